/* Checks a request, and fills in its defaults. */
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "render/export/export.h"
#include "render/output/gif.h"

const char *const FORMAT_ENDINGS[FORMAT_COUNT] = {".png", ".svg", ".pdf", ".gif", ".mp4", "/"};

const ExportRequest EXPORT_DEFAULTS = {
    .look = {.theme = THEME_LIGHT, .layout = LAYOUT_FIGURE},
    .width = BY_DEFAULT,
    .height = BY_DEFAULT,
    .tween = BY_DEFAULT,
    .fps = BY_DEFAULT,
    .hold = BY_DEFAULT,
    .max_steps = DEFAULT_MAX_STEPS,
};

Format format_by_ending(const char *path) {
    const size_t length = strlen(path);
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        const size_t ending = strlen(FORMAT_ENDINGS[format]);
        if (length >= ending && strcasecmp(path + length - ending, FORMAT_ENDINGS[format]) == 0)
            return format;
    }
    return FORMAT_COUNT;
}

static bool find_format(const char *path, Format *out, Error *error) {
    *out = format_by_ending(path);
    if (*out < FORMAT_COUNT)
        return true;
    struct stat found;
    *out = FORMAT_FOLDER;
    return (stat(path, &found) == 0 && S_ISDIR(found.st_mode)) ||
           refuse(error, E_UNKNOWN_FORMAT, quote_path(path).text);
}

static bool holds_one_picture(const ExportPlan *plan) {
    return (plan->format == FORMAT_PNG || plan->format == FORMAT_SVG) && !plan->request.columns;
}

static bool has_frames(Format format) {
    return format == FORMAT_GIF || format == FORMAT_MP4 || format == FORMAT_FOLDER;
}

static bool check_look(const ExportPlan *plan, Error *error) {
    const ExportRequest *request = &plan->request;
    if (request->columns && has_frames(plan->format))
        return refuse(error, E_SHEET_FORMAT, quote_path(request->path).text);
    if (plan->format == FORMAT_MP4 && request->look.transparent)
        return refuse(error, E_OPAQUE_VIDEO);
    if (plan->format == FORMAT_GIF && request->fps > MAX_GIF_FPS)
        return refuse(error, E_GIF_RATE, MAX_GIF_FPS);
    return true;
}

static bool check_count(const ExportPlan *plan, Error *error) {
    const int64_t count = plan->selection.count;
    if (count == 0)
        return refuse(error, E_NOTHING_SELECTED);
    if (count > 1 && holds_one_picture(plan))
        return refuse(error, E_SEVERAL_STEPS, quote_path(plan->request.path).text, count);
    return count <= plan->request.max_steps ||
           refuse(error, E_TOO_MANY_STEPS, count, plan->request.max_steps);
}

static void fill_defaults(ExportRequest *request, Format format) {
    const bool is_handout = format == FORMAT_PDF && request->columns;
    if (request->width == BY_DEFAULT) {
        request->width = is_handout ? 794 : 1920; /* a handout is A4 */
        request->height = is_handout ? 1123 : 1080;
    }
    const bool is_brisk = request->steps.grain == GRAIN_STEP;
    if (request->fps == BY_DEFAULT)
        request->fps = format == FORMAT_GIF ? 25 : 30;
    if (request->hold < 0)
        request->hold = is_brisk && !request->steps.at ? 0.25 : 1.5;
    if (!has_frames(format) || (format == FORMAT_FOLDER && request->tween == BY_DEFAULT))
        request->tween = 0;
    if (request->tween == BY_DEFAULT)
        request->tween = (int)lround(request->fps * (is_brisk ? 0.3 : 0.6));
}

bool export_plan(const ExportRequest *request, Race race, const Lesson *lesson, Progress *progress,
                 ExportPlan *out, Error *error) {
    *out = (ExportPlan){.request = *request};
    if (!find_format(request->path, &out->format, error) || !check_look(out, error))
        return false;
    SelectionRequest steps = request->steps;
    if (holds_one_picture(out) && !steps.at && !request->has_range)
        steps.at = race.rival ? "end" : "answer";
    if (!selection_make(&steps, race, lesson, progress, &out->selection, error))
        return false;
    if (!check_count(out, error)) {
        export_plan_free(out);
        return false;
    }
    fill_defaults(&out->request, out->format);
    out->frame_count = out->selection.count * (out->request.tween + 1);
    out->scene = (Scene){.trace = race.trace,
                         .rival = race.rival,
                         .grain = out->selection.grain,
                         .phase = 1,
                         .look = request->look,
                         .example = request->example};
    return true;
}

void export_plan_free(ExportPlan *plan) {
    selection_free(&plan->selection);
}
