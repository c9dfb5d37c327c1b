#include "solver/puzzle/saved.h"

#include <inttypes.h>
#include <string.h>

#include "solver/base/buffer.h"
#include "solver/puzzle/type.h"
#include "solver/run/run.h"

/* The index of the first mark at or after `position`. */
static int mark_index(const SavedPuzzle *saved, int64_t position) {
    int index = saved->mark_count;
    while (index > 0 && saved->marks[index - 1] >= position)
        index--;
    return index;
}

bool saved_has_mark(const SavedPuzzle *saved, int64_t position) {
    const int index = mark_index(saved, position);
    return index < saved->mark_count && saved->marks[index] == position;
}

bool saved_mark(SavedPuzzle *saved, int64_t position) {
    if (saved_has_mark(saved, position))
        return true;
    if (saved->mark_count == MAX_MARKS)
        return false;
    const int index = mark_index(saved, position);
    for (int i = saved->mark_count++; i > index; i--)
        saved->marks[i] = saved->marks[i - 1];
    saved->marks[index] = position;
    return true;
}

void saved_unmark(SavedPuzzle *saved, int64_t position) {
    if (!saved_has_mark(saved, position))
        return;
    for (int i = mark_index(saved, position) + 1; i < saved->mark_count; i++)
        saved->marks[i - 1] = saved->marks[i];
    saved->mark_count--;
}

bool saved_equal(const SavedPuzzle *a, const SavedPuzzle *b) {
    if (!puzzle_equal(&a->puzzle, &b->puzzle) || a->run != b->run || a->mark_count != b->mark_count)
        return false;
    return a->mark_count == 0 ||
           (strcmp(a->method, b->method) == 0 &&
            memcmp(a->marks, b->marks, (size_t)a->mark_count * sizeof a->marks[0]) == 0);
}

static void write_grid(Buffer *out, const char *name, const Grid *grid) {
    buffer_printf(out, "\"%s\":[", name);
    for (int row = 0; row < grid->size; row++) {
        buffer_add(out, row ? ",[" : "[");
        for (int col = 0; col < grid->size; col++)
            buffer_printf(out, "%s%d", col ? "," : "", grid->cells[row][col]);
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, ']');
}

char *saved_to_json(const SavedPuzzle *saved) {
    Buffer *out = &(Buffer){0};
    if (saved->run) {
        run_add_file(saved->run, saved->marks, saved->mark_count, out);
        return buffer_finish(out);
    }
    const GridKind *const *grids = saved->puzzle.type->grids;
    for (int i = 0; grids[i]; i++) {
        buffer_add_char(out, i ? ',' : '{');
        write_grid(out, grids[i]->name, grid_in(&saved->puzzle, grids[i]));
    }
    if (saved->mark_count > 0) {
        buffer_printf(out, ",\"method\":\"%s\",\"marks\":[", saved->method);
        for (int i = 0; i < saved->mark_count; i++)
            buffer_printf(out, "%s%" PRId64, i ? "," : "", saved->marks[i]);
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, '}');
    return buffer_finish(out);
}
