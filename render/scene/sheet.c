#include "render/scene/sheet.h"

#include "render/scene/caption.h"
#include "render/scene/code/panel.h"
#include "render/scene/panels.h"
#include "render/scene/quiz/options.h"
#include "render/scene/quiz/question.h"
#include "render/scene/race.h"
#include "render/scene/slip.h"

enum { MARGIN = 28, GAP = 18, ROW_GAP = 22, CAPTION_GAP = 10 };
enum { NARROWEST_CELL = 250, HEADING_SIZE = 25, LEGEND_HEIGHT = 24 };

static Scene scene_at(const Sheet *sheet, int index) {
    Scene scene = sheet->scenes ? sheet->scenes[index] : sheet->scene;
    if (!sheet->scenes)
        scene.position = sheet->positions[index];
    scene.phase = 1;
    scene.look.theme = sheet->scene.look.theme;
    return scene;
}

static Typesetting caption_type(const Sheet *sheet) {
    const double text = 14.5 * sheet->text_scale;
    return (Typesetting){17 * sheet->text_scale, text, text, fmin(text, 10)};
}

static Caption caption_at(const Sheet *sheet, int index) {
    const Scene scene = scene_at(sheet, index);
    Caption caption = scene_caption(&scene);
    caption.own.why = caption.own.brief;
    return caption;
}

/* In a handout, a slide's code stands for its board. */
static bool is_about_code(const Sheet *sheet, const Scene *scene) {
    return sheet->scenes && scene->trace && scene->look.layout == LAYOUT_FULL && !scene->quiz;
}

static bool is_answer(const Sheet *sheet, int index) {
    const Quiz *quiz = sheet->scenes ? sheet->scenes[index].quiz : NULL;
    return quiz && quiz->state != QUIZ_ASKING;
}

/* An answer has the number of its question, so that a handout's numbers are those of the slides. */
static int number_at(const Sheet *sheet, int index) {
    int number = sheet->slides_before + index + 1;
    for (int i = 1; sheet->scenes && i <= index; i++)
        number -= is_answer(sheet, i);
    return number;
}

/* A panel's number stands on a patch of ink, so that "1" and "0°" are never read as "10°". */
static double patch_width(const Sheet *sheet, int index) {
    const double digits = floor(log10(sheet->slides_before + sheet->count)) + 1;
    return caption_type(sheet).heading * (0.75 + 0.6 * digits + 0.7 * is_answer(sheet, index));
}

static double number_width(const Sheet *sheet, int index) {
    return patch_width(sheet, index) + 0.5 * caption_type(sheet).heading;
}

static double content_width(const Sheet *sheet) {
    return sheet->columns * (sheet->cell_width + GAP) - GAP;
}

static Phrase heading_of(const Sheet *sheet) {
    return scene_heading(sheet->scenes ? &(Scene){.look = sheet->scene.look} : &sheet->scene);
}

static Pen heading_pen(const Sheet *sheet) {
    return pen(FONT_BOLD, HEADING_SIZE * sheet->text_scale, THEMES[sheet->scene.look.theme].text);
}

/* A trace of the one kind of puzzle that the panels show, or NULL. */
static const Trace *legend_trace(const Sheet *sheet) {
    const Scene *scenes = sheet->scenes ? sheet->scenes : &sheet->scene;
    const Trace *found = NULL;
    for (int i = 0; i < (sheet->scenes ? sheet->count : 1); i++) {
        const Trace *trace = scenes[i].trace;
        if (!trace || scenes[i].diagram || scenes[i].look.layout == LAYOUT_BARE ||
            is_about_code(sheet, &scenes[i]))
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

/* Nobody can scroll paper, so a program takes the height that all its lines need. */
static double board_height(const Sheet *sheet, Picture *picture, const Scene *scene) {
    if (!is_about_code(sheet, scene))
        return sheet->board_height;
    View view;
    view_make(&view, picture, scene, scene->trace, DETAIL_BOARD);
    const double factor = fmin(sheet->text_scale, sheet->cell_width / code_panel_width(&view));
    return clamp(factor * code_whole_height(&view), sheet->board_height,
                 sheet->board_height + sheet->code_extra);
}

/* False unless the panel has a slip to tell under its caption. */
static bool view_slip(View *view, const Sheet *sheet, Picture *picture, const Scene *scene) {
    if (!scene->slip || scene->look.layout == LAYOUT_BARE)
        return false;
    view_make(view, picture, scene, scene->trace, DETAIL_BOARD);
    view->text_size = fmin(caption_type(sheet).text, sheet->cell_width / 18);
    return is_at_slip(view);
}

static double cell_height(const Sheet *sheet, Picture *picture, int index) {
    const Scene scene = scene_at(sheet, index);
    const Caption caption = caption_at(sheet, index);
    const Typesetting type = caption_type(sheet);
    const double width = sheet->cell_width - number_width(sheet, index);
    const double board = board_height(sheet, picture, &scene) + CAPTION_GAP;
    const double least = board + type.heading * LINE_HEIGHT;
    if (!scene.trace) /* words alone have the board's room too, inside a panel */
        return fmax(least, caption_height(picture, &caption, type, width - 2 * PANEL_PADDING) +
                               2 * PANEL_PADDING + CAPTION_GAP);
    const double height = fmax(least, board + caption_height(picture, &caption, type, width));
    View view;
    return view_slip(&view, sheet, picture, &scene)
               ? height + CAPTION_GAP + slip_height(&view, width)
               : height;
}

/* With the gap under it. */
static double row_height(const Sheet *sheet, Picture *picture, int row) {
    double tallest = 0;
    for (int i = row * sheet->columns; i < min_int((row + 1) * sheet->columns, sheet->count); i++)
        tallest = fmax(tallest, cell_height(sheet, picture, i));
    return tallest + ROW_GAP;
}

static void measure_words(Sheet *sheet, Picture *picture) {
    sheet->tallest_row = sheet->all_rows = 0;
    for (int row = 0; row < sheet_rows(sheet); row++) {
        const double height = row_height(sheet, picture, row);
        sheet->tallest_row = fmax(sheet->tallest_row, height);
        sheet->all_rows += height;
    }
    sheet->header_height = paragraph_height(picture, content_width(sheet), heading_of(sheet).text,
                                            heading_pen(sheet)) +
                           (LEGEND_HEIGHT + 6) * legend_scale(sheet) + GAP;
}

void sheet_measure(Sheet *sheet, Picture *picture, int page_height) {
    /* Cells keep much the same size beside their text, however many share a row. */
    const double boards = !sheet->scenes && scene_races(&sheet->scene) ? 2 : 1;
    const double full = sheet->scenes ? 1100 : 900;
    const double board = clamp(full / (sheet->columns * boards), NARROWEST_CELL, 520);
    sheet->cell_width = boards * (sheet->scenes ? fmax(board, 420) : board);
    sheet->scale = sheet->width / (content_width(sheet) + 2 * MARGIN);
    const double wanted = sheet->cell_width / boards * (sheet->scenes ? 0.8 : 1);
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
        if (sheet->board_height >= fmin(wanted, 0.35 * page_height / sheet->scale) ||
            sheet->text_scale <= LEAST_TEXT_SCALE)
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

static void draw_program(Picture *picture, const Sheet *sheet, const Scene *scene, Rect area) {
    View view;
    view_make(&view, picture, scene, scene->trace, DETAIL_BOARD);
    const double factor = fmin(sheet->text_scale, fmin(area.w / code_panel_width(&view),
                                                       area.h / code_whole_height(&view)));
    const Lens lens = picture_magnify(picture, factor);
    draw_code_panel(&view, rect_scaled(area, 1 / factor));
    picture_end_lens(picture, lens);
}

static void draw_board(Picture *picture, const Sheet *sheet, const Scene *scene, Rect area) {
    const double factor = fmin(sheet->text_scale, fmin(area.w, area.h) / NARROWEST_CELL);
    const Lens lens = picture_magnify(picture, factor);
    area = rect_scaled(area, 1 / factor);
    View view;
    view_make(&view, picture, scene, scene->trace,
              scene->look.layout == LAYOUT_BARE ? DETAIL_BARE : DETAIL_BOARD);
    view.text_size = CLOSE_TEXT_SIZE;
    if (scene->quiz)
        draw_options(&view, &area);
    if (scene_races(scene))
        draw_race_boards(picture, scene, area, CLOSE_TEXT_SIZE);
    else
        draw_stage_panel(&view, area);
    picture_end_lens(picture, lens);
}

static void draw_number(Picture *picture, const Sheet *sheet, int index, Point corner) {
    const Theme *theme = &THEMES[sheet->scene.look.theme];
    const Typesetting type = caption_type(sheet);
    Rect patch = {corner.x, corner.y, patch_width(sheet, index), type.heading * LINE_HEIGHT};
    draw_box(picture, patch, patch.h / 2, is_answer(sheet, index) ? theme->good : theme->accent);
    if (is_answer(sheet, index)) {
        draw_symbol(picture, SYMBOL_CHECK,
                    (Point){rect_right(patch) - 0.6 * patch.h, rect_centre(patch).y}, patch.h / 2,
                    theme->on_ink);
        patch.w -= 0.7 * type.heading;
    }
    draw_text(picture, patch, phrase_printf("%d", number_at(sheet, index)).text,
              centred(pen(FONT_BOLD, type.text, theme->on_ink)));
}

static void draw_cell(Picture *picture, const Sheet *sheet, int index, Rect area) {
    const Scene scene = scene_at(sheet, index);
    const Theme *theme = &THEMES[scene.look.theme];
    const Typesetting type = caption_type(sheet);
    if (scene.trace)
        (is_about_code(sheet, &scene) ? draw_program : draw_board)(
            picture, sheet, &scene,
            cut_top(&area, board_height(sheet, picture, &scene), CAPTION_GAP));
    else
        area = draw_panel(&(View){.picture = picture, .scene = &scene, .theme = theme}, area);

    draw_number(picture, sheet, index, (Point){area.x, area.y});
    cut_left(&area, number_width(sheet, index), 0);
    area.h += 0.1; /* so that the longest, which it was measured from, fits */
    const Caption caption = caption_at(sheet, index);
    draw_caption(picture, theme, &caption, type, area, 0);

    View view;
    if (view_slip(&view, sheet, picture, &scene)) {
        cut_top(&area, caption_height(picture, &caption, type, area.w), CAPTION_GAP);
        area.h = slip_height(&view, area.w);
        draw_slip(&view, area);
    }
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
    draw_paragraph(picture, area, heading_of(sheet).text, heading_pen(sheet));
}

void sheet_compose(Picture *picture, const Sheet *sheet, int first_row, int rows, int height) {
    picture_begin(picture, sheet->width, height, sheet->scale, look_background(&sheet->scene.look));
    Rect area = {MARGIN, MARGIN, content_width(sheet), INT32_MAX};
    draw_header(picture, sheet, cut_top(&area, sheet->header_height - GAP, GAP));
    for (int row = first_row; row < min_int(first_row + rows, sheet_rows(sheet)); row++) {
        Rect line = cut_top(&area, row_height(sheet, picture, row) - ROW_GAP, ROW_GAP);
        for (int i = row * sheet->columns; i < min_int((row + 1) * sheet->columns, sheet->count);
             i++)
            draw_cell(picture, sheet, i, cut_left(&line, sheet->cell_width, GAP));
    }
}
