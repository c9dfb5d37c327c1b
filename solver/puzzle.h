/* The two puzzles, as plain values. */
#pragma once

#include "solver/basics.h"
#include "solver/phrase.h"

enum { MAX_LOCK_SIZE = 64, MAX_CLOCKS_SIZE = 25, MAX_GRID_SIZE = MAX_LOCK_SIZE };
enum { HOLE = 0, BUMP = 1 };

typedef enum { PUZZLE_LOCK, PUZZLE_CLOCKS, PUZZLE_KIND_COUNT } PuzzleKind;

typedef struct {
    int row, col;
} Cell;

/* A square of small numbers. Cells past `size` hold 0. */
typedef struct {
    int size;
    uint8_t cells[MAX_GRID_SIZE][MAX_GRID_SIZE];
} Grid;

typedef struct {
    PuzzleKind kind;
    Grid key;   /* empty for clocks */
    Grid board; /* the lock, or the clocks' hands in quarter turns past 12 */
} Puzzle;

/* "lock" and "clocks", as commands and JSON spell them. */
extern const char *const PUZZLE_NAMES[PUZZLE_KIND_COUNT];

const Wording *puzzle_title(PuzzleKind kind);
int puzzle_max_size(PuzzleKind kind);
bool puzzle_equal(const Puzzle *a, const Puzzle *b);

/* Keeps the top left corner. New cells hold `filler`. */
void grid_resize(Grid *grid, int size, uint8_t filler);
