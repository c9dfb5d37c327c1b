#include "render/scene/clocks/parts.h"

#include "solver/clocks/algebra.h"
#include "solver/clocks/type.h"

static const NamedWording WORDS[] = {
#include "render/scene/clocks/code/named.def"
    {0}};

static const char REPEATED[] = "@try @chosen @forced @stuck @solved";

static const char *name_step(const View *view) {
    const Snapshot *now = &view->now;
    if (view->is_end && now->event != EVENT_CONTRADICTION)
        return "end";
    if (now->event == EVENT_TURN)
        return now->cell.row == 0 ? "chosen" : "forced";
    if (now->event == EVENT_VERDICT)
        return now->verdict == VERDICT_SOLVED ? "solved" : "stuck";
    return view->trace->method->events[now->event].name;
}

static int size_of(const View *view) {
    return view->trace->puzzle.board.size;
}

static void watch_list(Phrase *row, const char *name, Quarters list, int count) {
    Phrase items = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&items, ", ", phrase_number(quarters_at(list, i), NUMBERS_PLAIN).text);
    watch_text(row, name, phrase_printf("[%s]", items.text).text);
}

/* Only the Survey knows it, and a detour takes no part in it. */
static void watch_best(const View *view, Phrase *row) {
    if (!view->survey || view->trace->is_detour)
        return;
    const Solution *best = survey_best_by(view->survey, view->now.position);
    if (best)
        watch_number(row, "best", best->total);
    else
        watch_text(row, "best", "∞");
}

static void watch_chase(const View *view, Phrase rows[]) {
    const Snapshot *now = &view->now;
    const int size = size_of(view);
    watch_best(view, &rows[0]);
    if (now->attempt == 0) {
        watch_number(&rows[0], "n", size);
        return;
    }
    watch_list(&rows[0], "top", quarters_pack(now->choice.top_row.at, size), size);
    watch_number(&rows[1], "total", now->clocks.total);
    if (now->event == EVENT_TURN) {
        watch_number(&rows[1], "r", now->cell.row);
        watch_number(&rows[1], "c", now->cell.col);
        watch_number(&rows[1], "times", now->clocks.turns.rows[now->cell.row].at[now->cell.col]);
    }
}

/* Its factors, and then its target. */
static void watch_equation(const View *view, Phrase *row, int index) {
    const System *system = &view->now.clocks.system;
    const int size = size_of(view);
    const Quarters equation = quarters_add(quarters_pack(system->factors.rows[index].at, size),
                                           quarters_single(size, system->targets.at[index]));
    watch_list(row, phrase_printf("eqs[%d]", index).text, equation, size + 1);
}

static void watch_operation(const View *view, Phrase rows[]) {
    const RowOperation done = view->now.clocks.operation;
    const bool subtracts = view->now.event == EVENT_SUBTRACT;
    watch_number(&rows[0], "col", done.column);
    watch_number(&rows[0], "p", subtracts ? done.other : done.equation);
    if (view->now.event != EVENT_SCALE)
        watch_number(&rows[0], "i", subtracts ? done.equation : done.other);
    if (subtracts)
        watch_number(&rows[0], "factor", done.factor);
    watch_equation(view, &rows[1], done.equation);
}

static void watch_algebra(const View *view, Phrase rows[]) {
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    const ClocksState *state = &view->now.clocks;
    const CodeLanguage code = view->scene->look.code;
    const char *count = code == CODE_JAVA || code == CODE_CPP ? "tops.size()" : "len(tops)";
    switch (view->now.event) {
    case EVENT_BASELINE:
        watch_list(&rows[0], "error", algebra->error, size_of(view));
        break;
    case EVENT_PROBE:
        watch_number(&rows[0], "col", state->patterns_known - 1);
        watch_list(&rows[1], "pattern", algebra->patterns[state->patterns_known - 1],
                   size_of(view));
        break;
    case EVENT_SYSTEM:
        watch_list(&rows[0], "error", algebra->error, size_of(view));
        watch_equation(view, &rows[1], 0);
        break;
    case EVENT_SWAP:
    case EVENT_SCALE:
    case EVENT_SUBTRACT:
        watch_operation(view, rows);
        break;
    case EVENT_CONTRADICTION:
        watch_number(&rows[0], count, 0);
        watch_equation(view, &rows[1], state->operation.equation);
        break;
    case EVENT_COUNT:
        watch_number(&rows[0], count, state->count);
        break;
    default:
        watch_chase(view, rows);
    }
}

const Listing LISTING_CHASE = {WORDS, name_step, REPEATED, watch_chase, .watch_rows = 2};
const Listing LISTING_ALGEBRA = {WORDS, name_step, REPEATED, watch_algebra, .watch_rows = 2};
