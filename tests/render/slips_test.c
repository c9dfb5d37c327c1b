/* How a wrong program's slip is told. */
#include "render/scene/sheet.h"
#include "tests/render/figures.h"

TEST(a_slip_shows_both_answers_in_the_readers_language) {
    Error error;
    const Example *example = example_find("mistake-top-row", &error);
    const Puzzle puzzle = puzzle_named(example->name);
    Trace *own = searched(puzzle.type->methods[0], &puzzle);
    const Scene scene = {own, .position = slip_position(&example->slip, own), .phase = 1,
                         .look.language = LANGUAGE_KO, .slip = &example->slip};
    scene_compose(&picture, &scene, 1920, 1080);
    assert_true(picture_says(&picture, "답을 찾지 못함") && picture_says(&picture, "정답: 2"));
    assert_true(picture_says(&picture, "초깃값을 반환합니다"));
    trace_close(own);
}

static void assert_slip_told(Language language) {
    assert_string_equal(find_illegible_text(&picture).text, "");
    const bool is_english = language == LANGUAGE_EN;
    const Rect story_end = shape_saying(is_english ? "returns" : "반환합니다")->rect;
    const Rect result = shape_saying(is_english ? "Right answer: " : "정답: ")->rect;
    assert_false(rects_meet(story_end, rect_inset(result, 0, -0.5 * result.h)));
}

TEST(every_slip_is_told_in_full_at_any_scale_and_on_a_sheet) {
    static const int SIZES[][2] = {{1920, 1080}, {720, 405}, {1080, 1080}};
    const Example *example;
    for (int i = 0; (example = example_at(i)); i++) {
        if (!example->slip.story)
            continue;
        const Puzzle puzzle = puzzle_named(example->name);
        Trace *own = searched(puzzle.type->methods[0], &puzzle);
        Scene scene = {own, .position = slip_position(&example->slip, own), .phase = 1,
                       .slip = &example->slip};
        for (int j = 0; j < 36; j++) {
            const int *size = SIZES[j % 3];
            scene.look = (Look){.layout = j / 18 ? LAYOUT_FULL : LAYOUT_FIGURE,
                                .language = (Language)(j / 9 % 2),
                                .text_scale = 1 + j / 3 % 3};
            scene_compose(&picture, &scene, size[0], size[1]);
            assert_slip_told(scene.look.language);
            Sheet sheet = {scene, &scene.position, .count = 1, .columns = 1 + j % 4,
                           .width = size[0]};
            sheet_measure(&sheet, &picture, 0);
            sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
            assert_slip_told(scene.look.language);
        }
        trace_close(own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_shows_both_answers_in_the_readers_language),
        cmocka_unit_test(every_slip_is_told_in_full_at_any_scale_and_on_a_sheet),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
