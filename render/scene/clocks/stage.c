/* The stage of a chase: the clocks, and as far as there is room the verdict, the grid of turns and
 * the counters. */
#include "render/scene/clocks/board.h"
#include "render/scene/slip.h"

/* In text sizes. */
static const double SIDE_WIDTH = 13, FACTS_COLUMN = 11, FACTS_LINE = 26;
static const double LEAST_TILE = 1.34, MOST_TILE = 3.8;
static const double LEAST_BOARD_SHARE = 0.8; /* of the largest board that the area could hold */

/* The side of the smallest grid of turns that is worth drawing. */
static double least_turns_side(const View *view) {
    return min_int(view_size(view), LARGEST_JUDGED) * LEAST_TILE * view->text_size;
}

static void draw_turn(const View *view, Rect cell, Cell at) {
    const Snapshot *now = &view->now;
    const bool is_chosen = at.row == 0 && !view->scene->by_hand;
    const bool is_known = at.row * view_size(view) + at.col < now->clocks.cells_turned ||
                          (is_chosen && now->attempt > 0);
    const bool is_current = now->event == EVENT_TURN && at.row == now->cell.row &&
                            (at.col == now->cell.col || view->grain == GRAIN_ROW);
    const ClockRow *row = is_chosen ? &now->choice.top_row : &now->clocks.turns.rows[at.row];
    TileKind kind = is_chosen ? TILE_CHOSEN : is_known ? TILE_FORCED : TILE_BLANK;
    if (is_current)
        kind = is_chosen ? TILE_CHOSEN_NOW : TILE_FORCED_NOW;
    draw_tile(view, cell, kind, is_known ? row->at[at.col] : NO_DIGIT);
}

static void draw_turns(const View *view, Rect area) {
    const int size = view_size(view);
    const double unit = view->text_size;
    const Phrase hint =
        SAY(view, scene_invites_jumps(view->scene) ? L_CLICK_TOP_ROW : L_ONLY_TOP_ROW);
    const Pen note = centred(pen(FONT_REGULAR, unit, view->theme->muted));
    double frills = heading_height(view);
    const double hint_height = paragraph_height(view->picture, area.w, hint.text, note) + unit / 2;
    const bool has_hint = !view->scene->by_hand && size > 1 && size <= LARGEST_JUDGED &&
                          area.h - frills - hint_height >= 1.3 * least_turns_side(view);
    frills += has_hint * hint_height;

    const double side = fmin(size * MOST_TILE * unit, fmin(area.w, area.h - frills));
    Rect used = rect_around(rect_centre(area), area.w, side + frills);
    draw_title(view, &used, SAY(view, L_TURNS).text);
    const Lattice grid = lattice_fit(cut_top(&used, side, unit / 2), size, size, side);
    note_grid(view->picture, grid, WORD(view, L_TURNS), size, size);
    for (int i = 0; i < size * size; i++) {
        const Cell at = {i / size, i % size};
        draw_turn(view, lattice_cell(grid, at.row, at.col), at);
    }
    picture_add_hotspot(view->picture, (Hotspot){HOT_BOARD, lattice_span(grid, 0, 0, 1, size), grid,
                                                 .part = PART_TOP_ROW});
    if (has_hint)
        draw_paragraph(view->picture, used, hint.text, note);
}

void draw_turns_beside_map(const View *view, Rect *area) {
    const double half = (area->w - view->text_size) / 2;
    if (view->scene->pane != PANE_MAP ||
        fmin(half, area->h - heading_height(view)) < 0.75 * least_turns_side(view))
        return;
    View shown = *view;
    shown_step(view, &shown.now);
    Rect own = cut_right(area, half, view->text_size);
    own.h = fmin(own.h, half + 3 * heading_height(view));
    draw_turns(&shown, own);
}

void draw_verdict(const View *view, Rect area, const Snapshot *step) {
    if (step->verdict == VERDICT_SOLVED)
        draw_pill(view, area, SYMBOL_CHECK, SAY(view, L_SOLVED_IN, step->clocks.total).text,
                  view->theme->good);
    else if (step->verdict == VERDICT_STUCK)
        draw_pill(view, area, SYMBOL_CROSS, SAY(view, L_STUCK).text, view->theme->bad);
}

static void draw_banner(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const Snapshot *now = &view->now;
    if (view->phase < 0.5)
        return;
    const bool tells_answer = view->is_end && !is_at_slip(view); /* whose panel has told it */
    if (tells_answer && now->verdict == VERDICT_SOLVED)
        draw_pill(view, area, SYMBOL_CHECK, SAY(view, L_ANSWER_TOTAL, now->clocks.total).text,
                  theme->good);
    else if (tells_answer)
        draw_pill(view, area, SYMBOL_CROSS, SAY(view, L_NO_SOLUTION).text, theme->bad);
    else if (now->event == EVENT_SKIP)
        draw_pill(view, area, SYMBOL_FAR_ON, SAY(view, L_SKIPPED, now->clocks.count).text,
                  theme->accent);
    else
        draw_verdict(view, area, now);
}

/* The counters take a column of what lies beside the board, or else a line, if it has room. */
static void draw_counters(const View *view, Rect *side, const Fact facts[MAX_FACTS]) {
    const double unit = view->text_size;
    const double column = MAX_FACTS * (fact_height(view) + unit);
    const double turns = fmax(SIDE_WIDTH * unit, view_size(view) * 0.7 * unit);
    if (side->w >= turns + (FACTS_COLUMN + 2) * unit && side->h >= MAX_FACTS * fact_height(view)) {
        const Rect strip = cut_right(side, FACTS_COLUMN * unit, 2 * unit);
        draw_facts(view, rect_around(rect_centre(strip), strip.w, fmin(strip.h, column)), facts,
                   MAX_FACTS);
    } else if (side->w >= FACTS_LINE * unit && side->h >= 4 * fact_height(view)) {
        draw_facts(view, cut_bottom(side, fact_height(view), unit / 2), facts, MAX_FACTS);
    }
}

static void draw_side(const View *view, Rect side) {
    const double turns = heading_height(view) + least_turns_side(view);
    const double banner = pill_height(view) + view->text_size / 2;
    if (side.h < turns || side.w < least_turns_side(view)) {
        if (side.h >= pill_height(view))
            draw_banner(view, rect_around(rect_centre(side), side.w, pill_height(view)));
        return;
    }
    if (side.h >= turns + banner)
        draw_banner(view, cut_top(&side, pill_height(view), view->text_size / 2));
    draw_turns(view, side);
}

/* Takes what the board can spare off its right or its foot: an empty rect if that is no use. */
static Rect cut_side(const View *view, Rect *area) {
    const double unit = view->text_size;
    const bool is_wide = area->w >= area->h;
    const double length = fmax(area->w, area->h) - unit;
    const double board = fmin(area->w, area->h);
    const double most = length - LEAST_BOARD_SHARE * board;
    double least = SIDE_WIDTH * unit;
    if (!is_wide) {
        least = heading_height(view) + least_turns_side(view) + pill_height(view) + unit;
        least = least <= most ? least : pill_height(view);
    }
    if (least > most)
        return (Rect){0};
    const double side = fmax(least, length - board * (is_wide ? 1.08 : 1));
    return is_wide ? cut_right(area, side, unit) : cut_bottom(area, side, unit / 2);
}

static void draw_stage(const View *view, Rect area, const Fact facts[MAX_FACTS]) {
    if (view->detail <= DETAIL_BOARD) {
        draw_clock_board(view, area);
        return;
    }
    /* Where the side is too narrow for the counters, they go under everything. */
    const double unit = view->text_size;
    const bool is_narrow = area.w < FACTS_LINE * unit;
    const double height = is_narrow ? facts_height(view, area.w) : fact_height(view);
    const double spare = is_narrow
                             ? area.h - LEAST_BOARD_SHARE * area.w - pill_height(view) - 2 * unit
                             : (1 - LEAST_BOARD_SHARE) * area.h;
    const bool has_foot = view->detail == DETAIL_STAGE && height <= spare &&
                          area.w - 1.08 * area.h < (FACTS_LINE + 1) * unit;
    if (has_foot) {
        const Rect foot = cut_bottom(&area, height, unit / 2);
        draw_facts(view,
                   rect_around(rect_centre(foot), fmin(foot.w, 1.3 * FACTS_LINE * unit), foot.h),
                   facts, MAX_FACTS);
    }
    Rect side = cut_side(view, &area);
    draw_clock_board(view, area);
    if (view->detail == DETAIL_STAGE && !has_foot)
        draw_counters(view, &side, facts);
    draw_side(view, side);
}

void shown_step(const View *view, Snapshot *out) {
    const Solution *answer = view->is_end ? survey_answer(view->survey) : NULL;
    if (view->is_end)
        trace_seek(view->trace, answer ? answer->step : 0, out);
    else
        *out = view->now;
}

void draw_chase_stage(const View *view, Rect area) {
    Fact facts[MAX_FACTS];
    view->presenter->count(view, facts);
    View shown = *view;
    shown_step(view, &shown.now);
    draw_stage(&shown, area, facts);
}
