#include "solver/input/token.h"

#include <string.h>
#include <strings.h>

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(char character) {
    const char lower = (char)(character | 0x20);
    return (lower >= 'a' && lower <= 'z') || character == '_' || (unsigned char)character >= 0x80;
}

static const char *pass_digits(const char *cursor) {
    while (is_digit(*cursor))
        cursor++;
    return cursor;
}

static const char *pass_word(const char *cursor) {
    while (is_letter(*cursor) || is_digit(*cursor))
        cursor++;
    return cursor;
}

/* As in 0L, 1u and 3i32. */
static bool is_type_suffix(const char *start, const char *end) {
    static const char *const SUFFIXES[] = {"",   "l",   "ll",  "u",   "ul",   "f",
                                           "u8", "i32", "u32", "i64", "usize"};
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (strlen(SUFFIXES[i]) == (size_t)(end - start) &&
            strncasecmp(start, SUFFIXES[i], (size_t)(end - start)) == 0)
            return true;
    }
    return false;
}

static Token read_number(Token token) {
    const char *end = pass_digits(token.start + !is_digit(*token.start));
    if (*end == '.' && end[1] != '.' && *token.start != '.')
        end = pass_digits(end + 1);
    if ((*end == 'e' || *end == 'E') && (end[1] == '+' || end[1] == '-') && is_digit(end[2]))
        end = pass_digits(end + 2);
    token.end = pass_word(end);
    token.kind = token.end == end || is_type_suffix(end, token.end) ? TOKEN_NUMBER : TOKEN_WORD;
    /* A date, a time or a version. */
    while (is_among(*token.end, "-:.") && is_digit(token.end[1])) {
        token.kind = TOKEN_WORD;
        token.end = pass_word(token.end + 1);
    }
    return token;
}

Token token_first(const char *text, int line) {
    while (*text == ' ' || *text == '\t')
        text++;
    Token token = {TOKEN_MARK, text, text + 1, line};
    if (is_digit(*text) || (is_among(*text, "-+.") && is_digit(text[1])))
        return read_number(token);
    if (is_letter(*text))
        return (Token){TOKEN_WORD, text, pass_word(text), line};
    if (!*text)
        return (Token){TOKEN_END, text, text, line};
    if (*text == '\\' && text[1] == 'n') /* a line break inside a string */
        token.end++;
    else if (*text == '\n')
        token.kind = TOKEN_NEWLINE;
    else if (is_among(*text, "([{"))
        token.kind = TOKEN_OPEN;
    else if (is_among(*text, ")]}"))
        token.kind = TOKEN_CLOSE;
    else if (is_among(*text, "\"'`"))
        token.kind = TOKEN_QUOTE;
    return token;
}

Token token_next(Token token) {
    return token_first(token.end, token.line + (token.kind == TOKEN_NEWLINE));
}

Token token_skip(Token token, const char *marks) {
    while (token.kind == TOKEN_NEWLINE || token_is_mark(token, marks))
        token = token_next(token);
    return token;
}

bool token_is_word(Token token, const char *word) {
    return token.kind == TOKEN_WORD && (size_t)token_length(token) == strlen(word) &&
           strncasecmp(token.start, word, strlen(word)) == 0;
}

bool tokens_match(Token a, Token b) {
    return token_length(a) == token_length(b) &&
           memcmp(a.start, b.start, (size_t)token_length(a)) == 0;
}

bool token_is_digits(Token token) {
    return token.kind == TOKEN_NUMBER && pass_digits(token.start) == token.end;
}

int64_t token_value(Token token) {
    const char *cursor = token.start + (*token.start == '-' || *token.start == '+');
    int64_t value = 0;
    for (; is_digit(*cursor); cursor++)
        value = min_int64(value * 10 + (*cursor - '0'), INT64_MAX / 16);
    if (*cursor == '.') {
        do
            cursor++;
        while (*cursor == '0');
    }
    if (cursor < token.end && (*cursor == 'e' || *cursor == 'E')) {
        cursor += 2;
        while (*cursor == '0')
            cursor++;
    }
    const bool whole = cursor >= token.end || !is_digit(*cursor);
    return whole && (*token.start != '-' || value == 0) ? value : -1;
}
