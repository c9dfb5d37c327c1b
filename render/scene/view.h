/* A View is a Scene made ready for drawing one trace: what every stage and panel is handed. */
#pragma once

#include "render/picture/text.h"
#include "render/scene/scene.h"
#include "render/scene/words.def"
#include "solver/puzzle/type.h"

typedef enum {
    DETAIL_BARE,  /* the board and its numbers, and nothing else */
    DETAIL_BOARD, /* a cell of a sheet: the board alone */
    DETAIL_STAGE, /* the stage must hold the counters too */
    DETAIL_PANELS /* other panels show them */
} Detail;

/* The least that is read at arm's length, and from the back of a room. */
enum { CLOSE_TEXT_SIZE = 14, FIGURE_TEXT_SIZE = 19, FIGURE_CAPTION_SIZE = 24 };

typedef struct Presenter Presenter;
typedef struct PuzzleView PuzzleView;

typedef struct {
    Picture *picture; /* NULL when only words are wanted */
    const Scene *scene;
    const Theme *theme;
    const PuzzleView *puzzle;
    const Presenter *presenter;
    const Trace *trace;
    const Survey *survey; /* NULL while it is being made */
    Extent extent;
    Language language;
    Detail detail;
    double text_size; /* no word on a stage, a map or a diagram is smaller */

    Grain grain;          /* what this picture really covers: step, row or attempt */
    Snapshot before, now; /* the two ends of that */
    double phase;
    int beat;    /* of a diagram, from 1 */
    bool is_end; /* the search is over, and the picture gives the answer */
} View;

void view_make(View *view, Picture *picture, const Scene *scene, const Trace *trace, Detail detail);

/* A wording with its blanks, in the view's language. */
#define SAY(view, ...) phrase_fill((view)->language, NUMBERS_TYPESET, BLANKS(__VA_ARGS__))

/* A wording that has no blanks, with no copy made. */
#define WORD(view, wording) ((wording)->text[(view)->language])

typedef struct {
    Phrase label, value;
} Fact;

enum { MAX_FACTS = 3 };

/* Small phrases that many parts share. */
Phrase figure(int64_t number);
Phrase pair_text(int row, int col);
/* "37 of 256", for a search that makes every attempt. */
Fact attempt_fact(const View *view);
/* "74 of at most 100", for one that may stop early: its own length would give the result away. */
Fact attempt_fact_of_at_most(const View *view, int64_t most);
/* The automatic view of a board, as the user has zoomed and panned it. */
Lattice view_through_camera(const View *view, Lattice automatic, Rect area);
