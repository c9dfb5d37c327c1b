/* The viewer's state, which every mode shares: the host, the look, the notice, and the stack that
 * the modes lie in. */
#pragma once

#include "app/viewer/host.h"
#include "app/viewer/model/mode.h"
#include "app/viewer/words.def"

typedef struct {
    Phrase text;
    bool is_error; /* it stays until the next key or click */
    double seconds_left;
} Notice;

typedef struct {
    char *name, *text;
} Memory;

/* Of practice, over every puzzle. */
typedef struct {
    int right, asked;
    bool counts_latest; /* the question on show is one of them */
} Score;

/* A puzzle whose tab is not the one on show, as it was left. */
typedef struct {
    Document document;
    const Method *method, *rival;
    int64_t position;
    Grain grain;
} Tab;

typedef struct ExportForm ExportForm;
typedef struct Screen Screen;

struct Viewer {
    Host *host;
    Screen *screen;
    Ui ui;
    Notice notice;
    Rng rng;
    LIST(Memory) memories; /* on a host that keeps none */

    Mode *top, *bottom;      /* the bottom one watches the document, and never closes */
    Mode *closed;            /* freed once the event that closed them is over */
    const Control *controls; /* that serve every mode */
    LIST(Tab) other_tabs;
    Score score;
    bool has_seen_start;

    /* How any scene is looked at. */
    Look look;
    Camera camera;
    Point drag;
    Pane pane; /* on a small screen */
    bool swaps_map;

    Handler *follows_pointer; /* set by a widget that is dragged, until the release */
    Action after_saving;
    ExportForm *export_form; /* one malloc'd block, or NULL until the panel first opens */
    Task *export;            /* or NULL */
    bool needs_drawing, is_full_screen, has_quit;
    bool is_unpainted; /* the picture was composed for a click, and the host has yet to see it */
    unsigned pictures; /* how many have been composed */
};

/* Its struct comes zeroed but for the Mode. NULL without memory, which the user is told. */
void *mode_open(Viewer *viewer, const ModeType *type);
/* Each closes all that lies above it too. */
Handler mode_close;
void mode_uncover(Mode *mode);
void modes_free_closed(Viewer *viewer);

/* The topmost that is no dialog. */
Mode *mode_foremost(const Viewer *viewer);
/* The topmost of that type, or NULL. */
Mode *mode_find(const Viewer *viewer, const ModeType *type);
/* A mode's scene, as the window shows it. */
Scene mode_scene(const Mode *mode);

/* The field that takes typed text, or NULL. */
static inline TextField *viewer_typing(const Viewer *viewer) {
    return viewer->top->focus.is_on ? viewer->top->focus.field : viewer->top->field;
}

/* Uncovers the action's mode, and does it. */
void act(Action action);

#define TELL(viewer, ...) viewer_notify(viewer, SAY(&(viewer)->look, __VA_ARGS__), false)
void viewer_notify(Viewer *viewer, Phrase text, bool is_error);
void viewer_complain(Viewer *viewer, const Error *error);
/* Always false. */
bool viewer_lacks_memory(Viewer *viewer);
/* Frees the text, which is NULL if memory ran out, and tells the user how it went. */
void viewer_copy(Viewer *viewer, char *text, const Wording *done);

/* Small texts by name. They last as long as the host allows, and at least while the viewer does. */
void viewer_remember(Viewer *viewer, Keeping how_long, const char *name, const char *text);
/* The caller frees it. NULL if there is none. */
char *viewer_recall(const Viewer *viewer, Keeping how_long, const char *name);
void viewer_forget_all(Viewer *viewer);
