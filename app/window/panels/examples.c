/* The examples, each with what it teaches: the lock's on the left, and the clocks' on the right. */
#include "app/window/panels/panels.h"
#include "app/window/puzzles.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"

enum { EXAMPLE_COUNT = 15 };

static int count_lock_examples(void) {
    return 7;
}

static void draw_example(App *app, Rect area, int index) {
    Ui *ui = &app->ui;
    const bool is_chosen = index == app->chosen_example;
    if (ui_claim(ui, area, (Widget){.action = {open_example, index}}) || is_chosen)
        draw_box(ui->picture, area, 8, ui->theme->tile);
    if (is_chosen)
        draw_frame(ui->picture, area, 8, 1.5, ui->theme->accent);
    area = rect_inset(area, 12, (area.h - 46) / 2);
    draw_text(
        ui->picture, cut_top(&area, 22, 2), example_at(index)->name,
        pen(FONT_BOLD, 16, example_at(index)->slip.story ? ui->theme->key : ui->theme->accent));
    draw_text(ui->picture, area, SAY(ui, example_at(index)->teaches).text,
              pen(FONT_REGULAR, 15, ui->theme->text));
}

static void draw_examples(App *app) {
    Ui *ui = &app->ui;
    Rect inside = draw_dialog(ui, 1040, 580, SAY(ui, B_EXAMPLES).text, (Action){close_page, 0});
    const int locks = count_lock_examples();
    const double width = inside.w / 2 - 6;
    for (int kind = 0; kind < PUZZLE_TYPE_COUNT; kind++) {
        Rect column = cut_left(&inside, width, 12);
        draw_text(ui->picture, rect_inset(cut_top(&column, 22, 6), 12, 0),
                  SAY(ui, PUZZLE_TYPES[kind]->title).text, pen(FONT_BOLD, 15, ui->theme->muted));
        const double height = column.h / max_int(locks, EXAMPLE_COUNT - locks);
        const bool is_lock = kind == 0;
        for (int i = is_lock ? 0 : locks; i < (is_lock ? locks : EXAMPLE_COUNT); i++)
            draw_example(app, cut_top(&column, height - 3, 3), i);
    }
}

static bool take_key(App *app, Key key) {
    int ahead = 0;
    if (key.code == SDLK_RETURN)
        open_example(app, app->chosen_example);
    else if (key.code == SDLK_DOWN || key.code == SDLK_UP)
        ahead = key.code == SDLK_DOWN ? 1 : -1;
    else if (key.code == SDLK_RIGHT || key.code == SDLK_LEFT)
        ahead = count_lock_examples();
    else
        return false;
    app->chosen_example = (app->chosen_example + ahead + EXAMPLE_COUNT) % EXAMPLE_COUNT;
    return true;
}

static const Panel EXAMPLES_PANEL = {draw_examples, take_key};

void toggle_examples(App *app, int64_t unused) {
    (void)unused;
    const Example *example = document_example(&app->document);
    for (int i = 0; example_at(i); i++)
        app->chosen_example = example_at(i) == example ? i : app->chosen_example;
    toggle_page(app, &EXAMPLES_PANEL);
}
