#include "render/lesson/lesson.h"

#include "render/lesson/words.def"
#include "solver/run/run.h"

void slide_free(Slide *slide) {
    if (slide->block) {
        run_release(slide->block->saved.run);
        free(slide->block->file);
        free((char *)slide->block->steps.at);
        free((char *)slide->block->steps.from);
        free((char *)slide->block->steps.to);
        free((char *)slide->block->look.title);
    }
    free(slide->block);
    free(slide->heading);
    body_free(slide->body);
}

void image_free(Image *image) {
    if (image) {
        free(image->pixels);
        free(image->bytes);
        free(image->path);
    }
    free(image);
}

bool lesson_keep_image(Lesson *lesson, Image *image) {
    image->number = lesson->images.count;
    return list_push(&lesson->images, image); /* NOLINT(bugprone-sizeof-expression): of pointers */
}

const Image *lesson_image_at(const Lesson *lesson, const char *path) {
    for (int i = 0; i < lesson->images.count; i++) {
        if (strcmp(lesson->images.items[i]->path, path) == 0)
            return lesson->images.items[i];
    }
    return NULL;
}

void lesson_number_slides(Lesson *lesson) {
    lesson->title_slide.lesson_title = lesson->title;
    for (int i = 0; i < lesson->slides.count; i++) {
        lesson->slides.items[i].number = i + 1;
        lesson->slides.items[i].lesson_title = lesson->title;
    }
}

void lesson_free(Lesson *lesson) {
    for (int i = 0; i < lesson->slides.count; i++)
        slide_free(&lesson->slides.items[i]);
    free(lesson->slides.items);
    slide_free(&lesson->title_slide);
    for (int i = 0; i < lesson->images.count; i++)
        image_free(lesson->images.items[i]);
    free(lesson->images.items);
    free(lesson->title);
    free(lesson->source);
    for (int i = 0; i < lesson->picture_files.count; i++)
        free(lesson->picture_files.items[i]);
    free(lesson->picture_files.items);
    free(lesson->warnings.items);
    *lesson = (Lesson){0};
}

void lesson_set_layout(Lesson *lesson, Layout layout) {
    for (int i = 0; i < lesson->slides.count; i++) {
        Block *block = lesson->slides.items[i].block;
        if (block && !block->sets_layout)
            block->look.layout = layout;
    }
}

bool slide_open(const Slide *slide, OpenSlide *out, Error *error) {
    *out = (OpenSlide){0};
    const Block *block = slide->block;
    return !block || traces_open(&out->traces, block->method, block->rival, &block->saved.puzzle) ||
           give_up(error, E_NO_MEMORY);
}

void slide_close(OpenSlide *open) {
    sequence_free(&open->sequence);
    traces_close(open->traces);
    *open = (OpenSlide){0};
}

/* The lesson's look, but for what the block says. */
static Look slide_look(const Block *block, Look look) {
    look.fits = true;
    look.layout = block ? block->look.layout : LAYOUT_FIGURE;
    if (!block)
        return look;
    const Look *own = &block->look;
    look.theme = block->sets_theme ? own->theme : look.theme;
    look.language = block->sets_language ? own->language : look.language;
    look.code = own->code != CODE_PSEUDO ? own->code : look.code;
    look.text_scale = own->text_scale > 0 ? own->text_scale : look.text_scale;
    look.title = own->title ? own->title : look.title;
    look.digits |= own->digits;
    look.transparent |= own->transparent;
    return look;
}

static bool refuse_asking(const Trace *trace, int64_t position, Error *error) {
    enum { FARTHEST = 1000 };
    const int64_t last = trace_extent(trace).steps;
    for (int64_t distance = 1; distance <= FARTHEST; distance++) {
        if (position + distance <= last && question_at(trace, position + distance))
            return refuse(error, E_ASK_ELSEWHERE, position, position + distance);
        if (position - distance > 0 && question_at(trace, position - distance))
            return refuse(error, E_ASK_ELSEWHERE, position, position - distance);
    }
    return refuse(error, E_NOTHING_TO_ASK, position);
}

static bool set_quiz(OpenSlide *open, Error *error) {
    Scene *scene = &open->sequence.scene;
    if (scene->trace->run)
        return refuse(error, E_OPTION_OF_SEARCH, "--ask");
    if (open->sequence.selection.count > 1 || scene->grain != GRAIN_STEP || scene->diagram ||
        scene->rival)
        return refuse(error, E_ASK_ONE_STEP);
    const int64_t position = selection_at(&open->sequence.selection, 0, 0);
    const QuestionType *type = question_at(scene->trace, position);
    if (!type)
        return refuse_asking(scene->trace, position, error);
    Question question;
    question_pose(type, scene->trace, position, scene->look.language, &question);
    open->quiz = (Quiz){.type = type, .state = QUIZ_ASKING, .reply = question.first};
    open->answered = open->quiz;
    open->answered.state = QUIZ_SHOWN;
    scene->quiz = &open->quiz;
    return true;
}

bool slide_make_sequence(const Slide *slide, const Look *look, Progress *progress, OpenSlide *open,
                         Error *error) {
    const Block *block = slide->block;
    Scene scene = {
        .phase = 1,
        .look = slide_look(block, *look),
        .script = {slide->heading[0] ? slide->heading : NULL, slide->body, slide->lesson_title,
                   .number = slide->number},
    };
    sequence_free(&open->sequence);
    if (!block) {
        open->sequence = (Sequence){scene, .selection.count = 1};
        return true;
    }
    scene.diagram = block->diagram;
    scene.slip = block->example ? &block->example->slip : NULL;
    const bool has_beats = block->diagram && block->diagram->beats > 0;
    if (!traces_complete(open->traces, progress, error) ||
        !sequence_make(&scene, &block->steps, !has_beats, open->traces, &block->saved, progress,
                       &open->sequence, error))
        return false;

    const int64_t count = open->sequence.selection.count;
    if (count == 0)
        return refuse(error, E_SLIDE_KEEPS_NOTHING);
    if (count > MAX_SLIDE_STEPS)
        return refuse(error, block->method->run ? E_SLIDE_OF_LONG_RUN : E_SLIDE_TOO_LONG, count,
                      MAX_SLIDE_STEPS);
    if (block->asks && !set_quiz(open, error))
        return false;
    const bool is_untouched = count == 1 && !block->diagram && !block->rival &&
                              selection_at(&open->sequence.selection, 0, 0) == 0;
    open->sequence.scene.hides_counters = is_untouched || script_asks(&scene);
    sequence_frame(&open->sequence);
    return true;
}
