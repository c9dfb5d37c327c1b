/* A source file holds other literals beside its puzzles. These rules pass over them. */
#include "solver/input/cases.h"
#include "solver/input/vocabulary.h"

typedef struct {
    int unpaired; /* named keys, less the named boards that need one */
    int claimed;  /* named as part of a puzzle, or handed to the solver */
    int sound, wide, bracketed;
    int roomy; /* sound, and too large to be a few coordinates */
} Tally;

static bool is_sound(const Candidate *grid) {
    return grid->flaw == FLAW_NONE && grid->all.largest < MAX_CELL_VALUES;
}

static bool suits_subject(const Context *context, const Candidate *grid) {
    if (grid->kind)
        return context_allows(context, type_of_kind(grid->kind)) && grid_fits(grid, grid->kind);
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        if (!context->rules_out[i] && grid_fits(grid, PUZZLE_TYPES[i]->grids[0]))
            return true;
    }
    return false;
}

/* In a document a mention is no claim, nor is a title over a sketch that is off the subject. */
static bool is_claimed(const Context *context, const Candidate *grid) {
    if (!context->is_document)
        return grid->kind || grid->role == ROLE_ARGUMENT;
    if (grid->role != ROLE_NAMED)
        return grid->role == ROLE_ARGUMENT;
    const bool is_allowed = context_allows(context, type_of_kind(grid->kind));
    if (context->defines_solution)
        return is_allowed && (grid->is_bracketed || grid_fits(grid, grid->kind));
    return is_allowed || grid->is_bracketed;
}

static bool is_narrow(const Candidate *grid) {
    return min_int(grid->height, grid->all.width) <= 2;
}

static bool is_direction_table(const Candidate *grid) {
    return grid->all.largest == CELL_NEGATIVE && is_narrow(grid) &&
           (grid->flaw == FLAW_NOT_SQUARE ||
            (grid->flaw == FLAW_NONE && grid->role == ROLE_VARIABLE));
}

/* What a program does with a variable that holds a grid. */
typedef struct {
    Candidate *grid;
    Token name;
    bool is_indexed;
    bool is_handed_on; /* whole, or in a call of the solution */
} Variable;

/* Not as in T[a][b], T.length, len(T) or `for row in T`. */
static bool is_used_whole(const Token before[2], Token name) {
    const Token after = token_next(name);
    if (token_is_mark(after, "."))
        return is_copying_word(token_next(after));
    return !token_is_mark(after, "[") && !is_looking_word(before[token_is_mark(before[0], "(")]);
}

static void follow_variables(const char *text, Variable *variables, int count) {
    Token before[2] = {{0}}; /* the latest first */
    int depth = 0;           /* of parentheses, from a call of the solution on */
    for (Token token = token_first(text, 0); token.kind != TOKEN_END; token = token_next(token)) {
        if (depth > 0 || is_solver_word(before[0]))
            depth = max_int(0, depth + token_is_mark(token, "(") - token_is_mark(token, ")"));
        for (Variable *one = variables; token.kind == TOKEN_WORD && one < variables + count;
             one++) {
            if (!tokens_match(token, one->name) || token.start == one->name.start)
                continue;
            one->is_indexed |= *token.end == '[';
            one->is_handed_on |= depth > 0 || is_used_whole(before, token);
        }
        before[1] = before[0];
        before[0] = token;
    }
}

/* A program that calls its solution hands it its test data. What it only looks into is a table. */
static void mark_tables(Found *found) {
    enum { MOST_FOLLOWED = 64 }; /* it keeps the time linear */
    Variable variables[MOST_FOLLOWED];
    int count = 0;
    for (int i = 0; i < found->grids.count; i++) {
        Candidate *grid = &found->grids.items[i];
        const Token after = token_first(found->text + grid->all.end, 0);
        if (grid->is_bracketed && found->text[grid->all.end] == '[' &&
            token_next(after).kind == TOKEN_WORD)
            grid->role = ROLE_TABLE; /* [[…]][a][b] */
        else if (grid->variable_at != NOWHERE && grid->role != ROLE_ARGUMENT &&
                 grid->role != ROLE_ASIDE && found->context->calls_solution &&
                 count < MOST_FOLLOWED)
            variables[count++] =
                (Variable){grid, .name = token_first(found->text + grid->variable_at, 0)};
    }
    if (count > 0)
        follow_variables(found->text, variables, count);
    for (const Variable *one = variables; one < variables + count; one++) {
        if (!one->is_handed_on && (one->is_indexed || (one->grid->role != ROLE_NAMED &&
                                                       found->context->defines_solution)))
            one->grid->role = ROLE_TABLE;
    }
}

static bool is_left_out(const Candidate *grid) {
    return grid->role == ROLE_TABLE || grid->role == ROLE_ASIDE;
}

static Tally tally(const Found *found) {
    Tally all = {0};
    for (int i = 0; i < found->grids.count; i++) {
        const Candidate *grid = &found->grids.items[i];
        if (is_left_out(grid))
            continue;
        const bool claimed = is_claimed(found->context, grid);
        all.unpaired += claimed ? pair_balance(grid) : 0;
        all.claimed += claimed && (grid->is_bracketed || is_sound(grid));
        all.roomy += is_sound(grid) && !is_narrow(grid);
        all.sound += is_sound(grid);
        all.wide += grid->height > 1;
        all.bracketed += grid->is_bracketed && is_sound(grid);
    }
    return all;
}

/* A line of numbers is a count, an answer or a list's number, unless the text holds nothing else,
 * or it is a cell that makes a pair with the only other grid. */
static bool is_stray_line(const Found *found, const Candidate *grid, Tally all) {
    if (grid->height > 1 || grid->is_bracketed)
        return false;
    if (found->context->is_document || found->is_comments)
        return true;
    if (grid->role == ROLE_NAMED || (grid->kind && all.wide > 0))
        return all.bracketed > 0;
    if (all.wide + all.bracketed == 0)
        return found->context->has_words;
    return found->grids.count != 2 || all.bracketed > 0 || grid->flaw != FLAW_NONE ||
           !type_for_grids(found->context, found->grids.items, 2);
}

/* Prose and code draw grids to explain things. One that nothing claims must look like data. */
static bool is_sketch(const Found *found, const Candidate *grid, Tally all) {
    const Context *context = found->context;
    if ((all.claimed > 0 && all.unpaired == 0) || !suits_subject(context, grid))
        return true;
    if (context->defines_solution &&
        (!grid->is_bracketed || (grid->role == ROLE_VARIABLE && !context->calls_solution)))
        return true;
    if (!is_narrow(grid))
        return grid->flaw == FLAW_NOT_SQUARE;
    const bool is_more_than_steps = grid->height > 1 && grid->all.largest > 1;
    return !is_sound(grid) ||
           (all.roomy == 0 && !(is_more_than_steps && (grid->is_bracketed || grid->kind)));
}

static bool counts(const Found *found, int index, Tally all) {
    const Candidate *grid = &found->grids.items[index];
    const Context *context = found->context;
    if (is_left_out(grid) || is_stray_line(found, grid, all))
        return false;
    if (is_claimed(context, grid))
        return true;
    if (is_direction_table(grid) || (context->is_document && is_sketch(found, grid, all)))
        return false;
    if (all.claimed > 0 && all.unpaired == 0 &&
        (grid->role == ROLE_VARIABLE || (is_sound(grid) && !suits_subject(context, grid))))
        return false;
    if (is_sound(grid) || all.sound == 0)
        return true;
    if (!grid->is_bracketed)
        return all.bracketed == 0;
    const bool has_partner =
        grid->follows_closely || (index + 1 < found->grids.count && grid[1].follows_closely);
    const bool is_table =
        grid->flaw == FLAW_NOT_SQUARE && is_narrow(grid) &&
        (grid->all.width <= 2 || grid->height == 1 || grid->role == ROLE_VARIABLE);
    const bool is_expression =
        grid->flaw == FLAW_NOT_A_NUMBER && is_narrow(grid) && all.claimed > 0;
    return has_partner || !(is_table || is_expression);
}

bool sift_grids(Found *found, Cases *cases) {
    mark_tables(found);
    const Tally all = tally(found);
    const int count = found->grids.count;
    for (int i = 0; i < count; i++) {
        Candidate *grid = &found->grids.items[i];
        if (counts(found, i, all))
            continue;
        if (grid->role != ROLE_ASIDE && is_sound(grid) && grid->height > 1 &&
            (grid->height > 2 || grid->all.largest > 1))
            pass_over(cases, grid);
        cases->has_sketch |= !is_narrow(grid);
        grid->role = ROLE_ASIDE;
    }
    bool holds_grid = false;
    found->grids.count = 0;
    for (int i = 0; i < count; i++) {
        const Candidate grid = found->grids.items[i];
        if (grid.role == ROLE_ASIDE)
            continue;
        const bool is_table =
            grid.flaw != FLAW_NONE && is_narrow(&grid) && !is_claimed(found->context, &grid);
        holds_grid |= !is_table && (grid.height > 1 || grid.is_bracketed);
        found->grids.items[found->grids.count++] = grid;
    }
    return holds_grid;
}
