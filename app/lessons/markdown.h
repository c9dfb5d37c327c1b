/* A lesson's Markdown, as cmark-gfm reads it: its source, its nodes and its HTML. */
#pragma once

#include <string.h>

#include "render/lesson/lesson.h"
#include "solver/base/path.h"

#define LESSON_PREFIX "lesson:"
#define BLOCK_NAME "quarterturn"

enum { FENCE_LENGTH = 3 };

typedef struct cmark_node cmark_node;

/* Whether it holds a quarterturn block. Quick for a text that does not, however large. */
bool text_is_lesson(const char *bytes, size_t size);
/* Whether it has a # or a ##, as a lesson has before its first block is written. */
bool text_has_slides(const char *bytes, size_t size);

static inline bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static inline bool is_blank_line(const char *line) {
    line += strspn(line, " \t");
    return !*line || *line == '\n';
}

/* UTF-8 with
 between lines and no byte order mark. The caller frees it; NULL on an error. */
char *markdown_source(const char *bytes, size_t size, Error *error);
/* Takes the comments out of the lesson's source, and warns of a comment or a fence that is left
 * open. With `mends`, that ends where its slide does. False without memory. */
bool mend_source(Lesson *lesson, bool mends);
/* With its closing line; 0 if the source has none. */
size_t front_matter_length(const char *source);
/* Adds the value of one of its keys, without quotes. Returns that key's line, or 0. */
int front_matter_value(const char *source, const char *key, Buffer *out);

/* Adds to the lesson's warnings, which stay in the order of their lines. */
void add_warning(Lesson *lesson, int line, const Blank *blanks, size_t count);
#define warn_at(lesson, line, ...) add_warning(lesson, line, BLANKS(__VA_ARGS__))

/* The caller calls cmark_node_free. */
cmark_node *markdown_parse(const char *source);
/* By cmark-gfm's name for its type, which is all that an extension's node has. */
bool is_node(cmark_node *node, const char *type);
bool is_block_node(cmark_node *node);
bool is_quarterturn_block(cmark_node *node);
/* Or HTML that has run on over one. */
bool is_or_hides_block(cmark_node *node);
/* A fence whose name is a slip of the fingers away from a block's. */
bool is_misspelt_block(cmark_node *node);
/* A # or ## that is in no list or quote: the title, or the start of a slide. */
bool is_top_heading(cmark_node *node);
/* The line of a block's fence, a # or a ## that this node has taken for more of its HTML, or 0. */
int line_lost_in_html(cmark_node *node);

/* cmark does not say exactly where in the source a piece of a paragraph lies. So a mark is put
 * before each place of interest, and the source is read again to see where the marks turn up. */
typedef bool PlaceTest(const char *source, const char *at);
/* A flag for each byte and for the end: whether it passes the test and is no part of code. The
 * caller frees them; NULL without memory. */
bool *places_outside_code(const char *source, PlaceTest *is_wanted);
/* The same, for the places that lie in the address of a link or a picture. */
bool *places_in_addresses(const char *source, PlaceTest *is_wanted);

/* The file that a picture's address names. */
Path path_of_picture(const char *lesson_path, const char *address);

/* Markdown's HTML runs on to the next blank line, and takes in any fence or heading on the way.
 * Whether a line is of some kind. */
typedef bool LineTest(const char *line);

/* How many lines below its first the HTML has such a line, or 0. Code is passed over. */
int html_find_line(const char *html, LineTest *is_wanted);

/* The few tags that are obeyed, and not shown as text. */
typedef enum { TAG_OTHER, TAG_BREAK, TAG_DETAILS, TAG_SUMMARY, TAG_CLOSING } Tag;

/* The tag at the start of the text, and unless it is TAG_OTHER its length. */
Tag known_tag(const char *html, size_t *length);
/* Whether it begins with http://, https:// or mailto:. */
bool is_safe_link(const char *address);
