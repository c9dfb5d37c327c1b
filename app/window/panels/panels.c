#include "app/window/panels/panels.h"

static void hold_still(App *app) {
    app->player.is_playing = false;
    app->pointer = (Pointer){.at = app->pointer.at};
}

bool toggle_page(App *app, const Panel *page) {
    hold_still(app);
    app_focus(app, NULL);
    app->page = app->page == page ? NULL : page;
    return app->page;
}

void close_page(App *app, int64_t unused) {
    (void)unused;
    app_focus(app, NULL);
    app->page = NULL;
}

void open_dialog(App *app, const Panel *dialog) {
    hold_still(app);
    app_focus(app, dialog == &PROMPT_PANEL ? &app->prompt.field : NULL);
    app->dialog = dialog;
}

void close_dialog(App *app, int64_t unused) {
    (void)unused;
    app_focus(app, NULL);
    app->dialog = NULL;
}
