/* The turns of the attempt that a wrong program gets wrong. */
#include "render/scene/clocks/board.h"

void draw_deciding_turns(const View *view, Rect area) {
    const Snapshot *now = &view->now;
    const int size = view_size(view);
    const Wording *title = now->verdict == VERDICT_SOLVED ? L_TURNS_THAT_SOLVE : L_TURNS_THAT_FAIL;
    draw_picture_title(view, &area, SAY(view, title, now->clocks.total).text);
    const Lattice grid = lattice_fit(area, size, size, area.w);
    for (int i = 0; i < size * size; i++) {
        const Cell at = {i / size, i % size};
        draw_tile(view, lattice_cell(grid, at.row, at.col), at.row == 0 ? TILE_CHOSEN : TILE_FORCED,
                  now->clocks.turns.rows[at.row].at[at.col]);
    }
}
