/* No text in the window is clipped, overlaps or lacks a glyph, at any size or in any panel. */
#include "app/lessons/lessons.h"
#include "app/viewer/modes/modes.h"
#include "solver/clocks/type.h"
#include "solver/lock/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"
#include "tests/support/user.h"

static const struct {
    int width, height;
} SIZES[] = {{960, 540},   {1024, 768},  {1366, 768}, {1920, 1080},
             {3440, 1440}, {3840, 2160}, {1080, 1920}};

static int faults;

static void check_here(Viewer *viewer) {
    const Picture *picture = viewer->ui.picture;
    Phrase fault = find_illegible_text(picture);
    for (int i = 0; i < picture->hotspots.count; i++) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        if (hotspot->kind == HOT_SCROLLER && hotspot->part == SCROLLER_WORDS)
            fault = (Phrase){"its words have to scroll"};
    }
    if (fault.text[0] && faults++ < 40)
        print_error("%s, size %d, %s, %dx%d: %s\n", user_title(),
                    viewer->bottom->document->saved.puzzle.board.size,
                    LAYOUT_NAMES[viewer->look.layout], picture->width, picture->height, fault.text);
}

/* Each call takes the next few of all the sizes, languages and themes. */
static void check_everywhere(Viewer *viewer) {
    enum { LOOKS_A_CALL = 3 };
    static int turn;
    const Look look = viewer->look;
    for (int i = 0; i < LOOKS_A_CALL; i++, turn++) {
        viewer->look.language = (Language)(turn / LOOKS_A_CALL % LANGUAGE_COUNT);
        viewer->look.theme = (ThemeName)(turn % THEME_COUNT);
        viewer_advance(user_viewer(), 0);
        user_resizes(SIZES[turn % COUNT_OF(SIZES)].width, SIZES[turn % COUNT_OF(SIZES)].height);
        check_here(viewer);
    }
    viewer->look = look;
}

static void check_positions(Viewer *viewer) {
    viewer->notice = (Notice){0};
    const int64_t steps = traces_steps(playback_traces(viewer->bottom->playback));
    const int64_t positions[] = {0, 1, 2, 3, 9, steps / 3, steps / 2, steps - 2, steps - 1, steps};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        player_jump(&viewer->top->playback->player, clamp_int64(positions[i], 0, steps));
        viewer->look.digits = i % 2;
        viewer->look.code = (CodeLanguage)(i % CODE_LANGUAGE_COUNT);
        viewer->look.layout = LAYOUT_FULL;
        check_everywhere(viewer);
        viewer->look.layout = (Layout)(1 + i % (LAYOUT_COUNT - 1));
        check_everywhere(viewer);
    }
    viewer->look.layout = LAYOUT_FULL;
}

static void paste_of_size(const PuzzleType *type, int size, int key_size) {
    const SavedPuzzle saved = {.puzzle = puzzle_of_size(&(Rng){7}, type, size, key_size)};
    char *json = saved_to_json(&saved);
    user_pastes(json);
    free(json);
    user_waits_for_work();
}

TEST(every_method_at_every_size) {
    static const Recipe BOARDS[] = {
        {&PUZZLE_LOCK, 1, .key_size = 1},   {&PUZZLE_LOCK, 3, .key_size = 3},
        {&PUZZLE_LOCK, 2, .key_size = 9},   {&PUZZLE_LOCK, 20, .key_size = 20},
        {&PUZZLE_LOCK, 64, .key_size = 64}, {&PUZZLE_CLOCKS, .size = 1},
        {&PUZZLE_CLOCKS, .size = 4},        {&PUZZLE_CLOCKS, .size = 8},
        {&PUZZLE_CLOCKS, .size = 12},       {&PUZZLE_CLOCKS, .size = 19},
        {&PUZZLE_CLOCKS, .size = 25}};
    faults = 0;
    Viewer *viewer = user_opens("lock");
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        paste_of_size(BOARDS[i].type, BOARDS[i].size, BOARDS[i].key_size);
        const Method *first = playback_traces(viewer->bottom->playback).trace->method;
        do {
            check_positions(viewer);
            user_presses("M");
            user_waits_for_work();
        } while (playback_traces(viewer->bottom->playback).trace->method != first);
        user_presses("C");
        user_waits_for_work();
        if (playback_traces(viewer->bottom->playback).rival)
            check_positions(viewer);
        user_waits(6); /* any notice goes */
    }
    user_closes();
    assert_int_equal(faults, 0);
}

TEST(every_example_and_panel) {
    static const char *const OPENERS[] = {"?", "O", "E", "X", "G", "Ctrl+S", "B Q"};
    faults = 0;
    for (int i = 0; example_at(i); i++) {
        Viewer *viewer = user_opens(example_at(i)->name);
        check_everywhere(viewer);
        for (int j = 0; i % 7 == 0 && j < COUNT_OF(OPENERS); j++) {
            user_presses(OPENERS[j]);
            assert_true(viewer->top->type->is_dialog);
            for (int round = 0; round < 2 * COUNT_OF(SIZES); round++)
                check_everywhere(viewer);
            user_presses("Escape");
        }
        user_closes();
    }
    assert_int_equal(faults, 0);
}

TEST(a_detour_and_turning_by_hand) {
    faults = 0;
    Viewer *viewer = user_opens("clocks-lesson");
    user_presses("M");
    user_waits_for_work();
    for (int row = 0; row < 2; row++) {
        user_presses("Escape");
        user_clicks(rect_centre(lattice_cell(user_sees(HOT_BOARD, 1 - row).lattice, row, 0)));
        assert_true(strstr(user_title(), row == 0 ? "not in the search" : "by hand"));
        check_everywhere(viewer);
        user_resizes(1440, 810);
    }
    user_closes();
    assert_int_equal(faults, 0);
}

TEST(the_start_page_lessons_and_practice) {
    faults = 0;
    Viewer *viewer = user_opens("");
    check_everywhere(viewer);
    for (int i = 0; built_in_lesson_name(i); i++) {
        assert_true(open_built_in_lesson(user_viewer(), built_in_lesson_name(i), 0));
        for (int presses = 0; presses < 24; presses++) {
            check_everywhere(viewer);
            user_presses("PageDown");
            user_waits(1);
        }
    }
    user_closes();
    for (int i = 0; method_at(i); i++) {
        const char *example = puzzle_view_of(method_at(i)->type)->first_example;
        viewer = user_opens(phrase_printf("%s --method %s", example, method_at(i)->name).text);
        user_presses("R");
        for (int presses = 0; presses < 24; presses++) {
            check_everywhere(viewer);
            user_presses(presses % 4 ? "PageDown" : "Space");
            user_waits(1);
        }
        user_closes();
    }
    assert_int_equal(faults, 0);
}

/* A board's own numbers may be smaller, so only what lies outside the stage is held to 14 px. */
static void check_for_a_thumb(Viewer *viewer) {
    const Picture *picture = viewer->ui.picture;
    check_here(viewer);
    for (int i = 0; i < picture->hotspots.count; i++) {
        const Hotspot *hotspot = &picture->hotspots.items[i];
        const bool is_control = hotspot->kind == HOT_WIDGET || hotspot->kind == HOT_OPTION;
        if (is_control && fmin(hotspot->rect.w, hotspot->rect.h) < THUMB_SIZE - 0.01 &&
            faults++ < 40)
            print_error("%s: a control is %.0fx%.0f\n", user_title(), hotspot->rect.w,
                        hotspot->rect.h);
    }
    for (int i = 0; i < picture->shapes.count; i++) {
        const Shape *shape = &picture->shapes.items[i];
        const char *text = &picture->letters.items[shape->text];
        if (shape->kind == SHAPE_TEXT && shape->rect.h < 13.9 &&
            strspn(text, "0123456789−×") < strlen(text) && faults++ < 40)
            print_error("%s, %dx%d: '%s' is %.1f px\n", user_title(), picture->width / 3,
                        picture->height / 3, text, shape->rect.h);
    }
}

TEST(a_phone_has_large_controls_and_text) {
    static const char *const ROUTES[][2] = {{"", ""},
                                            {"", "?"},
                                            {"", "O"},
                                            {"lock", "A"},
                                            {"lock", "E"},
                                            {"lock", "G"},
                                            {"lock", "?"},
                                            {"lock", "R"},
                                            {"lock", "B Ctrl+S"},
                                            {"clocks-lesson", "A K K"},
                                            {"clocks-lesson", "A H"},
                                            {"clocks-lesson", "R"},
                                            {"clocks-lesson", "R Space"},
                                            {"clocks-lesson", "R A"},
                                            {"", "Ctrl+O"},
                                            {"lesson:lock", "Right Right"},
                                            {"lesson:lock", "Right"},
                                            {"lesson:clocks", "Right Right Right"}};
    faults = 0;
    for (int i = 0; i < COUNT_OF(ROUTES) * LANGUAGE_COUNT; i++) {
        Viewer *viewer = user_opens(ROUTES[i / LANGUAGE_COUNT][0]);
        user_holds_phone(390, 844);
        user_presses(i % LANGUAGE_COUNT ? "L" : "");
        user_presses(ROUTES[i / LANGUAGE_COUNT][1]);
        user_waits(1);
        check_for_a_thumb(viewer);
        user_holds_phone(844, 390);
        check_here(viewer);
        user_closes();
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_at_every_size),
        cmocka_unit_test(every_example_and_panel),
        cmocka_unit_test(a_detour_and_turning_by_hand),
        cmocka_unit_test(the_start_page_lessons_and_practice),
        cmocka_unit_test(a_phone_has_large_controls_and_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
