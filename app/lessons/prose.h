/* The words and the blocks of a lesson's Markdown, gathered node by node into slides' bodies. */
#pragma once

#include "app/lessons/markdown.h"
#include "solver/base/buffer.h"

enum { LONGEST_QUOTE = 60 }; /* of a lesson's words in a warning */

/* What all the texts of one lesson share while it is read. */
typedef struct {
    Lesson *lesson;
    const char *path; /* or NULL */
    int line;
    int hangul, latin;  /* how many syllables and letters its sentences have */
    Typeface *typeface; /* opened at the first unusual character; its owner closes it */
    int line_lacking_glyph;
    bool is_in_formula; /* between two lines of $$ */
    bool lacks_memory;
} Reader;

/* The marks of styled.h that are in force. */
typedef struct {
    char pen; /* 0 stands for plain */
    bool is_slanted, is_struck;
    const char *link;
} Marks;

/* One styled text. It starts as {reader}. */
typedef struct {
    Reader *reader;
    Buffer text;
    int characters;            /* that are seen; it counts on from text to text */
    int bold, slanted, struck; /* how many nodes of each kind are open */
    const char *link;
    bool is_in_summary;
    Marks written;
    int line_ends;   /* that are due before the next character */
    int list_depth;  /* that each line begins with */
    char bullet[16]; /* for the next line */
} Prose;

/* Takes each step of a walk through the words of a paragraph, a heading or a cell. */
void prose_add(Prose *prose, cmark_node *node, bool is_entering);
void prose_add_html(Prose *prose, const char *html);
/* A fence's lines, coloured if `language` is one of ours, and with its comments as plain text. */
void prose_add_code(Prose *prose, const char *code, const char *language);
/* A character does this for itself, so it is only for a bullet that has none. */
void prose_begin_line(Prose *prose);
void prose_break_line(Prose *prose);
void prose_end_cell(Prose *prose);
/* Hands over the text, and begins another. The caller frees it; NULL without memory. */
char *prose_take(Prose *prose);

/* Starts as {.prose.reader = …}. */
typedef struct {
    Prose prose;
    Body body;
    Part part; /* that the prose is for */
    int list_depth, quote_depth, stage;
    cmark_node *question; /* the list whose options are being read */
    cmark_node *picture;  /* whose words are */
} Gatherer;

/* Takes each step of a walk through a slide. */
void gather(Gatherer *gatherer, cmark_node *node, bool is_entering);
/* Hands over the body, and begins another. */
Body gatherer_take(Gatherer *gatherer);

/* The picture that a node names, read into the lesson; or NULL, with a warning. */
const Image *read_picture(Reader *reader, cmark_node *node, bool has_room);

/* A formula in a text, from its first $ to past its last. `start` is NULL if there is none. */
typedef struct {
    const char *start, *end;
} Formula;

Formula find_formula(const char *text);
/* As plain characters, such as O(N²). False unless it is simple enough for that. */
bool spell_formula(Formula formula, Buffer *out);
/* Markdown takes the stars of 4*N*N and of 4**n * n**2 for emphasis. This makes them text again. */
void keep_stars_of_products(cmark_node *document);
