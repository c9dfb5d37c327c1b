/* algebra's own scenes: the table of patterns, and the equations. Its attempts are chases. */
#include "render/scene/clocks/board.h"
#include "render/scene/clocks/face.h"
#include "render/scene/clocks/table.h"

static const double GAP_ROWS = 0.5, WORKING_ROWS = GAP_ROWS + PROBE_SUM_ROWS;
static const double TITLE_WIDTH = 17; /* in text sizes */

/* A table under its title, with room for the working under it. The working goes first, and then
 * the title, if the table would not be readable with them. */
typedef struct {
    Table table;
    bool has_title, has_working;
} Plan;

static Plan plan_table(const View *view, Rect area, TableKind kind, int rows, double working) {
    Rect under = area;
    cut_top(&under, heading_height(view), 0);
    const bool is_wide = area.w >= TITLE_WIDTH * view->text_size && view->detail > DETAIL_BOARD;
    Plan plan = {table_in(view, under, kind, rows + working), is_wide, working > 0};
    if (!table_is_readable(&plan.table) || view->detail <= DETAIL_BOARD)
        plan = (Plan){table_in(view, under, kind, rows), .has_title = is_wide};
    if (!plan.has_working && (!table_is_readable(&plan.table) || !is_wide))
        plan = (Plan){.table = table_in(view, area, kind, rows)};
    return plan;
}

static void draw_plan_title(const Plan *plan, Rect area, const Wording *title) {
    const View *view = plan->table.view;
    area.y = plan->table.first_row.y - heading_height(view);
    if (plan->has_title)
        draw_title(view, &area, SAY(view, title).text);
}

/* Numbers that differ by a whole circle are the same hand. */
static void draw_mod_4(const View *view, Rect area) {
    const double unit = view->text_size;
    if (area.w < TITLE_WIDTH * unit || area.h < 5 * unit)
        return;
    const Pen style = centred(pen(FONT_BOLD, unit, view->theme->text));
    draw_title(view, &area, SAY(view, L_MOD_4).text);
    area = rect_around(rect_centre(area), fmin(area.w, 22 * unit), area.h);
    const double width = area.w / QUARTERS;
    for (int value = 0; value < QUARTERS; value++) {
        Rect own = cut_left(&area, width, 0);
        const Phrase same = figure(value == 0 ? QUARTERS : value - QUARTERS);
        draw_text(view->picture, cut_bottom(&own, 1.3 * unit, 0),
                  phrase_printf("%s = %d", same.text, value).text, style);
        draw_clock(view->picture, view->theme, lattice_cell(lattice_fit(own, 1, 1, width), 0, 0),
                   (Clock){.hand = value, .is_right = value == 0});
    }
}

static Plan plan_patterns(const View *view, Rect area, double working) {
    return plan_table(view, area, TABLE_OF_NUMBERS, view_size(view) + 2, working);
}

static void draw_patterns(const View *view, Rect area, double working) {
    const Theme *theme = view->theme;
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    const int size = view_size(view);
    const int known = view->now.clocks.patterns_known;
    const Plan plan = plan_patterns(view, area, working);
    const Table *table = &plan.table;
    draw_plan_title(&plan, area, L_PATTERNS);
    if (view->now.event == EVENT_BASELINE || view->now.event == EVENT_PROBE)
        draw_table_band(table, 1 + known, known ? theme->key : theme->bad);
    if (view->now.event == EVENT_SYSTEM) /* the column that the caption reads out */
        draw_box(view->picture,
                 rect_joining(table_cell(table, 0, 0), table_cell(table, size + 1, 0)), 6,
                 tint(theme->panel, theme->accent));
    draw_column_numbers(table, 0);
    draw_numbers(table, 1, SAY(view, L_ERROR).text, quarters_unpack(algebra->error, size),
                 theme->bad);
    for (int top = 0; top < size; top++) {
        const Phrase name = SAY(view, L_PATTERN, unknown_name(top).text);
        if (top < known)
            draw_numbers(table, 2 + top, name.text, quarters_unpack(algebra->patterns[top], size),
                         theme->text);
        else
            draw_table_name(table, 2 + top, name.text, theme->muted);
    }
    const Rect below = table_row(table, size + 2 + GAP_ROWS);
    if (plan.has_working && view->now.event == EVENT_PROBE)
        draw_probe_sum(table, size + 2 + GAP_ROWS);
    else if (plan.has_working)
        draw_mod_4(view, (Rect){area.x, below.y, area.w, PROBE_SUM_ROWS * below.h});
}

static bool is_operation(EventKind event) {
    return event == EVENT_SWAP || event == EVENT_SCALE || event == EVENT_SUBTRACT;
}

static void draw_equation_marks(const Table *table) {
    const View *view = table->view;
    const Theme *theme = view->theme;
    const EventKind event = view->now.event;
    const RowOperation done = view->now.clocks.operation;
    const double part = ease(view->phase);
    if (event == EVENT_SYSTEM)
        draw_table_band(table, 1, theme->accent);
    if (event == EVENT_SWAP || event == EVENT_SUBTRACT)
        draw_table_band(table, 1 + done.other, theme->key);
    if (is_operation(event)) {
        draw_table_band(table, 1 + mix(done.other, done.equation, part), theme->accent);
        draw_frame(view->picture, table_cell(table, 1 + done.equation, done.column), 5, 1.5,
                   color_fade(theme->accent, part));
    } else if (event == EVENT_CONTRADICTION) {
        draw_table_band(table, 1 + done.equation, theme->bad);
        draw_frame(view->picture, rect_inset(table_row(table, 1 + done.equation), -4, 0), 6, 2,
                   theme->bad);
    }
}

static void draw_system(const Table *table) {
    const View *view = table->view;
    const Theme *theme = view->theme;
    const EventKind event = view->now.event;
    const RowOperation done = view->now.clocks.operation;
    const double part = ease(view->phase);
    const bool is_changing = is_operation(event) && event != EVENT_SWAP && part < 0.7;
    const System *system = &(is_changing ? &view->before : &view->now)->clocks.system;
    const Color lit = event == EVENT_CONTRADICTION ? theme->bad
                      : is_operation(event)        ? theme->accent
                                                   : theme->text;
    for (int i = 0; i < view_size(view); i++) {
        const bool is_swapped = event == EVENT_SWAP && (i == done.equation || i == done.other);
        const double row = is_swapped ? mix(done.equation + done.other - i, i, part) : i;
        draw_equation(table, 1 + row, SAY(view, L_EQUATION, i).text, equation_of(system, i),
                      i == done.equation ? lit : theme->text);
    }
}

/* Each unknown's value comes down its own column, into the top row. */
static void draw_top_row(const Table *table, double row) {
    const View *view = table->view;
    const SolutionSet *solutions = &algebra_trace(view->trace)->solutions;
    const int size = view_size(view);
    const ClockRow top = quarters_unpack(solution_set_at(solutions, 0), size);
    draw_unknowns(table, row, view->theme->key);
    draw_table_band(table, row + 1, view->theme->key);
    draw_numbers(table, row + 1, SAY(view, solutions->count == 1 ? L_TOP_ROW : L_FIRST_ONE).text,
                 top, view->theme->key);
}

static void draw_conclusion(const Table *table, Rect area, double row) {
    const View *view = table->view;
    const Rect line = {area.x, table_row(table, row + 2).y + view->text_size / 4, area.w,
                       fmin(pill_height(view), 1.3 * table->first_row.h)};
    if (view->now.event == EVENT_CONTRADICTION) {
        draw_pill(view, line, SYMBOL_CROSS, SAY(view, L_NO_SOLUTION).text, view->theme->bad);
        return;
    }
    draw_top_row(table, row);
    draw_pill(view, line, SYMBOL_CHECK, SAY(view, L_SOLUTION_COUNT, view->now.clocks.count).text,
              view->theme->good);
}

static Plan plan_equations(const View *view, Rect area) {
    return plan_table(view, area, TABLE_OF_EQUATIONS, view_size(view) + 1,
                      2 * GAP_ROWS + OPERATION_SUM_ROWS);
}

static void draw_equations(const View *view, Rect area) {
    const EventKind event = view->now.event;
    const Plan plan = plan_equations(view, area);
    const double below = view_size(view) + 1 + GAP_ROWS;
    draw_plan_title(&plan, area, L_EQUATIONS);
    draw_equation_marks(&plan.table);
    if (!table_spells_terms(&plan.table))
        draw_unknowns(&plan.table, 0, view->theme->key);
    draw_system(&plan.table);
    if (plan.has_working && (event == EVENT_SCALE || event == EVENT_SUBTRACT))
        draw_operation_sum(&plan.table, below);
    else if (plan.has_working && (event == EVENT_COUNT || event == EVENT_CONTRADICTION))
        draw_conclusion(&plan.table, area, below);
}

/* The patterns stand beside the clocks, unless that leaves them too small to read. */
static void draw_probing(const View *view, Rect area) {
    const double gap = view->text_size;
    Rect rest = area;
    const Rect board = area.w > area.h ? cut_left(&rest, fmin(area.w * 0.48, area.h * 1.1), gap)
                                       : cut_top(&rest, area.h * 0.5, gap / 2);
    const Plan plan = plan_patterns(view, rest, WORKING_ROWS);
    const bool has_table = view->detail > DETAIL_BOARD && table_is_readable(&plan.table);
    draw_clock_board(view, has_table ? board : area);
    if (has_table)
        draw_patterns(view, rest, WORKING_ROWS);
}

/* Beside the system, the patterns show where each equation came from. */
static void draw_eliminating(const View *view, Rect area) {
    Rect rest = area;
    Rect left = cut_left(&rest, area.w * 0.36, 1.5 * view->text_size);
    const Plan patterns = plan_patterns(view, left, 0);
    const Plan equations = plan_equations(view, rest);
    const bool is_needed = view->now.event == EVENT_SYSTEM && table_is_readable(&equations.table);
    const bool is_harmless = equations.has_working && table_spells_terms(&equations.table);
    const bool has_both = patterns.has_title && equations.has_title && (is_needed || is_harmless);
    /* The two titles share a line. */
    left.y = equations.table.first_row.y - heading_height(view);
    left.h = heading_height(view) +
             (view_size(view) + 2) * fmin(patterns.table.first_row.h, equations.table.first_row.h);
    if (has_both)
        draw_patterns(view, left, 0);
    draw_equations(view, has_both ? rest : area);
}

void draw_algebra_stage(const View *view, Rect area) {
    const EventKind event = view->now.event;
    if (view->now.attempt > 0 || event == EVENT_NONE || event == EVENT_SKIP || view->scene->by_hand)
        draw_chase_stage(view, area);
    else if (event == EVENT_BASELINE || event == EVENT_PROBE)
        draw_probing(view, area);
    else
        draw_eliminating(view, area);
}
