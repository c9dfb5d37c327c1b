#include "render/output/canvas.h"

#include "render/output/sprites.h"
#include "solver/base/utf8.h"

enum { LARGEST_KEPT = 700 * 700, LARGEST_UNSLICED = 48 * 48 };

struct Canvas {
    Picture picture;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    SpriteCache *sprites;
    Rect clip; /* in pixels */
    bool ran_out;
};

Canvas *canvas_open(void) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas) {
        canvas->picture.typeface = typeface_open();
        if (canvas->picture.typeface)
            return canvas;
    }
    free(canvas);
    return NULL;
}

static void drop_surface(Canvas *canvas) {
    sprites_close(canvas->sprites);
    if (canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    *canvas = (Canvas){.picture = canvas->picture};
}

void canvas_close(Canvas *canvas) {
    if (!canvas)
        return;
    drop_surface(canvas);
    typeface_close(canvas->picture.typeface);
    picture_free(&canvas->picture);
    free(canvas);
}

Picture *canvas_picture(Canvas *canvas) {
    return &canvas->picture;
}

static bool make_surface(Canvas *canvas, int width, int height) {
    if (canvas->sprites && canvas->surface->w == width && canvas->surface->h == height)
        return true;
    drop_surface(canvas);
    canvas->surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (canvas->surface)
        canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    if (canvas->renderer)
        canvas->sprites = sprites_open(canvas->renderer, canvas->picture.typeface);
    return canvas->sprites != NULL;
}

static int nearest(double value) {
    return (int)floor(value + 0.5);
}

static SDL_Rect whole_pixels(Rect rect) {
    const int x = nearest(rect.x);
    const int y = nearest(rect.y);
    return (SDL_Rect){x, y, nearest(rect_right(rect)) - x, nearest(rect_bottom(rect)) - y};
}

static void fill(Canvas *canvas, SDL_Rect rect, Color color) {
    if (rect.w <= 0 || rect.h <= 0)
        return;
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               color.a == UINT8_MAX ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

static void copy(Canvas *canvas, Sprite sprite, int x, int y) {
    const SDL_Rect target = {x + sprite.rect.x, y + sprite.rect.y, sprite.rect.w, sprite.rect.h};
    if (sprite.texture)
        SDL_RenderCopy(canvas->renderer, sprite.texture, NULL, &target);
    canvas->ran_out |= !sprite.texture;
}

/* The anchor goes to the nearest half pixel, so that few sprites serve every place. */
static void paint_sprite(Canvas *canvas, Shape shape, Point anchor) {
    const Rect bounds = shape_bounds(&shape);
    if (bounds.w * bounds.h > LARGEST_KEPT) {
        const Sprite sprite =
            sprite_from_mask(canvas->renderer, shape_mask(&shape, canvas->clip), shape.color);
        copy(canvas, sprite, 0, 0);
        if (sprite.texture)
            SDL_DestroyTexture(sprite.texture);
        return;
    }
    const Point snapped = {nearest(2 * anchor.x) / 2.0, nearest(2 * anchor.y) / 2.0};
    shape.rect.x += snapped.x - floor(snapped.x) - anchor.x;
    shape.rect.y += snapped.y - floor(snapped.y) - anchor.y;
    copy(canvas, sprites_get(canvas->sprites, sprite_key(&shape)), (int)floor(snapped.x),
         (int)floor(snapped.y));
}

static void paint_corners(Canvas *canvas, Shape shape, SDL_Rect box, int corner) {
    shape.rect = (Rect){0, 0, 2 * corner, 2 * corner};
    const Sprite sprite = sprites_get(canvas->sprites, sprite_key(&shape));
    canvas->ran_out |= !sprite.texture;
    for (int i = 0; sprite.texture && i < 4; i++) {
        const int right = i % 2;
        const int low = i / 2;
        const SDL_Rect source = {right * corner - sprite.rect.x, low * corner - sprite.rect.y,
                                 corner, corner};
        const SDL_Rect target = {box.x + right * (box.w - corner), box.y + low * (box.h - corner),
                                 corner, corner};
        SDL_RenderCopy(canvas->renderer, sprite.texture, &source, &target);
    }
}

/* An upright box lies on whole pixels. A large one is four corners with plain fills between. */
static void paint_box(Canvas *canvas, Shape shape) {
    SDL_Rect box = whole_pixels(shape.rect);
    box.w = max_int(box.w, 1);
    box.h = max_int(box.h, 1);
    const int half = min_int(box.w, box.h) / 2;
    const int stroke = shape.stroke > 0 ? min_int(half, max_int(1, nearest(shape.stroke))) : 0;
    const int corner = min_int(half, max_int(nearest(shape.radius), stroke));
    shape.stroke = stroke;
    shape.radius = min_int(half, nearest(shape.radius));
    if (corner > 0 && (int64_t)box.w * box.h <= LARGEST_UNSLICED) {
        shape.rect = (Rect){box.x, box.y, box.w, box.h};
        paint_sprite(canvas, shape, (Point){box.x, box.y});
        return;
    }
    if (corner > 0)
        paint_corners(canvas, shape, box, corner);
    const int band = stroke ? stroke : corner;
    const SDL_Rect inner = {box.x + corner, box.y + corner, box.w - 2 * corner, box.h - 2 * corner};
    fill(canvas, (SDL_Rect){inner.x, box.y, inner.w, band}, shape.color);
    fill(canvas, (SDL_Rect){inner.x, box.y + box.h - band, inner.w, band}, shape.color);
    fill(canvas, (SDL_Rect){box.x, inner.y, stroke ? stroke : box.w, inner.h}, shape.color);
    fill(canvas, (SDL_Rect){box.x + box.w - stroke, inner.y, stroke, inner.h}, shape.color);
}

static void paint_text(Canvas *canvas, const Shape *shape) {
    const double size = shape->rect.h;
    const int baseline = nearest(shape->rect.y + BASELINE * size);
    double x = shape->rect.x;
    for (const char *cursor = &canvas->picture.letters.items[shape->text]; *cursor;) {
        const Glyph glyph = typeface_glyph(canvas->picture.typeface, shape->font,
                                           utf8_next(&cursor), shape->even_digits);
        const int fine_x = nearest((x + glyph.indent * size) * OVERSAMPLING);
        const int pixel_x = (int)floor((double)fine_x / OVERSAMPLING);
        const SpriteKey key = {.kind = SHAPE_TEXT,
                               .variant = (int32_t)glyph.font,
                               .color = shape->color,
                               .x = fine_x - pixel_x * OVERSAMPLING,
                               .w = (int32_t)glyph.character,
                               .h = max_int(1, nearest(size * OVERSAMPLING))};
        if (glyph.character != ' ')
            copy(canvas, sprites_get(canvas->sprites, key), pixel_x, baseline);
        x += glyph.advance * size;
    }
}

static void set_clip(Canvas *canvas, Rect clip) {
    const SDL_Rect whole = whole_pixels(clip);
    canvas->clip = (Rect){whole.x, whole.y, whole.w, whole.h};
    SDL_RenderSetClipRect(canvas->renderer, &whole);
}

static void paint_shape(Canvas *canvas, Shape shape) {
    const double scale = canvas->picture.scale;
    const Rect rect = shape.rect;
    shape.rect = (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
    shape.stroke *= scale;
    shape.radius *= scale;
    if (shape.kind == SHAPE_CLIP)
        set_clip(canvas, shape.rect);
    else if (shape.kind == SHAPE_TEXT)
        paint_text(canvas, &shape);
    else if (shape.kind == SHAPE_BOX && shape.angle == 0)
        paint_box(canvas, shape);
    else if (shape.kind == SHAPE_LINE)
        paint_sprite(canvas, shape, (Point){shape.rect.x, shape.rect.y});
    else
        paint_sprite(canvas, shape, rect_centre(shape.rect));
}

Pixels canvas_paint(Canvas *canvas) {
    const Picture *picture = &canvas->picture;
    const Color background = picture->background;
    if (picture->ran_out || !make_surface(canvas, picture->width, picture->height))
        return (Pixels){0};
    canvas->ran_out = false;
    set_clip(canvas, (Rect){0, 0, picture->width, picture->height});
    SDL_SetRenderDrawColor(canvas->renderer, background.r, background.g, background.b,
                           background.a);
    SDL_RenderClear(canvas->renderer);
    for (int i = 0; i < picture->shapes.count; i++)
        paint_shape(canvas, picture->shapes.items[i]);
    SDL_RenderFlush(canvas->renderer);
    return (Pixels){canvas->ran_out ? NULL : canvas->surface->pixels, picture->width,
                    picture->height, .has_alpha = background.a == 0};
}
