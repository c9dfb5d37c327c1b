#include "app/viewer/model/desk.h"

enum { NOTICE_SECONDS = 5 };

void *mode_open(Desk *desk, const ModeType *type) {
    Mode *mode = calloc(1, type->size);
    if (!mode) {
        desk_lacks_memory(desk);
        return NULL;
    }
    Mode *below = desk->top;
    *mode = (Mode){type, desk, .below = below};
    if (below && below->playback)
        below->playback->player.is_playing = false;
    if (below && type->is_dialog) {
        mode->playback = below->playback;
        mode->document = below->document;
    }
    desk->top = mode;
    desk->bottom = below ? desk->bottom : mode;
    desk->needs_drawing = true;
    return mode;
}

static void close_top(Desk *desk) {
    Mode *mode = desk->top;
    desk->top = mode->below;
    if (mode->type->close)
        mode->type->close(mode);
    mode->below = desk->closed;
    desk->closed = mode;
    desk->needs_drawing = true;
}

void mode_uncover(Mode *mode) {
    while (mode->desk->top != mode)
        close_top(mode->desk);
}

void mode_close(Mode *mode, int64_t unused) {
    (void)unused;
    mode_uncover(mode);
    close_top(mode->desk);
}

void desk_free_closed(Desk *desk) {
    while (desk->closed) {
        Mode *mode = desk->closed;
        desk->closed = mode->below;
        desk->ui.widgets.count = 0; /* they may point at it */
        free(mode);
    }
}

Mode *desk_foremost(const Desk *desk) {
    Mode *mode = desk->top;
    while (mode->type->is_dialog)
        mode = mode->below;
    return mode;
}

Mode *desk_find(const Desk *desk, const ModeType *type) {
    Mode *mode = desk->top;
    while (mode && mode->type != type)
        mode = mode->below;
    return mode;
}

Scene mode_scene(const Mode *mode) {
    const Desk *desk = mode->desk;
    Scene scene = mode->type->scene(mode);
    scene.is_live = true;
    scene.is_pinned = !mode->playback;
    scene.camera = desk->camera;
    scene.drag = desk->drag;
    scene.swaps_map = desk->swaps_map;
    /* A slide has no tabs for its panes, and shows its code if it has any. */
    const Pane own = scene.look.layout == LAYOUT_FULL ? PANE_CODE : PANE_STAGE;
    if (desk->ui.is_compact)
        scene.pane = mode->playback ? desk->pane : own;
    return scene;
}

void act(Action action) {
    if (!action.run)
        return;
    Desk *desk = action.mode->desk;
    desk->needs_drawing = true;
    if (action.control && desk->top->opened_by == action.control) {
        close_top(desk);
        return;
    }
    mode_uncover(action.mode);
    action.run(action.mode, action.detail);
    if (action.control && desk->top->below == action.mode)
        desk->top->opened_by = action.control;
}

void desk_notify(Desk *desk, Phrase text, bool is_error) {
    desk->notice = (Notice){text, is_error, NOTICE_SECONDS};
    desk->needs_drawing = true;
}

void desk_complain(Desk *desk, const Error *error) {
    desk_notify(desk, error->message[desk->look.language], true);
}

bool desk_lacks_memory(Desk *desk) {
    desk_notify(desk, SAY(&desk->look, E_NO_MEMORY), true);
    return false;
}

void desk_copy(Desk *desk, char *text, const Wording *done) {
    if (text)
        TELL(desk, desk->host->copy(desk->host, text) ? done : N_NOT_COPIED);
    else
        desk_lacks_memory(desk);
    free(text);
}
