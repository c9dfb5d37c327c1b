/* The themes' contrast, and the tables of words. */
#include "render/output/canvas.h"
#include "render/picture/text.h"
#include "render/picture/typeface.h"
#include "render/scene/scene.h"
#include "solver/lock/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

/* As WCAG 2 defines it. */
static double luminance(Color color) {
    static const double WEIGHTS[] = {0.2126, 0.7152, 0.0722};
    const double channels[] = {color.r / 255.0, color.g / 255.0, color.b / 255.0};
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += WEIGHTS[i] * (channels[i] <= 0.04045 ? channels[i] / 12.92
                                                    : pow((channels[i] + 0.055) / 1.055, 2.4));
    return sum;
}

static bool is_readable(Color ink, Color ground) {
    const double ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
    return fmax(ratio, 1 / ratio) >= 4.5;
}

static void assert_readable(Color ink, Color ground) {
    if (!is_readable(ink, ground))
        fail_msg("%02X%02X%02X on %02X%02X%02X", ink.r, ink.g, ink.b, ground.r, ground.g, ground.b);
}

TEST(every_ink_has_a_contrast_of_four_and_a_half) {
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        const Color inks[] = {theme->text, theme->muted, theme->accent,
                              theme->key,  theme->good,  theme->bad};
        for (int i = 0; i < COUNT_OF(inks); i++) {
            const Color grounds[] = {theme->background, theme->panel,  theme->tile,
                                     theme->face,       theme->on_ink, tint(theme->panel, inks[i])};
            for (int j = 0; j < COUNT_OF(grounds); j++)
                assert_readable(inks[i], grounds[j]);
        }
        assert_readable(theme->key, theme->key_plate);
        assert_readable(theme->text, theme->key_plate);
        assert_readable(theme->on_key_bump, theme->key_bump);
        assert_readable(theme->on_lock_bump, theme->lock_bump);
        assert_readable(theme->on_hole, theme->hole);
    }
}

/* Paints the picture without its text, to see what really lies behind each. */
static int count_faint_texts(Canvas *canvas, const Scene *scene) {
    Picture *picture = canvas_picture(canvas);
    scene_compose(picture, scene, 960, 540);
    LIST(Shape) texts = {0};
    int others = 0;
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape shape = picture->shapes.items[i];
        if (shape.kind == SHAPE_TEXT)
            assert_true(list_push(&texts, shape));
        else
            picture->shapes.items[others++] = shape;
    }
    picture->shapes.count = others;
    const Pixels pixels = canvas_paint(canvas);
    int faint = 0;
    for (int i = 0; i < texts.count; i++) {
        const Point at = rect_centre(texts.items[i].rect);
        const uint32_t behind =
            pixels.at[(int)(at.y * picture->scale) * pixels.width + (int)(at.x * picture->scale)];
        const Color ground = {(uint8_t)(behind >> 16), (uint8_t)(behind >> 8), (uint8_t)behind, 0};
        if (!is_readable(texts.items[i].color, ground) && faint++ == 0)
            print_error("%s, %s, step %ld: '%s' on %06X\n", THEME_NAMES[scene->look.theme],
                        scene->trace->method->name, (long)scene->position,
                        &picture->letters.items[texts.items[i].text], behind & 0xFFFFFF);
    }
    free(texts.items);
    return faint;
}

TEST(every_text_has_that_contrast_where_it_lies) {
    Canvas *canvas = canvas_open();
    int faint = 0;
    for (int i = 0; i < count_methods() * THEME_COUNT; i++) {
        const Method *method = method_at(i % count_methods());
        const Puzzle puzzle = puzzle_named(method->type == &PUZZLE_LOCK ? "lock" : "clocks-lesson");
        Trace *trace = searched(method, &puzzle);
        const int64_t steps = trace_extent(trace).steps;
        const Look look = {(ThemeName)(i / count_methods()), LAYOUT_FULL, .digits = true};
        for (int64_t at = 0; at <= steps;
             at += at < 12 || at > steps - 6 ? 1 : 1 + (steps - at) / 5)
            faint += count_faint_texts(canvas,
                                       &(Scene){trace, .position = at, .phase = 1, .look = look});
        trace_close(trace);
    }
    canvas_close(canvas);
    assert_int_equal(faint, 0);
}

TEST(print_is_all_grey) {
    Color colors[sizeof(Theme) / sizeof(Color)];
    memcpy(colors, &THEMES[THEME_PRINT], sizeof colors);
    for (int i = 0; i < COUNT_OF(colors); i++)
        assert_true(colors[i].r == colors[i].g && colors[i].g == colors[i].b);
}

TEST(the_legibility_check_finds_each_fault) {
    Picture picture = {.typeface = typeface_open()};
    const Pen style = pen(FONT_REGULAR, 20, THEMES[0].text);
    static const struct {
        Rect rect;
        const char *text, *fault;
    } CASES[] = {{{10, 15, 100, 20}, "two", "overlaps"},
                 {{190, 60, 100, 20}, "two", "clipped"},
                 {{10, 60, 100, 20}, "ก", "glyph"},
                 {{10, 60, 30, 20}, "far too long", "lost its end"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        picture_begin(&picture, 200, 100, 1, THEMES[0].panel);
        draw_text(&picture, (Rect){10, 10, 100, 20}, "one", style);
        assert_string_equal(find_illegible_text(&picture).text, "");
        draw_text(&picture, CASES[i].rect, CASES[i].text, style);
        assert_contains(find_illegible_text(&picture).text, CASES[i].fault);
    }
    typeface_close(picture.typeface);
    picture_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ink_has_a_contrast_of_four_and_a_half),
        cmocka_unit_test(every_text_has_that_contrast_where_it_lies),
        cmocka_unit_test(print_is_all_grey),
        cmocka_unit_test(the_legibility_check_finds_each_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
