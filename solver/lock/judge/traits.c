/* What the locks that a program fails may have in common, beyond what a map shows. */
#include "solver/lock/judge/parts.h"

typedef enum {
    SMALLER_KEY,
    SAME_SIZES,
    KEY_PAST_THREE,
    LOCK_PAST_THREE,
    SMALLEST_LOCK,
    EVEN_KEY,
    ODD_KEY,
    NO_HOLES,
    ONE_HOLE,
    SEVERAL_HOLES,
    BUMPS_EQUAL_HOLES,
    MORE_BUMPS,
    NO_BUMPS,
    EMPTY_EDGE,
    FILLS_BUT_CLASHES,
    TRAIT_COUNT
} LockTrait;

const Wording *const LOCK_TRAIT_WORDS[TRAIT_COUNT + 1] = {
    [SMALLER_KEY] = T_SMALLER_KEY,
    [SAME_SIZES] = T_SAME_SIZES,
    [KEY_PAST_THREE] = T_KEY_PAST_THREE,
    [LOCK_PAST_THREE] = T_LOCK_PAST_THREE,
    [SMALLEST_LOCK] = T_SMALLEST_LOCK,
    [EVEN_KEY] = T_EVEN_KEY,
    [ODD_KEY] = T_ODD_KEY,
    [NO_HOLES] = T_NO_HOLES,
    [ONE_HOLE] = T_ONE_HOLE,
    [SEVERAL_HOLES] = T_SEVERAL_HOLES,
    [BUMPS_EQUAL_HOLES] = T_BUMPS_EQUAL_HOLES,
    [MORE_BUMPS] = T_MORE_BUMPS,
    [NO_BUMPS] = T_NO_BUMPS,
    [EMPTY_EDGE] = T_EMPTY_EDGE,
    [FILLS_BUT_CLASHES] = T_FILLS_BUT_CLASHES,
};

static bool has_empty_edge(const Grid *key) {
    const int last = key->size - 1;
    bool top = true, bottom = true, left = true, right = true;
    for (int i = 0; i <= last; i++) {
        top &= key->cells[0][i] == HOLE;
        bottom &= key->cells[last][i] == HOLE;
        left &= key->cells[i][0] == HOLE;
        right &= key->cells[i][last] == HOLE;
    }
    return top || bottom || left || right;
}

static bool fills_but_clashes(const Puzzle *puzzle) {
    bool fills = false;
    for (Scan scan = scan_begin(puzzle); scan_on(&scan);) {
        if (scan_opens(&scan))
            return false;
        fills |= scan.unfilled == 0;
    }
    return fills;
}

Traits lock_traits(const Puzzle *puzzle) {
    const int key_size = puzzle->key.size;
    const int size = puzzle->board.size;
    const int bumps = grid_count(&puzzle->key, BUMP);
    const int holes = grid_count(&puzzle->board, HOLE);
    return trait_if(key_size < size, SMALLER_KEY) | trait_if(key_size == size, SAME_SIZES) |
           trait_if(key_size > LEAST_JUDGED_LOCK, KEY_PAST_THREE) |
           trait_if(size > LEAST_JUDGED_LOCK, LOCK_PAST_THREE) |
           trait_if(size == LEAST_JUDGED_LOCK, SMALLEST_LOCK) |
           trait_if(key_size % 2 == 0, EVEN_KEY) | trait_if(key_size % 2 == 1, ODD_KEY) |
           trait_if(holes == 0, NO_HOLES) | trait_if(holes == 1, ONE_HOLE) |
           trait_if(holes > 1, SEVERAL_HOLES) | trait_if(bumps == holes, BUMPS_EQUAL_HOLES) |
           trait_if(bumps > holes, MORE_BUMPS) | trait_if(bumps == 0, NO_BUMPS) |
           trait_if(has_empty_edge(&puzzle->key), EMPTY_EDGE) |
           trait_if(fills_but_clashes(puzzle), FILLS_BUT_CLASHES);
}

/* (1, 11) and (11, 1) both read 111. */
static bool has_glued_twin(Cell cell, int size, Cell *twin) {
    *twin = cell.row < 10 ? (Cell){10 * cell.row + 1, cell.col % 10}
                          : (Cell){cell.row / 10, 10 * (cell.row % 10) + cell.col};
    const bool is_ambiguous = cell.row == 1 ? cell.col >= 10 : cell.row == 11 && cell.col < 10;
    return is_ambiguous && max_int(twin->row, twin->col) < size;
}

static bool find_glued_hole(const Grid *lock, Cell *hole, Cell *twin) {
    for (int i = 0; i < lock->size * lock->size; i++) {
        *hole = (Cell){i / lock->size, i % lock->size};
        if (lock->cells[hole->row][hole->col] == HOLE && has_glued_twin(*hole, lock->size, twin))
            return true;
    }
    return false;
}

/* The control is the same lock, turned until no hole has a twin. */
bool suspect_glued_digits(const Puzzle *failed, Puzzle *control, Phrase remark[LANGUAGE_COUNT]) {
    const int size = failed->board.size;
    Cell hole, twin;
    if (!find_glued_hole(&failed->board, &hole, &twin))
        return false;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        remark[language] = PHRASE(language, W_GLUED_DIGITS, hole.row, hole.col, twin.row, twin.col);
    *control = *failed;
    for (int rotation = 1; rotation < ROTATIONS; rotation++) {
        for (int i = 0; i < size * size; i++) {
            const Cell to = key_turn_cell((Cell){i / size, i % size}, size, rotation);
            control->board.cells[to.row][to.col] = failed->board.cells[i / size][i % size];
        }
        if (!find_glued_hole(&control->board, &hole, &twin))
            return true;
    }
    return false;
}
