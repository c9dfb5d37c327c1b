/* A learner's solution, out of whatever holds it: a source file, a Markdown post or a notebook. */
#pragma once

#include "solver/check/runner.h"
#include "solver/source/probes.h"

/* How a language declares a grid: its type, and the brackets around a list. */
typedef struct {
    const char *type, *brackets, *ending;
} Notation;

typedef struct {
    const char *name;
    const char *copy; /* the name under which its harness knows the solution */
    Notation notation;
    const Probes *probes; /* NULL if its harness watches loops by itself */
} LanguageFacts;

extern const LanguageFacts LANGUAGE_FACTS[SOURCE_LANGUAGE_COUNT];

typedef struct {
    int number;     /* in the notebook, from 1 */
    int first_line; /* in the code */
} CellPlace;

typedef struct {
    SourceLanguage language;
    char *code;            /* as UTF-8. In a post, each line stays where it was */
    Phrase name;           /* of the user's file, fit to quote */
    LIST(CellPlace) cells; /* of a notebook, those that make up the code */
    Sentences notes;       /* on which code was taken */
} Source;

/* `path` is NULL for a text with no name, and `wanted` is the user's puzzle or NULL. Whatever this
 * says, the caller calls source_free. */
bool source_read(const char *path, const char *bytes, size_t size, const PuzzleType *wanted,
                 Source *out, Error *error);
void source_free(Source *source);

/* Adds what a tool said, with the user's name for the file in place of the copy's. */
void source_rename(const Source *source, const char *text, Buffer *out);
/* The first lines of the same, fit to show. */
Phrase source_quote(const Source *source, const char *text);

/* Whether the name ends as a program's does, in any language. */
bool is_named_as_program(const char *path);
bool is_named_as_document(const char *path);
/* Of a post or a notebook: whether it has a solution, in any language. */
bool document_has_solution(const char *bytes, size_t size);
/* Whether some solution(…) in the code has each of the puzzle's grids by its name. */
bool solution_names_grids(const char *code, const PuzzleType *type);
