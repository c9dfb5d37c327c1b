#include "app/viewer/model/state.h"

enum { NOTICE_SECONDS = 5 };

void *mode_open(Viewer *viewer, const ModeType *type) {
    Mode *mode = calloc(1, type->size);
    if (!mode) {
        viewer_lacks_memory(viewer);
        return NULL;
    }
    Mode *below = viewer->top;
    *mode = (Mode){type, viewer, .below = below};
    if (below && below->playback)
        below->playback->player.is_playing = false;
    if (below && type->is_dialog) {
        mode->playback = below->playback;
        mode->document = below->document;
    }
    viewer->top = mode;
    viewer->bottom = below ? viewer->bottom : mode;
    viewer->needs_drawing = true;
    return mode;
}

static void close_top(Viewer *viewer) {
    Mode *mode = viewer->top;
    viewer->top = mode->below;
    if (mode->type->close)
        mode->type->close(mode);
    mode->below = viewer->closed;
    viewer->closed = mode;
    viewer->needs_drawing = true;
}

void mode_uncover(Mode *mode) {
    while (mode->viewer->top != mode)
        close_top(mode->viewer);
}

void mode_close(Mode *mode, int64_t unused) {
    (void)unused;
    mode_uncover(mode);
    close_top(mode->viewer);
}

void modes_free_closed(Viewer *viewer) {
    while (viewer->closed) {
        Mode *mode = viewer->closed;
        viewer->closed = mode->below;
        viewer->ui.widgets.count = 0; /* they may point at it */
        free(mode);
    }
}

Mode *mode_foremost(const Viewer *viewer) {
    Mode *mode = viewer->top;
    while (mode->type->is_dialog)
        mode = mode->below;
    return mode;
}

Mode *mode_find(const Viewer *viewer, const ModeType *type) {
    Mode *mode = viewer->top;
    while (mode && mode->type != type)
        mode = mode->below;
    return mode;
}

Scene mode_scene(const Mode *mode) {
    const Viewer *viewer = mode->viewer;
    Scene scene = mode->type->scene(mode);
    scene.is_live = true;
    scene.is_pinned = !mode->playback;
    scene.camera = viewer->camera;
    scene.drag = viewer->drag;
    scene.swaps_map = viewer->swaps_map;
    /* A slide has no tabs for its panes, and shows its code if it has any. */
    const Pane own = scene.look.layout == LAYOUT_FULL ? PANE_CODE : PANE_STAGE;
    if (viewer->ui.is_compact)
        scene.pane = mode->playback ? viewer->pane : own;
    return scene;
}

void act(Action action) {
    if (!action.run)
        return;
    Viewer *viewer = action.mode->viewer;
    viewer->needs_drawing = true;
    if (action.control && viewer->top->opened_by == action.control) {
        close_top(viewer);
        return;
    }
    mode_uncover(action.mode);
    action.run(action.mode, action.detail);
    if (action.control && viewer->top->below == action.mode)
        viewer->top->opened_by = action.control;
}

void viewer_notify(Viewer *viewer, Phrase text, bool is_error) {
    viewer->notice = (Notice){text, is_error, NOTICE_SECONDS};
    viewer->needs_drawing = true;
}

void viewer_complain(Viewer *viewer, const Error *error) {
    viewer_notify(viewer, error->message[viewer->look.language], true);
}

bool viewer_lacks_memory(Viewer *viewer) {
    viewer_notify(viewer, SAY(&viewer->look, E_NO_MEMORY), true);
    return false;
}

void viewer_copy(Viewer *viewer, char *text, const Wording *done) {
    if (text)
        TELL(viewer, viewer->host->copy(viewer->host, text) ? done : N_NOT_COPIED);
    else
        viewer_lacks_memory(viewer);
    free(text);
}
