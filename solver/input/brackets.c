/* Grids as nested brackets. Source code need not even balance once its comments are guessed at,
 * so there is no tree: each opening bracket is asked whether a list of rows starts there. */
#include "solver/input/found.h"
#include "solver/input/vocabulary.h"

enum { LONGEST_TYPE = 24, MAX_WRAPPERS = 2 };

typedef enum { ROW_READ, ROW_ABSENT, ROW_BROKEN } RowResult;

typedef struct {
    Found *found;
    LIST(Row) rows;
    bool has_text_rows;
    bool after_collection_word;
} Parser;

/* Passes `new int[]`, `Arrays.asList`, `vec!`, `std::vector<int>` and their like. */
static Token pass_type(Token token) {
    const Token first = token;
    bool is_typed = false;
    for (int i = 0; i < LONGEST_TYPE; i++) {
        const Token next = token_next(token);
        if (token.kind == TOKEN_WORD && is_collection_word(token))
            is_typed = true;
        else if (token_is_mark(token, "[") && token_is_mark(next, "]"))
            token = next;
        else if (!token_is_mark(token, ".:<>!@&"))
            break;
        token = token_next(token);
    }
    return is_typed || token_is_mark(first, "@&") ? token : first;
}

/* "0330" or "0 3 3 0". */
static RowResult read_text_row(Parser *parser, Token *token, Row *row) {
    Token cell = token_next(*token);
    const bool packed = token_is_digits(cell) && token_next(cell).kind == TOKEN_QUOTE;
    for (; cell.kind == TOKEN_NUMBER; cell = token_skip(token_next(cell), ","))
        found_add_cell(parser->found, row, cell, packed);
    if (cell.kind != TOKEN_QUOTE || row->width < 2)
        return ROW_ABSENT;
    parser->has_text_rows = true;
    *token = token_next(cell);
    return ROW_READ;
}

static RowResult read_cells(Parser *parser, Token *token, Row *row) {
    static const char SEPARATORS[] = ",\"'\\";
    *token = token_skip(token_next(*token), SEPARATORS);
    for (; token->kind == TOKEN_NUMBER; *token = token_skip(token_next(*token), SEPARATORS))
        found_add_cell(parser->found, row, *token, false);
    if (token->kind != TOKEN_CLOSE)
        return row->width > 0 || token->kind != TOKEN_OPEN ? ROW_BROKEN : ROW_ABSENT;
    *token = token_next(*token);
    return ROW_READ;
}

/* A row may be wrapped in calls, as in `new ArrayList<>(List.of(0, 1))`. */
static RowResult read_row(Parser *parser, Token *token, Row *row) {
    int wrappers = 0;
    for (;; wrappers++) {
        const Token opener = pass_type(*token);
        const bool is_call = opener.start != token->start && token_is_mark(opener, "(");
        const Token inner = pass_type(token_skip(token_next(opener), ""));
        const bool wraps = inner.kind == TOKEN_OPEN ||
                           (inner.kind == TOKEN_QUOTE && token_length(token_next(inner)) > 1);
        if (!is_call || !wraps || wrappers == MAX_WRAPPERS) {
            *token = opener;
            break;
        }
        *token = token_skip(token_next(opener), "");
    }
    RowResult result = ROW_ABSENT;
    if (token->kind == TOKEN_QUOTE)
        result = read_text_row(parser, token, row);
    else if (token->kind == TOKEN_OPEN)
        result = read_cells(parser, token, row);
    for (; result == ROW_READ && wrappers > 0; wrappers--) {
        if (token->kind != TOKEN_CLOSE)
            return ROW_ABSENT;
        *token = token_next(*token);
    }
    return result;
}

/* Code is full of things that begin like a grid: [[0] * n for …], f([1, x]), q.push({0, 0}). */
static bool is_meant_as_grid(const Parser *parser, Token opener, Token stop, bool is_closed) {
    const Row *rows = parser->rows.items;
    if (parser->rows.count == 0)
        return false;
    if (rows[0].width == 0)
        return parser->rows.count == 1 && *opener.start == '[' && is_missing_value(stop) &&
               token_is_mark(token_next(stop), ",") &&
               token_skip(token_next(stop), ",").kind == TOKEN_NUMBER;
    if (parser->rows.count >= 2)
        return is_closed || rows[0].width >= 2;
    if (parser->has_text_rows)
        return false;
    if (stop.kind == TOKEN_END)
        return true;
    const Token first = token_skip(token_next(opener), "");
    if (is_closed)
        return first.kind == TOKEN_OPEN ? *opener.start == *first.start && *first.start != '('
                                        : rows[0].width == 1 && parser->after_collection_word;
    return *opener.start == *first.start && *first.start != '(' && !token_is_word(stop, "for") &&
           !token_is_mark(stop, "*+;") && (rows[0].width >= 2 || stop.kind == TOKEN_WORD);
}

/* Adds the grid that starts at `*token`, if one does, and moves past it. */
static bool read_grid(Parser *parser, Token *token, int owner) {
    static const char SEPARATORS[] = ",;\\*";
    Found *found = parser->found;
    const int first_cell = found->cells.count;
    parser->rows.count = 0;
    parser->has_text_rows = false;

    Token cursor = token_skip(token_next(*token), "\\*");
    RowResult result = ROW_READ;
    while (result == ROW_READ && cursor.kind != TOKEN_CLOSE && !found->failed) {
        Row row = found_begin_row(found, cursor);
        result = read_row(parser, &cursor, &row);
        if (result != ROW_ABSENT && !list_push(&parser->rows, row))
            found_run_out(found);
        if (parser->rows.count > MAX_ROWS)
            found_overflow(found);
        /* A * starts a line of a block comment, but right after a row it multiplies. */
        if (result == ROW_READ && !token_is_mark(cursor, "*"))
            cursor = token_skip(cursor, SEPARATORS);
    }
    const bool is_closed = result == ROW_READ;
    if (found->failed || !is_meant_as_grid(parser, *token, cursor, is_closed)) {
        found->cells.count = first_cell;
        return false;
    }

    Candidate grid = grid_of_rows(parser->rows.items, parser->rows.count);
    grid.is_bracketed = true;
    grid.owner = owner;
    grid.all.start = found_place(found, token->start);
    grid.all.end = found_place(found, is_closed ? cursor.end : cursor.start);
    if (!is_closed) {
        const bool is_bad_cell = result == ROW_BROKEN || token_is_mark(cursor, ".");
        const bool is_cut = cursor.kind == TOKEN_END || !is_bad_cell || cursor.kind == TOKEN_OPEN;
        grid.flaw = is_cut ? FLAW_CUT_OFF : FLAW_NOT_A_NUMBER;
        grid.flaw_at = is_cut ? grid.all.start : found_place(found, cursor.start);
    }
    found_add_grid(found, grid);
    *token = is_closed ? token_next(cursor) : cursor;
    return true;
}

/* Notes where the value of a JSON field "method" or "marks" is. */
static void take_note(Found *found, Token word, int owner) {
    const bool is_marks = token_is_word(word, "marks");
    if ((!is_marks && !token_is_word(word, "method")) || *word.end != '"' || owner == NOWHERE)
        return;
    const Token colon = token_skip(token_next(token_next(word)), "");
    if (token_is_mark(colon, ":") &&
        !list_push(&found->notes, (Note){owner, found_place(found, colon.end), is_marks, NO_GRID}))
        found_run_out(found);
}

/* After a grid, `, [` and the end of the text is a second grid that was cut off at once. */
static void note_dangling_opener(Found *found, int opener) {
    if (found->grids.count == 0 || found->text[opener] == '(')
        return;
    const Candidate *last = &found->grids.items[found->grids.count - 1];
    if (opener < last->all.end ||
        token_skip(token_first(found->text + opener, 0), "[{").kind != TOKEN_END)
        return;
    const Row row = {.start = opener, .end = opener};
    found_add_grid(found, (Candidate){.all = row,
                                      .height = 2,
                                      .owner = NOWHERE,
                                      .flaw = FLAW_CUT_OFF,
                                      .flaw_at = opener,
                                      .is_bracketed = true});
}

void find_bracketed(Found *found) {
    Parser parser = {.found = found};
    int owners[MAX_NESTING + 1] = {NOWHERE};
    int depth = 0;
    for (Token token = token_first(found->text, 1); token.kind != TOKEN_END && !found->failed;) {
        if (token.kind == TOKEN_OPEN) {
            if (read_grid(&parser, &token, owners[depth]))
                continue;
            if (depth == MAX_NESTING) {
                found->failed = true;
                refuse(found->error, E_TOO_DEEP, token.line, MAX_NESTING);
                break;
            }
            owners[++depth] = found_place(found, token.start);
        } else if (token.kind == TOKEN_CLOSE) {
            depth -= depth > 0;
        } else if (token.kind == TOKEN_WORD) {
            take_note(found, token, owners[depth]);
            parser.after_collection_word = is_collection_word(token);
        }
        token = token_next(token);
    }
    if (depth > 0 && !found->failed)
        note_dangling_opener(found, owners[depth]);
    free(parser.rows.items);
}
