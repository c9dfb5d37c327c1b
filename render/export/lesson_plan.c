#include "render/export/plan.h"

#include "render/export/writers.h"
#include "render/output/canvas.h"
#include "render/output/gif.h"

/* In a post the teacher's words stand around the picture, so it need not hold them. The step's own
 * stay where there are none, and in a question. */
static void leave_words_to_post(Scene *scene) {
    if (scene->script.body.count > 0 && !scene->quiz && scene->look.layout == LAYOUT_FIGURE)
        scene->look.layout = LAYOUT_BOARD;
    scene->script = (Script){0};
}

static void keep_last_step(Sequence *sequence) {
    const int64_t last = sequence_last_scene(sequence).position;
    sequence->selection =
        (Selection){sequence->selection.traces, GRAIN_STEP, {last, last}, .count = 1};
}

/* Our own question has the same two stages as one of the teacher's. */
static int last_stage_of(const Scene *scene) {
    return max_int(last_stage(scene->script.body), scene->quiz != NULL);
}

/* A worksheet has each slide once. A post has the teacher's questions in its text, and needs no
 * picture of their answers. */
static Span stages_to_show(const ExportPlan *plan, const Scene *scene) {
    const int last = last_stage_of(scene);
    if (plan->request.worksheet == WORKSHEET_ANSWERS)
        return (Span){last, last};
    const bool only_asks = plan->request.worksheet == WORKSHEET_QUESTIONS ||
                           plan_holds_one_picture(plan) ||
                           (plan->format == FORMAT_FOLDER && script_asks(scene));
    return (Span){0, only_asks ? 0 : last};
}

static void add_segments(ExportPlan *plan, const Slide *slide) {
    const Block *block = slide->block;
    const OpenSlide *open = &plan->lesson->slides[slide->number];
    Segment segment = {open->sequence,
                       .hold = block && block->hold >= 0 ? block->hold : plan->request.hold,
                       .slide = slide};
    Scene *scene = &segment.sequence.scene;
    const Span stages = stages_to_show(plan, scene);
    scene->is_pinned = true;
    scene->script.hides_answers = plan->request.worksheet == WORKSHEET_QUESTIONS;
    if (plan->format == FORMAT_FOLDER)
        leave_words_to_post(scene);
    else if (!format_has_frames(plan->format))
        keep_last_step(&segment.sequence);
    else /* a film has one kind of background throughout */
        scene->look.transparent = plan->request.look.transparent;

    for (int stage = (int)stages.first; stage <= stages.last; stage++) {
        scene->script.stage = script_asks(scene) ? stage : 0;
        if (stage > 0 && scene->quiz)
            scene->quiz = &open->answered;
        else if (stage > 0) /* its steps have been played */
            keep_last_step(&segment.sequence);
        plan_add(plan, segment);
    }
}

/* Whether a slide's board has on it the step that another slide asks about, or the answer that this
 * step finds. */
static bool gives_away(const Scene *shown, const Scene *asked) {
    if (!shown->trace || shown->quiz || !asked->quiz || (shown->diagram && shown->diagram->beats) ||
        !puzzle_equal(&shown->trace->puzzle, &asked->trace->puzzle))
        return false;
    Snapshot on_show, in_question;
    trace_seek(shown->trace, min_int64(shown->position, trace_extent(shown->trace).steps),
               &on_show);
    trace_seek(asked->trace, asked->position, &in_question);
    if (shown->trace->method == asked->trace->method)
        return on_show.attempt == in_question.attempt && shown->position >= asked->position;
    return on_show.attempt > 0 && on_show.attempt == trace_answer_attempt(shown->trace) &&
           in_question.attempt == trace_answer_attempt(asked->trace);
}

/* On paper every slide is seen at once, so one that would answer a question keeps only its words.
 */
static void hide_telling_boards(const ExportPlan *plan) {
    for (int i = 0; i < plan->segment_count; i++) {
        const Scene shown = sequence_last_scene(&plan->segments[i].sequence);
        for (int j = 0; j < plan->segment_count; j++) {
            const Scene asked = sequence_last_scene(&plan->segments[j].sequence);
            if (gives_away(&shown, &asked) && !script_asks(&shown))
                plan->segments[i].sequence.scene.trace = NULL;
        }
    }
}

static bool check_request(const ExportPlan *plan, Error *error) {
    const ExportRequest *request = &plan->request;
    const int count = plan->lesson->lesson->slides.count;
    const bool names_slide = request->slide != BY_DEFAULT;
    if (request->slide > count || (request->slide == 0 && first_slide(plan->lesson->lesson) == 0))
        return refuse(error, E_NO_SUCH_SLIDE, request->slide, count);
    if (plan->format == FORMAT_FOLDER && names_slide)
        return refuse(error, E_POST_OF_ONE_SLIDE);
    if (plan->format == FORMAT_FOLDER && request->fps > MAX_GIF_FPS)
        return refuse(error, E_GIF_RATE, MAX_GIF_FPS);
    return !plan_holds_one_picture(plan) || names_slide || count == 1 ||
           refuse(error, E_SEVERAL_SLIDES, quote_path(request->path).text, count);
}

static bool is_wanted(const ExportPlan *plan, const Slide *slide) {
    const ExportRequest *request = &plan->request;
    if (plan->format == FORMAT_FOLDER)
        return slide->block != NULL;
    if (request->slide != BY_DEFAULT)
        return request->slide == slide->number;
    return slide->number > 0 || !(plan_holds_one_picture(plan) ||
                                  (request->columns && lesson_subtitle(plan->lesson->lesson)));
}

static bool add_slides(ExportPlan *plan, Progress *progress, Error *error) {
    const Lesson *lesson = plan->lesson->lesson;
    for (int i = first_slide(lesson); i < lesson->slides.count; i++) {
        const Slide *slide = lesson_slide(lesson, i);
        OpenSlide *open = &plan->lesson->slides[slide->number];
        if (!is_wanted(plan, slide))
            continue;
        if (!slide_open(slide, open, error) ||
            !slide_make_sequence(slide, &plan->request.look, progress, open, error))
            return false;
        add_segments(plan, slide);
    }
    if (plan->request.worksheet == WORKSHEET_QUESTIONS)
        hide_telling_boards(plan);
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
           refuse(error, E_SLIDE_OVERFLOWS, plan->segments[index].slide->line,
                  plan->segments[index].slide->number);
}

bool export_plan_lesson(const ExportRequest *request, const Lesson *lesson, Progress *progress,
                        ExportPlan *out, Error *error) {
    int most_segments = 0;
    for (int i = TITLE_SLIDE; i < lesson->slides.count; i++)
        most_segments += 1 + max_int(1, last_stage(lesson_slide(lesson, i)->body));
    if (!plan_begin(request, most_segments, out, error))
        return false;
    out->lesson =
        calloc(1, sizeof(LessonPlan) + (size_t)(lesson->slides.count + 1) * sizeof(OpenSlide));
    if (out->lesson)
        out->lesson->lesson = lesson;
    if (out->lesson
            ? check_request(out, error) && add_slides(out, progress, error) && check_fit(out, error)
            : give_up(error, E_NO_MEMORY))
        return true;
    export_plan_free(out);
    return false;
}
