/* The lock's search map: a grid of offsets for each rotation, marked with the verdicts so far. */
#include "render/scene/lock/parts.h"

enum { LABEL_HEIGHT = 17, LEGEND_WIDTH = 92, GAP = 14 };
static const double SMALLEST_MARK = 7, SMALLEST_PATCH = 2.2;

/* A verdict, or one of these. */
enum { UNTRIED = VERDICT_NONE, RULED_OUT = VERDICT_COUNT };

typedef struct {
    const View *view;
    const LockTrace *own;
    Box offsets;
    int64_t ended;
} Map;

static Box mapped_offsets(const LockTrace *own) {
    Box box = own->plan.rotation_outermost ? own->plan.offsets : lock_touching_offsets(&own->lock);
    box.top -= own->plan.ends_clear;
    box.left -= own->plan.ends_clear;
    return box;
}

static int state_at(const Map *map, Placement at) {
    const int64_t attempt = lock_planned_attempt(map->own, at);
    if (attempt == 0)
        return map->view->now.position > 0 ? RULED_OUT : UNTRIED;
    return attempt <= map->ended ? (int)map->own->outcomes[attempt - 1].verdict : UNTRIED;
}

static Color patch_color(const Theme *theme, int state) {
    static const double STRENGTH[RULED_OUT] = {
        [VERDICT_OPENS] = 1, [VERDICT_CLASH] = 0.5, [VERDICT_GAP] = 0.9, [VERDICT_UNFILLED] = 0.25};
    if (state == RULED_OUT)
        return color_mix(theme->panel, theme->rim, 0.6);
    return color_mix(theme->tile, verdict_ink(theme, (Verdict)state), STRENGTH[state]);
}

static void draw_mark(const View *view, Rect cell, int state) {
    Picture *picture = view->picture;
    const Point centre = rect_centre(cell);
    const Color ink = verdict_ink(view->theme, (Verdict)state);
    draw_box(picture, rect_inset(cell, cell.w * 0.06, cell.w * 0.06), cell.w * 0.14,
             patch_color(view->theme, state == RULED_OUT ? RULED_OUT : UNTRIED));
    if (state == VERDICT_CLASH)
        draw_symbol(picture, SYMBOL_CROSS, centre, cell.w * 0.66, ink);
    else if (state == VERDICT_GAP)
        draw_ring(picture, centre, cell.w * 0.3, cell.w * 0.12, ink);
    else if (state == VERDICT_UNFILLED)
        draw_disc(picture, centre, cell.w * 0.12, ink);
    else if (state == VERDICT_OPENS)
        draw_badge(view, centre, cell.w * 0.5, SYMBOL_CHECK, ink);
}

/* Too small for marks: runs of patches, each showing the first offset of those that it covers. */
static void draw_patches(const Map *map, Lattice lattice, int rotation) {
    const Box box = map->offsets;
    const int stride = (int)ceil(SMALLEST_PATCH / lattice.cell);
    for (int row = box.top; row <= box.bottom; row += stride) {
        for (int start = box.left, end = start; start <= box.right; start = end) {
            const int state = state_at(map, (Placement){rotation, row, start});
            while (end <= box.right && state_at(map, (Placement){rotation, row, end}) == state)
                end += stride;
            draw_box(map->view->picture,
                     lattice_span(lattice, row, start, min_int(stride, box.bottom + 1 - row),
                                  min_int(end, box.right + 1) - start),
                     0, patch_color(map->view->theme, state));
        }
    }
}

static void draw_rotation(const Map *map, Rect area, int rotation) {
    const View *view = map->view;
    const Box box = map->offsets;
    draw_text(view->picture, cut_top(&area, LABEL_HEIGHT - 2, 2),
              phrase_printf("%d°", rotation * DEGREES_PER_TURN).text,
              pen(FONT_REGULAR, 13, view->theme->muted));
    const double cell = area.w / box_width(box);
    const Lattice lattice = {{area.x - box.left * cell, area.y - box.top * cell}, cell};
    picture_add_hotspot(view->picture,
                        (Hotspot){HOT_MAP, area, lattice, PART_PLACEMENTS, .value = rotation});
    if (cell < SMALLEST_MARK)
        draw_patches(map, lattice, rotation);
    for (int row = box.top; cell >= SMALLEST_MARK && row <= box.bottom; row++) {
        for (int col = box.left; col <= box.right; col++)
            draw_mark(view, lattice_cell(lattice, row, col),
                      state_at(map, (Placement){rotation, row, col}));
    }

    const Placement at = view->now.choice.placement;
    if (view->now.attempt == 0 || at.rotation != rotation)
        return;
    const Point centre = rect_centre(lattice_cell(lattice, at.row, at.col));
    if (view->now.verdict == VERDICT_OPENS)
        draw_badge(view, centre, fmax(7, cell * 0.55), SYMBOL_CHECK, view->theme->good);
    else
        draw_frame(view->picture, rect_around(centre, fmax(9, cell + 3), fmax(9, cell + 3)), 3, 2,
                   view->theme->accent);
}

static void draw_legend(const View *view, Rect area, bool has_marks) {
    static const int STATES[] = {VERDICT_CLASH, VERDICT_GAP, VERDICT_UNFILLED, VERDICT_OPENS,
                                 RULED_OUT};
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        const int state = STATES[i];
        if ((state == RULED_OUT && !view_uses(view, &METHOD_BITMASK)) ||
            (state == VERDICT_GAP && view_uses(view, &METHOD_PADDED)))
            continue;
        Rect line = cut_top(&area, 16, 6);
        const Rect swatch = cut_left(&line, 16, 6);
        if (has_marks || state == VERDICT_OPENS)
            draw_mark(view, swatch, state);
        else
            draw_box(view->picture, swatch, 2, patch_color(view->theme, state));
        draw_text(view->picture, line,
                  SAY(view, state == RULED_OUT ? L_RULED_OUT : verdict_word((Verdict)state)).text,
                  pen(FONT_REGULAR, 13, view->theme->muted));
    }
}

void draw_lock_map(const View *view, Rect area) {
    const LockTrace *own = lock_trace(view->trace);
    const Map map = {view, own, mapped_offsets(own),
                     trace_attempts_ended(view->trace, view->now.position)};
    const double side =
        fmax(8, fmin((area.w - LEGEND_WIDTH) / 2 - GAP, (area.h - GAP / 2.0) / 2 - LABEL_HEIGHT));
    Rect rows = cut_left(&area, 2 * side + GAP, GAP);
    for (int first = 0; first < ROTATIONS; first += 2) {
        Rect row = cut_top(&rows, LABEL_HEIGHT + side, GAP / 2.0);
        draw_rotation(&map, cut_left(&row, side, GAP), first);
        draw_rotation(&map, row, first + 1);
    }
    cut_top(&area, LABEL_HEIGHT, 0);
    draw_legend(view, area, side / box_width(map.offsets) >= SMALLEST_MARK);
}
