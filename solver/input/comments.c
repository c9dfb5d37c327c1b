#include "solver/input/found.h"

#include <ctype.h>
#include <string.h>

#include "solver/input/vocabulary.h"

enum { LONGEST_STRING = 40000, LONGEST_HEADING = 60 };

typedef struct {
    const char *opener, *closer;
    bool at_line_start; /* elsewhere the opener is an operator */
} Syntax;

static const Syntax SYNTAXES[] = {
    {"/*", "*/", false}, {"\"\"\"", "\"\"\"", false}, {"'''", "'''", false}, {"<!--", "-->", false},
    {"//", "\n", false}, {"#", "\n", false},          {"-- ", "\n", true},   {"% ", "\n", true},
};

typedef struct {
    char *text, *comments;
    bool never_closes[COUNT_OF(SYNTAXES)]; /* remembered, so that time stays linear */
    const char *unclosed_until[2];         /* the same, for each kind of quote on this line */
} Splitter;

/* strstr would do, but the sanitizers' version measures the whole text on every call. */
static char *find(char *text, const char *wanted) {
    const size_t length = strlen(wanted);
    for (; *text; text++) {
        if (*text == *wanted && strncmp(text, wanted, length) == 0)
            return text;
    }
    return NULL;
}

static void blank(char *from, const char *to) {
    for (; from < to; from++)
        *from = *from == '\n' ? '\n' : ' ';
}

/* A bracket that a string leaves unmatched, as in print("["), is not the start of a grid. */
static char *pass_string(Splitter *splitter, char *quote) {
    const char **unclosed_until = &splitter->unclosed_until[*quote == '"'];
    if (quote < *unclosed_until ||
        (*quote == '\'' && quote > splitter->text && isalnum((unsigned char)quote[-1])))
        return quote + 1;
    char *end = quote + 1;
    int depth = 0;
    bool has_digits = false;
    for (; *end && *end != '\n' && *end != *quote && end - quote < LONGEST_STRING; end++) {
        depth += (strchr("([{", *end) != NULL) - (strchr(")]}", *end) != NULL);
        has_digits |= isdigit((unsigned char)*end) != 0;
        end += *end == '\\' && end[1] && end[1] != '\n';
    }
    if (*end != *quote) {
        *unclosed_until = end;
        return quote + 1;
    }
    if (depth != 0 && !has_digits)
        blank(quote + 1, end);
    return end + 1;
}

/* Moves the comment that starts here, if one does, and returns what follows it; or NULL. */
static char *pass_comment(Splitter *splitter, char *start, bool at_line_start) {
    for (int i = 0; i < COUNT_OF(SYNTAXES); i++) {
        const Syntax *syntax = &SYNTAXES[i];
        if (*start != *syntax->opener ||
            strncmp(start, syntax->opener, strlen(syntax->opener)) != 0 ||
            splitter->never_closes[i] || (syntax->at_line_start && !at_line_start))
            continue;
        const bool ends_with_line = *syntax->closer == '\n';
        char *body = start + strlen(syntax->opener);
        char *end = ends_with_line ? body + strcspn(body, "\n") : find(body, syntax->closer);
        if (!end) {
            splitter->never_closes[i] = true;
            continue;
        }
        char *next = ends_with_line ? end : end + strlen(syntax->closer);
        memcpy(splitter->comments + (body - splitter->text), body, (size_t)(end - body));
        /* "# lock" on a line of its own is a heading, and still names the grid below it. */
        const bool names = at_line_start && end - body < LONGEST_HEADING && is_heading(body, end);
        blank(start, names ? body : end);
        blank(end, next);
        return next;
    }
    return NULL;
}

void split_comments(char *text, char *comments) {
    const size_t length = strlen(text);
    memcpy(comments, text, length + 1);
    blank(comments, comments + length);

    Splitter splitter = {.text = text, .comments = comments, .unclosed_until = {text, text}};
    bool at_line_start = true;
    for (char *cursor = text; *cursor;) {
        const char first = *cursor;
        char *next =
            ispunct((unsigned char)first) ? pass_comment(&splitter, cursor, at_line_start) : NULL;
        if (!next)
            next = first == '"' || first == '\'' ? pass_string(&splitter, cursor) : cursor + 1;
        at_line_start = first == '\n' || (at_line_start && (first == ' ' || first == '\t'));
        cursor = next;
    }
}
