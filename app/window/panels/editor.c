/* The editor: click cells, change sizes, randomize. The answer follows each change. */
#include "app/window/controls.h"
#include "app/window/panels/panels.h"
#include "app/window/puzzles.h"
#include "render/scene/clocks/face.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "solver/trace/record.h"

typedef enum { PART_KEY, PART_BOARD } Part;
enum { CELLS_IN_A_PART = MAX_GRID_SIZE * MAX_GRID_SIZE };

static Grid *grid_of(Puzzle *puzzle, Part part) {
    return part == PART_KEY ? &puzzle->key : &puzzle->board;
}

/* What a fresh cell holds: nothing that asks for anything. */
static uint8_t blank_value(const Puzzle *puzzle, Part part) {
    return puzzle->type == &PUZZLE_LOCK && part == PART_BOARD ? BUMP : 0;
}

static void change_cell(App *app, int64_t which) {
    Puzzle puzzle = app->document.saved.puzzle;
    const int index = (int)(which % CELLS_IN_A_PART);
    uint8_t *cell = &grid_of(&puzzle, (Part)(which / CELLS_IN_A_PART))
                         ->cells[index / MAX_GRID_SIZE][index % MAX_GRID_SIZE];
    *cell = puzzle.type == &PUZZLE_LOCK ? !*cell : mod4(*cell + 1);
    edit_puzzle(app, &puzzle);
}

static void resize(App *app, Part part, int64_t direction) {
    Puzzle puzzle = app->document.saved.puzzle;
    Grid *grid = grid_of(&puzzle, part);
    grid_resize(grid, clamp_int(grid->size + (int)direction, 1, puzzle.type->max_size),
                blank_value(&puzzle, part));
    edit_puzzle(app, &puzzle);
}

static void resize_key(App *app, int64_t direction) {
    resize(app, PART_KEY, direction);
}

static void resize_board(App *app, int64_t direction) {
    resize(app, PART_BOARD, direction);
}

static void randomize(App *app, int64_t unused) {
    (void)unused;
    Puzzle puzzle = app->document.saved.puzzle;
    const Recipe recipe = {puzzle.type, puzzle.board.size, .key_size = puzzle.key.size};
    Error error;
    if (random_puzzle(&app->rng, recipe, &puzzle, &error))
        edit_puzzle(app, &puzzle);
    else
        app_complain(app, &error);
}

static void clear(App *app, int64_t unused) {
    (void)unused;
    const Puzzle *old = &app->document.saved.puzzle;
    Puzzle puzzle = {.type = old->type};
    grid_resize(&puzzle.key, old->key.size, blank_value(old, PART_KEY));
    grid_resize(&puzzle.board, old->board.size, blank_value(old, PART_BOARD));
    edit_puzzle(app, &puzzle);
}

static void draw_cell(App *app, Rect cell, Part part, int value) {
    const PuzzleType *type = app->document.saved.puzzle.type;
    puzzle_view_of(type)->draw_cell(app->ui.picture, app->ui.theme, cell,
                                    type->grids[part == PART_BOARD && type->grids[1]], value);
}

static void draw_part(App *app, Rect area, Part part, const Wording *name) {
    Ui *ui = &app->ui;
    const Grid *grid = grid_of(&app->document.saved.puzzle, part);
    Handler *const resizer = part == PART_KEY ? resize_key : resize_board;
    Rect heading = rect_around(rect_centre(cut_top(&area, BUTTON_HEIGHT, 10)), 240, BUTTON_HEIGHT);
    draw_icon_button(ui, cut_left(&heading, BUTTON_HEIGHT, 0), SYMBOL_MINUS, BUTTON_FRAMED,
                     (Widget){{resizer, -1}, T_SMALLER, part == PART_KEY ? "[" : "-"});
    draw_icon_button(ui, cut_right(&heading, BUTTON_HEIGHT, 0), SYMBOL_PLUS, BUTTON_FRAMED,
                     (Widget){{resizer, 1}, T_LARGER, part == PART_KEY ? "]" : "+"});
    draw_text(ui->picture, heading, SAY(ui, name, grid->size).text,
              centred(pen(FONT_BOLD, 17, ui->theme->text)));

    const Lattice lattice = lattice_fit(area, grid->size, grid->size, 120);
    for (int row = 0; row < grid->size; row++) {
        for (int col = 0; col < grid->size; col++) {
            const Rect cell = lattice_cell(lattice, row, col);
            const int64_t which = (int)part * CELLS_IN_A_PART + row * MAX_GRID_SIZE + col;
            draw_cell(app, cell, part, grid->cells[row][col]);
            if (ui_claim(ui, cell, (Widget){.action = {change_cell, which}}))
                draw_frame(ui->picture, cell, cell.w * 0.1, 2, ui->theme->accent);
        }
    }
}

static void draw_answer(App *app, Rect area) {
    Ui *ui = &app->ui;
    const Trace *trace = app->search.lineup.trace;
    const Survey *survey = trace_survey(trace);
    Pen style = pen(FONT_BOLD, 20, ui->theme->muted);
    Phrase text = SAY(ui, T_SEARCHING, (int)(100 * progress_fraction(&app->search.progress)));
    if (survey) {
        const bool is_solved = survey_answer(survey);
        style.color = is_solved ? ui->theme->good : ui->theme->bad;
        text = is_solved || trace->puzzle.type == &PUZZLE_LOCK
                   ? SAY(ui, D_ANSWER, answer_text(trace_answer(trace)).text)
                   : SAY(ui, L_NO_SOLUTION);
    }
    draw_text(ui->picture, area, text.text, style);
}

static void draw_buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    const Document *document = &app->document;
    add_button_right(ui, &row, SAY(ui, B_DONE).text, BUTTON_PRIMARY,
                     (Widget){.action = {close_page, 0}});
    add_button_right(ui, &row, SAY(ui, B_SAVE).text, BUTTON_FRAMED, control_widget(CONTROL_SAVE));
    add_button_right(ui, &row, SAY(ui, B_PASTE).text, BUTTON_FRAMED, control_widget(CONTROL_PASTE));
    add_button_right(ui, &row, SAY(ui, C_REDO).text,
                     document->undone.count ? BUTTON_FRAMED : BUTTON_DISABLED,
                     control_widget(CONTROL_REDO));
    add_button_right(ui, &row, SAY(ui, C_UNDO).text,
                     document->done.count ? BUTTON_FRAMED : BUTTON_DISABLED,
                     control_widget(CONTROL_UNDO));
    add_button_right(ui, &row, SAY(ui, B_CLEAR).text, BUTTON_FRAMED,
                     (Widget){.action = {clear, 0}});
    add_button_right(ui, &row, SAY(ui, B_RANDOM).text, BUTTON_FRAMED,
                     (Widget){{randomize, 0}, T_RANDOM, "R"});
    draw_answer(app, row);
}

static void draw_editor(App *app) {
    Ui *ui = &app->ui;
    const bool is_lock = app->document.saved.puzzle.type == &PUZZLE_LOCK;
    const PuzzleView *shown = puzzle_view_of(app->document.saved.puzzle.type);
    Rect inside =
        draw_dialog(ui, 1240, 860, SAY(ui, shown->edit_hint).text, (Action){close_page, 0});
    draw_buttons(app, cut_bottom(&inside, BUTTON_HEIGHT, 16));
    if (is_lock)
        draw_part(app, cut_left(&inside, inside.w / 2 - 12, 24), PART_KEY, shown->key_title);
    draw_part(app, inside, PART_BOARD, shown->board_title);
}

static bool take_key(App *app, Key key) {
    const bool has_key = app->document.saved.puzzle.type == &PUZZLE_LOCK;
    if (key.control)
        return false;
    if (key.code == 'r')
        randomize(app, 0);
    else if (key.code == '+' || key.code == '=' || key.code == '-')
        resize_board(app, key.code == '-' ? -1 : 1);
    else if (has_key && (key.code == '[' || key.code == ']'))
        resize_key(app, key.code == '[' ? -1 : 1);
    else if (key.code == SDLK_RETURN)
        close_page(app, 0);
    else
        return false;
    return true;
}

const Panel EDITOR_PANEL = {draw_editor, take_key};

void toggle_editor(App *app, int64_t unused) {
    (void)unused;
    toggle_page(app, &EDITOR_PANEL);
}
