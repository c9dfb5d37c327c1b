#include "solver/clocks/algebra.h"

#include <stdlib.h>

#include "solver/clocks/rules.h"
#include "solver/clocks/solution_set.h"

static void write_equations(AlgebraTrace *algebra) {
    const int size = algebra->board.size;
    PackedClocks turns;
    algebra->error = quarters_chase(&algebra->board, (Quarters){0, 0}, &turns);
    for (int top = 0; top < size; top++) {
        const Quarters shown = quarters_chase(&algebra->board, quarters_single(top, 1), &turns);
        algebra->patterns[top] = quarters_subtract(shown, algebra->error, 1);
    }
    algebra->equations.size = size;
    for (int last = 0; last < size; last++) {
        Quarters equation = quarters_single(size, mod4(-quarters_at(algebra->error, last)));
        for (int top = 0; top < size; top++)
            equation = quarters_add(
                equation, quarters_single(top, quarters_at(algebra->patterns[top], last)));
        algebra->equations.rows[last] = equation;
    }
}

static void work_out(AlgebraTrace *algebra) {
    write_equations(algebra);
    eliminate(&algebra->equations, &algebra->elimination);
    solution_set_make(&algebra->elimination, &algebra->solutions);
    /* The baseline, the probes, the system, the row operations and the conclusion. */
    algebra->prologue = 1 + algebra->board.size + 1 + algebra->elimination.operation_count + 1;
}

int64_t algebra_solutions_at_size(int size) {
    AlgebraTrace solved = {.board = {.size = size}};
    work_out(&solved);
    return solved.solutions.count;
}

static Trace *open_algebra(const Puzzle *puzzle, const Choice *detour) {
    AlgebraTrace *algebra = malloc(sizeof *algebra);
    if (!algebra)
        return NULL;
    clocks_pack(&puzzle->board, &algebra->board);
    work_out(algebra);
    if (detour) {
        algebra->prologue = 0;
        algebra->solutions =
            (SolutionSet){.count = 1, .any = quarters_pack(detour->top_row.at, puzzle->board.size)};
    }
    return &algebra->trace;
}

static bool shows_all(const AlgebraTrace *algebra) {
    return algebra->solutions.count <= MAX_SHOWN_SOLUTIONS;
}

static bool list_all(const AlgebraTrace *algebra, Survey *out) {
    if (!survey_reserve(out, algebra->solutions.count))
        return false;
    for (int64_t rank = 0; rank < algebra->solutions.count; rank++) {
        const Quarters top_row = solution_set_at(&algebra->solutions, rank);
        survey_add(
            out, (Solution){.rank = rank, .total = quarters_chase_total(&algebra->board, top_row)});
    }
    return true;
}

/* How many solutions are passed over between a listed one and the next, or the end. */
static int64_t skipped_after(const Survey *survey, int index) {
    const int64_t next =
        index + 1 < survey->listed ? survey->solutions[index + 1].rank : survey->solution_count;
    return next - survey->solutions[index].rank - 1;
}

static bool survey_algebra(const Trace *trace, Survey *out, Slices *work) {
    const AlgebraTrace *algebra = algebra_trace(trace);
    if (trace->is_detour)
        return true; /* it takes no part in the answer */
    out->solution_count = algebra->solutions.count;
    return shows_all(algebra) ? list_all(algebra, out)
                              : list_new_bests(&algebra->board, &algebra->solutions,
                                               best_instructions(), out, work);
}

static void number_solutions(const Trace *trace, Survey *out) {
    const AlgebraTrace *algebra = algebra_trace(trace);
    int64_t step = algebra->prologue;
    for (int i = 0; i < out->listed; i++) {
        out->solutions[i].attempt = i + 1;
        out->solutions[i].step = step += attempt_length(algebra->board.size);
        step += skipped_after(out, i) > 0;
    }
}

static Span attempt_span(const Trace *trace, int64_t attempt) {
    const AlgebraTrace *algebra = algebra_trace(trace);
    const int64_t length = attempt_length(algebra->board.size);
    const int64_t last = shows_all(algebra) ? algebra->prologue + attempt * length
                                            : trace->survey.solutions[attempt - 1].step;
    return (Span){last - length + 1, last};
}

static Extent extent(const Trace *trace) {
    const AlgebraTrace *algebra = algebra_trace(trace);
    const int64_t count = algebra->solutions.count;
    if (shows_all(algebra))
        return (Extent){count, attempt_span(trace, count).last, .is_final = true};
    const Survey *survey = trace_survey(trace);
    if (!survey)
        return (Extent){0, algebra->prologue, .is_final = false};
    const int last = survey->listed - 1;
    return (Extent){survey->listed,
                    survey->solutions[last].step + (skipped_after(survey, last) > 0),
                    .is_final = true};
}

static int64_t find(const Trace *trace, const Choice *choice) {
    const AlgebraTrace *algebra = algebra_trace(trace);
    const int64_t rank = solution_set_rank(&algebra->solutions,
                                           quarters_pack(choice->top_row.at, algebra->board.size));
    if (shows_all(algebra))
        return rank + 1;
    const Survey *survey = trace_survey(trace);
    for (int i = 0; survey && i < survey->listed; i++) {
        if (survey->solutions[i].rank == rank)
            return i + 1;
    }
    return 0;
}

static ClockRow top_row_at(const AlgebraTrace *algebra, int64_t attempt) {
    const int64_t rank =
        shows_all(algebra) ? attempt - 1 : algebra->trace.survey.solutions[attempt - 1].rank;
    return quarters_unpack(solution_set_at(&algebra->solutions, rank), algebra->board.size);
}

static void begin(const Trace *trace, Snapshot *now) {
    attempt_begin(trace, top_row_at(algebra_trace(trace), now->attempt), now);
}

/* Chase 0 is the baseline, and chase j + 1 turns top clock j once. */
static void show_probe(const AlgebraTrace *algebra, int chase, Snapshot *now) {
    ClockRow top_row = {0};
    if (chase > 0)
        top_row.at[chase - 1] = 1;
    attempt_run(&algebra->trace, top_row, now);
    now->event = chase > 0 ? EVENT_PROBE : EVENT_BASELINE;
    now->clocks.patterns_known = chase;
}

static void show_elimination(const AlgebraTrace *algebra, int operations, Snapshot *now) {
    const Elimination *elimination = &algebra->elimination;
    Equations equations = algebra->equations;
    now->event = EVENT_SYSTEM;
    for (int i = 0; i < min_int(operations, elimination->operation_count); i++) {
        const Operation done = elimination->operations[i];
        equations_apply(&equations, done);
        now->event = (EventKind)done.event;
        now->clocks.operation = (RowOperation){done.equation, done.other, done.factor, done.column};
    }
    if (operations > elimination->operation_count) {
        now->event = algebra->solutions.count > 0 ? EVENT_COUNT : EVENT_CONTRADICTION;
        now->clocks.operation = (RowOperation){.equation = elimination->contradiction};
        now->clocks.count = algebra->solutions.count;
    }
    attempt_begin(&algebra->trace, (ClockRow){0}, now);
    now->clocks.patterns_known = algebra->board.size;
    now->clocks.system = equations_unpack(&equations);
}

static void show_skip(const AlgebraTrace *algebra, Snapshot *now) {
    const Survey *survey = &algebra->trace.survey;
    const int found = survey_found_by(survey, now->position);
    attempt_run(&algebra->trace, top_row_at(algebra, found), now);
    now->event = EVENT_SKIP;
    now->clocks.count = skipped_after(survey, found - 1);
}

static void interlude(const Trace *trace, Snapshot *now) {
    const AlgebraTrace *algebra = algebra_trace(trace);
    const int chases = algebra->board.size + 1;
    if (now->position == 0)
        attempt_begin(trace, (ClockRow){0}, now);
    else if (now->position <= chases)
        show_probe(algebra, (int)now->position - 1, now);
    else if (now->position <= algebra->prologue)
        show_elimination(algebra, (int)now->position - chases - 1, now);
    else
        show_skip(algebra, now);
}

const Method METHOD_ALGEBRA = {
    .name = "algebra",
    .events = {COMMON_EVENTS, [EVENT_TURN] = {"turn", .names_cell = true},
               [EVENT_BASELINE] = {.name = "baseline"}, [EVENT_PROBE] = {.name = "probe"},
               [EVENT_SYSTEM] = {.name = "system"}, [EVENT_SWAP] = {.name = "swap"},
               [EVENT_SCALE] = {.name = "scale"}, [EVENT_SUBTRACT] = {.name = "subtract"},
               [EVENT_COUNT] = {.name = "count"}, [EVENT_CONTRADICTION] = {.name = "contradiction"},
               [EVENT_SKIP] = {.name = "skip"}},
    .type = &PUZZLE_CLOCKS,
    .max_size = MAX_CLOCKS_SIZE,
    .open = open_algebra,
    .survey = survey_algebra,
    .conclude = number_solutions,
    .extent = extent,
    .attempt_span = attempt_span,
    .steps_inside_rows = attempt_steps_inside_rows,
    .find = find,
    .begin = begin,
    .interlude = interlude,
    .advance = attempt_advance,
};
