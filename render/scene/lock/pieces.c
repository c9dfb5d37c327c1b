/* The lock and the key. Every colour is solid: the key's plate lies under the lock, and its lines
 * and pegs above. */
#include "render/scene/lock/board.h"

/* A turning key shrinks to stay inside its own square, so it needs no more room than at rest. */
static double key_cell_size(const Board *board) {
    const double angle = fmod(board->pose.rotation, 1) * QUARTER_TURN;
    return board->lattice.cell / (cos(angle) + sin(angle));
}

/* `row` and `col` are measured in the key as it is given. */
static Point key_point(const Board *board, double row, double col) {
    const Point pivot = rect_centre(key_rect(board));
    const double half = board->lock->key_size / 2.0;
    const double cell = key_cell_size(board);
    return point_turned((Point){pivot.x + (col - half) * cell, pivot.y + (row - half) * cell},
                        pivot, board->pose.rotation);
}

static Shape key_square(const Board *board, Point centre, int cells) {
    const double cell = key_cell_size(board);
    return (Shape){SHAPE_BOX, .rect = rect_around(centre, cells * cell, cells * cell),
                   .radius = cell * 0.12, .angle = fmod(board->pose.rotation, 1)};
}

Shape key_cell_shape(const Board *board, Cell given) {
    return key_square(board, key_point(board, given.row + 0.5, given.col + 0.5), 1);
}

static void draw_plate(const Board *board) {
    Shape plate = key_square(board, rect_centre(key_rect(board)), board->lock->key_size);
    plate.color = board->theme->key_plate;
    picture_add(board->picture, plate);
}

static void draw_key_lines(const Board *board) {
    const int size = board->lock->key_size;
    const double cell = board->lattice.cell;
    const Color ink = board->theme->key_bump;
    const double thin = clamp(cell * 0.016, 0.5, 1.4);
    for (int i = 1; cell >= SMALLEST_DETAILED && i < size; i++) {
        draw_line(board->picture, key_point(board, i, 0), key_point(board, i, size), thin, ink);
        draw_line(board->picture, key_point(board, 0, i), key_point(board, size, i), thin, ink);
    }
    Shape edge = key_square(board, rect_centre(key_rect(board)), size);
    edge.color = ink;
    edge.stroke = clamp(cell * 0.05, 1.5, 4.5);
    edge.rect = rect_inset(edge.rect, -edge.stroke / 2, -edge.stroke / 2);
    picture_add(board->picture, edge);
}

void draw_peg(const Board *board, Point centre, double depth) {
    const double cell = key_cell_size(board);
    const double radius = cell * (cell >= SMALLEST_DETAILED ? 0.31 : 0.38);
    const double rim = fmax(0.7, radius * 0.28);
    draw_ring(board->picture, centre, radius, depth < 1 ? mix(rim, radius, depth) : 0,
              board->theme->key_bump);
}

static void draw_pegs(const Board *board, PegDepth *depth) {
    const Hotspot cells = {.lattice = board->lattice};
    for (int row = 0; board->lattice.cell > 0 && row < board->lock->key_size; row++) {
        for (uint64_t bumps = board->lock->keys[0][row]; bumps; bumps &= bumps - 1) {
            const Point centre = key_point(board, row + 0.5, __builtin_ctzll(bumps) + 0.5);
            draw_peg(board, centre, depth ? depth(board, hotspot_cell(&cells, centre)) : 1);
        }
    }
}

double waits_over_lock(const Board *board, Cell under) {
    return !is_lock_cell(board->lock, under);
}

double drops_with_reveal(const Board *board, Cell under) {
    return fmax(waits_over_lock(board, under), board->reveal);
}

static void draw_hole(Picture *picture, const Theme *theme, Rect cell) {
    const double radius = cell.w * (cell.w >= SMALLEST_DETAILED ? 0.39 : 0.5);
    draw_disc(picture, rect_centre(cell), radius, theme->hole);
    if (cell.w >= SMALLEST_DETAILED && theme->panel_edge.a)
        draw_ring(picture, rect_centre(cell), radius, cell.w * 0.025, theme->text);
}

void draw_lock_cell(Picture *picture, const Theme *theme, Rect cell, bool has_hole) {
    const double seam = cell.w >= SMALLEST_DETAILED ? cell.w * 0.04 : 0;
    draw_box(picture, rect_inset(cell, seam, seam), 2.5 * seam, theme->lock_bump);
    if (has_hole)
        draw_hole(picture, theme, cell);
}

/* A key that is on its way is noted where it is nearest to. */
static Placement nearest_placement(const Board *board) {
    const Pose pose = board->pose;
    return (Placement){(int)lround(pose.rotation) % ROTATIONS, (int)lround(pose.row),
                       (int)lround(pose.col)};
}

static void note_lock(const Board *board) {
    const int size = board->lock->lock_size;
    if (!board->picture->notes)
        return;
    note_grid(board->picture, board->lattice, SAY(board->view, NOTED_LOCK, size).text, size, size);
    for (int i = 0; i < size * size; i++) {
        const bool has_hole = bit_is_set(board->lock->holes[i / size], i % size);
        note_cell(board->picture, i / size, i % size,
                  WORD(board->view, has_hole ? NOTED_HOLE : NOTED_BUMP));
    }
}

typedef enum { KEY_IS_BLANK, KEY_IS_ALONE, KEY_IS_ON_LOCK } KeyShown;

static void note_key(const Board *board, KeyShown shown) {
    const View *view = board->view;
    const int size = board->lock->key_size;
    const Placement at = nearest_placement(board);
    if (!board->picture->notes)
        return;
    for (int i = 0; shown == KEY_IS_ON_LOCK && i < size * size; i++) {
        const bool is_bump = bit_is_set(board->lock->keys[at.rotation][i / size], i % size);
        note_cell(board->picture, at.row + i / size, at.col + i % size,
                  WORD(view, is_bump ? NOTED_UNDER_BUMP : NOTED_UNDER_HOLE));
    }
    const Rect own = key_rect(board);
    note_grid(board->picture, (Lattice){{own.x, own.y}, board->lattice.cell},
              SAY(view, shown == KEY_IS_ON_LOCK ? NOTED_KEY_AT : NOTED_KEY,
                  at.rotation * DEGREES_PER_TURN, pair_text(at.row, at.col).text)
                  .text,
              size, size);
    for (int i = 0; shown != KEY_IS_BLANK && i < size * size; i++) {
        const bool is_bump = bit_is_set(board->lock->keys[at.rotation][i / size], i % size);
        note_cell(board->picture, i / size, i % size,
                  WORD(view, is_bump ? NOTED_BUMP : NOTED_HOLE));
    }
}

void draw_lock(const Board *board) {
    note_lock(board);
    const bool is_detailed = board->lattice.cell >= SMALLEST_DETAILED;
    if (!is_detailed)
        draw_box(board->picture, lock_rect(board), 0, board->theme->lock_bump);
    const Box seen = cells_seen(board, square_at(0, 0, board->lock->lock_size));
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int col = seen.left; col <= seen.right; col++) {
            const Rect cell = lattice_cell(board->lattice, row, col);
            const bool has_hole = bit_is_set(board->lock->holes[row], col);
            if (is_detailed)
                draw_lock_cell(board->picture, board->theme, cell, has_hole);
            else if (has_hole)
                draw_hole(board->picture, board->theme, cell);
        }
    }
}

void draw_blank_key(const Board *board) {
    draw_plate(board);
    draw_key_lines(board);
    note_key(board, KEY_IS_BLANK);
}

void draw_key(const Board *board) {
    draw_plate(board);
    draw_key_lines(board);
    draw_pegs(board, NULL);
    note_key(board, KEY_IS_ALONE);
}

void draw_key_on_lock(const Board *board, PegDepth *depth) {
    draw_plate(board);
    draw_lock(board);
    draw_key_lines(board);
    draw_pegs(board, depth);
    note_key(board, KEY_IS_ON_LOCK);
}

void draw_offset_dot(const Board *board, double row, double col) {
    const Rect corner = lattice_cell(board->lattice, row, col);
    draw_disc(board->picture, (Point){corner.x, corner.y}, clamp(corner.w * 0.12, 3, 8.5),
              board->theme->key);
}
