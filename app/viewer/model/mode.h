/* A mode is a table: what it draws, which keys and clicks it takes, and what Escape does. Modes lie
 * in a stack, and a dialog is one too. Each keeps its state in a struct that starts with a Mode. */
#pragma once

#include "app/viewer/model/document.h"
#include "app/viewer/model/playback.h"
#include "app/viewer/model/quiz_input.h"
#include "app/viewer/widgets/field.h"
#include "render/scene/puzzle_view.h"

/* In the menu's order. The moves, which mostly have buttons, are on a page of their own. */
typedef enum {
    GROUP_MOVE,
    GROUP_LEARN,
    GROUP_MAKE,
    GROUP_FIND,
    GROUP_LOOK,
    GROUP_SHARE,
    GROUP_COUNT
} ControlGroup;

typedef enum { BAR_NONE, BAR_TOP, BAR_BOTTOM, BAR_CODE, BAR_STAGE, BAR_PIECE } Bar;

enum { MAX_KEYS = 4 };

/* One thing that a user can ask for. The keys, the buttons, their tooltips and the menu all come
 * from tables of these, each of which ends with one that has no label. */
struct Control {
    const Wording *label;
    const char *keys; /* as the menu shows them */
    KeyCode codes[MAX_KEYS];
    Handler *run;
    int64_t detail;
    bool with_control, repeats;
    ControlGroup group;
    bool (*applies)(const Mode *mode); /* NULL if it always does */

    Bar bar; /* where it has a button, if there is room */
    const Wording *button;
    bool (*is_on)(const Mode *mode); /* or NULL */
};

/* What becomes of a key that a mode's own controls do not take. */
typedef enum {
    KEYS_STAY,  /* only the controls that serve every mode get it */
    KEYS_YIELD, /* the mode below may take it too, and this one then closes */
    KEYS_STOP   /* nothing else gets it */
} KeyPassing;

/* All but `draw` may be NULL. */
typedef struct {
    size_t size;    /* of its struct */
    bool is_dialog; /* the mode below still shows */
    bool presents;  /* it is to be read from the back of a room */
    void (*draw)(Mode *mode, Rect area);
    void (*draw_heading)(Mode *mode, Rect *row); /* takes what it needs of the top bar's left end */
    void (*draw_over_visit)(Mode *mode, Rect *row); /* there, the way back from a search above it */
    Scene (*scene)(const Mode *mode);
    Phrase (*title)(const Mode *mode);
    void (*speak)(const Mode *mode,
                  Buffer *out); /* for a screen reader, in place of the scene's narration */

    bool (*take_key)(Mode *mode, Key key); /* before the controls; false leaves it to them */
    const Control *const *controls;        /* tables, up to a NULL */
    KeyPassing passing;
    void (*gesture)(Mode *mode, const Scene *scene, Gesture gesture);
    bool (*escape)(Mode *mode); /* false if it had nothing to back out of; with NULL, it closes */

    /* Also called with 0 seconds after each event. True if the picture changed. */
    bool (*advance)(Mode *mode, double seconds);
    double (*idle_seconds)(const Mode *mode); /* how many seconds it can sleep */
    void (*close)(Mode *mode);
} ModeType;

typedef struct Viewer Viewer;

struct Mode {
    const ModeType *type;
    Viewer *viewer;
    Mode *below;
    const Control *opened_by; /* which closes it again */
    Focus focus;

    /* What its controls work on; each may be NULL. A new dialog has those of the mode below. */
    Playback *playback;
    Document *document;
    QuizInput *quiz_input;
    TextField *field; /* that takes what is typed while nothing has the focus */
};

static inline const Trace *marked_trace(const Mode *mode) {
    return document_marked_trace(mode->document, playback_traces(mode->playback));
}
