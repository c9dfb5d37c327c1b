/* The questions whose reply is a top row: the next in counting order, and the one that the
 * equations give. */
#include "render/scene/clocks/questions/questions.h"
#include "render/scene/clocks/table.h"

#include <string.h>

enum { LONGEST_OPTION = 12 }; /* clocks in a row that fits on a button */

typedef struct {
    ClockRow rows[MAX_OPTIONS];
    int count, right;
} RowOptions;

static void offer(RowOptions *options, ClockRow row) {
    for (int i = 0; i < options->count; i++) {
        if (memcmp(&options->rows[i], &row, sizeof row) == 0)
            return;
    }
    if (options->count < MAX_OPTIONS)
        options->rows[options->count++] = row;
}

/* Moves the first, which is right, to a place that is the same each time but hard to guess. */
static RowOptions shuffled(const View *view, RowOptions options) {
    Rng rng = {(uint64_t)(view->now.position + top_row_number(&options.rows[0], view_size(view)))};
    const ClockRow right = options.rows[0];
    options.right = rng_below(&rng, options.count);
    options.rows[0] = options.rows[options.right];
    options.rows[options.right] = right;
    return options;
}

static ClockRow moved_on(ClockRow row, int col, int by) {
    row.at[col] = mod4(row.at[col] + by);
    return row;
}

static void offer_rows(const View *view, RowOptions options, Question *out) {
    out->option_count = options.count;
    out->right.option = options.right;
    for (int i = 0; i < options.count; i++)
        out->options[i] = row_text(&options.rows[i], view_size(view));
}

/* The row that is asked for, and under it any wrong reply. */
static void draw_reply(Table table, int row, const Wording *name, const RowOptions *options) {
    const View *view = table.view;
    const Reply *wrong = quiz_wrong_reply(view->scene);
    const Box asked = {row, 0, row, view_size(view) - 1};
    table.asked = is_asking(view) ? &asked : NULL;
    if (!is_asking(view))
        draw_table_band(&table, row, view->theme->good);
    draw_numbers(&table, row, SAY(view, name).text, options->rows[options->right],
                 is_asking(view) ? view->theme->accent : view->theme->good);
    if (wrong) {
        draw_table_band(&table, row + 1, view->theme->bad);
        draw_numbers(&table, row + 1, SAY(view, ROW_YOURS).text, options->rows[wrong->option],
                     view->theme->bad);
    }
}

/* The slips that people make: no carry, the wrong end, a carry too soon, and one too far or back.
 */
static RowOptions next_rows(const View *view) {
    const int size = view_size(view);
    const ClockRow latest = view->before.choice.top_row;
    RowOptions options = {0};
    offer(&options, view->now.choice.top_row);
    offer(&options, moved_on(latest, size - 1, 1));
    offer(&options, moved_on(latest, 0, 1));
    offer(&options, moved_on(latest, max_int(0, size - 2), 1));
    for (int by = 2; by <= QUARTERS; by++)
        offer(&options, moved_on(latest, size - 1, by));
    return shuffled(view, options);
}

/* Only a search that tries every top row has a next one to guess. */
static bool pose_next_row(const View *view, Question *out) {
    const int size = view_size(view);
    if (view->now.event != EVENT_TRY || view->now.attempt == 1 ||
        view->extent.attempts != top_row_count(size))
        return false;
    out->text = SAY(view, ASK_NEXT_ROW, row_text(&view->before.choice.top_row, size).text);
    out->hint = SAY(view, HINT_NEXT_ROW);
    offer_rows(view, next_rows(view), out);
    return true;
}

static void draw_next_row(const View *view, const Question *question, Rect area) {
    enum { ROW_OF_EARLIER = 1, ROW_OF_LATEST, ROW_OF_NEXT, ROWS = ROW_OF_NEXT + 2 };
    (void)question;
    const int size = view_size(view);
    const ClockRow *latest = &view->before.choice.top_row;
    const int64_t number = top_row_number(latest, size);
    const RowOptions options = next_rows(view);
    const Table table = table_in(view, area, TABLE_OF_NUMBERS, ROWS);
    draw_column_numbers(&table, 0);
    if (number > 0)
        draw_numbers(&table, ROW_OF_EARLIER, SAY(view, ROW_EARLIER).text,
                     top_row_of(number - 1, size), view->theme->muted);
    draw_numbers(&table, ROW_OF_LATEST, SAY(view, ROW_LATEST).text, *latest, view->theme->text);
    draw_reply(table, ROW_OF_NEXT, ROW_NEXT, &options);
}

static Narration explain_next_row(const View *view, const Question *question, const Reply *wrong) {
    const int size = view_size(view);
    const ClockRow *next = &view->now.choice.top_row;
    int changed = size - 1;
    while (next->at[changed] == 0)
        changed--;
    Narration told = {.what = tell_option(view, question, wrong),
                      .why = SAY(view, changed == size - 1 ? NEXT_COUNTS : NEXT_CARRIES, changed)};
    if (wrong) {
        const RowOptions options = next_rows(view);
        const int64_t skipped =
            top_row_number(&options.rows[wrong->option], size) - top_row_number(next, size);
        phrase_join(&told.why, " ",
                    SAY(view, skipped > 0 ? NEXT_SKIPS : NEXT_REPEATS, skipped).text);
    }
    return told;
}

const QuestionType QUESTION_NEXT_ROW = {"next-row", REPLY_OPTION, pose_next_row,
                                        .draw_stage = draw_next_row, .explain = explain_next_row};

static int left_side(const View *view, int equation, const ClockRow *top) {
    int sum = 0;
    for (int col = 0; col < view_size(view); col++)
        sum += view->before.clocks.system.factors.rows[equation].at[col] * top->at[col];
    return mod4(sum);
}

/* The first that the top row does not satisfy, or −1. */
static int broken_equation(const View *view, const ClockRow *top) {
    for (int i = 0; i < view_size(view); i++) {
        if (left_side(view, i, top) != view->before.clocks.system.targets.at[i])
            return i;
    }
    return -1;
}

/* The slips: the row read backward, the wrong sign, and then one clock off. */
static RowOptions solving_rows(const View *view) {
    const int size = view_size(view);
    const ClockRow right = view->now.choice.top_row;
    ClockRow slips[2] = {0};
    for (int col = 0; col < size; col++) {
        slips[0].at[col] = right.at[size - 1 - col];
        slips[1].at[col] = mod4(-right.at[col]);
    }
    RowOptions options = {0};
    offer(&options, right);
    for (int i = -COUNT_OF(slips); i < size * (QUARTERS - 1); i++) {
        const ClockRow slip =
            i < 0 ? slips[i + COUNT_OF(slips)] : moved_on(right, i % size, 1 + i / size);
        if (broken_equation(view, &slip) >= 0)
            offer(&options, slip);
    }
    return shuffled(view, options);
}

static bool pose_solving_row(const View *view, Question *out) {
    if (view->now.event != EVENT_TRY || view->before.event != EVENT_COUNT ||
        view_size(view) > LONGEST_OPTION)
        return false;
    out->text = SAY(view, ASK_SOLVING_ROW);
    out->hint = SAY(view, HINT_SOLVING_ROW);
    offer_rows(view, solving_rows(view), out);
    return true;
}

static void draw_solving_row(const View *view, const Question *question, Rect area) {
    enum { MORE_ROWS = 3 }; /* the letters, the row, and a wrong one */
    (void)question;
    const int size = view_size(view);
    const RowOptions options = solving_rows(view);
    const Reply *wrong = quiz_wrong_reply(view->scene);
    const int broken = wrong ? broken_equation(view, &options.rows[wrong->option]) : -1;
    const Table table = table_in(view, area, TABLE_OF_EQUATIONS, size + MORE_ROWS);
    if (wrong)
        draw_table_band(&table, broken, view->theme->bad);
    for (int i = 0; i < size; i++)
        draw_equation(&table, i, SAY(view, L_EQUATION, i).text,
                      equation_of(&view->before.clocks.system, i),
                      i == broken ? view->theme->bad : view->theme->text);
    draw_table_rule(&table, size);
    draw_unknowns(&table, size, view->theme->key);
    draw_reply(table, size + 1, L_TOP_ROW, &options);
}

static Narration explain_solving_row(const View *view, const Question *question,
                                     const Reply *wrong) {
    Narration told = {.what = tell_option(view, question, wrong),
                      .why = SAY(view, SOLVING_HOLDS,
                                 unknowns_text(&view->now.choice.top_row, view_size(view)).text)};
    if (wrong) {
        const ClockRow top = solving_rows(view).rows[wrong->option];
        const int broken = broken_equation(view, &top);
        phrase_join(&told.why, " ",
                    SAY(view, SOLVING_BREAKS, broken, left_side(view, broken, &top),
                        (int)view->before.clocks.system.targets.at[broken])
                        .text);
    }
    return told;
}

const QuestionType QUESTION_SOLVING_ROW = {"solving-row", REPLY_OPTION, pose_solving_row,
                                           .draw_stage = draw_solving_row,
                                           .explain = explain_solving_row};
