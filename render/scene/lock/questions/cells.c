/* Where a cell of the key goes: when the key turns, and when it is laid on the lock. */
#include "render/scene/lock/diagrams/diagrams.h"
#include "render/scene/lock/questions/questions.h"

static Cell turning_cell(const View *view) {
    return telling_cell(view_lock(view), view->before.choice.placement.rotation,
                        view->now.attempt / ROTATIONS);
}

static bool pose_turn(const View *view, Question *out) {
    const int size = view_lock(view)->key_size;
    if (!has_just_turned(view) || size == 1)
        return false;
    const Cell from = turning_cell(view);
    out->text = SAY(view, ASK_TURN, cell_text(from).text);
    out->hint = SAY(view, HINT_TURN, size);
    out->range = square_at(0, 0, size);
    out->right.cell = key_turn_cell(from, size, 1);
    return true;
}

static void draw_turn(const View *view, const Question *question, Rect area) {
    const Cell from = turning_cell(view);
    const TurnPair pair = draw_turn_pair(view, area, view->before.choice.placement.rotation);
    draw_named_cell(&pair.from, from);
    draw_blank_key(&pair.to);
    if (!is_asking(view))
        draw_turning_key(&pair, from, answer_progress(view));
    draw_cell_reply(&pair.to, question);
}

static Phrase object_to_turn(const View *view, Cell from, Cell reply) {
    const int size = view_lock(view)->key_size;
    const Wording *why = cells_coincide(reply, key_turn_cell(from, size, ROTATIONS - 1))
                             ? NOT_ANTICLOCKWISE
                         : cells_coincide(reply, (Cell){from.col, from.row}) ? NOT_MIRRORED
                                                                             : NOT_THAT_CELL;
    return SAY(view, why, cell_text(reply).text,
               cell_text(key_turn_cell(reply, size, ROTATIONS - 1)).text);
}

static Narration explain_turned(const View *view, const Question *question, const Reply *wrong) {
    const Cell from = turning_cell(view);
    return answer_with(
        SAY(view, SAY_TURNED_TO, cell_text(from).text, cell_text(question->right.cell).text),
        wrong ? object_to_turn(view, from, wrong->cell) : (Phrase){""}, explain_turn(view, from));
}

const QuestionType LOCK_TURN_QUESTION = {"turn", REPLY_CELL, pose_turn, .draw_stage = draw_turn,
                                         .explain = explain_turned};

static bool pose_under(const View *view, Question *out) {
    const PackedLock *lock = view_lock(view);
    const Placement at = view->now.choice.placement;
    if (view->now.event != EVENT_COMPARE || lock->lock_size == 1)
        return false;
    out->text = SAY(view, ASK_UNDER, pair_text(at.row, at.col).text, key_cell_text(view).text);
    out->hint = SAY(view, HINT_UNDER);
    out->range = square_at(0, 0, lock->lock_size);
    out->right.cell = view->now.cell;
    return true;
}

static Cell key_cell(const View *view, Cell under) {
    const Placement at = view->now.choice.placement;
    return (Cell){under.row - at.row, under.col - at.col};
}

static void draw_under(const View *view, const Question *question, Rect area) {
    const Board board = draw_key_arriving(view, area);
    const Cell own = key_cell(view, view->now.cell);
    draw_focus_frame(
        &board, lattice_cell(board.lattice, board.pose.row + own.row, board.pose.col + own.col),
        view->theme->accent);
    draw_cell_reply(&board, question);
}

static Phrase object_to_under(const View *view, Cell reply) {
    const Cell over = key_cell(view, reply);
    if (!box_holds(square_at(0, 0, view_lock(view)->key_size), over.row, over.col))
        return SAY(view, NOT_UNDER_KEY, cell_text(reply).text);
    return SAY(view, NOT_UNDER_IT, cell_text(reply).text, over.row, over.col);
}

static Narration explain_under(const View *view, const Question *question, const Reply *wrong) {
    return answer_with(
        SAY(view, SAY_UNDER, key_cell_text(view).text, cell_text(question->right.cell).text),
        wrong ? object_to_under(view, wrong->cell) : (Phrase){""},
        SAY(view, WHY_UNDER, lock_cell_text(view).text));
}

const QuestionType LOCK_UNDER_QUESTION = {"under",
                                          REPLY_CELL,
                                          pose_under,
                                          .draw_stage = draw_under,
                                          .explain = explain_under,
                                          .states_givens = true};
