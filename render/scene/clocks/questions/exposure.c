/* The things that one question could tell another: top rows and equations. */
#include "render/scene/clocks/questions/questions.h"
#include "render/scene/clocks/table.h"
#include "solver/clocks/algebra.h"

/* Two bits for each number, under a tag that tells top rows from equations. */
static uint64_t number_of(uint64_t tag, const ClockRow *row) {
    for (int col = 0; col < MAX_CLOCKS_SIZE; col++)
        tag = tag * QUARTERS + row->at[col];
    return tag;
}

static uint64_t number_of_row(ClockRow row) {
    return number_of(1, &row);
}

static uint64_t number_of_equation(Equation equation) {
    return number_of(2 + (uint64_t)equation.target, &equation.factors);
}

static uint64_t number_in(const Snapshot *snapshot, int equation) {
    return number_of_equation(equation_of(&snapshot->clocks.system, equation));
}

/* A pattern's number in some column becomes a factor of that column's equation. */
static Equation equation_of_probe(const View *view) {
    const Probe probe = probe_of(view);
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    Equation equation = {.target = mod4(-probe.error.at[probe.telling])};
    for (int top = 0; top < view_size(view); top++)
        equation.factors.at[top] =
            quarters_unpack(algebra->patterns[top], view_size(view)).at[probe.telling];
    return equation;
}

Exposure expose_clocks(const View *view, const QuestionType *type) {
    const int size = view_size(view);
    const RowOperation done = view->now.clocks.operation;
    Exposure exposure = {0};
    if (type == &QUESTION_PATTERN) {
        exposure.secret = number_of_equation(equation_of_probe(view));
    } else if (type == &QUESTION_OPERATION) {
        exposure = (Exposure){number_in(&view->now, done.equation),
                              {number_in(&view->before, done.equation)}};
        if (view->now.event == EVENT_SUBTRACT)
            exposure.shown[1] = number_in(&view->before, done.other);
    } else if (type == &QUESTION_SOLVING_ROW) {
        for (int i = 0; i < size; i++)
            exposure.shown[i] = number_in(&view->before, i);
    } else if (type == &QUESTION_NEXT_ROW) {
        const int64_t latest = top_row_number(&view->before.choice.top_row, size);
        exposure = (Exposure){number_of_row(view->now.choice.top_row),
                              {number_of_row(top_row_of(latest, size)),
                               number_of_row(top_row_of(max_int64(0, latest - 1), size))}};
    }
    return exposure;
}
