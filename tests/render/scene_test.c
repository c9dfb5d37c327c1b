/* Every step, diagram and question, in every look: all of its text can be read. */
#include "render/picture/typeface.h"
#include "render/scene/quiz/picking.h"
#include "render/scene/sheet.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

static Picture picture;
static int faults;

static void report(const Scene *scene, const char *what, Phrase fault) {
    const bool is_passing = scene->phase < 1 && strstr(fault.text, "overlaps"); /* as rows swap */
    if (!fault.text[0] || is_passing || faults++ >= 40)
        return;
    const Puzzle *puzzle = &scene->trace->puzzle;
    print_error("%s of %s%s %s, sizes %d and %d, step %ld, %s ×%.1f, %s, %dx%d: %s\n", what,
                scene->trace->method->name, scene->rival ? " in a race" : "",
                scene->quiz      ? scene->quiz->type->name
                : scene->diagram ? scene->diagram->name
                                 : "",
                puzzle->key.size, puzzle->board.size, (long)scene->position,
                LAYOUT_NAMES[scene->look.layout], look_text_scale(&scene->look),
                LANGUAGE_NAMES[scene->look.language], picture.width, picture.height, fault.text);
}

static void check_sheet(Rng *rng, const Scene *scene, int width) {
    const int64_t positions[] = {scene->position, scene->position / 2, 1};
    const int columns = rng_between(rng, 1, 6);
    const Scene scenes[] = {*scene, {.script = SCRIPT("Words alone", "And no puzzle.")}, *scene};
    Sheet sheet = {*scene,  positions,      COUNT_OF(positions),
                   columns, .width = width, .scenes = scene->quiz ? scenes : NULL};
    const int page = rng_below(rng, 2) ? 0 : width * 9 / 16;
    sheet_measure(&sheet, &picture, page);
    const int rows = page ? sheet_rows_in(&sheet, &picture, 0, page) : sheet_rows(&sheet);
    sheet_compose(&picture, &sheet, 0, rows, page ? page : (int)sheet_height(&sheet, rows));
    report(scene, "a sheet", find_illegible_text(&picture));
}

static void check_any_look(Rng *rng, Scene scene) {
    static const int SIZES[][2] = {
        {960, 540}, {1920, 1080}, {1080, 1080}, {1080, 1920}, {1024, 768}};
    static const double SCALES[] = {1, 1, 1, 1, LEAST_TEXT_SCALE, 1.25, 1.5, 2, MOST_TEXT_SCALE};
    const int *size = SIZES[rng_below(rng, COUNT_OF(SIZES))];
    scene.grain = (Grain)rng_below(rng, GRAIN_COUNT);
    scene.phase = rng_below(rng, 4) ? 1 : rng_below(rng, 10) / 10.0;
    scene.look.layout = (Layout)rng_below(rng, LAYOUT_COUNT);
    scene.look.code = (CodeLanguage)rng_below(rng, CODE_LANGUAGE_COUNT);
    scene.look.digits = rng_below(rng, 2);
    scene.look.text_scale = SCALES[rng_below(rng, COUNT_OF(SCALES))];
    scene.look.title = rng_below(rng, 4) ? NULL : "제목 Title";
    scene.swaps_map = rng_below(rng, 4) == 0;
    assert_true(scene_narration(&scene).what.text[0]);
    Script script = SCRIPT("A teacher's heading", "And a text.");
    if (rng_below(rng, 6) == 0) {
        script.body.count = rng_between(rng, 0, 1);
        scene.script = script;
    }
    scene_compose(&picture, &scene, size[0], size[1]);
    report(&scene, "a picture", find_illegible_text(&picture));
    if (rng_below(rng, 8) == 0)
        check_sheet(rng, &scene, size[0]);
}

/* The size in pixels of the last text in that font and ink, which is the caption's. */
static double caption_size(Font font, Color ink) {
    for (int i = picture.shapes.count - 1; i >= 0; i--) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_TEXT && shape->font == font &&
            memcmp(&shape->color, &ink, sizeof ink) == 0 &&
            shape->rect.y > 0.76 * picture_bounds(&picture).h)
            return shape->rect.h * picture.scale;
    }
    return 0;
}

static void check_from_the_back(Rng *rng, Scene scene) {
    scene.look.layout = LAYOUT_FIGURE;
    scene_compose(&picture, &scene, 1920, 1080);
    report(&scene, "a figure", find_small_word(&picture, 28));
    const Theme *theme = &THEMES[scene.look.theme];
    if (!scene.quiz && !scene.rival &&
        (caption_size(FONT_BOLD, theme->text) < 48 ||
         caption_size(FONT_REGULAR, theme->muted) < 36))
        report(&scene, "a figure", (Phrase){"its caption is too small"});
    if (scene.rival)
        return;
    /* A phone shows it at half this size. */
    scene_compose(&picture, &scene, 720, rng_below(rng, 2) ? 405 : 720);
    report(&scene, "a small figure", find_illegible_text(&picture));
    report(&scene, "a small figure", find_small_word(&picture, 16));
}

static void check_on_a_phone(Rng *rng, Scene scene) {
    const bool is_upright = rng_below(rng, 2);
    scene.pane = (Pane)rng_between(rng, PANE_STAGE, PANE_CODE);
    scene.is_live = true;
    picture_begin(&picture, is_upright ? 370 : 800, is_upright ? 600 : 260, 1, (Color){0});
    scene_draw(&picture, &scene, picture_bounds(&picture));
    report(&scene, "a pane", find_illegible_text(&picture));
    if (!scene.rival) /* two stages share a pane */
        report(&scene, "a pane", find_small_word(&picture, 14));
}

typedef void Check(Rng *rng, Scene scene);

static int64_t any_step(Rng *rng, const Trace *trace) {
    return (int64_t)(rng_next(rng) % (uint64_t)(trace_extent(trace).steps + 1));
}

static void check_steps(Rng *rng, Scene scene, Check *check) {
    const int64_t steps = trace_extent(scene.trace).steps;
    for (int i = 0; i < 14; i++) {
        scene.position = i < 3 ? min_int64(i, steps) : i < 4 ? steps : any_step(rng, scene.trace);
        check(rng, scene);
    }
}

static void check_diagrams(Rng *rng, Scene scene, Check *check) {
    const Diagram *const *diagram = puzzle_view_of(scene.trace->puzzle.type)->diagrams;
    for (; *diagram; diagram++) {
        scene.diagram = *diagram;
        scene.position = scene.diagram->beats ? rng_between(rng, 1, scene.diagram->beats)
                                              : any_step(rng, scene.trace);
        if (!scene.diagram->method || scene.diagram->method == scene.trace->method)
            check(rng, scene);
    }
}

static void check_questions(Rng *rng, Scene scene, Check *check) {
    Pick pick = {0};
    for (int asked = 0; next_question(scene.trace, pick.position, asked, &pick); asked++) {
        Question question;
        assert_true(question_pose(pick.type, scene.trace, pick.position, LANGUAGE_EN, &question));
        Quiz quiz = {pick.type, (QuizState)rng_between(rng, QUIZ_ASKING, QUIZ_SHOWN),
                     .reply = question.first};
        scene.quiz = &quiz;
        scene.position = pick.position;
        check(rng, scene);
    }
}

/* Every fourth puzzle may be as large as `largest`, if its search is quick. */
static void check_everything(int rounds, int largest, Check *check) {
    enum { LONGEST_SEARCH = 5000000 };
    Rng rng = {11};
    picture.typeface = typeface_open();
    faults = 0;
    for (int round = 0; round < rounds; round++) {
        const Method *method = method_at(round % count_methods());
        const int size = min_int(round % 4 ? 6 : largest, min_int(method->max_size, 22));
        const Puzzle puzzle = any_puzzle(&rng, method->type, size);
        Trace *trace = trace_open(method, &puzzle);
        Error error;
        if (trace_extent(trace).steps <= LONGEST_SEARCH) {
            assert_true(trace_complete(trace, NULL, &error));
            const Method *other = method_after(method, &puzzle);
            const bool races = other != method && round % 3 == 0 && puzzle.board.size <= 8;
            Trace *rival = races ? searched(other, &puzzle) : NULL;
            Scene scene = {trace, .phase = 1, .look.language = (Language)(round / 5 % 2)};
            check_diagrams(&rng, scene, check);
            if (round % 3 == 1)
                check_questions(&rng, scene, check);
            scene.rival = rival;
            check_steps(&rng, scene, check);
            trace_close(rival);
        }
        trace_close(trace);
    }
    typeface_close(picture.typeface);
    picture_free(&picture);
    picture = (Picture){0};
    assert_int_equal(faults, 0);
}

TEST(every_look_is_legible) {
    check_everything(150, MAX_GRID_SIZE, check_any_look);
}

TEST(a_figure_reads_from_the_back_of_the_room) {
    check_everything(60, 8, check_from_the_back);
}

TEST(every_pane_reads_on_a_phone) {
    check_everything(60, 8, check_on_a_phone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_is_legible),
        cmocka_unit_test(a_figure_reads_from_the_back_of_the_room),
        cmocka_unit_test(every_pane_reads_on_a_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
