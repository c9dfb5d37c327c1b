/* algebra's own scenes: the table of patterns, and the equations. Its attempts are chases. */
#include "render/scene/clocks/parts.h"

/* Rows of n numbers, each after a name, and maybe before an "= target". */
typedef struct {
    const View *view;
    Rect first_row;
    double name_width, column_width;
    Pen digits;
} Table;

static Table make_table(const View *view, Rect area, double rows, double columns, double widest) {
    const double row_height = fmin(52, area.h / rows);
    const double name_width = clamp(row_height * 3.2, fmin(50, area.w * 0.28), area.w * 0.28);
    const double column_width = fmin(row_height * widest, (area.w - name_width) / columns);
    Rect used =
        rect_around(rect_centre(area), name_width + columns * column_width, rows * row_height);
    const double size = fmin(fmin(24, row_height * 0.72), column_width * 0.9);
    return (Table){view, cut_top(&used, row_height, 0), name_width, column_width,
                   centred(pen(FONT_REGULAR, size, view->theme->text))};
}

static Rect table_row(const Table *table, double row) {
    Rect rect = table->first_row;
    rect.y += row * rect.h;
    return rect;
}

static Rect table_cell(const Table *table, double row, double col) {
    const Rect rect = table_row(table, row);
    return (Rect){rect.x + table->name_width + col * table->column_width, rect.y,
                  table->column_width, rect.h};
}

static void draw_cell(const Table *table, double row, double col, const char *text, Font font,
                      Color ink) {
    Pen style = table->digits;
    style.font = font;
    style.color = ink;
    draw_text(table->view->picture, table_cell(table, row, col), text, style);
}

static void draw_name(const Table *table, double row, const char *name, Color ink) {
    Rect rect = table_row(table, row);
    draw_text(
        table->view->picture, cut_left(&rect, table->name_width - 8, 0), name,
        flush_right(pen(FONT_BOLD, fmin(fmin(17, table->name_width / 4.6), rect.h * 0.72), ink)));
}

static void draw_band(const Table *table, double row, Color ink) {
    const Rect rect = table_row(table, row);
    draw_box(table->view->picture, rect_inset(rect, -4, rect.h * 0.04), rect.h * 0.2,
             tint(table->view->theme->panel, ink));
}

static void draw_rule(const Table *table, double row) {
    const Rect rect = table_row(table, row);
    draw_box(table->view->picture, (Rect){rect.x, rect.y - 0.5, rect.w, 1}, 0,
             table->view->theme->rim);
}

static void draw_numbers(const Table *table, double row, const char *name, ClockRow numbers,
                         Color ink) {
    draw_name(table, row, name, ink);
    for (int col = 0; col < view_size(table->view); col++) {
        const bool is_zero = numbers.at[col] == 0;
        draw_cell(table, row, col, figure(numbers.at[col]).text, is_zero ? FONT_REGULAR : FONT_BOLD,
                  is_zero ? table->view->theme->muted : ink);
    }
}

/* Below the table, a probe's own subtraction. */
static void draw_probe_sum(const Table *table, double row) {
    const View *view = table->view;
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    const int size = view_size(view);
    const int probed = view->now.clocks.patterns_known - 1;
    draw_numbers(table, row, SAY(view, L_LAST_ROW).text, view->now.clocks.hands.rows[size - 1],
                 view->theme->text);
    draw_numbers(table, row + 1, SAY(view, L_MINUS_ERROR).text,
                 quarters_unpack(algebra->error, size), view->theme->bad);
    draw_rule(table, row + 2);
    draw_numbers(table, row + 2, SAY(view, L_PATTERN, unknown_name(probed).text).text,
                 quarters_unpack(algebra->patterns[probed], size), view->theme->key);
}

static void draw_patterns(const View *view, Rect area, bool has_sum) {
    const Theme *theme = view->theme;
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    const int size = view_size(view);
    const int known = view->now.clocks.patterns_known;
    draw_text(view->picture, cut_top(&area, 22, 4), SAY(view, L_PATTERNS).text,
              centred(pen(FONT_BOLD, 15, theme->muted)));
    const Table table = make_table(view, area, size + 2 + (has_sum ? 3.5 : 0), size, 1.15);
    if (view->now.event == EVENT_BASELINE || view->now.event == EVENT_PROBE)
        draw_band(&table, 1 + known, known ? theme->key : theme->bad);
    draw_name(&table, 0, SAY(view, L_CLOCK).text, theme->muted);
    Table header = table;
    header.digits.size = fmin(15, fmin(table.digits.size, table.column_width * 0.7));
    for (int col = 0; col < size; col++)
        draw_cell(&header, 0, col, figure(col).text, FONT_REGULAR, theme->muted);
    draw_numbers(&table, 1, SAY(view, L_ERROR).text, quarters_unpack(algebra->error, size),
                 theme->bad);
    for (int top = 0; top < size; top++) {
        const Phrase name = SAY(view, L_PATTERN, unknown_name(top).text);
        if (top < known)
            draw_numbers(&table, 2 + top, name.text, quarters_unpack(algebra->patterns[top], size),
                         theme->text);
        else
            draw_name(&table, 2 + top, name.text, theme->muted);
    }
    if (has_sum && view->now.event == EVENT_PROBE)
        draw_probe_sum(&table, size + 2.5);
}

static bool spells_terms(const Table *table) {
    return table->column_width >= table->digits.size * 2.2;
}

/* With room it reads 2a + b + 3d = 1. Without, the letters stand once, above their columns. */
static void draw_equation(const Table *table, double row, const char *name, const System *system,
                          int index, int times, Color ink) {
    const Theme *theme = table->view->theme;
    const int size = view_size(table->view);
    draw_name(table, row, name, ink);
    bool has_term = false;
    for (int col = 0; col < size; col++) {
        const int factor = mod4(times * system->factors.rows[index].at[col]);
        Phrase term = figure(factor);
        if (factor > 0 && spells_terms(table))
            term = phrase_printf("%s%s%s", has_term ? "+ " : "", factor > 1 ? term.text : "",
                                 unknown_name(col).text);
        const bool is_lone_zero = !has_term && col == size - 1;
        draw_cell(table, row, col, factor || is_lone_zero ? term.text : "·",
                  factor ? FONT_BOLD : FONT_REGULAR, factor || is_lone_zero ? ink : theme->muted);
        has_term |= factor > 0;
    }
    draw_cell(table, row, size, "=", FONT_REGULAR, theme->muted);
    draw_cell(table, row, size + 0.8, figure(mod4(times * system->targets.at[index])).text,
              FONT_BOLD, ink);
}

static Phrase equation_name(const View *view, int index) {
    return SAY(view, L_EQUATION, index);
}

/* Below the equations, the row operation written out as a sum. */
static void draw_working(const Table *table, double row) {
    const View *view = table->view;
    const Theme *theme = view->theme;
    const RowOperation done = view->now.clocks.operation;
    const System *before = &view->before.clocks.system;
    draw_equation(table, row, SAY(view, L_WAS).text, before, done.equation, 1, theme->text);
    if (view->now.event == EVENT_SUBTRACT)
        draw_equation(table, row + 1, SAY(view, L_MINUS_TIMES, done.factor, done.other).text,
                      before, done.other, done.factor, theme->key);
    else
        draw_name(table, row + 1, "× 3", theme->key);
    draw_rule(table, row + 2);
    draw_equation(table, row + 2, "mod 4", &view->now.clocks.system, done.equation, 1,
                  theme->accent);
}

static void draw_equations(const View *view, Rect area, bool has_working) {
    const Theme *theme = view->theme;
    const int size = view_size(view);
    const EventKind event = view->now.event;
    const RowOperation done = view->now.clocks.operation;
    const bool is_operation =
        event == EVENT_SWAP || event == EVENT_SCALE || event == EVENT_SUBTRACT;
    const double part = ease(view->phase);
    draw_text(view->picture, cut_top(&area, 22, 4), SAY(view, L_EQUATIONS).text,
              centred(pen(FONT_BOLD, 15, theme->muted)));
    const Table table = make_table(view, area, size + 1 + (has_working ? 3.5 : 0), size + 1.8, 1.6);

    if (event == EVENT_SWAP || event == EVENT_SUBTRACT)
        draw_band(&table, 1 + done.other, theme->key);
    if (is_operation || event == EVENT_CONTRADICTION)
        draw_band(&table, 1 + (is_operation ? mix(done.other, done.equation, part) : done.equation),
                  is_operation ? theme->accent : theme->bad);
    if (is_operation)
        draw_frame(view->picture, table_cell(&table, 1 + done.equation, done.column), 5, 1.5,
                   color_fade(theme->accent, part));
    if (event == EVENT_CONTRADICTION)
        draw_frame(view->picture, rect_inset(table_row(&table, 1 + done.equation), -4, 0), 6, 2,
                   theme->bad);
    for (int col = 0; col < size && !spells_terms(&table); col++)
        draw_cell(&table, 0, col, unknown_name(col).text, FONT_BOLD, theme->key);

    const bool is_changing = is_operation && event != EVENT_SWAP && part < 0.7;
    const System *system = &(is_changing ? &view->before : &view->now)->clocks.system;
    for (int i = 0; i < size; i++) {
        const bool is_swapped = event == EVENT_SWAP && (i == done.equation || i == done.other);
        const double row = is_swapped ? mix(done.equation + done.other - i, i, part) : i;
        const Color ink = event == EVENT_CONTRADICTION && i == done.equation ? theme->bad
                          : is_operation && i == done.equation               ? theme->accent
                                                                             : theme->text;
        draw_equation(&table, 1 + row, equation_name(view, i).text, system, i, 1, ink);
    }
    if (has_working && (event == EVENT_SCALE || event == EVENT_SUBTRACT))
        draw_working(&table, size + 1.5);
}

static void draw_conclusion(const View *view, Rect area) {
    if (view->now.event == EVENT_CONTRADICTION)
        draw_pill(view, area, SYMBOL_CROSS, SAY(view, L_NO_SOLUTION).text, view->theme->bad);
    else if (view->now.event == EVENT_COUNT)
        draw_pill(view, area, SYMBOL_CHECK,
                  SAY(view, L_SOLUTION_COUNT, view->now.clocks.count).text, view->theme->good);
}

void draw_algebra_stage(const View *view, Rect area) {
    const EventKind event = view->now.event;
    const bool is_probing = event == EVENT_BASELINE || event == EVENT_PROBE;
    if (view->now.attempt > 0 || event == EVENT_NONE || event == EVENT_SKIP ||
        view->scene->by_hand) {
        draw_chase_stage(view, area);
    } else if (view->detail == DETAIL_BOARD) {
        if (is_probing)
            draw_clock_board(view, area);
        else
            draw_equations(view, area, false);
    } else if (is_probing) {
        const bool is_wide = area.w > area.h;
        draw_clock_board(view, is_wide ? cut_left(&area, fmin(area.w * 0.48, area.h * 1.1), 20)
                                       : cut_top(&area, area.h * 0.45, 12));
        draw_patterns(view, area, area.h / (view_size(view) + 6) > 14);
    } else {
        /* Beside small systems, the patterns show where each equation came from. */
        if (view_size(view) <= 8 && area.w > 1.2 * area.h && area.w > 700)
            draw_patterns(view, cut_left(&area, area.w * 0.33, 28), false);
        const bool has_working = area.h / (view_size(view) + 6) > 14;
        draw_equations(view, has_working ? area : (Rect){area.x, area.y, area.w, area.h - 30},
                       has_working);
        draw_conclusion(view, cut_bottom(&area, has_working ? 34 : 26, 0));
    }
}
