#include "app/window/bars.h"

#include "app/window/controls.h"
#include "app/window/exporting.h"
#include "app/window/puzzles.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"

static ButtonStyle chosen_or(bool is_chosen, ButtonStyle otherwise) {
    return is_chosen ? BUTTON_CHOSEN : otherwise;
}

static void draw_puzzle_tabs(App *app, Rect *row) {
    Error unused;
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const PuzzleType *kind = PUZZLE_TYPES[i];
        const bool is_shown = kind == app->document.saved.puzzle.type;
        int first = 0;
        while (example_at(first) != example_find(PUZZLE_VIEWS[i]->first_example, &unused))
            first++;
        add_button_left(&app->ui, row, SAY(&app->ui, kind->title).text,
                        chosen_or(is_shown, BUTTON_BARE),
                        (Widget){.action = {is_shown ? NULL : open_example, first}});
    }
    cut_left(row, 14, 0);
}

static void draw_method_tabs(App *app, Rect *row) {
    const Lineup lineup = app->search.lineup;
    for (int i = 0; method_at(i); i++) {
        if (method_suits(method_at(i), &lineup.trace->puzzle))
            add_button_left(&app->ui, row, method_at(i)->name,
                            chosen_or(method_at(i) == lineup.trace->method, BUTTON_BARE),
                            (Widget){{use_method, i}, T_METHOD, CONTROLS[CONTROL_METHOD].keys});
    }
}

static void add_control(App *app, Rect *row, const Wording *label, ControlName name,
                        bool is_chosen) {
    const Phrase text = SAY(&app->ui, label);
    if (button_width(&app->ui, text.text) <= row->w)
        add_button_right(&app->ui, row, text.text, chosen_or(is_chosen, BUTTON_FRAMED),
                         control_widget(name));
}

void draw_top_bar(App *app, Rect row) {
    Ui *ui = &app->ui;
    const size_t cases = input_count(&app->document.input);
    const double room = row.w - (cases > 1 ? 110 : 0);
    if (room > 1120)
        draw_text(ui->picture, cut_left(&row, 116, 14), "quarterturn",
                  pen(FONT_BOLD, 20, ui->theme->text));
    if (room > 990)
        draw_puzzle_tabs(app, &row);
    draw_method_tabs(app, &row);
    if (cases > 1)
        add_button_left(ui, &row, SAY(ui, B_CASE, app->document.index + 1, cases).text,
                        BUTTON_FRAMED, (Widget){{.run = open_next_case}, .tip = T_NEXT_CASE});

    if (room > 1120)
        add_control(app, &row, C_QUIT, CONTROL_QUIT, false);
    add_control(app, &row, B_MENU, CONTROL_HELP, false);
    add_control(app, &row, B_OTHER_LANGUAGE, CONTROL_LANGUAGE, false);
    add_control(app, &row, B_EXPORT, CONTROL_EXPORT, false);
    add_control(app, &row, B_EDIT, CONTROL_EDIT, false);
    add_control(app, &row, B_EXAMPLES, CONTROL_EXAMPLES, false);
    add_control(app, &row, B_COMPARE, CONTROL_COMPARE, app->search.lineup.rival);
    add_control(app, &row, B_DIGITS, CONTROL_DIGITS, app->look.digits);
    add_control(app, &row, B_PICTURE, CONTROL_PICTURE, false);
}

static void add_icon(App *app, Rect *row, Symbol symbol, ControlName name) {
    const bool is_play = name == CONTROL_PLAY;
    draw_icon_button(&app->ui,
                     rect_inset(cut_left(row, row->h, 2), is_play ? -2 : 0, is_play ? -2 : 0),
                     symbol, is_play ? BUTTON_PRIMARY : BUTTON_BARE, control_widget(name));
}

static Phrase speed_text(const App *app) {
    const double rate = player_rate(&app->player, app_lineup(app));
    if (rate < 1)
        return SAY(&app->ui, T_SECONDS_A_STEP, lround(1 / rate));
    return SAY(&app->ui, T_STEPS_A_SECOND, llround(rate));
}

static void draw_speed(App *app, Rect *row) {
    Ui *ui = &app->ui;
    const Pen style = centred(pen(FONT_REGULAR, 15, ui->theme->text));
    const Phrase text = speed_text(app);
    draw_icon_button(ui, cut_right(row, row->h, 0), SYMBOL_PLUS, BUTTON_FRAMED,
                     control_widget(CONTROL_FASTER));
    draw_text(ui->picture, rect_inset(cut_right(row, 132, 0), 5, 0), text.text, style);
    draw_icon_button(ui, cut_right(row, row->h, 14), SYMBOL_MINUS, BUTTON_FRAMED,
                     control_widget(CONTROL_SLOWER));
}

static void draw_position(App *app, Rect *row) {
    Ui *ui = &app->ui;
    const Lineup lineup = app_lineup(app);
    const Phrase total = lineup_is_final(lineup) ? figure(lineup_steps(lineup)) : (Phrase){"…"};
    const Pen style = flush_right(counting(pen(FONT_REGULAR, 15, ui->theme->text)));
    const double widest =
        text_width(ui->picture, SAY(ui, L_STEP_OF, lineup_steps(lineup), total.text).text, style);
    const Rect area = cut_right(row, widest, 14);
    ui_claim(ui, area, control_widget(CONTROL_GO_TO));
    draw_text(ui->picture, area, SAY(ui, L_STEP_OF, app->player.position, total.text).text, style);
}

/* Long work takes the place of the shortcuts. */
static void draw_work(App *app, Rect row) {
    Ui *ui = &app->ui;
    if (app->task)
        add_button_right(ui, &row, SAY(ui, B_CANCEL).text, BUTTON_FRAMED,
                         (Widget){.action = {.run = cancel_export}});
    const double fraction =
        progress_fraction(app->task ? &app->task->progress : &app->search.progress);
    draw_text(ui->picture, cut_left(&row, fmin(130, row.w * 0.7), 8),
              SAY(ui, app->task ? T_EXPORTING : T_SEARCHING, (int)(100 * fraction)).text,
              counting(pen(FONT_REGULAR, 15, ui->theme->muted)));
    draw_progress(ui, cut_left(&row, 200, 0), fraction);
}

static void draw_shortcuts(App *app, Rect row) {
    const bool has_camera =
        app->camera.zoom != 0 || app->camera.pan.x != 0 || app->camera.pan.y != 0;
    const bool is_marked =
        app_shows_marks(app) && saved_has_mark(&app->document.saved, app->player.position);
    const struct {
        const Wording *label;
        ControlName name;
        bool is_shown;
    } shortcuts[] = {
        {B_RETURN, CONTROL_ESCAPE, app->detour || app->is_by_hand},
        {B_FIT, CONTROL_FIT, has_camera},
        {B_ANSWER, CONTROL_ANSWER, true},
        {B_NEXT_SOLUTION, CONTROL_SOLUTION_ON, app->document.saved.puzzle.type == &PUZZLE_CLOCKS},
        {B_MARK, CONTROL_MARK, true},
        {B_FRAME_BACK, CONTROL_FRAME_BACK, true},
        {B_FRAME_ON, CONTROL_FRAME_ON, true},
    };
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        const Phrase label = SAY(&app->ui, shortcuts[i].label);
        const ControlName name = shortcuts[i].name;
        if (!shortcuts[i].is_shown)
            continue;
        if (button_width(&app->ui, label.text) * (name == CONTROL_FRAME_BACK ? 2.1 : 1) > row.w)
            return;
        add_button_left(&app->ui, &row, label.text,
                        chosen_or(name == CONTROL_MARK && is_marked, BUTTON_FRAMED),
                        control_widget(name));
    }
}

void draw_transport(App *app, Rect row) {
    add_icon(app, &row, SYMBOL_FIRST, CONTROL_START);
    add_icon(app, &row, SYMBOL_FAR_BACK, CONTROL_ATTEMPT_BACK);
    add_icon(app, &row, SYMBOL_BACK, CONTROL_STEP_BACK);
    cut_left(&row, 4, 0);
    add_icon(app, &row, app->player.is_playing ? SYMBOL_PAUSE : SYMBOL_PLAY, CONTROL_PLAY);
    cut_left(&row, 4, 0);
    add_icon(app, &row, SYMBOL_ON, CONTROL_STEP_ON);
    add_icon(app, &row, SYMBOL_FAR_ON, CONTROL_ATTEMPT_ON);
    add_icon(app, &row, SYMBOL_LAST, CONTROL_END);
    cut_left(&row, 14, 0);
    draw_speed(app, &row);
    draw_position(app, &row);
    if (app->task || app->search.is_running)
        draw_work(app, row);
    else
        draw_shortcuts(app, row);
}
