/* What the tests of whole pictures share: a search of clocks-lesson, and ways to read a picture. */
#pragma once

#include "render/picture/typeface.h"
#include "render/scene/puzzle_view.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Picture picture;
static Trace *trace;

static inline int open_all(void **state) {
    (void)state;
    const Puzzle puzzle = puzzle_named("clocks-lesson");
    trace = searched(puzzle.type->methods[0], &puzzle);
    picture.typeface = typeface_open();
    return 0;
}

static inline int close_all(void **state) {
    (void)state;
    trace_close(trace);
    typeface_close(picture.typeface);
    picture_free(&picture);
    return 0;
}

static inline Scene figure_at(int64_t position) {
    return (Scene){trace, .position = position, .phase = 1, .look.layout = LAYOUT_FIGURE};
}

static inline const Shape *shape_saying(const char *part) {
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_TEXT && strstr(&picture.letters.items[shape->text], part))
            return shape;
    }
    fail_msg("no text has '%s'", part);
    return picture.shapes.items;
}

/* The caller frees it. It ends with "END". */
static inline char *repeated(const char *piece, size_t times) {
    const size_t length = strlen(piece);
    char *text = calloc(times * length + sizeof "END", 1);
    assert_non_null(text);
    for (size_t i = 0; i < times * length; i++)
        text[i] = piece[i % length];
    memcpy(text + times * length, "END", sizeof "END");
    return text;
}
