#include "render/scene/sheet.h"

#include "render/scene/panels.h"
#include "render/scene/puzzle_view.h"
#include "render/scene/quiz/worksheet.def"
#include "render/scene/quiz/worksheet.h"

enum { MARGIN = 28, GAP = 18, ROW_GAP = 22, HEADING_SIZE = 25, LEGEND_HEIGHT = 24 };
enum { NAME_WIDTH = 280 };

static double content_width(const Sheet *sheet) {
    return sheet->columns * (sheet->cell_width + GAP) - GAP;
}

static Pen heading_pen(const Sheet *sheet) {
    return pen(FONT_BOLD, HEADING_SIZE * sheet->text_scale, THEMES[sheet->scene.look.theme].text);
}

static Pen subtitle_pen(const Sheet *sheet) {
    const Theme *theme = &THEMES[sheet->scene.look.theme];
    return themed(pen(FONT_REGULAR, 0.75 * heading_pen(sheet).size, theme->muted), theme);
}

static double heading_width(const Sheet *sheet) {
    return content_width(sheet) - (sheet->is_for_students ? NAME_WIDTH + GAP : 0);
}

/* The caller frees it. */
static Buffer heading_of(const Sheet *sheet) {
    Buffer title = {0};
    scene_add_heading(&sheet->scene, &title);
    if (!sheet->is_key)
        return title;
    Buffer heading = {0};
    worksheet_add_heading(&heading, buffer_text(&title), true, sheet->scene.look.language);
    buffer_free(&title);
    return heading;
}

/* A trace of the one kind of puzzle that the panels show, or NULL. */
static const Trace *legend_trace(const Sheet *sheet) {
    const Scene *scenes = sheet->scenes ? sheet->scenes : &sheet->scene;
    const Trace *found = NULL;
    for (int i = 0; i < (sheet->scenes ? sheet->count : 1); i++) {
        const Trace *trace = scenes[i].trace;
        if (!trace || trace->run || scenes[i].diagram || scenes[i].look.layout == LAYOUT_BARE ||
            sheet_shows_code(sheet, &scenes[i]))
            continue;
        if (found && found->puzzle.type != trace->puzzle.type)
            return NULL;
        found = found ? found : trace;
    }
    return found;
}

/* The legend is one line, so it grows only as far as the sheet's width lets it. */
static double legend_scale(const Sheet *sheet) {
    enum { LEGEND_WIDTH = 800 };
    const Trace *trace = legend_trace(sheet);
    if (!trace || !puzzle_view_of(trace->puzzle.type)->draw_legend)
        return 0;
    return fmin(sheet->text_scale, content_width(sheet) / LEGEND_WIDTH);
}

/* With the gap under it. */
static double row_height(const Sheet *sheet, Picture *picture, int row) {
    double tallest = 0;
    for (int i = row * sheet->columns; i < min_int((row + 1) * sheet->columns, sheet->count); i++)
        tallest = fmax(tallest, sheet_panel_height(sheet, picture, i));
    return tallest + ROW_GAP;
}

static void measure_words(Sheet *sheet, Picture *picture) {
    sheet->tallest_row = sheet->all_rows = 0;
    for (int row = 0; row < sheet_rows(sheet); row++) {
        const double height = row_height(sheet, picture, row);
        sheet->tallest_row = fmax(sheet->tallest_row, height);
        sheet->all_rows += height;
    }
    Buffer heading = heading_of(sheet);
    sheet->header_height =
        paragraph_height(picture, heading_width(sheet), buffer_text(&heading), heading_pen(sheet)) +
        paragraph_height(picture, heading_width(sheet), sheet->subtitle ? sheet->subtitle : "",
                         subtitle_pen(sheet)) +
        (LEGEND_HEIGHT + 6) * legend_scale(sheet) + GAP;
    buffer_free(&heading);
}

void sheet_measure(Sheet *sheet, Picture *picture, int page_height) {
    /* Cells keep much the same size beside their text, however many share a row. */
    const double boards = !sheet->scenes && scene_races(&sheet->scene) ? 2 : 1;
    const double full = sheet->scenes ? 1100 : 900;
    const double board = clamp(full / (sheet->columns * boards), NARROWEST_CELL, 520);
    sheet->cell_width = boards * (sheet->scenes ? fmax(board, 420) : board);
    sheet->scale = sheet->width / (content_width(sheet) + 2 * MARGIN);
    const double wanted = sheet->cell_width / boards * (sheet->scenes ? 0.7 : 1);
    sheet->code_extra =
        page_height > 0 ? fmax(0, 0.65 * page_height / sheet->scale - wanted) : INFINITY;

    /* On a page, the boards give way to the words, and then the words to the boards. */
    sheet->text_scale = look_text_scale(&sheet->scene.look);
    for (;;) {
        sheet->board_height = wanted;
        measure_words(sheet, picture);
        const double excess = (sheet_height(sheet, 1) + 1 - page_height) / sheet->scale;
        if (page_height > 0 && excess > 0) {
            sheet->board_height = fmax(40, wanted - excess);
            measure_words(sheet, picture);
        }
        /* A handout's type starts larger, so it may shrink further. */
        if (sheet->board_height >= fmin(wanted, 0.35 * page_height / sheet->scale) ||
            sheet->text_scale <= LEAST_TEXT_SCALE / (sheet->scenes ? 1.5 : 1))
            return;
        sheet->text_scale *= SHRINK * SHRINK;
    }
}

int sheet_rows(const Sheet *sheet) {
    return (sheet->count + sheet->columns - 1) / sheet->columns;
}

double sheet_height(const Sheet *sheet, int rows) {
    const double content = fmin(rows * sheet->tallest_row, sheet->all_rows);
    return ceil((2 * MARGIN + sheet->header_height + content - ROW_GAP) * sheet->scale);
}

int sheet_rows_in(const Sheet *sheet, Picture *picture, int first_row, int page_height) {
    double room = page_height / sheet->scale - 2 * MARGIN - sheet->header_height + ROW_GAP;
    int row = first_row;
    for (; row < sheet_rows(sheet); row++) {
        room -= row_height(sheet, picture, row);
        if (room < 0)
            break;
    }
    return max_int(1, row - first_row);
}

static void draw_header(Picture *picture, const Sheet *sheet, Rect area) {
    const double factor = legend_scale(sheet);
    if (factor > 0) {
        const Rect line = cut_bottom(&area, LEGEND_HEIGHT * factor, 0);
        const Scene plain = {legend_trace(sheet), .phase = 1, .look = sheet->scene.look};
        const Lens lens = picture_magnify(picture, factor);
        View view;
        view_make(&view, picture, &plain, plain.trace, DETAIL_BOARD);
        view.text_size = CLOSE_TEXT_SIZE;
        view.puzzle->draw_legend(&view, rect_scaled(line, 1 / factor));
        picture_end_lens(picture, lens);
    }
    Buffer heading = heading_of(sheet);
    if (sheet->is_for_students) {
        const View paper = paper_view(picture, sheet);
        Rect corner = cut_right(&area, NAME_WIDTH, GAP);
        draw_blank(&paper, cut_top(&corner, 1.4 * HEADING_SIZE, 0), WS_NAME);
    }
    cut_top(&area, draw_paragraph(picture, area, buffer_text(&heading), heading_pen(sheet)), 0);
    if (sheet->subtitle)
        draw_paragraph(picture, area, sheet->subtitle, subtitle_pen(sheet));
    buffer_free(&heading);
}

void sheet_compose(Picture *picture, const Sheet *sheet, int first_row, int rows, int height) {
    picture_begin(picture, sheet->width, height, sheet->scale, look_background(&sheet->scene.look));
    Rect area = {MARGIN, MARGIN, content_width(sheet), INT32_MAX};
    draw_header(picture, sheet, cut_top(&area, sheet->header_height - GAP, GAP));
    for (int row = first_row; row < min_int(first_row + rows, sheet_rows(sheet)); row++) {
        Rect line = cut_top(&area, row_height(sheet, picture, row) - ROW_GAP, ROW_GAP);
        for (int i = row * sheet->columns; i < min_int((row + 1) * sheet->columns, sheet->count);
             i++)
            draw_sheet_panel(picture, sheet, i, cut_left(&line, sheet->cell_width, GAP));
    }
}
