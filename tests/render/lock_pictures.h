/* What the tests of the lock's pictures share: a stage drawn alone, and ways to read it back. */
#pragma once

#include "render/picture/styled.h"
#include "render/picture/typeface.h"
#include "render/scene/puzzle_view.h"
#include "solver/lock/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Picture picture;

static inline int open_picture(void **state) {
    (void)state;
    picture.typeface = typeface_open();
    return 0;
}

static inline int close_picture(void **state) {
    (void)state;
    typeface_close(picture.typeface);
    picture_free(&picture);
    return 0;
}

typedef struct {
    double width, height, text_size;
    Detail detail;
} Room;

/* A slide, half of one, the window, a phone, a sheet's cell, and a slide with very large text. */
static const Room ROOMS[] = {{1200, 500, 19, DETAIL_STAGE}, {720, 640, 19, DETAIL_STAGE},
                             {900, 600, 14, DETAIL_PANELS}, {360, 400, 14, DETAIL_STAGE},
                             {250, 250, 14, DETAIL_BOARD},  {400, 150, 14, DETAIL_STAGE}};

/* Begins a picture with a border round the room, so that whatever spills is kept. */
static inline Rect enter(Room room, const Scene *scene, View *view) {
    enum { BORDER = 100 };
    picture_begin(&picture, 2 * ((int)room.width + 2 * BORDER), 2 * ((int)room.height + 2 * BORDER),
                  2, THEMES[scene->look.theme].panel);
    view_make(view, &picture, scene, scene->trace, room.detail);
    view->text_size = room.text_size;
    return (Rect){BORDER, BORDER, room.width, room.height};
}

/* With --digits a cell under the key holds two values, which may be half the size of other text. */
static inline double least_size_of(const Shape *text, const View *view, double least_text) {
    const char *letters = &picture.letters.items[text->text];
    const bool is_value = view->scene->look.digits && text->font == FONT_BOLD &&
                          (strcmp(letters, "0") == 0 || strcmp(letters, "1") == 0);
    return is_value ? least_text / 2 : least_text;
}

/* Empty if every text can be read and is large enough, and nothing shows outside the area. */
static inline Phrase find_flaw(const View *view, Rect area, double least_text) {
    const Rect allowed = rect_inset(area, -5, -5); /* for the outer half of a line or a dot */
    Rect clip = picture_bounds(&picture);
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_CLIP)
            clip = shape->rect;
        else if (shape->angle == 0 &&
                 !rect_encloses(allowed, rect_common(shape_bounds(shape), clip)))
            return phrase_printf("a shape of kind %d spills", shape->kind);
        else if (shape->kind == SHAPE_TEXT &&
                 shape->rect.h < least_size_of(shape, view, least_text) - 0.01)
            return phrase_printf("'%s' has size %.1f", &picture.letters.items[shape->text],
                                 shape->rect.h);
    }
    return find_illegible_text(&picture);
}

static inline void assert_flawless(const View *view, Rect area, double least_text,
                                   const char *what) {
    const Phrase flaw = find_flaw(view, area, least_text);
    const Puzzle *puzzle = &view->trace->puzzle;
    if (flaw.text[0])
        fail_msg("%s of %s, M %d, N %d, at %ld + %.1f, in %.0f×%.0f: %s", what,
                 view->trace->method->name, puzzle->key.size, puzzle->board.size,
                 (long)view->scene->position, view->phase, area.w, area.h, flaw.text);
}

static inline const Hotspot *hotspot_of(HotKind kind) {
    for (int i = 0; i < picture.hotspots.count; i++) {
        if (picture.hotspots.items[i].kind == kind)
            return &picture.hotspots.items[i];
    }
    fail_msg("the picture has no hotspot of kind %d", kind);
    return NULL;
}

static inline bool has_color(const Shape *shape, Color color) {
    return memcmp(&shape->color, &color, sizeof color) == 0;
}

/* The turned key's cell, read backwards from the key as given. */
static inline int turned_value(const Grid *key, int rotation, int row, int col) {
    const int last = key->size - 1;
    const Cell from[] = {
        {row, col}, {last - col, row}, {last - row, last - col}, {col, last - row}};
    return key->cells[from[rotation].row][from[rotation].col];
}

/* The key's value on a cell of the lock, or −1 where the key does not reach. */
static inline int key_over(const Puzzle *puzzle, Placement at, int row, int col) {
    const int last = puzzle->key.size - 1;
    if (!box_holds((Box){at.row, at.col, at.row + last, at.col + last}, row, col))
        return -1;
    return turned_value(&puzzle->key, at.rotation, row - at.row, col - at.col);
}

#define assert_says(phrase, expected) assert_string_equal(unstyled((phrase).text).text, expected)
