/* What an attempt comes to. */
#include "render/scene/lock/questions/questions.h"

/* A method that finds no gaps leaves out the last. */
static const Verdict VERDICTS[MAX_OPTIONS] = {VERDICT_OPENS, VERDICT_CLASH, VERDICT_UNFILLED,
                                              VERDICT_GAP};

/* A key that is clear of the lock is no question, unless that opens it. */
static bool is_worth_asking(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Placement at = view->now.choice.placement;
    return view->now.verdict == VERDICT_OPENS ||
           (min_int(at.row, at.col) > -lock->key_size && max_int(at.row, at.col) < lock->lock_size);
}

static bool pose_verdict(const View *view, Question *out) {
    const bool finds_gaps = lock_presenter(view)->finds_gaps;
    if (view->now.event != EVENT_VERDICT || !is_worth_asking(view))
        return false;
    out->text = SAY(view, ASK_VERDICT, placement_text(view->now.choice.placement).text);
    out->hint = SAY(view, finds_gaps ? HINT_VERDICT : HINT_VERDICT_OF_SUMS);
    out->option_count = MAX_OPTIONS - !finds_gaps;
    for (int i = 0; i < out->option_count; i++) {
        out->options[i] = SAY(view, verdict_word(VERDICTS[i]));
        if (VERDICTS[i] == view->now.verdict)
            out->right.option = i;
    }
    return true;
}

/* The fault that a wrong reply may have had in mind. */
static Fault fault_meant(const View *view, const Reply *wrong) {
    const PackedLock *lock = view_lock(view);
    const Placement at = view->now.choice.placement;
    const Verdict meant = VERDICTS[wrong->option];
    if (meant == VERDICT_OPENS)
        return (Fault){.verdict = VERDICT_OPENS};
    const Fault fault = fault_of_kind(lock, at, meant);
    const bool gap_counts = meant == VERDICT_UNFILLED && !lock_presenter(view)->finds_gaps;
    return gap_counts && fault.verdict == VERDICT_OPENS ? fault_of_kind(lock, at, VERDICT_GAP)
                                                        : fault;
}

static void draw_verdict(const View *view, const Question *question, Rect area) {
    draw_option_reply(view, question, &area);
    const Board board = draw_asked_step(view, area, waits_over_lock);
    const Reply *wrong = quiz_wrong_reply(view->scene);
    if (wrong && fault_meant(view, wrong).verdict != VERDICT_OPENS)
        draw_dashed_frame(view->picture, cell_rect(&board, fault_meant(view, wrong).cell),
                          view->theme->bad);
}

static Phrase object_to_verdict(const View *view, const Reply *wrong) {
    static const Wording *const ABSENT[] = {[VERDICT_OPENS] = NOT_OPEN,
                                            [VERDICT_CLASH] = NOT_A_CLASH,
                                            [VERDICT_GAP] = NOT_A_GAP,
                                            [VERDICT_UNFILLED] = NOT_UNFILLED};
    const Fault meant = fault_meant(view, wrong);
    if (meant.verdict == VERDICT_OPENS)
        return SAY(view, ABSENT[VERDICTS[wrong->option]]);
    return SAY(view, NOT_THE_FIRST, cell_text(meant.cell).text, cell_text(step_cell(view)).text);
}

static Narration explain_verdict(const View *view, const Question *question, const Reply *wrong) {
    (void)question;
    const Narration told = narrate_verdict(view);
    return answer_with(told.what, wrong ? object_to_verdict(view, wrong) : (Phrase){""}, told.why);
}

const QuestionType LOCK_VERDICT_QUESTION = {"verdict", REPLY_OPTION, pose_verdict,
                                            .draw_stage = draw_verdict, .explain = explain_verdict};
