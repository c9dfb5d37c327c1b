/* Checks a request, and fills in its defaults. */
#include "render/export/plan.h"

#include <sys/stat.h>

#include "render/output/gif.h"
#include "render/picture/styled.h"
#include "render/scene/puzzle_view.h"
#include "render/scene/quiz/worksheet.h"
#include "render/scene/report/report.h"

static bool find_format(const char *path, Format *out, Error *error) {
    *out = format_by_ending(path);
    if (*out < FORMAT_COUNT)
        return true;
    struct stat found;
    *out = FORMAT_FOLDER;
    return (stat(path, &found) == 0 && S_ISDIR(found.st_mode)) ||
           refuse(error, E_UNKNOWN_FORMAT, quote_path(path).text);
}

bool plan_holds_one_picture(const ExportPlan *plan) {
    return (plan->format == FORMAT_PNG || plan->format == FORMAT_SVG) && !plan->request.columns;
}

bool format_has_frames(Format format) {
    return format == FORMAT_GIF || format == FORMAT_MP4 || format == FORMAT_FOLDER;
}

static bool check_look(const ExportPlan *plan, Error *error) {
    const ExportRequest *request = &plan->request;
    if (request->columns && format_has_frames(plan->format))
        return refuse(error, E_SHEET_FORMAT, quote_path(request->path).text);
    if (plan->format == FORMAT_MP4 && request->look.transparent)
        return refuse(error, E_OPAQUE_VIDEO);
    if (plan->format == FORMAT_GIF && request->fps > MAX_GIF_FPS)
        return refuse(error, E_GIF_RATE, MAX_GIF_FPS);
    return true;
}

bool plan_check_count(const ExportPlan *plan, Error *error) {
    const int64_t count = export_step_count(plan);
    if (count == 0)
        return refuse(error, E_NOTHING_SELECTED);
    if (count > 1 && plan_holds_one_picture(plan))
        return refuse(error, E_SEVERAL_STEPS, quote_path(plan->request.path).text, count);
    const Trace *trace = plan->segments->sequence.scene.trace;
    return count <= plan->request.max_steps ||
           refuse(error, trace && trace->run ? E_TOO_MUCH_OF_RUN : E_TOO_MANY_STEPS, count,
                  plan->request.max_steps);
}

static void fill_defaults(ExportRequest *request, Format format) {
    const bool is_handout = format == FORMAT_PDF && request->columns;
    if (request->width == BY_DEFAULT) {
        request->width = is_handout ? WORKSHEET_WIDTH : 1920;
        request->height = is_handout ? WORKSHEET_HEIGHT : 1080;
    }
    if (request->fps == BY_DEFAULT)
        request->fps = format == FORMAT_MP4 ? 30 : 25;
}

bool plan_begin(const ExportRequest *request, int most_segments, ExportPlan *out, Error *error) {
    *out = (ExportPlan){.request = *request};
    if (!find_format(request->path, &out->format, error) || !check_look(out, error))
        return false;
    fill_defaults(&out->request, out->format);
    out->segments = calloc((size_t)most_segments, sizeof *out->segments);
    return out->segments || give_up(error, E_NO_MEMORY);
}

static double motion_seconds(const Sequence *sequence) {
    if (!sequence->scene.trace ||
        (sequence->scene.quiz && sequence->scene.quiz->state == QUIZ_ASKING))
        return 0;
    if (sequence_has_beats(sequence))
        return 1;
    return sequence->scene.grain == GRAIN_STEP ? 0.3 : 0.6;
}

static bool draws_words(const Scene *scene) {
    return has_script(scene) || scene->quiz || scene->look.layout < LAYOUT_BOARD;
}

static double usual_hold(const Segment *segment) {
    const Sequence *sequence = &segment->sequence;
    if (draws_words(&sequence->scene) && (segment->slide || sequence_has_beats(sequence)))
        return HOLD_AUTO;
    const bool is_brisk = sequence->selection.grain == GRAIN_STEP && !sequence->selection.list;
    return is_brisk && !sequence_has_beats(sequence) ? 0.25 : 1.5;
}

void plan_add(ExportPlan *plan, Segment segment) {
    const double motion = motion_seconds(&segment.sequence);
    const bool is_frames = plan->format == FORMAT_FOLDER && !segment.slide;
    const bool is_picture =
        plan->format == FORMAT_FOLDER && segment.slide && segment.sequence.selection.count == 1;
    segment.tween = plan->request.tween;
    if (!format_has_frames(plan->format) || motion == 0 || is_picture)
        segment.tween = 0;
    else if (segment.tween == BY_DEFAULT)
        segment.tween = is_frames ? 0 : (int)lround(plan->request.fps * motion);
    if (segment.hold == BY_DEFAULT ||
        (segment.hold == HOLD_AUTO && !draws_words(&segment.sequence.scene)))
        segment.hold = usual_hold(&segment);
    plan->frame_count += segment.sequence.selection.count * (segment.tween + 1);
    plan->segments[plan->segment_count++] = segment;
}

static bool add_only_segment(ExportPlan *plan, TracePair traces, const SavedPuzzle *saved,
                             Progress *progress, Error *error) {
    const ExportRequest *request = &plan->request;
    Scene scene = request->report ? report_scene(request->report, request->look)
                                  : (Scene){.look = request->look, .slip = request->slip};
    if (request->diagram) {
        scene.diagram = diagram_find(saved->puzzle.type, request->diagram, error);
        if (!scene.diagram)
            return false;
    }
    Segment segment = {.hold = request->hold};
    if (!sequence_make(&scene, &request->steps, plan_holds_one_picture(plan), traces, saved,
                       progress, &segment.sequence, error))
        return false;
    plan_add(plan, segment);
    return true;
}

bool export_plan(const ExportRequest *request, TracePair traces, const SavedPuzzle *saved,
                 Progress *progress, ExportPlan *out, Error *error) {
    if (!plan_begin(request, 1, out, error))
        return false;
    if (!add_only_segment(out, traces, saved, progress, error) || !plan_check_count(out, error)) {
        export_plan_free(out);
        return false;
    }
    sequence_frame(&out->segments->sequence);
    return true;
}

void export_plan_free(ExportPlan *plan) {
    for (int i = 0; plan->lesson && i <= plan->lesson->lesson->slides.count; i++)
        slide_close(&plan->lesson->slides[i]);
    if (!plan->lesson)
        sequence_free(&plan->segments->sequence);
    free(plan->lesson);
    free(plan->segments);
}

int64_t export_step_count(const ExportPlan *plan) {
    int64_t count = 0;
    for (int i = 0; i < plan->segment_count; i++)
        count += plan->segments[i].sequence.selection.count;
    return count;
}

ExportPlan plan_of_segment(const ExportPlan *plan, int index) {
    ExportPlan part = *plan;
    part.segments += index;
    part.segment_count = 1;
    part.frame_count = part.segments->sequence.selection.count * (part.segments->tween + 1);
    return part;
}

Phrase plan_title(const ExportPlan *plan) {
    if (plan->lesson && !(plan->request.look.title && plan->request.look.title[0]))
        return short_label(plan->lesson->lesson->title);
    Scene first = plan->segments->sequence.scene;
    first.look.title = plan->request.look.title;
    return scene_label(&first);
}
