#include "render/scene/run/source.h"

#include <string.h>

#include "render/scene/code/learner.h"
#include "render/scene/code/panel.h"
#include "render/scene/run/parts.h"

enum { GAP = 6, MOST_MARKED = 16 };
/* In sizes of the text. */
static const double COLUMN = 0.5, TIGHTEST_ROW = 1.35, VALUE_ROW = 1.5;

static LearnerSource source_of(const View *view, int *marked, int room) {
    enum { NEAR_STEPS = 2048 };
    const Run *run = view_run(view);
    const int first = view_step(view) / NEAR_STEPS * NEAR_STEPS;
    const int count = min_int(room, run->clues.count);
    for (int i = 0; i < count; i++)
        marked[i] = run->clues.items[i].line;
    return (LearnerSource){
        run_text(run, run->source),
        &DIALECTS[strcmp(run_text(run, run->language), "java") == 0 ? CODE_JAVA : CODE_PYTHON],
        view_line(view),
        view_line(view),
        marked,
        count,
        &run->steps.items[first],
        min_int(NEAR_STEPS, run->step_count + 1 - first),
        .is_clickable = scene_invites_jumps(view->scene)};
}

/* As much of a text as fits, with "…" if that is not all. */
static Phrase cut_to_columns(const char *text, int columns) {
    if (!*end_within_columns(text, columns))
        return phrase_printf("%s", text);
    return phrase_printf("%.*s…", (int)(end_within_columns(text, columns - 2) - text), text);
}

void draw_lit_line(const View *view, Rect area) {
    const double size = view->text_size;
    const double row = TIGHTEST_ROW * size;
    if (view_step(view) == 0)
        return;
    int marked[MOST_MARKED];
    const LearnerSource source = source_of(view, marked, MOST_MARKED);
    cut_left(&area, GAP + 3, 0);
    draw_lit_band(view, area);
    const double digits = floor(log10(fmax(10, view_run(view)->line_count))) + 1;
    cut_left(&area, 2, 0);
    const Rect number = cut_left(&area, digits * COLUMN * size, 0.8 * size);
    draw_line_number(view, rect_inset(number, 0, (area.h - row) / 2), &source, view_line(view),
                     size);

    const int columns = (int)(area.w / (COLUMN * size));
    const int rows = area.h >= 2 * row ? 2 : 1;
    const Phrase whole = quote_line(view_run(view), view_line(view), LONGEST_EXCERPT);
    const Phrase line = cut_to_columns(whole.text, rows * columns - (rows - 1));
    note_code(view->picture, area, whole.text, 0);
    const char *end = code_row_end(line.text, columns);
    if (*end_within_columns(end, columns))
        end = end_within_columns(line.text, columns);
    const CodeRow parts[] = {{.start = line.text, .end = end},
                             {.start = end + strspn(end, " "), .end = strchr(end, '\0')}};
    const int used = *end ? rows : 1;
    area = rect_inset(area, 0, (area.h - used * row) / 2);
    for (int i = 0; i < used; i++)
        draw_code_row(view, source.dialect, cut_top(&area, row, 0), line.text, parts[i], size);
}

/* Items that follow one another in rows. */
typedef struct {
    Rect rest, row;
} Flow;

/* False if there is no room for it. */
static bool add_item(const View *view, Flow *flow, const char *whole, Color ink, bool is_new) {
    const Pen style =
        pen(FONT_CODE, (view->detail == DETAIL_PANELS ? 1.15 : 1) * view->text_size, ink);
    const double column = COLUMN * style.size;
    const Phrase text = cut_to_columns(whole, (int)(flow->rest.w / column));
    const double width = text_width(view->picture, text.text, style);
    const double height = VALUE_ROW * view->text_size;
    if (width > flow->row.w && flow->rest.h + 0.01 < height)
        return false;
    if (width > flow->row.w)
        flow->row = cut_top(&flow->rest, height, 0);
    const Rect rect = cut_left(&flow->row, width, 1.6 * column);
    if (is_new)
        draw_box(view->picture, rect_inset(rect, -3, 1), 4, tint(view->theme->panel, ink));
    draw_text(view->picture, rect, text.text, style);
    return true;
}

/* Empty for a grid that has the stage, and for _, which is how Python says that it does not matter.
 */
static Phrase tell_variable(const Run *run, int variable, int step) {
    const RunVariable *own = &run->variables.items[variable];
    const RunValue value = run_value(run, variable, step);
    const bool is_table =
        value.grid != RUN_NONE && own->place != RUN_NONE && run->places.items[own->place].is_table;
    if ((!value.json && !is_table) || strcmp(run_text(run, own->name), "_") == 0)
        return (Phrase){""};
    /* At the end, how far each loop went is what a reader looks for. */
    Span range;
    if (step == run->step_count && run_range(run, variable, &range) && range.first < range.last)
        return phrase_printf("%s = %s (%d..%d)", quote_name(run, own->name).text,
                             quote_value(run, value, step).text, (int)range.first, (int)range.last);
    /* Two columns at least, so that a minus or a second digit does not move what follows. */
    return phrase_printf("%s = %-2s", quote_name(run, own->name).text,
                         quote_value(run, value, step).text);
}

/* False once one has had no room. A caller's are paler, and follow its name. */
static bool add_call(const View *view, Flow *flow, const RunCall *call, bool is_caller) {
    const Run *run = view_run(view);
    const int step = view_step(view);
    bool needs_name = is_caller;
    bool has_room = true;
    for (int i = call->first_variable; i != RUN_NONE; i = run->variables.items[i].next) {
        Phrase text = tell_variable(run, i, step);
        if (!text.text[0])
            continue;
        if (needs_name)
            text = phrase_printf("%s: %s", quote_name(run, call->function).text, text.text);
        needs_name = false;
        const bool is_new = run_value(run, i, step).json != run_value(run, i, step - 1).json;
        has_room &= add_item(view, flow, text.text,
                             is_new      ? view->theme->accent
                             : is_caller ? view->theme->muted
                                         : view->theme->text,
                             is_new);
        if (is_caller && !has_room)
            break;
    }
    return has_room;
}

void draw_variables(const View *view, Rect area) {
    const RunCall *calls = view_run(view)->calls.items;
    const RunCall *call = run_call_at(view_run(view), view_step(view));
    Flow flow = {.rest = area};
    bool has_room = call == calls || add_call(view, &flow, call, false);
    has_room &= add_call(view, &flow, calls, false);
    while (has_room && call->depth > 1) {
        call = &calls[call->caller];
        has_room = add_call(view, &flow, call, true);
    }
}

/* The file's name, and the calls that are under way, of which the innermost are kept. */
static void draw_calls(const View *view, Rect area) {
    const Run *run = view_run(view);
    const Pen style = as_heading(pen(FONT_BOLD, view->text_size + 1, view->theme->muted));
    const Phrase name = quote_name(run, run->name);
    draw_text(view->picture, cut_left(&area, text_width(view->picture, name.text, style), 3 * GAP),
              name.text, style);
    const Pen code = flush_right(pen(FONT_CODE, view->text_size + 1, view->theme->muted));
    Phrase path = {""};
    for (const RunCall *call = run_call_at(run, view_step(view));
         call->depth > 0 && strlen(path.text) < LONGEST_EXCERPT;
         call = &run->calls.items[call->caller]) {
        const Phrase longer = phrase_printf("%s%s%s", quote_name(run, call->function).text,
                                            path.text[0] ? " > " : "", path.text);
        if (text_width(view->picture, longer.text, code) > area.w)
            break;
        path = longer;
    }
    draw_text(view->picture, area, path.text, code);
}

Rect cut_source_panel(const View *view, Rect *area) {
    if (area->w <= 1.25 * area->h)
        return cut_bottom(area, 0.42 * area->h, PANEL_GAP);
    const LearnerSource source = source_of(view, NULL, 0);
    const double wanted = learner_source_width(view, &source) + 2 * PANEL_PADDING;
    return cut_right(area, clamp(wanted, 0.34 * area->w, 0.45 * area->w), PANEL_GAP);
}

void draw_source_panel(const View *view, Rect area) {
    Rect inside = draw_panel(view, area);
    const double size = view->text_size;
    draw_calls(view, cut_top(&inside, 1.7 * size, GAP));
    const int rows = clamp_int((int)(inside.h / (9 * size)), 1, 3);
    const Rect values = cut_bottom(&inside, rows * VALUE_ROW * size, 2 * GAP);
    draw_box(view->picture, (Rect){values.x, values.y - GAP, values.w, 1}, 0, view->theme->line);
    draw_variables(view, values);
    int marked[MOST_MARKED];
    const LearnerSource source = source_of(view, marked, MOST_MARKED);
    draw_learner_source(view, inside, &source);
}
