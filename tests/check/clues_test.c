/* Each program in programs/runs gives the clues that its comments name, at their lines, and no
 * others. Those that name none are right, or do on purpose what looks like a slip. */
#include <glob.h>
#include <string.h>

#include "app/check/check.h"
#include "solver/input/reader.h"
#include "solver/run/clues.h"
#include "tests/support/check.h"

static Puzzle puzzle_in(const char *text, size_t length) {
    Reading *reading = read_puzzles(text, length, &(Error){0});
    assert_non_null(reading);
    SavedPuzzle saved;
    reading_puzzle(reading, 0, &saved);
    reading_free(reading);
    return saved.puzzle;
}

/* On the case that its first line gives, or else the official one. */
static const Run *record_file(const char *path) {
    static const char CASE[] = "# case: ";
    char first[PHRASE_CAPACITY] = "";
    FILE *source = fopen(path, "r");
    assert_non_null(fgets(first, sizeof first, source));
    fclose(source);
    const bool has_case = strncmp(first, CASE, strlen(CASE)) == 0;
    const Puzzle puzzle =
        has_case ? puzzle_in(first + strlen(CASE), strlen(first) - strlen(CASE)) : (Puzzle){0};
    Buffer file = {0};
    Error error;
    const Run *run = record_run(&(CheckRequest){.path = path, .timeout = 60},
                                has_case ? &puzzle : NULL, NULL, &file, &error)
                         ? run_read(file.at, file.length, &error)
                         : NULL;
    buffer_free(&file);
    if (!run)
        fail_msg("%s: %s", path, error.message[LANGUAGE_EN].text);
    return run;
}

TEST(each_clue_is_at_its_line) {
    glob_t found;
    assert_int_equal(glob(TESTS_FOLDER "/check/programs/runs/*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const Run *run = record_file(found.gl_pathv[i]);
        assert_int_equal(run->ending.kind, END_RETURNED);
        Phrase wanted = phrase_printf("%s", run_text(run, run->name));
        Phrase given = wanted;
        const char *text = run_text(run, run->source);
        for (int line = 1; *text; line++, text += strcspn(text, "\n") + 1) {
            const char *mark = strstr(phrase_word(text, strcspn(text, "\n")).text, "clue: ")
                                   ? strstr(text, "clue: ") + strlen("clue: ")
                                   : NULL;
            if (mark)
                phrase_join(&wanted, ", ",
                            phrase_printf("%d %.*s", line, (int)strcspn(mark, "\n"), mark).text);
            for (int k = 0; k < run->clues.count; k++) {
                const Clue *clue = &run->clues.items[k];
                if (clue->line == line)
                    phrase_join(&given, ", ",
                                phrase_printf("%d %s", line, clue_kind_name(clue->kind)).text);
            }
        }
        assert_string_equal(given.text, wanted.text);
        run_release(run);
    }
    globfree(&found);
}

TEST(a_mirror_image_is_named) {
    const Run *run = record_file(TESTS_FOLDER "/check/programs/runs/mirror-for-turn.py");
    const Clue *clue = &run->clues.items[0];
    assert_string_equal(clue->headline.in[LANGUAGE_EN].text, "res is the key's mirror image.");
    assert_true(run_likeness(run, run_grid(run, clue->grid, clue->step)).is_odd);
    run_release(run);
}

TEST(the_lock_is_found_in_a_padded_board) {
    const Run *run = record_file(TESTS_FOLDER "/check/programs/runs/no-undo.py");
    const Clue *clue = &run->clues.items[0];
    Cell origin;
    int since = 0;
    assert_true(run_frame(run, clue->grid, &origin, &since));
    assert_true(origin.row == 3 && origin.col == 3);
    assert_int_equal(run->steps.items[since].line, 22);
    const RunGrid board = run_grid(run, clue->grid, clue->step);
    assert_int_equal(run_cell(run, board, clue->cell.row, clue->cell.col), 3);
    run_release(run);
}

TEST(a_symmetric_key_hides_a_mirror) {
    static const char SYMMETRIC[] = "[[0,1,0],[0,1,1],[0,0,0]] [[1,1,1],[1,0,1],[1,1,1]]";
    static const char LOPSIDED[] = "[[1,1,0],[0,0,0],[0,0,0]] [[1,1,1],[1,0,1],[1,1,1]]";
    const Puzzle symmetric = puzzle_in(SYMMETRIC, strlen(SYMMETRIC));
    const Puzzle lopsided = puzzle_in(LOPSIDED, strlen(LOPSIDED));
    assert_true(case_hides_clues(&symmetric));
    assert_false(case_hides_clues(&lopsided));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_clue_is_at_its_line),
        cmocka_unit_test(a_mirror_image_is_named),
        cmocka_unit_test(the_lock_is_found_in_a_padded_board),
        cmocka_unit_test(a_symmetric_key_hides_a_mirror),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
