/* The clocks' search maps: every top row for chase, and every solution for algebra. */
#include "render/scene/clocks/parts.h"

enum { MAX_SIDE = 64, MAX_CELL = 56, SHADES = 4 };

static Color shade(const Theme *theme, int level) {
    return color_mix(theme->tile, theme->rim, 0.12 + 0.8 * level / (SHADES - 1));
}

static double legend_width(const View *view) {
    return 7.6 * view->text_size;
}

/* Beside the map, or under it where that leaves a phone's map much larger. The area becomes the
 * map's square. */
static Rect cut_legend(const View *view, Rect *area, double largest) {
    const double unit = view->text_size;
    const double beside = fmin(largest, fmin(area->w - legend_width(view) - unit, area->h));
    const double above = fmin(largest, fmin(area->w, area->h - 3.5 * unit));
    const bool is_under = view->scene->pane == PANE_MAP && above > 1.2 * beside;
    Rect legend = *area;
    if (is_under)
        cut_top(&legend, above, unit / 2);
    else
        cut_left(&legend, beside, unit);
    area->w = area->h = is_under ? above : beside;
    return legend;
}

/* A line that has no room is left out. */
static void draw_legend_line(const View *view, Rect *area, Shape swatch, const Wording *name) {
    const double unit = view->text_size;
    if (area->h < 1.2 * unit)
        return;
    Rect line = cut_top(area, 1.2 * unit, 0.35 * unit);
    swatch.rect = rect_around(rect_centre(cut_left(&line, unit, 0.4 * unit)), unit, unit);
    picture_add(view->picture, swatch);
    draw_text(view->picture, line, SAY(view, name).text,
              pen(FONT_REGULAR, unit, view->theme->muted));
}

static Shape square(Color color) {
    return (Shape){SHAPE_BOX, color, .radius = 2};
}

static Rect run_rect(Lattice lattice, int side, int64_t run) {
    const int64_t row = run / side;
    return lattice_cell(lattice, (double)row, (double)(run % side));
}

static void draw_markers(const View *view, Lattice lattice, int side, int64_t run_length) {
    const double size = fmax(9, lattice.cell + 2);
    const Solution *best = view->survey ? survey_best_by(view->survey, view->now.position) : NULL;
    if (best)
        draw_ring(view->picture,
                  rect_centre(run_rect(lattice, side, (best->attempt - 1) / run_length)),
                  size < 20 ? size / 2 + 4 : size * 0.42, 2, view->theme->key);
    if (view->now.attempt > 0)
        draw_frame(
            view->picture,
            rect_around(rect_centre(run_rect(lattice, side, (view->now.attempt - 1) / run_length)),
                        size, size),
            3, 2, view->theme->accent);
}

static void draw_best_in_legend(const View *view, Rect *legend) {
    draw_legend_line(view, legend, (Shape){SHAPE_DISC, view->theme->key, .stroke = 2}, L_BEST);
}

static void draw_nearness(const View *view, Lattice lattice, int side, int64_t runs_ended) {
    const int merged = view->survey->bin_count / (side * side);
    const double seam = lattice.cell >= 6 ? 0.5 : 0;
    Color shades[SHADES];
    for (int level = 0; level < SHADES; level++)
        shades[level] = shade(view->theme, level);
    for (int run = 0; run < runs_ended; run++) {
        int fewest = view_size(view);
        for (int i = 0; i < merged; i++)
            fewest = min_int(fewest, view->survey->fewest_wrong[run * merged + i]);
        const int level = (view_size(view) - fewest) * SHADES / (view_size(view) + 1);
        draw_box(view->picture, rect_inset(run_rect(lattice, side, run), seam, seam), 0,
                 shades[level]);
    }
}

/* A solution's dot is never smaller than can be seen, however many attempts share its cell. */
static void draw_solutions(const View *view, Lattice lattice, int side, int64_t run_length) {
    const int found = survey_found_by(view->survey, view->now.position);
    const double radius = clamp(lattice.cell * 0.42, view->survey->listed > 256 ? 1.2 : 4, 12);
    for (int64_t i = 0, drawn = -1; i < found; i++) {
        const int64_t run = (view->survey->solutions[i].attempt - 1) / run_length;
        if (run != drawn)
            draw_disc(view->picture, rect_centre(run_rect(lattice, side, drawn = run)), radius,
                      view->theme->good);
    }
}

void draw_chase_map(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const int side = min_int(MAX_SIDE, 1 << view_size(view));
    const int64_t run_length = view->extent.attempts / side / side;
    const double unit = view->text_size;
    draw_turns_beside_map(view, &area);
    Rect grid = area;
    area = cut_legend(view, &grid, side * MAX_CELL);
    const Lattice lattice = {{grid.x, grid.y}, grid.w / side};
    draw_box(view->picture, grid, 0, color_mix(theme->panel, theme->tile, 0.55));
    picture_add_hotspot(view->picture,
                        (Hotspot){HOT_MAP, grid, lattice, PART_RUNS, .value = run_length});
    if (view->survey) {
        draw_nearness(view, lattice, side,
                      trace_attempts_ended(view->trace, view->now.position) / run_length);
        draw_solutions(view, lattice, side, run_length);
    } else {
        draw_text(view->picture, grid, "…", centred(pen(FONT_BOLD, 24, theme->muted)));
    }
    draw_markers(view, lattice, side, run_length);

    draw_legend_line(view, &area, (Shape){SHAPE_DISC, .color = theme->good}, L_SOLUTION);
    draw_best_in_legend(view, &area);
    draw_legend_line(view, &area, square(shade(theme, SHADES - 1)), L_NEARLY);
    draw_legend_line(view, &area, square(shade(theme, 0)), L_FAR_OFF);
    const Phrase scale = SAY(view, L_RUN_LENGTH, run_length);
    const Pen note = pen(FONT_REGULAR, unit, theme->muted);
    if (run_length > 1 && paragraph_height(view->picture, area.w, scale.text, note) <= area.h)
        draw_paragraph(view->picture, area, scale.text, note);
}

void draw_algebra_map(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const AlgebraTrace *algebra = algebra_trace(view->trace);
    const Pen note = pen(FONT_REGULAR, view->text_size, theme->muted);
    const int64_t all = top_row_count(view_size(view));
    if (view->now.position < algebra->prologue || !view->survey || view->survey->listed == 0) {
        const bool is_known = view->now.position >= algebra->prologue;
        draw_paragraph(
            view->picture, area,
            SAY(view, is_known ? L_LEFT_TO_CHASE : L_NOT_YET_KNOWN, all, algebra->solutions.count)
                .text,
            note);
        return;
    }
    const Survey *survey = view->survey;
    const Wording *summary =
        survey->listed < survey->solution_count ? L_ONLY_NEW_BESTS : L_LEFT_TO_CHASE;
    const Phrase text = SAY(view, summary, all, survey->solution_count);
    const double height = paragraph_height(view->picture, area.w, text.text, note);
    draw_paragraph(view->picture, cut_bottom(&area, height, note.size / 2), text.text, note);

    draw_turns_beside_map(view, &area);
    const int side = (int)ceil(sqrt(survey->listed));
    Rect legend = cut_legend(view, &area, side * MAX_CELL);
    const Lattice lattice = {{area.x, area.y}, area.w / side};
    const int found = survey_found_by(survey, view->now.position);
    picture_add_hotspot(view->picture, (Hotspot){HOT_MAP, lattice_span(lattice, 0, 0, side, side),
                                                 lattice, PART_RUNS, .value = 1});
    for (int i = 0; i < survey->listed; i++) {
        const Rect cell = run_rect(lattice, side, i);
        const bool has_total = cell.w >= note.size * (survey->solutions[0].total < 100 ? 1.5 : 2.2);
        const double seam = cell.w >= 6 ? cell.w * 0.05 : 0;
        draw_box(view->picture, rect_inset(cell, seam, seam), has_total ? 3 : 0,
                 color_mix(theme->tile, theme->good,
                           i >= found  ? 0
                           : has_total ? 0.2
                                       : 0.6));
        if (i < found && has_total)
            draw_text(view->picture, cell, figure(survey->solutions[i].total).text,
                      centred(pen(FONT_REGULAR, note.size, theme->text)));
    }
    draw_markers(view, lattice, side, 1);
    draw_legend_line(view, &legend, square(color_mix(theme->tile, theme->good, 0.4)), L_CHASED);
    draw_best_in_legend(view, &legend);
}
