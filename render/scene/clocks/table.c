#include "render/scene/clocks/table.h"

/* In sizes of the table's own text. */
static const double NAME_WIDTH = 5.8, LEAST_ROW = 1.25, MOST_ROW = 1.9;
static const double LEAST_COLUMN = 1.35, TERM_COLUMN = 2.5, MOST_COLUMN = 2.9;
static const double LARGEST_TEXT = 2, SMALLEST_TEXT = 0.6; /* in the view's */

Table table_in(const View *view, Rect area, TableKind kind, double rows) {
    const int columns = kind == TABLE_OF_EQUATIONS ? right_side_column(view) + 1 : view_size(view);
    const double across = area.w / (NAME_WIDTH + columns * LEAST_COLUMN);
    const double spelled = area.w / (NAME_WIDTH + columns * TERM_COLUMN);
    const bool can_spell = kind == TABLE_OF_EQUATIONS && spelled >= view->text_size;
    const double size = fmin(fmin(LARGEST_TEXT * view->text_size, area.h / rows / LEAST_ROW),
                             can_spell ? spelled : across);
    const double row = fmin(area.h / rows, MOST_ROW * size);
    const double name = NAME_WIDTH * size;
    const double column = fmin((kind == TABLE_OF_EQUATIONS ? MOST_COLUMN : TERM_COLUMN) * size,
                               (area.w - name) / columns);
    Rect used = rect_around(rect_centre(area), name + columns * column, rows * row);
    note_table(view->picture, used,
               WORD(view, kind == TABLE_OF_EQUATIONS ? NOTED_EQUATIONS : NOTED_NUMBERS),
               1 + (int)ceil(rows), 1 + columns);
    return (Table){view, cut_top(&used, row, 0), name, column, .text_size = size};
}

bool table_is_readable(const Table *table) {
    const View *view = table->view;
    return table->text_size >=
           view->text_size * (view_size(view) <= LARGEST_JUDGED ? 1 : SMALLEST_TEXT);
}

Rect table_row(const Table *table, double row) {
    Rect rect = table->first_row;
    rect.y += row * rect.h;
    return rect;
}

Rect table_cell(const Table *table, double row, int col) {
    const Rect rect = table_row(table, row);
    return (Rect){rect.x + table->name_width + col * table->column_width, rect.y,
                  table->column_width, rect.h};
}

void draw_table_cell(const Table *table, double row, int col, const char *text, Font font,
                     Color ink) {
    const View *view = table->view;
    const Rect cell = table_cell(table, row, col);
    const bool is_asked = table->asked && box_holds(*table->asked, (int)row, col);
    if (is_asked)
        draw_frame(view->picture, rect_inset(cell, cell.w * 0.05, cell.h * 0.06), cell.h * 0.15, 2,
                   view->theme->accent);
    note_cell(view->picture, 1 + (int)lround(row), 1 + col, is_asked ? "?" : text);
    draw_text(view->picture, cell, is_asked ? "?" : text,
              centred(pen(is_asked ? FONT_BOLD : font, table->text_size,
                          is_asked ? view->theme->accent : ink)));
}

void draw_table_name(const Table *table, double row, const char *name, Color ink) {
    Rect rect = table_row(table, row);
    const double size =
        fmax(table->text_size * 0.8, fmin(table->text_size, table->view->text_size));
    note_cell(table->view->picture, 1 + (int)lround(row), 0, name);
    draw_text(table->view->picture, cut_left(&rect, table->name_width - size / 3, 0), name,
              flush_right(pen(FONT_BOLD, size, ink)));
}

void draw_table_band(const Table *table, double row, Color ink) {
    const Rect rect = table_row(table, row);
    draw_box(table->view->picture, rect_inset(rect, -4, rect.h * 0.04), rect.h * 0.2,
             tint(table->view->theme->panel, ink));
}

void draw_table_rule(const Table *table, double row) {
    const Rect rect = table_row(table, row);
    draw_box(table->view->picture, (Rect){rect.x, rect.y - 0.5, rect.w, 1}, 0,
             table->view->theme->rim);
}

void draw_column_numbers(const Table *table, double row) {
    const View *view = table->view;
    Table small = *table;
    small.text_size = fmin(table->text_size, view->text_size);
    draw_table_name(&small, row, SAY(view, L_COLUMN).text, view->theme->muted);
    for (int col = 0; col < view_size(view); col++)
        draw_table_cell(&small, row, col, figure(col).text, FONT_REGULAR, view->theme->muted);
}

Phrase unknown_name(int col) {
    return phrase_printf("%c", 'a' + col);
}

void draw_unknowns(const Table *table, double row, Color ink) {
    for (int col = 0; col < view_size(table->view); col++)
        draw_table_cell(table, row, col, unknown_name(col).text, FONT_BOLD, ink);
}

void draw_numbers(const Table *table, double row, const char *name, ClockRow numbers, Color ink) {
    draw_table_name(table, row, name, ink);
    for (int col = 0; col < view_size(table->view); col++) {
        const bool is_zero = numbers.at[col] == 0;
        draw_table_cell(table, row, col, figure(numbers.at[col]).text,
                        is_zero ? FONT_REGULAR : FONT_BOLD,
                        is_zero ? table->view->theme->muted : ink);
    }
}

Equation equation_of(const System *system, int index) {
    return (Equation){system->factors.rows[index], system->targets.at[index]};
}

bool table_spells_terms(const Table *table) {
    return table->column_width >= (TERM_COLUMN - 0.01) * table->text_size;
}

void draw_equation(const Table *table, double row, const char *name, Equation equation, Color ink) {
    const View *view = table->view;
    const int size = view_size(view);
    draw_table_name(table, row, name, ink);
    bool has_term = false;
    for (int col = 0; col < size; col++) {
        const int factor = equation.factors.at[col];
        Phrase term = figure(factor);
        if (factor > 0 && table_spells_terms(table))
            term = phrase_printf("%s%s%s", has_term ? "+ " : "", factor > 1 ? term.text : "",
                                 unknown_name(col).text);
        const bool is_shown = factor > 0 || (!has_term && col == size - 1);
        draw_table_cell(table, row, col, is_shown ? term.text : "·",
                        factor ? FONT_BOLD : FONT_REGULAR, is_shown ? ink : view->theme->muted);
        has_term |= factor > 0;
    }
    draw_table_cell(table, row, size, "=", FONT_REGULAR, view->theme->muted);
    draw_table_cell(table, row, right_side_column(view), figure(equation.target).text, FONT_BOLD,
                    ink);
}

Probe probe_of(const View *view) {
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    const int size = view_size(view);
    const int top = view->now.clocks.patterns_known - 1;
    Probe probe = {top, .last_row = view->now.clocks.hands.rows[size - 1],
                   .error = quarters_unpack(algebra->error, size),
                   .pattern = quarters_unpack(algebra->patterns[top], size)};
    for (int col = size - 1; col >= 0; col--) {
        if (probe.last_row.at[col] < probe.error.at[col])
            probe.telling = col;
    }
    return probe;
}

void draw_probe_sum(const Table *table, double row) {
    const View *view = table->view;
    const Theme *theme = view->theme;
    const Probe probe = probe_of(view);
    draw_numbers(table, row, SAY(view, L_LAST_ROW).text, probe.last_row, theme->text);
    draw_numbers(table, row + 1, SAY(view, L_MINUS_ERROR).text, probe.error, theme->bad);
    draw_table_rule(table, row + 2);
    draw_table_name(table, row + 2, "=", theme->muted);
    for (int col = 0; col < view_size(view); col++)
        draw_table_cell(table, row + 2, col,
                        figure(probe.last_row.at[col] - probe.error.at[col]).text, FONT_REGULAR,
                        theme->text);
    draw_numbers(table, row + 3, "mod 4", probe.pattern, theme->key);
}

/* As on paper: nothing is reduced mod 4 until the last line. */
static Equation multiplied(Equation equation, int factor) {
    for (int col = 0; col < MAX_CLOCKS_SIZE; col++)
        equation.factors.at[col] = (uint8_t)(equation.factors.at[col] * factor);
    equation.target *= factor;
    return equation;
}

void draw_operation_sum(const Table *table, double row) {
    const View *view = table->view;
    const Theme *theme = view->theme;
    const RowOperation done = view->now.clocks.operation;
    const System *before = &view->before.clocks.system;
    draw_equation(table, row, SAY(view, L_EQUATION, done.equation).text,
                  equation_of(before, done.equation), theme->text);
    if (view->now.event == EVENT_SUBTRACT)
        draw_equation(table, row + 1, SAY(view, L_MINUS_TIMES, done.factor, done.other).text,
                      multiplied(equation_of(before, done.other), done.factor), theme->key);
    else
        draw_table_name(table, row + 1, "× 3", theme->key);
    draw_table_rule(table, row + 2);
    draw_equation(table, row + 2, "mod 4", equation_of(&view->now.clocks.system, done.equation),
                  theme->accent);
}
