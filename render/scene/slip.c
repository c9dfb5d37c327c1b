#include "render/scene/slip.h"

#include "render/scene/panels.h"

enum { PADDING = 8, GAP = 8 };

/* The wrong program's story and answer, and the right answer. */
typedef struct {
    Phrase story, wrong, right;
} Telling;

/* Where those go in some width. */
typedef struct {
    Pen pen;
    double pill_height, wrong_width, right_width;
    bool is_wide;    /* the results stand beside the story, and not under it */
    bool is_stacked; /* one result stands under the other */
    double story_height, height;
} Setting;

static bool has_slip(const Scene *scene) {
    return scene->slip && scene->slip->story && !scene->quiz && !scene->diagram;
}

static bool is_known(const View *view) {
    return view->survey && !view->trace->is_detour;
}

static Phrase answer_words(const View *view, Answer answer) {
    return answer.kind == ANSWER_NO_SOLUTION ? SAY(view, L_ANSWER_NONE) : answer_text(answer);
}

static Telling tell(const View *view) {
    const Slip *slip = view->scene->slip;
    const bool has_answer = slip->wrong_answer.kind != ANSWER_NO_SOLUTION;
    const Phrase wrong = has_answer ? answer_text(slip->wrong_answer) : SAY(view, L_FIRST_VALUE);
    const Phrase right = is_known(view) ? answer_words(view, trace_answer(view->trace)) : wrong;
    return (Telling){SAY(view, slip->story, wrong.text),
                     SAY(view, has_answer ? L_WRONG_RESULT : L_NO_RESULT, wrong.text),
                     SAY(view, L_RIGHT_RESULT, right.text)};
}

static Setting set_in(const View *view, const Telling *told, double width) {
    Setting set = {themed(pen(FONT_REGULAR, view->text_size, view->theme->text), view->theme),
                   .pill_height = 1.85 * view->text_size};
    set.wrong_width = pill_width(view, set.pill_height, SYMBOL_CROSS, told->wrong.text);
    set.right_width = pill_width(view, set.pill_height, SYMBOL_CHECK, told->right.text);
    const double results = set.wrong_width + GAP + set.right_width;
    set.is_wide = width >= 2.2 * results;
    set.is_stacked = width < results;
    set.story_height = paragraph_height(view->picture, width - set.is_wide * (results + GAP),
                                        told->story.text, set.pen);
    set.height = set.is_wide ? fmax(set.story_height, set.pill_height)
                             : set.story_height + (1 + set.is_stacked) * (GAP + set.pill_height);
    return set;
}

static void draw_results(const View *view, const Telling *told, const Setting *set, Rect area) {
    Rect line = cut_top(&area, set->pill_height, GAP);
    draw_pill(view, cut_left(&line, set->wrong_width, GAP), SYMBOL_CROSS, told->wrong.text,
              view->theme->bad);
    if (set->is_stacked)
        line = cut_top(&area, set->pill_height, 0);
    draw_pill(view, cut_left(&line, set->right_width, 0), SYMBOL_CHECK, told->right.text,
              view->theme->good);
}

double slip_height(const View *view, double width) {
    const Telling told = tell(view);
    return set_in(view, &told, width).height;
}

void draw_slip(const View *view, Rect area) {
    const Telling told = tell(view);
    const Setting set = set_in(view, &told, area.w);
    Rect results = area;
    if (set.is_wide) {
        results = cut_right(&area, set.wrong_width + GAP + set.right_width, GAP);
        results = rect_around(rect_centre(results), results.w, set.pill_height);
    } else {
        area = cut_top(&results, set.story_height, GAP);
    }
    draw_paragraph(view->picture, rect_around(rect_centre(area), area.w, set.story_height),
                   told.story.text, set.pen);
    draw_results(view, &told, &set, results);
}

bool is_at_slip(const View *view) {
    const Scene *scene = view->scene;
    return has_slip(scene) && is_known(view) && !scene->by_hand && view->now.position > 0 &&
           view->now.position == slip_position(scene->slip, view->trace);
}

/* Text that was made larger gives some of that back, to leave the stage its room. */
static View fitted_to(const View *view, double width, double height) {
    View fitted = *view;
    const double least = view->text_size / fmax(1, look_text_scale(&view->scene->look));
    if (view->scene->pane == PANE_ALL)
        fitted.text_size = fmax(view->text_size, 17);
    while (fitted.text_size > least && slip_height(&fitted, width) > height)
        fitted.text_size = fmax(least, fitted.text_size * SHRINK);
    return fitted;
}

void draw_slip_panel(const View *view, Rect *area) {
    if (!has_slip(view->scene))
        return;
    const int64_t position = is_known(view) ? slip_position(view->scene->slip, view->trace) : 0;
    if (is_known(view) && position == 0)
        return;

    const double padding = panel_padding(*area);
    const double width = area->w - 2 * padding;
    const View fitted = fitted_to(view, width, 0.22 * area->h);
    const Rect panel = cut_top(area, slip_height(&fitted, width) + 2 * PADDING, PANEL_GAP);
    draw_panel(view, panel);
    const Rect inside = rect_inset(panel, padding, PADDING);
    if (is_at_slip(view)) {
        draw_slip(&fitted, inside);
        return;
    }
    const Phrase note = position ? SAY(view, L_SLIP_AT, position) : SAY(view, L_SLIP_SOMEWHERE);
    draw_text(view->picture, inside, note.text,
              pen(FONT_REGULAR, fitted.text_size, view->theme->muted));
}
