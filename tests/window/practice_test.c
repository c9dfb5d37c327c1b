/* Practice, and replying to a question. */
#include "app/viewer/modes/modes.h"
#include "render/scene/quiz/question.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"
#include <ctype.h>

static void reply_by_keys(const Question *question, ReplyKind kind) {
    const Reply *right = &question->right;
    if (kind == REPLY_OPTION) {
        if (!user_reads("type its digits")) {
            user_presses(phrase_printf("%d", right->option + 1).text);
            return;
        }
        for (const char *at = question->options[right->option].text; *at; at++) {
            if (isdigit((unsigned char)*at))
                user_presses_key((Key){.code = (KeyCode)*at});
        }
        user_presses(user_reads("Enter gives it") ? "Return" : "");
        return;
    }
    Cell at = question->first.cell;
    user_presses(kind == REPLY_PIECE ? "" : "Down");
    for (int turns = question->first.option;
         kind == REPLY_PIECE && turns % PIECE_TURNS != right->option; turns++)
        user_presses("Return");
    for (int row = question->range.top; row <= question->range.bottom; row++) {
        for (int col = question->range.left; col <= question->range.right; col++) {
            if (kind == REPLY_CELLS ? !(right->cells[row] >> col & 1)
                                    : row != right->cell.row || col != right->cell.col)
                continue;
            for (; at.row != row; at.row += at.row < row ? 1 : -1)
                user_presses(at.row < row ? "Down" : "Up");
            for (; at.col != col; at.col += at.col < col ? 1 : -1)
                user_presses(at.col < col ? "Right" : "Left");
            user_presses(kind == REPLY_PIECE ? "" : "Return");
        }
    }
    user_presses(kind == REPLY_CELL ? "" : "Space");
}

static void reply_by_mouse(const Question *question, ReplyKind kind) {
    const Reply *right = &question->right;
    if (kind == REPLY_OPTION) {
        user_clicks(rect_centre(user_sees(HOT_OPTION, right->option).rect));
    } else if (kind == REPLY_CELL) {
        user_clicks(rect_centre(
            lattice_cell(user_sees(HOT_REPLY, 0).lattice, right->cell.row, right->cell.col)));
    } else if (kind == REPLY_CELLS) {
        for (int i = 0; i < MAX_GRID_SIZE * MAX_GRID_SIZE; i++) {
            const int row = i / MAX_GRID_SIZE;
            if (right->cells[row] >> i % MAX_GRID_SIZE & 1)
                user_clicks(rect_centre(
                    lattice_cell(user_sees(HOT_REPLY, 0).lattice, row, i % MAX_GRID_SIZE)));
        }
    } else {
        for (int turns = question->first.option; turns % PIECE_TURNS != right->option; turns++)
            user_clicks(rect_centre(user_sees(HOT_PIECE, 0).rect));
        const Hotspot piece = user_sees(HOT_PIECE, 0);
        const Point from = rect_centre(piece.rect);
        user_drags(
            from,
            (Point){from.x + (right->cell.col - question->first.cell.col) * piece.lattice.cell,
                    from.y + (right->cell.row - question->first.cell.row) * piece.lattice.cell});
    }
    if (kind == REPLY_CELLS || kind == REPLY_PIECE)
        user_clicks_text("Check");
}

TEST(every_method_can_be_practised_by_keys_and_by_mouse) {
    for (int round = 0; method_at(round / 2); round++) {
        const Method *method = method_at(round / 2);
        const Viewer *viewer =
            user_opens(phrase_printf("%s --method %s", puzzle_view_of(method->type)->first_example,
                                     method->name)
                           .text);
        user_presses("R");
        int asked = 0;
        for (; mode_scene(viewer->top).quiz; asked++) {
            const Scene scene = mode_scene(viewer->top);
            assert_false(user_reads("Step") || user_reads("Search map") || user_reads("Method:"));
            Question question;
            assert_true(question_pose(scene.quiz->type, scene.trace, scene.position, LANGUAGE_EN,
                                      &question));
            (round % 2 ? reply_by_mouse : reply_by_keys)(&question, scene.quiz->type->kind);
            assert_contains(user_title(),
                            phrase_printf("%d of %d right", asked + 1, asked + 1).text);
            user_presses("Space");
            user_waits(0.6);
        }
        assert_in_range(asked, 3, 14);
        assert_true(user_reads("That is the whole search"));
        user_presses("Space");
        assert_false(puzzle_equal(&mode_scene(viewer->top).trace->puzzle,
                                  &viewer->bottom->document->saved.puzzle));
        user_presses("R");
        assert_ptr_equal(viewer->top, viewer->bottom);
        user_closes();
    }
}

TEST(on_a_phone_a_question_says_how_to_reply_and_zooms) {
    user_opens("lesson:lock --slide 3");
    user_holds_phone(390, 844);
    assert_true(user_reads("tap to turn it"));
    assert_true(open_built_in_lesson(user_viewer(), "lock", 6));
    user_waits(1);
    assert_true(user_reads("Tap a cell.") && user_reads("lock hole"));
    const Hotspot before = user_sees(HOT_REPLY, 0);
    user_points(rect_centre(before.rect));
    user_scrolls(2);
    assert_true(user_sees(HOT_REPLY, 0).lattice.cell > 1.3 * before.lattice.cell);
    user_closes();
}

TEST(a_number_is_typed_by_its_value) {
    user_opens("lock --method bitmask");
    user_presses("R 4");
    assert_true(user_reads("Right! The key covers the box at 4 offsets."));
    user_closes();

    /* The answer is 2, and 25 is another option. */
    static const char *const TYPED[][2] = {
        {"2", "0 of 0"},       {"2 5", "0 of 1"},        {"2 Return", "1 of 1"},
        {"2 Space", "1 of 1"}, {"2 7 Return", "0 of 0"}, {"2 7 Backspace Return", "1 of 1"}};
    for (int i = 0; i < COUNT_OF(TYPED); i++) {
        user_opens("lock");
        user_pastes("[[1,1,0],[0,0,1],[0,0,0]] [[0,0,1],[1,1,0],[1,1,1]]");
        user_presses("M M R");
        user_presses(TYPED[i][0]);
        assert_contains(user_title(), TYPED[i][1]);
        user_closes();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_can_be_practised_by_keys_and_by_mouse),
        cmocka_unit_test(on_a_phone_a_question_says_how_to_reply_and_zooms),
        cmocka_unit_test(a_number_is_typed_by_its_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
