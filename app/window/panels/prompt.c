/* A dialog that asks for one line of text. */
#include "app/window/panels/panels.h"

static void draw_prompt(App *app) {
    Ui *ui = &app->ui;
    Prompt *prompt = &app->prompt;
    const bool is_wrong = prompt->complaint.text[0];
    Rect inside = draw_dialog(ui, 660, 256, SAY(ui, prompt->title).text, (Action){close_dialog, 0});
    draw_field(ui, cut_top(&inside, 40, 10), &prompt->field, true, (Action){0});
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, 8);
    add_button_right(ui, &buttons, SAY(ui, prompt->verb).text, BUTTON_PRIMARY,
                     (Widget){.action = {prompt->confirm, 0}});
    add_button_right(ui, &buttons, SAY(ui, B_CANCEL).text, BUTTON_FRAMED,
                     (Widget){.action = {close_dialog, 0}});
    draw_paragraph(
        ui->picture, inside, is_wrong ? prompt->complaint.text : SAY(ui, prompt->hint).text,
        is_wrong ? pen(FONT_BOLD, 15, ui->theme->bad) : pen(FONT_REGULAR, 15, ui->theme->muted));
}

static bool take_key(App *app, Key key) {
    if (key.code == SDLK_ESCAPE) {
        close_dialog(app, 0);
    } else if (key.code == SDLK_RETURN && !key.is_repeat) {
        app->prompt.confirm(app, 0);
        app->prompt.field.is_selected = true;
    }
    return true;
}

const Panel PROMPT_PANEL = {draw_prompt, take_key};

void open_prompt(App *app, Prompt prompt, const char *text) {
    app->prompt = prompt;
    field_set(&app->prompt.field, text);
    open_dialog(app, &PROMPT_PANEL);
}
