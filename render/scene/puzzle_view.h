/* How one kind of puzzle is shown, and each of its methods. A new puzzle is one of these, in a
 * folder of its own, and its line in registry.c. Lists end with NULL. */
#pragma once

#include "render/scene/view.h"

typedef struct Listing Listing;
typedef struct QuestionType QuestionType;

/* An idea, drawn with the puzzle at hand. */
struct Diagram {
    const char *name;
    /* The pictures that it rests on, each with a motion that leads there; a still is of the last.
     * With 0 it follows the search instead, and is drawn at the scene's position. */
    int beats;
    const Method *method; /* the one whose trace it needs, or NULL if any will do */
    void (*draw)(const View *view, Rect area);
    Narration (*narrate)(const View *view);
};

struct Presenter {
    const Method *method;
    void (*draw_stage)(const View *view, Rect area);
    void (*draw_map)(const View *view,
                     Rect area); /* NULL for a run, as are its count and listing */
    const Diagram *map_diagram;  /* that can stand in place of the map; or NULL */
    Narration (*narrate)(const View *view);
    void (*count)(const View *view, Fact facts[MAX_FACTS]);
    /* In a race: a count of attempts, with the work that came before the first. May be NULL. */
    Phrase (*with_setup)(const View *view, const char *attempts);
    const Listing *listing;
    const Wording *title; /* of the method, on screen */
    /* In place of the puzzle's own; or NULL. */
    Response (*respond)(const View *view, const Gesture *gesture);
};

/* A cell of one of a run's grids, on its way from one number to another. */
typedef struct {
    int32_t before, now;
    double phase;
    bool is_board; /* the puzzle's board was copied to here */
} RunCell;

/* What a question on paper must keep from the others, and what its picture would tell them. Each is
 * a number that the puzzle gives to one thing, such as a turned key or an equation, and 0 is none.
 */
typedef struct {
    uint64_t secret;
    uint64_t shown[MAX_GRID_SIZE / 2];
} Exposure;

struct PuzzleView {
    const PuzzleType *type;
    const Presenter *const *presenters;
    const Diagram *const *diagrams;       /* the first shows the rules */
    const QuestionType *const *questions; /* of those that suit a step, `--ask` takes the first */
    const char *first_example;            /* that the window opens for it */
    bool resets_each_attempt;             /* else an attempt's motion starts where the last ended */
    bool has_many_solutions;

    /* The board's cells, and those around it, that the picture uses. NULL if it is only the board.
     */
    Box (*reach)(const View *view);
    /* What the stage's marks mean, for a sheet. The area is wide, and one line high. May be NULL.
     */
    void (*draw_legend)(const View *view, Rect area);
    /* For a worksheet: the puzzle's own question, with grids that are empty or hold the answer. */
    const Wording *final_question;
    void (*draw_answer_form)(const View *view, Rect area, bool is_filled_in);
    /* How a question's picture differs from the puzzle as it is given, or "". May be NULL. */
    Phrase (*note_on_paper)(const View *view);
    /* Of that question on the view's step, or with NULL of the puzzle as given and its own
     * question. */
    Exposure (*expose)(const View *view, const QuestionType *type);

    /* For a report: the attempt at which the scene stands, which decides a failed case. */
    void (*draw_deciding)(const View *view, Rect area);

    /* A cell of a grid as it is given, for the editor and for worksheets. */
    void (*draw_cell)(Picture *picture, const Theme *theme, Rect cell, const GridKind *grid,
                      int value);
    /* The same of a learner's own grid, where it may hold any number. */
    void (*draw_run_cell)(const View *view, Rect rect, RunCell cell);
    const Wording *key_title, *board_title; /* each takes the size */
    const Wording *edit_hint, *where_hint;
    Response (*respond)(const View *view, const Gesture *gesture);
};

extern const PuzzleView *const PUZZLE_VIEWS[PUZZLE_TYPE_COUNT];
/* Of every run, whatever its puzzle. */
extern const Presenter RUN_PRESENTER;

const PuzzleView *puzzle_view_of(const PuzzleType *type);
const Presenter *presenter_of(const Method *method);
const char *method_title(const Method *method, Language language);
/* With the name that a command takes after it, where that is another word. */
Phrase method_in_full(const Method *method, Language language);
/* NULL if the puzzle has none of that name, with an error that lists those that it has. */
const Diagram *diagram_find(const PuzzleType *type, const char *name, Error *error);
