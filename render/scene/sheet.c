#include "render/scene/sheet.h"

#include "render/scene/panels.h"
#include "render/scene/race.h"

enum { MARGIN = 32, GAP = 18, ROW_GAP = 22, HEADING = 58, CAPTION_GAP = 10, NUMBER_WIDTH = 12 };

static Pen what_pen(const Sheet *sheet) {
    return pen(FONT_BOLD, 17, THEMES[sheet->scene.look.theme].text);
}

static Pen why_pen(const Sheet *sheet) {
    return pen(FONT_REGULAR, 14.5, THEMES[sheet->scene.look.theme].muted);
}

static Scene scene_at(const Sheet *sheet, int index) {
    Scene scene = sheet->scene;
    scene.position = sheet->positions[index];
    scene.phase = 1;
    return scene;
}

static double number_width(const Sheet *sheet) {
    return NUMBER_WIDTH * (floor(log10(sheet->count)) + 1) + 8;
}

static double caption_height(const Sheet *sheet, const Picture *picture, int index) {
    const Scene scene = scene_at(sheet, index);
    const Narration told = scene_narration(&scene);
    const double width = sheet->cell_width - number_width(sheet);
    return paragraph_height(picture, width, told.what.text, what_pen(sheet)) + 3 +
           paragraph_height(picture, width, told.brief.text, why_pen(sheet));
}

void sheet_measure(Sheet *sheet, const Picture *picture, int page_height) {
    /* Cells keep much the same size beside their text, however many share a row. */
    const double boards = sheet->scene.rival ? 2 : 1;
    sheet->cell_width = boards * clamp(900.0 / (sheet->columns * boards), 250, 520);
    sheet->scale = sheet->width / (sheet->columns * (sheet->cell_width + GAP) - GAP + 2 * MARGIN);
    sheet->caption_height = 0;
    for (int i = 0; i < sheet->count; i++)
        sheet->caption_height = fmax(sheet->caption_height, caption_height(sheet, picture, i));
    sheet->board_height = sheet->cell_width / boards;
    const double excess = (sheet_height(sheet, 1) - page_height) / sheet->scale;
    if (page_height > 0 && excess > 0)
        sheet->board_height = fmax(40, sheet->board_height - excess);
}

int sheet_rows(const Sheet *sheet) {
    return (sheet->count + sheet->columns - 1) / sheet->columns;
}

static double row_pitch(const Sheet *sheet) {
    return sheet->board_height + CAPTION_GAP + sheet->caption_height + ROW_GAP;
}

double sheet_height(const Sheet *sheet, int rows) {
    return ceil((2 * MARGIN + HEADING + rows * row_pitch(sheet) - ROW_GAP - 12) * sheet->scale);
}

int sheet_rows_in(const Sheet *sheet, int page_height) {
    int rows = 1;
    while (rows < sheet_rows(sheet) && sheet_height(sheet, rows + 1) <= page_height)
        rows++;
    return rows;
}

static void draw_cell(Picture *picture, const Sheet *sheet, int index, Rect area) {
    const Scene scene = scene_at(sheet, index);
    const Rect board = cut_top(&area, sheet->board_height, CAPTION_GAP);
    if (scene.rival) {
        draw_race_boards(picture, &scene, board);
    } else {
        View view;
        view_make(&view, picture, &scene, scene.trace, DETAIL_BOARD);
        draw_stage_panel(&view, board);
    }
    const Narration told = scene_narration(&scene);
    Pen number = what_pen(sheet);
    number.color = THEMES[scene.look.theme].accent;
    draw_paragraph(picture, cut_left(&area, number_width(sheet), 0),
                   phrase_printf("%d", index + 1).text, number);
    cut_top(&area, draw_paragraph(picture, area, told.what.text, what_pen(sheet)), 3);
    draw_paragraph(picture, area, told.brief.text, why_pen(sheet));
}

void sheet_compose(Picture *picture, const Sheet *sheet, int first_row, int rows, int height) {
    const Look *look = &sheet->scene.look;
    picture_begin(picture, sheet->width, height, sheet->scale, look_background(look));
    Rect area = {MARGIN, MARGIN - 8, picture_bounds(picture).w - 2 * MARGIN, INT32_MAX};
    draw_paragraph(picture, cut_top(&area, HEADING - 12, 12), scene_heading(&sheet->scene).text,
                   pen(FONT_BOLD, 25, THEMES[look->theme].text));
    for (int i = 0; i < rows * sheet->columns; i++) {
        const int index = first_row * sheet->columns + i;
        const int row = i / sheet->columns;
        if (index < sheet->count)
            draw_cell(picture, sheet, index,
                      (Rect){area.x + i % sheet->columns * (sheet->cell_width + GAP),
                             area.y + row * row_pitch(sheet), sheet->cell_width,
                             row_pitch(sheet) - ROW_GAP});
    }
}
