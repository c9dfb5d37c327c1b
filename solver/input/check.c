/* Saying what is wrong with a grid: the line, the cause and the cure. */
#include "solver/clocks/type.h"
#include "solver/input/cases.h"
#include "solver/lock/type.h"
#include "solver/puzzle/puzzle.h"

enum { QUOTED_CHARACTERS = 16 };

static Phrase quote(const Found *found, int place) {
    const Token token = token_first(found->text + place, 0);
    const int length = min_int(token_length(token), PHRASE_CAPACITY / 2);
    return phrase_excerpt(phrase_printf("%.*s", length, token.start).text, QUOTED_CHARACTERS);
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

static bool refuse_value(const Found *found, int place, Role role) {
    const Token number = token_first(found->text + place, 0);
    const int line = found_line(found, place);
    const Phrase text = quote(found, place);
    const Wording *cure = role == ROLE_CLOCKS ? W_CLOCK_VALUES : W_LOCK_VALUES;
    if (token_value(number) < 0)
        return refuse(found->error, *number.start == '-' ? E_NEGATIVE : E_FRACTION, line, text.text,
                      cure);
    if (role == ROLE_CLOCKS)
        return refuse(found->error, E_NOT_A_HAND, line, text.text, cure);
    return refuse(found->error, E_NOT_A_BIT, line, text.text, role == ROLE_KEY ? W_KEY : W_LOCK);
}

bool check_grid(const Found *found, const Candidate *grid, Role role, int number) {
    const PuzzleType *type = role == ROLE_CLOCKS ? &PUZZLE_CLOCKS : &PUZZLE_LOCK;
    const int bad_value = type == &PUZZLE_CLOCKS ? grid->all.not_quarter : grid->all.not_binary;
    if (grid->flaw != FLAW_NONE)
        return refuse_flaw(found, grid, number);
    if (bad_value != NOWHERE)
        return refuse_value(found, bad_value, role);
    if (grid->height > type->max_size)
        return refuse(found->error, E_TOO_LARGE, found_line(found, grid->all.start), grid->height,
                      type->max_size, type->title);
    return true;
}
