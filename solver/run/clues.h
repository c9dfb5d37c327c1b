/* What can be noticed in a run, whatever its language: the clues, and the grids that can be
 * recognised. Right programs do some of these things on purpose, so a clue says what happened and
 * not what is wrong. */
#pragma once

#include "solver/check/sentence.h"
#include "solver/run/clues.def"
#include "solver/run/run.h"

/* The most telling first. */
typedef enum {
    CLUE_SHARED_ROWS,
    CLUE_NOT_A_TURN,
    CLUE_NEGATIVE_INDEX,
    CLUE_LEFT_OVER,
    CLUE_KIND_COUNT
} ClueKind;

struct Clue {
    ClueKind kind;
    int line;  /* of its cause */
    int step;  /* at which it is best seen, which may be at another line */
    int grid;  /* that shows it, or RUN_NONE */
    Cell cell; /* of that grid; its row is RUN_NONE if no one cell does */
    Sentence headline, detail;
};

/* As JSON spells it. */
const char *clue_kind_name(ClueKind kind);
/* The headline, and then the detail. */
Sentence clue_text(const Clue *clue);

/* What a grid is, where that is known. */
typedef struct {
    const Wording *name; /* or NULL */
    int number;          /* the name's blank */
    bool is_key;         /* turned or not */
    bool is_odd;         /* no search needs such a grid */
} Likeness;

Likeness run_likeness(const Run *run, RunGrid grid);

/* Whether the puzzle's board is ever copied into a grid, or is that grid. `origin` is where its top
 * left cell lies, and `since` the step by which all of it is there. */
bool run_frame(const Run *run, int grid, Cell *origin, int *since);

/* Whether some clue could not show on this case, as a mirror image cannot with a symmetric key. */
bool case_hides_clues(const Puzzle *puzzle);

/* Fills in the clues and the frames of a run that is otherwise read. False without memory. */
bool find_clues(Run *run);
