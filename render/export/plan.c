/* Checks a request, and fills in its defaults. */
#include <sys/stat.h>

#include "render/export/export.h"
#include "render/output/gif.h"
#include "render/scene/puzzle_view.h"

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
    const int64_t count = export_step_count(plan);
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
    if (request->fps == BY_DEFAULT)
        request->fps = format == FORMAT_GIF ? 25 : 30;
}

static void time_take(const ExportPlan *plan, Take *take) {
    const ExportRequest *request = &plan->request;
    const bool is_brisk = request->steps.grain == GRAIN_STEP;
    take->hold = request->hold;
    if (take->hold < 0)
        take->hold = is_brisk && !request->steps.at ? 0.25 : 1.5;
    take->tween = has_frames(plan->format) ? request->tween : 0;
    if (take->tween == BY_DEFAULT)
        take->tween =
            plan->format == FORMAT_FOLDER ? 0 : (int)lround(request->fps * (is_brisk ? 0.3 : 0.6));
}

bool export_plan(const ExportRequest *request, Lineup lineup, const SavedPuzzle *saved,
                 Progress *progress, ExportPlan *out, Error *error) {
    *out = (ExportPlan){.request = *request};
    if (!find_format(request->path, &out->format, error) || !check_look(out, error))
        return false;
    Scene scene = {.look = request->look, .slip = request->slip};
    if (request->diagram) {
        scene.diagram = diagram_find(saved->puzzle.type, request->diagram, error);
        if (!scene.diagram)
            return false;
    }
    Take *take = out->takes = calloc(1, sizeof *take);
    if (!take)
        return give_up(error, E_NO_MEMORY);
    out->take_count = 1;
    if (!shot_make(&scene, &request->steps, holds_one_picture(out), lineup, saved, progress,
                   &take->shot, error) ||
        !check_count(out, error)) {
        export_plan_free(out);
        return false;
    }
    fill_defaults(&out->request, out->format);
    time_take(out, take);
    out->frame_count = take->shot.selection.count * (take->tween + 1);
    shot_frame(&take->shot);
    return true;
}

void export_plan_free(ExportPlan *plan) {
    shot_free(&plan->takes->shot);
    free(plan->takes);
}

int64_t export_step_count(const ExportPlan *plan) {
    int64_t count = 0;
    for (int i = 0; i < plan->take_count; i++)
        count += plan->takes[i].shot.selection.count;
    return count;
}
