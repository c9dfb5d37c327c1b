#include "solver/lock/type.h"

#include <string.h>

#include "solver/base/names.h"

enum { FARTHEST_OFFSET = 1000 };

static bool parse_placement(const char *text, Placement *out) {
    int64_t numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const size_t length = strcspn(text, ":");
        if (!parse_integer(phrase_word(text, length).text, &numbers[i]) ||
            (text[length] == ':') != (i + 1 < COUNT_OF(numbers)))
            return false;
        text += length + 1;
    }
    if (numbers[0] < 0 || numbers[0] >= ROTATIONS * DEGREES_PER_TURN ||
        numbers[0] % DEGREES_PER_TURN != 0)
        return false;
    *out = (Placement){.rotation = (int)numbers[0] / DEGREES_PER_TURN,
                       .row = (int)clamp_int64(numbers[1], -FARTHEST_OFFSET, FARTHEST_OFFSET),
                       .col = (int)clamp_int64(numbers[2], -FARTHEST_OFFSET, FARTHEST_OFFSET)};
    return true;
}

static bool parse_choice(const char *text, const char *quoted, const Puzzle *puzzle, Choice *out,
                         Error *error) {
    (void)puzzle;
    return parse_placement(text, &out->placement) || refuse(error, E_BAD_PLACE, quoted);
}

static Phrase print_choice(const Puzzle *puzzle, const Choice *choice) {
    const Placement at = choice->placement;
    return phrase_printf("%s:%d:%d:%d", puzzle->type->choice_word, at.rotation * DEGREES_PER_TURN,
                         at.row, at.col);
}

static Answer answer(const Solution *best) {
    return (Answer){ANSWER_BOOL, best != NULL};
}

static void write_solution(FILE *out, const Puzzle *puzzle, const Snapshot *won,
                           Language language) {
    (void)puzzle;
    const Placement at = won->choice.placement;
    fprintf(out, "%s\n",
            phrase_fill(language, NUMBERS_PLAIN,
                        BLANKS(W_PLACEMENT, at.rotation * DEGREES_PER_TURN, at.row, at.col))
                .text);
}

/* The key and the lock, as grids to read and to save. */
static const GridKind KEY = {
    .name = "key",
    .is_key = true,
    .values = 2,
    .blank = HOLE,
    .words =
        (const char *const[]){"key", "keys", "keyarr*", "keymap", "keygrid", "열쇠*", "키", NULL},
    .legend = W_LOCK_VALUES,
    .out_of_range = E_KEY_VALUE,
    .alone = E_KEY_ALONE,
    .maybe_swapped = E_MAYBE_SWAPPED,
};

static const GridKind LOCK = {
    .name = "lock",
    .values = 2,
    .blank = BUMP,
    .words =
        (const char *const[]){"lock", "locks", "lockarr*", "lockmap", "lockgrid", "자물쇠*", NULL},
    .legend = W_LOCK_VALUES,
    .out_of_range = E_LOCK_VALUE,
    .alone = E_LOCK_ALONE,
    .what_to_give = W_GIVE_BOTH,
};

const PuzzleType PUZZLE_LOCK = {
    .name = "lock",
    .title = W_LOCK_AND_KEY,
    .max_size = MAX_LOCK_SIZE,
    .grids = (const GridKind *const[]){&KEY, &LOCK, NULL},
    .methods = (const Method *const[]){&METHOD_OFFSETS, &METHOD_PADDED, &METHOD_BITMASK, NULL},
    .examples = LOCK_EXAMPLES,
    .choice_word = "place",
    .choice_form = "ROTATION:ROW:COL",
    .parse_choice = parse_choice,
    .print_choice = print_choice,
    .verdict_names = {[VERDICT_OPENS] = "opens",
                      [VERDICT_CLASH] = "clash",
                      [VERDICT_GAP] = "gap",
                      [VERDICT_UNFILLED] = "unfilled"},
    .answer = answer,
    .record_event = record_lock_event,
    .record_solution = record_lock_solution,
    .write_solution = write_solution,
    .usual_size = 5,
    .usual_key_size = 3,
    .make_random = random_lock,
    .judge = &LOCK_JUDGE,
    .clues = &LOCK_CLUES,
};
