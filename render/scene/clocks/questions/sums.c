/* algebra's sums mod 4: one number of a pattern, and the right side after a row operation. */
#include "render/scene/clocks/questions/questions.h"
#include "render/scene/clocks/table.h"

/* Under the right number. */
static void draw_wrong_number(const Table *table, int row, int col) {
    const View *view = table->view;
    const Reply *wrong = quiz_wrong_reply(view->scene);
    if (!wrong)
        return;
    draw_table_band(table, row, view->theme->bad);
    draw_table_name(table, row, SAY(view, ROW_YOURS).text, view->theme->bad);
    draw_table_cell(table, row, col, figure(wrong->option).text, FONT_BOLD, view->theme->bad);
}

static bool pose_pattern(const View *view, Question *out) {
    if (view->now.event != EVENT_PROBE)
        return false;
    const Probe probe = probe_of(view);
    out->text = SAY(view, ASK_PATTERN, unknown_name(probe.top).text, probe.telling);
    out->hint = SAY(view, HINT_PATTERN, probe.top);
    offer_quarters(out, probe.pattern.at[probe.telling]);
    return true;
}

static void draw_pattern(const View *view, const Question *question, Rect area) {
    (void)question;
    const int col = probe_of(view).telling;
    const Box asked = {PROBE_SUM_ROWS - 1, col, PROBE_SUM_ROWS, col}; /* before and after mod 4 */
    Table table = table_in(view, area, TABLE_OF_NUMBERS, PROBE_SUM_ROWS + 2);
    table.asked = is_asking(view) ? &asked : NULL;
    draw_column_numbers(&table, 0);
    draw_probe_sum(&table, 1);
    draw_wrong_number(&table, PROBE_SUM_ROWS + 1, col);
}

static Narration explain_pattern(const View *view, const Question *question, const Reply *wrong) {
    const Probe probe = probe_of(view);
    Narration told = {.what = tell_option(view, question, wrong),
                      .why = SAY(view, PATTERN_IS, probe_sum_text(view, &probe).text)};
    if (wrong)
        phrase_join(&told.why, " ",
                    SAY(view, PATTERN_IS_NOT, wrong->option,
                        (int)mod4(probe.error.at[probe.telling] + wrong->option),
                        (int)probe.last_row.at[probe.telling])
                        .text);
    return told;
}

const QuestionType QUESTION_PATTERN = {"pattern", REPLY_OPTION, pose_pattern,
                                       .draw_stage = draw_pattern, .explain = explain_pattern};

static bool pose_operation(const View *view, Question *out) {
    const EventKind event = view->now.event;
    if (event != EVENT_SCALE && event != EVENT_SUBTRACT)
        return false;
    const RowOperation done = view->now.clocks.operation;
    out->text = SAY(view, event == EVENT_SCALE ? ASK_SCALE : ASK_SUBTRACT, done.other,
                    done.equation, done.factor);
    out->hint = SAY(view, HINT_OPERATION);
    offer_quarters(out, view->now.clocks.system.targets.at[done.equation]);
    return true;
}

static void draw_operation(const View *view, const Question *question, Rect area) {
    (void)question;
    const int col = right_side_column(view);
    const Box asked = {OPERATION_SUM_ROWS, col, OPERATION_SUM_ROWS, col};
    Table table = table_in(view, area, TABLE_OF_EQUATIONS, OPERATION_SUM_ROWS + 2);
    table.asked = is_asking(view) ? &asked : NULL;
    if (!table_spells_terms(&table))
        draw_unknowns(&table, 0, view->theme->key);
    draw_operation_sum(&table, 1);
    draw_wrong_number(&table, OPERATION_SUM_ROWS + 1, col);
}

static Narration explain_operation(const View *view, const Question *question, const Reply *wrong) {
    Narration told = {.what = tell_option(view, question, wrong),
                      .why = SAY(view, OPERATION_IS, right_side_text(view).text)};
    if (wrong)
        phrase_join(&told.why, " ", SAY(view, OPERATION_IS_NOT).text);
    return told;
}

const QuestionType QUESTION_OPERATION = {"operation",
                                         REPLY_OPTION,
                                         pose_operation,
                                         .draw_stage = draw_operation,
                                         .explain = explain_operation,
                                         .states_givens = true};
