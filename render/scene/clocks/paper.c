/* What only a sheet or a worksheet needs: the legend, and the form for the answer. */
#include "render/scene/clocks/paper.def"
#include "render/scene/clocks/board.h"
#include "render/scene/clocks/face.h"

typedef struct {
    const Wording *name;
    Clock clock;
    bool is_stuck;
} LegendEntry;

static const LegendEntry LEGEND[] = {
    {L_LEGEND_RIGHT, .clock = {.is_right = true}},
    {L_LEGEND_TRAIL, .clock = {.hand = 2, .swept = 1}},
    {L_LEGEND_TURNED, .clock = {.hand = 1, .is_moved = true}},
    {L_LEGEND_STUCK, .clock = {.hand = 3}, .is_stuck = true},
};

static double entry_width(const View *view, const LegendEntry *entry, Pen style) {
    return text_width(view->picture, SAY(view, entry->name).text, style) + 3.2 * style.size;
}

void draw_clocks_legend(const View *view, Rect area) {
    Pen style = pen(FONT_REGULAR, view->text_size, view->theme->muted);
    double width = 0;
    for (int i = 0; i < COUNT_OF(LEGEND); i++)
        width += entry_width(view, &LEGEND[i], style);
    style.size *= fmin(1, area.w / width);
    for (const LegendEntry *entry = LEGEND; entry < LEGEND + COUNT_OF(LEGEND); entry++) {
        Rect own = cut_left(&area, entry_width(view, entry, style), 0);
        const Board one = {
            view, lattice_fit(cut_left(&own, 2.2 * style.size, 0), 1, 1, 1.8 * style.size), 1};
        draw_clock(view->picture, view->theme, board_rect(&one), entry->clock);

        if (entry->is_stuck)
            draw_clock_badge(&one, (Cell){0, 0}, SYMBOL_CROSS, view->theme->bad, 1.3);
        draw_text(view->picture, own, SAY(view, entry->name).text, style);
    }
}

static void draw_total(const View *view, Rect line, const char *answer) {
    const Pen style = pen(FONT_BOLD, view->text_size, view->theme->text);
    const Phrase label = SAY(view, L_FORM_TOTAL);
    const double width = text_width(view->picture, label.text, style);
    Rect used = rect_around(rect_centre(line), fmin(line.w, width + 7.5 * style.size), line.h);
    draw_text(view->picture, cut_left(&used, width, style.size / 2), label.text, style);
    draw_frame(view->picture, used, 4, 1, view->theme->rim);
    draw_text(view->picture, used, answer, centred(style));
}

/* The search keeps the first grid of the least total, and a learner may find another. */
static Phrase tied_grids(const View *view, int least) {
    enum { MOST_NAMED = 8 };
    const Survey *survey = view->survey;
    if (survey->listed < survey->solution_count)
        return SAY(view, SAY_GRIDS_MAY_TIE);
    int count = 0;
    Phrase top_rows = {""};
    for (int i = 0; i < survey->listed; i++) {
        if (survey->solutions[i].total != least || ++count > MOST_NAMED)
            continue;
        Snapshot won;
        trace_seek(view->trace, survey->solutions[i].step, &won);
        phrase_join(&top_rows, ", ", row_text(&won.clocks.turns.rows[0], view_size(view)).text);
    }
    if (count == 1)
        return SAY(view, SAY_ONLY_GRID);
    Phrase text = SAY(view, SAY_TIED_GRIDS, count);
    if (count <= MOST_NAMED)
        phrase_join(&text, "\n", SAY(view, SAY_TIED_TOP_ROWS, top_rows.text).text);
    return text;
}

void draw_clocks_answer_form(const View *view, Rect area, bool is_filled_in) {
    const Solution *answer = is_filled_in ? survey_answer(view->survey) : NULL;
    Snapshot won;
    trace_seek(view->trace, answer ? answer->step : 0, &won);
    if (answer) {
        const Phrase ties = tied_grids(view, answer->total);
        const Pen style = pen(FONT_REGULAR, view->text_size, view->theme->good);
        cut_top(&area, draw_paragraph(view->picture, area, ties.text, style), 4);
    }
    const Phrase total = answer ? figure(answer->total) : SAY(view, L_NO_SOLUTION);
    draw_total(view, cut_bottom(&area, pill_height(view), view->text_size / 2),
               is_filled_in ? total.text : "");
    draw_title(view, &area, SAY(view, L_TURNS).text);

    const Board board = board_in(view, area);
    draw_axes(&board);
    for (int i = 0; i < board.size * board.size; i++) {
        const Cell at = {i / board.size, i % board.size};
        const Rect cell = board_cell(&board, at);
        if (answer)
            draw_tile(view, cell, TILE_FORCED, won.clocks.turns.rows[at.row].at[at.col]);
        draw_frame(view->picture, rect_inset(cell, cell.w * 0.05, cell.w * 0.05), cell.w * 0.13, 1,
                   view->theme->rim);
    }
}
