#include "solver/clocks/type.h"

#include <string.h>

static bool parse_choice(const char *text, const char *quoted, const Puzzle *puzzle, Choice *out,
                         Error *error) {
    const int size = puzzle->board.size;
    if (strlen(text) != (size_t)size || strspn(text, "0123") != (size_t)size)
        return refuse(error, E_BAD_TOP, quoted, size);
    for (int col = 0; col < size; col++)
        out->top_row.at[col] = (uint8_t)(text[col] - '0');
    return true;
}

static Phrase print_choice(const Puzzle *puzzle, const Choice *choice) {
    Phrase text = phrase_printf("%s:", puzzle->type->choice_word);
    for (int col = 0; col < puzzle->board.size; col++)
        phrase_append(&text, phrase_number(choice->top_row.at[col], NUMBERS_PLAIN).text);
    return text;
}

static Answer answer(const Solution *best) {
    return best ? (Answer){ANSWER_NUMBER, best->total} : (Answer){.kind = ANSWER_NO_SOLUTION};
}

static void write_solution(FILE *out, const Puzzle *puzzle, const Snapshot *won,
                           Language language) {
    const int size = puzzle->board.size;
    fprintf(out, "%s\n", W_TURNS->text[language]);
    for (int i = 0; i < size * size; i++)
        fprintf(out, "%d%c", won->clocks.turns.rows[i / size].at[i % size],
                i % size == size - 1 ? '\n' : ' ');
}

/* The board of clocks, as a grid to read and to save. A cell counts quarter turns past 12. */
static const GridKind HANDS = {
    .name = "clockHands",
    .values = QUARTERS,
    .blank = 0,
    .words = (const char *const[]){"clock*", "hands", "시계*", "시곗*", "고고학", NULL},
    .legend = W_CLOCK_VALUES,
    .out_of_range = E_HAND_VALUE,
    .what_to_give = W_GIVE_ONE,
};

const PuzzleType PUZZLE_CLOCKS = {
    .name = "clocks",
    .title = W_CLOCK_HANDS,
    .max_size = MAX_CLOCKS_SIZE,
    .grids = (const GridKind *const[]){&HANDS, NULL},
    .methods = (const Method *const[]){&METHOD_CHASE, &METHOD_ALGEBRA, NULL},
    .examples = CLOCKS_EXAMPLES,
    .choice_word = "top",
    .choice_form = "DIGITS",
    .parse_choice = parse_choice,
    .print_choice = print_choice,
    .verdict_names = {[VERDICT_SOLVED] = "solved", [VERDICT_STUCK] = "stuck"},
    .answer = answer,
    .record_event = record_clocks_event,
    .record_solution = record_clocks_solution,
    .write_solution = write_solution,
    .usual_size = 4,
    .make_random = random_clocks,
    .judge = &CLOCKS_JUDGE,
    .clues = &CLOCKS_CLUES,
};
