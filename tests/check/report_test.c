/* The maps and the report, with programs that are functions here and need no process. */
#include "render/scene/report/report.h"
#include "solver/check/check.h"
#include "solver/lock/type.h"
#include "tests/render/figures.h"
#include "tests/support/plain.h"

typedef struct {
    Runner runner;
    Result (*answer)(const Puzzle *puzzle);
    atomic_int asked, inspected;
} Fake;

static Result ask(Runner *runner, int lane, const Puzzle *puzzle, Limits limits) {
    (void)lane;
    (void)limits;
    ((Fake *)runner)->asked++;
    return ((Fake *)runner)->answer(puzzle);
}

static void inspect(Runner *runner, const Puzzle *puzzle, ResultKind kind, Limits limits,
                    Inspection *out) {
    (void)puzzle;
    (void)limits;
    ((Fake *)runner)->inspected++;
    out->line = kind == RESULT_VALUE ? 0 : 2;
    for (int i = 0; i < 40; i++)
        buffer_printf(&out->printed, "\033[2J</script> \002줄 %d\n", i);
}

static Fake fake;

static Report check_fake(const PuzzleType *type, Result (*answer)(const Puzzle *puzzle)) {
    fake = (Fake){{.ask = ask,
                   .inspect = inspect,
                   .file = "내 풀이.py",
                   .name = "내 풀이.py",
                   .source = "def solution(key, lock):\n    return fits(key, lock)\n",
                   .timeout = 10},
                  .answer = answer};
    Report report;
    assert_true(check_solution(&fake.runner, (CheckPlan){.type = type}, &report, &(Error){0}));
    return report;
}

static int count_openings(const Puzzle *puzzle,
                          bool (*is_tried)(const Puzzle *puzzle, Placement at)) {
    int count = 0;
    for (int row = 1 - puzzle->key.size; row < puzzle->board.size; row++) {
        for (int col = 1 - puzzle->key.size; col < puzzle->board.size; col++) {
            for (Placement at = {0, row, col}; at.rotation < ROTATIONS; at.rotation++)
                count += (!is_tried || is_tried(puzzle, at)) && placement_opens(puzzle, at);
        }
    }
    return count;
}

static bool (*tries)(const Puzzle *puzzle, Placement at);

static Result search(const Puzzle *puzzle) {
    return result_of_value(count_openings(puzzle, tries) ? "true" : "false");
}

static bool but_for_180(const Puzzle *puzzle, Placement at) {
    (void)puzzle;
    return at.rotation != 2;
}

static bool from_the_second(const Puzzle *puzzle, Placement at) {
    return min_int(at.row, at.col) > 1 - puzzle->key.size;
}

static bool only_inside(const Puzzle *puzzle, Placement at) {
    return min_int(at.row, at.col) >= 0 &&
           max_int(at.row, at.col) <= puzzle->board.size - puzzle->key.size;
}

static bool unturned_and_short(const Puzzle *puzzle, Placement at) {
    return at.rotation != 3 && at.row < puzzle->board.size - 1;
}

static Result hang_from_5(const Puzzle *puzzle) {
    if (puzzle->board.size >= 5)
        return (Result){RESULT_TOO_LONG, .seconds = 10, .is_costly = true};
    return result_of_value(answer_text(puzzle->type->judge->solve(puzzle)).text);
}

static Result one_too_many(const Puzzle *puzzle) {
    return result_of_value(figure(puzzle->type->judge->solve(puzzle).value + 1).text);
}

static Result crash(const Puzzle *puzzle) {
    (void)puzzle;
    return result_parse("crash   File \"a.py\", line 2\nIndexError: list index out of range");
}

TEST(each_square_has_a_case_that_hinges_on_it) {
    static const int SIZES[][2] = {{3, 3}, {3, 4}, {4, 4}, {4, 6}, {20, 20}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const Puzzle like = {&PUZZLE_LOCK, .key.size = SIZES[i][0], .board.size = SIZES[i][1]};
        const CaseMap opening = map_near(PUZZLE_LOCK.judge->maps[0], &like, (uint64_t)i);
        const CaseMap missing = map_near(PUZZLE_LOCK.judge->maps[1], &like, (uint64_t)i);
        const int first = 1 - opening.key_size, last = opening.size - 1;
        Puzzle puzzle;
        Choice choice;
        for (int index = 0; index < map_square_count(&opening); index++) {
            const Square square = map_square(&opening, index);
            const Placement at = {square.panel, first + square.row, first + square.col};
            const bool is_corner =
                (at.row == first || at.row == last) && (at.col == first || at.col == last);
            assert_true(map_case(&opening, index, 0, &puzzle, &choice));
            assert_true(placement_opens(&puzzle, at));
            assert_int_equal(count_openings(&puzzle, NULL), is_corner ? ROTATIONS : 1);
        }
        for (int index = 0; index < map_square_count(&missing); index++) {
            const Square square = map_square(&missing, index);
            assert_true(map_case(&missing, index, 0, &puzzle, &choice));
            assert_int_equal(count_openings(&puzzle, NULL), 0);
            puzzle.board.cells[square.row][square.col] ^= 1;
            assert_true(placement_opens(&puzzle, choice.placement));
        }
    }
}

TEST(a_pattern_is_named_and_the_corners_count_for_no_rotation) {
    static const struct {
        bool (*tries)(const Puzzle *puzzle, Placement at);
        const char *lead;
        int missed;
    } CASES[] = {
        {but_for_180, "It never finds 180°.", 21},
        {from_the_second, "It never finds the first row and column of offsets.", 36},
        {only_inside, "It never finds the first and the last 2 rows and columns of offsets.", 96},
        {unturned_and_short, "It never finds 270° or the last row of offsets.", 38},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        tries = CASES[i].tries;
        Report report = check_fake(&PUZZLE_LOCK, search);
        assert_string_equal(report_lead(&report)->in[LANGUAGE_EN].text, CASES[i].lead);
        assert_int_equal(map_count(&report.maps[0], SQUARE_MISSED), CASES[i].missed);
        assert_null(report.maps[1].type);
        report_free(&report);
    }
}

TEST(a_right_program_is_asked_its_cases_and_nothing_more) {
    tries = NULL;
    Report report = check_fake(&PUZZLE_LOCK, search);
    assert_int_equal(report.verdict, CHECK_PASSED);
    assert_int_equal(fake.asked, report.cases);
    assert_int_equal(fake.inspected, 0);
    report_free(&report);
}

static Report sample_report(int index) {
    static Result (*const ANSWERS[])(const Puzzle *) = {search, search, crash, hang_from_5,
                                                        one_too_many};
    tries = index == 0 ? but_for_180 : NULL;
    return check_fake(PUZZLE_TYPES[index >= 3], ANSWERS[index]);
}

enum { SAMPLES = 5 };

static char *text_of(const Report *report) {
    Buffer text = {0};
    report_write_text(report, LANGUAGE_KO, &text);
    report_write_json(report, LANGUAGE_EN, &text);
    return buffer_finish(&text);
}

TEST(a_packed_report_comes_back_whole_and_a_cut_one_is_refused) {
    for (int i = 0; i < SAMPLES; i++) {
        Report report = sample_report(i), back;
        Buffer pack = {0};
        report_pack(&report, &pack);
        assert_true(report_unpack(pack.at, pack.length, &back, &(Error){0}));
        char *before = text_of(&report), *after = text_of(&back);
        assert_string_equal(after, before);
        assert_null(strchr(before, '\033'));
        report_free(&back);
        for (size_t length = 0; length + 4 < pack.length; length += 37) {
            assert_false(report_unpack(pack.at, length, &back, &(Error){0}));
            report_free(&back);
        }
        free(before);
        free(after);
        buffer_free(&pack);
        report_free(&report);
    }
}

TEST(a_report_can_be_read_at_any_size_in_both_languages) {
    static const int SIZES[][2] = {{1920, 1080}, {1280, 720}, {1080, 1920}};
    for (int i = 0; i < SAMPLES; i++) {
        Report report = sample_report(i);
        for (int j = 0; j < COUNT_OF(SIZES) * LANGUAGE_COUNT; j++) {
            const Scene scene = report_scene(&report, (Look){.language = (Language)(j % 2)});
            scene_compose(&picture, &scene, SIZES[j / 2][0], SIZES[j / 2][1]);
            assert_string_equal(find_illegible_text(&picture).text, "");
            assert_true(report.verdict == CHECK_PASSED || picture_says(&picture, "줄 39"));
        }
        report_free(&report);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_square_has_a_case_that_hinges_on_it),
        cmocka_unit_test(a_pattern_is_named_and_the_corners_count_for_no_rotation),
        cmocka_unit_test(a_right_program_is_asked_its_cases_and_nothing_more),
        cmocka_unit_test(a_packed_report_comes_back_whole_and_a_cut_one_is_refused),
        cmocka_unit_test(a_report_can_be_read_at_any_size_in_both_languages)};
    return cmocka_run_group_tests(tests, open_all, close_all);
}
