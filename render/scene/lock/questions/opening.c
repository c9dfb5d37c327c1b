/* The puzzle's own question, where the key opens the lock, answered by hand. */
#include "render/scene/lock/questions/questions.h"

static Placement placement_of(const Reply *reply) {
    return (Placement){reply->option, reply->cell.row, reply->cell.col};
}

static Reply reply_of(Placement at) {
    return (Reply){.option = at.rotation, .cell = {at.row, at.col}};
}

/* A lock with no holes is open before the key has moved. */
static bool pose_open(const View *view, Question *out) {
    const PackedLock *lock = view_lock(view);
    const bool is_either_end = view->now.event == EVENT_TRY || view->now.event == EVENT_VERDICT;
    Placement at;
    if (!is_either_end || view->now.attempt != view->extent.attempts || lock->hole_count == 0 ||
        !find_opening(view, &at))
        return false;
    out->text = SAY(view, ASK_OPEN);
    out->hint = SAY(view, WHY_RULES);
    out->first = reply_of(waiting_place(lock, 0));
    out->range = (Box){-lock->key_size, out->first.cell.col, lock->lock_size, lock->lock_size};
    out->right = reply_of(at);
    return true;
}

static bool opens(const View *view, const Reply *reply) {
    return first_fault(view_lock(view), placement_of(reply)).verdict == VERDICT_OPENS;
}

/* The learner's own, if it opens: several may. */
static Placement right_placement(const View *view, const Question *question) {
    const Quiz *quiz = view->scene->quiz;
    const bool is_own = quiz && quiz->state == QUIZ_REPLIED && opens(view, &quiz->reply);
    return placement_of(is_own ? &quiz->reply : &question->right);
}

static void draw_held_key(const View *view, Rect area) {
    const Pose rest = pose_at(placement_of(&view->scene->quiz->reply));
    const Rect outer = picture_clip(view->picture, area);
    const int overhang = view_lock(view)->key_size;
    Board board = board_following(view, area, rest, (Point){overhang, overhang});
    board.pose.row += view->scene->drag.y;
    board.pose.col += view->scene->drag.x;
    draw_placed_key(&board, waits_over_lock);
    picture_add_hotspot(view->picture,
                        (Hotspot){HOT_PIECE, key_rect(&board), board.lattice, .part = PART_KEY});
    picture_clip(view->picture, outer);
}

static void draw_tested(const View *view, Rect area, Rect used, Placement at) {
    const PackedLock *lock = view_lock(view);
    const Fault fault = first_fault(lock, at);
    const bool is_open = fault.verdict == VERDICT_OPENS;
    const double height = 1.7 * view->text_size;
    cut_bottom(&area, height, 0);
    Board board = board_framing(view, area, used, pose_at(at));
    board.reveal = answer_progress(view);
    draw_placed_key(&board, drops_with_reveal);
    draw_fault(&board, fault);
    const double under =
        board.lattice.origin.y + rect_bottom(used) * board.lattice.cell + board.margin;
    draw_pill(view, (Rect){area.x, under, area.w, height}, is_open ? SYMBOL_CHECK : SYMBOL_CROSS,
              placement_text(at).text, is_open ? view->theme->good : view->theme->bad);
}

static void draw_open(const View *view, const Question *question, Rect area) {
    if (is_asking(view)) {
        draw_held_key(view, area);
        return;
    }
    const Reply *wrong = quiz_wrong_reply(view->scene);
    const Placement right = right_placement(view, question);
    Rect used = cells_in_use(view_lock(view), pose_at(right));
    if (wrong) {
        used = rect_joining(used, cells_in_use(view_lock(view), pose_at(placement_of(wrong))));
        draw_tested(view,
                    area.w > 0.8 * area.h ? cut_left(&area, area.w / 2 - 2, 4)
                                          : cut_top(&area, area.h / 2 - 2, 4),
                    used, placement_of(wrong));
    }
    draw_tested(view, area, used, right);
}

static Narration explain_open(const View *view, const Question *question, const Reply *wrong) {
    const PackedLock *lock = view_lock(view);
    const Phrase what = SAY(view, SAY_OPENS, placement_text(right_placement(view, question)).text);
    if (!wrong)
        return (Narration){.what = what, .why = SAY(view, WHY_OPENS, lock->hole_count)};
    const Placement at = placement_of(wrong);
    return (Narration){.what = what, .why = outcome_text(view, at, first_fault(lock, at))};
}

const QuestionType LOCK_OPEN_QUESTION = {
    "open", REPLY_PIECE, pose_open, opens, .draw_stage = draw_open, .explain = explain_open};
