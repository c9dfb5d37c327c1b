/* All that the solver knows of one kind of puzzle. A new puzzle is one of these, in a folder of its
 * own, and its lines in solver/registry.h and registry.c. */
#pragma once

#include <stdio.h>

#include "solver/puzzle/examples.h"
#include "solver/trace/record.h"

enum { MAX_CELL_VALUES = 4 }; /* no kind has more */

/* One of a puzzle's grids: what it is called, and what it may hold. */
typedef struct {
    const char *name; /* in the saved form, and in the judge's signature */
    bool is_key;      /* else it is the board */
    int values;       /* a cell holds 0 up to one less */
    uint8_t blank;    /* what a fresh cell holds: nothing that asks for anything */

    /* What people call it, in lower case and ending with NULL. "word*" is all that start so. */
    const char *const *words;
    const Wording *legend;        /* what the values stand for */
    const Wording *out_of_range;  /* its blanks are a line, a value and the legend */
    const Wording *alone;         /* of one of a pair whose partner is missing: a line */
    const Wording *maybe_swapped; /* of a key larger than its board: the two sizes */
    const Wording *what_to_give;  /* of a board: the grids that its puzzle needs */
} GridKind;

static inline const Grid *grid_in(const Puzzle *puzzle, const GridKind *kind) {
    return kind->is_key ? &puzzle->key : &puzzle->board;
}

static inline Grid *grid_to_change(Puzzle *puzzle, const GridKind *kind) {
    return kind->is_key ? &puzzle->key : &puzzle->board;
}

/* The online judge's problem: its limits, the cases that find slips, and the known mistakes. */
typedef struct Judge Judge;
/* What can be noticed in the run of a learner's solution. */
typedef struct ClueFinder ClueFinder;

struct PuzzleType {
    const char *name; /* as commands and JSON spell it */
    const Wording *title;
    int max_size;

    /* Each of these lists ends with NULL. */
    const GridKind *const *grids;   /* in the order of the judge's signature */
    const Method *const *methods;   /* the first that suits a puzzle is its default */
    const Example *const *examples; /* the first is the official one */

    const char *choice_word; /* with which a WHERE names a choice, before a colon */
    const char *choice_form; /* what follows the colon, for messages */
    /* `quoted` is the whole WHERE, for the error. */
    bool (*parse_choice)(const char *text, const char *quoted, const Puzzle *puzzle, Choice *out,
                         Error *error);
    /* The whole WHERE that names it. */
    Phrase (*print_choice)(const Puzzle *puzzle, const Choice *choice);

    const char *verdict_names[VERDICT_COUNT];
    /* `best` is NULL if no attempt succeeds. */
    Answer (*answer)(const Solution *best);
    /* These add the fields that are the puzzle's own. `won` is the verdict that gives the answer,
     * or NULL. */
    void (*record_event)(const Trace *trace, const Snapshot *now, Record *out);
    void (*record_solution)(const Trace *trace, const Snapshot *won, Record *out);
    /* How the answer is reached, in lines for a terminal. */
    void (*write_solution)(FILE *out, const Puzzle *puzzle, const Snapshot *won, Language language);

    int usual_size, usual_key_size; /* of a random puzzle; 0 for a key that there is not */
    bool (*make_random)(Rng *rng, Recipe recipe, Puzzle *out, Error *error);

    const Judge *judge;
    const ClueFinder *clues;
};

/* NULL if there is none, with an error that offers the nearest name. */
const PuzzleType *puzzle_type_find(const char *name, Error *error);
/* Its place in PUZZLE_TYPES. */
int puzzle_type_index(const PuzzleType *type);
