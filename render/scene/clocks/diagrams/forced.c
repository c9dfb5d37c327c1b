/* forced: why the clock below has no choice, and what that leaves of the search. */
#include "render/scene/clocks/diagrams/forced.def"
#include "render/scene/clocks/board.h"
#include "render/scene/clocks/parts.h"

enum { BEAT_ALL = 1, BEAT_TOP, BEAT_BELOW, BEAT_REST, BEATS = BEAT_REST };

/* One choice for the top row, and a clock of that row which it leaves wrong. */
typedef struct {
    ClockRow top;
    Cell above, below;
    int times;
    ClockGrid chosen, mended; /* the hands after the top row's turns, and after `below`'s */
} Case;

static Case case_of(const View *view) {
    const int size = view_size(view);
    const int col = (size - 1) / 2;
    Case shown = {.above = {0, col}, .below = {1, col}, .chosen = view->now.clocks.hands};
    /* Once, unless that would mend it and leave nothing to show. */
    shown.top.at[col] = mod4(shown.chosen.rows[0].at[col] + 1) == 0 ? 2 : 1;
    clocks_turn(&shown.chosen, size, shown.above, shown.top.at[col]);
    shown.times = mod4(-shown.chosen.rows[0].at[col]);
    shown.mended = shown.chosen;
    clocks_turn(&shown.mended, size, shown.below, shown.times);
    return shown;
}

/* A single clock has none below it, so there the story stops where it starts. */
static int beat_of(const View *view) {
    return view_size(view) == 1 ? BEAT_ALL : view->beat;
}

static void draw_marks(const Board *board, const Case *shown) {
    const View *view = board->view;
    const double part = view->beat == BEAT_TOP ? ease(view->phase * 2 - 1) : 1;
    draw_force(board, shown->below);
    draw_clock_ring(board, shown->below, view->theme->accent);
    const int last = min_int(board->size - 1, shown->above.col + 1);
    for (int col = max_int(0, shown->above.col - 1); col <= last; col++)
        draw_clock_badge(board, (Cell){0, col}, SYMBOL_CHECK, view->theme->muted, part);
    if (view->beat == BEAT_TOP)
        draw_clock_tag(board, shown->above,
                       phrase_printf("×%d", shown->top.at[shown->above.col]).text,
                       view->theme->key);
    else
        draw_clock_tag(board, shown->below, phrase_printf("×%d", shown->times).text,
                       view->theme->accent);
}

static void draw_case(const View *view, Rect area, const Case *shown) {
    const Board board = board_in(view, area);
    const int beat = beat_of(view);
    const ClockGrid *given = &view->now.clocks.hands;
    const Box trail = {0, shown->above.col, 0, shown->above.col};
    Motion motion = {given, beat == BEAT_ALL ? given : &shown->chosen, .part = ease(view->phase)};
    if (beat >= BEAT_BELOW)
        motion = (Motion){&shown->chosen, &shown->mended, beat == BEAT_BELOW ? motion.part : 1,
                          .trails = &trail};
    if (beat >= BEAT_TOP) /* the clocks that can move it are those that it can move */
        draw_plus_band(&board, shown->above, view->theme->key_bump);
    draw_clocks(&board, motion);
    if (beat >= BEAT_TOP)
        draw_marks(&board, shown);
    draw_values(&board, motion);
}

static void draw_choices(const View *view, Rect area, const Case *shown) {
    const int size = view_size(view);
    const int beat = beat_of(view);
    draw_title(view, &area, SAY(view, FORCED_CHOICES).text);
    const Lattice grid = lattice_fit(area, size, size, 7 * view->text_size);
    const double reached = beat == BEAT_REST ? mix(size, size * size, ease(view->phase)) : 0;
    for (int i = 0; i < size * size; i++) {
        const Cell at = {i / size, i % size};
        const Rect cell = lattice_cell(grid, at.row, at.col);
        if (beat >= BEAT_BELOW && at.row == shown->below.row && at.col == shown->below.col)
            draw_tile(view, cell, TILE_FORCED_NOW, 1);
        else if (at.row > 0 && i < reached)
            draw_tile(view, cell, TILE_FORCED, 1);
        else
            draw_tile(view, cell, TILE_CHOSEN, QUARTERS);
    }
}

static void draw_ways(const View *view, Rect line) {
    const int size = view_size(view);
    const bool has_shrunk = beat_of(view) == BEAT_REST && view->phase >= 0.5;
    const Phrase all = power_text(size * size);
    const Phrase text =
        has_shrunk ? phrase_printf("%s → %s", all.text, power_text(size).text) : all;
    draw_text(view->picture, line, SAY(view, FORCED_WAYS, text.text).text,
              centred(pen(FONT_BOLD, line.h * 0.8, view->theme->text)));
}

static void draw_forced(const View *view, Rect area) {
    const Case shown = case_of(view);
    const double unit = view->text_size;
    const double beside = fmin(area.w - area.h - 2 * unit, area.h);
    if (view->detail == DETAIL_BARE) {
        draw_case(view, area, &shown);
    } else if (beside >= 12 * unit) {
        Rect used = rect_around(rect_centre(area), area.h + beside + 2 * unit, area.h);
        draw_case(view, cut_left(&used, area.h, 2 * unit), &shown);
        draw_ways(view, cut_bottom(&used, 2.6 * unit, unit / 2));
        draw_choices(view, used, &shown);
    } else {
        const Rect ways = area.w - area.h >= 11 * unit ? cut_right(&area, 11 * unit, 0)
                                                       : cut_bottom(&area, 1.6 * unit, unit / 3);
        draw_ways(view, rect_around(rect_centre(ways), ways.w, 1.6 * unit));
        draw_case(view, area, &shown);
    }
}

static Narration narrate_forced(const View *view) {
    const int size = view_size(view);
    if (size == 1)
        return (Narration){.what = SAY(view, FORCED_SAY_ALONE), .why = SAY(view, FORCED_WHY_ALONE)};
    const Case shown = case_of(view);
    const int value = mod4(-shown.times);
    const Phrase above = cell_text(shown.above);
    const Phrase below = cell_text(shown.below);
    const Phrase times = times_text(view, shown.times);
    const Phrase all = power_text(size * size);
    switch (view->beat) {
    case BEAT_ALL:
        return (Narration){.what = SAY(view, FORCED_SAY_ALL, all.text),
                           .why = SAY(view, FORCED_WHY_ALL)};
    case BEAT_TOP:
        return (Narration){.what = SAY(view, FORCED_SAY_TOP, row_text(&shown.top, size).text),
                           .why =
                               SAY(view, FORCED_WHY_TOP, above.text, hour_of(value), below.text)};
    case BEAT_BELOW:
        return (Narration){
            .what = SAY(view, FORCED_SAY_BELOW, below.text, times.text),
            .why = SAY(view, FORCED_WHY_BELOW, above.text, hour_of(value), value, shown.times)};
    default:
        return (Narration){.what = SAY(view, FORCED_SAY_REST, all.text, power_text(size).text,
                                       top_row_count(size)),
                           .why = SAY(view, FORCED_WHY_REST, below.text, above.text, times.text)};
    }
}

const Diagram DIAGRAM_FORCED = {"forced", BEATS, .draw = draw_forced, .narrate = narrate_forced};
