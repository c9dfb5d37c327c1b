/* A scene in the room that a phone has. */
#include "tests/render/figures.h"

/* What the bars leave of a phone, upright and on its side. */
static const Rect PHONES[] = {{0, 0, 374, 644}, {0, 0, 828, 280}};

static void draw_on_phone(const Scene *scene, Rect area) {
    picture_begin(&picture, (int)area.w, (int)area.h, 1, THEMES[0].background);
    scene_draw(&picture, scene, area);
    assert_string_equal(find_illegible_text(&picture).text, "");
}

TEST(a_phone_counts_both_methods_of_a_race) {
    Trace *rival = searched(trace->puzzle.type->methods[1], &trace->puzzle);
    Scene scene = {trace, rival, .position = 657, .phase = 1};
    for (int i = 0; i < 3; i++) {
        scene.is_pinned = i == 1; /* a slide has no tabs */
        scene.pane = scene.is_pinned ? PANE_STAGE : PANE_MAP;
        draw_on_phone(&scene, PHONES[i / 2]);
        find_text(&picture, "657 / 4,608");
        find_text(&picture, "657 / 1,163");
        assert_int_equal(picture_says(&picture, "Search map · chase"), !scene.is_pinned);
    }
    trace_close(rival);
}

TEST(an_upright_phone_has_the_turns_beside_the_map) {
    const Puzzle puzzle = puzzle_named("clocks-largest");
    const Rect phones[] = {{0, 0, 344, 440}, PHONES[0]};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        Trace *own = searched(puzzle.type->methods[i], &puzzle);
        const Solution *answer = survey_answer(trace_survey(own));
        draw_on_phone(&(Scene){own, .position = answer->step, .phase = 1, .pane = PANE_MAP},
                      phones[i]);
        const Shape *shape = shape_saying("Turns of each clock");
        int total = 0;
        for (int digits = 0; digits < 8 * 8;) {
            if ((++shape)->kind == SHAPE_TEXT && ++digits)
                total += picture.letters.items[shape->text] - '0';
        }
        assert_int_equal(total, answer->total);
        trace_close(own);
    }
}

TEST(a_phones_note_lies_clear_of_the_stage_and_the_bars) {
    HandPlay play;
    trace_seek(trace, 0, &play.before);
    play.now = play.before;
    const Scene scene = {trace, .phase = 1, .by_hand = &play, .is_live = true, .pane = PANE_STAGE};
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        draw_on_phone(&scene, PHONES[i]);
        const Rect pill = rect_inset(find_text(&picture, "You are playing by hand."), -11, -6);
        const Rect counter = find_text(&picture, "Best so far");
        assert_true(rect_encloses(PHONES[i], pill));
        assert_true(pill.y > rect_bottom(counter) + 8 || pill.x > rect_right(counter));
    }
}

TEST(a_phone_has_the_counters_under_the_board) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const Puzzle puzzle = puzzle_named(PUZZLE_VIEWS[i]->first_example);
        Trace *own = searched(puzzle.type->methods[0], &puzzle);
        const Scene scene = {own, .position = 9, .phase = 1, .pane = PANE_STAGE};
        draw_on_phone(&scene, PHONES[0]);
        assert_true(picture_says(&picture, "Attempt"));
        trace_close(own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phone_counts_both_methods_of_a_race),
        cmocka_unit_test(an_upright_phone_has_the_turns_beside_the_map),
        cmocka_unit_test(a_phones_note_lies_clear_of_the_stage_and_the_bars),
        cmocka_unit_test(a_phone_has_the_counters_under_the_board),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
