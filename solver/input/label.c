/* What the words before a grid say that it is. */
#include <string.h>

#include "solver/input/vocabulary.h"

enum { LONGEST_LABEL = 240, MAX_TOKENS = LONGEST_LABEL, MAX_LINES_ABOVE = 6, MAX_NAMES = 2 };

typedef struct {
    Token tokens[MAX_TOKENS];
    int count;
} Words;

/* One role, or the order of a table's columns or of `key, lock = …`. */
typedef struct {
    Role roles[MAX_NAMES];
    int count;
    uint32_t tag;
} Label;

static const Label NO_LABEL = {.count = 0};

static Label label_of(Role role) {
    return (Label){.roles = {role}, .count = 1};
}

static void gather(Words *words, const char *start, const char *end) {
    words->count = 0;
    for (Token token = token_first(start, 0); token.start < end && words->count < MAX_TOKENS;
         token = token_next(token)) {
        if (token.kind != TOKEN_NEWLINE)
            words->tokens[words->count++] = token;
    }
}

static bool says_something(Token token) {
    return token.kind == TOKEN_WORD && !is_collection_word(token);
}

static bool any_says_something(const Words *words, int first) {
    for (int i = first; i < words->count; i++) {
        if (says_something(words->tokens[i]))
            return true;
    }
    return false;
}

static uint32_t hash_digits(Token word) {
    uint32_t hash = 0;
    for (const char *at = word.start; at < word.end; at++) {
        if (*at >= '0' && *at <= '9')
            hash = hash * 31U + (uint8_t)*at;
    }
    return hash;
}

/* "Lock and Key" and "자물쇠와 열쇠" name the puzzle, and neither of its grids. */
static bool joins_title(Token token) {
    const size_t particle = strlen("와");
    return token_is_word(token, "and") || token_is_mark(token, "&") ||
           (token.kind == TOKEN_WORD && (size_t)token_length(token) >= particle &&
            strncmp(token.end - particle, "와", particle) == 0);
}

static Label names_among(const Words *words, int first, int end) {
    Label label = NO_LABEL;
    bool is_aside = false;
    bool is_title = false;
    for (int i = first; i < end; i++) {
        const Token token = words->tokens[i];
        const Role role = token.kind == TOKEN_WORD ? word_role(token) : ROLE_UNNAMED;
        is_aside |= role == ROLE_ASIDE && token_length(token) > 1;
        is_title |= joins_title(token);
        if (!role_is_named(role) || (label.count > 0 && label.roles[label.count - 1] == role))
            continue;
        if (label.count == MAX_NAMES)
            label.roles[--label.count - 1] = label.roles[MAX_NAMES - 1];
        label.roles[label.count++] = role;
        label.tag = hash_digits(token);
    }
    if (label.count > 1 && is_title)
        return NO_LABEL;
    return label.count == 0 && is_aside ? label_of(ROLE_ASIDE) : label;
}

/* The last = or : that gives the grid to something, or −1. */
static int find_binder(const Words *words) {
    for (int i = words->count - 1; i >= 0 && !says_something(words->tokens[i]); i--) {
        const Token token = words->tokens[i];
        if (token_is_mark(token, "=") ||
            (token_is_mark(token, ":") && *token.end != ':' && (i == 0 || token.start[-1] != ':')))
            return i;
    }
    return -1;
}

/* `int board[60][60] = {{0}}` only clears an array. */
static bool clears_array(const Words *words, int binder, const Candidate *grid) {
    return grid->height == 1 && grid->all.width == 1 && binder >= 3 &&
           token_is_mark(words->tokens[binder - 1], "]") &&
           token_is_mark(words->tokens[binder - 3], "[") &&
           token_value(words->tokens[binder - 2]) != 1;
}

static Label read_binding(const Words *words, int binder, const Candidate *grid) {
    const bool is_assigned = *words->tokens[binder].start == '=';
    if ((binder > 0 && token_is_mark(words->tokens[binder - 1], "=!")) ||
        clears_array(words, binder, grid))
        return label_of(ROLE_ASIDE);

    /* Inside a call or an object, the names before the last comma belong to something else. */
    int first = binder;
    int after_comma = 0;
    bool is_short = false;
    for (int depth = 0; first > 0; first--) {
        const Token token = words->tokens[first - 1];
        depth += (token.kind == TOKEN_CLOSE) - (token.kind == TOKEN_OPEN);
        if (depth == 0 && token_is_mark(token, ",") && !after_comma)
            after_comma = first;
        is_short |= token_is_word(token, "d") && !after_comma;
        if (depth < 0 || token_is_mark(token, ";=")) {
            first = max_int(first, after_comma);
            break;
        }
    }
    const Label names =
        names_among(words, is_assigned ? first : max_int(first, after_comma), binder);
    if (names.count > 0)
        return names;
    if (is_short)
        return label_of(ROLE_ASIDE);
    return is_assigned ? label_of(ROLE_VARIABLE) : NO_LABEL;
}

static Label read_label(const Words *words, const Candidate *grid) {
    const int binder = find_binder(words);
    if (binder >= 0)
        return read_binding(words, binder, grid);

    int last = words->count - 1;
    while (last >= 0 && !says_something(words->tokens[last]))
        last--;
    if (last < 0)
        return NO_LABEL;
    const Token word = words->tokens[last];
    if (token_is_word(word, "in") && last == words->count - 1) /* for dr, dc in … */
        return label_of(grid->all.width == 2 ? ROLE_ASIDE : ROLE_UNNAMED);
    if (*word.end == '(' && grid->is_bracketed && is_solver_word(word))
        return label_of(ROLE_ARGUMENT);
    for (int i = 0; i < words->count; i++) {
        const Token token = words->tokens[i];
        if (token_is_mark(token, "=") ||
            (says_something(token) && *token.end == '(' && !is_puzzle_name(token)))
            return NO_LABEL; /* the names in a line of code are not a title */
    }
    return names_among(words, 0, words->count);
}

/* From the grid's own line, or else from the nearest line above that has words. */
static Label find_label(const char *limit, const char *end, const Candidate *grid, Words *words) {
    if (end - limit > LONGEST_LABEL)
        limit = end - LONGEST_LABEL;
    const char *start = end;
    for (int lines = 0; lines < MAX_LINES_ABOVE; lines++) {
        while (start > limit && start[-1] != '\n')
            start--;
        gather(words, start, end);
        if (start == limit || any_says_something(words, 0))
            break;
        start--;
    }
    return read_label(words, grid);
}

/* In a table, other cells may come before the first grid: "true | [[…]] | [[…]]". Only a header
 * that names two columns counts from there. */
static Label find_header(const char *limit, const char *end, const Candidate *grid) {
    const char *line = end;
    while (line > limit && line[-1] != '\n' && end - line < LONGEST_LABEL)
        line--;
    if (line == limit || line[-1] != '\n' || memchr(line, '(', (size_t)(end - line)))
        return NO_LABEL;
    Words words;
    const Label header = find_label(limit, line - 1, grid, &words);
    return header.count == MAX_NAMES ? header : NO_LABEL;
}

static bool follows_closely(const Found *found, const Candidate *before, const Candidate *grid,
                            const Words *words) {
    if (any_says_something(words, 0))
        return false;
    const char *gap = found->text + before->all.end;
    return (grid->owner != NOWHERE && grid->owner == before->owner) ||
           !memchr(gap, '\n', (size_t)max_int(0, grid->all.start - before->all.end));
}

void label_grids(Found *found) {
    Words words;
    Label order = NO_LABEL; /* a table's header holds for every row below it */
    int column = 0;
    for (int i = 0; i < found->grids.count; i++) {
        Candidate *grid = &found->grids.items[i];
        const Candidate *before = i > 0 ? grid - 1 : NULL;
        const char *limit = found->text + (before ? min_int(before->all.end, grid->all.start) : 0);
        Label label = find_label(limit, found->text + grid->all.start, grid, &words);
        if (label.count == 0 && any_says_something(&words, 0))
            label = find_header(limit, found->text + grid->all.start, grid);
        grid->follows_closely = before && follows_closely(found, before, grid, &words);
        if (label.count > 0) {
            order = label;
            column = 0;
        }
        grid->tag = label.tag;
        if (label.count > 0 || order.count > 1)
            grid->role = order.roles[column++ % order.count];
        else if (grid->follows_closely && before->role != ROLE_KEY && before->role != ROLE_LOCK)
            grid->role = before->role;
    }
}
