/* The clocks' stages, maps, diagrams and questions can be read, in every kind of area, and show
 * what their words say. */
#include <stdlib.h>

#include "render/picture/typeface.h"
#include "render/scene/quiz/question.h"
#include "solver/clocks/type.h"
#include "tests/support/legibility.h"
#include "tests/support/puzzles.h"

enum { MARGIN = 10, LARGEST_JUDGED = 8, LARGEST_NUMBERED = 20, LARGEST_CHASED = 9 };

typedef struct {
    const char *name;
    int width, height;
    Detail detail;
    Layout layout;
    int full_size_to; /* the largest board on which no word may shrink */
} Place;

static const Place FIGURE = {"figure", 1200, 480, DETAIL_STAGE, LAYOUT_FIGURE, LARGEST_JUDGED};
static const Place MAP = {"map", 400, 240, DETAIL_PANELS, LAYOUT_FULL, LARGEST_JUDGED};
static const Place *const PLACES[] = {
    &FIGURE,
    &(const Place){"square", 880, 700, DETAIL_STAGE, LAYOUT_FIGURE, LARGEST_JUDGED},
    &(const Place){"slide", 700, 560, DETAIL_STAGE, LAYOUT_FIGURE, LARGEST_JUDGED},
    &(const Place){"large text", 400, 150, DETAIL_STAGE, LAYOUT_FIGURE, 0},
    &(const Place){"phone", 360, 400, DETAIL_STAGE, LAYOUT_FULL, LARGEST_JUDGED},
    &(const Place){"worksheet", 300, 260, DETAIL_BOARD, LAYOUT_FULL, 4},
    &(const Place){"bare", 600, 600, DETAIL_BARE, LAYOUT_BARE, LARGEST_JUDGED},
};
static const int SIZES[] = {1, 2, 3, 4, 5, 8, 9, 20, 25};

static Picture picture;

static Rect area_of(const Place *place) {
    return (Rect){MARGIN, MARGIN, place->width, place->height};
}

/* An empty picture of that place, and a view that draws into it. */
static View begin(Scene *scene, const Place *place) {
    scene->look.layout = place->layout;
    picture_begin(&picture, place->width + 2 * MARGIN, place->height + 2 * MARGIN, 1, (Color){0});
    View view;
    view_make(&view, &picture, scene, scene->trace, place->detail);
    return view;
}

static View draw(Scene *scene, const Place *place) {
    const View view = begin(scene, place);
    Question question;
    if (scene->quiz) {
        assert_true(scene->quiz->type->pose(&view, memset(&question, 0, sizeof question)));
        scene->quiz->type->draw_stage(&view, &question, area_of(place));
    } else {
        (scene->diagram ? scene->diagram->draw : view.presenter->draw_stage)(&view, area_of(place));
    }
    return view;
}

static const char *text_of(const Shape *shape) {
    return shape->kind == SHAPE_TEXT ? &picture.letters.items[shape->text] : "";
}

static void assert_legible(const View *view, const Place *place) {
    const Scene *scene = view->scene;
    const int size = view->trace->puzzle.board.size;
    Phrase fault = find_illegible_text(&picture);
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_TEXT && size <= place->full_size_to &&
            shape->rect.h < view->text_size - 0.01)
            fault = phrase_printf("'%s' is of size %.1f", text_of(shape), shape->rect.h);
        if (shape->kind != SHAPE_CLIP && shape->kind != SHAPE_LINE &&
            !rect_encloses(picture_bounds(&picture), shape->rect))
            fault = phrase_printf("a shape of kind %d spills", shape->kind);
    }
    if (fault.text[0])
        fail_msg("%s, %d×%d, %s %s at %d: %s", place->name, size, size, view->trace->method->name,
                 scene->quiz      ? scene->quiz->type->name
                 : scene->diagram ? scene->diagram->name
                                  : "stage",
                 (int)scene->position, fault.text);
}

static void assert_legible_everywhere(Scene scene) {
    for (int i = 0; i < COUNT_OF(PLACES) * LANGUAGE_COUNT; i++) {
        scene.look.language = (Language)(i % LANGUAGE_COUNT);
        const View view = draw(&scene, PLACES[i / LANGUAGE_COUNT]);
        assert_legible(&view, PLACES[i / LANGUAGE_COUNT]);
    }
}

/* Calls `check` on boards of many sizes, with each method, at the first step of each kind, a turn
 * in the middle of the board, and the end. */
static void at_each_kind_of_step(void (*check)(Scene scene)) {
    Rng rng = {11};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const Puzzle puzzle = puzzle_of_size(&rng, &PUZZLE_CLOCKS, SIZES[i], 0);
        for (const Method *const *method = PUZZLE_CLOCKS.methods; *method; method++) {
            if ((*method)->max_size < MAX_CLOCKS_SIZE && SIZES[i] > LARGEST_CHASED)
                continue;
            Trace *trace = searched(*method, &puzzle);
            const Extent extent = trace_extent(trace);
            const Span last = trace_attempt_span(trace, extent.attempts);
            bool is_seen[EVENT_KIND_COUNT] = {false};
            Snapshot step;
            for (int64_t at = 0; at <= trace_attempt_span(trace, 1).last; at++) {
                trace_seek(trace, at, &step);
                if (!is_seen[step.event])
                    check((Scene){.trace = trace, .position = at, .phase = 1});
                is_seen[step.event] = true;
            }
            const int64_t later[] = {last.first, (last.first + last.last) / 2, extent.steps};
            for (int j = 0; j < COUNT_OF(later); j++)
                check((Scene){.trace = trace, .position = later[j], .phase = 1});
            trace_close(trace);
        }
    }
}

static void check_stage(Scene scene) {
    assert_legible_everywhere(scene);
    scene.look.digits = scene.is_live = true;
    const View view = draw(&scene, &FIGURE);
    assert_legible(&view, &FIGURE);
}

TEST(every_stage_is_legible) {
    at_each_kind_of_step(check_stage);
}

static void check_map(Scene scene) {
    for (; scene.look.language < LANGUAGE_COUNT; scene.look.language++) {
        View view = begin(&scene, &MAP);
        view.presenter->draw_map(&view, area_of(&MAP));
        assert_legible(&view, &MAP);
        if (view.presenter->map_diagram) {
            view = begin(&scene, &MAP);
            view.presenter->map_diagram->draw(&view, area_of(&MAP));
            assert_legible(&view, &MAP);
        }
    }
}

TEST(every_map_is_legible_and_stays_in_its_panel) {
    at_each_kind_of_step(check_map);
}

static void check_diagrams(Scene scene) {
    for (const Diagram *const *each = puzzle_view_of(&PUZZLE_CLOCKS)->diagrams; *each; each++) {
        const Diagram *diagram = scene.diagram = *each;
        if (diagram->beats == 0 && diagram->method == scene.trace->method)
            assert_legible_everywhere(scene);
        for (int beat = 1; scene.position == 0 && beat <= diagram->beats; beat++)
            assert_legible_everywhere(
                (Scene){.trace = scene.trace, .position = beat, .phase = 1, .diagram = diagram});
    }
}

TEST(every_diagram_is_legible) {
    at_each_kind_of_step(check_diagrams);
}

static int count_shapes(ShapeKind kind) {
    int count = 0;
    for (int i = 0; i < picture.shapes.count; i++)
        count += picture.shapes.items[i].kind == kind;
    return count;
}

/* 0 to 3, for a line that starts at a clock's centre. */
static int direction_of(const Shape *line) {
    return (int)(lround(atan2(line->rect.w, -line->rect.h) / QUARTER_TURN) + 4) % 4;
}

/* It shows a question mark, or else the hands as they were before the step, and no trail. */
static void assert_nothing_is_given_away(const View *view) {
    const int size = view->trace->puzzle.board.size;
    if (picture_says(&picture, "?"))
        return;
    assert_int_equal(count_shapes(SHAPE_LINE), size * size);
    assert_int_equal(count_shapes(SHAPE_WEDGE), 0);
    for (int i = 0, clock = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        assert_true(shape->kind != SHAPE_SYMBOL || shape->symbol == SYMBOL_TICKS);
        if (shape->kind == SHAPE_LINE) {
            assert_int_equal(direction_of(shape),
                             view->before.clocks.hands.rows[clock / size].at[clock % size]);
            clock++;
        }
    }
    /* Only a question on which hands move may say how often the clock turns. */
    assert_true(view->scene->quiz->type->kind == REPLY_CELLS || !picture_says(&picture, "×"));
}

static void check_questions(Scene scene) {
    for (const QuestionType *const *type = puzzle_view_of(&PUZZLE_CLOCKS)->questions; *type;
         type++) {
        Question question;
        if (!question_pose(*type, scene.trace, scene.position, LANGUAGE_EN, &question))
            continue;
        Quiz quiz = {*type, QUIZ_ASKING, question.first, .shows_cursor = true};
        scene.quiz = &quiz;
        assert_legible_everywhere(scene);
        const View asking = draw(&scene, &FIGURE);
        assert_nothing_is_given_away(&asking);

        quiz.state = QUIZ_SHOWN;
        const Narration shown = scene_narration(&scene);
        quiz.state = QUIZ_REPLIED;
        quiz.reply.option = question.right.option == 0;
        assert_false(quiz_is_right(&scene));
        assert_legible_everywhere(scene);
        assert_true(strlen(scene_narration(&scene).why.text) > strlen(shown.why.text));
        scene.quiz = NULL;
    }
}

TEST(every_question_is_legible_and_keeps_its_secret) {
    at_each_kind_of_step(check_questions);
}

static const Hotspot *find_board(void) {
    for (int i = 0; i < picture.hotspots.count; i++) {
        if (picture.hotspots.items[i].kind == HOT_BOARD)
            return &picture.hotspots.items[i];
    }
    return NULL;
}

static bool has_label(int number, Rect within) {
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (strcmp(text_of(shape), figure(number).text) == 0 &&
            rect_holds(within, rect_centre(shape->rect)))
            return true;
    }
    return false;
}

static void assert_named_cells_in_view(const char *text, const Hotspot *board) {
    for (; (text = strchr(text, '(')); text++) {
        char *end = NULL;
        const long row = strtol(text + 1, &end, 10);
        if (end == text + 1 || *end != ',')
            continue;
        assert_non_null(board);
        const Rect cell =
            lattice_cell(board->lattice, (double)row, (double)strtol(end + 1, NULL, 10));
        assert_true(rect_holds(board->rect, rect_centre(cell)));
        assert_true(rect_encloses(picture_bounds(&picture), cell));
    }
}

static void check_cells(Scene scene) {
    const int size = scene.trace->puzzle.board.size;
    const Narration told = scene_narration(&scene);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        draw(&scene, PLACES[i]);
        const Hotspot *board = find_board();
        assert_named_cells_in_view(told.what.text, board);
        assert_named_cells_in_view(told.why.text, board);
        for (int index = 0; board && size <= LARGEST_NUMBERED && index < size; index++) {
            const Rect cell = lattice_cell(board->lattice, index, index);
            assert_true(has_label(index, (Rect){cell.x, 0, cell.w, board->rect.y}));
            assert_true(has_label(index, (Rect){0, cell.y, board->rect.x, cell.h}));
        }
    }
}

TEST(every_axis_is_numbered_and_every_named_cell_is_in_view) {
    at_each_kind_of_step(check_cells);
}

TEST(a_hand_that_moved_is_drawn_where_it_was_too) {
    const Puzzle puzzle = puzzle_named("clocks-lesson");
    Trace *trace = searched(&METHOD_CHASE, &puzzle);
    draw(&(Scene){.trace = trace, .position = 657, .phase = 1}, &FIGURE);
    const Rect above = lattice_cell(find_board()->lattice, 0, 3);
    Phrase hands = {""};
    for (int i = 0; i < picture.shapes.count; i++) {
        const Shape *shape = &picture.shapes.items[i];
        if (shape->kind == SHAPE_LINE && rect_holds(above, (Point){shape->rect.x, shape->rect.y}))
            phrase_join(&hands, " then ", figure(direction_of(shape)).text);
    }
    assert_string_equal(hands.text, "3 then 0");
    trace_close(trace);
}

static Trace *search_of(const char *example, const Method *method) {
    const Puzzle puzzle = puzzle_named(example);
    return searched(method, &puzzle);
}

TEST(an_equation_is_shown_multiplied_and_the_titles_share_a_line) {
    Trace *trace = search_of("clocks-algebra", &METHOD_ALGEBRA);
    draw(&(Scene){trace, .position = 8, .phase = 1}, &FIGURE);
    /* Twice a + 3b + c. */
    assert_near(rect_centre(find_text(&picture, "+ 6b")).y,
                rect_centre(find_text(&picture, "− 2 × eq. 0")).y, 0.01);
    assert_near(find_text(&picture, "What happens to the last row").y,
                find_text(&picture, "One equation a column, mod 4").y, 0.01);
    trace_close(trace);
}

TEST(a_tree_with_no_solution_says_so) {
    Error error;
    Trace *trace = search_of("clocks-unsolvable", &METHOD_CHASE);
    draw(&(Scene){trace, .position = trace_extent(trace).steps, .phase = 1,
                  .diagram = diagram_find(&PUZZLE_CLOCKS, "tree", &error)},
         &FIGURE);
    assert_true(picture_says(&picture, "No solution"));
    trace_close(trace);
}

TEST(only_a_filled_form_has_the_answer_and_only_a_window_invites_a_click) {
    const Puzzle puzzle = puzzle_named("clocks-lesson");
    Trace *trace = searched(&METHOD_CHASE, &puzzle);
    Scene scene = {.trace = trace, .phase = 1};
    for (int is_so = 0; is_so <= 1; is_so++) {
        const View view = begin(&scene, &MAP);
        view.puzzle->draw_answer_form(&view, area_of(&MAP), is_so);
        assert_legible(&view, &MAP);
        assert_int_equal(picture_says(&picture, "7"), is_so);
        scene.is_live = is_so;
        draw(&scene, &FIGURE);
        assert_int_equal(picture_says(&picture, "Click"), is_so);
    }
    trace_close(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_is_legible),
        cmocka_unit_test(every_map_is_legible_and_stays_in_its_panel),
        cmocka_unit_test(every_diagram_is_legible),
        cmocka_unit_test(every_question_is_legible_and_keeps_its_secret),
        cmocka_unit_test(every_axis_is_numbered_and_every_named_cell_is_in_view),
        cmocka_unit_test(a_hand_that_moved_is_drawn_where_it_was_too),
        cmocka_unit_test(an_equation_is_shown_multiplied_and_the_titles_share_a_line),
        cmocka_unit_test(a_tree_with_no_solution_says_so),
        cmocka_unit_test(only_a_filled_form_has_the_answer_and_only_a_window_invites_a_click),
    };
    picture.typeface = typeface_open();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    typeface_close(picture.typeface);
    picture_free(&picture);
    return failures;
}
