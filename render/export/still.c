/* PNG, SVG and PDF: pages, each of one step or of some rows of a sheet. */
#include <limits.h>

#include "render/export/writers.h"
#include "render/output/png.h"
#include "render/output/vector.h"
#include "render/scene/sheet.h"

/* A PNG of this many pixels takes a gigabyte to make. */
enum { MAX_SHEET_PIXELS = 100000000 };

typedef struct {
    const ExportPlan *plan;
    int64_t *positions;
    Sheet sheet;
    int rows_per_page;
    int count, height;
} Pages;

/* False without memory. Either way, the caller frees the positions. */
static bool lay_out_pages(const ExportPlan *plan, const Picture *picture, Pages *pages) {
    const ExportRequest *request = &plan->request;
    const int64_t count = plan->takes->shot.selection.count;
    *pages = (Pages){plan, .count = (int)count, .height = request->height};
    pages->positions = count <= INT_MAX ? calloc((size_t)count, sizeof *pages->positions) : NULL;
    if (!pages->positions)
        return false;
    for (int64_t i = 0; i < count; i++)
        pages->positions[i] =
            selection_at(&plan->takes->shot.selection, i, i ? pages->positions[i - 1] : 0);
    if (!request->columns)
        return true;

    Sheet *sheet = &pages->sheet;
    *sheet = (Sheet){plan->takes->shot.scene, pages->positions, (int)count, request->columns,
                     .width = request->width};
    const bool is_paged = plan->format == FORMAT_PDF;
    sheet_measure(sheet, picture, is_paged ? request->height : 0);
    pages->rows_per_page = is_paged ? sheet_rows_in(sheet, request->height) : sheet_rows(sheet);
    pages->count = (sheet_rows(sheet) + pages->rows_per_page - 1) / pages->rows_per_page;
    if (!is_paged)
        pages->height = (int)fmin(INT_MAX, sheet_height(sheet, pages->rows_per_page));
    return true;
}

static void compose_page(const Pages *pages, int index, Picture *picture) {
    const ExportPlan *plan = pages->plan;
    if (plan->request.columns) {
        sheet_compose(picture, &pages->sheet, index * pages->rows_per_page, pages->rows_per_page,
                      pages->height);
        return;
    }
    Scene scene = plan->takes->shot.scene;
    scene.position = pages->positions[index];
    scene_compose(picture, &scene, plan->request.width, pages->height);
}

static bool write_png(const Pages *pages, Canvas *canvas, SafeFile *file, Error *error) {
    compose_page(pages, 0, canvas_picture(canvas));
    Bytes png = {0};
    const bool is_encoded = png_encode(canvas_paint(canvas), &png);
    if (is_encoded)
        safe_file_write(file, png.at, png.size);
    free(png.at);
    return is_encoded || give_up(error, E_NO_MEMORY);
}

static bool write_vector(const Pages *pages, Picture *picture, SafeFile *file, Progress *progress,
                         Error *error) {
    const ExportPlan *plan = pages->plan;
    VectorFile *vector =
        vector_open(file, plan->format == FORMAT_SVG ? VECTOR_SVG : VECTOR_PDF, plan->request.width,
                    pages->height, scene_heading(&plan->takes->shot.scene).text);
    if (!vector)
        return give_up(error, E_NO_MEMORY);
    progress_begin(progress, pages->count);
    for (int i = 0; i < pages->count && !progress_cancelled(progress); i++) {
        compose_page(pages, i, picture);
        if (!vector_add_page(vector, picture))
            break;
        progress_advance(progress);
    }
    return vector_close(vector, error);
}

static bool write_pages(const Pages *pages, Canvas *canvas, SafeFile *file, Progress *progress,
                        Error *error) {
    const int tallest = MAX_SHEET_PIXELS / pages->plan->request.width;
    if (pages->height > tallest)
        return refuse(error, E_SHEET_TOO_TALL, pages->height, tallest);
    if (pages->plan->format == FORMAT_PNG)
        return write_png(pages, canvas, file, error);
    return write_vector(pages, canvas_picture(canvas), file, progress, error);
}

bool write_still(const ExportPlan *plan, SafeFile *file, Progress *progress, Error *error) {
    Canvas *canvas = canvas_open();
    Pages pages = {0};
    const bool is_whole = canvas && lay_out_pages(plan, canvas_picture(canvas), &pages)
                              ? write_pages(&pages, canvas, file, progress, error)
                              : give_up(error, E_NO_MEMORY);
    free(pages.positions);
    canvas_close(canvas);
    return is_whole;
}

bool export_preview(const ExportPlan *plan, Picture *picture) {
    Pages pages;
    const bool is_laid_out = lay_out_pages(plan, picture, &pages);
    if (is_laid_out && plan->request.columns) {
        pages.height = min_int(pages.height, 2 * plan->request.width);
        pages.rows_per_page = sheet_rows_in(&pages.sheet, pages.height);
    }
    if (is_laid_out)
        compose_page(&pages, plan->request.columns ? 0 : pages.count - 1, picture);
    free(pages.positions);
    return is_laid_out;
}
