#include "render/scene/slip.h"

#include "render/scene/panels.h"

/* In sizes of the text. */
static const double RESULTS_WIDTH = 27, STORY_WIDTH = 28;

static Phrase answer_words(const View *view, Answer answer) {
    return answer.kind == ANSWER_NO_SOLUTION ? SAY(view, L_ANSWER_NONE) : answer_text(answer);
}

static void draw_results(const View *view, Rect area) {
    const Phrase wrong = answer_words(view, view->scene->slip->wrong_answer);
    const Phrase right = answer_words(view, trace_answer(view->trace));
    area = rect_around(rect_centre(area), area.w, fmin(area.h, 1.8 * view->text_size));
    draw_pill(view, cut_left(&area, area.w / 2 - 3, 6), SYMBOL_CROSS,
              SAY(view, L_WRONG_RESULT, wrong.text).text, view->theme->bad);
    draw_pill(view, area, SYMBOL_CHECK, SAY(view, L_RIGHT_RESULT, right.text).text,
              view->theme->good);
}

static void draw_words(const View *view, Rect area, const char *text, Color ink) {
    const Pen style = themed(pen(FONT_REGULAR, view->text_size, ink), view->theme);
    cut_top(&area, fmax(0, area.h - paragraph_height(view->picture, area.w, text, style)) / 2, 0);
    draw_paragraph(view->picture, area, text, style);
}

void draw_slip(const View *view, Rect *area) {
    enum { PADDING = 8 };
    const Scene *scene = view->scene;
    if (!scene->slip || !scene->slip->story || scene->quiz || scene->diagram)
        return;
    const bool is_known = view->survey && !view->trace->is_detour;
    const int64_t position = is_known ? slip_position(scene->slip, view->trace) : 0;
    if (is_known && position == 0)
        return;

    const double size = view->text_size;
    const Phrase story =
        SAY(view, scene->slip->story, answer_words(view, scene->slip->wrong_answer).text);
    const double width = area->w - 2 * panel_padding(*area);
    const bool is_wide = width >= (RESULTS_WIDTH + STORY_WIDTH) * size;
    const double story_height =
        paragraph_height(view->picture, width - is_wide * (RESULTS_WIDTH + 1) * size, story.text,
                         themed(pen(FONT_REGULAR, size, view->theme->text), view->theme));
    const double whole =
        is_wide ? fmax(story_height, pill_height(view)) : story_height + pill_height(view);
    const bool has_story = whole < 0.25 * area->h;
    const Rect panel =
        cut_top(area, (has_story ? whole : pill_height(view)) + 2 * PADDING, PANEL_GAP);
    draw_panel(view, panel);
    Rect inside = rect_inset(panel, panel_padding(panel), PADDING);

    if (position == 0 || position != view->now.position || scene->by_hand) {
        const Phrase note = position ? SAY(view, L_SLIP_AT, position) : SAY(view, L_SLIP_SOMEWHERE);
        draw_text(view->picture, inside, note.text, pen(FONT_REGULAR, size, view->theme->muted));
        return;
    }
    draw_results(view, is_wide && has_story ? cut_right(&inside, RESULTS_WIDTH * size, size)
                                            : cut_bottom(&inside, pill_height(view), 0));
    if (has_story)
        draw_words(view, inside, story.text, view->theme->text);
}
