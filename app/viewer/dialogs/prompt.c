#include "app/viewer/dialogs/dialogs.h"

static void confirm_text(Mode *mode, int64_t unused) {
    Prompt *prompt = (Prompt *)mode;
    prompt->field.is_selected = true;
    if (prompt->field.value.length < PATH_CAPACITY)
        prompt->confirm(mode, unused);
    else
        prompt->complaint = SAY(&mode->viewer->look, P_TOO_LONG, PATH_CAPACITY - 1);
}

static Phrase note(const Prompt *prompt) {
    return prompt->complaint.text[0] ? prompt->complaint
                                     : SAY(&prompt->mode.viewer->look, prompt->hint);
}

static void draw(Mode *mode, Rect area) {
    (void)area;
    Prompt *prompt = (Prompt *)mode;
    Ui *ui = &mode->viewer->ui;
    Rect inside = draw_dialog(ui, 660, ui->is_compact ? 300 : 256, SAY(ui, prompt->title).text,
                              action_of(mode, mode_close, 0));
    draw_field(ui, cut_top(&inside, THUMB_SIZE, 8), &prompt->field, WORD(ui, prompt->title),
               (Action){0});
    Rect buttons = cut_bottom(&inside, button_height(ui), 8);
    add_button_right(ui, &buttons, SAY(ui, prompt->verb).text, BUTTON_PRIMARY,
                     widget_of(mode, confirm_text, 0));
    add_button_right(ui, &buttons, SAY(ui, B_CANCEL).text, BUTTON_FRAMED,
                     widget_of(mode, mode_close, 0));
    draw_paragraph(ui->picture, inside, note(prompt).text,
                   prompt->complaint.text[0] ? pen(FONT_BOLD, 15, ui->theme->bad)
                                             : pen(FONT_REGULAR, 15, ui->theme->muted));
}

static void speak(const Mode *mode, Buffer *out) {
    const Prompt *prompt = (const Prompt *)mode;
    buffer_printf(out, "%s. %s", SAY(&mode->viewer->look, prompt->title).text, note(prompt).text);
}

static bool take_key(Mode *mode, Key key) {
    if (key.code == KEY_ESCAPE)
        mode_close(mode, 0);
    else if (key.code == KEY_ENTER && !key.is_repeat)
        confirm_text(mode, 0);
    return key.code == KEY_ESCAPE || key.code == KEY_ENTER;
}

static void close_prompt(Mode *mode) {
    field_free(&((Prompt *)mode)->field);
}

static const ModeType PROMPT = {sizeof(Prompt),       .is_dialog = true,    .draw = draw,
                                .speak = speak,       .take_key = take_key, .passing = KEYS_STOP,
                                .close = close_prompt};

void prompt_open(Viewer *viewer, const Wording *title, const Wording *hint, const Wording *verb,
                 Handler *confirm, const char *text) {
    Prompt *prompt = mode_open(viewer, &PROMPT);
    if (!prompt)
        return;
    *prompt = (Prompt){prompt->mode, title, hint, verb, .confirm = confirm};
    field_set(&prompt->field, text);
    prompt->mode.field = &prompt->field;
}
