/* What those that look for clues in a run share. */
#pragma once

#include "solver/run/clues.h"

typedef struct {
    Run *run;
    int64_t work_left;  /* so that no file, however it was made, is slow to open */
    int32_t *framed_in; /* for each row, the first framed grid to hold it, or RUN_NONE */
} ClueSearch;

/* What a puzzle knows of the runs of its solutions. */
struct ClueFinder {
    Likeness (*likeness)(const Run *run, RunGrid grid);
    void (*find)(ClueSearch *search);
    /* Whether a run on this case could not show some clue. NULL if none is like that. */
    bool (*hides_clues)(const Puzzle *puzzle);
};

struct RunFrame {
    Cell origin;
    int since; /* 0 if the grid never holds the board */
};

/* Counts cells or variables that are about to be looked at. False once there have been too many. */
static inline bool search_spend(ClueSearch *search, int work) {
    return (search->work_left -= work) > 0;
}

/* Keeps the first of each kind at each line, and only a few of a kind. */
void search_add(ClueSearch *search, const Clue *clue);
bool search_wants(const ClueSearch *search, ClueKind kind, int line);

/* A row of a grid that has a name. */
typedef struct {
    int variable, grid, index;
} RowPlace;

/* Up to two places where a row is after a step, the current call's first. Returns how many. */
int search_places(ClueSearch *search, int row, int step, RowPlace out[2]);
/* Where a write falls on the puzzle's board, if it does. */
bool search_board_cell(const ClueSearch *search, const RunOp *write, Cell *out);
/* A variable's name, fit to quote. */
Phrase variable_name(const Run *run, int variable);
/* The line that made what a step tells. For a call's arguments, that is the caller's. */
int line_behind(const Run *run, int step);

bool grid_holds(const Run *run, RunGrid grid, const Grid *part, Cell origin);
bool grid_is(const Run *run, RunGrid grid, const Grid *other);

/* Sets the run's frames, and `framed_in`. False without memory. */
bool find_frames(ClueSearch *search);
