/* The clocks' map: a board for each top row, whose only solution begins so. */
#include <string.h>

#include "solver/clocks/judge/parts.h"

/* Every 4×4 or 5×5 board has several solutions, and 6×6 has 4,096 top rows. */
static void fit(CaseMap *map) {
    map->size = min_int(map->size, 3);
}

/* A square's index is its top row's number, so the last two clocks go down and across. */
static MapShape shape(const CaseMap *map) {
    return (MapShape){map->size == 2 ? 1 : QUARTERS, QUARTERS, .first = 0};
}

static ClockRow top_row_at(const CaseMap *map, Square square) {
    return top_row_of(map_index(map, square), map->size);
}

static bool make(const CaseMap *map, Square square, Rng *rng, Puzzle *out, Choice *deciding) {
    Grid turns = {.size = map->size};
    *deciding = (Choice){.top_row = top_row_at(map, square)};
    memcpy(turns.cells[0], deciding->top_row.at, (size_t)map->size);
    *out = (Puzzle){.type = &PUZZLE_CLOCKS};
    /* With a wrong hand in the top row, the first attempt costs something and so can be told. */
    do {
        for (int i = map->size; i < map->size * map->size; i++)
            turns.cells[i / map->size][i % map->size] = (uint8_t)rng_below(rng, QUARTERS);
        board_solved_by(&turns, &out->board);
    } while (out->board.cells[0][0] == 0);
    return true;
}

static Phrase name_panel(const CaseMap *map, int panel, Language language) {
    return PHRASE(language, map->size == 2 ? W_TOP_ROWS_OF_TWO : W_TOP_ROWS_OF_THREE, panel);
}

Phrase join_turns(const uint8_t *turns, int size, const char *separator) {
    Phrase list = {""};
    for (int col = 0; col < size; col++)
        phrase_join(&list, separator, phrase_printf("%d", turns[col]).text);
    return list;
}

static Phrase top_row_json(const CaseMap *map, Square square) {
    return join_turns(top_row_at(map, square).at, map->size, ",");
}

typedef enum {
    ANY_TURN,
    SOME_CLOCK_ONCE,
    SOME_CLOCK_TWICE,
    SOME_CLOCK_THREE_TIMES,
    LEFT_CLOCK_TURNS,
    RIGHT_CLOCK_TURNS,
    LEFT_CLOCK_THREE_TIMES,
    RIGHT_CLOCK_THREE_TIMES,
    SOME_CLOCK_RESTS,
    FIRST_TOP_ROW,
    LAST_TOP_ROW,
    PATTERN_COUNT
} TopRowPattern;

static Patterns patterns_of(const uint8_t *top, int size) {
    int total = 0;
    Patterns patterns = 0;
    for (int col = 0; col < size; col++) {
        total += top[col];
        patterns |= pattern_bit(top[col] ? SOME_CLOCK_ONCE + top[col] - 1 : SOME_CLOCK_RESTS);
    }
    const bool holds[PATTERN_COUNT] = {[ANY_TURN] = total > 0,
                                       [LEFT_CLOCK_TURNS] = top[0] > 0,
                                       [RIGHT_CLOCK_TURNS] = top[size - 1] > 0,
                                       [LEFT_CLOCK_THREE_TIMES] = top[0] == 3,
                                       [RIGHT_CLOCK_THREE_TIMES] = top[size - 1] == 3,
                                       [FIRST_TOP_ROW] = total == 0,
                                       [LAST_TOP_ROW] = total == 3 * size};
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++)
        patterns |= holds[pattern] ? pattern_bit(pattern) : 0;
    return patterns;
}

static bool covers(const CaseMap *map, int pattern, Square square) {
    return patterns_of(top_row_at(map, square).at, map->size) & pattern_bit(pattern);
}

/* What is said of the first top row is said of the map alone. */
static bool is_cheapest_only_in(const Puzzle *puzzle, Patterns patterns) {
    if (patterns & pattern_bit(ANY_TURN))
        return false;
    const int least = tour_cheapest(tour_begin(puzzle), tour_solves).total;
    for (Tour tour = tour_begin(puzzle); tour_on(&tour);) {
        if (tour.solves && tour.total == least &&
            !(patterns_of(tour.turns[0], puzzle->board.size) & patterns))
            return false;
    }
    return true;
}

static Phrase describe(const CaseMap *map, Patterns patterns, Language language) {
    static const Wording *const WORDS[PATTERN_COUNT] = {
        [SOME_CLOCK_ONCE] = W_SOME_CLOCK_ONCE,
        [SOME_CLOCK_TWICE] = W_SOME_CLOCK_TWICE,
        [SOME_CLOCK_THREE_TIMES] = W_SOME_CLOCK_THREE_TIMES,
        [LEFT_CLOCK_TURNS] = W_LEFT_CLOCK_TURNS,
        [RIGHT_CLOCK_TURNS] = W_RIGHT_CLOCK_TURNS,
        [LEFT_CLOCK_THREE_TIMES] = W_LEFT_CLOCK_THREE_TIMES,
        [RIGHT_CLOCK_THREE_TIMES] = W_RIGHT_CLOCK_THREE_TIMES,
        [SOME_CLOCK_RESTS] = W_SOME_CLOCK_RESTS,
        [FIRST_TOP_ROW] = W_FIRST_TOP_ROW,
        [LAST_TOP_ROW] = W_LAST_TOP_ROW};
    if (patterns & pattern_bit(ANY_TURN))
        return PHRASE(language, W_ONLY_FIRST_TOP_ROW,
                      join_turns(top_row_of(0, map->size).at, map->size, ", ").text);
    Phrase parts[PATTERN_COUNT];
    int count = 0;
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        if (patterns & pattern_bit(pattern))
            parts[count++] = PHRASE(language, WORDS[pattern]);
    }
    return PHRASE(language, W_NEVER_FINDS_TOP_ROW, join_with_or(parts, count, language).text);
}

const MapType TOP_ROWS_MAP = {
    .field = "map",
    .legend = W_TOP_ROWS_LEGEND,
    .tally = W_TOP_ROWS_TALLY,
    .fit = fit,
    .shape = shape,
    .make = make,
    .panel_name = name_panel,
    .square_json = top_row_json,
    .pattern_count = PATTERN_COUNT,
    .covers = covers,
    .hinges_on = is_cheapest_only_in,
    .describe = describe,
    .at_this_size = W_AT_BOARD_SIZE,
};
