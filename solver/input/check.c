/* Saying what is wrong with a grid: the line, the cause and the cure. */
#include "solver/input/cases.h"
#include "solver/input/vocabulary.h"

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

bool check_grid(const Found *found, int index) {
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

bool refuse_empty(const Found *found, const Cases *cases) {
    const bool has_grid = cases->has_sketch || cases->passed_over != NOWHERE;
    if (found->context->defines_solution)
        return refuse(found->error, E_NO_TEST_DATA);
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
