#include "app/viewer/dialogs/dialogs.h"

#include <string.h>

static const char REMEMBERED_AS[] = "own puzzle";

typedef struct {
    Mode mode;
    TextField box;
    unsigned remembered_edits;
    TakeText *take;
} OwnPuzzle;

static void confirm(Mode *mode, int64_t unused) {
    (void)unused;
    OwnPuzzle *own = (OwnPuzzle *)mode;
    const Buffer text = own->box.value;
    if (text.length == 0) {
        viewer_notify(mode->viewer, SAY(&mode->viewer->look, N_EMPTY_BOX), true);
        return;
    }
    /* Taking it may close this mode, and the box with it. */
    char *copy = strdup(text.at);
    if (copy || viewer_lacks_memory(mode->viewer))
        own->take(mode->viewer, copy, text.length, NULL);
    free(copy);
}

static void pick_file(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->host->ask_for_file(mode->viewer->host);
}

static void draw(Mode *mode, Rect area) {
    Ui *ui = &mode->viewer->ui;
    const bool picks_files = mode->viewer->host->ask_for_file;
    area = draw_dialog(ui, 720, ui->is_compact ? 420 : 480, WORD(ui, C_OWN_PUZZLE),
                       action_of(mode, mode_close, 0));
    const Pen style = themed(pen(FONT_REGULAR, 15, ui->theme->muted), ui->theme);
    const char *hint = WORD(ui, picks_files ? P_OWN_PUZZLE : P_OWN_PUZZLE_OR_DROP);
    cut_top(&area, draw_paragraph(ui->picture, area, hint, style), 8);
    Rect buttons = cut_bottom(&area, button_height(ui), 10);
    draw_text_box(ui, area, &((OwnPuzzle *)mode)->box, WORD(ui, C_OWN_PUZZLE));
    if (picks_files)
        add_button_left(ui, &buttons, WORD(ui, B_OPEN_FILE), BUTTON_FRAMED,
                        widget_of(mode, pick_file, 0));
    add_button_right(ui, &buttons, WORD(ui, B_SHOW_IT), BUTTON_PRIMARY,
                     (Widget){action_of(mode, confirm, 0), B_SHOW_IT, .keys = "Ctrl+Enter"});
}

static void speak(const Mode *mode, Buffer *out) {
    buffer_add(out, WORD(&mode->viewer->look, C_OWN_PUZZLE));
}

static bool take_key(Mode *mode, Key key) {
    const bool confirms = key.code == KEY_ENTER && key.control;
    if (confirms)
        confirm(mode, 0);
    return confirms;
}

static bool advance(Mode *mode, double seconds) {
    (void)seconds;
    OwnPuzzle *own = (OwnPuzzle *)mode;
    if (own->remembered_edits != own->box.edits)
        viewer_remember(mode->viewer, KEEP_FOR_VISIT, REMEMBERED_AS, field_text(&own->box));
    own->remembered_edits = own->box.edits;
    return false;
}

static void close_own_puzzle(Mode *mode) {
    field_free(&((OwnPuzzle *)mode)->box);
}

static const ModeType OWN_PUZZLE = {
    sizeof(OwnPuzzle),    .is_dialog = true,    .draw = draw,       .speak = speak,
    .take_key = take_key, .passing = KEYS_STOP, .advance = advance, .close = close_own_puzzle};

void open_own_puzzle(Viewer *viewer, TakeText *take) {
    OwnPuzzle *own = mode_open(viewer, &OWN_PUZZLE);
    if (!own)
        return;
    char *earlier = viewer_recall(viewer, KEEP_FOR_VISIT, REMEMBERED_AS);
    own->take = take;
    own->box.has_lines = true;
    field_set(&own->box, earlier ? earlier : "");
    own->mode.focus = focus_on_box(&own->box);
    free(earlier);
}
