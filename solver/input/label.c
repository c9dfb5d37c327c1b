/* What the words before a grid say that it is. */
#include <string.h>

#include "solver/input/found.h"
#include "solver/input/vocabulary.h"

enum { LONGEST_LABEL = 240, MAX_TOKENS = LONGEST_LABEL, MAX_LINES_ABOVE = 6, MAX_NAMES = 2 };

typedef struct {
    const Context *context;
    Token tokens[MAX_TOKENS];
    int count;
} Words;

/* What one grid is, or the order of a table's columns or of `key, lock = …`. */
typedef struct {
    Role role;
    const GridKind *kinds[MAX_NAMES];
    int count;
    uint32_t tag;
    const char *binder; /* its = or :, if it has one */
} Label;

static const Label NO_LABEL = {.count = 0};

static Label label_of(Role role) {
    return (Label){.role = role, .count = 1};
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

static bool any_says_something(const Words *words) {
    for (int i = 0; i < words->count; i++) {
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

/* Whether a word is in another of a table's cells than the token before it. */
static bool starts_cell(Token before, Token word) {
    return token_is_mark(before, "|") || before.line != word.line || *before.end == '\t';
}

/* A title or a header is names and little else. Among more words, a name is only mentioned. With
 * solution(p, q) in the text, `p =` is as good as `key =`. */
static Label names_among(const Words *words, int first, int end, bool is_assigned) {
    Label label = NO_LABEL;
    bool is_aside = false;
    bool is_title = false;
    bool is_topic = false;
    int others = 0;
    for (int i = first; i < end; i++) {
        const Token token = words->tokens[i];
        const GridKind *kind = word_kind(token);
        if (!kind && is_assigned)
            kind = context_handed_as(words->context, token);
        is_topic |= is_topic_word(token);
        is_aside |= !kind && is_aside_word(token);
        is_title |= joins_title(token);
        if (!kind && says_something(token) &&
            (i == first || !starts_cell(words->tokens[i - 1], token)))
            others += is_aside_word(token) ? MAX_NAMES : 1; /* "rotated key" is no title */
        if (!kind || (label.count > 0 && label.kinds[label.count - 1] == kind))
            continue;
        if (label.count == MAX_NAMES)
            label.kinds[--label.count - 1] = label.kinds[MAX_NAMES - 1];
        label.kinds[label.count++] = kind;
        label.tag = hash_digits(token);
    }
    if (label.count > 1 ? is_title
                        : label.count == 1 && is_topic && partner_of_kind(label.kinds[0]))
        return NO_LABEL;
    label.role = is_assigned || others <= label.count ? ROLE_NAMED : ROLE_MENTIONED;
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
    Label label =
        names_among(words, is_assigned ? first : max_int(first, after_comma), binder, is_assigned);
    if (is_assigned && label.count == 0)
        label = label_of(ROLE_VARIABLE);
    label.binder = words->tokens[binder].start;
    return is_short && !label.kinds[0] ? label_of(ROLE_ASIDE) : label;
}

/* In "[[0,1],[0,0]] -> [[0,0],[0,1]]", the second grid is what becomes of the first. */
static bool is_arrow(const Words *words) {
    return words->count == 2 && token_is_mark(words->tokens[0], "-=") &&
           token_is_mark(words->tokens[1], ">");
}

static Label read_label(const Words *words, const Candidate *grid) {
    if (is_arrow(words))
        return label_of(ROLE_ASIDE);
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
    /* In solution(key, [[…]]), the last word is not the function's name. */
    const Token called = *word.end == ',' && last >= 2 ? words->tokens[last - 2] : word;
    if (*called.end == '(' && grid->is_bracketed && is_solver_word(called))
        return label_of(ROLE_ARGUMENT);
    for (int i = 0; i < words->count; i++) {
        const Token token = words->tokens[i];
        if (token_is_mark(token, "=") ||
            (says_something(token) && *token.end == '(' && !word_kind(token)))
            return NO_LABEL; /* the names in a line of code are not a title */
    }
    return names_among(words, 0, words->count, false);
}

static const char *start_of_line(const char *limit, const char *place) {
    while (place > limit && place[-1] != '\n')
        place--;
    return place;
}

/* A table that was copied a cell to a line has its names above "result". Returns their start. */
static const char *rise_through_names(const char *limit, const char *start) {
    while (start > limit) {
        const char *line = start_of_line(limit, start - 1);
        const Token first = token_first(line, 0);
        if (first.kind != TOKEN_NEWLINE &&
            !(word_kind(first) && token_next(first).kind == TOKEN_NEWLINE))
            break;
        start = line;
    }
    return start;
}

/* From the grid's own line, or else from the nearest line above that has words. */
static Label find_label(const char *limit, const char *end, const Candidate *grid, Words *words) {
    if (end - limit > LONGEST_LABEL)
        limit = end - LONGEST_LABEL;
    const char *start = end;
    for (int lines = 0; lines < MAX_LINES_ABOVE; lines++) {
        start = start_of_line(limit, start);
        gather(words, start, end);
        if (start == limit || any_says_something(words))
            break;
        start--;
    }
    if (words->count == 1 && is_aside_word(words->tokens[0]))
        gather(words, rise_through_names(limit, start), end);
    return read_label(words, grid);
}

/* In a table, other cells may come before the first grid: "true | [[…]] | [[…]]". Only a header
 * that names two columns counts from there. */
static Label find_header(const char *limit, const char *end, const Candidate *grid,
                         const Context *context) {
    const char *line = end;
    while (line > limit && line[-1] != '\n' && end - line < LONGEST_LABEL)
        line--;
    if (line == limit || line[-1] != '\n' || memchr(line, '(', (size_t)(end - line)))
        return NO_LABEL;
    Words words;
    words.context = context;
    const Label header = find_label(limit, line - 1, grid, &words);
    return header.count == MAX_NAMES ? header : NO_LABEL;
}

/* The <td> between a table's cells is not prose. */
static bool has_prose(const Words *words) {
    for (int i = 0; i < words->count; i++) {
        if (says_something(words->tokens[i]) && *words->tokens[i].end != '>')
            return true;
    }
    return false;
}

static bool follows_closely(const Found *found, const Candidate *before, const Candidate *grid) {
    if (grid->follows_words)
        return false;
    const char *gap = found->text + before->all.end;
    return (grid->owner != NOWHERE && grid->owner == before->owner) ||
           !memchr(gap, '\n', (size_t)max_int(0, grid->all.start - before->all.end));
}

/* The T of `int T[4][4] =`, `T: list[list[int]] =`, `T = freeze(` or `vector<vector<int>> T{`. */
static int find_variable(const Found *found, const Words *words, const Candidate *grid) {
    const Token after = token_skip(token_first(found->text + grid->all.end, 0), ")");
    if (!grid->is_bracketed || token_is_mark(after, ",]}"))
        return NOWHERE;
    int end = words->count - 1;
    while (end >= 0 && !token_is_mark(words->tokens[end], "="))
        end--;
    if (end < 0 && (words->count == 0 || *words->tokens[words->count - 1].end != '{'))
        return NOWHERE;
    int found_at = NOWHERE;
    for (int i = end < 0 ? words->count - 1 : end, depth = 0; i >= 0; i--) {
        const Token token = words->tokens[i];
        depth += (token.kind == TOKEN_CLOSE) - (token.kind == TOKEN_OPEN);
        if (depth < 0 || token_is_mark(token, ";"))
            break;
        const bool has_type_after = *token.end == ':' && token.end[1] != ':';
        if (depth == 0 && token.kind == TOKEN_WORD && (found_at == NOWHERE || has_type_after))
            found_at = found_place(found, token.start);
    }
    return found_at;
}

/* One of a pair passes its name on only within a list that was given it: keys = [[[0]], [[1]]]. */
static bool shares_label(const Found *found, const Candidate *grid, const Label *latest) {
    const GridKind *kind = grid[-1].kind;
    return !kind || !partner_of_kind(kind) ||
           (latest->binder && grid->owner > found_place(found, latest->binder));
}

/* In a document, a label's order lasts only until the next sentence. */
static bool ends_table(const Found *found, const Candidate *grid, const Label *latest) {
    if (!found->context->is_document || !grid->follows_words)
        return false;
    int breaks = 0;
    for (int place = grid[-1].all.end; place < grid->all.start; place++)
        breaks += found->text[place] == '\n';
    return breaks > 1 || latest->role == ROLE_MENTIONED;
}

void label_grids(Found *found) {
    Words words = {.context = found->context};
    Label latest = NO_LABEL; /* a table's header holds for every row below it */
    int column = 0;
    for (int i = 0; i < found->grids.count; i++) {
        Candidate *grid = &found->grids.items[i];
        const char *start = found->text + grid->all.start;
        const char *limit = found->text + (i > 0 ? min_int(grid[-1].all.end, grid->all.start) : 0);
        Label label = find_label(limit, start, grid, &words);
        grid->variable_at = find_variable(found, &words, grid);
        grid->follows_words = has_prose(&words);
        grid->follows_closely = i > 0 && follows_closely(found, grid - 1, grid);
        if (label.count == 0 && grid->follows_words)
            label = find_header(limit, start, grid, found->context);
        if (label.count > 0 || (i > 0 && ends_table(found, grid, &latest))) {
            latest = label;
            column = 0;
        }
        grid->tag = label.tag;
        if (label.count > 0 || latest.count > 1) {
            grid->role = latest.role;
            grid->kind = latest.kinds[column++ % latest.count];
        } else if (grid->follows_closely && shares_label(found, grid, &latest)) {
            grid->role = grid[-1].role;
            grid->kind = grid[-1].kind;
        }
    }
}
