#include "solver/input/solution.h"

enum { LONGEST_SIGNATURE = 80 }; /* in tokens. It keeps the time linear */

static const char *const DEFINERS[] = {"def", "function", "fun", "func", "fn", "lambda", NULL};
static const char *const QUALIFIERS[] = {"throws", "const", "noexcept", NULL};

static bool is_one_of(Token token, const char *const *words) {
    while (*words && !token_is_word(token, *words))
        words++;
    return *words;
}

/* The last token of a list of parameters in parentheses, or else `token` itself. */
static Token pass_parameters(Token token) {
    const Token first = token;
    int depth = 0;
    for (int i = 0; i < LONGEST_SIGNATURE; i++, token = token_next(token)) {
        depth += token_is_mark(token, "(") - token_is_mark(token, ")");
        if (depth <= 0)
            return token;
    }
    return first;
}

/* `solution = function`, `= lambda` or `= (key, lock) =>`. */
static bool is_function_value(Token value) {
    const Token arrow = token_next(pass_parameters(value));
    return is_one_of(value, DEFINERS) || (token_is_mark(arrow, "=") && *arrow.end == '>') ||
           (token_is_mark(arrow, ":") && token_is_mark(value, "("));
}

/* Unlike a call or a mention, a definition has a keyword or a type before it, and a body after. */
static bool is_defined(Token before, Token name) {
    const Token opener = token_next(name);
    if (token_is_mark(opener, "="))
        return is_function_value(token_next(opener));
    const Token closer = pass_parameters(opener);
    if (!token_is_mark(opener, "(") || !token_is_mark(closer, ")"))
        return false;
    const Token after = token_next(closer);
    if (is_one_of(before, DEFINERS))
        return after.kind == TOKEN_NEWLINE || token_is_mark(after, ":{=-") ||
               token_is_mark(token_next(after), "{");
    return (before.kind == TOKEN_WORD || token_is_mark(before, "]>")) &&
           (token_is_mark(token_skip(after, ""), "{") || is_one_of(after, QUALIFIERS));
}

Token find_solution(const char *code) {
    Token before = {.kind = TOKEN_END};
    Token token = token_first(code, 1);
    for (; token.kind != TOKEN_END; token = token_next(token)) {
        if (token_is_word(token, "solution") && is_defined(before, token))
            break;
        before = token.kind == TOKEN_NEWLINE ? before : token;
    }
    return token;
}
