/* What a step of a run did, in words. They say what happened, and never what is wrong. */
#include <string.h>

#include "render/scene/run/parts.h"
#include "render/scene/run/source.h"

enum { LONGEST_QUOTE = 70, MOST_LISTED = 3 };

static const RunOp *find_op(const Run *run, int step, RunOpKind kind) {
    for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
        if (op->kind == kind)
            return op;
    }
    return NULL;
}

static Phrase quote_json(const Run *run, RunText json) {
    return json ? quote_value(run, (RunValue){json, RUN_NONE}, 0)
                : phrase_printf("%s", strcmp(run_text(run, run->language), "python") == 0 ? "None"
                                                                                          : "null");
}

Phrase run_outcome(const Run *run, Language language) {
    static const Wording *const STOPS[END_COUNT] = {[END_STEPS] = R_STOPPED_AT_STEPS,
                                                    [END_SIZE] = R_STOPPED_AT_SIZE,
                                                    [END_TIME] = R_STOPPED_AT_TIME};
    const Look look = {.language = language};
    const Phrase name = quote_name(run, run->name);
    if (run->ending.kind == END_CRASHED)
        return SAY(&look, run->ending.line ? R_CRASHES_AT : R_CRASHES, name.text, run->ending.line);
    if (run->ending.kind != END_RETURNED)
        return SAY(&look, STOPS[run->ending.kind], name.text, run->step_count);
    return SAY(&look,
               !run->expected      ? R_RETURNS
               : run_is_right(run) ? R_RETURNS_RIGHTLY
                                   : R_RETURNS_WRONGLY,
               name.text, quote_json(run, run->ending.answer).text,
               quote_json(run, run->expected).text);
}

static Phrase name_of(const Run *run, int variable) {
    return quote_name(run, run->variables.items[variable].name);
}

static void add_likeness(const View *view, int grid, Phrase *out) {
    const Likeness likeness =
        run_likeness(view_run(view), run_grid(view_run(view), grid, view_step(view)));
    if (likeness.name)
        phrase_join(out, " ",
                    SAY(view, R_IT_IS, SAY(view, likeness.name, likeness.number).text).text);
}

/* False unless the step changed cells of a grid that kept its size. */
static bool tell_cells(const View *view, RunChange change, Narration *out) {
    const Run *run = view_run(view);
    const int step = view_step(view);
    const bool is_global = run->variables.items[change.variable].call == 0;
    const RunGrid now = run_grid(run, change.now.grid, step);
    const RunGrid before =
        run_grid(run, change.now.grid, is_global ? step - 1 : run->steps.items[step].previous);
    if (before.height != now.height || before.width != now.width)
        return false;
    int count = 0;
    Cell cell = {0};
    for (int i = 0; i < now.height * now.width; i++) {
        const Cell at = {i / now.width, i % now.width};
        if (run_cell(run, now, at.row, at.col) != run_cell(run, before, at.row, at.col) &&
            count++ == 0)
            cell = at;
    }
    const Phrase name = name_of(run, change.variable);
    if (count == 1) {
        out->what = SAY(view, R_MAKES_CELL, view_line(view), name.text, cell.row, cell.col,
                        run_cell(run, now, cell.row, cell.col));
        out->why = SAY(view, R_IT_WAS, run_cell(run, before, cell.row, cell.col));
    } else {
        out->what = SAY(view, R_CHANGES_CELLS, view_line(view), count, name.text);
    }
    return count > 0;
}

static void tell_grid(const View *view, RunChange change, Narration *out) {
    const Run *run = view_run(view);
    if (change.before.grid == change.now.grid && tell_cells(view, change, out))
        return;
    const RunGrid grid = run_grid(run, change.now.grid, view_step(view));
    out->what = SAY(view, R_MAKES_GRID, view_line(view), name_of(run, change.variable).text,
                    grid.height, grid.width);
    add_likeness(view, grid.id, &out->why);
}

static void tell_return(const View *view, RunValue value, Narration *out) {
    const Run *run = view_run(view);
    const Phrase function = quote_name(run, run_call_at(run, view_step(view))->function);
    if (value.grid == RUN_NONE) {
        out->what = SAY(view, value.json ? R_RETURNS_VALUE : R_RETURNS_NOTHING, view_line(view),
                        function.text, quote_json(run, value.json).text);
        return;
    }
    const RunGrid grid = run_grid(run, value.grid, view_step(view));
    out->what = SAY(view, R_RETURNS_GRID, view_line(view), function.text, grid.height, grid.width);
    add_likeness(view, grid.id, &out->why);
}

/* The first few, as "i = 0, j = 2". */
static Phrase list_values(const View *view, const RunChange *changes, int count) {
    enum { LONG_LIST = 48 };
    const Run *run = view_run(view);
    Phrase list = {""};
    for (int i = 0; i < count; i++) {
        if (!changes[i].now.json)
            continue;
        const Phrase item = phrase_printf("%s = %s", name_of(run, changes[i].variable).text,
                                          quote_value(run, changes[i].now, 0).text);
        if (list.text[0] && strlen(list.text) + strlen(item.text) > LONG_LIST) {
            phrase_append(&list, ", …");
            break;
        }
        phrase_join(&list, ", ", item.text);
    }
    return list;
}

/* The cells that the line names, but for the one that it is already said to change. */
static void add_mentions(const View *view, bool has_written, Phrase *out) {
    const Run *run = view_run(view);
    Mention mentions[MAX_MENTIONS];
    const int count = min_int(find_mentions(run, view_step(view), mentions), MOST_LISTED);
    for (int i = 0; i < count; i++) {
        const RunGrid grid = run_grid(run, mentions[i].grid, view_step(view));
        const Cell cell = mentions[i].cell;
        if (!grid_holds(grid, cell))
            continue;
        const int32_t value = run_cell(run, grid, cell.row, cell.col);
        if (!has_written ||
            value == run_row_cell(run, grid.rows[cell.row], cell.col, grid.step - 1))
            phrase_join(out, " ",
                        SAY(view, R_CELL_HOLDS, name_of(run, mentions[i].variable).text, cell.row,
                            cell.col, value)
                            .text);
    }
}

static const RunChange *first_grid(const RunChange *changes, int count) {
    for (int i = count - 1; i >= 0; i--) { /* the globals come first, and matter last */
        if (changes[i].now.grid != RUN_NONE)
            return &changes[i];
    }
    return NULL;
}

/* A new grid that holds what the old one did is no change, but is what the line is for. */
static bool find_fresh_grid(const Run *run, int step, RunChange *out) {
    for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
        if (op->kind == OP_SET && op->set.value.grid != RUN_NONE) {
            *out = (RunChange){op->set.variable, {0, RUN_NONE}, op->set.value};
            return true;
        }
    }
    return false;
}

static Narration tell_step(const View *view) {
    static const Wording *const BRANCHES[] = {R_CHANGES_NOTHING, R_IS_TRUE, R_IS_FALSE,
                                              R_GOES_ROUND, R_LOOP_ENDS};
    const Run *run = view_run(view);
    const int step = view_step(view);
    RunChange changes[MAX_RUN_CHANGES];
    const int count = run_changes(run, step, false, changes);
    RunChange fresh;
    const RunChange *grid = first_grid(changes, count);
    if (!grid && find_fresh_grid(run, step, &fresh))
        grid = &fresh;
    const Phrase values = list_values(view, changes, count);
    const RunOp *returned = find_op(run, step, OP_RETURN);
    const RunOp *printed = find_op(run, step, OP_PRINT);
    const RunOp *wrap = find_op(run, step, OP_WRAP);

    Narration told = {0};
    if (find_op(run, step, OP_CALL))
        told.what = SAY(view, values.text[0] ? R_BEGINS_WITH : R_BEGINS,
                        quote_name(run, run_call_at(run, step)->function).text, values.text);
    else if (returned && (run_value_is_set(returned->returned) || (!grid && !values.text[0])))
        tell_return(view, returned->returned, &told);
    else if (grid)
        tell_grid(view, *grid, &told);
    else if (!values.text[0] && step < run->step_count &&
             run_call_at(run, step + 1)->first_step == step + 1)
        told.what = SAY(view, R_CALLS, view_line(view),
                        quote_name(run, run_call_at(run, step + 1)->function).text);
    else
        told.what = SAY(view,
                        values.text[0] ? R_MAKES_VALUES
                        : printed      ? R_PRINTS
                                       : BRANCHES[find_branch(run, step)],
                        view_line(view), values.text);

    if (wrap)
        phrase_join(&told.why, " ",
                    SAY(view, R_WRAPS, quote_name(run, wrap->wrap.source).text, wrap->wrap.index,
                        wrap->wrap.wrapped)
                        .text);
    if (printed)
        phrase_join(&told.why, " ",
                    SAY(view, R_PRINTED,
                        phrase_excerpt(run_text(run, printed->printed), LONGEST_QUOTE).text)
                        .text);
    else
        add_mentions(view, grid, &told.why);
    return told;
}

static bool lies_outside(int index, int size) {
    return index >= size || index < -size;
}

static void add_cell_outside(const View *view, Phrase *out) {
    const Run *run = view_run(view);
    Mention mentions[MAX_MENTIONS];
    const int count = find_mentions(run, view_step(view), mentions);
    for (const Mention *at = mentions; at < mentions + count; at++) {
        const RunGrid grid = run_grid(run, at->grid, view_step(view));
        if (lies_outside(at->cell.row, grid.height) || lies_outside(at->cell.col, grid.width)) {
            *out = SAY(view, R_OUTSIDE, name_of(run, at->variable).text, at->cell.row, at->cell.col,
                       grid.height, grid.width);
            return;
        }
    }
}

static bool shows_ranges(const View *view) {
    const Layout layout = view->scene->look.layout;
    for (int i = RUN_NONE;
         (i = run_next_variable(view_run(view), view_step(view), i)) != RUN_NONE;) {
        Span range;
        if (run_range(view_run(view), i, &range) && range.first < range.last)
            return layout == LAYOUT_FULL || layout == LAYOUT_FIGURE;
    }
    return false;
}

static Narration tell_end(const View *view) {
    const Run *run = view_run(view);
    Narration told = {.what = run_outcome(run, view->language)};
    if (run->ending.kind == END_CRASHED) {
        add_cell_outside(view, &told.why);
        phrase_join(&told.why, " ",
                    phrase_excerpt(run_text(run, run->ending.message), 2 * LONGEST_QUOTE).text);
        return told;
    }
    told.why = told.brief =
        SAY(view, run->ending.kind == END_RETURNED ? R_IN_ALL : R_KEPT_SO_FAR, run->step_count);
    if (shows_ranges(view))
        phrase_join(&told.why, " ", WORD(view, R_RANGES));
    return told;
}

Narration narrate_run(const View *view) {
    const Run *run = view_run(view);
    const Clue *clue = clue_at(run, view_step(view));
    if (view->is_end && !clue)
        return tell_end(view);
    if (view_step(view) == 0)
        return (Narration){
            SAY(view, R_ABOUT_TO_RUN, quote_name(run, run->name).text),
            .why = SAY(view, scene_invites_jumps(view->scene) ? R_HOW_TO_WATCH : R_WHAT_A_STEP_IS)};
    Narration told = tell_step(view);
    if (clue)
        told =
            (Narration){clue->headline.in[view->language], .why = clue->detail.in[view->language]};
    return told;
}
