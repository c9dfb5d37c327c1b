/* Plain text as numbers, words, brackets and marks. A Token is also the place to go on from. */
#pragma once

#include "solver/base/basics.h"

typedef enum {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_QUOTE,
    TOKEN_MARK /* any other single character */
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start, *end;
    int line; /* from 1 */
} Token;

Token token_first(const char *text, int line);
Token token_next(Token token);
/* The first token from this one on that is not a newline, or one of those marks. */
Token token_skip(Token token, const char *marks);

/* In any letter case. */
bool token_is_word(Token token, const char *word);
bool tokens_match(Token a, Token b);
bool token_is_digits(Token token);
/* A number's value if it is whole and not negative, however it is written; else −1. */
int64_t token_value(Token token);

static inline int token_length(Token token) {
    return (int)(token.end - token.start);
}

/* Inline, like the next, as they are asked of every token and their lists are short. */
static inline bool is_among(char character, const char *list) {
    for (; *list; list++) {
        if (*list == character)
            return true;
    }
    return false;
}

static inline bool token_is_mark(Token token, const char *marks) {
    return (token.kind == TOKEN_MARK || token.kind == TOKEN_QUOTE || token.kind == TOKEN_OPEN ||
            token.kind == TOKEN_CLOSE) &&
           is_among(*token.start, marks);
}
