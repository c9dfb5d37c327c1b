/* The key steps of `bitmask`: what the holes' box rules out, and how two rows are compared. */
#include "render/scene/lock/questions/questions.h"

static Box offsets_left(const View *view) {
    return lock_trace(view->trace)->plan.offsets;
}

static uint64_t area_of(int rows, int cols) {
    return (uint64_t)max_int(0, rows) * (uint64_t)max_int(0, cols);
}

/* The count that leaves out one end of each range. */
static uint64_t count_one_short(const View *view) {
    return area_of(box_height(offsets_left(view)) - 1, box_width(offsets_left(view)) - 1);
}

static uint64_t count_touching(const View *view) {
    const Box all = lock_touching_offsets(view_lock(view));
    return area_of(box_height(all), box_width(all));
}

static Offer offer_counts(const View *view) {
    const int size = view_lock(view)->key_size;
    const uint64_t right = area_of(box_height(offsets_left(view)), box_width(offsets_left(view)));
    const uint64_t counts[] = {right,
                               count_one_short(view),
                               count_touching(view),
                               area_of(size, size),
                               right + 1,
                               right + 2,
                               right + 3};
    return offer_from(counts, COUNT_OF(counts));
}

static bool pose_box(const View *view, Question *out) {
    const PackedLock *lock = view_lock(view);
    if (view->now.event != EVENT_BOX || lock->hole_count == 0)
        return false;
    const Offer offer = offer_counts(view);
    out->text = SAY(view, ASK_BOX, lock->key_size);
    out->hint = SAY(view, HINT_BOX, box_height(lock->hole_box), box_width(lock->hole_box));
    out->option_count = offer.count;
    out->right.option = offer.right;
    for (int i = 0; i < offer.count; i++)
        out->options[i] = figure((int64_t)offer.values[i]);
    return true;
}

/* Too low a count gets a ring on the last row and column of dots, and too high a count a cross on
 * the offsets just past them. */
static void draw_miscount(const Board *board, Box left, bool is_too_high) {
    const double radius = fmin(board->lattice.cell * 0.3, board->view->text_size);
    const Cell last = {left.bottom + is_too_high, left.right + is_too_high};
    for (int row = left.top; row <= last.row; row++) {
        for (int col = row == last.row ? left.left : last.col; col <= last.col; col++) {
            const Rect cell = cell_rect(board, (Cell){row, col});
            const Point corner = {cell.x, cell.y};
            if (is_too_high)
                draw_badge(board->view, corner, radius, SYMBOL_CROSS, board->theme->bad);
            else
                draw_ring(board->picture, corner, radius, radius / 5, board->theme->bad);
        }
    }
}

/* The answer is a dot for each offset that is left, with the key on the first. */
static void draw_box_left(const View *view, const Question *question, Rect area) {
    const PackedLock *lock = view_lock(view);
    const Box left = offsets_left(view);
    const Placement waiting = waiting_place(lock, 0);
    const Placement first = box_is_empty(left) ? waiting : (Placement){0, left.top, left.left};
    const Pose pose = pose_between(waiting, first, answer_progress(view));
    draw_option_reply(view, question, &area);
    const Board board = board_framing(view, area, cells_in_use(lock, pose), pose);
    draw_key_on_lock(&board, waits_over_lock);
    draw_dashed_frame(view->picture, box_rect(&board, lock->hole_box), view->theme->text);
    draw_board_numbers(&board);
    for (int row = left.top; answer_progress(view) == 1 && row <= left.bottom; row++) {
        for (int col = left.left; col <= left.right; col++)
            draw_offset_dot(&board, row, col);
    }
    const Reply *wrong = quiz_wrong_reply(view->scene);
    if (wrong && answer_progress(view) == 1 && !box_is_empty(left))
        draw_miscount(&board, left, wrong->option > question->right.option);
}

static Narration explain_box(const View *view, const Question *question, const Reply *wrong) {
    const PackedLock *lock = view_lock(view);
    const Box left = offsets_left(view);
    const Box holes = lock->hole_box;
    const uint64_t reply = wrong ? offer_counts(view).values[wrong->option] : 0;
    const Phrase what = SAY(view, SAY_BOX_LEFT, box_height(left) * box_width(left));
    (void)question;
    if (box_is_empty(left))
        return (Narration){.what = what,
                           .why = SAY(view, WHY_BOX_TOO_LARGE, box_height(holes), box_width(holes),
                                      lock->key_size)};
    const Wording *objection = reply == count_touching(view)    ? NOT_ALL_OFFSETS
                               : reply == count_one_short(view) ? NOT_ONE_SHORT
                                                                : NOT_THAT_MANY;
    return answer_with(what, wrong ? SAY(view, objection) : (Phrase){""},
                       SAY(view, WHY_BOX_LEFT, lock->key_size, box_height(holes), box_height(left),
                           box_width(holes), box_width(left)));
}

const QuestionType LOCK_BOX_QUESTION = {"box", REPLY_OPTION, pose_box, .draw_stage = draw_box_left,
                                        .explain = explain_box};

static int key_row_of(const View *view) {
    return view->now.cell.row - view->now.choice.placement.row;
}

/* The step's row of the key, had it been shifted by that much. */
static uint64_t shifted_by(const View *view, int col) {
    const Placement at = view->now.choice.placement;
    return lock_bumps_over(view_lock(view), (Placement){at.rotation, at.row, col},
                           view->now.cell.row);
}

static Offer offer_words(const View *view) {
    const uint64_t right = view->now.lock.key_bits;
    const uint64_t words[] = {right,
                              shifted_by(view, 0),
                              shifted_by(view, -view->now.choice.placement.col),
                              ~right & view_lock(view)->columns,
                              right ^ 1,
                              right ^ 2};
    return offer_from(words, COUNT_OF(words));
}

/* A shift of 0, or of a row with no bump, would ask nothing. */
static bool pose_shift(const View *view, Question *out) {
    enum { LONGEST_OPTION = 12 };
    const PackedLock *lock = view_lock(view);
    const Placement at = view->now.choice.placement;
    const int size = lock->lock_size;
    if (view->now.event != EVENT_MATCH || size == 1 || size > LONGEST_OPTION || at.col == 0 ||
        !lock->keys[at.rotation][key_row_of(view)])
        return false;
    const Offer offer = offer_words(view);
    out->text = SAY(view, ASK_SHIFT, key_row_of(view), at.col, size);
    out->hint = SAY(view, HINT_SHIFT);
    out->option_count = offer.count;
    out->right.option = offer.right;
    for (int i = 0; i < offer.count; i++)
        out->options[i] = bits_text(offer.values[i], size);
    return true;
}

static void draw_shift(const View *view, const Question *question, Rect area) {
    draw_option_reply(view, question, &area);
    const Rect strip = is_asking(view) ? (Rect){0} : cut_strip(view, &area);
    const Board board = draw_key_arriving(view, area);
    draw_focus_frame(&board,
                     lattice_span(board.lattice, board.pose.row + key_row_of(view), board.pose.col,
                                  1, board.lock->key_size),
                     view->theme->accent);
    if (answer_progress(view) < 1)
        return;
    draw_strip_under(&board, strip);
    const Reply *wrong = quiz_wrong_reply(view->scene);
    uint64_t errors = wrong ? offer_words(view).values[wrong->option] ^ view->now.lock.key_bits : 0;
    for (; errors; errors &= errors - 1)
        draw_wrong_cell(&board, (Cell){view->now.cell.row, __builtin_ctzll(errors)});
}

static Phrase object_to_word(const View *view, uint64_t word) {
    const int col = view->now.choice.placement.col;
    if (word == shifted_by(view, 0))
        return SAY(view, NOT_SHIFTED);
    if (word == shifted_by(view, -col))
        return SAY(view, NOT_THAT_WAY);
    const int first = __builtin_ctzll(word ^ view->now.lock.key_bits);
    return SAY(view, bit_is_set(word, first) ? NOT_A_BUMP_THERE : NOT_A_BLANK_THERE, first);
}

static Narration explain_shift(const View *view, const Question *question, const Reply *wrong) {
    const Placement at = view->now.choice.placement;
    return answer_with(
        SAY(view, SAY_SHIFTED, question->options[question->right.option].text, view->now.cell.row),
        wrong ? object_to_word(view, offer_words(view).values[wrong->option]) : (Phrase){""},
        SAY(view, WHY_SHIFTED, key_row_of(view), at.col));
}

const QuestionType LOCK_SHIFT_QUESTION = {"shift",
                                          REPLY_OPTION,
                                          pose_shift,
                                          .draw_stage = draw_shift,
                                          .explain = explain_shift,
                                          .states_givens = true};

static bool pose_differ(const View *view, Question *out) {
    const Snapshot *now = &view->now;
    const int size = view_lock(view)->lock_size;
    if (now->event != EVENT_MATCH || now->verdict == VERDICT_NONE || size == 1)
        return false;
    out->text = SAY(view, ASK_DIFFER, now->cell.row);
    out->hint = SAY(view, HINT_DIFFER);
    out->range = (Box){now->cell.row, 0, now->cell.row, size - 1};
    out->first.cell.row = now->cell.row;
    out->right.cell = now->cell;
    return true;
}

static void draw_differ(const View *view, const Question *question, Rect area) {
    const Rect strip = cut_strip(view, &area);
    const Board board = draw_unmarked_step(view, area);
    const Rect focus = is_asking(view) ? box_rect(&board, question->range)
                                       : cell_rect(&board, question->right.cell);
    draw_focus_frame(&board, focus, view->theme->accent);
    draw_cell_reply(&board, question);
    if (!is_asking(view))
        draw_strip_under(&board, strip);
}

static Narration explain_differ(const View *view, const Question *question, const Reply *wrong) {
    const LockState *state = &view->now.lock;
    Phrase objection = {""};
    if (wrong) {
        const int col = wrong->cell.col;
        const bool differs = bit_is_set(state->key_bits ^ state->hole_bits, col);
        objection = differs ? SAY(view, NOT_THE_FIRST, cell_text(wrong->cell).text,
                                  cell_text(question->right.cell).text)
                            : SAY(view, NOT_DIFFERENT, col, bit_is_set(state->key_bits, col));
    }
    return answer_with(SAY(view, SAY_DIFFER, cell_text(question->right.cell).text), objection,
                       lock_presenter(view)->narrate_step(view).why);
}

const QuestionType LOCK_DIFFER_QUESTION = {"differ", REPLY_CELL, pose_differ,
                                           .draw_stage = draw_differ, .explain = explain_differ};
