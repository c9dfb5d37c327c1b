/* What is drawn on a cell to say how it fared. No mark relies on its colour alone. */
#include "render/scene/lock/board.h"

void draw_focus_frame(const Board *board, Rect cells, Color ink) {
    const double stroke = clamp(board->lattice.cell * 0.07, 2, 5.5);
    const double beyond = board->lattice.cell < 2 * SMALLEST_DETAILED ? stroke : stroke / 2;
    draw_frame(board->picture, rect_inset(cells, -beyond, -beyond), board->lattice.cell * 0.14,
               stroke, ink);
    note_mark(board->picture, cells, WORD(board->view, NOTED_MARKED));
}

static void draw_dashes(Picture *picture, Rect side, Color ink) {
    enum { PITCH = 14, MOST_DASHES = 80 };
    const bool is_across = side.w > side.h;
    const double length = is_across ? side.w : side.h;
    const int count = (int)clamp(length / PITCH, 2, MOST_DASHES);
    const double dash = length / (2 * count - 1);
    for (int i = 0; i < count; i++)
        draw_box(picture, is_across ? cut_left(&side, dash, dash) : cut_top(&side, dash, dash), 0,
                 ink);
}

void draw_dashed_frame(Picture *picture, Rect rect, Color ink) {
    const double stroke = 2.5;
    rect = rect_inset(rect, -stroke / 2, -stroke / 2);
    draw_dashes(picture, (Rect){rect.x, rect.y, rect.w, stroke}, ink);
    draw_dashes(picture, (Rect){rect.x, rect_bottom(rect) - stroke, rect.w, stroke}, ink);
    draw_dashes(picture, (Rect){rect.x, rect.y, stroke, rect.h}, ink);
    draw_dashes(picture, (Rect){rect_right(rect) - stroke, rect.y, stroke, rect.h}, ink);
}

void draw_passed(const Board *board, Cell cell, double grown) {
    enum { SMALLEST_TICKED = 24 };
    const Rect own = cell_rect(board, cell);
    const Point corner = {own.x + own.w * 0.82, own.y + own.h * 0.18};
    note_mark(board->picture, own, WORD(board->view, NOTED_FITS));
    if (own.w >= SMALLEST_TICKED)
        draw_badge(board->view, corner, clamp(10, own.w * 0.135, own.w * 0.17) * grown,
                   SYMBOL_CHECK, board->theme->good);
    else if (!is_hole(board->lock, cell)) /* a dot would muddy the peg, which says enough */
        draw_disc(board->picture, corner, own.w * 0.18 * grown, board->theme->good);
}

void draw_open_hole(const Board *board, Cell cell, bool has_digit) {
    const Point centre = rect_centre(cell_rect(board, cell));
    const double size = board->lattice.cell;
    note_mark(board->picture, cell_rect(board, cell), WORD(board->view, NOTED_OPEN));
    draw_ring(board->picture, centre, size * 0.45, fmax(1.2, size * 0.09),
              color_fade(board->theme->bad, board->reveal));
    if (has_digit || size < SMALLEST_DETAILED)
        return;
    const Color ink = color_fade(board->theme->on_hole, board->reveal);
    draw_line(board->picture, (Point){centre.x, centre.y - size * 0.17},
              (Point){centre.x, centre.y + size * 0.03}, size * 0.08, ink);
    draw_disc(board->picture, (Point){centre.x, centre.y + size * 0.17}, size * 0.05, ink);
}

void draw_clash(const Board *board, Cell cell, bool has_digit) {
    const Point centre = rect_centre(cell_rect(board, cell));
    const double radius = board->lattice.cell * 0.36 * board->reveal;
    note_mark(board->picture, cell_rect(board, cell),
              WORD(board->view, verdict_word(VERDICT_CLASH)));
    if (has_digit)
        draw_disc(board->picture, centre, radius, board->theme->bad);
    else
        draw_badge(board->view, centre, radius, SYMBOL_CROSS, board->theme->bad);
}

void draw_fault(const Board *board, Fault fault) {
    if (fault.verdict == VERDICT_OPENS)
        return;
    draw_focus_frame(board, cell_rect(board, fault.cell),
                     color_fade(board->theme->bad, board->reveal));
    (fault.verdict == VERDICT_CLASH ? draw_clash : draw_open_hole)(board, fault.cell, false);
}

Pen digit_pen(const Board *board, Color ink) {
    const double cell = board->lattice.cell;
    return pen(FONT_BOLD, clamp(board->view->text_size, cell * 0.4, cell * 0.78), ink);
}
