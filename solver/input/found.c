#include "solver/input/found.h"

#include "solver/clocks/state.h"

enum { NEGATIVE_OR_FRACTION = UINT8_MAX };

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
    return (Row){start, start, found->cells.count, 0, NOWHERE, NOWHERE};
}

static void add_value(Found *found, Row *row, int64_t value, int place) {
    if (value != 0 && value != 1 && row->not_binary == NOWHERE)
        row->not_binary = place;
    if ((value < 0 || value >= QUARTERS) && row->not_quarter == NOWHERE)
        row->not_quarter = place;
    const int64_t kept = value < 0 ? NEGATIVE_OR_FRACTION : min_int64(value, UINT8_MAX - 1);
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

Candidate found_make_grid(const Found *found, const Row *rows, int count) {
    Candidate grid = {.all = rows[0], .height = count, .owner = NOWHERE, .flaw_at = rows[0].start};
    grid.all.end = rows[count - 1].end;
    grid.all.width = usual_width(rows, count);
    grid.flaw = grid.all.width == count ? FLAW_NONE : FLAW_NOT_SQUARE;
    for (int i = count - 1; i >= 0; i--) {
        if (rows[i].not_binary != NOWHERE)
            grid.all.not_binary = rows[i].not_binary;
        if (rows[i].not_quarter != NOWHERE) {
            grid.all.not_quarter = rows[i].not_quarter;
            grid.has_negative |= found->text[rows[i].not_quarter] == '-';
        }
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
