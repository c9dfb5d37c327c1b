/* How each of the clocks' methods is shown. */
#include "render/scene/clocks/code/listings.h"
#include "render/scene/clocks/face.h"
#include "render/scene/clocks/parts.h"

#define WORDING DEFINE_WORDING
#include "render/scene/clocks/words.def"
#undef WORDING

void count_clocks(const View *view, Fact facts[MAX_FACTS]) {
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

/* The chases that algebra makes before its first attempt are work too. */
static Phrase with_probes(const View *view, const char *attempts) {
    return SAY(view, L_PLUS_CHASES, attempts, view_size(view) + 1);
}

static const Presenter CHASE = {&METHOD_CHASE,         draw_chase_stage,
                                draw_chase_map,        .narrate = narrate_chase,
                                .count = count_clocks, .listing = &LISTING_CHASE};
static const Presenter ALGEBRA = {&METHOD_ALGEBRA,
                                  draw_algebra_stage,
                                  draw_algebra_map,
                                  .narrate = narrate_algebra,
                                  .count = count_clocks,
                                  .with_setup = with_probes,
                                  .listing = &LISTING_ALGEBRA};

static void draw_cell(Picture *picture, const Theme *theme, Rect cell, const GridKind *grid,
                      int value) {
    (void)grid;
    draw_clock(picture, theme, cell, (Clock){.hand = value, .is_right = value == 0});
}

const PuzzleView CLOCKS_VIEW = {
    .type = &PUZZLE_CLOCKS,
    .presenters = (const Presenter *const[]){&CHASE, &ALGEBRA, NULL},
    .diagrams = (const Diagram *const[]){NULL},
    .questions = (const QuestionType *const[]){NULL},
    .first_example = "clocks-lesson",
    .resets_each_attempt = true,
    .has_many_solutions = true,
    .draw_cell = draw_cell,
    .board_title = D_CLOCKS,
    .edit_hint = D_CLOCKS_HINT,
    .where_hint = P_WHERE_IN_CLOCKS,
    .respond = respond_in_clocks,
};
