/* How each of the lock's methods is shown. */
#include "render/scene/lock/parts.h"

const Wording *verdict_word(Verdict verdict) {
    static const Wording *const WORDS[] = {
        [VERDICT_NONE] = L_NOT_TRIED, [VERDICT_OPENS] = L_OPENS,       [VERDICT_CLASH] = L_CLASH,
        [VERDICT_GAP] = L_GAP,        [VERDICT_UNFILLED] = L_UNFILLED, [VERDICT_SOLVED] = L_SOLVED,
        [VERDICT_STUCK] = L_STUCK};
    return WORDS[verdict];
}

Color verdict_ink(const Theme *theme, Verdict verdict) {
    if (verdict == VERDICT_OPENS)
        return theme->good;
    return verdict == VERDICT_CLASH ? theme->bad
           : verdict == VERDICT_GAP ? theme->key
                                    : theme->muted;
}

Phrase placement_text(Placement at) {
    return phrase_printf("%d° %s", at.rotation * DEGREES_PER_TURN, pair_text(at.row, at.col).text);
}

void count_lock(const View *view, Fact facts[MAX_FACTS]) {
    const Snapshot *now = &view->now;
    facts[0] = attempt_fact(view);
    facts[1] =
        (Fact){SAY(view, L_HOLES_FILLED), phrase_printf("%s / %s", figure(now->lock.filled).text,
                                                        figure(view_lock(view)->hole_count).text)};
    facts[2] = (Fact){SAY(view, L_PLACEMENT),
                      now->attempt ? placement_text(now->choice.placement) : (Phrase){"–"}};
}

static bool gives_up(const View *view) {
    return view->is_end && view->now.verdict != VERDICT_OPENS;
}

static int lit_in_offsets(const View *view) {
    const Snapshot *now = &view->now;
    if (now->position == 0)
        return 0;
    if (gives_up(view) || box_is_empty(lock_overlap(view_lock(view), now->choice.placement)))
        return 8;
    if (now->event == EVENT_TRY)
        return now->choice.placement.rotation == 0 ? 1 : 2;
    if (now->verdict == VERDICT_CLASH || now->verdict == VERDICT_GAP)
        return 5;
    if (now->event == EVENT_VERDICT)
        return 7;
    return now->lock.filled > view->before.lock.filled ? 6 : 5;
}

static int lit_in_padded(const View *view) {
    const Snapshot *now = &view->now;
    if (now->position == 0 || gives_up(view))
        return now->position == 0 ? 0 : 9;
    if (now->event == EVENT_TRY)
        return view->before.attempt &&
                       view->before.choice.placement.rotation == now->choice.placement.rotation
                   ? 2
                   : 1;
    if (now->verdict == VERDICT_CLASH)
        return 5;
    return now->event == EVENT_STAMP ? 4 : now->verdict == VERDICT_OPENS ? 8 : 7;
}

static int lit_in_bitmask(const View *view) {
    const Snapshot *now = &view->now;
    if (gives_up(view))
        return 8;
    if (now->attempt == 0)
        return (int)now->position - 1;
    if (now->event == EVENT_TRY)
        return now->choice.placement.rotation == 0 ? 2 : 3;
    return now->verdict == VERDICT_OPENS ? 7 : 6;
}

#define LOCK_PARTS draw_lock_stage, draw_lock_map, narrate_lock, count_lock

const Presenter PRESENT_OFFSETS = {&METHOD_OFFSETS, LOCK_PARTS, CODE_OFFSETS, lit_in_offsets};
const Presenter PRESENT_PADDED = {&METHOD_PADDED, LOCK_PARTS, CODE_PADDED, lit_in_padded};
const Presenter PRESENT_BITMASK = {&METHOD_BITMASK, LOCK_PARTS, CODE_BITMASK, lit_in_bitmask};
