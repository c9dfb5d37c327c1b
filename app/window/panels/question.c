/* A dialog that asks before something is lost. Each answer has its own letter, and Enter gives none
 * that loses anything. */
#include <ctype.h>

#include "app/window/panels/panels.h"

static void cancel(App *app, int64_t unused) {
    if (app->question.asked_by)
        open_dialog(app, app->question.asked_by);
    else
        close_dialog(app, unused);
}

static void give_answer(App *app, int64_t index) {
    const Action action = app->question.answers[index].action;
    close_dialog(app, 0);
    action.run(app, action.detail);
}

static void draw_question(App *app) {
    Ui *ui = &app->ui;
    const Question *question = &app->question;
    Rect inside = draw_dialog(ui, 600, 200, SAY(ui, question->title).text, (Action){cancel, 0});
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, 8);
    draw_paragraph(ui->picture, inside, question->text.text,
                   pen(FONT_REGULAR, 17, ui->theme->text));
    for (int i = 0; i < MAX_REPLIES && question->answers[i].label; i++) {
        const Reply *answer = &question->answers[i];
        const Phrase label =
            phrase_printf("%s (%c)", SAY(ui, answer->label).text, toupper(answer->key));
        add_button_right(ui, &buttons, label.text,
                         answer->key == 's' ? BUTTON_PRIMARY : BUTTON_FRAMED,
                         (Widget){.action = {give_answer, i}});
    }
    add_button_right(ui, &buttons, phrase_printf("%s (Esc)", SAY(ui, B_CANCEL).text).text,
                     BUTTON_FRAMED, (Widget){.action = {cancel, 0}});
}

static bool take_key(App *app, Key key) {
    const SDL_Keycode code = key.code == SDLK_RETURN ? 's' : key.code;
    if (key.is_repeat || key.control)
        return true;
    if (code == SDLK_ESCAPE || code == 'n')
        cancel(app, 0);
    for (int i = 0; i < MAX_REPLIES; i++) {
        if (app->question.answers[i].label && code == app->question.answers[i].key) {
            give_answer(app, i);
            break;
        }
    }
    return true;
}

static const Panel QUESTION_PANEL = {draw_question, take_key};

void ask(App *app, Question question) {
    app->question = question;
    open_dialog(app, &QUESTION_PANEL);
}

void ask_to_replace(App *app, const char *path, Handler *replace) {
    ask(app, (Question){.title = Q_REPLACE,
                        .text = SAY(&app->look, Q_REPLACE_TEXT, phrase_excerpt(path, 60).text),
                        .answers = {{B_REPLACE, 'y', {.run = replace}}},
                        .asked_by = app->dialog});
}
