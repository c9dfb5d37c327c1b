/* How a learner's run is shown: what its stage, its words and its source have in common. */
#pragma once

#include "render/scene/code/learner.h"
#include "render/scene/panels.h"
#include "render/scene/run/words.def"
#include "solver/run/clues.h"

/* Of a hotspot whose value is a place. */
enum { PART_GRID = PART_LINE + 1 };

static inline const Run *view_run(const View *view) {
    return view->trace->run;
}

static inline int view_step(const View *view) {
    return (int)view->now.position;
}

/* The line that the step executes; 0 at the start. */
static inline int view_line(const View *view) {
    return view_run(view)->steps.items[view_step(view)].line;
}

static inline bool grid_holds(RunGrid grid, Cell cell) {
    return box_holds((Box){0, 0, grid.height - 1, grid.width - 1}, cell.row, cell.col);
}

/* reading.c: what a step's own line and variables say. */

/* A name or a value, fit to quote. */
Phrase quote_name(const Run *run, RunText name);
Phrase quote_value(const Run *run, RunValue value, int step);
/* A line of the source with no indent, fit to quote. */
Phrase quote_line(const Run *run, int line, size_t max_characters);
/* The clue that the step shows, or NULL. */
const Clue *clue_at(const Run *run, int step);

/* A cell that a line names, as in board[x + i][y + j]. It may lie outside its grid. */
typedef struct {
    int variable, grid;
    Cell cell;
} Mention;

enum { MAX_MENTIONS = 4 };

/* Those whose indices are plain sums of variables. Returns how many. */
int find_mentions(const Run *run, int step, Mention out[MAX_MENTIONS]);

typedef enum {
    BRANCH_UNKNOWN,
    BRANCH_TRUE,
    BRANCH_FALSE,
    BRANCH_GOES_ROUND,
    BRANCH_LOOP_ENDS
} Branch;

/* Which way the step's `if`, `while` or `for` went. */
Branch find_branch(const Run *run, int step);

/* seating.c: which grids take the stage, and where. */

enum { MAX_SEATS = 7 };

typedef struct {
    int place;
    int variable;     /* that has the place, or RUN_NONE */
    int step;         /* at which it is shown: an earlier one if its call has ended since */
    bool has_numbers; /* of its rows and columns */
    Rect area;        /* with the room for its words */
    double cell;
} Seat;

/* The first is the main one. Their areas are the same at every step. Returns how many. */
int seat_grids(const View *view, Rect area, Seat out[MAX_SEATS]);
/* The room that a seat keeps around its cells. */
typedef struct {
    double title, numbers, note;
} Margins;

Margins seat_margins(const View *view, bool has_numbers);

/* grid.c */
void draw_seat(const View *view, const Seat *seats, int count, int index);

/* source.c: rows of "name = value", as many as the area holds. */
void draw_variables(const View *view, Rect area);
/* The step's line, for a picture that has no panel of source. */
void draw_lit_line(const View *view, Rect area);

/* narration.c */
Narration narrate_run(const View *view);
