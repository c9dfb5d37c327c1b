/* A canvas that paints only what changed, against one that paints it all. */
#include "render/output/canvas.h"
#include "render/output/mask.h"
#include "render/output/png.h"
#include "render/output/video.h"
#include "render/picture/text.h"
#include "solver/base/rng.h"
#include "solver/base/utf8.h"
#include "tests/support/check.h"

enum { WIDTH = 203, HEIGHT = 117, SHAPES = 14, ROUNDS = 1500 };
static const Color WHITE = {255, 255, 255, 255}, CLEAR = {0};

typedef struct {
    int width;
    double scale;
    Color background;
    Shape shapes[SHAPES];
    char letter; /* that ends every text */
} Sketch;

static double any_length(Rng *rng, int most) {
    return rng_below(rng, 10 * most) / 10.0;
}

static Color any_color(Rng *rng) {
    const uint64_t bits = rng_next(rng);
    return (Color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                   bits >> 63 ? UINT8_MAX : (uint8_t)(bits >> 24)};
}

static Shape any_shape(Rng *rng) {
    static uint32_t pixels[] = {0xFF102030, 0xFFF0E0D0, 0xFF00FF00, 0xFFFF0000};
    static const Image IMAGES[] = {{0, 2, 2, 0, .pixels = pixels}, {1, 4, 1, 1, .pixels = pixels}};
    const int most = rng_below(rng, 40) ? 90 : 1500; /* a few are too large to keep */
    return (Shape){
        .kind = (ShapeKind)rng_below(rng, SHAPE_CLIP + 1),
        .color = any_color(rng),
        .rect = {any_length(rng, WIDTH) - 30, any_length(rng, HEIGHT) - 30,
                 1 + any_length(rng, most), 1 + any_length(rng, most)},
        .stroke = rng_below(rng, 2) * any_length(rng, 6),
        .radius = any_length(rng, 12),
        .angle = rng_below(rng, 2) * any_length(rng, 4),
        .sweep = any_length(rng, 4),
        .symbol = (Symbol)rng_below(rng, SYMBOL_COUNT),
        .font = (Font)rng_below(rng, FONT_COUNT),
        .even_digits = rng_below(rng, 2),
        .is_slanted = rng_below(rng, 2),
        .image = &IMAGES[rng_below(rng, 2)],
    };
}

/* One thing at a time, so that nothing else hides a change that went unseen. */
static void alter(Sketch *sketch, Rng *rng) {
    Shape *shape = &sketch->shapes[rng_below(rng, SHAPES)];
    Shape *other = &sketch->shapes[rng_below(rng, SHAPES)];
    const Shape was = *shape;
    const Shape fresh = any_shape(rng);
    /* clang-format off */
    switch (rng_below(rng, 21)) {
    case 20: shape->image = fresh.image; break;
    case 19: shape->is_slanted ^= true; break;
    case 0: shape->kind = fresh.kind; break;
    case 1: shape->color = fresh.color; break;
    case 2: shape->rect.x += 0.3; break;
    case 3: shape->rect.y -= 0.3; break;
    case 4: shape->rect.w += 0.3; break;
    case 5: shape->rect.h += 0.3; break;
    case 6: shape->stroke = fresh.stroke; break;
    case 7: shape->radius = fresh.radius; break;
    case 8: shape->angle = fresh.angle; break;
    case 9: shape->sweep = fresh.sweep; break;
    case 10: shape->symbol = fresh.symbol; break;
    case 11: shape->font = fresh.font; break;
    case 12: shape->even_digits = !was.even_digits; break;
    case 13: *shape = *other; *other = was; break;
    case 14: sketch->letter = (char)rng_between(rng, '0', '9'); break;
    case 15: sketch->background = rng_below(rng, 2) ? CLEAR : WHITE; break;
    case 16: sketch->scale = 1 + rng_below(rng, 3) / 200.0; break;
    case 17: sketch->width = WIDTH + rng_below(rng, 2); break;
    default: *shape = fresh;
    }
    /* clang-format on */
}

static Pixels paint_sketch(Canvas *canvas, const Sketch *sketch) {
    Picture *picture = canvas_picture(canvas);
    picture_begin(picture, sketch->width, HEIGHT, sketch->scale, sketch->background);
    const Phrase text = phrase_printf("j1가%c", sketch->letter);
    for (size_t i = 0; i <= strlen(text.text); i++)
        assert_true(list_push(&picture->letters, text.text[i]));
    for (int i = 0; i < SHAPES; i++) {
        Shape shape = sketch->shapes[i];
        if (shape.kind == SHAPE_TEXT)
            shape.rect.h = 8 + fmod(shape.rect.h, 16);
        picture_add(picture, shape);
    }
    const Pixels pixels = canvas_paint(canvas);
    assert_non_null(pixels.at);
    return pixels;
}

static void assert_same_bytes(const Bytes *ours, const Bytes *alone) {
    assert_int_equal(ours->size, alone->size);
    assert_true(memcmp(ours->at, alone->at, ours->size) == 0);
}

TEST(any_change_to_any_shape_is_painted_and_encoded) {
    Canvas *canvas = canvas_open();
    Canvas *other = canvas_open();
    Rng rng = {1};
    Sketch sketch = {WIDTH, 1, WHITE, .letter = '0'};
    for (int i = 0; i < SHAPES; i++)
        sketch.shapes[i] = any_shape(&rng);
    PngEncoder encoder = {0};
    Bytes png = {0};
    Bytes planes = {0};
    Bytes alone = {0};
    for (int round = 0; round < ROUNDS; round++, alter(&sketch, &rng)) {
        const Pixels pixels = paint_sketch(canvas, &sketch);
        paint_sketch(other, &(Sketch){.width = 1, .scale = 1}); /* nothing outlives a new size */
        const Pixels whole = paint_sketch(other, &sketch);
        if (memcmp(pixels.at, whole.at, sizeof *pixels.at * (size_t)(sketch.width * HEIGHT)) != 0)
            fail_msg("round %d", round);
        assert_true(png_encode_next(&encoder, pixels, &png) && png_encode(whole, &alone));
        assert_same_bytes(&png, &alone);
        assert_true(yuv_convert(pixels, &planes) && yuv_convert(whole, &alone));
        assert_same_bytes(&planes, &alone);
    }
    free(png.at);
    free(planes.at);
    free(alone.at);
    png_encoder_free(&encoder);
    canvas_close(other);
    canvas_close(canvas);
}

static Patch move_dot(Canvas *canvas, double x, bool runs_out) {
    Picture *picture = canvas_picture(canvas);
    picture_begin(picture, WIDTH, HEIGHT, 1, WHITE);
    draw_box(picture, picture_bounds(picture), 8, (Color){200, 200, 200, 255});
    draw_disc(picture, (Point){x, 40}, 3, WHITE);
    picture->ran_out = runs_out;
    const Pixels pixels = canvas_paint(canvas);
    assert_int_equal(pixels.at == NULL, runs_out);
    return pixels.at ? pixels.changes->bounds : (Patch){0};
}

static void assert_patch(Patch patch, Patch expected) {
    assert_memory_equal(&patch, &expected, sizeof patch);
}

TEST(only_the_tiles_that_a_change_reaches_are_painted) {
    Canvas *canvas = canvas_open();
    const Patch whole = {0, 0, WIDTH, HEIGHT};
    assert_patch(move_dot(canvas, 24, false), whole);
    assert_patch(move_dot(canvas, 24, false), (Patch){0});
    assert_patch(move_dot(canvas, 25, false), (Patch){16, 32, 16, 16});
    assert_patch(move_dot(canvas, 72, false), (Patch){16, 32, 64, 16});
    move_dot(canvas, 72, true);
    assert_patch(move_dot(canvas, 72, false), whole);
    canvas_close(canvas);
}

TEST(a_texts_reach_cuts_no_letter) {
    Canvas *canvas = canvas_open();
    Picture *picture = canvas_picture(canvas);
    static const char *const LETTERS[] = {"j", "f", "Å", "Ễ", "Ç", "_", "|", "뷁", "⊕", "\u0301"};
    enum { SIZE = 40 };
    for (int i = 0; i < COUNT_OF(LETTERS) * FONT_COUNT; i++) {
        const char *letter = LETTERS[i / FONT_COUNT];
        const Font font = (Font)(i % FONT_COUNT);
        picture_begin(picture, WIDTH, HEIGHT, 1, CLEAR);
        draw_text(picture, (Rect){60, 30, 100, 60}, letter, pen(font, SIZE, WHITE));
        if (picture->shapes.count == 0) /* it has no width */
            continue;
        const Pixels pixels = canvas_paint(canvas);
        const Glyph glyph = typeface_glyph(picture->typeface, font, utf8_next(&letter), false);
        const Mask mask = glyph_mask(picture->typeface, glyph.font, glyph.character,
                                     SIZE * LETTER_STEPS, 0, false);
        int64_t missing = 0;
        for (int j = 0; j < mask.stride * mask.height; j++)
            missing += mask.coverage[j];
        for (int j = 0; j < WIDTH * HEIGHT; j++)
            missing -= pixels.at[j] >> 24;
        free(mask.coverage);
        assert_int_equal(missing, 0);
    }
    canvas_close(canvas);
}

TEST(a_blend_is_the_nearest_to_the_true_mix) {
    Canvas *canvas = canvas_open();
    Picture *picture = canvas_picture(canvas);
    picture_begin(picture, 256, 256, 1, CLEAR);
    for (int i = 0; i < 256; i++)
        draw_box(picture, (Rect){i, 0, 1, 256}, 0, (Color){(uint8_t)i, 255, 0, 255});
    for (int i = 0; i < 256; i++)
        draw_box(picture, (Rect){0, i, 256, 1}, 0, (Color){77, 0, 255, (uint8_t)i});
    const Pixels pixels = canvas_paint(canvas);
    for (int alpha = 0; alpha < 256; alpha++) {
        for (int red = 0; red < 256; red++) {
            const long mixed = lround(red + (77 - red) * alpha / 255.0);
            assert_int_equal(pixels.at[256 * alpha + red],
                             0xFF000000 | mixed << 16 | (255 - alpha) << 8 | alpha);
        }
    }
    canvas_close(canvas);
}

/* The 100% colour bars of BT.709, on a picture with odd sides. */
TEST(a_videos_colours_are_those_of_the_standard) {
    static const struct {
        Color color;
        uint8_t y, u, v;
    } BARS[] = {{{255, 255, 255, 255}, 235, 128, 128}, {{0, 0, 0, 255}, 16, 128, 128},
                {{255, 0, 0, 255}, 63, 102, 240},      {{0, 255, 0, 255}, 173, 42, 26},
                {{0, 0, 255, 255}, 32, 240, 118},      {{255, 255, 0, 255}, 219, 16, 138}};
    Canvas *canvas = canvas_open();
    Bytes planes = {0};
    for (int i = 0; i < COUNT_OF(BARS); i++) {
        picture_begin(canvas_picture(canvas), 3, 3, 1, BARS[i].color);
        assert_true(yuv_convert(canvas_paint(canvas), &planes));
        assert_int_equal(planes.size, 9 + 4 + 4);
        for (size_t j = 0; j < planes.size; j++)
            assert_int_equal(planes.at[j], j < 9 ? BARS[i].y : j < 13 ? BARS[i].u : BARS[i].v);
    }
    free(planes.at);
    canvas_close(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_change_to_any_shape_is_painted_and_encoded),
        cmocka_unit_test(only_the_tiles_that_a_change_reaches_are_painted),
        cmocka_unit_test(a_texts_reach_cuts_no_letter),
        cmocka_unit_test(a_blend_is_the_nearest_to_the_true_mix),
        cmocka_unit_test(a_videos_colours_are_those_of_the_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
