/* How a teacher's own Markdown is set on a slide. */
#include "render/picture/typeface.h"
#include "tests/lessons/lessons.h"
#include "tests/support/legibility.h"

static Picture picture;

static void compose(const Slide *slide, int stage, Pane pane, int width, int height) {
    OpenSlide open;
    show(slide, (Look){THEME_LIGHT, .language = LANGUAGE_KO}, &open);
    Scene scene = sequence_last_scene(&open.sequence);
    scene.script.stage = stage;
    scene.pane = pane;
    if (pane == PANE_ALL) {
        scene_compose(&picture, &scene, width, height);
    } else {
        picture_begin(&picture, width, height, 1, THEMES[THEME_LIGHT].background);
        scene_draw(&picture, &scene, picture_bounds(&picture));
    }
    slide_close(&open);
}

static Rect piece(const char *part) {
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_TEXT && strstr(&picture.letters.items[shape->text], part))
            return shape->rect;
    }
    fail_msg("no text has '%s'", part);
    return (Rect){0};
}

TEST(every_slide_of_a_class_is_legible_at_every_size) {
    static const struct {
        int width, height;
        Pane pane;
    } SIZES[] = {{1920, 1080, PANE_ALL},
                 {1024, 768, PANE_ALL},
                 {1080, 1920, PANE_ALL},
                 {360, 560, PANE_STAGE}};
    Lesson lesson;
    Error error;
    assert_true(lesson_read(TESTS_FOLDER "/lessons/class/class.md", LANGUAGE_EN, &lesson, &error));
    assert_true(lesson.has_language && lesson.language == LANGUAGE_KO);
    *strstr(lesson.title, "🔑") = *strstr(lesson.title_slide.heading, "🔑") = '\0';
    for (int i = first_slide(&lesson); i < lesson.slides.count; i++) {
        const Slide *slide = lesson_slide(&lesson, i);
        for (int j = 0; j < COUNT_OF(SIZES); j++) {
            compose(slide, last_stage(slide->body), SIZES[j].pane, SIZES[j].width, SIZES[j].height);
            assert_string_equal(find_illegible_text(&picture).text, "");
        }
    }
    compose(&lesson.slides.items[0], 0, PANE_ALL, 1920, 1080);
    assert_true(piece("완전 탐색").h * picture.scale >= 60);
    lesson_free(&lesson);
}

TEST(code_that_wraps_goes_on_inside_its_indent) {
    Lesson lesson =
        parsed("## A\n```python\nif a:\n        first = b + b + b + b + b + b + b + b + b + "
               "b + b + b + b + last\n        below\n```");
    compose(lesson.slides.items, 0, PANE_STAGE, 360, 560);
    const Rect below = piece("below");
    assert_true(piece("last").y > piece("first").y);
    assert_true(piece("last").x > below.x + below.w * 8 / 13);
    lesson_free(&lesson);
}

TEST(a_table_has_columns_and_their_alignments) {
    Lesson lesson = parsed("## A\nleft | right\n--|--:\na long cell | 7\nb | 1000");
    compose(lesson.slides.items, 0, PANE_ALL, 1920, 1080);
    assert_float_equal(piece("long").x, find_text(&picture, "b").x, 0.01);
    assert_float_equal(rect_right(piece("7")), rect_right(piece("1000")), 0.01);
    assert_true(piece("1000").x > rect_right(piece("long")));
    lesson_free(&lesson);
}

TEST(a_few_korean_words_do_not_make_a_lesson_korean) {
    Lesson lesson = parsed("## The key (열쇠)\nIt may be turned and moved over the lock.");
    assert_false(lesson.has_language);
    lesson_free(&lesson);
    lesson = parsed("---\nlang: en # for export\n---\n## 열쇠를 돌립니다");
    assert_true(lesson.has_language && lesson.language == LANGUAGE_EN);
    lesson_free(&lesson);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slide_of_a_class_is_legible_at_every_size),
        cmocka_unit_test(code_that_wraps_goes_on_inside_its_indent),
        cmocka_unit_test(a_table_has_columns_and_their_alignments),
        cmocka_unit_test(a_few_korean_words_do_not_make_a_lesson_korean),
    };
    picture.typeface = typeface_open();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    typeface_close(picture.typeface);
    picture_free(&picture);
    return failures;
}
