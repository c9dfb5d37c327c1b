#include <string.h>

#include "solver/lock/judge/parts.h"

static Answer solve(const Puzzle *puzzle) {
    return (Answer){ANSWER_BOOL,
                    grid_count(&puzzle->board, HOLE) == 0 || count_openings(puzzle) > 0};
}

static bool counts(const Puzzle *puzzle) {
    return LEAST_JUDGED_LOCK <= puzzle->key.size && puzzle->key.size <= puzzle->board.size &&
           puzzle->board.size <= MOST_JUDGED_LOCK &&
           (grid_count(&puzzle->board, HOLE) > 0 || count_openings(puzzle) > 0);
}

/* Each grid loses one of its corners' rows and columns, or none. */
enum { CROPS = (CORNERS + 1) * (CORNERS + 1) };

static void crop(Puzzle *puzzle, int step) {
    const int key_corner = step / (CORNERS + 1);
    const int lock_corner = step % (CORNERS + 1);
    if (key_corner < CORNERS)
        grid_crop(&puzzle->key, key_corner);
    if (lock_corner < CORNERS)
        grid_crop(&puzzle->board, lock_corner);
}

/* The bumps that filled those holes go too, so that a lock that opened still does. */
static void plug_holes(Puzzle *puzzle, Box box) {
    Scan scan = scan_begin(puzzle);
    while (scan_on(&scan) && !scan_opens(&scan))
        continue;
    for (int row = box.top; row <= box.bottom; row++) {
        for (int col = box.left; col <= box.right; col++) {
            Cell over;
            if (scan_opens(&scan) && key_cell_over(&puzzle->key, scan.at, (Cell){row, col}, &over))
                puzzle->key.cells[over.row][over.col] = HOLE;
            puzzle->board.cells[row][col] = BUMP;
        }
    }
}

/* The parts of a grid are its rows, and then its cells. */
static int count_parts(const Grid *grid) {
    return grid->size * (grid->size + 1);
}

static Box part_of(const Grid *grid, int part) {
    const int row = part / grid->size - 1;
    const int col = part % grid->size;
    return row < 0 ? (Box){part, 0, part, grid->size - 1} : (Box){row, col, row, col};
}

static void fill_part(Grid *grid, int part, uint8_t value) {
    const Box box = part_of(grid, part);
    memset(&grid->cells[box.top][box.left], value, (size_t)box_width(box));
}

static int count_steps(const Puzzle *puzzle) {
    return CROPS + 2 * count_parts(&puzzle->board) + count_parts(&puzzle->key);
}

static void simplify(Puzzle *puzzle, int step) {
    const int parts = count_parts(&puzzle->board);
    const int part = step - CROPS;
    if (step < CROPS)
        crop(puzzle, step);
    else if (part < parts)
        plug_holes(puzzle, part_of(&puzzle->board, part));
    else if (part < 2 * parts)
        fill_part(&puzzle->board, part - parts, BUMP);
    else
        fill_part(&puzzle->key, part - 2 * parts, HOLE);
}

static Phrase give_reason(const Puzzle *puzzle, Language language) {
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);) {
        if (scan_opens(&scan))
            return phrase_fill(
                language, NUMBERS_TYPESET,
                BLANKS(W_OPENS_AT, scan.at.rotation * DEGREES_PER_TURN, scan.at.row, scan.at.col));
    }
    return PHRASE(language, W_NOTHING_OPENS);
}

/* A shift by a variable packs a row, and a board that is some times the lock's size pads it. */
static const Method *method_like(const char *code) {
    static const char *const PADDINGS[] = {"*3", "3*", "*2", "2*", "[58]", "[60]"};
    if (strstr(code, "1<<") && strchr(code, '^'))
        return &METHOD_BITMASK;
    for (int i = 0; i < COUNT_OF(PADDINGS); i++) {
        if (strstr(code, PADDINGS[i]))
            return &METHOD_PADDED;
    }
    return &METHOD_OFFSETS;
}

const Judge LOCK_JUDGE = {
    .returns = ANSWER_BOOL,
    .solve = solve,
    .counts = counts,
    .small_count = 400,
    .large_count = LARGE_LOCKS,
    .slow_size = 11,
    .make_small = make_small_lock,
    .make_large = make_large_lock,
    .excused = "mistake-no-holes",
    .excuse = W_NO_HOLES_EXCUSED,
    .count_steps = count_steps,
    .simplify = simplify,
    .mistakes = LOCK_MISTAKES,
    .trait_words = LOCK_TRAIT_WORDS,
    .traits = lock_traits,
    .suspect = suspect_glued_digits,
    .maps = {&PLACEMENTS_MAP, &NEAR_MISSES_MAP},
    .show = show_lock,
    .give_reason = give_reason,
    .method_like = method_like,
};
