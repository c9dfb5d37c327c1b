/* The code panel: its languages, its button and its scrolling. */
#include "tests/support/user.h"

TEST(long_code_scrolls_by_wheel_drag_and_keys_until_the_next_step) {
    user_opens("clocks-algebra --method algebra --at answer --code java");
    const Rect code = user_sees(HOT_SCROLLER, 0).rect;
    assert_false(user_reads("class Solution"));
    user_points(rect_centre(code));
    user_scrolls(99);
    assert_true(user_reads("class Solution"));
    user_drags(rect_centre(code), (Point){rect_centre(code).x, code.y});
    assert_false(user_reads("class Solution"));
    const double bar = rect_right(code) - 2;
    user_drags((Point){bar, rect_centre(code).y}, (Point){bar, code.y});
    assert_true(user_reads("class Solution"));

    const double top = user_sees(HOT_SCROLLER, 0).lattice.origin.y;
    for (int i = 0; i < 50 && !strstr(user_focus().text, "scroll"); i++)
        user_presses("Tab");
    user_presses("Down Down");
    const Lattice rows = user_sees(HOT_SCROLLER, 0).lattice;
    assert_near(rows.origin.y, top - 2 * rows.cell, 0.01);
    user_presses("Home");
    assert_near(user_sees(HOT_SCROLLER, 0).lattice.origin.y, top, 0.01);
    user_closes();
}

TEST(k_goes_through_the_languages_and_a_button_copies_the_program) {
    user_opens("clocks-lesson --at 657");
    user_presses("K K");
    user_clicks_text("Copy");
    assert_contains(user_clipboard(), "public int solution(int[][] clockHands)");
    user_presses("H");
    assert_true(user_reads("top[0]"));
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_code_scrolls_by_wheel_drag_and_keys_until_the_next_step),
        cmocka_unit_test(k_goes_through_the_languages_and_a_button_copies_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
