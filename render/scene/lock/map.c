/* The lock's search map: a grid of offsets for each rotation, marked with the verdicts so far. */
#include "render/scene/lock/search.h"

static const double SMALLEST_MARK = 7, SMALLEST_PATCH = 2.2, LARGEST_MARK = 44;
/* In units of the text's size. */
static const double LINE = 1.45, GAP = 0.8;

/* A verdict, or one of these. */
enum { UNTRIED = VERDICT_NONE, RULED_OUT = VERDICT_COUNT };

typedef struct {
    const View *view;
    const LockTrace *own;
    Box offsets;
    int64_t ended;
    double side; /* of each grid */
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

static Color verdict_ink(const Theme *theme, Verdict verdict) {
    if (verdict == VERDICT_OPENS)
        return theme->good;
    return verdict == VERDICT_CLASH ? theme->bad
           : verdict == VERDICT_GAP ? theme->key
                                    : theme->muted;
}

/* What is ruled out is left empty, so that it looks like no verdict. */
static Color patch_color(const Theme *theme, int state) {
    static const double STRENGTH[RULED_OUT] = {
        [VERDICT_OPENS] = 1, [VERDICT_CLASH] = 0.5, [VERDICT_GAP] = 0.9, [VERDICT_UNFILLED] = 0.3};
    if (state == RULED_OUT)
        return (Color){0};
    return color_mix(theme->tile, verdict_ink(theme, (Verdict)state), STRENGTH[state]);
}

static void draw_mark(const View *view, Rect cell, int state) {
    Picture *picture = view->picture;
    const Point centre = rect_centre(cell);
    const Color ink = verdict_ink(view->theme, (Verdict)state);
    if (state != RULED_OUT)
        draw_box(picture, rect_inset(cell, cell.w * 0.06, cell.w * 0.06), cell.w * 0.14,
                 view->theme->tile);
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
    draw_text(view->picture, cut_top(&area, LINE * view->text_size, 0),
              phrase_printf("%d°", rotation * DEGREES_PER_TURN).text,
              pen(FONT_REGULAR, view->text_size, view->theme->muted));
    const double cell = map->side / box_width(box);
    area.w = area.h = map->side;
    if (lock_presenter(view)->rules_out)
        draw_frame(view->picture, rect_inset(area, -1, -1), 3, 1, view->theme->line);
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
        draw_badge(view, centre, fmax(7, cell * 0.5), SYMBOL_CHECK, view->theme->good);
    else
        draw_frame(view->picture, rect_around(centre, fmax(9, cell + 2), fmax(9, cell + 2)), 3, 2,
                   view->theme->accent);
}

static const int LEGEND[] = {VERDICT_CLASH, VERDICT_GAP, VERDICT_UNFILLED, VERDICT_OPENS,
                             RULED_OUT};

/* Empty for a state that this method never has. */
static Phrase state_name(const View *view, int state) {
    const LockPresenter *method = lock_presenter(view);
    if (state == RULED_OUT)
        return method->rules_out ? SAY(view, L_RULED_OUT) : (Phrase){""};
    return state != VERDICT_GAP || method->finds_gaps ? SAY(view, verdict_word((Verdict)state))
                                                      : (Phrase){""};
}

static double entry_width(const View *view, int state) {
    const Pen style = pen(FONT_REGULAR, view->text_size, view->theme->muted);
    return LINE * view->text_size + text_width(view->picture, state_name(view, state).text, style);
}

/* Its entries flow in lines, so a narrow area makes a list of them. */
static void draw_legend(const Map *map, Rect area) {
    const View *view = map->view;
    const double size = view->text_size;
    Rect line = {0};
    for (int i = 0; i < COUNT_OF(LEGEND); i++) {
        const int state = LEGEND[i];
        const Phrase name = state_name(view, state);
        if (!name.text[0])
            continue;
        if (line.w < entry_width(view, state))
            line = cut_top(&area, LINE * size, 0);
        if (line.h < size)
            return;
        Rect entry = cut_left(&line, entry_width(view, state), GAP * size);
        const Rect swatch = rect_around(
            rect_centre(cut_left(&entry, 1.1 * size, (LINE - 1.1) * size)), 1.1 * size, 1.1 * size);
        if (state == RULED_OUT)
            draw_frame(view->picture, swatch, 2, 1, view->theme->rim);
        else if (map->side / box_width(map->offsets) >= SMALLEST_MARK || state == VERDICT_OPENS)
            draw_mark(view, swatch, state);
        else
            draw_box(view->picture, swatch, 2, patch_color(view->theme, state));
        draw_text(view->picture, entry, name.text, pen(FONT_REGULAR, size, view->theme->muted));
    }
}

static double grid_side(const View *view, Rect area, int columns) {
    const int rows = ROTATIONS / columns;
    const double gap = GAP * view->text_size;
    return fmin((area.w + gap) / columns - gap,
                (area.h + gap / 2) / rows - gap / 2 - LINE * view->text_size);
}

static double largest_side(const View *view, Rect area) {
    return fmax(grid_side(view, area, 2), grid_side(view, area, ROTATIONS));
}

/* Takes the legend's room off the right or the bottom, whichever leaves the grids larger. */
static Rect cut_legend(const View *view, Rect *area) {
    const double size = view->text_size;
    double widest = 0;
    for (int i = 0; i < COUNT_OF(LEGEND); i++)
        widest = fmax(widest, entry_width(view, LEGEND[i]));
    Rect left = *area;
    Rect above = *area;
    const Rect beside = cut_right(&left, widest + 1, GAP * size);
    const Rect below = cut_bottom(&above, 2 * LINE * size, GAP * size / 2);
    const bool goes_beside = largest_side(view, left) >= largest_side(view, above);
    *area = goes_beside ? left : above;
    return goes_beside ? beside : below;
}

void draw_lock_map(const View *view, Rect area) {
    const LockTrace *own = lock_trace(view->trace);
    const double size = view->text_size;
    const Rect legend = cut_legend(view, &area);
    Map map = {view, own, mapped_offsets(own),
               trace_attempts_ended(view->trace, view->now.position), largest_side(view, area)};
    const int columns = map.side > grid_side(view, area, 2) ? ROTATIONS : 2;
    map.side = clamp(map.side, SMALLEST_MARK, LARGEST_MARK * box_width(map.offsets));
    const double width = fmax(map.side, 2.5 * size); /* for its label */
    const double height = LINE * size + map.side;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        const int row = rotation / columns;
        draw_rotation(&map,
                      (Rect){area.x + rotation % columns * (width + GAP * size),
                             area.y + row * (height + GAP * size / 2), width, height},
                      rotation);
    }
    draw_legend(&map, legend);
}
