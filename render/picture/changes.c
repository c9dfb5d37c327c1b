#include "render/picture/changes.h"

#include <string.h>

#include "solver/base/rng.h"

/* Soft edges and snapping move a shape by pixels; accents and tails leave a text's rect by a part
 * of its size. */
static const double SOFT_EDGE = 2, OVERHANG = 0.6;

Patch patch_nearest(Rect rect) {
    const int x = nearest_int(rect.x);
    const int y = nearest_int(rect.y);
    return (Patch){x, y, nearest_int(rect_right(rect)) - x, nearest_int(rect_bottom(rect)) - y};
}

Patch patch_of_box(Rect rect) {
    const Patch box = patch_nearest(rect);
    return (Patch){box.x, box.y, max_int(1, box.w), max_int(1, box.h)};
}

Patch patch_common(Patch a, Patch b) {
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    const int w = min_int(a.x + a.w, b.x + b.w) - x;
    const int h = min_int(a.y + a.h, b.y + b.h) - y;
    return w > 0 && h > 0 ? (Patch){x, y, w, h} : (Patch){0};
}

Patch patch_joining(Patch a, Patch b) {
    if (a.w == 0 || b.w == 0)
        return a.w == 0 ? b : a;
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);
    return (Patch){x, y, max_int(a.x + a.w, b.x + b.w) - x, max_int(a.y + a.h, b.y + b.h) - y};
}

static uint64_t stir(uint64_t print, uint64_t word) {
    return rng_next(&(Rng){print ^ word});
}

/* Each is stirred apart, with a salt for its place, so that none waits for the one before. */
static uint64_t stir_numbers(uint64_t print, const double *numbers, int count) {
    static const uint64_t SALT = UINT64_C(0xD1B54A32D192ED03);
    for (int i = 0; i < count; i++) {
        uint64_t word = 0;
        memcpy(&word, &numbers[i], sizeof word);
        print += stir(SALT * (uint64_t)(i + 1), word);
    }
    return print;
}

static uint64_t color_print(Color color) {
    uint32_t word = 0;
    memcpy(&word, &color, sizeof word);
    return stir(0, word);
}

/* Of all that decides a shape's pixels. */
static uint64_t shape_print(const Picture *picture, const Shape *shape, Patch reach) {
    const Rect rect = shape->rect;
    const double numbers[] = {shape->kind,  rect.x,        rect.y,        rect.w,
                              rect.h,       shape->stroke, shape->radius, shape->angle,
                              shape->sweep, shape->symbol, shape->font,   shape->even_digits,
                              reach.x,      reach.y,       reach.w,       reach.h};
    uint64_t print = stir_numbers(color_print(shape->color), numbers, COUNT_OF(numbers));
    if (shape->kind == SHAPE_IMAGE)
        return stir(print, shape->image->checksum);
    if (shape->kind == SHAPE_TEXT) {
        print += shape->is_slanted;
        for (const char *letter = &picture->letters.items[shape->text]; *letter; letter++)
            print = stir(print, (uint8_t)*letter);
    }
    return print;
}

static Patch shape_reach(const Shape *shape, double scale, Patch clip) {
    const Rect bounds = rect_scaled(shape_bounds(shape), scale);
    const double margin = SOFT_EDGE + (shape->kind == SHAPE_TEXT ? OVERHANG * bounds.h : 0);
    const Rect reach = {bounds.x - margin, bounds.y - margin, bounds.w + 2 * margin,
                        bounds.h + 2 * margin};
    return patch_common(patch_nearest(reach), clip);
}

static void stamp_tiles(Changes *changes, Patch reach, uint64_t print) {
    for (int row = reach.y / TILE_SIDE; row * TILE_SIDE < reach.y + reach.h; row++) {
        Tile *tiles = &changes->tiles[row * changes->columns];
        for (int col = reach.x / TILE_SIDE; col * TILE_SIDE < reach.x + reach.w; col++)
            tiles[col].print = stir(tiles[col].print, print);
    }
}

static bool stamp_shapes(Changes *changes, const Picture *picture) {
    Patch clip = changes->whole;
    changes->reaches.count = 0;
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        Patch reach = {0};
        if (shape->kind == SHAPE_CLIP)
            clip = patch_common(patch_nearest(rect_scaled(shape->rect, picture->scale)),
                                changes->whole);
        else
            reach = shape_reach(shape, picture->scale, clip);
        stamp_tiles(changes, reach, shape_print(picture, shape, reach));
        if (!list_push(&changes->reaches, reach))
            return false;
    }
    return true;
}

static bool fit_tiles(Changes *changes, int width, int height) {
    if (changes->tiles && changes->whole.w == width && changes->whole.h == height)
        return true;
    free(changes->tiles);
    changes->whole = (Patch){0, 0, width, height};
    changes->columns = (width + TILE_SIDE - 1) / TILE_SIDE;
    changes->rows = (height + TILE_SIDE - 1) / TILE_SIDE;
    changes->tiles = calloc((size_t)changes->columns * (size_t)changes->rows, sizeof(Tile));
    return changes->tiles != NULL;
}

bool changes_find(Changes *changes, const Picture *picture) {
    if (!fit_tiles(changes, picture->width, picture->height))
        return false;
    const uint64_t blank = stir_numbers(color_print(picture->background), &picture->scale, 1);
    for (Tile *tile = changes->tiles, *end = tile + changes->columns * changes->rows; tile < end;
         tile++)
        *tile = (Tile){blank, .earlier_print = tile->print};
    if (!stamp_shapes(changes, picture)) {
        changes_forget(changes);
        return false;
    }
    changes->bounds = (Patch){0};
    for (Patch strip = {0}; changes_next(changes, changes->whole, &strip);)
        changes->bounds = patch_joining(changes->bounds, strip);
    return true;
}

void changes_forget(Changes *changes) {
    free(changes->tiles);
    free(changes->reaches.items);
    *changes = (Changes){0};
}

static int next_edge(int pixel) {
    return (pixel / TILE_SIDE + 1) * TILE_SIDE;
}

static bool has_changed(const Changes *changes, int x, int y) {
    const Tile *tile = &changes->tiles[y / TILE_SIDE * changes->columns + x / TILE_SIDE];
    return tile->print != tile->earlier_print;
}

bool changes_next(const Changes *changes, Patch within, Patch *strip) {
    const int right = within.x + within.w;
    int x = strip->w ? strip->x + strip->w : within.x;
    for (int y = strip->w ? strip->y : within.y; y < within.y + within.h; y = next_edge(y)) {
        while (x < right && !has_changed(changes, x, y))
            x = next_edge(x);
        int end = x;
        while (end < right && has_changed(changes, end, y))
            end = next_edge(end);
        if (end > x) {
            *strip = patch_common((Patch){x, y, end - x, next_edge(y) - y}, within);
            return true;
        }
        x = within.x;
    }
    return false;
}
