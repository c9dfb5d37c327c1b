#include "solver/input/found.h"

void found_free(Found *found) {
    free(found->cells.items);
    free(found->grids.items);
    free(found->notes.items);
}

bool found_run_out(Found *found) {
    found->failed = true;
    return give_up(found->error, E_NO_MEMORY);
}

bool found_overflow(Found *found) {
    found->failed = true;
    return refuse(found->error, E_TOO_MANY_GRIDS, MAX_GRIDS, MAX_ROWS);
}

Row found_begin_row(const Found *found, Token first) {
    const int start = found_place(found, first.start);
    return (Row){.start = start, .end = start, .first_cell = found->cells.count};
}

static void add_value(Found *found, Row *row, int64_t value, int place) {
    const bool is_negative = value < 0 && found->text[place] == '-';
    const int kept = value >= 0 && value < CELL_TOO_LARGE ? (int)value : CELL_TOO_LARGE;
    for (int below = row->largest; below < kept; below++)
        row->first_above[below] = place;
    row->largest = max_int(row->largest, is_negative ? CELL_NEGATIVE : kept);
    if (list_push(&found->cells, (uint8_t)kept))
        row->width++;
    else
        found_run_out(found);
}

void found_add_cell(Found *found, Row *row, Token number, bool packed) {
    const int place = found_place(found, number.start);
    for (int i = 0; packed && i < token_length(number); i++)
        add_value(found, row, number.start[i] - '0', place);
    if (!packed)
        add_value(found, row, token_value(number), place);
    row->is_packed = packed;
    row->end = found_place(found, number.end);
}

/* The width that would make a square if some row has it, and otherwise that of most rows. */
static int usual_width(const Row *rows, int count) {
    int leader = 0;
    int lead = 0;
    int square_rows = 0;
    for (int i = 0; i < count; i++) {
        square_rows += rows[i].width == count;
        leader = lead == 0 ? rows[i].width : leader;
        lead += rows[i].width == leader ? 1 : -1;
    }
    return square_rows * 2 >= count ? count : leader;
}

Candidate grid_of_rows(const Row *rows, int count) {
    Candidate grid = {.all = rows[0], .height = count, .owner = NOWHERE, .flaw_at = rows[0].start};
    grid.all.end = rows[count - 1].end;
    grid.all.width = usual_width(rows, count);
    grid.flaw = grid.all.width == count ? FLAW_NONE : FLAW_NOT_SQUARE;
    for (int i = count - 1; i >= 0; i--) {
        for (int below = 0; below < min_int(rows[i].largest, MAX_CELL_VALUES); below++)
            grid.all.first_above[below] = rows[i].first_above[below];
        grid.all.largest = max_int(grid.all.largest, rows[i].largest);
        if (rows[i].width != grid.all.width) {
            grid.flaw = FLAW_RAGGED;
            grid.flaw_at = rows[i].start;
            grid.flaw_number = rows[i].width;
        }
    }
    return grid;
}

void found_add_grid(Found *found, Candidate grid) {
    if (found->grids.count == MAX_GRIDS)
        found_overflow(found);
    else if (!list_push(&found->grids, grid))
        found_run_out(found);
}

int found_line(const Found *found, int place) {
    int line = 1;
    for (int i = 0; i < place; i++)
        line += found->text[i] == '\n';
    return line;
}
