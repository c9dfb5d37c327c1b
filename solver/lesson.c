#include "solver/lesson.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The index of the first mark at or after `position`. */
static int mark_index(const Lesson *lesson, int64_t position) {
    int index = lesson->mark_count;
    while (index > 0 && lesson->marks[index - 1] >= position)
        index--;
    return index;
}

bool lesson_is_marked(const Lesson *lesson, int64_t position) {
    const int index = mark_index(lesson, position);
    return index < lesson->mark_count && lesson->marks[index] == position;
}

bool lesson_mark(Lesson *lesson, int64_t position) {
    if (lesson_is_marked(lesson, position))
        return true;
    if (lesson->mark_count == MAX_MARKS)
        return false;
    const int index = mark_index(lesson, position);
    for (int i = lesson->mark_count++; i > index; i--)
        lesson->marks[i] = lesson->marks[i - 1];
    lesson->marks[index] = position;
    return true;
}

void lesson_unmark(Lesson *lesson, int64_t position) {
    if (!lesson_is_marked(lesson, position))
        return;
    for (int i = mark_index(lesson, position) + 1; i < lesson->mark_count; i++)
        lesson->marks[i - 1] = lesson->marks[i];
    lesson->mark_count--;
}

bool lesson_equal(const Lesson *a, const Lesson *b) {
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

char *lesson_to_json(const Lesson *lesson) {
    char *json = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&json, &length);
    if (!out)
        return NULL;

    fputc('{', out);
    if (lesson->puzzle.kind == PUZZLE_LOCK) {
        write_grid(out, "key", &lesson->puzzle.key);
        fputc(',', out);
        write_grid(out, "lock", &lesson->puzzle.board);
    } else {
        write_grid(out, "clockHands", &lesson->puzzle.board);
    }
    if (lesson->mark_count > 0) {
        fprintf(out, ",\"method\":\"%s\",\"marks\":[", lesson->method);
        for (int i = 0; i < lesson->mark_count; i++)
            fprintf(out, "%s%" PRId64, i ? "," : "", lesson->marks[i]);
        fputc(']', out);
    }
    fputc('}', out);

    const bool whole = !ferror(out);
    if (fclose(out) == 0 && whole)
        return json;
    free(json);
    return NULL;
}
