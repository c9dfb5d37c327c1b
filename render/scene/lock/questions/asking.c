/* What the lock's questions share. */
#include <string.h>

#include "render/scene/lock/questions/questions.h"

/* A peg that waits is a ring, which a learner may be meeting for the first time. */
static Board framing_under_legend(const View *view, Rect area, Pose pose) {
    const double size = view->text_size;
    if (view->detail > DETAIL_BOARD && area.w > 22 * size && area.h > 22 * size)
        draw_lock_legend(view, cut_top(&area, lock_legend_height(view, area.w), size / 4));
    return board_framing(view, area, cells_in_use(view_lock(view), pose), pose);
}

/* With `depth`, there is no mark. A method's ground is kept to the cells in use. */
static Board draw_step(const View *view, Rect area, PegDepth *depth) {
    Scene framed = *view->scene;
    framed.look.fits = true;
    framed.frame = (Box){0};
    View own = *view;
    own.scene = &framed;

    const Pose pose = pose_at(view->now.choice.placement);
    Board board = framing_under_legend(&own, area, pose);
    if (depth) {
        if (lock_presenter(view)->draw_ground)
            lock_presenter(view)->draw_ground(&board);
        draw_placed_key(&board, depth);
    } else {
        draw_attempt(&board);
        draw_board_numbers(&board);
    }
    board.view = view;
    return board;
}

Board draw_unmarked_step(const View *view, Rect area) {
    return draw_step(view, area, waits_over_lock);
}

Board draw_asked_step(const View *view, Rect area, PegDepth *depth) {
    return draw_step(view, area, is_asking(view) ? depth : NULL);
}

void draw_placed_key(const Board *board, PegDepth *depth) {
    draw_key_on_lock(board, depth);
    draw_offset_dot(board, board->pose.row, board->pose.col);
    draw_board_numbers(board);
}

Board draw_key_arriving(const View *view, Rect area) {
    const PackedLock *lock = view_lock(view);
    const Placement at = view->now.choice.placement;
    const Pose pose = pose_between(waiting_place(lock, at.rotation), at, answer_progress(view));
    const Board board = framing_under_legend(view, area, pose);
    draw_placed_key(&board, waits_over_lock);
    return board;
}

void draw_wrong_cell(const Board *board, Cell wrong) {
    const Rect cell = cell_rect(board, wrong);
    draw_dashed_frame(board->picture, cell, board->theme->bad);
    note_mark(board->picture, cell, WORD(board->view, NOTED_WRONG));
    draw_badge(board->view, (Point){cell.x + cell.w * 0.8, cell.y + cell.h * 0.2},
               fmax(5, cell.w * 0.19), SYMBOL_CROSS, board->theme->bad);
}

void draw_cell_reply(const Board *board, const Question *question) {
    const Quiz *quiz = board->view->scene->quiz;
    if (is_asking(board->view)) {
        picture_add_hotspot(board->picture, (Hotspot){HOT_REPLY, box_rect(board, question->range),
                                                      .lattice = board->lattice});
        if (quiz->shows_cursor)
            draw_dashed_frame(board->picture, cell_rect(board, quiz->reply.cell),
                              board->theme->text);
    } else if (quiz_wrong_reply(board->view->scene)) {
        draw_wrong_cell(board, quiz->reply.cell);
    }
}

void draw_option_reply(const View *view, const Question *question, Rect *area) {
    if (!view->scene->is_live && view->scene->quiz->state != QUIZ_REPLIED)
        return;
    const Rect line = cut_bottom(area, 1.7 * view->text_size, 2);
    const Reply *wrong = quiz_wrong_reply(view->scene);
    if (wrong)
        draw_pill(view, line, SYMBOL_CROSS,
                  SAY(view, L_NOT_THAT, question->options[wrong->option].text).text,
                  view->theme->bad);
}

Offer offer_from(const uint64_t *candidates, int count) {
    Offer offer = {0};
    for (int i = 0; i < count && offer.count < MAX_OPTIONS; i++) {
        int place = 0;
        while (place < offer.count && offer.values[place] < candidates[i])
            place++;
        if (place < offer.count && offer.values[place] == candidates[i])
            continue;
        memmove(&offer.values[place + 1], &offer.values[place],
                (size_t)(offer.count++ - place) * sizeof *offer.values);
        offer.values[place] = candidates[i];
        offer.right += candidates[i] < candidates[0];
    }
    return offer;
}

Narration answer_with(Phrase what, Phrase objection, Phrase reason) {
    phrase_join(&objection, " ", reason.text);
    return (Narration){.what = what, .why = objection};
}
