/* The questions that are asked on the clocks themselves: a turn, its hands, and the verdict. */
#include "render/scene/clocks/board.h"
#include "render/scene/clocks/face.h"
#include "render/scene/clocks/questions/questions.h"

static int hand_at(const Snapshot *step, Cell cell) {
    return step->clocks.hands.rows[cell.row].at[cell.col];
}

static int times_turned(const View *view) {
    return view->now.clocks.turns.rows[view->now.cell.row].at[view->now.cell.col];
}

/* While the question is open, the step has not begun. */
static Motion motion_of(const View *view, const Box *trails) {
    const ClockGrid *before = &view->before.clocks.hands;
    return (Motion){before, is_asking(view) ? before : &view->now.clocks.hands, ease(view->phase),
                    .trails = trails};
}

static Cell clock_above(const View *view) {
    return (Cell){view->now.cell.row - 1, view->now.cell.col};
}

static bool pose_times(const View *view, Question *out) {
    if (view->now.event != EVENT_TURN || view->now.cell.row == 0)
        return false;
    out->text = SAY(view, ASK_TIMES, cell_text(view->now.cell).text);
    out->hint = SAY(view, HINT_TIMES, cell_text(clock_above(view)).text);
    offer_quarters(out, times_turned(view));
    return true;
}

/* Where a wrong reply would have left the hand, with a cross at its tip. */
static void draw_wrong_hand(const View *view, Rect cell, double hand) {
    const Point centre = rect_centre(cell);
    draw_other_hand(view->picture, cell, hand, view->theme->bad);
    draw_badge(view, point_turned((Point){centre.x, centre.y - cell.w * 0.37}, centre, hand),
               cell.w * 0.11, SYMBOL_CROSS, view->theme->bad);
}

static void draw_times(const View *view, const Question *question, Rect area) {
    (void)question;
    const Theme *theme = view->theme;
    const Board board = board_in(view, area);
    const Box all = whole_board(&board);
    const Cell above = clock_above(view);
    const Reply *wrong = quiz_wrong_reply(view->scene);
    if (!is_asking(view))
        draw_plus_band(&board, view->now.cell, theme->accent);
    draw_clocks(&board, motion_of(view, &all));
    draw_clock_ring(&board, above, theme->key_bump);
    draw_clock_ring(&board, view->now.cell, theme->accent);
    if (wrong)
        draw_wrong_hand(view, board_cell(&board, above),
                        hand_at(&view->before, above) + wrong->option * ease(view->phase));
    if (!is_asking(view))
        draw_clock_tag(&board, view->now.cell, phrase_printf("×%d", times_turned(view)).text,
                       theme->accent);
    draw_values(&board, motion_of(view, &all));
}

static Narration explain_times(const View *view, const Question *question, const Reply *wrong) {
    static const Wording *const LEAVES[] = {TIMES_0_MORE, TIMES_1_MORE, TIMES_2_MORE, TIMES_3_MORE};
    const int times = question->right.option;
    const int shown = hand_at(&view->before, clock_above(view));
    const Phrase right = SAY(view,
                             times == 1   ? TIMES_ONCE
                             : times == 2 ? TIMES_TWICE
                                          : L_TIMES,
                             times);
    Narration told = {
        .what = SAY(view, TIMES_IS, right.text),
        .why = SAY(view, TIMES_SHOWED, cell_text(clock_above(view)).text, hour_of(shown), shown)};
    if (wrong) {
        told.what = SAY(view, TIMES_IS_NOT, right.text, times_text(view, wrong->option).text);
        phrase_join(&told.why, " ",
                    SAY(view, LEAVES[wrong->option], hour_of(mod4(shown + wrong->option))).text);
    }
    phrase_join(&told.why, " ",
                SAY(view, times ? TIMES_MISSING : TIMES_NONE_MISSING, shown, times).text);
    return told;
}

const QuestionType QUESTION_TIMES = {"times", REPLY_OPTION, pose_times, .draw_stage = draw_times,
                                     .explain = explain_times};

static bool is_picked(const Reply *reply, Cell cell) {
    return reply->cells[cell.row] >> cell.col & 1;
}

static bool pose_hands(const View *view, Question *out) {
    if (view->now.event != EVENT_TURN || times_turned(view) == 0)
        return false;
    const int size = view_size(view);
    out->text = SAY(view, ASK_HANDS, cell_text(view->now.cell).text,
                    times_text(view, times_turned(view)).text);
    out->hint = SAY(view, HINT_HANDS);
    out->range = (Box){0, 0, size - 1, size - 1};
    out->first.cell = view->now.cell;
    for (int i = 0; i < size * size; i++) {
        const Cell at = {i / size, i % size};
        if (hand_at(&view->before, at) != hand_at(&view->now, at))
            out->right.cells[at.row] |= UINT64_C(1) << at.col;
    }
    return true;
}

/* A pick is ticked. Once the reply is in, a wrong pick has a cross, and a missing one a plus. */
static void draw_pick(const Board *board, const Question *question, Cell cell) {
    const View *view = board->view;
    const Theme *theme = view->theme;
    const Quiz *quiz = view->scene->quiz;
    const bool moves = is_picked(&question->right, cell);
    const bool was_picked = quiz->state == QUIZ_SHOWN ? moves : is_picked(&quiz->reply, cell);
    if (!is_asking(view) && was_picked != moves) {
        draw_clock_ring(board, cell, theme->bad);
        draw_clock_badge(board, cell, moves ? SYMBOL_PLUS : SYMBOL_CROSS, theme->bad, 1);
    } else if (was_picked) {
        draw_clock_badge(board, cell, SYMBOL_CHECK, is_asking(view) ? theme->accent : theme->good,
                         1);
    }
}

static void draw_hands(const View *view, const Question *question, Rect area) {
    const Theme *theme = view->theme;
    const Quiz *quiz = view->scene->quiz;
    const Board board = board_in(view, area);
    const Box all = whole_board(&board);
    if (!is_asking(view))
        draw_plus_band(&board, view->now.cell, theme->accent);
    draw_clocks(&board, motion_of(view, &all));
    draw_clock_ring(&board, view->now.cell, theme->accent);
    for (int i = 0; i < board.size * board.size; i++)
        draw_pick(&board, question, (Cell){i / board.size, i % board.size});
    if (is_asking(view) && quiz->shows_cursor)
        draw_frame(view->picture, board_cell(&board, quiz->reply.cell), board.lattice.cell * 0.15,
                   2.5, theme->text);
    draw_clock_tag(&board, view->now.cell, phrase_printf("×%d", times_turned(view)).text,
                   theme->accent);
    draw_values(&board, motion_of(view, &all));
    if (is_asking(view))
        picture_add_hotspot(view->picture,
                            (Hotspot){HOT_REPLY, board_rect(&board), .lattice = board.lattice});
}

static Narration explain_hands(const View *view, const Question *question, const Reply *wrong) {
    const int size = view_size(view);
    const Cell turned = view->now.cell;
    Phrase moved = {""};
    Narration told = {.why = {""}};
    int count = 0;
    for (int i = 0; i < size * size; i++) {
        const Cell at = {i / size, i % size};
        const bool moves = is_picked(&question->right, at);
        const bool is_own = at.row == turned.row && at.col == turned.col;
        if (moves)
            phrase_join(&moved, ", ", cell_text(at).text);
        count += moves;
        if (wrong && !told.why.text[0] && is_picked(wrong, at) != moves)
            told.why = SAY(view,
                           is_own  ? HANDS_MISSED_OWN
                           : moves ? HANDS_MISSED
                                   : HANDS_TOO_FAR,
                           cell_text(at).text, cell_text(turned).text);
    }
    told.what = SAY(view, HANDS_MOVE, count, moved.text);
    phrase_join(&told.why, " ", SAY(view, HANDS_RULE).text);
    return told;
}

const QuestionType QUESTION_HANDS = {"hands", REPLY_CELLS, pose_hands, .draw_stage = draw_hands,
                                     .explain = explain_hands};

enum { OPTION_IS_SOLVED, OPTION_IS_STUCK, VERDICT_OPTIONS };

static bool pose_verdict(const View *view, Question *out) {
    if (view->now.event != EVENT_VERDICT)
        return false;
    out->text = SAY(view, ASK_LAST_ROW);
    out->hint = SAY(view, HINT_LAST_ROW);
    out->option_count = VERDICT_OPTIONS;
    out->options[OPTION_IS_SOLVED] = SAY(view, OPTION_SOLVED);
    out->options[OPTION_IS_STUCK] = SAY(view, OPTION_STUCK);
    out->right.option = view->now.verdict == VERDICT_SOLVED ? OPTION_IS_SOLVED : OPTION_IS_STUCK;
    return true;
}

static void draw_last_row(const View *view, const Question *question, Rect area) {
    const Theme *theme = view->theme;
    const Board board = board_in(view, area);
    const int last = board.size - 1;
    const bool is_solved = question->right.option == OPTION_IS_SOLVED;
    if (!is_asking(view))
        draw_row_band(&board, last, is_solved ? theme->good : theme->bad);
    draw_clocks(&board, motion_of(view, NULL));
    if (!is_asking(view))
        draw_stuck_clocks(&board, &view->now.clocks.hands, ease(view->phase));
    for (int col = 0; !is_asking(view) && is_solved && col <= last; col++)
        draw_clock_badge(&board, (Cell){last, col}, SYMBOL_CHECK, theme->good, ease(view->phase));
    draw_values(&board, motion_of(view, NULL));
}

static Narration explain_verdict(const View *view, const Question *question, const Reply *wrong) {
    const int size = view_size(view);
    const bool is_solved = question->right.option == OPTION_IS_SOLVED;
    Cell stuck = {size - 1, 0};
    while (!is_solved && hand_at(&view->now, stuck) == 0)
        stuck.col++;
    Narration told = {
        .what = is_solved ? SAY(view, SAY_SOLVED, view->now.clocks.total)
                          : SAY(view, SAY_STUCK,
                                clocks_wrong_in(&view->now.clocks.hands.rows[size - 1], size))};
    if (wrong)
        told.why = SAY(view, is_solved ? VERDICT_NOT_STUCK : VERDICT_NOT_SOLVED);
    phrase_join(&told.why, " ",
                SAY(view, is_solved ? VERDICT_IS_SOLVED : VERDICT_IS_STUCK, cell_text(stuck).text,
                    hour_of(hand_at(&view->now, stuck)))
                    .text);
    return told;
}

const QuestionType QUESTION_VERDICT = {"verdict", REPLY_OPTION, pose_verdict,
                                       .draw_stage = draw_last_row, .explain = explain_verdict};
