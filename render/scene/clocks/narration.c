/* What each step of a chase did, and why. */
#include "render/scene/clocks/parts.h"

Phrase row_text(const ClockRow *row, int size) {
    const char *separator = size <= 8 ? ", " : size <= 12 ? " " : "";
    Phrase digits = {""};
    for (int col = 0; col < size; col++)
        phrase_join(&digits, separator, figure(row->at[col]).text);
    return phrase_printf("[%s]", digits.text);
}

Phrase cell_text(Cell cell) {
    return pair_text(cell.row, cell.col);
}

Phrase times_text(const View *view, int times) {
    return SAY(view, times == 1 ? L_ONCE : times == 2 ? L_TWICE : L_TIMES, times);
}

Phrase power_text(int exponent) {
    static const char *const RAISED[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const Phrase digits = phrase_number(exponent, NUMBERS_PLAIN);
    Phrase text = {"4"};
    for (const char *digit = digits.text; *digit; digit++)
        phrase_append(&text, RAISED[*digit - '0']);
    return text;
}

static Phrase top_text(const View *view) {
    return row_text(&view->now.choice.top_row, view_size(view));
}

/* Each try teaches the idea that its top row shows best. */
static Phrase explain_counting(const View *view) {
    const int size = view_size(view);
    const ClockRow *top = &view->now.choice.top_row;
    if (size == 1)
        return SAY(view, WHY_ONE_CLOCK);
    if (view->now.attempt == 1 || top->at[size - 1] == 2)
        return SAY(view, WHY_ONLY_TOP_ROW, power_text(size * size).text, power_text(size).text,
                   top_row_count(size));
    if (top->at[size - 1] != 0)
        return SAY(view, WHY_COUNTING, view->now.attempt - 1);
    int changed = size - 1;
    while (top->at[changed] == 0)
        changed--;
    return SAY(view, WHY_CARRY, changed, top->at[changed]);
}

static Narration narrate_turn(const View *view) {
    const Cell at = view->now.cell;
    const int times = view->now.clocks.turns.rows[at.row].at[at.col];
    const Phrase what =
        SAY(view, times ? SAY_TURN : SAY_NO_TURN, cell_text(at).text, times_text(view, times).text);
    if (at.row == 0) {
        const int shown = view->now.clocks.hands.rows[0].at[at.col];
        return (Narration){what,
                           SAY(view, times ? WHY_CHOSEN : WHY_CHOSEN_ZERO, at.col, times,
                               hour_of(mod4(shown - times)), hour_of(shown)),
                           SAY(view, BRIEF_CHOSEN)};
    }
    const int above = mod4(-times);
    const Phrase place = pair_text(at.row - 1, at.col);
    return (Narration){
        what,
        SAY(view, times ? WHY_FORCED : WHY_FORCED_ZERO, place.text, hour_of(above), above, times),
        SAY(view, times ? BRIEF_FORCED : BRIEF_FORCED_ZERO, hour_of(above), above, times)};
}

static Narration narrate_row(const View *view) {
    const int size = view_size(view);
    const int row = view->now.cell.row;
    const Phrase turns = row_text(&view->now.clocks.turns.rows[row], size);
    if (row == 0)
        return (Narration){SAY(view, SAY_TOP_ROW_TURNS, turns.text),
                           SAY(view, WHY_ROW_CHOSEN, view->now.clocks.total),
                           SAY(view, BRIEF_CHOSEN)};
    return (Narration){SAY(view, SAY_ROW_TURNS, row, turns.text),
                       SAY(view, WHY_ROW_FORCED, row - 1,
                           row_text(&view->before.clocks.hands.rows[row - 1], size).text,
                           view->now.clocks.total),
                       SAY(view, BRIEF_ROW_FORCED, row - 1)};
}

static Phrase explain_solution(const View *view) {
    const int total = view->now.clocks.total;
    if (!view->survey || view->trace->is_detour)
        return SAY(view, BRIEF_SOLVED);
    const Solution *best = survey_best_by(view->survey, view->now.position - 1);
    if (!best)
        return SAY(view, WHY_FIRST_SOLUTION);
    return SAY(view, total < best->total ? WHY_NEW_BEST : WHY_NO_BETTER, total, best->total,
               best->attempt);
}

static Narration narrate_verdict(const View *view) {
    const Snapshot *now = &view->now;
    const int size = view_size(view);
    const ClockRow *last = &now->clocks.hands.rows[size - 1];
    const int wrong = clocks_wrong_in(last, size);
    Narration told = {SAY(view, SAY_STUCK, wrong),
                      SAY(view, WHY_STUCK, row_text(last, size).text, now->clocks.total),
                      SAY(view, BRIEF_STUCK, row_text(last, size).text)};
    if (wrong == 0)
        told = (Narration){SAY(view, SAY_SOLVED, now->clocks.total), explain_solution(view),
                           SAY(view, BRIEF_SOLVED)};
    if (view->grain == GRAIN_ATTEMPT) {
        told.what = SAY(view, wrong ? SAY_ATTEMPT_STUCK : SAY_ATTEMPT_SOLVED, now->attempt,
                        top_text(view).text, now->clocks.total);
        if (wrong == 0)
            told.brief = told.why;
    }
    return told;
}

static Narration narrate_end(const View *view) {
    const Solution *answer = survey_answer(view->survey);
    if (!answer)
        return (Narration){.what = SAY(view, SAY_NO_SOLUTION),
                           .why = SAY(view, WHY_ALL_STUCK, view->extent.attempts)};
    Snapshot won;
    trace_seek(view->trace, answer->step, &won);
    const int64_t count = view->survey->solution_count;
    const Phrase top = row_text(&won.choice.top_row, view_size(view));
    return (Narration){SAY(view, SAY_ANSWER, answer->total),
                       SAY(view, count == 1 ? WHY_ONLY_SOLUTION : WHY_LEAST, answer->attempt,
                           top.text, count, top_row_count(view_size(view))),
                       SAY(view, BRIEF_ANSWER, answer->attempt, top.text)};
}

static Narration narrate_by_hand(const View *view) {
    const int size = view_size(view);
    int wrong = 0;
    for (int row = 0; row < size; row++)
        wrong += clocks_wrong_in(&view->now.clocks.hands.rows[row], size);
    const Wording *solved = view->scene->is_live ? WHY_BY_HAND_PRESS : WHY_BY_HAND_SOLVED;
    return (Narration){.what = wrong ? SAY(view, SAY_BY_HAND, cell_text(view->now.cell).text, wrong)
                                     : SAY(view, SAY_SOLVED, view->now.clocks.total),
                       .why = SAY(view, wrong ? WHY_BY_HAND : solved)};
}

Narration narrate_attempts(const View *view, Phrase (*explain_try)(const View *view)) {
    if (view->scene->by_hand)
        return narrate_by_hand(view);
    if (view->is_end)
        return narrate_end(view);
    switch (view->now.event) {
    case EVENT_TRY:
        return (Narration){SAY(view, SAY_TRY_TOP_ROW, top_text(view).text),
                           view->trace->is_detour ? SAY(view, WHY_OWN_TOP_ROW) : explain_try(view),
                           SAY(view, BRIEF_AS_GIVEN)};
    case EVENT_TURN:
        return view->grain == GRAIN_ROW ? narrate_row(view) : narrate_turn(view);
    case EVENT_VERDICT:
        return narrate_verdict(view);
    default:
        return (Narration){.what = SAY(view, SAY_CLOCKS_QUESTION),
                           .why = SAY(view, WHY_CLOCKS_QUESTION)};
    }
}

Narration narrate_chase(const View *view) {
    return narrate_attempts(view, explain_counting);
}
