#include "solver/input/cases.h"

#include <string.h>

#include "solver/input/vocabulary.h"

/* How far apart a key and its board may be, in grids. It keeps the time linear. */
enum { FARTHEST_PARTNER = 256 };

int pair_balance(const Candidate *grid) {
    if (!grid->kind || !partner_of_kind(grid->kind))
        return 0;
    return grid->kind->is_key ? 1 : -1;
}

const PuzzleType *type_for_grids(const Context *context, const Candidate *grids, int count) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const PuzzleType *type = PUZZLE_TYPES[i];
        bool fits = !context->rules_out[i] && count_grids(type) == count;
        for (int k = 0; fits && grids && k < count; k++)
            fits = grid_fits(&grids[k], type->grids[k]);
        if (fits)
            return type;
    }
    return NULL;
}

static bool is_free(const Found *found, int index) {
    return index >= 0 && index < found->grids.count && !found->grids.items[index].kind;
}

/* In a document, a sentence between two grids makes them two pictures. */
static bool is_set_apart(const Found *found, const Candidate *second) {
    return found->context->is_document && second->follows_words &&
           (second->role == ROLE_UNNAMED || second->role == ROLE_MENTIONED);
}

/* Whether a grid and the next are handed to the solution together. */
static bool shares_call(const Found *found, int index) {
    const Candidate *grid = &found->grids.items[index];
    return grid->role == ROLE_ARGUMENT && is_free(found, index + 1) && grid[1].follows_closely &&
           grid->owner != NOWHERE && grid->owner == grid[1].owner &&
           found->text[grid->owner] == '(';
}

static bool is_spare(const Found *found, int index) {
    return is_free(found, index) && !shares_call(found, index) &&
           !(index > 0 && shares_call(found, index - 1));
}

/* Where only one of a pair is named, its unnamed neighbour is the other. */
static void name_partners(Found *found) {
    Candidate *grids = found->grids.items;
    int surplus = 0; /* of keys over their boards */
    for (int i = 0; i < found->grids.count; i++)
        surplus += pair_balance(&grids[i]);
    for (int i = 0; i < found->grids.count && surplus != 0; i++) {
        const int side = surplus > 0 ? 1 : -1; /* a board usually comes after its key */
        if (pair_balance(&grids[i]) != side)
            continue;
        const int partner = is_spare(found, i + side) ? i + side : i - side;
        if (is_spare(found, partner) && !is_set_apart(found, &grids[max_int(i, partner)])) {
            grids[partner].kind = partner_of_kind(grids[i].kind);
            surplus -= side;
        }
    }
}

/* The nearest with the same digits in its name, or else the nearest. */
static int find_partner(const Found *found, const bool *taken, int index) {
    const Candidate *grids = found->grids.items;
    const GridKind *wanted = partner_of_kind(grids[index].kind);
    int nearest = NO_GRID;
    for (int i = index + 1; i < min_int(found->grids.count, index + FARTHEST_PARTNER); i++) {
        if (taken[i] || grids[i].kind != wanted)
            continue;
        if (grids[i].tag == grids[index].tag)
            return i;
        nearest = nearest == NO_GRID ? i : nearest;
    }
    return nearest;
}

/* The puzzle that an unnamed grid and the next make, or NULL. */
static const PuzzleType *type_of_pair(const Found *found, int index) {
    const Context *context = found->context;
    if (!is_free(found, index + 1))
        return NULL;
    const Candidate *grid = &found->grids.items[index];
    const Candidate *next = grid + 1;
    const bool needs_partner = !type_for_grids(context, NULL, 1);
    const PuzzleType *type =
        type_for_grids(context, needs_partner || shares_call(found, index) ? NULL : grid, 2);
    if (next->follows_closely)
        return type;
    const bool next_has_partner =
        is_free(found, index + 2) && next[1].follows_closely && type_for_grids(context, next, 2);
    const bool is_apart = needs_partner && is_set_apart(found, next);
    return next_has_partner || is_apart || next->role == ROLE_ARGUMENT ? NULL : type;
}

/* Left over after a pair: any two of the three could be the pair. */
static bool is_odd_one(const Found *found, const bool *taken, int index) {
    const Candidate *grid = &found->grids.items[index];
    return !found->context->is_document && grid->flaw == FLAW_NONE && index >= 2 &&
           taken[index - 1] && grid[-1].role != ROLE_NAMED && grid[-1].role != ROLE_MENTIONED &&
           grid->role != ROLE_ARGUMENT && grid[-1].follows_closely == grid->follows_closely &&
           type_for_grids(found->context, grid - 1, 2);
}

/* What is wrong with a grid: the line, the cause and the cure. */

enum { QUOTED_CHARACTERS = 16 };

static Phrase quote(const Found *found, int place) {
    const Token token = token_first(found->text + place, 0);
    return phrase_excerpt(phrase_word(token.start, (size_t)token_length(token)).text,
                          QUOTED_CHARACTERS);
}

static bool refuse_flaw(const Found *found, const Candidate *grid, int number) {
    static const Wording *const ORDINALS[] = {W_FIRST_GRID, W_SECOND_GRID, W_A_GRID};
    const int line = found_line(found, grid->flaw_at);
    const Phrase text = quote(found, grid->flaw_at);
    switch (grid->flaw) {
    case FLAW_RAGGED:
        return refuse(found->error, E_RAGGED, line, grid->flaw_number, grid->all.width);
    case FLAW_CUT_OFF:
        return refuse(found->error, E_CUT_OFF, line, ORDINALS[min_int(number, 3) - 1]);
    case FLAW_NOT_A_NUMBER:
        return refuse(found->error, E_NOT_A_NUMBER, line, text.text);
    case FLAW_WRONG_SIZE:
        return refuse(found->error, E_WRONG_SIZE, line, text.text, grid->flaw_number);
    case FLAW_AMBIGUOUS:
        return refuse(found->error, E_SIZE_OR_KEY, line);
    default:
        return refuse(found->error, E_NOT_SQUARE, line, grid->height, grid->all.width);
    }
}

static bool refuse_value(const Found *found, int place, const GridKind *kind) {
    const Token number = token_first(found->text + place, 0);
    const Wording *fault = *number.start == '-' ? E_NEGATIVE : E_FRACTION;
    return refuse(found->error, token_value(number) < 0 ? fault : kind->out_of_range,
                  found_line(found, place), quote(found, place).text, kind->legend);
}

static bool check_grid(const Found *found, int index) {
    const Candidate *grid = &found->grids.items[index];
    const PuzzleType *type = type_of_kind(grid->kind);
    if (grid->flaw != FLAW_NONE)
        return refuse_flaw(found, grid, index + 1);
    if (!grid_fits(grid, grid->kind))
        return refuse_value(found, grid->all.first_above[grid->kind->values - 1], grid->kind);
    if (grid->height > type->max_size)
        return refuse(found->error, E_TOO_LARGE, found_line(found, grid->all.start), grid->height,
                      type->max_size, type->title);
    return true;
}

static bool refuse_empty(const Found *found, const Cases *cases) {
    const bool has_grid = cases->has_sketch || cases->passed_over != NOWHERE;
    if (found->context->defines_solution)
        return refuse(found->error, E_NO_TEST_DATA);
    if (cases->doubt) {
        refuse(found->error, cases->doubt, found_line(found, cases->doubt_at));
        add_sentence(found->error, BLANKS(W_NAME_THE_GRIDS, list_grid_names().text));
        return false;
    }
    refuse(found->error, has_grid ? E_NO_PUZZLE : E_NO_GRID);
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const GridKind *board = PUZZLE_TYPES[i]->grids[count_grids(PUZZLE_TYPES[i]) - 1];
        if (!found->context->rules_out[i])
            add_sentence(found->error, BLANKS(board->what_to_give));
    }
    if (has_grid)
        add_sentence(found->error, BLANKS(W_NAME_THE_GRIDS, list_grid_names().text));
    return false;
}

void add_sentence(Error *error, const Blank *blanks, size_t count) {
    Error sentence;
    error_set(&sentence, error->kind, blanks, count);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        phrase_join(&error->message[i], " ", sentence.message[i].text);
}

static int cell_of(const Found *found, const Candidate *grid, int row, int col) {
    return found->cells.items[grid->all.first_cell + row * grid->height + col];
}

/* Packed rows that read better as numbers: years, round sums, or a count such as 101, 102, 103. */
static bool is_list_of_numbers(const Found *found, const Candidate *grid) {
    enum { LONGEST = 9 };
    if (!grid->all.is_packed || grid->height < 3 || grid->height > LONGEST)
        return false;
    int numbers[LONGEST] = {0};
    bool are_years = true, are_round = grid->height > 3, count_on = true;
    for (int row = 0; row < grid->height; row++) {
        for (int col = 0; col < grid->height; col++)
            numbers[row] = 10 * numbers[row] + cell_of(found, grid, row, col);
        if (cell_of(found, grid, row, 0) == 0)
            return false;
        are_years &= numbers[row] / 100 == 20;
        are_round &= numbers[row] % 100 == 0;
        count_on &= row < 2 || numbers[row] - numbers[row - 1] == numbers[1] - numbers[0];
    }
    /* Slashes are how a board is typed on one line, and 111, 222, 333 is how one is made up. */
    const bool is_column =
        memchr(found->text + grid->all.start, '\n', (size_t)(grid->all.end - grid->all.start));
    const int step = abs(numbers[1] - numbers[0]);
    count_on &= step == 1 || step == 10 || step == 100;
    return are_years || (is_column && (count_on || (are_round && grid->all.largest > 1)));
}

/* A plus, a table of sums and a map of distances are each their own mirror image in a diagonal. By
 * chance, so is one 3×3 board in 32, so that small a grid needs both diagonals. */
static bool is_regular(const Found *found, const Candidate *grid) {
    const int last = grid->height - 1;
    bool falling = true, rising = true, is_flat = true;
    for (int row = 0; row <= last; row++) {
        for (int col = 0; col <= last; col++) {
            const int cell = cell_of(found, grid, row, col);
            falling &= cell == cell_of(found, grid, col, row);
            rising &= cell == cell_of(found, grid, last - col, last - row);
            is_flat &= cell == cell_of(found, grid, 0, 0);
        }
    }
    return !is_flat &&
           (grid->height > 3 ? falling || rising : grid->height == 3 && falling && rising);
}

/* Any square of small numbers would pass for a board that needs no key. So one that nothing names
 * must not look like something else. NULL if it does not. */
static const Wording *doubt_board(const Found *found, const Candidate *grid) {
    const Context *context = found->context;
    if (grid->role == ROLE_NAMED || grid->role == ROLE_ARGUMENT || grid->flaw != FLAW_NONE ||
        !grid_fits(grid, grid->kind))
        return NULL;
    if (is_list_of_numbers(found, grid))
        return E_LIST_OF_NUMBERS;
    if (context->calls_solution && grid->is_bracketed && !found->is_comments)
        return NULL;
    const bool only_marks_cells =
        grid->all.largest <= 1 && !(grid->is_bracketed && context->has_subject);
    if (context->is_document ? only_marks_cells || is_regular(found, grid)
                             : found->is_comments && context->has_words && is_regular(found, grid))
        return E_FIGURE;
    return NULL;
}

static bool add_case(Found *found, Cases *cases, Case made) {
    const Candidate *board = &found->grids.items[made.board];
    const Wording *doubt = made.key == NO_GRID ? doubt_board(found, board) : NULL;
    if (doubt) {
        pass_over(cases, board);
        cases->doubt_at = cases->doubt ? cases->doubt_at : board->all.start;
        cases->doubt = cases->doubt ? cases->doubt : doubt;
        return true;
    }
    return (made.key == NO_GRID || check_grid(found, made.key)) && check_grid(found, made.board) &&
           (list_push(&cases->list, made) || found_run_out(found));
}

static bool add_named(Found *found, Cases *cases, bool *taken, int index) {
    const Candidate *grid = &found->grids.items[index];
    const Context *context = found->context;
    if (!partner_of_kind(grid->kind))
        return add_case(found, cases, (Case){.key = NO_GRID, .board = index});
    const int partner = find_partner(found, taken, index);
    if (partner != NO_GRID) {
        taken[partner] = true;
        return add_case(found, cases,
                        grid->kind->is_key ? (Case){.key = index, .board = partner}
                                           : (Case){.key = partner, .board = index});
    }
    if (context->defines_solution || (context->is_document && grid->role != ROLE_NAMED)) {
        pass_over(cases, grid);
        return true;
    }
    return check_grid(found, index) &&
           refuse(found->error, grid->kind->alone, found_line(found, grid->all.start));
}

static bool add_unnamed(Found *found, Cases *cases, bool *taken, int index) {
    Candidate *grid = &found->grids.items[index];
    const PuzzleType *type = type_of_pair(found, index);
    if (type) {
        taken[index + 1] = true;
        grid[0].kind = type->grids[0];
        grid[1].kind = type->grids[1];
        return add_case(found, cases, (Case){index, index + 1, grid->height > grid[1].height});
    }
    if (is_odd_one(found, taken, index))
        return refuse(found->error, E_ODD_GRID, found_line(found, grid->all.start),
                      list_grid_names().text);
    type = type_for_grids(found->context, NULL, 1);
    if (!type) {
        pass_over(cases, grid);
        return true;
    }
    grid->kind = type->grids[0];
    return add_case(found, cases, (Case){.key = NO_GRID, .board = index});
}

bool make_cases(Found *found, Cases *cases) {
    bool *taken = calloc((size_t)found->grids.count + 1, sizeof *taken);
    if (!taken)
        return found_run_out(found);
    name_partners(found);
    bool fine = true;
    for (int i = 0; fine && i < found->grids.count; i++) {
        if (!taken[i])
            fine = found->grids.items[i].kind ? add_named(found, cases, taken, i)
                                              : add_unnamed(found, cases, taken, i);
    }
    free(taken);
    return fine && (cases->list.count > 0 || refuse_empty(found, cases));
}
