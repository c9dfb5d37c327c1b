/* plus: the board before and after one turn in its middle, and one at its edge. */
#include "render/scene/clocks/diagrams/plus.def"
#include "render/scene/clocks/board.h"
#include "render/scene/clocks/parts.h"

enum { BEAT_MIDDLE = 1, BEAT_EDGE, BEATS = BEAT_EDGE };
enum { SMALLEST_WITH_MIDDLE = 3 }; /* and only there do the two pluses share a clock */

typedef struct {
    Cell cell;
    const Wording *label;
    Color ink;
    int beat; /* in which it is made */
} Turn;

static Turn middle_turn(const View *view) {
    const int size = view_size(view);
    const Cell cell = {(size - 1) / 2, (size - 1) / 2};
    if (size < SMALLEST_WITH_MIDDLE) /* it is all that there is to show, so each beat does */
        return (Turn){cell, size == 1 ? PLUS_ALONE : PLUS_IN_CORNER, view->theme->accent,
                      view->beat};
    return (Turn){cell, PLUS_IN_MIDDLE, view->theme->accent, BEAT_MIDDLE};
}

static Turn edge_turn(const View *view) {
    const int size = view_size(view);
    return (Turn){{size - 1, size - 2}, PLUS_AT_EDGE, view->theme->key_bump, BEAT_EDGE};
}

static void draw_side(const Board *board, const Turn *turns, int count, bool is_after) {
    const View *view = board->view;
    const ClockGrid *given = &view->now.clocks.hands;
    ClockGrid from = *given;
    ClockGrid to = *given;
    for (const Turn *turn = turns; turn < turns + count && turn->beat <= view->beat; turn++) {
        draw_plus_band(board, turn->cell, turn->ink);
        clocks_turn(&from, board->size, turn->cell, is_after && turn->beat < view->beat);
        clocks_turn(&to, board->size, turn->cell, is_after);
    }
    const Box all = whole_board(board);
    const Motion motion = {given, &to, ease(view->phase), &all, .midway = &from};
    draw_clocks(board, motion);
    for (const Turn *turn = turns; turn < turns + count && turn->beat <= view->beat; turn++)
        draw_clock_ring(board, turn->cell, turn->ink);
    draw_values(board, motion);
}

static Phrase label_of(const View *view, const Turn *turn) {
    return SAY(view, turn->label, cell_text(turn->cell).text);
}

static double label_width(const View *view, const Turn *turn, Pen style) {
    return text_width(view->picture, label_of(view, turn).text, style) + 2.2 * style.size;
}

/* Takes a line off the bottom of the area, if that can spare one. */
static void draw_labels(const View *view, Rect *area, const Turn *turns, int count) {
    const Pen style = pen(FONT_REGULAR, view->text_size, view->theme->text);
    double width = 0;
    for (int i = 0; i < count; i++)
        width += label_width(view, &turns[i], style);
    if (view->detail == DETAIL_BARE || width > area->w || area->h < 10 * style.size)
        return;
    const Rect foot = cut_bottom(area, 1.4 * style.size, 0.4 * style.size);
    Rect line = rect_around(rect_centre(foot), width, foot.h);
    for (const Turn *turn = turns; turn < turns + count && turn->beat <= view->beat; turn++) {
        Rect own = cut_left(&line, label_width(view, turn, style), 0);
        draw_ring(view->picture, rect_centre(cut_left(&own, 1.7 * style.size, 0)), style.size / 2,
                  style.size / 6, turn->ink);
        draw_text(view->picture, own, label_of(view, turn).text, style);
    }
}

static void draw_pair(const View *view, Rect area, const Turn *turns, int count) {
    draw_labels(view, &area, turns, count);
    const bool is_wide = area.w >= area.h;
    const double length = fmax(area.w, area.h);
    const double gap = length * 0.08;
    const double side = fmin(fmin(area.w, area.h), (length - gap) / 2);
    const Point centre = rect_centre(area);
    const Point away = {is_wide ? (side + gap) / 2 : 0, is_wide ? 0 : (side + gap) / 2};
    const Board before =
        board_in(view, rect_around((Point){centre.x - away.x, centre.y - away.y}, side, side));
    const Board after =
        board_in(view, rect_around((Point){centre.x + away.x, centre.y + away.y}, side, side));
    draw_side(&before, turns, count, false);
    draw_side(&after, turns, count, true);

    const Point level = rect_centre(board_rect(&before));
    const Rect arrow = is_wide ? rect_around((Point){centre.x, level.y}, gap * 0.66, 0)
                               : rect_around((Point){level.x, centre.y}, 0, gap * 0.66);
    draw_arrow(view->picture, (Point){arrow.x, arrow.y},
               (Point){rect_right(arrow), rect_bottom(arrow)}, 0.15 * view->text_size,
               view->theme->text);
}

static void draw_plus(const View *view, Rect area) {
    const int size = view_size(view);
    const Turn turns[] = {middle_turn(view), edge_turn(view)};
    if (size != SMALLEST_WITH_MIDDLE) {
        draw_pair(view, area, turns, size < SMALLEST_WITH_MIDDLE ? 1 : COUNT_OF(turns));
        return;
    }
    const double gap = fmax(area.w, area.h) * 0.05;
    const Rect first = area.w > 2 * area.h ? cut_left(&area, (area.w - gap) / 2, gap)
                                           : cut_top(&area, (area.h - gap) / 2, gap);
    draw_pair(view, first, &turns[0], 1);
    draw_pair(view, area, &turns[1], 1);
}

static Narration narrate_plus(const View *view) {
    const int size = view_size(view);
    const Phrase middle = cell_text(middle_turn(view).cell);
    if (size < SMALLEST_WITH_MIDDLE)
        return (Narration){
            .what = SAY(view, size == 1 ? PLUS_SAY_ALONE : PLUS_SAY_CORNER),
            .why = SAY(view, size == 1 ? PLUS_WHY_ALONE : PLUS_WHY_CORNER, middle.text)};
    const bool has_edge = view->beat == BEAT_EDGE;
    return (Narration){.what = SAY(view, has_edge ? PLUS_SAY_BOTH : PLUS_SAY_MIDDLE),
                       .why = SAY(view, has_edge ? PLUS_WHY_BOTH : PLUS_WHY_MIDDLE, middle.text,
                                  cell_text(edge_turn(view).cell).text)};
}

const Diagram DIAGRAM_PLUS = {"plus", BEATS, .draw = draw_plus, .narrate = narrate_plus};
