#include "render/export/plan.h"

#include "render/export/writers.h"
#include "render/output/canvas.h"
#include "render/output/gif.h"

/* In a post the teacher's words stand around the picture, so it need not hold them. The step's own
 * stay where there are none, and in a question. */
static void leave_words_to_post(Scene *scene) {
    if (scene->script.text && !scene->quiz && scene->look.layout == LAYOUT_FIGURE)
        scene->look.layout = LAYOUT_BOARD;
    scene->script = (Script){0};
}

static void keep_last_step(Sequence *sequence) {
    const int64_t last = sequence_last_scene(sequence).position;
    sequence->selection =
        (Selection){sequence->selection.traces, GRAIN_STEP, {last, last}, .count = 1};
}

static void add_segments(ExportPlan *plan, int index) {
    const Block *block = plan->lesson->lesson->slides.items[index].block;
    PlannedSlide *planned = &plan->lesson->slides[index];
    Segment segment = {planned->open.sequence,
                       .hold = block && block->hold >= 0 ? block->hold : plan->request.hold,
                       .slide = index + 1};
    segment.sequence.scene.is_pinned = true;
    if (plan->format == FORMAT_FOLDER)
        leave_words_to_post(&segment.sequence.scene);
    else if (!format_has_frames(plan->format))
        keep_last_step(&segment.sequence);
    else /* a film has one kind of background throughout */
        segment.sequence.scene.look.transparent = plan->request.look.transparent;

    plan_add(plan, segment);
    if (segment.sequence.scene.quiz && !plan_holds_one_picture(plan)) {
        planned->shown = (Quiz){.type = planned->open.quiz.type,
                                .state = QUIZ_SHOWN,
                                .reply = planned->open.quiz.reply};
        segment.sequence.scene.quiz = &planned->shown;
        plan_add(plan, segment);
    }
}

static bool check_request(const ExportPlan *plan, Error *error) {
    const ExportRequest *request = &plan->request;
    const int count = plan->lesson->lesson->slides.count;
    if (request->slide > count)
        return refuse(error, E_NO_SUCH_SLIDE, request->slide, count);
    if (plan->format == FORMAT_FOLDER && request->slide)
        return refuse(error, E_POST_OF_ONE_SLIDE);
    if (plan->format == FORMAT_FOLDER && request->fps > MAX_GIF_FPS)
        return refuse(error, E_GIF_RATE, MAX_GIF_FPS);
    return !plan_holds_one_picture(plan) || request->slide || count == 1 ||
           refuse(error, E_SEVERAL_SLIDES, quote_path(request->path).text, count);
}

static bool is_wanted(const ExportPlan *plan, int index) {
    if (plan->format == FORMAT_FOLDER)
        return plan->lesson->lesson->slides.items[index].block != NULL;
    return plan->request.slide == 0 || plan->request.slide == index + 1;
}

static bool add_slides(ExportPlan *plan, Progress *progress, Error *error) {
    const Lesson *lesson = plan->lesson->lesson;
    for (int i = 0; i < lesson->slides.count; i++) {
        const Slide *slide = &lesson->slides.items[i];
        OpenSlide *open = &plan->lesson->slides[i].open;
        if (!is_wanted(plan, i))
            continue;
        if (!slide_open(slide, open, error) ||
            !slide_make_sequence(slide, &plan->request.look, progress, open, error))
            return false;
        add_segments(plan, i);
    }
    const int64_t steps = export_step_count(plan);
    return steps <= plan->request.max_steps ||
           refuse(error, E_LONG_FILM, steps, plan->request.max_steps);
}

static bool check_fit(const ExportPlan *plan, Error *error) {
    Canvas *canvas = canvas_open();
    if (!canvas)
        return give_up(error, E_NO_MEMORY);
    const int index = find_cut_segment(plan, canvas_picture(canvas));
    canvas_close(canvas);
    return index == NO_SEGMENT ||
           refuse(error, E_SLIDE_OVERFLOWS, slide_of_segment(plan, index)->line,
                  plan->segments[index].slide);
}

bool export_plan_lesson(const ExportRequest *request, const Lesson *lesson, Progress *progress,
                        ExportPlan *out, Error *error) {
    if (!plan_begin(request, 2 * lesson->slides.count, out, error))
        return false;
    out->lesson =
        calloc(1, sizeof(LessonPlan) + (size_t)lesson->slides.count * sizeof(PlannedSlide));
    if (out->lesson)
        out->lesson->lesson = lesson;
    if (out->lesson
            ? check_request(out, error) && add_slides(out, progress, error) && check_fit(out, error)
            : give_up(error, E_NO_MEMORY))
        return true;
    export_plan_free(out);
    return false;
}

const Slide *slide_of_segment(const ExportPlan *plan, int index) {
    return &plan->lesson->lesson->slides.items[plan->segments[index].slide - 1];
}
