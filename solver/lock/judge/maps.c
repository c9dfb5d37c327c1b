/* The cases of the lock's two maps: locks that open at one placement and nowhere else, and locks
 * that are one cell from opening. */
#include "solver/lock/judge/parts.h"

/* A few squares have only a handful of keys that serve, and some have none. */
enum { TRIES = 3000 };

static int count_offsets(const CaseMap *map) {
    return map->key_size + map->size - 1;
}

static MapShape placements_shape(const CaseMap *map) {
    return (MapShape){ROTATIONS, count_offsets(map), .first = 1 - map->key_size};
}

/* A key that was smaller than its lock stays so, since some slips show only then. */
static void fit(CaseMap *map) {
    while (ROTATIONS * count_offsets(map) * count_offsets(map) > MAX_SQUARES) {
        map->key_size -= map->size <= map->key_size + 1;
        map->size--;
    }
}

static bool is_corner_offset(const CaseMap *map, Square square) {
    const int last = count_offsets(map) - 1;
    return square.row % last == 0 && square.col % last == 0;
}

/* A lock that opens only at a corner offset needs a bump in all four corners of the key. */
static Square corner_twin(const CaseMap *map, Square square) {
    return is_corner_offset(map, square) ? (Square){0, square.row, square.col} : square;
}

static Placement placement_of(const CaseMap *map, Square square) {
    const int first = 1 - map->key_size;
    return (Placement){square.panel, first + square.row, first + square.col};
}

/* Near an edge only a dense key leaves no other way. */
static int density_of_try(int tries) {
    return 50 + 15 * (tries % 3);
}

static bool make_opening(const CaseMap *map, Square square, Rng *rng, Puzzle *out,
                         Choice *deciding) {
    const int openings = is_corner_offset(map, square) ? ROTATIONS : 1;
    *deciding = (Choice){.placement = placement_of(map, square)};
    for (int tries = 0; tries < TRIES; tries++) {
        *out = lock_cut_at(rng, map->key_size, map->size, density_of_try(tries),
                           placement_of(map, corner_twin(map, square)));
        int here = 0, elsewhere = grid_count(&out->board, HOLE) == 0;
        for (Scan scan = scan_begin(out); !elsewhere && scan_on(&scan);) {
            const bool is_here =
                scan.at.row == deciding->placement.row && scan.at.col == deciding->placement.col;
            *(is_here ? &here : &elsewhere) += scan_opens(&scan);
        }
        if (!elsewhere && here == openings)
            return true;
    }
    return false;
}

static Phrase name_rotation(const CaseMap *map, int panel, Language language) {
    (void)map;
    (void)language;
    return phrase_printf("%d°", panel * DEGREES_PER_TURN);
}

static Phrase placement_json(const CaseMap *map, Square square) {
    const Placement at = placement_of(map, square);
    return phrase_printf("%d,%d,%d", at.rotation * DEGREES_PER_TURN, at.row, at.col);
}

static bool opens_only_in(const Puzzle *puzzle, Patterns patterns) {
    const CaseMap map = {&PLACEMENTS_MAP, .key_size = puzzle->key.size, .size = puzzle->board.size};
    const int first = 1 - map.key_size;
    bool opens = false;
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);) {
        const Square square = {scan.at.rotation, scan.at.row - first, scan.at.col - first};
        if (scan_opens(&scan) && !map_covers(&map, patterns, square))
            return false;
        opens |= scan_opens(&scan);
    }
    return opens && grid_count(&puzzle->board, HOLE) > 0;
}

static bool covers_placement(const CaseMap *map, int pattern, Square square) {
    return covers_lock_square(map, pattern, square) &&
           (pattern >= PANEL_PATTERNS || !is_corner_offset(map, square));
}

static Phrase describe_placements(const CaseMap *map, Patterns patterns, Language language) {
    return describe_lock_patterns(map, patterns, W_NEVER_FINDS, W_OF_OFFSETS, language);
}

const MapType PLACEMENTS_MAP = {
    .field = "map",
    .legend = W_PLACEMENTS_LEGEND,
    .tally = W_PLACEMENTS_TALLY,
    .fit = fit,
    .shape = placements_shape,
    .twin = corner_twin,
    .make = make_opening,
    .panel_name = name_rotation,
    .square_json = placement_json,
    .pattern_count = LOCK_PATTERNS,
    .covers = covers_placement,
    .hinges_on = opens_only_in,
    .describe = describe_placements,
    .at_this_size = W_AT_LOCK_SIZE,
};

/* The panels of the near misses, named as a trace names the verdicts. */
typedef enum { MISS_CLASH, MISS_GAP, MISS_UNFILLED, MISS_COUNT } Miss;

static MapShape near_misses_shape(const CaseMap *map) {
    return (MapShape){MISS_COUNT, map->size, .first = 0};
}

static Miss miss_if_flipped(const Puzzle *puzzle, Placement at, Cell cell) {
    if (puzzle->board.cells[cell.row][cell.col] == HOLE)
        return MISS_CLASH;
    return key_cell_over(&puzzle->key, at, cell, &(Cell){0}) ? MISS_GAP : MISS_UNFILLED;
}

/* With one such placement, there is one cell to blame. */
static bool has_one_near_miss(const Puzzle *puzzle) {
    int near = 0;
    for (Scan scan = scan_begin(puzzle); near < 2 && scan_on(&scan);)
        near += scan_opens(&scan) ? 2 : scan.clashes + scan.unfilled == 1;
    return near == 1 && grid_count(&puzzle->board, HOLE) > 1;
}

static bool make_near_miss(const CaseMap *map, Square square, Rng *rng, Puzzle *out,
                           Choice *deciding) {
    const Cell cell = {square.row, square.col};
    for (int tries = 0; tries < TRIES; tries++) {
        Placement at = {.rotation = rng_below(rng, ROTATIONS)};
        at.row = rng_between(rng, 1 - map->key_size, map->size - 1);
        at.col = rng_between(rng, 1 - map->key_size, map->size - 1);
        *out = lock_cut_at(rng, map->key_size, map->size, density_of_try(tries), at);
        if ((int)miss_if_flipped(out, at, cell) != square.panel)
            continue;
        out->board.cells[cell.row][cell.col] ^= 1;
        *deciding = (Choice){.placement = at};
        if (has_one_near_miss(out))
            return true;
    }
    return false;
}

static Phrase name_miss(const CaseMap *map, int panel, Language language) {
    (void)map;
    static const Wording *const NAMES[] = {W_A_CLASH, W_A_GAP, W_AN_UNCOVERED_HOLE};
    return phrase_printf("%s", NAMES[panel]->text[language]);
}

static Phrase near_miss_json(const CaseMap *map, Square square) {
    (void)map;
    static const Verdict VERDICTS[] = {VERDICT_CLASH, VERDICT_GAP, VERDICT_UNFILLED};
    return phrase_printf("\"%s\",%d,%d", PUZZLE_LOCK.verdict_names[VERDICTS[square.panel]],
                         square.row, square.col);
}

static Phrase describe_near_misses(const CaseMap *map, Patterns patterns, Language language) {
    return describe_lock_patterns(map, patterns, W_LETS_THROUGH, W_OF_THE_LOCK, language);
}

const MapType NEAR_MISSES_MAP = {
    .field = "lets_through",
    .legend = W_NEAR_MISSES_LEGEND,
    .tally = W_NEAR_MISSES_TALLY,
    .needs_an_answer = true,
    .fit = fit,
    .shape = near_misses_shape,
    .make = make_near_miss,
    .panel_name = name_miss,
    .square_json = near_miss_json,
    .pattern_count = LOCK_PATTERNS,
    .covers = covers_lock_square,
    .describe = describe_near_misses,
};
