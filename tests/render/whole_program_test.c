/* A program shows whole on a slide and in a handout. */
#include "render/scene/code/listing.h"
#include "render/scene/sheet.h"
#include "tests/render/figures.h"

/* It goes by the returns, of which a program has one near each end. */
static void assert_whole_program(const Scene *scene) {
    CodeText source;
    listing_read(scene->trace->method, scene->look.code, LANGUAGE_EN, &source);
    int returns = 0;
    for (int line = 0; line < source.count; line++)
        returns += strstr(source.lines[line].text, "return") != NULL;
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        returns -=
            shape->kind == SHAPE_TEXT && strstr(&picture.letters.items[shape->text], "return");
    }
    assert_int_equal(returns, 0);
}

TEST(a_slide_shows_a_whole_program) {
    static const struct {
        const char *example;
        int method, width, height;
    } SLIDES[] = {{"clocks", 0, 1280, 720}, {"lock", 2, 1920, 1080}};
    for (int i = 0; i < COUNT_OF(SLIDES); i++) {
        const Puzzle puzzle = puzzle_named(SLIDES[i].example);
        Trace *own = searched(puzzle.type->methods[SLIDES[i].method], &puzzle);
        Scene scene = {own, .position = 3, .phase = 1, .look.code = CODE_PYTHON, .is_pinned = true};
        for (int has_words = 0; has_words <= 1; has_words++) { /* in a post it has none */
            scene.script = has_words ? SCRIPT("The code", "Read it.") : (Script){0};
            scene_compose(&picture, &scene, SLIDES[i].width, SLIDES[i].height);
            assert_whole_program(&scene);
            assert_true(picture_says(&picture, i == 0 ? "itertools" : "rotated"));
        }
        trace_close(own);
    }
}

TEST(a_handout_shows_a_whole_program) {
    enum { PAGE_WIDTH = 595, PAGE_HEIGHT = 842 };
    for (int i = 0; i < count_methods(); i++) {
        const Method *method = method_at(i);
        const Puzzle puzzle = puzzle_named(puzzle_view_of(method->type)->first_example);
        Trace *own = searched(method, &puzzle);
        for (int j = 0; j < 2 * CODE_LANGUAGE_COUNT; j++) {
            const Scene scene = {own, .position = 3, .look.code = (CodeLanguage)(j / 2),
                                 .script = SCRIPT("The code", "Read it.")};
            Sheet sheet = {
                .count = 1, .columns = j % 2 ? 1 : 3, .width = PAGE_WIDTH, .scenes = &scene};
            sheet_measure(&sheet, &picture, PAGE_HEIGHT);
            sheet_compose(&picture, &sheet, 0, 1, PAGE_HEIGHT);
            assert_whole_program(&scene);
            assert_string_equal(find_illegible_text(&picture).text, "");
        }
        trace_close(own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_shows_a_whole_program),
        cmocka_unit_test(a_handout_shows_a_whole_program),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
