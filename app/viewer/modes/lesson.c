#include "app/viewer/modes/modes.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/model/autoplay.h"
#include "app/viewer/model/tryout.h"
#include "app/viewer/modes/solution.def"
#include "app/viewer/screen/bars.h"
#include "solver/base/names.h"

static const double POLL_SECONDS = 0.2;

typedef struct {
    Mode mode;
    Lesson lesson;
    LessonOrigin origin;
    Language language; /* that a built-in one was read in */
    uint64_t stamp;    /* of its file, when that was last read */
    double since_poll;
    Error complaint; /* about the latest edit, while `has_complaint` */
    bool has_complaint;

    int index;
    OpenSlide open;
    bool is_ready; /* the slide has its sequence */
    Autoplay autoplay;
    QuizInput quiz_input;
    Tryout tryout;
    bool keeps_reply;           /* the slide is only being read again, in another language */
    CodeLanguage code_at_start; /* a slide shows its own language until K is pressed */
} LessonMode;

static const Slide *slide_of(const LessonMode *lesson_mode) {
    return lesson_slide(&lesson_mode->lesson, lesson_mode->index);
}

static void play_slide(Mode *mode, int64_t unused) {
    (void)unused;
    LessonMode *lesson_mode = (LessonMode *)mode;
    const Block *block = slide_of(lesson_mode)->block;
    autoplay_start(&lesson_mode->autoplay, &lesson_mode->open.sequence, block ? block->hold : 0);
    const Scene *scene = &lesson_mode->autoplay.scene;
    if (lesson_mode->keeps_reply)
        lesson_mode->keeps_reply = false;
    else if (script_asks(scene))
        quiz_input_begin_own(&lesson_mode->quiz_input, scene->script.body, 0);
    else
        quiz_input_begin(&lesson_mode->quiz_input, lesson_mode->open.quiz.type, scene->trace,
                         scene->position);
}

/* A slice of the slide's search, and then its sequence. True once that is made. */
static bool prepare_slide(LessonMode *lesson_mode) {
    static const double SLICE_SECONDS = 0.012;
    Viewer *viewer = lesson_mode->mode.viewer;
    const TracePair traces = lesson_mode->open.traces;
    Error error;
    if (traces.trace && traces_resume(traces, SLICE_SECONDS, NULL, &error) &&
        !traces_is_surveyed(traces))
        return false;
    if (!slide_make_sequence(slide_of(lesson_mode), &viewer->look, NULL, &lesson_mode->open,
                             &error)) {
        viewer_complain(viewer, &error);
        lesson_mode->open.sequence =
            (Sequence){.scene = {.phase = 1, .script.heading = slide_of(lesson_mode)->heading}};
    }
    lesson_mode->is_ready = true;
    play_slide(&lesson_mode->mode, 0);
    return true;
}

static Phrase memory_of(const char *lesson) {
    return phrase_printf("slide of %s", lesson);
}

static void remember_slide(const LessonMode *lesson_mode) {
    const bool has_ended = lesson_mode->index + 1 == lesson_mode->lesson.slides.count;
    if (lesson_mode->origin.built_in[0])
        viewer_remember(lesson_mode->mode.viewer, KEEP_FOR_GOOD,
                        memory_of(lesson_mode->origin.built_in).text,
                        has_ended ? "" : phrase_printf("%d", lesson_mode->index).text);
}

int remembered_slide(const Viewer *viewer, const char *name) {
    char *text = viewer_recall(viewer, KEEP_FOR_GOOD, memory_of(name).text);
    int64_t slide = TITLE_SLIDE;
    if (!text || !parse_integer(text, &slide))
        slide = TITLE_SLIDE;
    free(text);
    return (int)clamp_int64(slide, TITLE_SLIDE, MAX_SLIDES);
}

static void show_slide(LessonMode *lesson_mode, int index) {
    Viewer *viewer = lesson_mode->mode.viewer;
    Error error;
    slide_close(&lesson_mode->open);
    lesson_mode->index =
        clamp_int(index, first_slide(&lesson_mode->lesson), lesson_mode->lesson.slides.count - 1);
    lesson_mode->is_ready = false;
    if (!lesson_mode->keeps_reply) {
        lesson_mode->quiz_input = (QuizInput){.phase = 1};
        tryout_end(&lesson_mode->tryout);
        lesson_mode->code_at_start = viewer->look.code;
        viewer->camera = (Camera){0};
    }
    remember_slide(lesson_mode);
    if (!slide_open(slide_of(lesson_mode), &lesson_mode->open, &error))
        viewer_complain(viewer, &error);
    prepare_slide(lesson_mode);
}

static void replace_lesson(LessonMode *lesson_mode, Lesson lesson, int index) {
    slide_close(&lesson_mode->open);
    lesson_mode->open = (OpenSlide){0};
    lesson_free(&lesson_mode->lesson);
    lesson_mode->lesson = lesson;
    show_slide(lesson_mode, index);
}

static bool is_last(const LessonMode *lesson_mode) {
    return lesson_mode->index + 1 == lesson_mode->lesson.slides.count;
}

static bool has_another_question(const LessonMode *lesson_mode) {
    return lesson_mode->quiz_input.stage + 2 < last_stage(slide_of(lesson_mode)->body);
}

static void go_on(Mode *mode, int64_t unused) {
    (void)unused;
    LessonMode *lesson_mode = (LessonMode *)mode;
    if (has_another_question(lesson_mode))
        quiz_input_begin_own(&lesson_mode->quiz_input, slide_of(lesson_mode)->body,
                             lesson_mode->quiz_input.stage + 2);
    else if (!is_last(lesson_mode))
        show_slide(lesson_mode, lesson_mode->index + 1);
}

static void go_back(Mode *mode, int64_t unused) {
    (void)unused;
    LessonMode *lesson_mode = (LessonMode *)mode;
    show_slide(lesson_mode, lesson_mode->index - 1);
}

static void go_to_slide(Mode *mode, int64_t index) {
    show_slide((LessonMode *)mode, (int)index);
}

static Scene scene(const Mode *mode) {
    const LessonMode *lesson_mode = (const LessonMode *)mode;
    const Look *own = &mode->viewer->look;
    const Block *block = slide_of(lesson_mode)->block;
    static Part waiting = {.text = "…"};
    if (!lesson_mode->is_ready)
        return (Scene){.phase = 1,
                       .look = {own->theme, LAYOUT_FIGURE, .language = own->language},
                       .script = {slide_of(lesson_mode)->heading, .body = {&waiting, .count = 1}}};
    Scene shown = lesson_mode->autoplay.scene;
    shown.look.theme = block && block->sets_theme ? shown.look.theme : own->theme;
    shown.look.language = block && block->sets_language ? shown.look.language : own->language;
    shown.look.digits = own->digits || (block && block->look.digits);
    if (own->code != lesson_mode->code_at_start)
        shown.look.code = own->code;
    quiz_input_dress(&lesson_mode->quiz_input, &shown);
    tryout_dress(&lesson_mode->tryout, &shown);
    if (shown.quiz && shown.script.stage > 0)
        shown.quiz = &lesson_mode->open.answered;
    return shown;
}

/* The search would show the answer to a question that is still open. */
static bool has_search(const Mode *mode) {
    const LessonMode *lesson_mode = (const LessonMode *)mode;
    return lesson_mode->is_ready && lesson_mode->autoplay.scene.trace &&
           !quiz_input_is_asking(mode->quiz_input);
}

static bool can_practise(const Mode *mode) {
    return has_search(mode) && !((const LessonMode *)mode)->autoplay.scene.trace->run;
}

/* An untouched puzzle is there to be tried. */
static bool can_be_tried(const Mode *mode) {
    const LessonMode *lesson_mode = (const LessonMode *)mode;
    const Scene *own = &lesson_mode->autoplay.scene;
    return can_practise(mode) && own->position == 0 && !own->diagram && !own->rival &&
           lesson_mode->open.sequence.selection.count <= 1;
}

static bool is_being_tried(const Mode *mode) {
    return tryout_is_on(&((const LessonMode *)mode)->tryout);
}

static void end_tryout(Mode *mode, int64_t unused) {
    (void)unused;
    tryout_end(&((LessonMode *)mode)->tryout);
}

static void explore(Mode *mode, int64_t afterwards) {
    const LessonMode *lesson_mode = (LessonMode *)mode;
    const Block *block = slide_of(lesson_mode)->block;
    const Scene shown = lesson_mode->autoplay.scene;
    Opening opening = {
        .source.example = block->example, .method = block->method, .rival = block->rival};
    opening.afterwards = (Afterwards)afterwards;
    const bool has_step = !shown.diagram || shown.diagram->beats == 0;
    snprintf(opening.at, sizeof opening.at, "%lld", has_step ? (long long)shown.position : 0);
    opening.grain = shown.grain;
    Error error;
    if (block->example || source_of_puzzle(&block->saved, &opening.source, &error))
        watching_open(mode->viewer, &opening);
    else
        viewer_complain(mode->viewer, &error);
}

static bool can_play_again(const Mode *mode) {
    const LessonMode *lesson_mode = (const LessonMode *)mode;
    return lesson_mode->is_ready &&
           (lesson_mode->open.sequence.selection.count > 1 ||
            (lesson_mode->quiz_input.quiz.type && !quiz_input_is_asking(&lesson_mode->quiz_input)));
}

static void draw_complaint(Ui *ui, Rect *area, const char *text) {
    const Pen style = pen(FONT_BOLD, 15, ui->theme->bad);
    const Rect strip = cut_top(
        area, fmin(area->h / 3, paragraph_height(ui->picture, area->w - 24, text, style) + 16), 8);
    draw_box(ui->picture, strip, 8, tint(ui->theme->panel, ui->theme->bad));
    draw_paragraph(ui->picture, rect_inset(strip, 12, 8), text, style);
}

/* The teacher's words stay, so what a move came to is told at the foot. */
static Phrase tryout_note(const Mode *mode) {
    const Ui *ui = &mode->viewer->ui;
    Scene tried = scene(mode);
    tried.script = (Script){0};
    if (is_being_tried(mode))
        return scene_narration(&tried).what;
    return can_be_tried(mode) ? SAY(ui, ui->is_compact ? T_TOUCH_TO_TRY : T_CLICK_TO_TRY)
                              : (Phrase){""};
}

/* What would do nothing is no control. */
static void disable_board(Picture *picture, int first_hotspot) {
    for (int i = first_hotspot; i < picture->hotspots.count; i++) {
        Hotspot *hotspot = &picture->hotspots.items[i];
        if (hotspot->kind == HOT_BOARD || hotspot->kind == HOT_PIECE || hotspot->kind == HOT_MAP)
            hotspot->rect = (Rect){0};
    }
}

static void draw(Mode *mode, Rect area) {
    LessonMode *lesson_mode = (LessonMode *)mode;
    Ui *ui = &mode->viewer->ui;
    const bool has_ended = is_last(lesson_mode) && !has_another_question(lesson_mode) &&
                           !quiz_input_is_asking(&lesson_mode->quiz_input);
    Footer footer = {B_BACK, has_ended ? B_CHECK_MINE : B_NEXT,
                     .go_on = has_ended ? control_key_widget(mode, KEY_ENTER)
                                        : key_widget(mode, KEY_RIGHT),
                     .note = tryout_note(mode)};
    if (lesson_mode->index > first_slide(&lesson_mode->lesson))
        footer.go_back = key_widget(mode, KEY_LEFT);
    Rect room = footer_leaves(mode, area, can_be_tried(mode));
    if (lesson_mode->has_complaint)
        draw_complaint(ui, &room, lesson_mode->complaint.message[ui->language].text);
    const int first = ui->picture->hotspots.count;
    draw_mode_scene(mode, room);
    if (!can_be_tried(mode) && !quiz_input_is_asking(mode->quiz_input))
        disable_board(ui->picture, first);
    draw_footer(mode, area, &footer);
}

static Phrase place(const LessonMode *lesson_mode) {
    return phrase_printf("%d / %d", lesson_mode->index + 1, lesson_mode->lesson.slides.count);
}

static Phrase lesson_title(const LessonMode *lesson_mode) {
    return short_label(lesson_mode->lesson.title);
}

static void draw_title(Mode *mode, Rect *row) {
    const LessonMode *lesson_mode = (LessonMode *)mode;
    draw_bar_title(&mode->viewer->ui, row, lesson_title(lesson_mode).text, place(lesson_mode).text);
}

static Phrase title(const Mode *mode) {
    const LessonMode *lesson_mode = (const LessonMode *)mode;
    Phrase text = phrase_excerpt(lesson_title(lesson_mode).text, 120);
    phrase_join(&text, " · ", place(lesson_mode).text);
    return text;
}

static void speak(const Mode *mode, Buffer *out) {
    const Scene shown = scene(mode);
    if (is_being_tried(mode))
        buffer_add_unstyled(out, tryout_note(mode).text);
    else
        quiz_input_speak(mode->quiz_input, &shown, out);
}

static bool take_key(Mode *mode, Key key) {
    return quiz_input_takes_key(mode->quiz_input, key);
}

static void take_gesture(Mode *mode, const Scene *shown, Gesture gesture) {
    LessonMode *lesson_mode = (LessonMode *)mode;
    if (!can_be_tried(mode)) {
        quiz_input_takes_gesture(mode->quiz_input, shown, gesture);
        return;
    }
    const Response response = scene_respond(shown, &gesture);
    if (!tryout_move(&lesson_mode->tryout, lesson_mode->autoplay.scene.trace, &response))
        viewer_lacks_memory(mode->viewer);
}

/* A presenter's remote sends Escape too, so it does not end the lesson. */
static bool escape(Mode *mode) {
    Quiz *quiz = &((LessonMode *)mode)->quiz_input.quiz;
    const bool had_cursor = quiz->shows_cursor;
    quiz->shows_cursor = false;
    return had_cursor;
}

/* A broken edit leaves the last good slides on show. True if the file had changed. */
static bool follow_file(LessonMode *lesson_mode) {
    Viewer *viewer = lesson_mode->mode.viewer;
    Host *host = viewer->host;
    const char *path = lesson_mode->origin.file.text;
    const uint64_t stamp = host->file_stamp(host, path);
    lesson_mode->since_poll = 0;
    if (stamp == lesson_mode->stamp)
        return false;
    lesson_mode->stamp = stamp;
    size_t size = 0;
    Lesson lesson;
    char *bytes = host->read_file(host, path, &size, &lesson_mode->complaint);
    lesson_mode->has_complaint =
        !bytes || !host->parse_lesson(host, bytes, size, path, viewer->look.language, &lesson,
                                      &lesson_mode->complaint);
    free(bytes);
    if (!lesson_mode->has_complaint)
        replace_lesson(lesson_mode, lesson, lesson_mode->index);
    return true;
}

static void follow_language(LessonMode *lesson_mode) {
    Viewer *viewer = lesson_mode->mode.viewer;
    Lesson lesson;
    Error error;
    lesson_mode->language = viewer->look.language;
    if (viewer->host->open_built_in(viewer->host, lesson_mode->origin.built_in,
                                    lesson_mode->language, &lesson, &error)) {
        lesson_mode->keeps_reply = lesson_mode->is_ready;
        replace_lesson(lesson_mode, lesson, lesson_mode->index);
    } else {
        viewer_complain(viewer, &error);
    }
}

static bool advance(Mode *mode, double seconds) {
    LessonMode *lesson_mode = (LessonMode *)mode;
    const bool reduces_motion = mode->viewer->host->reduces_motion;
    if (mode != mode_foremost(mode->viewer))
        return false;
    if (lesson_mode->origin.built_in[0] && lesson_mode->language != mode->viewer->look.language)
        follow_language(lesson_mode);
    lesson_mode->since_poll += seconds;
    if (lesson_mode->origin.file.text[0] && lesson_mode->since_poll >= POLL_SECONDS &&
        follow_file(lesson_mode))
        return true;
    if (!lesson_mode->is_ready)
        return seconds > 0 && prepare_slide(lesson_mode);
    return quiz_input_advance(&lesson_mode->quiz_input, seconds, reduces_motion) ||
           tryout_advance(&lesson_mode->tryout, seconds, reduces_motion) ||
           autoplay_advance(&lesson_mode->autoplay, &lesson_mode->open.sequence, seconds,
                            reduces_motion);
}

static double idle_seconds(const Mode *mode) {
    const LessonMode *lesson_mode = (const LessonMode *)mode;
    if (mode != mode_foremost(mode->viewer))
        return HUGE_VAL;
    if (!lesson_mode->is_ready || lesson_mode->quiz_input.phase < 1 ||
        (is_being_tried(mode) && lesson_mode->tryout.phase < 1))
        return lesson_mode->is_ready ? FRAME_SECONDS : 0;
    return fmin(autoplay_idle_seconds(&lesson_mode->autoplay, &lesson_mode->open.sequence),
                lesson_mode->origin.file.text[0] ? POLL_SECONDS : HUGE_VAL);
}

static void close_lesson(Mode *mode) {
    LessonMode *lesson_mode = (LessonMode *)mode;
    tryout_end(&lesson_mode->tryout);
    slide_close(&lesson_mode->open);
    lesson_free(&lesson_mode->lesson);
}

/* clang-format off */
static const Control LESSON_CONTROLS[] = {
    {C_GO_ON, "→", {KEY_RIGHT, KEY_PAGE_DOWN, ']', KEY_SPACE}, .run = go_on},
    {C_SLIDE_BACK, "←", {KEY_LEFT, KEY_PAGE_UP, '['}, .run = go_back},
    {C_FIRST_SLIDE, "Home", {KEY_HOME}, go_to_slide, TITLE_SLIDE, .group = GROUP_FIND},
    {C_LAST_SLIDE, "End", {KEY_END}, go_to_slide, MAX_SLIDES, .group = GROUP_FIND},
    {B_START_OVER, "Esc", {KEY_ESCAPE}, end_tryout, .group = GROUP_LEARN, is_being_tried,
     BAR_BOTTOM, B_START_OVER},
    {C_EXPLORE, "Enter", {KEY_ENTER}, explore, THEN_PAUSE, .group = GROUP_LEARN, has_search,
     BAR_BOTTOM, B_EXPLORE},
    {C_PRACTISE, "R", {'r'}, explore, THEN_PRACTISE, .group = GROUP_LEARN, can_practise},
    {C_PLAY_AGAIN, "P", {'p'}, play_slide, .group = GROUP_LEARN, can_play_again, BAR_BOTTOM, B_AGAIN},
    {0},
};
/* clang-format on */

static const ModeType LESSON_MODE = {
    .size = sizeof(LessonMode),
    .presents = true,
    .draw = draw,
    .draw_heading = draw_title,
    .scene = scene,
    .title = title,
    .speak = speak,
    .take_key = take_key,
    .controls = (const Control *const[]){REPLYING_CONTROLS, LESSON_CONTROLS, LOOKING_CONTROLS,
                                         ZOOMING_CONTROLS, NULL},
    .gesture = take_gesture,
    .escape = escape,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .close = close_lesson,
};

void open_lesson(Viewer *viewer, Lesson lesson, const LessonOrigin *origin, int slide) {
    mode_uncover(viewer->bottom);
    LessonMode *lesson_mode = mode_open(viewer, &LESSON_MODE);
    if (!lesson_mode) {
        lesson_free(&lesson);
        return;
    }
    lesson_mode->mode.quiz_input = &lesson_mode->quiz_input;
    lesson_mode->origin = *origin;
    lesson_mode->language = viewer->look.language;
    if (origin->file.text[0])
        lesson_mode->stamp = viewer->host->file_stamp(viewer->host, origin->file.text);
    replace_lesson(lesson_mode, lesson, slide);
}

bool open_built_in_lesson(Viewer *viewer, const char *name, int slide) {
    LessonOrigin origin = {.built_in = ""};
    Lesson lesson;
    Error error;
    snprintf(origin.built_in, sizeof origin.built_in, "%s", name);
    if (!viewer->host->open_built_in(viewer->host, name, viewer->look.language, &lesson, &error)) {
        viewer_complain(viewer, &error);
        return false;
    }
    open_lesson(viewer, lesson, &origin, slide);
    return true;
}

bool lesson_on_show(const Viewer *viewer, const LessonOrigin **origin, int *slide) {
    const LessonMode *lesson_mode = (const LessonMode *)mode_find(viewer, &LESSON_MODE);
    if (lesson_mode) {
        *origin = &lesson_mode->origin;
        *slide = lesson_mode->index;
    }
    return lesson_mode;
}

bool visit_from_lesson(Viewer *viewer, const Opening *opening) {
    Mode *mode = mode_find(viewer, &LESSON_MODE);
    if (mode) {
        mode_uncover(mode);
        watching_open(viewer, opening);
    }
    return mode;
}

bool is_lesson_mode(const Mode *mode) {
    return mode->type == &LESSON_MODE;
}

const PuzzleType *lesson_puzzle(const Viewer *viewer) {
    const LessonMode *lesson_mode = (const LessonMode *)mode_find(viewer, &LESSON_MODE);
    for (int i = lesson_mode ? lesson_mode->lesson.slides.count : 0; i-- > 0;) {
        const Block *block = lesson_mode->lesson.slides.items[i].block;
        if (block && block->saved.puzzle.type)
            return block->saved.puzzle.type;
    }
    return NULL;
}
