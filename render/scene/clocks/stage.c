/* The stage of a chase: the clocks, the grid of turns, and the verdict. */
#include "render/scene/clocks/parts.h"

enum { BANNER_HEIGHT = 34, FACTS_HEIGHT = 48, HINT_HEIGHT = 22 };

static void draw_turn(const View *view, Rect cell, int row, int col) {
    const Theme *theme = view->theme;
    const Snapshot *now = &view->now;
    const bool is_chosen = row == 0 && !view->scene->by_hand;
    const bool is_known =
        row * view_size(view) + col < now->clocks.cells_turned || (is_chosen && now->attempt > 0);
    const bool is_current = now->event == EVENT_TURN && row == now->cell.row &&
                            (col == now->cell.col || view->grain == GRAIN_ROW);
    const int times = is_chosen ? now->choice.top_row.at[col] : now->clocks.turns.rows[row].at[col];
    Color ground = is_chosen ? color_mix(theme->panel, theme->key_bump, 0.2)
                             : color_mix(theme->panel, theme->tile, is_known ? 1 : 0.45);
    Color ink = is_chosen ? theme->key : times > 0 ? theme->text : theme->muted;
    if (is_current) {
        ground = is_chosen ? theme->key : theme->accent;
        ink = theme->on_ink;
    }
    draw_box(view->picture, rect_inset(cell, cell.w * 0.05, cell.w * 0.05), cell.w * 0.13, ground);
    if (is_known)
        draw_digit(
            view, rect_centre(cell), times,
            pen(times > 0 ? FONT_BOLD : FONT_REGULAR, cell.w * (cell.w < 28 ? 0.66 : 0.44), ink));
}

static void draw_turns(const View *view, Rect area) {
    const int size = view_size(view);
    const bool has_hint = area.h > 220 && !view->scene->by_hand;
    const double frills = 28 + has_hint * (HINT_HEIGHT + 6);
    const double side = fmin(size * 60, fmin(area.w, area.h - frills));
    Rect used = rect_around(rect_centre(area), area.w, side + frills);
    draw_text(view->picture, cut_top(&used, 22, 6), SAY(view, L_TURNS).text,
              centred(pen(FONT_BOLD, 15, view->theme->muted)));
    const Lattice grid = lattice_fit(cut_top(&used, side, 6), size, size, side);
    for (int i = 0; i < size * size; i++) {
        const int row = i / size;
        draw_turn(view, lattice_cell(grid, row, i % size), row, i % size);
    }
    picture_add_hotspot(view->picture, (Hotspot){HOT_BOARD, lattice_span(grid, 0, 0, 1, size), grid,
                                                 .part = PART_TOP_ROW});
    if (has_hint)
        draw_text(view->picture, used,
                  SAY(view, view->scene->is_live ? L_CLICK_TOP_ROW : L_ONLY_TOP_ROW).text,
                  centred(pen(FONT_REGULAR, 14, view->theme->muted)));
}

static void draw_banner(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const Snapshot *now = &view->now;
    if (view->phase < 0.5)
        return;
    if (view->is_end && now->verdict == VERDICT_SOLVED)
        draw_pill(view, area, SYMBOL_CHECK, SAY(view, L_ANSWER_TOTAL, now->clocks.total).text,
                  theme->good);
    else if (view->is_end)
        draw_pill(view, area, SYMBOL_CROSS, SAY(view, L_NO_SOLUTION).text, theme->bad);
    else if (now->event == EVENT_SKIP)
        draw_pill(view, area, SYMBOL_FAR_ON, SAY(view, L_SKIPPED, now->clocks.count).text,
                  theme->accent);
    else if (now->verdict == VERDICT_SOLVED)
        draw_pill(view, area, SYMBOL_CHECK, SAY(view, L_SOLVED_IN, now->clocks.total).text,
                  theme->good);
    else if (now->verdict == VERDICT_STUCK)
        draw_pill(view, area, SYMBOL_CROSS, SAY(view, L_STUCK).text, theme->bad);
}

static void draw_stage(const View *view, Rect area, const Fact facts[MAX_FACTS]) {
    if (view->detail == DETAIL_BOARD) {
        draw_clock_board(view, area);
        return;
    }
    const bool is_wide = area.w > 1.05 * area.h;
    if (view->detail == DETAIL_STAGE && area.w < 1.6 * area.h) {
        draw_facts(view, cut_bottom(&area, FACTS_HEIGHT, 10), facts, MAX_FACTS);
        facts = NULL;
    }
    /* The clocks get a square, and a little of what the grid of turns does not need. */
    const double length = is_wide ? area.w : area.h;
    const double board = fmin(length * (view_size(view) > 12 ? 0.56 : 0.62),
                              mix(is_wide ? area.h : area.w, length, 0.2));
    draw_clock_board(view, is_wide ? cut_left(&area, board, 16) : cut_top(&area, board, 12));
    if (view->detail == DETAIL_STAGE && facts)
        draw_facts(view, rect_inset(cut_bottom(&area, FACTS_HEIGHT, 6), area.w * 0.05, 0), facts,
                   MAX_FACTS);
    draw_banner(view, cut_top(&area, fmin(BANNER_HEIGHT, area.h / 8), 6));
    draw_turns(view, area);
}

void draw_chase_stage(const View *view, Rect area) {
    Fact facts[MAX_FACTS];
    count_clocks(view, facts);
    if (!view->is_end) {
        draw_stage(view, area, facts);
        return;
    }
    /* The end shows the winning attempt, wherever it came; or with none, the board as given. */
    const Solution *answer = survey_answer(view->survey);
    View finale = *view;
    trace_seek(view->trace, answer ? answer->step : 0, &finale.now);
    draw_stage(&finale, area, facts);
}
