/* The padded board with its measures, and the first and last offsets beside their indices. */
#include "render/scene/lock/diagrams/diagrams.h"
#include "render/scene/lock/search.h"

enum { MARGIN = 1, FIRST, LAST };

/* The size that the margin copies. */
static const char *pad_name(const PackedLock *lock) {
    return lock->key_size > lock->lock_size ? "M" : "N";
}

static int last_offset(const PackedLock *lock) {
    return lock->lock_size + pad_of(lock) - lock->key_size;
}

/* A bracket along the top or the bottom of some cells. */
static void draw_measure(const Board *board, Rect cells, bool is_above, const char *text) {
    const View *view = board->view;
    const double outward = (is_above ? -1 : 1) * view->text_size;
    const double edge = is_above ? cells.y : rect_bottom(cells);
    const double inset = fmin(2, cells.w / 4);
    const double ends[] = {cells.x + inset, rect_right(cells) - inset};
    const double bar = edge + 0.55 * outward;
    const Color ink = board->theme->muted;
    draw_line(board->picture, (Point){ends[0], bar}, (Point){ends[1], bar}, 1.3, ink);
    for (int i = 0; i < COUNT_OF(ends); i++)
        draw_line(board->picture, (Point){ends[i], bar}, (Point){ends[i], edge + 0.25 * outward},
                  1.3, ink);
    draw_label(board->picture, (Point){rect_centre(cells).x, edge + 1.3 * outward}, text,
               centred(pen(FONT_REGULAR, view->text_size, ink)));
}

static void draw_measures(const Board *board) {
    const PackedLock *lock = board->lock;
    const int pad = pad_of(lock);
    const int size = lock->lock_size;
    const int starts[] = {-pad, 0, size, size + pad};
    const double pitch = (pad + size) * board->lattice.cell / 2 / board->view->text_size;
    for (int i = 0; pitch > 1.4 && i + 1 < COUNT_OF(starts); i++) {
        const int width = starts[i + 1] - starts[i];
        const Phrase name = phrase_printf("%s = %d", i == 1 ? "N" : pad_name(lock), width);
        draw_measure(board, lattice_span(board->lattice, -pad, starts[i], 1, width), true,
                     pitch > 3.9 ? name.text : figure(width).text);
    }
    draw_measure(board, box_rect(board, square_at(-pad, -pad, size + 2 * pad)), false,
                 phrase_printf("%s = %d", pad > size ? "N+2M" : "3N", size + 2 * pad).text);
}

typedef struct {
    Phrase index, offset;
} Names;

static Names names_of(const View *view, int offset) {
    const int index = pad_of(view_lock(view)) + offset;
    return (Names){phrase_printf(KEY_CODE("board[%d][%d]"), index, index),
                   SAY(view, L_AT_OFFSET, pair_text(offset, offset).text)};
}

static Pen name_pen(const View *view) {
    return themed(pen(FONT_REGULAR, view->text_size, view->theme->muted), view->theme);
}

/* Beside the board: the first key's on its left, and the last one's on its right. */
static void draw_names_beside(const Board *board, int offset, bool is_left) {
    const View *view = board->view;
    const Rect key = lattice_span(board->lattice, offset, offset, 1, board->lock->key_size);
    const double gap = 0.7 * view->text_size;
    const Pen style = is_left ? flush_right(name_pen(view)) : name_pen(view);
    const Names names = names_of(view, offset);
    Point at = {is_left ? key.x - gap : rect_right(key) + gap, key.y + 0.3 * view->text_size};
    draw_label(view->picture, at, names.index.text, style);
    at.y += 1.3 * view->text_size;
    draw_label(view->picture, at, names.offset.text, style);
}

static void draw_names_in_line(const View *view, Rect line, int offset, bool is_left) {
    const Names names = names_of(view, offset);
    draw_text(view->picture, line,
              phrase_printf("%s: %s", names.offset.text, names.index.text).text,
              is_left ? name_pen(view) : flush_right(name_pen(view)));
}

static void draw_key_at(Board *board, double offset) {
    board->pose = (Pose){offset, offset, 0};
    draw_key_on_lock(board, NULL);
    draw_offset_dot(board, offset, offset);
}

static void draw_padding(const View *view, Rect area) {
    const PackedLock *lock = view_lock(view);
    const int pad = pad_of(lock);
    const int span = lock->lock_size + 2 * pad;
    const int offsets[] = {-pad, last_offset(lock)};
    const double gutter =
        view->text_size +
        text_width(view->picture, names_of(view, -pad).offset.text, name_pen(view));
    const bool has_gutters = area.w - 2 * gutter > area.h - 7 * view->text_size;
    Rect lines[2] = {0};
    if (!has_gutters) {
        lines[0] = cut_top(&area, label_height(view), 0);
        lines[1] = cut_bottom(&area, label_height(view), 0);
    }
    const Rect room = rect_inset(area, has_gutters ? gutter : 9, 1.9 * view->text_size);
    const Lattice whole = lattice_fit(room, span, span, largest_cell(view));
    const Rect corner = lattice_cell(whole, pad, pad);
    Board board = board_on(view, (Lattice){{corner.x, corner.y}, whole.cell}, (Pose){0});

    const int grown = (int)ceil(pad * beat_progress(view, MARGIN));
    draw_padded_cells(&board, square_at(-grown, -grown, lock->lock_size + 2 * grown));
    draw_measures(&board);
    if (view->beat == MARGIN)
        draw_lock(&board);
    else
        draw_key_at(&board, mix(0, offsets[0], beat_progress(view, FIRST)));
    if (view->beat == LAST)
        draw_key_at(&board, mix(offsets[0], offsets[1], beat_progress(view, LAST)));
    for (int i = 0; i < COUNT_OF(offsets) && beat_progress(view, FIRST + i) == 1; i++) {
        if (has_gutters)
            draw_names_beside(&board, offsets[i], i == 0);
        else
            draw_names_in_line(view, lines[i], offsets[i], i == 0);
    }
}

static Narration narrate_padding(const View *view) {
    const PackedLock *lock = view_lock(view);
    const int pad = pad_of(lock);
    if (view->beat == MARGIN)
        return (Narration){.what = SAY(view, SAY_MARGIN, pad),
                           .why = SAY(view, WHY_MARGIN_SIZE, pad, lock->lock_size + 2 * pad)};
    if (view->beat == FIRST)
        return (Narration){.what = SAY(view, SAY_FIRST_INDEX, pair_text(-pad, -pad).text),
                           .why = SAY(view, WHY_INDEX, pad)};
    return (Narration){.what = SAY(view, SAY_PADDING, pad_name(lock)),
                       .why = SAY(view, WHY_INDEX, pad)};
}

const Diagram DIAGRAM_PADDING = {"padding", LAST, .draw = draw_padding, .narrate = narrate_padding};
