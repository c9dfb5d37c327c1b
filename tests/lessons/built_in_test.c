/* Every slide of every built-in lesson. */
#include "render/picture/typeface.h"
#include "solver/base/embedded.h"
#include "tests/lessons/lessons.h"
#include "tests/support/legibility.h"

extern const EmbeddedFile LESSON_FILES[];

TEST(every_file_is_listed_and_each_puzzle_has_its_lesson) {
    int files = 0;
    while (LESSON_FILES[files].name)
        files++;
    assert_non_null(built_in_lesson_name(files / LANGUAGE_COUNT - 1));
    assert_null(built_in_lesson_name(files / LANGUAGE_COUNT));
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        assert_string_equal(built_in_lesson_name(i), PUZZLE_TYPES[i]->name);
}

static bool has_hangul(const char *text) {
    return strpbrk(text, "\xEA\xEB\xEC\xED");
}

TEST(both_languages_have_the_same_slides) {
    for (int i = 0; built_in_lesson_name(i); i++) {
        Lesson english = built_in(i, LANGUAGE_EN);
        Lesson korean = built_in(i, LANGUAGE_KO);
        assert_in_range(english.slides.count, 10, 16);
        assert_int_equal(korean.slides.count, english.slides.count);
        assert_false(has_hangul(english.source));
        assert_int_equal(english.warnings.count + korean.warnings.count, 0);
        for (int k = 0; k < english.slides.count; k++) {
            const Slide *own = &english.slides.items[k];
            const Slide *other = &korean.slides.items[k];
            assert_same_block(own->block, other->block);
            assert_int_equal(own->body.count > 0, other->body.count > 0);
            assert_true(has_hangul(other->heading) &&
                        (other->body.count == 0 || has_hangul(outline(other->body).text)));
        }
        lesson_free(&english);
        lesson_free(&korean);
    }
}

TEST(each_has_questions_mistakes_code_and_the_way_to_check) {
    for (int i = 0; built_in_lesson_name(i); i++) {
        Lesson lesson = built_in(i, LANGUAGE_EN);
        int questions = 0;
        int mistakes = 0;
        int programs = 0;
        for (int k = 0; k < lesson.slides.count; k++) {
            const Block *block = lesson.slides.items[k].block;
            if (!block)
                continue;
            const Puzzle *puzzle = &block->saved.puzzle;
            assert_true(block->example || puzzle->key.size < puzzle->board.size);
            questions += block->asks;
            mistakes += block->example && block->example->slip.story;
            if (block->look.code != CODE_PSEUDO) {
                programs++;
                assert_contains(lesson.source,
                                phrase_printf("quarterturn code %s", block->method->name).text);
            }
        }
        assert_true(questions >= 2 && mistakes >= 1 && programs == 1);
        assert_contains(lesson.source, "quarterturn check");
        lesson_free(&lesson);
    }
}

/* A page in a browser has no `check`, so the judge is the only way to test a solution there. */
TEST(each_ends_with_its_own_problem_at_the_judge) {
    static const char *const PROBLEMS[] = {"60059", "131702", "60059", "131702"};
    assert_null(built_in_lesson_name(COUNT_OF(PROBLEMS)));
    for (int i = 0; i < COUNT_OF(PROBLEMS); i++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            Lesson lesson = built_in(i, language);
            assert_contains(outline(lesson.slides.items[lesson.slides.count - 1].body).text,
                            PROBLEMS[i]);
            lesson_free(&lesson);
        }
    }
}

static Typeface *typeface;

static void assert_legible(const Scene *scene, const char *name, int slide) {
    static const int SIZES[][2] = {{1920, 1080}, {1024, 768}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Picture picture = {.typeface = typeface};
        scene_compose(&picture, scene, SIZES[i][0], SIZES[i][1]);
        const Phrase fault = find_illegible_text(&picture);
        if (fault.text[0] || picture.cut_texts > 0)
            fail_msg("%s (%s), slide %d, %d wide: %d cut; %s", name,
                     LANGUAGE_NAMES[scene->look.language], slide + 1, SIZES[i][0],
                     picture.cut_texts, fault.text);
        picture_free(&picture);
    }
}

static void assert_slide_legible(const Slide *slide, Language language, const char *name, int k) {
    OpenSlide open;
    show(slide, (Look){THEME_LIGHT, .language = language}, &open);
    Scene scene = open.sequence.scene;
    for (int64_t i = 0; i < open.sequence.selection.count; i++) {
        scene.position = selection_at(&open.sequence.selection, i, scene.position);
        assert_legible(&scene, name, k);
    }
    assert_int_equal(scene.quiz != NULL, slide->block && slide->block->asks);
    if (scene.quiz) {
        open.quiz.state = QUIZ_SHOWN;
        assert_legible(&scene, name, k);
    }
    slide_close(&open);
}

TEST(every_slide_is_legible) {
    typeface = typeface_open();
    for (int i = 0; built_in_lesson_name(i); i++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            Lesson lesson = built_in(i, language);
            for (int k = 0; k < lesson.slides.count; k++)
                assert_slide_legible(&lesson.slides.items[k], language, built_in_lesson_name(i), k);
            lesson_free(&lesson);
        }
    }
    typeface_close(typeface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_listed_and_each_puzzle_has_its_lesson),
        cmocka_unit_test(both_languages_have_the_same_slides),
        cmocka_unit_test(each_has_questions_mistakes_code_and_the_way_to_check),
        cmocka_unit_test(each_ends_with_its_own_problem_at_the_judge),
        cmocka_unit_test(every_slide_is_legible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
