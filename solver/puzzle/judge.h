/* A puzzle as the online judge sets it: the cases that find slips, and what the slips are. The
 * judge's function takes the puzzle's grids, in order. */
#pragma once

#include "solver/puzzle/case_map.h"

/* One way to make the mistake that an example shows. */
typedef struct {
    const char *example;
    /* What such a program answers, and the attempt to show if that is wrong. Without a story, the
     * example's own is told. */
    Slip (*simulate)(const Puzzle *puzzle);
} Mistake;

/* Bit i says that a case has the judge's trait i. */
typedef uint32_t Traits;

static inline Traits trait_if(bool holds, int trait) {
    return (Traits)holds << trait;
}

enum { MAX_MAPS = 2 };

struct Judge {
    AnswerKind returns;
    /* Cell by cell, as the rules say. */
    Answer (*solve)(const Puzzle *puzzle);
    /* Whether it is within the limits, and a wrong answer to it fails a program. */
    bool (*counts)(const Puzzle *puzzle);

    int small_count, large_count; /* of the cases, unless the user asks for another number */
    int slow_size;                /* from this size up, a right program may need seconds */
    void (*make_small)(Rng *rng, int index, Puzzle *out);
    /* `index` is below large_count, and the last is of the largest size. */
    void (*make_large)(Rng *rng, int index, Puzzle *out);
    /* The example of a mistake that the judge lets pass, and a note that says so; or NULL. */
    const char *excused;
    const Wording *excuse;

    /* The ways to make a case simpler, boldest first. A step may change nothing, or break the
     * limits, but no run of steps leads back to where it began. */
    int (*count_steps)(const Puzzle *puzzle);
    void (*simplify)(Puzzle *puzzle, int step);

    const Mistake *mistakes;           /* ends with one that has no example */
    const Wording *const *trait_words; /* each ends "In every failed case, …"; then NULL */
    Traits (*traits)(const Puzzle *puzzle);
    /* If a large failed case has something that is known to trip programs: a sentence on that, and
     * a case that is the same but for it. May be NULL. */
    bool (*suspect)(const Puzzle *failed, Puzzle *control, Phrase remark[LANGUAGE_COUNT]);
    const MapType *maps[MAX_MAPS]; /* those that it lacks are NULL */

    /* The attempt to show where no known mistake explains a failure. */
    Slip (*show)(const Puzzle *puzzle);
    /* A sentence: the right answer, and why. */
    Phrase (*give_reason)(const Puzzle *puzzle, Language language);
    /* The method that is nearest to a program's, whose code has no spaces. NULL for the default. */
    const Method *(*method_like)(const char *code);
    /* For a program that is too slow on a small case: the slide of a built-in lesson that helps,
     * and a sentence that takes those two. The lesson may be NULL. */
    const char *slow_lesson;
    int slow_slide;
    const Wording *slow_advice;
};

/* The cases of one check. Each is made on its own, so a list takes no room. */
typedef struct {
    const PuzzleType *type;
    uint64_t seed;
    int count;
} CaseList;

enum { USUAL_CASE_SEED = 1 };

/* With a `count` of 0, as many as the judge usually has. */
CaseList case_list(const PuzzleType *type, uint64_t seed, int count);
int count_small_cases(CaseList list);
/* The official example and the small cases come first, then the large, and the excused one last. */
Puzzle case_at(CaseList list, int index);
/* The small cases go on without end, whatever the list's count. */
Puzzle small_case_at(CaseList list, int index);

/* A slip with no story yet. It shows the attempt at `choice`, or with NULL the right answer's. */
Slip slip_at(const Puzzle *puzzle, const Choice *choice, Answer wrong_answer);

enum { CORNERS = 4 };
/* Takes away the row and the column that meet in that corner. */
void grid_crop(Grid *grid, int corner);
int grid_count(const Grid *grid, uint8_t value);
