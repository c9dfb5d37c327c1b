/* How each of the clocks' methods is shown. */
#include "render/scene/clocks/face.h"
#include "render/scene/clocks/parts.h"
#include "render/scene/clocks/questions/questions.h"

static void count_chase(const View *view, Fact facts[MAX_FACTS]) {
    const Solution *best = view->survey ? survey_best_by(view->survey, view->now.position) : NULL;
    const bool is_counting = view->now.attempt > 0 || view->scene->by_hand;
    facts[0] = attempt_fact(view);
    facts[1] =
        (Fact){SAY(view, L_TOTAL), is_counting ? figure(view->now.clocks.total) : (Phrase){"–"}};
    facts[2] = (Fact){SAY(view, L_BEST_SO_FAR), best           ? figure(best->total)
                                                : view->survey ? (Phrase){"–"}
                                                               : (Phrase){"…"}};
    if (view->is_end && view->survey)
        facts[1] = (Fact){SAY(view, L_SOLUTIONS), figure(view->survey->solution_count)};
}

/* How many attempts algebra makes is a result. It is not told until the equations have told it, and
 * where only each new best is chased, not until the end. */
static void count_algebra(const View *view, Fact facts[MAX_FACTS]) {
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    count_chase(view, facts);
    if (view->now.position < algebra->prologue || algebra->solutions.count > MAX_SHOWN_SOLUTIONS)
        facts[0] = attempt_fact_of_at_most(view, 0);
}

/* The chases that algebra makes before its first attempt are work too. */
static Phrase with_probes(const View *view, const char *attempts) {
    return SAY(view, L_PLUS_CHASES, attempts, view_size(view) + 1);
}

static const Presenter CHASE = {&METHOD_CHASE,
                                draw_chase_stage,
                                draw_chase_map,
                                &DIAGRAM_TREE,
                                .narrate = narrate_chase,
                                .count = count_chase,
                                .listing = &LISTING_CHASE,
                                .title = TITLE_CHASE};
static const Presenter ALGEBRA = {&METHOD_ALGEBRA,
                                  draw_algebra_stage,
                                  draw_algebra_map,
                                  .narrate = narrate_algebra,
                                  .count = count_algebra,
                                  .with_setup = with_probes,
                                  .listing = &LISTING_ALGEBRA,
                                  .title = TITLE_ALGEBRA};

static void draw_cell(Picture *picture, const Theme *theme, Rect cell, const GridKind *grid,
                      int value) {
    (void)grid;
    draw_clock(picture, theme, cell, (Clock){.hand = value, .is_right = value == 0});
}

/* A learner counts in numbers, so a face has its own in a corner. One past 3 stands out. */
static void draw_run_cell(const View *view, Rect rect, RunCell cell) {
    const Theme *theme = view->theme;
    const int32_t shown = cell.phase < 0.5 ? cell.before : cell.now;
    const bool is_hand = shown >= 0 && shown < QUARTERS;
    const bool has_room = rect.w >= 2 * view->text_size; /* for both a face and its number */
    if (!cell.is_board || (!is_hand && !has_room)) {
        const Color ink = cell.is_board ? theme->bad : theme->accent;
        draw_number_tile(view, rect, shown, color_mix(theme->tile, ink, shown ? 0.3 : 0),
                         theme->text);
        return;
    }
    const double swept = cell.phase * mod4(mod4(cell.now) - mod4(cell.before));
    draw_clock(view->picture, theme, rect,
               (Clock){mod4(cell.before) + swept, swept, .is_right = shown == 0});
    const double side = fmax(0.3 * rect.w, 1.05 * view->text_size);
    if (has_room)
        draw_number_tile(
            view, (Rect){rect_right(rect) - side, rect_bottom(rect) - side, side, side}, shown,
            is_hand ? theme->tile : theme->bad, is_hand ? theme->text : theme->on_ink);
}

const PuzzleView CLOCKS_VIEW = {
    .type = &PUZZLE_CLOCKS,
    .presenters = (const Presenter *const[]){&CHASE, &ALGEBRA, NULL},
    .diagrams = (const Diagram *const[]){&DIAGRAM_PLUS, &DIAGRAM_FORCED, &DIAGRAM_TREE, NULL},
    .questions = (const QuestionType *const[]){&QUESTION_TIMES, &QUESTION_HANDS, &QUESTION_VERDICT,
                                               &QUESTION_NEXT_ROW, &QUESTION_PATTERN,
                                               &QUESTION_OPERATION, &QUESTION_SOLVING_ROW, NULL},
    .first_example = "clocks-lesson",
    .resets_each_attempt = true,
    .has_many_solutions = true,
    .draw_legend = draw_clocks_legend,
    .final_question = SAY_FINAL_QUESTION,
    .expose = expose_clocks,
    .draw_answer_form = draw_clocks_answer_form,
    .draw_deciding = draw_deciding_turns,
    .draw_cell = draw_cell,
    .draw_run_cell = draw_run_cell,
    .board_title = D_CLOCKS,
    .edit_hint = D_CLOCKS_HINT,
    .where_hint = P_WHERE_IN_CLOCKS,
    .respond = respond_in_clocks,
};
