/* Bringing, editing, saving and exporting, with nothing lost on the way. */
#include "app/window/saving.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

static Phrase contents(const char *path) {
    Phrase text = {""};
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_true(fread(text.text, 1, sizeof text.text - 1, file) > 0);
    fclose(file);
    return text;
}

static void write_text(const char *path, const char *text) {
    Error error;
    assert_true(write_file_safely(path, text, strlen(text), &error));
}

static bool shows(const App *app, const char *text) {
    const Puzzle puzzle = puzzle_from(text);
    return puzzle_equal(&puzzle, &app->document.saved.puzzle) &&
           puzzle_equal(&puzzle, &app->search.lineup.trace->puzzle);
}

static void save_as(const char *name) {
    user_presses("Ctrl+S");
    user_types(name);
    user_presses("Return");
}

TEST(a_bad_paste_or_drop_leaves_the_puzzle_as_it_was) {
    const App *app = user_opens("22/20");
    user_pastes("[[0,1],[2]]");
    assert_true(app->notice.is_error);
    user_drops("missing.json");
    assert_true(user_reads("missing.json"));
    assert_true(shows(app, "22/20"));

    write_text("two.txt", "[[1,1],[1,3]]\n[[3]]\n");
    user_drops("two.txt");
    assert_true(shows(app, "11/13"));
    user_clicks_text("Case 1 / 2");
    assert_true(shows(app, "[[3]]"));
    user_presses("Ctrl+C");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "{\"clockHands\":[[3]]}");
    SDL_free(copied);
    user_closes();
}

TEST(the_editor_changes_undoes_and_answers) {
    const App *app = user_opens("[[3]]");
    user_presses("E");
    user_waits_for_work();
    assert_true(user_reads("Answer: 1"));
    user_clicks(rect_centre(picture_bounds(app->ui.picture)));
    user_waits_for_work();
    assert_true(user_reads("Answer: 0"));
    user_presses("= =");
    assert_true(shows(app, "000/000/000"));
    user_presses("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_true(shows(app, "[[3]]"));
    user_presses("Ctrl+Y Ctrl+Y");
    assert_true(shows(app, "00/00"));
    user_closes();
}

TEST(an_edit_is_never_lost_without_a_question) {
    const App *app = user_opens("22/20");
    user_presses("E = Escape Q");
    assert_false(app->has_quit);
    user_presses("Escape");
    user_pastes("33/22");
    user_presses("Escape");
    assert_true(shows(app, "220/200/000"));

    user_pastes("33/22");
    user_presses("S");
    user_types("내 문제.json");
    user_presses("Return");
    assert_string_equal(contents("내 문제.json").text,
                        "{\"clockHands\":[[2,2,0],[2,0,0],[0,0,0]]}\n");
    assert_true(shows(app, "33/22"));
    user_presses("E - Escape Q D");
    assert_true(app->has_quit);
    user_closes();
}

TEST(a_save_never_overwrites_unasked) {
    user_opens("[[1]]");
    write_text("mine.json", "precious");
    save_as("mine.json");
    user_presses("Return Escape");
    assert_string_equal(contents("mine.json").text, "precious");
    user_presses("Return Y");
    assert_string_equal(contents("mine.json").text, "{\"clockHands\":[[1]]}\n");
    save_as("no/folder.json");
    assert_true(user_reads("Cannot write"));

    write_text("quarterturn-chase-0.png", "precious");
    user_presses("Escape S");
    assert_string_equal(contents("quarterturn-chase-0.png").text, "precious");
    assert_contains(contents("quarterturn-chase-0-2.png").text, "PNG");
    user_closes();
}

TEST(marks_are_saved_walked_and_guarded) {
    const App *app = user_opens("22/20");
    user_presses("M Right B Right Right B Right B B");
    save_as("lesson.json");
    assert_string_equal(contents("lesson.json").text,
                        "{\"clockHands\":[[2,2],[2,0]],\"method\":\"algebra\",\"marks\":[1,3]}\n");
    user_pastes("[[1]]");
    user_drops("lesson.json");
    user_waits_for_work();
    user_waits(6); /* the notice of the save goes */
    user_presses("Ctrl+S");
    assert_true(user_reads("lesson.json"));
    user_presses("Escape ] ] ]");
    assert_int_equal(app->player.position, 3);
    user_presses("[");
    assert_int_equal(app->player.position, 1);

    user_presses("M B Escape E = Escape");
    assert_int_equal(app->document.saved.mark_count, 2);
    user_presses("= Y");
    assert_int_equal(app->document.saved.mark_count, 0);
    user_presses("Ctrl+Z");
    assert_int_equal(app->document.saved.mark_count, 2);
    user_closes();
}

TEST(the_export_panel_writes_what_its_command_line_says) {
    user_opens("clocks-lesson");
    user_presses("X");
    user_clicks_text("The answer");
    user_presses("Tab Backspace");
    user_clicks_text("Folder");
    assert_true(user_reads("-o quarterturn-clocks/"));
    user_clicks_text("960x540");
    assert_true(user_reads("6 frames"));
    user_presses("Tab");
    user_types("it's $HOME/");
    user_presses("Return Ctrl+C");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "quarterturn export example:clocks-lesson -o 'it'\\''s $HOME/' "
                                "--method chase --from answer --to answer --every row --layout "
                                "figure --theme light --size 960x540 --lang en");
    SDL_free(copied);
    user_waits_for_work();
    assert_true(path_exists("it's $HOME/000006.png"));
    assert_false(path_exists("it's $HOME/000007.png"));
    user_closes();
}

TEST(an_export_asks_before_it_replaces_and_can_be_cancelled) {
    const App *app = user_opens("clocks-largest");
    write_text("film.gif", "precious");
    user_presses("X Left Down Left Tab"); /* every step of the answer */
    user_types("film.gif");
    user_presses("Return");
    assert_null(app->task);
    user_presses("Y");
    assert_non_null(app->task);
    user_presses("Delete");
    user_waits_for_work();
    assert_true(user_reads("Cancelled"));
    assert_string_equal(contents("film.gif").text, "precious");
    user_closes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_paste_or_drop_leaves_the_puzzle_as_it_was),
        cmocka_unit_test(the_editor_changes_undoes_and_answers),
        cmocka_unit_test(an_edit_is_never_lost_without_a_question),
        cmocka_unit_test(a_save_never_overwrites_unasked),
        cmocka_unit_test(marks_are_saved_walked_and_guarded),
        cmocka_unit_test(the_export_panel_writes_what_its_command_line_says),
        cmocka_unit_test(an_export_asks_before_it_replaces_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
