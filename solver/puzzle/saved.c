#include "solver/puzzle/saved.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/puzzle/type.h"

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
    if (!puzzle_equal(&a->puzzle, &b->puzzle) || a->mark_count != b->mark_count)
        return false;
    return a->mark_count == 0 ||
           (strcmp(a->method, b->method) == 0 &&
            memcmp(a->marks, b->marks, (size_t)a->mark_count * sizeof a->marks[0]) == 0);
}

static void write_grid(FILE *out, const char *name, const Grid *grid) {
    fprintf(out, "\"%s\":[", name);
    for (int row = 0; row < grid->size; row++) {
        fputs(row ? ",[" : "[", out);
        for (int col = 0; col < grid->size; col++)
            fprintf(out, "%s%d", col ? "," : "", grid->cells[row][col]);
        fputc(']', out);
    }
    fputc(']', out);
}

char *saved_to_json(const SavedPuzzle *saved) {
    char *json = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&json, &length);
    if (!out)
        return NULL;

    const GridKind *const *grids = saved->puzzle.type->grids;
    for (int i = 0; grids[i]; i++) {
        fputc(i ? ',' : '{', out);
        write_grid(out, grids[i]->name, grid_in(&saved->puzzle, grids[i]));
    }
    if (saved->mark_count > 0) {
        fprintf(out, ",\"method\":\"%s\",\"marks\":[", saved->method);
        for (int i = 0; i < saved->mark_count; i++)
            fprintf(out, "%s%" PRId64, i ? "," : "", saved->marks[i]);
        fputc(']', out);
    }
    fputc('}', out);

    const bool whole = !ferror(out);
    if (fclose(out) == 0 && whole)
        return json;
    free(json);
    return NULL;
}
