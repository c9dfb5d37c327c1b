/* A scene is a pure function: from a position in a trace, and how to look at it, to a Picture. */
#pragma once

#include "render/scene/slide/body.h"
#include "solver/puzzle/examples.h"
#include "solver/trace/grain.h"

typedef enum { SCROLLER_CODE, SCROLLER_WORDS, SCROLLER_COUNT } ScrollerName;

/* The first row on show, and the position at which the user scrolled to it. */
typedef struct {
    bool is_set;
    int64_t position;
    double row;
} Scroll;

/* What the user did to the automatic view. All zeroes is none. */
typedef struct {
    double zoom; /* in doublings */
    Point pan;
    Scroll scrolls[SCROLLER_COUNT];
} Camera;

/* At any other position, the code follows the step again. */
static inline bool scroll_holds(const Camera *camera, ScrollerName name, int64_t position) {
    const Scroll *scroll = &camera->scrolls[name];
    return scroll->is_set && (name != SCROLLER_CODE || scroll->position == position);
}

static inline bool camera_has_moved(Camera camera) {
    return camera.zoom != 0 || camera.pan.x != 0 || camera.pan.y != 0;
}

/* A learner's latest move on the board, outside any search. */
typedef struct {
    Snapshot before, now;
} HandPlay;

/* A phone has room for one panel at a time, and its units are the page's own pixels. */
typedef enum { PANE_ALL, PANE_STAGE, PANE_MAP, PANE_CODE, PANE_COUNT } Pane;

typedef struct Diagram Diagram;
typedef struct Quiz Quiz;
typedef struct Report Report;

typedef struct {
    const Trace *trace; /* NULL for a slide that has only words */
    const Trace *rival; /* to stand beside it, or NULL */
    int64_t position;   /* a step; in a diagram that has beats, a beat */
    Grain grain;        /* whether it covers the step, the row or the attempt that ends here */
    double phase;       /* of the motion that leads here: 1 is at rest */
    Look look;
    Box frame; /* where the look fits: the board's cells that every selected step uses */

    /* Each of these may be NULL. */
    const Diagram *diagram; /* in place of the search */
    const Slip *slip;       /* of a wrong program, which is told at its own position */
    const Quiz *quiz;       /* on the step at `position` */
    const Report *report;   /* of a check, in place of all else */
    const HandPlay *by_hand;
    Script script;
    bool is_pinned;      /* a slide or a question: it does not lead to other steps */
    bool hides_counters; /* and the map, since they could answer what a teacher is about to ask */

    /* The rest is the window's. */
    bool is_live;   /* hints about clicking make sense */
    bool swaps_map; /* the method's diagram stands in place of its map */
    Pane pane;
    Camera camera;
    Point drag; /* how far the piece is held from its place, in cells */
} Scene;

/* Each is styled text. */
typedef struct {
    Phrase what, why;
    Phrase brief; /* a shorter `why`, for a caption */
} Narration;

/* A click, or the end of a drag, on one of the puzzle's own hotspots. */
typedef struct {
    Hotspot hotspot;
    Point at;
    bool is_drag;         /* the scene says how far */
    const Choice *latest; /* what the last gesture chose, if that is still on show; or NULL */
} Gesture;

typedef enum { RESPONSE_NONE, RESPONSE_CHOICE, RESPONSE_BY_HAND, RESPONSE_STEP } ResponseKind;

typedef struct {
    ResponseKind kind;
    Choice choice; /* to go to, or to play as a detour */
    HandPlay play;
    int64_t step; /* to go to; 0 if there is none */
    Phrase name;  /* of what lies there on a map, or why there is no step */
} Response;

static inline bool scene_invites_jumps(const Scene *scene) {
    return scene->is_live && !scene->is_pinned;
}

static inline bool has_script(const Scene *scene) {
    return scene->script.heading || scene->script.body.count > 0;
}

/* The teacher's own options then stand in place of those of any quiz. */
static inline bool script_asks(const Scene *scene) {
    return body_has(scene->script.body, PART_OPTION);
}

/* A slide may have no script, as in a post, where its words stand outside the picture. */
static inline bool scene_is_slide(const Scene *scene) {
    return has_script(scene) || scene->is_pinned;
}

/* A question or a diagram leaves no room for a rival. */
static inline bool scene_races(const Scene *scene) {
    return scene->rival && !scene->quiz && !scene->diagram;
}

/* The look's scale of text applies inside the area. Words that could not be made to fit are counted
 * in the picture's `cut_texts`. */
void scene_draw(Picture *picture, const Scene *scene, Rect area);
/* A whole picture of that size in pixels. */
void scene_compose(Picture *picture, const Scene *scene, int width, int height);
/* What its caption says of a step or a question, apart from any script. */
Narration scene_narration(const Scene *scene);
/* Its whole caption, script and all, as plain text. */
void scene_add_speech(const Scene *scene, Buffer *out);
/* The title, or else the puzzle and the method. */
void scene_add_heading(const Scene *scene, Buffer *out);
/* The same for a window's title: short, and with each method as a command names it. */
Phrase scene_label(const Scene *scene);
Response scene_respond(const Scene *scene, const Gesture *gesture);
