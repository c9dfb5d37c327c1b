/* PNG, SVG and PDF: pages, each of one step or of some rows of a sheet. */
#include <limits.h>
#include <string.h>

#include "render/export/plan.h"
#include "render/export/walk.h"
#include "render/export/writers.h"
#include "render/output/png.h"
#include "render/output/vector.h"
#include "render/scene/sheet.h"

/* These keep a page within about a gigabyte: Cairo needs far more for a shape than a Picture does.
 * Many viewers of a PNG count its rows in 16 bits. */
enum {
    MAX_SHEET_PIXELS = 100000000,
    MAX_PNG_HEIGHT = 65535,
    MAX_PNG_SHAPES = 2000000,
    MAX_VECTOR_SHAPES = 300000
};

enum { CROP_MARGIN = 8 };

typedef struct {
    const ExportPlan *plan;
    Phrase title;
    int count, height;
    Walk walk; /* for pages of one step */

    Sheet sheet;
    int64_t *positions;
    Scene *scenes;   /* of a lesson */
    int *first_rows; /* of each page, and of the one after the last */
} Pages;

static bool fill_sheet(Pages *pages) {
    const ExportPlan *plan = pages->plan;
    pages->positions = calloc((size_t)pages->count, sizeof *pages->positions);
    pages->scenes = plan->lesson ? calloc((size_t)pages->count, sizeof *pages->scenes) : NULL;
    if (!pages->positions || (plan->lesson && !pages->scenes))
        return false;
    for (int i = 0; i < pages->count && walk_on(&pages->walk); i++) {
        pages->positions[i] = pages->walk.scene.position;
        if (pages->scenes)
            pages->scenes[i] = pages->walk.scene;
    }
    pages->sheet = (Sheet){.scene = plan->segments->sequence.scene,
                           .positions = pages->positions,
                           .scenes = pages->scenes,
                           .count = pages->count,
                           .columns = plan->request.columns,
                           .width = plan->request.width};
    if (plan->lesson) {
        pages->sheet.subtitle = lesson_subtitle(plan->lesson->lesson);
        pages->sheet.is_for_students = plan->request.worksheet == WORKSHEET_QUESTIONS;
        pages->sheet.is_key = plan->request.worksheet == WORKSHEET_ANSWERS;
        pages->sheet.scene =
            (Scene){.look = plan->request.look, .script.heading = plan->lesson->lesson->title};
    }
    return true;
}

/* False without memory. Either way, the caller calls free_pages. */
static bool lay_out_pages(const ExportPlan *plan, Picture *picture, Pages *pages) {
    const ExportRequest *request = &plan->request;
    const int64_t count = export_step_count(plan);
    *pages = (Pages){plan, plan_title(plan), (int)count, request->height, .walk = {.plan = plan}};
    if (count > INT_MAX || (request->columns && !fill_sheet(pages)))
        return false;
    if (!request->columns)
        return true;

    Sheet *sheet = &pages->sheet;
    const bool is_paged = plan->format == FORMAT_PDF;
    sheet_measure(sheet, picture, is_paged ? request->height : 0);
    const int rows = sheet_rows(sheet);
    pages->first_rows = calloc((size_t)rows + 1, sizeof *pages->first_rows);
    if (!pages->first_rows)
        return false;
    pages->count = 0;
    for (int row = 0; row < rows;) {
        row += is_paged ? sheet_rows_in(sheet, picture, row, request->height) : rows;
        pages->first_rows[++pages->count] = row;
    }
    if (!is_paged)
        pages->height = (int)fmin(INT_MAX, sheet_height(sheet, rows));
    return true;
}

static void free_pages(Pages *pages) {
    free(pages->positions);
    free(pages->scenes);
    free(pages->first_rows);
}

static void compose_step(const ExportPlan *plan, const Scene *scene, Picture *picture) {
    scene_compose(picture, scene, plan->request.width, plan->request.height);
    if (scene->look.layout == LAYOUT_BARE && !format_has_frames(plan->format) &&
        export_step_count(plan) == 1)
        picture_crop(picture, CROP_MARGIN);
}

/* Pages are composed in order. */
static void compose_page(Pages *pages, int index, Picture *picture) {
    if (pages->plan->request.columns)
        sheet_compose(picture, &pages->sheet, pages->first_rows[index],
                      pages->first_rows[index + 1] - pages->first_rows[index], pages->height);
    else if (walk_on(&pages->walk))
        compose_step(pages->plan, &pages->walk.scene, picture);
}

/* A row at a time, so that a page that is too full is never held whole. */
static bool check_page(const Pages *pages, int index, Picture *picture, Error *error) {
    const int most = pages->plan->format == FORMAT_PNG ? MAX_PNG_SHAPES : MAX_VECTOR_SHAPES;
    const int end = pages->first_rows[index + 1];
    int64_t count = 0;
    for (int row = pages->first_rows[index]; row < end && count <= most; row++) {
        sheet_compose(picture, &pages->sheet, row, 1, pages->height);
        count += picture->shapes.count + picture->letters.count;
    }
    return count <= most || refuse(error, E_SHEET_TOO_FULL, most);
}

static bool check_sheet(const Pages *pages, Picture *picture, const Progress *progress,
                        Error *error) {
    int tallest = MAX_SHEET_PIXELS / pages->plan->request.width;
    if (pages->plan->format == FORMAT_PNG)
        tallest = min_int(tallest, MAX_PNG_HEIGHT);
    if (pages->height > tallest)
        return refuse(error, E_SHEET_TOO_TALL, pages->height, tallest);
    for (int i = 0; i < pages->count; i++) {
        if (progress_cancelled(progress))
            return give_up(error, E_CANCELLED);
        if (!check_page(pages, i, picture, error))
            return false;
    }
    return true;
}

static bool write_png(Canvas *canvas, SafeFile *file, Error *error) {
    Bytes png = {0};
    const bool is_encoded = png_encode(canvas_paint(canvas), &png);
    if (is_encoded)
        safe_file_write(file, png.at, png.size);
    free(png.at);
    return is_encoded || give_up(error, E_NO_MEMORY);
}

/* The picture holds the first page. */
static bool write_vector(Pages *pages, Picture *picture, SafeFile *file, Progress *progress,
                         Error *error) {
    VectorFile *vector =
        vector_open(file, pages->plan->format == FORMAT_SVG ? VECTOR_SVG : VECTOR_PDF,
                    picture->width, picture->height, pages->title.text);
    if (!vector)
        return give_up(error, E_NO_MEMORY);
    progress_begin(progress, pages->count);
    for (int i = 0; i < pages->count && !progress_cancelled(progress); i++) {
        if (i > 0)
            compose_page(pages, i, picture);
        if (!vector_add_page(vector, picture))
            break;
        progress_advance(progress);
    }
    return vector_close(vector, error);
}

static bool write_pages(Pages *pages, Canvas *canvas, SafeFile *file, Progress *progress,
                        Error *error) {
    Picture *picture = canvas_picture(canvas);
    if (pages->plan->request.columns && !check_sheet(pages, picture, progress, error))
        return false;
    compose_page(pages, 0, picture);
    return pages->plan->format == FORMAT_PNG ? write_png(canvas, file, error)
                                             : write_vector(pages, picture, file, progress, error);
}

bool write_still(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error) {
    Canvas *canvas = canvas_open();
    Pages pages = {0};
    const bool is_whole = canvas && lay_out_pages(plan, canvas_picture(canvas), &pages)
                              ? write_pages(&pages, canvas, file, progress, error)
                              : give_up(error, E_NO_MEMORY);
    free_pages(&pages);
    canvas_close(canvas);
    return is_whole;
}

bool export_preview(const ExportPlan *plan, Picture *picture) {
    if (!plan->request.columns) {
        const Scene last = sequence_last_scene(&plan->segments[plan->segment_count - 1].sequence);
        compose_step(plan, &last, picture);
        return true;
    }
    Pages pages;
    const bool is_laid_out = lay_out_pages(plan, picture, &pages);
    if (is_laid_out) {
        pages.height = min_int(pages.height, 2 * plan->request.width);
        sheet_compose(picture, &pages.sheet, 0,
                      sheet_rows_in(&pages.sheet, picture, 0, pages.height), pages.height);
    }
    free_pages(&pages);
    return is_laid_out;
}

static size_t script_length(const Scene *scene) {
    size_t length = scene->script.heading ? strlen(scene->script.heading) : 0;
    for (int i = 0; i < scene->script.body.count; i++)
        length += strlen(scene->script.body.items[i].text);
    return length;
}

static int wordiest_panel(const Sheet *sheet, int first, int count) {
    int wordiest = first;
    for (int i = first; i < min_int(first + count, sheet->count); i++) {
        if (script_length(&sheet->scenes[i]) > script_length(&sheet->scenes[wordiest]))
            wordiest = i;
    }
    return wordiest;
}

static int find_cut_panel(const Pages *pages, Picture *picture) {
    const Sheet *sheet = &pages->sheet;
    if (sheet_height(sheet, 1) > pages->height)
        return wordiest_panel(sheet, 0, sheet->count);
    for (int row = 0; row < sheet_rows(sheet); row++) {
        sheet_compose(picture, sheet, row, 1, pages->height);
        if (picture->cut_texts > 0)
            return wordiest_panel(sheet, row * sheet->columns, sheet->columns);
    }
    return NO_SEGMENT;
}

int find_cut_segment(const ExportPlan *plan, Picture *picture) {
    Pages pages;
    int cut = NO_SEGMENT;
    /* Without memory, the export will say so. */
    if (lay_out_pages(plan, picture, &pages) && plan->request.columns)
        cut = find_cut_panel(&pages, picture);
    while (!plan->request.columns && cut == NO_SEGMENT && walk_on(&pages.walk)) {
        compose_step(plan, &pages.walk.scene, picture);
        if (picture->cut_texts > 0)
            cut = (int)(pages.walk.segment - plan->segments);
    }
    free_pages(&pages);
    return cut;
}
