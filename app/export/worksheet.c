#include "app/export/export.h"

#include "app/cli/job.h"
#include "app/export/words.def"
#include "render/output/canvas.h"
#include "render/output/vector.h"
#include "render/picture/styled.h"
#include "render/scene/quiz/worksheet.h"

/* The first that was given, or NULL. */
static const char *option_about_layout(const Options *options) {
    const Look *look = &options->request.look;
    const OptionUse all[] = {
        {OPTION_SHEET, options->request.columns > 0},
        {OPTION_LAYOUT, options->sets_layout},
        {OPTION_FIT, look->fits},
        {OPTION_TEXT_SCALE, look->text_scale > 0},
        {OPTION_CODE, look->code != CODE_PSEUDO},
        {OPTION_TRANSPARENT, look->transparent},
    };
    return first_given(all, COUNT_OF(all));
}

static bool check_options(const Options *options, Error *error) {
    const ExportRequest *request = &options->request;
    if (format_by_ending(request->path) != FORMAT_PDF)
        return refuse(error, E_WORKSHEET_FORMAT, quote_path(request->path).text);
    const char *unsuited = option_about_layout(options);
    if (!unsuited)
        unsuited = option_about_steps(options);
    return !unsuited || refuse(error, E_OPTION_OF_WORKSHEET, unsuited);
}

bool worksheets_open(const Options *options, Worksheets *out, Error *error) {
    out->options = options;
    if (!check_options(options, error) || !input_open(options->input, &out->input, error))
        return false;
    out->count = options->case_number ? 1 : input_count(&out->input);
    if (!choose_case(options, &out->input, &out->first, error) ||
        (out->count > MAX_WORKSHEETS &&
         !refuse(error, E_TOO_MANY_WORKSHEETS, out->count, MAX_WORKSHEETS))) {
        input_close(&out->input);
        return false;
    }
    for (size_t i = 0; i < out->count; i++)
        print_warning(options, &out->input, out->first + i);
    return true;
}

typedef struct {
    const Worksheets *sheets;
    VectorFile *vector;
    Picture *picture;
    int width, height;
} Press;

/* NULL on an error. */
static Trace *open_search(const Worksheets *sheets, size_t index, Error *error) {
    SavedPuzzle saved;
    if (!input_puzzle(&sheets->input, sheets->first + index, &saved, error))
        return NULL;
    const Method *method = choose_method(sheets->options, &saved, error);
    Trace *trace = method ? trace_open(method, &saved.puzzle) : NULL;
    if (method && !trace)
        give_up(error, E_NO_MEMORY);
    return trace;
}

/* If a page fails, vector_close says why. */
static bool print_pages(const Press *press, const Trace *trace, size_t index) {
    const ExportRequest *request = &press->sheets->options->request;
    Worksheet sheet = {trace, request->look,
                       .shows_answers = request->worksheet == WORKSHEET_ANSWERS,
                       .number = (int)index + 1, .total = (int)press->sheets->count};
    worksheet_plan(&sheet);
    for (int page = 0; page < sheet.page_count; page++) {
        worksheet_compose(press->picture, &sheet, page, press->width, press->height);
        if (!vector_add_page(press->vector, press->picture))
            return false;
    }
    return true;
}

static bool print_all(const Press *press, Progress *progress, Error *error) {
    bool is_well = true;
    for (size_t i = 0; is_well && i < press->sheets->count; i++) {
        Trace *trace = open_search(press->sheets, i, error);
        is_well = trace && trace_complete(trace, progress, error) && print_pages(press, trace, i);
        trace_close(trace);
    }
    return is_well;
}

static bool write_worksheets(const void *what, SafeFile *file, Progress *progress, Error *error) {
    const Worksheets *sheets = what;
    const ExportRequest *request = &sheets->options->request;
    const bool is_a4 = request->width == BY_DEFAULT;
    Press press = {sheets, .width = is_a4 ? WORKSHEET_WIDTH : request->width,
                   .height = is_a4 ? WORKSHEET_HEIGHT : request->height};
    const Wording *kind = request->worksheet == WORKSHEET_ANSWERS ? W_ANSWER_KEY : W_WORKSHEET;
    const Phrase title =
        short_label(request->look.title ? request->look.title : kind->text[request->look.language]);
    Canvas *canvas = canvas_open();
    press.vector =
        canvas ? vector_open(file, VECTOR_PDF, press.width, press.height, title.text) : NULL;
    bool is_whole = press.vector || give_up(error, E_NO_MEMORY);
    if (press.vector) {
        press.picture = canvas_picture(canvas);
        is_whole = print_all(&press, progress, error);
        is_whole &= vector_close(press.vector, error);
    }
    canvas_close(canvas);
    return is_whole;
}

bool worksheets_export(const Worksheets *sheets, Progress *progress, Error *error) {
    return export_file(&sheets->options->request, write_worksheets, sheets, progress, error);
}
