/* The listings, and what the code panel shows of them. scripts/code.sh runs the Python ones. */
#include "render/picture/typeface.h"
#include "render/scene/code/panel.h"
#include "render/scene/code/rows.h"
#include "render/scene/quiz/question.h"
#include "solver/clocks/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Picture picture;
static const Rect ROOMY = {10, 10, 600, 900};

static View draw(const Scene *scene, Rect area) {
    View view;
    picture_begin(&picture, 700, 1000, 1, THEMES[scene->look.theme].background);
    view_make(&view, &picture, scene, scene->trace, DETAIL_PANELS);
    draw_code_panel(&view, area);
    return view;
}

static Phrase without_spaces(const char *text) {
    Phrase packed = {""};
    for (char *end = packed.text; *text; text++) {
        if (*text != ' ')
            *end++ = *text;
    }
    return packed;
}

/* What is written on the wide box of that colour, without its spaces. */
static Phrase text_on(Color ground) {
    Rect box = {0};
    Phrase text = {""};
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_BOX && shape->rect.w > 100 &&
            memcmp(&shape->color, &ground, sizeof ground) == 0)
            box = shape->rect;
        if (shape->kind == SHAPE_TEXT && rect_holds(box, rect_centre(shape->rect)))
            phrase_append(&text, &picture.letters.items[shape->text]);
    }
    return without_spaces(text.text);
}

static Phrase lit_text(void) {
    return text_on(tint(THEMES[THEME_DARK].panel, THEMES[THEME_DARK].accent));
}

static Phrase values_text(void) {
    return text_on(THEMES[THEME_DARK].tile);
}

/* A step, the values that it leaves, and a part of its line in pseudocode, Python, Java and C++.
 * A language that is left out has the part of the one before. */
typedef struct {
    int64_t position;
    const char *values, *line[CODE_LANGUAGE_COUNT];
} Step;

static void check_steps(const char *method, Puzzle puzzle, const Step *steps) {
    Error error;
    Trace *trace = searched(method_find(method, &error), &puzzle);
    for (; steps->values; steps++) {
        const char *line = NULL;
        for (CodeLanguage code = 0; code < CODE_LANGUAGE_COUNT; code++) {
            line = steps->line[code] ? steps->line[code] : line;
            draw(&(Scene){trace, .position = steps->position, .phase = 1, .look = {.code = code}},
                 ROOMY);
            if (!strstr(lit_text().text, without_spaces(line).text) ||
                !strstr(values_text().text, without_spaces(steps->values).text))
                fail_msg("%s in %s, step %d: lit '%s', with '%s'", method,
                         CODE_LANGUAGE_NAMES[code], (int)steps->position, lit_text().text,
                         values_text().text);
        }
    }
    trace_close(trace);
}

#define CHECK_STEPS(method, puzzle, ...)                                                           \
    check_steps(method, puzzle, (const Step[]){__VA_ARGS__, {0}})

/* clang-format off */
TEST(offsets_lights_its_lines) {
    CHECK_STEPS("offsets", puzzle_named("lock"),
        {0, "M=3 N=3 holes=2", {"M, N =", NULL, "M = key."}},
        {1, "row=-2 col=-2 turn=0 holes=2 filled=0", {"for row", NULL, "for (int row"}},
        {2, "filled=0 r=2 c=2", {"key[r][c] == lock[row+r][col+c]"}},
        {3, "turn=0", {"next turn", "return False # two bumps", "return false; // two bumps"}},
        {4, "row=-2 col=-2 turn=1", {"for turn", NULL, "for (int turn"}},
        {6, "holes=2 filled=0", {"if filled == holes", "return filled == holes"}},
        {13, "row=-2 col=-1 turn=0", {"for col", NULL, "for (int col"}},
        {70, "row=-1 col=-2 turn=0", {"for row", NULL, "for (int row"}},
        {294, "row=1 col=1 turn=1 holes=2 filled=1 r=0 c=1", {"filled += key[r][c]"}},
        {296, "filled=2 r=1 c=1", {"key[r][c] =="}},
        {297, "filled=2", {"return true", "return True", "return true"}});
    CHECK_STEPS("offsets", puzzle_named("mistake-no-holes"),
        {301, "holes=0", {"return holes == 0"}}, {302, "holes=0", {"return holes == 0"}});
    CHECK_STEPS("offsets", puzzle_named("lock-shut"), {INT32_MAX, "turn=3", {"return holes == 0"}});
}

TEST(padded_lights_its_lines) {
    CHECK_STEPS("padded", puzzle_named("lock"),
        {0, "M=3 N=3 pad=3", {"pad = max(M, N)", NULL, "pad = Math.max", "pad = max(M, N)"}},
        {1, "row=-3 col=-3 turn=0", {"for turn", NULL, "for (int turn"}},
        {2, "r=1 c=0 board[1][0]=1", {"board[pad+row+r][pad+col+c] += 1", "[y][x] += key[r][c]"}},
        {78, "row=-2 col=-3 turn=0", {"for row", NULL, "for (int row"}},
        {87, "r=1 c=2 board[4][5]=0", {"board[pad+r][pad+c] != 1"}},
        {88, "row=-2", {"next col", "False # a hole is", "false; // a hole is"}},
        {92, "r=2 c=2 board[3][3]=2", {"+= 1", "+= key[r][c]"}},
        {93, "col=-2", {"is 2: go on", "False # bump on bump", "false; // bump on bump"}},
        {433, "row=-3 col=-3 turn=1", {"for turn", NULL, "for (int turn"}},
        {700, "row=1 col=1 turn=1", {"for col", NULL, "for (int col"}},
        {709, "r=1 c=2 board[4][5]=1", {"!= 1"}},
        {713, "turn=1", {"return true", "return True", "return true"}});
    CHECK_STEPS("padded", puzzle_named("lock-shut"),
        {INT32_MAX, "turn=3", {"return false", "return False", "return false"}});
}

TEST(bitmask_lights_its_lines) {
    CHECK_STEPS("bitmask", puzzle_named("lock"),
        {0, "M=3 N=3", {"M, N =", NULL, "M = key."}},
        {1, "top=1 bottom=2 left=1 right=2", {"top, left, bottom, right =", NULL, "top = N"}},
        {2, "top=1", {"as bits", "pack(lock, 0)"}},
        {3, "row=0 col=0 turn=0", {"for row", NULL, "for (int row"}},
        {5, "r=1 bumps=100 holes[1]=001", {"bumps != holes[row+r]"}},
        {6, "turn=0", {"next turn", "return False", "return false"}},
        {7, "turn=1", {"for turn", NULL, "for (int turn"}},
        {16, "row=0 col=1 turn=0", {"for col", NULL, "for (int col"}},
        {48, "row=1 col=1 turn=1 r=1 bumps=010 holes[2]=010", {"bumps !="}},
        {49, "turn=1", {"return true", "return True", "return true"}});
    CHECK_STEPS("bitmask", puzzle_named("mistake-no-holes"),
        {3, "M=3", {"no hole", "return True", "bottom < 0"}});
}

TEST(chase_lights_its_lines) {
    CHECK_STEPS("chase", puzzle_from("22/20"),
        {0, "best=∞ n=2", {"best = infinity", "n, best =", "n = clockHands."}},
        {1, "top=[0,0] total=0", {"for top", NULL, "for (int k"}},
        {5, "total=4 r=1 c=1 times=2", {"(4 - board[r-1][c]) % 4", "(4 - above[c]) % 4", "(4 - board"}},
        {6, "best=∞", {"if the last row", "if not any(last)", "equals(last, done)", "last == done"}},
        {50, "best=∞ top=[2,0] total=2 r=0 c=0 times=2", {"times = top[c]"}},
        {54, "best=2 top=[2,0] total=2", {"min(best, total)"}},
        {96, "best=2 top=[3,3]", {"return best"}});
}

TEST(algebra_lights_its_lines) {
    CHECK_STEPS("algebra", puzzle_named("clocks-algebra"),
        {0, "n=3", {"n = the", "n, best =", "n = clockHands."}},
        {1, "error=[3,1,2]", {"error = last row", "error, _ = chase", "error = chase"}},
        {3, "col=1 pattern=[3,1,3]", {"pattern =", NULL, "subtract(pattern, error", "pattern ="}},
        {5, "eqs[0]=[2,3,3,1]", {"eqs =", NULL, "4 - error[i]"}},
        {6, "col=0 p=0 i=1 eqs[0]=[3,1,3,3]", {"swap", "= eqs[i], eqs[p]", "swap("}},
        {7, "col=0 p=0 eqs[0]=[1,3,1,1]", {"eqs[p] *= 3", "3 * x", "3 * eqs[p][c]", "3 * x"}},
        {10, "col=1 p=1 i=0 factor=3 eqs[0]=[1,0,2,0]", {"-= factor", "(eqs[i], eqs[p], factor)"}},
        {14, ")=1", {"tops = every", "tops = solve(eqs)"}},
        {15, "top=[2,2,1] total=0", {"for top in tops", NULL, "top : tops"}},
        {18, "total=5 r=0 c=2 times=1", {"times = top[c]"}},
        {19, "total=8 r=1 c=0 times=3", {"times = (4 -"}},
        {25, "best=18", {"return best"}});
    CHECK_STEPS("algebra", puzzle_named("clocks"), {29, "top=[0,0,0,0] total=3", {"min(best, total)"}});
    CHECK_STEPS("algebra", puzzle_named("clocks-unsolvable"),
        {11, ")=0 eqs[3]=[0,0,0,0,3]", {"return no solution", "return -1"}});
}
/* clang-format on */

static void assert_every_step_lights_a_line(const Trace *trace, int64_t first) {
    static CodeText sources[CODE_LANGUAGE_COUNT];
    for (CodeLanguage code = 0; code < CODE_LANGUAGE_COUNT; code++)
        listing_read(trace->method, code, LANGUAGE_EN, &sources[code]);
    for (Scene scene = {trace, .position = first}; scene.position <= trace_extent(trace).steps;
         scene.position++) {
        View view;
        view_make(&view, NULL, &scene, trace, DETAIL_PANELS);
        for (CodeLanguage code = 0; code < CODE_LANGUAGE_COUNT; code++)
            assert_true(listing_lit_line(&sources[code], &view) >= 0);
    }
}

/* A detour has verdicts that its search never gives, and only a large board has skips. */
TEST(every_step_of_every_method_lights_a_line_in_every_language) {
    Rng rng = {1};
    for (int round = 0; round < 20 * count_methods(); round++) {
        const Method *method = method_at(round % count_methods());
        const Puzzle puzzle = any_puzzle(&rng, method->type, 4);
        Trace *trace = searched(method, &puzzle);
        Trace *detour = trace_open_detour(method, &puzzle, &(Choice){0});
        assert_every_step_lights_a_line(trace, 0);
        assert_every_step_lights_a_line(detour, 0);
        trace_close(trace);
        trace_close(detour);
    }
    const Puzzle large = puzzle_of_size(&rng, &PUZZLE_CLOCKS, 19, 0);
    Trace *trace = searched(&METHOD_ALGEBRA, &large);
    assert_every_step_lights_a_line(trace, trace_attempt_span(trace, 1).last);
    trace_close(trace);
}

TEST(a_listing_is_short_and_shows_no_tag) {
    for (int i = 0; i < count_methods() * CODE_LANGUAGE_COUNT * LANGUAGE_COUNT; i++) {
        const Method *method = method_at(i % count_methods());
        const CodeLanguage code = (CodeLanguage)(i / count_methods() % CODE_LANGUAGE_COUNT);
        const Language language = (Language)(i / count_methods() / CODE_LANGUAGE_COUNT);
        char *text = listing_text(method, code, language);
        assert_null(strpbrk(text, "@$"));
        assert_null(strstr(text, " \n"));
        int lines = 0;
        bool has_hangul = false;
        for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1, lines++) {
            assert_in_range(count_columns(line, end), 0, 60);
            has_hangul |= count_columns(line, end) < end - line;
        }
        assert_in_range(lines, 10, MAX_CODE_LINES - 1);
        assert_int_equal(has_hangul, language == LANGUAGE_KO);
        free(text);
    }
}

static void assert_panel_reads(const View *view, Rect area) {
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind != SHAPE_TEXT)
            continue;
        assert_true(rect_encloses(rect_inset(area, 8, 4), shape->rect));
        assert_true(shape->rect.h >= view->text_size - 0.01);
        const Hotspot *over = picture_hotspot_at(&picture, rect_centre(shape->rect));
        assert_true(!over || over->kind == HOT_SCROLLER);
    }
    CodeText source;
    listing_read(view->trace->method, view->scene->look.code, view->language, &source);
    assert_string_equal(lit_text().text,
                        without_spaces(source.lines[listing_lit_line(&source, view)].text).text);
    assert_true(values_text().text[0]);
    for (int i = 0; i < picture.letters.count; i++) { /* in code, a brace is no empty blank */
        if (picture.letters.items[i] == '{')
            picture.letters.items[i] = '(';
    }
    assert_string_equal(find_illegible_text(&picture).text, "");
}

TEST(at_any_size_the_whole_lit_line_shows_and_all_can_be_read) {
    Rng rng = {2};
    for (int round = 0; round < 30 * count_methods(); round++) {
        const Method *method = method_at(round % count_methods());
        const Puzzle puzzle = any_puzzle(&rng, method->type, round % 7 ? 8 : method->max_size);
        Trace *trace = trace_open(method, &puzzle);
        for (int i = 0; i < 12; i++) {
            const Scene scene = {
                trace,
                .position = (int64_t)(rng_next(&rng) % (uint64_t)(trace_extent(trace).steps + 1)),
                .look = {.code = (CodeLanguage)rng_below(&rng, CODE_LANGUAGE_COUNT),
                         .language = (Language)rng_below(&rng, LANGUAGE_COUNT)},
                .is_live = i % 2};
            const Rect area = {10, 10, i < 4 ? 340 : rng_between(&rng, 340, 600),
                               i < 4 ? 200 : rng_between(&rng, 200, 900)};
            const View view = draw(&scene, area);
            assert_panel_reads(&view, area);
        }
        trace_close(trace);
    }
}

static int count_texts(void) {
    int count = 0;
    for (int i = 0; i < picture.shapes.count; i++)
        count += picture.shapes.items[i].kind == SHAPE_TEXT;
    return count;
}

TEST(at_the_size_that_it_would_like_the_pseudocode_is_whole) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *trace = searched(puzzle.type->methods[0], &puzzle);
    const Scene scene = {trace, .position = 2};
    const View view = draw(&scene, ROOMY);
    const int unbroken = count_texts();
    draw(&scene, (Rect){10, 10, code_panel_width(&view), code_panel_height(&view, 0)});
    assert_int_equal(count_texts(), unbroken);
    assert_true(picture_says(&picture, "the sizes of") && picture_says(&picture, "held clear"));
    trace_close(trace);
}

TEST(the_code_stands_still_while_a_lock_is_tried) {
    const Puzzle puzzle = puzzle_named("lock");
    for (int i = 0; i < 3 * CODE_LANGUAGE_COUNT; i++) {
        static CodeText source;
        CodeRows rows;
        listing_read(puzzle.type->methods[i % 3], (CodeLanguage)(i / 3), LANGUAGE_EN, &source);
        set_rows(&source, 60, &rows);
        int first = -1;
        for (int lit = 0; lit < source.count; lit++) {
            if (!source.lines[lit].repeats)
                continue;
            const int scrolled = scroll_rows(&source, &rows, 24, lit);
            assert_true(first < 0 || scrolled == first);
            first = scrolled;
        }
        assert_true(first >= 0);
    }
}

TEST(a_question_or_a_play_by_hand_gives_nothing_away) {
    static const HandPlay by_hand;
    const Puzzle puzzle = puzzle_from("22/20");
    Trace *trace = searched(&METHOD_CHASE, &puzzle);
    draw(&(Scene){trace, .position = 54, .quiz = &(Quiz){.state = QUIZ_ASKING}}, ROOMY);
    assert_string_equal(values_text().text, "");
    assert_contains(lit_text().text, "else:times=");
    draw(&(Scene){trace, .position = 54, .quiz = &(Quiz){.state = QUIZ_REPLIED}}, ROOMY);
    assert_contains(values_text().text, "best=2");
    assert_contains(lit_text().text, "min(best,total)");
    draw(&(Scene){trace, .position = 54, .by_hand = &by_hand}, ROOMY);
    assert_string_equal(values_text().text, "");
    assert_string_equal(lit_text().text, "");
    trace_close(trace);
}

TEST(the_heading_names_the_language_or_leaves_room_for_buttons) {
    const Puzzle puzzle = puzzle_named("lock");
    Trace *trace = searched(puzzle.type->methods[0], &puzzle);
    Scene scene = {trace, .look = {.code = CODE_CPP}};
    draw(&scene, ROOMY);
    assert_true(picture_says(&picture, "C++"));
    assert_int_equal(picture.hotspots.count, 0);
    scene.is_live = true;
    for (scene.pane = PANE_ALL; scene.pane <= PANE_CODE; scene.pane += PANE_CODE) {
        draw(&scene, ROOMY);
        assert_false(picture_says(&picture, "C++"));
        assert_int_equal(picture.hotspots.items[0].kind, HOT_CODE);
        assert_near(picture.hotspots.items[0].rect.w, 190, 0.01);
        assert_near(picture.hotspots.items[0].rect.h, scene.pane == PANE_ALL ? 28 : 44, 0.01);
    }
    trace_close(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offsets_lights_its_lines),
        cmocka_unit_test(padded_lights_its_lines),
        cmocka_unit_test(bitmask_lights_its_lines),
        cmocka_unit_test(chase_lights_its_lines),
        cmocka_unit_test(algebra_lights_its_lines),
        cmocka_unit_test(every_step_of_every_method_lights_a_line_in_every_language),
        cmocka_unit_test(a_listing_is_short_and_shows_no_tag),
        cmocka_unit_test(at_any_size_the_whole_lit_line_shows_and_all_can_be_read),
        cmocka_unit_test(at_the_size_that_it_would_like_the_pseudocode_is_whole),
        cmocka_unit_test(the_code_stands_still_while_a_lock_is_tried),
        cmocka_unit_test(a_question_or_a_play_by_hand_gives_nothing_away),
        cmocka_unit_test(the_heading_names_the_language_or_leaves_room_for_buttons),
    };
    picture.typeface = typeface_open();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    typeface_close(picture.typeface);
    picture_free(&picture);
    return failures;
}
