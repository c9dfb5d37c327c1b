/* The key step of `padded`: what a cell of the board holds. */
#include "render/scene/lock/questions/questions.h"

enum { SUMS = 3 };

/* The step's cell holds the lock's part and the key's. */
static int lock_part(const View *view) {
    const PackedLock *lock = view_lock(view);
    return is_lock_cell(lock, view->now.cell) && !is_hole(lock, view->now.cell);
}

static int key_part(const View *view) {
    return has_bump_on(view_lock(view), view->now.choice.placement, view->now.cell);
}

/* The margin is never checked, and beyond the key nothing is added, so neither is asked about. */
static bool pose_sum(const View *view, Question *out) {
    const Snapshot *now = &view->now;
    const bool stamps = now->event == EVENT_STAMP;
    const Placement at = now->choice.placement;
    const Box under_key = square_at(at.row, at.col, view_lock(view)->key_size);
    if ((!stamps && now->event != EVENT_CHECK) || !is_lock_cell(view_lock(view), now->cell) ||
        !box_holds(under_key, now->cell.row, now->cell.col))
        return false;
    out->text = SAY(view, stamps ? ASK_SUM_ADDED : ASK_SUM_CHECKED, cell_text(now->cell).text);
    out->hint = SAY(view, HINT_SUM);
    out->option_count = SUMS;
    for (int sum = 0; sum < SUMS; sum++)
        out->options[sum] = figure(sum);
    out->right.option = now->verdict == VERDICT_CLASH ? 2 : now->verdict == VERDICT_NONE;
    return true;
}

static double as_before(const Board *board, Cell under) {
    return lock_presenter(board->view)->has_dropped(board->lock, &board->view->before, under);
}

static void draw_sum(const View *view, const Question *question, Rect area) {
    draw_option_reply(view, question, &area);
    const Board board = draw_asked_step(view, area, as_before);
    const Rect cell = cell_rect(&board, view->now.cell);
    if (is_asking(view))
        draw_focus_frame(&board, cell, view->theme->accent);
    const Reply *wrong = quiz_wrong_reply(view->scene);
    Rect foot = cell;
    if (wrong && cell.w >= 4.2 * view->text_size) /* under the cell's own digit */
        draw_pill(view, cut_bottom(&foot, 1.3 * view->text_size, 0), SYMBOL_CROSS,
                  question->options[wrong->option].text, view->theme->bad);
}

static Narration explain_sum(const View *view, const Question *question, const Reply *wrong) {
    static const Wording *const NEEDS[SUMS] = {NOT_ZERO, NOT_ONE, NOT_TWO};
    static const Wording *const MEANS[SUMS] = {WHY_SUM_IS_ZERO, WHY_SUM_IS_ONE, WHY_SUM_IS_TWO};
    const int sum = question->right.option;
    return answer_with(SAY(view, SAY_SUM, cell_text(view->now.cell).text, sum),
                       wrong ? SAY(view, NEEDS[wrong->option]) : (Phrase){""},
                       SAY(view, MEANS[sum], lock_part(view), key_part(view)));
}

const QuestionType LOCK_SUM_QUESTION = {"sum", REPLY_OPTION, pose_sum, .draw_stage = draw_sum,
                                        .explain = explain_sum};
