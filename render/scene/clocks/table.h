/* Rows of numbers or of terms, each after a name: algebra's patterns and equations. */
#pragma once

#include "render/scene/clocks/parts.h"

typedef enum { TABLE_OF_NUMBERS, TABLE_OF_EQUATIONS } TableKind;

typedef struct {
    const View *view;
    Rect first_row;
    double name_width, column_width, text_size;
    const Box *asked; /* cells that show a question mark in place of their text; or NULL */
} Table;

/* It has a column for each clock of a row. An equation has two more: "=" and its right side. */
Table table_in(const View *view, Rect area, TableKind kind, double rows);
/* Whether its text is as large as that of such a board should be. */
bool table_is_readable(const Table *table);
Rect table_row(const Table *table, double row);
Rect table_cell(const Table *table, double row, int col);

static inline int right_side_column(const View *view) {
    return view_size(view) + 1;
}

void draw_table_cell(const Table *table, double row, int col, const char *text, Font font,
                     Color ink);
void draw_table_name(const Table *table, double row, const char *name, Color ink);
void draw_table_band(const Table *table, double row, Color ink);
/* Above that row, as under a sum. */
void draw_table_rule(const Table *table, double row);

void draw_column_numbers(const Table *table, double row);
void draw_unknowns(const Table *table, double row, Color ink);
void draw_numbers(const Table *table, double row, const char *name, ClockRow numbers, Color ink);

typedef struct {
    ClockRow factors;
    int target;
} Equation;

Equation equation_of(const System *system, int index);
/* With room it reads 2a + b + 3d = 1. Without, the letters must stand above their columns. */
bool table_spells_terms(const Table *table);
void draw_equation(const Table *table, double row, const char *name, Equation equation, Color ink);

/* The step's own sum, from that row down. */
enum { PROBE_SUM_ROWS = 4, OPERATION_SUM_ROWS = 3 };
void draw_probe_sum(const Table *table, double row);
void draw_operation_sum(const Table *table, double row);
