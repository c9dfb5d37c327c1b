/* Styled text, and where its lines break. */
#include "tests/render/figures.h"

static void write_paragraph(double width, const char *text) {
    picture_begin(&picture, 400, 4000, 1, THEMES[0].panel);
    draw_paragraph(&picture, (Rect){0, 0, width, 4000}, text,
                   themed(pen(FONT_REGULAR, 20, THEMES[0].muted), THEMES));
    assert_string_equal(find_illegible_text(&picture).text, "");
    for (int i = 0; i < picture.shapes.count; i++)
        assert_true(rect_right(picture.shapes.items[i].rect) <= width + 0.1);
}

TEST(a_style_changes_the_pen_and_lasts_over_a_line_break) {
    write_paragraph(130, "so " KEY_CODE("key") " is " STYLE_BOLD "bold to the finish" STYLE_PLAIN
                                               " only");
    assert_int_equal(shape_saying("key")->font, FONT_CODE);
    assert_memory_equal(&shape_saying("key")->color, &THEMES[0].key, sizeof(Color));
    assert_true(shape_saying("finish")->rect.y > shape_saying("bold")->rect.y);
    assert_int_equal(shape_saying("finish")->font, FONT_BOLD);
    assert_int_equal(shape_saying("only")->font, FONT_REGULAR);
    assert_true(picture_says(&picture, "so key is"));
}

TEST(a_lists_lines_hang_under_its_text) {
    write_paragraph(130,
                    STYLE_ITEM "• first wraps around\n" STYLE_ITEM STYLE_ITEM "1. inner\nafter");
    assert_true(shape_saying("around")->rect.y > shape_saying("first")->rect.y);
    assert_near(shape_saying("around")->rect.x, shape_saying("first")->rect.x, 0.01);
    assert_true(shape_saying("inner")->rect.x > shape_saying("first")->rect.x);
    assert_near(shape_saying("after")->rect.x, 0, 0.01);
}

TEST(a_long_run_with_no_space_still_wraps) {
    char *text = repeated("자물쇠와열쇠", 200);
    write_paragraph(390, text);
    assert_true(picture_says(&picture, "END"));
    free(text);
}

TEST(a_sum_is_not_broken_over_two_lines) {
    write_paragraph(260, "With four turns there are 4 × 5 × 5 = 100 placements.");
    assert_true(picture_says(&picture, "4 × 5 × 5 = 100"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_style_changes_the_pen_and_lasts_over_a_line_break),
        cmocka_unit_test(a_lists_lines_hang_under_its_text),
        cmocka_unit_test(a_long_run_with_no_space_still_wraps),
        cmocka_unit_test(a_sum_is_not_broken_over_two_lines),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
