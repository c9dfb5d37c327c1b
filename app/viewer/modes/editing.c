#include "app/viewer/modes/modes.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/model/offers.h"

static const Puzzle *puzzle_of(const Mode *mode) {
    return &mode->document->saved.puzzle;
}

/* A hotspot's part is its grid's place among the puzzle's. */
static void change_cell(Mode *mode, const Scene *scene, Gesture gesture) {
    (void)scene;
    Puzzle puzzle = *puzzle_of(mode);
    const GridKind *kind = puzzle.type->grids[gesture.hotspot.part];
    Grid *grid = grid_to_change(&puzzle, kind);
    const Cell at = hotspot_cell(&gesture.hotspot, gesture.at);
    uint8_t *cell =
        &grid->cells[clamp_int(at.row, 0, grid->size - 1)][clamp_int(at.col, 0, grid->size - 1)];
    *cell = (uint8_t)((*cell + 1) % kind->values);
    change_puzzle(mode, &puzzle);
}

static void resize(Mode *mode, bool is_key, int64_t direction) {
    Puzzle puzzle = *puzzle_of(mode);
    for (const GridKind *const *kind = puzzle.type->grids; *kind; kind++) {
        Grid *grid = grid_to_change(&puzzle, *kind);
        if ((*kind)->is_key == is_key)
            grid_resize(grid, clamp_int(grid->size + (int)direction, 1, puzzle.type->max_size),
                        (*kind)->blank);
    }
    change_puzzle(mode, &puzzle);
}

static void resize_key(Mode *mode, int64_t direction) {
    resize(mode, true, direction);
}

static void resize_board(Mode *mode, int64_t direction) {
    resize(mode, false, direction);
}

static void randomize(Mode *mode, int64_t unused) {
    (void)unused;
    Puzzle puzzle = *puzzle_of(mode);
    const Recipe recipe = {puzzle.type, puzzle.board.size, .key_size = puzzle.key.size};
    Error error;
    if (random_puzzle(&mode->viewer->rng, recipe, &puzzle, &error))
        change_puzzle(mode, &puzzle);
    else
        viewer_complain(mode->viewer, &error);
}

static void clear(Mode *mode, int64_t unused) {
    (void)unused;
    const Puzzle *old = puzzle_of(mode);
    Puzzle puzzle = {.type = old->type};
    for (const GridKind *const *kind = old->type->grids; *kind; kind++)
        grid_resize(grid_to_change(&puzzle, *kind), grid_in(old, *kind)->size, (*kind)->blank);
    change_puzzle(mode, &puzzle);
}

static void draw_grid(Mode *mode, Rect area, int part) {
    Ui *ui = &mode->viewer->ui;
    const PuzzleView *shown = puzzle_view_of(puzzle_of(mode)->type);
    const GridKind *kind = shown->type->grids[part];
    const Grid *grid = grid_in(puzzle_of(mode), kind);
    Rect heading = rect_around(rect_centre(cut_top(&area, button_height(ui), 8)), fmin(240, area.w),
                               button_height(ui));
    draw_icon_button(ui, cut_left(&heading, heading.h, 0), SYMBOL_MINUS, BUTTON_FRAMED,
                     key_widget(mode, kind->is_key ? '[' : '-'));
    draw_icon_button(ui, cut_right(&heading, heading.h, 0), SYMBOL_PLUS, BUTTON_FRAMED,
                     key_widget(mode, kind->is_key ? ']' : '+'));
    draw_text(ui->picture, heading,
              SAY(ui, kind->is_key ? shown->key_title : shown->board_title, grid->size).text,
              centred(pen(FONT_BOLD, 17, ui->theme->text)));

    const Lattice lattice = lattice_fit(area, grid->size, grid->size, 120);
    picture_add_hotspot(ui->picture,
                        (Hotspot){HOT_BOARD, lattice_span(lattice, 0, 0, grid->size, grid->size),
                                  lattice, .part = part});
    for (int row = 0; row < grid->size; row++) {
        for (int col = 0; col < grid->size; col++) {
            const Rect cell = lattice_cell(lattice, row, col);
            shown->draw_cell(ui->picture, ui->theme, cell, kind, grid->cells[row][col]);
            if (rect_holds(cell, ui->pointer))
                draw_frame(ui->picture, cell, cell.w * 0.1, 2, ui->theme->accent);
        }
    }
}

static Phrase answer_so_far(const Mode *mode) {
    const Look *look = &mode->viewer->look;
    const Surveying *surveying = &mode->playback->surveying;
    if (!trace_survey(surveying->traces.trace))
        return SAY(look, T_SEARCHING, surveying_percent(surveying));
    const Answer answer = trace_answer(surveying->traces.trace);
    return answer.kind == ANSWER_NO_SOLUTION ? SAY(look, L_NO_SOLUTION)
                                             : SAY(look, D_ANSWER, answer_text(answer).text);
}

static void speak(const Mode *mode, Buffer *out) {
    buffer_add(out, answer_so_far(mode).text);
}

static void draw_answer(const Mode *mode, Rect area) {
    const Ui *ui = &mode->viewer->ui;
    const Survey *survey = trace_survey(playback_traces(mode->playback).trace);
    const Color ink = !survey                 ? ui->theme->muted
                      : survey_answer(survey) ? ui->theme->good
                                              : ui->theme->bad;
    draw_text(ui->picture, area, answer_so_far(mode).text, pen(FONT_BOLD, 20, ink));
}

/* A narrow screen gives the buttons a second row. */
static void draw_buttons(Mode *mode, Rect *area) {
    Ui *ui = &mode->viewer->ui;
    const Document *document = mode->document;
    Rect row = cut_bottom(area, button_height(ui), 10);
    add_button_right(ui, &row, SAY(ui, B_DONE).text, BUTTON_PRIMARY, key_widget(mode, KEY_ENTER));
    add_button_right(ui, &row, SAY(ui, B_SAVE).text, BUTTON_FRAMED, control_key_widget(mode, 's'));
    add_button_right(ui, &row, SAY(ui, B_PASTE).text, BUTTON_FRAMED, control_key_widget(mode, 'v'));
    Rect second = area->w < 740 ? cut_bottom(area, button_height(ui), 10) : (Rect){0};
    Rect *rest = second.w > 0 ? &second : &row;
    add_button_right(ui, rest, SAY(ui, C_REDO).text,
                     document->undone.count ? BUTTON_FRAMED : BUTTON_DISABLED,
                     control_key_widget(mode, 'y'));
    add_button_right(ui, rest, SAY(ui, C_UNDO).text,
                     document->done.count ? BUTTON_FRAMED : BUTTON_DISABLED,
                     control_key_widget(mode, 'z'));
    add_button_right(ui, rest, SAY(ui, B_CLEAR).text, BUTTON_FRAMED, key_widget(mode, KEY_DELETE));
    add_button_right(ui, rest, SAY(ui, B_RANDOM).text, BUTTON_FRAMED, key_widget(mode, 'r'));
    draw_answer(mode, row);
}

static void draw(Mode *mode, Rect area) {
    Ui *ui = &mode->viewer->ui;
    const PuzzleType *type = puzzle_of(mode)->type;
    area = draw_dialog(ui, 1240, 860, SAY(ui, puzzle_view_of(type)->edit_hint).text,
                       action_of(mode, mode_close, 0));
    draw_buttons(mode, &area);
    for (int part = 0; type->grids[part]; part++) {
        Rect own = area;
        if (type->grids[part + 1])
            own = area.w > area.h ? cut_left(&area, area.w / 2 - 12, 24)
                                  : cut_top(&area, area.h / 2 - 6, 12);
        draw_grid(mode, own, part);
    }
}

static bool has_key(const Mode *mode) {
    return puzzle_of(mode)->key.size > 0;
}

/* clang-format off */
static const Control EDITING_CONTROLS[] = {
    {T_RANDOM, "R", {'r'}, randomize, .group = GROUP_MAKE},
    {B_CLEAR, "Delete", {KEY_DELETE}, clear, .group = GROUP_MAKE},
    {T_LARGER, "+", {'+', '='}, resize_board, 1, .repeats = true, GROUP_MAKE},
    {T_SMALLER, "-", {'-'}, resize_board, -1, .repeats = true, GROUP_MAKE},
    {T_GROW_KEY, "]", {']'}, resize_key, 1, .repeats = true, GROUP_MAKE, has_key},
    {T_SHRINK_KEY, "[", {'['}, resize_key, -1, .repeats = true, GROUP_MAKE, has_key},
    {B_DONE, "Enter", {KEY_ENTER, 'e'}, mode_close, .group = GROUP_MAKE},
    {0},
};
/* clang-format on */

static const ModeType EDITING = {
    .size = sizeof(Mode),
    .is_dialog = true,
    .draw = draw,
    .speak = speak,
    .controls = (const Control *const[]){EDITING_CONTROLS, UNDOING_CONTROLS, SAVING_CONTROLS, NULL},
    .gesture = change_cell,
};

void open_editor(Mode *mode, int64_t unused) {
    (void)unused;
    mode_open(mode->viewer, &EDITING);
}
