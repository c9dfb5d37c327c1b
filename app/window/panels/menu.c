/* The help page, which is the menu too: every key, and a click on one does what it does. */
#include "app/window/controls.h"
#include "app/window/panels/panels.h"

static const struct {
    const Wording *title;
    ControlName first, end;
} COLUMNS[] = {
    {H_MOVE, CONTROL_PLAY, CONTROL_ANSWER},
    {H_LOOK, CONTROL_ANSWER, CONTROL_EXAMPLES},
    {H_MAKE, CONTROL_EXAMPLES, CONTROL_COUNT},
};

static void choose(App *app, int64_t name) {
    close_page(app, 0);
    if (name != CONTROL_HELP)
        CONTROLS[name].action.run(app, CONTROLS[name].action.detail);
}

static void draw_entry(Ui *ui, Rect line, ControlName name) {
    if (ui_claim(ui, line, (Widget){.action = {choose, name}}))
        draw_box(ui->picture, line, 6, ui->theme->tile);
    line = rect_inset(line, 4, 3);
    const Rect cap = cut_left(&line, 62, 10);
    draw_frame(ui->picture, cap, 5, 1, ui->theme->rim);
    draw_text(ui->picture, cap, CONTROLS[name].keys,
              centred(pen(FONT_BOLD, 14, ui->theme->accent)));
    draw_text(ui->picture, line, SAY(ui, CONTROLS[name].label).text,
              pen(FONT_REGULAR, 15, ui->theme->text));
}

static void draw_menu(App *app) {
    enum { GAP = 14, MOST_LINES = CONTROL_EXAMPLES - CONTROL_ANSWER };
    Ui *ui = &app->ui;
    Rect inside = draw_dialog(ui, 1000, 650, SAY(ui, H_TITLE).text, (Action){close_page, 0});
    draw_paragraph(ui->picture, cut_bottom(&inside, 64, 8), SAY(ui, H_MOUSE).text,
                   pen(FONT_REGULAR, 15, ui->theme->muted));
    const double width = (inside.w + GAP) / COUNT_OF(COLUMNS) - GAP;
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        Rect column = cut_left(&inside, width, GAP);
        draw_text(ui->picture, rect_inset(cut_top(&column, 22, 6), 4, 0),
                  SAY(ui, COLUMNS[i].title).text, pen(FONT_BOLD, 15, ui->theme->muted));
        const double height = column.h / MOST_LINES;
        for (ControlName name = COLUMNS[i].first; name < COLUMNS[i].end; name++)
            draw_entry(ui, cut_top(&column, height, 0), name);
    }
}

/* A key that is tried from here closes the page, unless the page itself shows what it does. */
static bool take_key(App *app, Key key) {
    const Control *control = control_for(key);
    if (control && control != &CONTROLS[CONTROL_LANGUAGE] && control != &CONTROLS[CONTROL_THEME] &&
        control != &CONTROLS[CONTROL_ESCAPE]) {
        choose(app, control - CONTROLS);
        return true;
    }
    return false;
}

static const Panel MENU_PANEL = {draw_menu, take_key};

void toggle_menu(App *app, int64_t unused) {
    (void)unused;
    toggle_page(app, &MENU_PANEL);
}
