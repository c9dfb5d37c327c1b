/* Enough about each programming language to colour a listing. */
#pragma once

#include "render/picture/look.h"

typedef struct {
    const Wording *title;
    const char *extension;
    const char *comment;  /* what begins one */
    const char *keywords; /* split by spaces */
    const char *quotes;   /* that begin a string */
} Dialect;

extern const Dialect DIALECTS[CODE_LANGUAGE_COUNT];

typedef enum { SYNTAX_PLAIN, SYNTAX_KEYWORD, SYNTAX_LITERAL, SYNTAX_COMMENT } Syntax;

typedef struct {
    Syntax syntax;
    const char *end;
} Lexeme;

/* The word, number, string, comment or sign at the start of a text, which is not empty. */
Lexeme read_lexeme(const Dialect *dialect, const char *text);

/* Whether a line of words that are split by spaces has this one. */
bool lists_word(const char *list, const char *word, size_t length);
