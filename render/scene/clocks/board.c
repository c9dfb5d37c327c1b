#include "render/scene/clocks/board.h"

#include "render/scene/clocks/face.h"
#include "render/scene/quiz/question.h"
#include <string.h>

static const double LARGEST_CELL = 220;

Board board_in(const View *view, Rect area) {
    const int size = view_size(view);
    cut_left(&area, view->text_size * (size > 10 ? 1.6 : 1.25), 0);
    cut_top(&area, view->text_size * 1.25, 0);
    return (Board){view, lattice_fit(area, size, size, unshrunk(view, LARGEST_CELL)), size};
}

Rect board_rect(const Board *board) {
    return lattice_span(board->lattice, 0, 0, board->size, board->size);
}

Rect board_cell(const Board *board, Cell cell) {
    return lattice_cell(board->lattice, cell.row, cell.col);
}

void draw_axes(const Board *board) {
    draw_indices(board->view, board->lattice, board->size, board->view->text_size * 0.7);
}

/* On a square chip in the corner, since a digit on the face would read as an hour. */
static void draw_value(const View *view, Rect cell, int value) {
    const double size = clamp(cell.w * 0.2, fmin(view->text_size, cell.w * 0.48), cell.w);
    const Rect chip = {cell.x + cell.w * 0.02, rect_bottom(cell) - size * 1.1, size * 0.95,
                       size * 1.1};
    draw_box(view->picture, chip, size * 0.15, view->theme->tile);
    draw_frame(view->picture, chip, size * 0.15, fmin(1, size / 14), view->theme->rim);
    draw_digit(view, rect_centre(chip), value, pen(FONT_BOLD, size, view->theme->text));
}

static void note_clocks(const Board *board, const ClockGrid *hands) {
    const View *view = board->view;
    const int size = board->size;
    note_grid(view->picture, board->lattice, SAY(view, NOTED_CLOCKS, size).text, size, size);
    for (int i = 0; i < size * size; i++) {
        const int hand = hands->rows[i / size].at[i % size];
        note_cell(view->picture, i / size, i % size,
                  SAY(view, NOTED_HAND, hand, hour_of(hand)).text);
    }
}

void draw_clocks(const Board *board, Motion motion) {
    const View *view = board->view;
    if (view->picture->notes)
        note_clocks(board, motion.to);
    draw_axes(board);
    for (int i = 0; i < board->size * board->size; i++) {
        const Cell at = {i / board->size, i % board->size};
        const int from = motion.from->rows[at.row].at[at.col];
        const int to = motion.to->rows[at.row].at[at.col];
        const int start = motion.midway ? motion.midway->rows[at.row].at[at.col] : from;
        const double swept = mix(mod4(start - from), mod4(to - from), motion.part);
        const bool has_trail = motion.trails && box_holds(*motion.trails, at.row, at.col);
        const bool is_right =
            to == 0 ? start == 0 || motion.part >= 0.95 : start == 0 && motion.part == 0;
        draw_clock(view->picture, view->theme, board_cell(board, at),
                   (Clock){motion.part < 1 ? from + swept : to, has_trail ? swept : 0,
                           .is_right = is_right});
    }
}

void draw_values(const Board *board, Motion motion) {
    const ClockGrid *start = motion.midway ? motion.midway : motion.from;
    const ClockGrid *hands = motion.part < 0.5 ? start : motion.to;
    for (int i = 0; board->view->scene->look.digits && i < board->size * board->size; i++) {
        const Cell at = {i / board->size, i % board->size};
        draw_value(board->view, board_cell(board, at), hands->rows[at.row].at[at.col]);
    }
}

static void draw_band(const Board *board, Rect cells, Color ink) {
    const Rect on = rect_common(cells, (Rect){0, 0, board->size, board->size});
    const Rect band = lattice_span(board->lattice, on.y, on.x, on.h, on.w);
    const double seam = board->lattice.cell * 0.02;
    draw_box(board->view->picture, rect_inset(band, seam, seam), board->lattice.cell * 0.2,
             color_mix(board->view->theme->panel, ink, 0.18));
}

void draw_plus_band(const Board *board, Cell centre, Color ink) {
    draw_band(board, (Rect){centre.col - 1, centre.row, 3, 1}, ink);
    draw_band(board, (Rect){centre.col, centre.row - 1, 1, 3}, ink);
}

void draw_row_band(const Board *board, int row, Color ink) {
    draw_band(board, (Rect){0, row, board->size, 1}, ink);
}

void draw_clock_ring(const Board *board, Cell cell, Color ink) {
    draw_rim(board->view->picture, board_cell(board, cell), ink);
    note_mark(board->view->picture, board_cell(board, cell), WORD(board->view, NOTED_MARKED));
}

bool draw_clock_tag(const Board *board, Cell cell, const char *text, Color ink) {
    const View *view = board->view;
    const Rect rect = board_cell(board, cell);
    note_mark(view->picture, rect, text);
    if (rect.w < 2.4 * view->text_size)
        return false;
    const double size = clamp(rect.w * 0.18, view->text_size, 1.7 * view->text_size);
    /* On the rim, and clear of a hand that points up. Where a count would reach the next clock, it
     * goes without its ×. */
    const bool is_tight = rect.w < 3.6 * size && strncmp(text, "×", strlen("×")) == 0;
    const double width = size * (is_tight ? 1.05 : 1.7);
    const Point centre = {rect.x +
                              fmax(rect.w * (is_tight ? 0.78 : 0.83), rect.w * 0.55 + width / 2),
                          rect.y + fmax(rect.w * 0.15, size * 0.62)};
    const Rect pill = rect_around(centre, width, size * 1.2);
    text = is_tight ? text + strlen("×") : text;
    draw_box(view->picture, pill, fmin(pill.w, pill.h) / 2, ink);
    draw_label(view->picture, rect_centre(pill), text,
               centred(pen(FONT_BOLD, size, view->theme->on_ink)));
    return true;
}

void draw_clock_badge(const Board *board, Cell cell, Symbol symbol, Color ink, double part) {
    const Rect rect = board_cell(board, cell);
    draw_badge(board->view, (Point){rect.x + rect.w * 0.82, rect.y + rect.w * 0.82},
               clamp(rect.w * 0.15, 4, 16) * part, symbol, ink);
    const Quiz *quiz = board->view->scene->quiz;
    const Wording *word = symbol == SYMBOL_CROSS               ? NOTED_WRONG
                          : symbol == SYMBOL_PLUS              ? NOTED_MISSED
                          : quiz && quiz->state == QUIZ_ASKING ? NOTED_PICKED
                                                               : NOTED_RIGHT;
    note_mark(board->view->picture, rect, WORD(board->view, word));
}

void draw_force(const Board *board, Cell turned) {
    const Cell above = {turned.row - 1, turned.col};
    const Rect rect = board_cell(board, above);
    const Theme *theme = board->view->theme;
    draw_clock_ring(board, above, theme->key_bump);
    if (rect.w >= 24 && !board->view->scene->look.digits)
        draw_badge(board->view, (Point){rect.x + rect.w * 0.18, rect_bottom(rect)},
                   clamp(rect.w * 0.13, 6, 16), SYMBOL_ARROW_DOWN, theme->key);
}

void draw_stuck_clocks(const Board *board, const ClockGrid *hands, double part) {
    const int last = board->size - 1;
    for (int col = 0; col <= last; col++) {
        if (hands->rows[last].at[col] != 0)
            draw_clock_badge(board, (Cell){last, col}, SYMBOL_CROSS, board->view->theme->bad, part);
    }
}

void draw_tile(const View *view, Rect cell, TileKind kind, int digit) {
    const Theme *theme = view->theme;
    const struct {
        Color ground, ink;
    } looks[] = {
        [TILE_BLANK] = {color_mix(theme->panel, theme->tile, 0.45), theme->muted},
        [TILE_FORCED] = {theme->tile, digit > 0 ? theme->text : theme->muted},
        [TILE_CHOSEN] = {color_mix(theme->panel, theme->key_bump, 0.2), theme->key},
        [TILE_FORCED_NOW] = {theme->accent, theme->on_ink},
        [TILE_CHOSEN_NOW] = {theme->key, theme->on_ink},
    };
    draw_box(view->picture, rect_inset(cell, cell.w * 0.05, cell.w * 0.05), cell.w * 0.13,
             looks[kind].ground);
    const double size = fmax(cell.w * 0.44, fmin(view->text_size, cell.w * 0.75));
    if (digit == NO_DIGIT)
        return;
    draw_digit(view, rect_centre(cell), digit,
               pen(digit > 0 ? FONT_BOLD : FONT_REGULAR, size, looks[kind].ink));
    note_mark(view->picture, cell, (char[]){(char)('0' + digit), '\0'});
    if (kind == TILE_FORCED_NOW || kind == TILE_CHOSEN_NOW)
        note_mark(view->picture, cell, WORD(view, NOTED_MARKED));
}

void draw_title(const View *view, Rect *area, const char *text) {
    draw_text(view->picture, cut_top(area, heading_height(view), 0), text,
              centred(pen(FONT_BOLD, view->text_size, view->theme->muted)));
}
