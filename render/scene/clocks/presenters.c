/* How each of the clocks' methods is shown. */
#include "render/scene/clocks/parts.h"

void count_clocks(const View *view, Fact facts[MAX_FACTS]) {
    const Solution *best = view->survey ? survey_best_by(view->survey, view->now.position) : NULL;
    const bool is_counting = view->now.attempt > 0 || view->scene->by_hand;
    facts[0] = attempt_fact(view);
    facts[1] =
        (Fact){SAY(view, L_TOTAL), is_counting ? figure(view->now.clocks.total) : (Phrase){"–"}};
    facts[2] = (Fact){SAY(view, L_BEST_SO_FAR), best           ? figure(best->total)
                                                : view->survey ? (Phrase){"–"}
                                                               : (Phrase){"…"}};
    if (view->is_end && view->survey)
        facts[1] = (Fact){SAY(view, L_SOLUTIONS), figure(view->survey->solution_count)};
}

static int lit_in_chase(const View *view) {
    const Snapshot *now = &view->now;
    if (view->is_end)
        return 7;
    if (now->event == EVENT_TURN)
        return now->cell.row == 0 ? 2 : 4;
    if (now->event == EVENT_VERDICT)
        return now->verdict == VERDICT_SOLVED ? 6 : 5;
    return now->event == EVENT_TRY ? 0 : -1;
}

static int lit_in_algebra(const View *view) {
    static const int LINES[] = {
        [EVENT_NONE] = -1, [EVENT_BASELINE] = 0, [EVENT_PROBE] = 2,    [EVENT_SYSTEM] = 3,
        [EVENT_SWAP] = 4,  [EVENT_SCALE] = 4,    [EVENT_SUBTRACT] = 4, [EVENT_CONTRADICTION] = 5,
        [EVENT_COUNT] = 6, [EVENT_TRY] = 6,      [EVENT_TURN] = 7,     [EVENT_VERDICT] = 8,
        [EVENT_SKIP] = 8};
    return view->is_end && view->survey->listed > 0 ? 9 : LINES[view->now.event];
}

const Presenter PRESENT_CHASE = {&METHOD_CHASE, draw_chase_stage, draw_chase_map, narrate_chase,
                                 count_clocks,  CODE_CHASE,       lit_in_chase};
const Presenter PRESENT_ALGEBRA = {&METHOD_ALGEBRA, draw_algebra_stage, draw_algebra_map,
                                   narrate_algebra, count_clocks,       CODE_ALGEBRA,
                                   lit_in_algebra};
