/* Sheets and handouts: their numbers, their legends and their rows. */
#include "render/scene/quiz/question.h"
#include "render/scene/sheet.h"
#include "tests/render/figures.h"

TEST(a_sheet_numbers_every_row_and_column_up_to_twenty) {
    Rng rng = {3};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const Puzzle puzzle = puzzle_of_size(&rng, PUZZLE_TYPES[i], 20, 3);
        Error error;
        Trace *own = searched(method_choose(NULL, &puzzle, &error), &puzzle);
        const int64_t position = trace_attempt_span(own, 1).first + 1;
        Sheet sheet = {{.trace = own}, &position, .count = 1, .columns = 2, .width = 1920};
        sheet_measure(&sheet, &picture, 0);
        sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
        for (int index = 10; index < 20; index++) {
            int count = 0;
            for (int j = 0; j < picture.shapes.count; j++) {
                const Shape *shape = &picture.shapes.items[j];
                count += shape->kind == SHAPE_TEXT &&
                         strcmp(&picture.letters.items[shape->text], figure(index).text) == 0;
            }
            assert_true(count >= 2);
        }
        trace_close(own);
    }
}

TEST(a_sheets_legend_has_every_mark) {
    const Puzzle puzzle = puzzle_named("lock");
    Error error;
    Trace *own = searched(method_choose("padded", &puzzle, &error), &puzzle);
    for (int columns = 1; columns <= 4; columns++) {
        Sheet sheet = {
            {.trace = own}, &(int64_t){1}, .count = 1, .columns = columns, .width = 1920};
        sheet_measure(&sheet, &picture, 0);
        sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
        assert_true(picture_says(&picture, "clash") && picture_says(&picture, "hole left open"));
    }
    trace_close(own);
}

TEST(a_handout_has_a_legend_and_the_numbers_of_its_slides) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *lock = searched(puzzle.type->methods[0], &puzzle);
    const QuestionType *type = question_at(trace, 657);
    Scene scenes[] = {figure_at(657), figure_at(657), figure_at(1)};
    scenes[0].quiz = &(Quiz){.type = type, .state = QUIZ_ASKING};
    scenes[1].quiz = &(Quiz){.type = type, .state = QUIZ_SHOWN};
    for (int i = 0; i < COUNT_OF(scenes); i++)
        scenes[i].script = (Script){.lesson_title = "A lesson", .number = 41 + i / 2};
    for (int is_mixed = 0; is_mixed <= 1; is_mixed++) {
        scenes[2].trace = is_mixed ? lock : trace;
        Sheet sheet = {.count = 3, .columns = 3, .width = 1920, .scenes = scenes};
        sheet_measure(&sheet, &picture, 0);
        sheet_compose(&picture, &sheet, 0, 1, (int)sheet_height(&sheet, 1));
        assert_true(shape_saying("41")->rect.x < sheet.cell_width);
        assert_true(find_text(&picture, "41").x > sheet.cell_width);
        assert_true(find_text(&picture, "42").x > 2 * sheet.cell_width);
        assert_int_equal(picture_says(&picture, "where the hand was"), !is_mixed);
    }
    trace_close(lock);
}

TEST(a_handouts_row_is_as_tall_as_its_own_words) {
    char *text = repeated("words ", 200);
    Scene scenes[] = {figure_at(1), figure_at(2), figure_at(3)};
    scenes[0].script = SCRIPT("First", "Short.");
    scenes[1].script = SCRIPT("Second", "Short.");
    scenes[2].script = SCRIPT("Third", text);
    Sheet sheet = {.count = 3, .columns = 1, .width = 800, .scenes = scenes};
    sheet_measure(&sheet, &picture, 0);
    sheet_compose(&picture, &sheet, 0, 3, (int)sheet_height(&sheet, 3));
    const double pitch = find_text(&picture, "Second").y - find_text(&picture, "First").y;
    assert_true(pitch < sheet.board_height + 100);
    assert_near(rect_bottom(shape_saying("END")->rect), picture_bounds(&picture).h - 30, 10);
    const int page = (int)((sheet.header_height + 2 * pitch + 60) * sheet.scale);
    assert_int_equal(sheet_rows_in(&sheet, &picture, 0, page), 2);
    assert_int_equal(sheet_rows_in(&sheet, &picture, 1, page), 1);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_numbers_every_row_and_column_up_to_twenty),
        cmocka_unit_test(a_sheets_legend_has_every_mark),
        cmocka_unit_test(a_handout_has_a_legend_and_the_numbers_of_its_slides),
        cmocka_unit_test(a_handouts_row_is_as_tall_as_its_own_words),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
