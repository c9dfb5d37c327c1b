#include "render/scene/slip.h"

#include "render/scene/panels.h"

enum { PADDING = 8, GAP = 8 };

/* The wrong program's story and answer, and the right answer. */
typedef struct {
    Phrase story, wrong, right;
    Pen pen;
    double pill_height, wrong_width, right_width;
} Telling;

static Phrase answer_words(const View *view, Answer answer) {
    return answer.kind == ANSWER_NO_SOLUTION ? SAY(view, L_ANSWER_NONE) : answer_text(answer);
}

static Telling tell(const View *view, bool is_known) {
    const Slip *slip = view->scene->slip;
    const bool has_answer = slip->wrong_answer.kind != ANSWER_NO_SOLUTION;
    const Phrase wrong = has_answer ? answer_text(slip->wrong_answer) : SAY(view, L_FIRST_VALUE);
    const Phrase right = is_known ? answer_words(view, trace_answer(view->trace)) : wrong;
    const double size = view->scene->pane == PANE_ALL ? fmax(view->text_size, 17) : view->text_size;
    Telling told = {SAY(view, slip->story, wrong.text),
                    SAY(view, has_answer ? L_WRONG_RESULT : L_NO_RESULT, wrong.text),
                    SAY(view, L_RIGHT_RESULT, right.text),
                    themed(pen(FONT_REGULAR, size, view->theme->text), view->theme),
                    .pill_height = 1.85 * size};
    told.wrong_width = pill_width(view, told.pill_height, SYMBOL_CROSS, told.wrong.text);
    told.right_width = pill_width(view, told.pill_height, SYMBOL_CHECK, told.right.text);
    return told;
}

static void draw_results(const View *view, const Telling *told, Rect area) {
    const double squeeze = fmin(1, (area.w - GAP) / (told->wrong_width + told->right_width));
    area = rect_around(rect_centre(area), area.w, told->pill_height);
    draw_pill(view, cut_left(&area, squeeze * told->wrong_width, GAP), SYMBOL_CROSS,
              told->wrong.text, view->theme->bad);
    draw_pill(view, cut_left(&area, squeeze * told->right_width, 0), SYMBOL_CHECK, told->right.text,
              view->theme->good);
}

void draw_slip(const View *view, Rect *area) {
    const Scene *scene = view->scene;
    if (!scene->slip || !scene->slip->story || scene->quiz || scene->diagram)
        return;
    const bool is_known = view->survey && !view->trace->is_detour;
    const int64_t position = is_known ? slip_position(scene->slip, view->trace) : 0;
    if (is_known && position == 0)
        return;

    const Telling told = tell(view, is_known);
    const double results = told.wrong_width + GAP + told.right_width;
    const double width = area->w - 2 * panel_padding(*area);
    const bool is_wide = width >= 2.2 * results;
    const double story = paragraph_height(view->picture, width - is_wide * (results + GAP),
                                          told.story.text, told.pen);
    const double whole = is_wide ? fmax(story, told.pill_height) : story + told.pill_height;
    const bool has_story = whole < 0.25 * area->h;
    const Rect panel =
        cut_top(area, (has_story ? whole : told.pill_height) + 2 * PADDING, PANEL_GAP);
    draw_panel(view, panel);
    Rect inside = rect_inset(panel, panel_padding(panel), PADDING);

    if (position == 0 || position != view->now.position || scene->by_hand) {
        const Phrase note = position ? SAY(view, L_SLIP_AT, position) : SAY(view, L_SLIP_SOMEWHERE);
        draw_text(view->picture, inside, note.text,
                  pen(FONT_REGULAR, told.pen.size, view->theme->muted));
        return;
    }
    draw_results(view, &told,
                 is_wide && has_story ? cut_right(&inside, results, GAP)
                                      : cut_bottom(&inside, told.pill_height, 0));
    if (has_story)
        draw_paragraph(view->picture, rect_around(rect_centre(inside), inside.w, story),
                       told.story.text, told.pen);
}
