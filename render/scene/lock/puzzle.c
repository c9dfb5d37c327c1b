/* Lock and Key, as the scenes know it. */
#include "render/scene/lock/diagrams/diagrams.h"
#include "render/scene/lock/questions/questions.h"

static void draw_cell(Picture *picture, const Theme *theme, Rect cell, const GridKind *grid,
                      int value) {
    if (!grid->is_key) {
        draw_lock_cell(picture, theme, cell, value == HOLE);
        return;
    }
    draw_box(picture, cell, 0, theme->key_plate);
    if (cell.w >= SMALLEST_DETAILED) /* neighbours share a line */
        draw_frame(picture, rect_inset(cell, -0.5, -0.5), 0, 1, theme->key_bump);
    if (value == BUMP)
        draw_disc(picture, rect_centre(cell), cell.w * 0.33, theme->key_bump);
}

typedef struct {
    Color ground, ink;
} Colouring;

/* In the lock, 1 is as it should be, 2 is a clash, and more than that cannot be. */
static Colouring colour_sum(const Theme *theme, int32_t sum, bool is_lock) {
    if (sum == HOLE)
        return (Colouring){theme->tile, theme->muted};
    if (sum == BUMP && is_lock)
        return (Colouring){theme->lock_bump, theme->on_lock_bump};
    if (sum == BUMP)
        return (Colouring){color_mix(theme->key_plate, theme->key_bump, 0.35), theme->text};
    if (sum == 2 * BUMP)
        return (Colouring){theme->key_bump, theme->on_key_bump};
    if (is_lock || sum < 0)
        return (Colouring){theme->bad, theme->on_ink};
    return (Colouring){color_mix(theme->key_bump, theme->bad, 0.4), theme->on_key_bump};
}

static void draw_run_cell(const View *view, Rect rect, RunCell cell) {
    const Colouring from = colour_sum(view->theme, cell.before, cell.is_board);
    const Colouring to = colour_sum(view->theme, cell.now, cell.is_board);
    const bool is_early = cell.phase < 0.5;
    draw_number_tile(view, rect, is_early ? cell.before : cell.now,
                     color_mix(from.ground, to.ground, cell.phase), is_early ? from.ink : to.ink);
}

const PuzzleView LOCK_VIEW = {
    .type = &PUZZLE_LOCK,
    .presenters =
        (const Presenter *const[]){&OFFSETS_PRESENTER.presenter, &PADDED_PRESENTER.presenter,
                                   &BITMASK_PRESENTER.presenter, NULL},
    .diagrams = (const Diagram *const[]){&DIAGRAM_MOVES, &DIAGRAM_ROTATION, &DIAGRAM_RANGE,
                                         &DIAGRAM_PADDING, NULL},
    .questions = (const QuestionType *const[]){&LOCK_OPEN_QUESTION, &LOCK_TURN_QUESTION,
                                               &LOCK_UNDER_QUESTION, &LOCK_VERDICT_QUESTION,
                                               &LOCK_SUM_QUESTION, &LOCK_BOX_QUESTION,
                                               &LOCK_SHIFT_QUESTION, &LOCK_DIFFER_QUESTION, NULL},
    .first_example = "lock",
    .reach = lock_reach,
    .draw_legend = draw_lock_legend,
    .final_question = Q_LOCK_FINAL,
    .draw_answer_form = draw_lock_answer_form,
    .expose = expose_lock,
    .note_on_paper = note_turned_key,
    .draw_deciding = draw_deciding_placement,
    .draw_cell = draw_cell,
    .draw_run_cell = draw_run_cell,
    .key_title = D_KEY,
    .board_title = D_LOCK,
    .edit_hint = D_LOCK_HINT,
    .where_hint = P_WHERE_IN_LOCK,
    .respond = respond_in_lock,
};
