#include "app/viewer/modes/lesson.h"

#include "app/viewer/controls/looking.h"
#include "app/viewer/model/projector.h"
#include "app/viewer/modes/watching.h"
#include "app/viewer/screen/bars.h"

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
    bool is_ready; /* the slide has its shot */
    Projector projector;
    Asker asker;
    CodeLanguage code_at_start; /* a slide shows its own language until K is pressed */
} Teaching;

static const Slide *slide_of(const Teaching *teaching) {
    return &teaching->lesson.slides.items[teaching->index];
}

static void play_slide(Mode *mode, int64_t unused) {
    (void)unused;
    Teaching *teaching = (Teaching *)mode;
    const Block *block = slide_of(teaching)->block;
    projector_start(&teaching->projector, &teaching->open.shot, block ? block->hold : 0);
    const Scene *scene = &teaching->projector.scene;
    asker_begin(&teaching->asker, teaching->open.quiz.type, scene->trace, scene->position);
}

/* A slice of the slide's search, and then its shot. True once that is made. */
static bool prepare_slide(Teaching *teaching) {
    static const double SLICE_SECONDS = 0.012;
    Desk *desk = teaching->mode.desk;
    const Lineup lineup = teaching->open.lineup;
    Error error;
    if (lineup.trace && lineup_resume(lineup, SLICE_SECONDS, NULL, &error) &&
        !lineup_is_surveyed(lineup))
        return false;
    if (!slide_make_shot(slide_of(teaching), &desk->look, NULL, &teaching->open, &error)) {
        desk_complain(desk, &error);
        teaching->open.shot =
            (Shot){.scene = {.phase = 1, .script.heading = slide_of(teaching)->heading}};
    }
    teaching->is_ready = true;
    play_slide(&teaching->mode, 0);
    return true;
}

static void show_slide(Teaching *teaching, int index) {
    Desk *desk = teaching->mode.desk;
    Error error;
    slide_close(&teaching->open);
    teaching->index = clamp_int(index, 0, teaching->lesson.slides.count - 1);
    teaching->is_ready = false;
    teaching->asker = (Asker){.phase = 1};
    teaching->code_at_start = desk->look.code;
    desk->camera = (Camera){0};
    if (!slide_open(slide_of(teaching), &teaching->open, &error))
        desk_complain(desk, &error);
    prepare_slide(teaching);
}

static void replace_lesson(Teaching *teaching, Lesson lesson, int index) {
    slide_close(&teaching->open);
    teaching->open = (OpenSlide){0};
    lesson_free(&teaching->lesson);
    teaching->lesson = lesson;
    show_slide(teaching, index);
}

static bool is_last(const Teaching *teaching) {
    return teaching->index + 1 == teaching->lesson.slides.count;
}

static void go_on(Mode *mode, int64_t unused) {
    (void)unused;
    Teaching *teaching = (Teaching *)mode;
    if (asker_is_asking(&teaching->asker))
        asker_conclude(&teaching->asker);
    else if (!is_last(teaching))
        show_slide(teaching, teaching->index + 1);
}

static void go_back(Mode *mode, int64_t unused) {
    (void)unused;
    Teaching *teaching = (Teaching *)mode;
    show_slide(teaching, teaching->index - 1);
}

static void go_to_slide(Mode *mode, int64_t index) {
    show_slide((Teaching *)mode, (int)index);
}

static Scene scene(const Mode *mode) {
    const Teaching *teaching = (const Teaching *)mode;
    const Look *own = &mode->desk->look;
    const Block *block = slide_of(teaching)->block;
    if (!teaching->is_ready)
        return (Scene){.phase = 1,
                       .look = {own->theme, LAYOUT_FIGURE, .language = own->language},
                       .script = {slide_of(teaching)->heading, "…"}};
    Scene shown = teaching->projector.scene;
    shown.look.theme = block && block->sets_theme ? shown.look.theme : own->theme;
    shown.look.language = block && block->sets_language ? shown.look.language : own->language;
    shown.look.digits = own->digits || (block && block->look.digits);
    if (own->code != teaching->code_at_start)
        shown.look.code = own->code;
    shown.quiz = NULL;
    asker_dress(&teaching->asker, &shown);
    return shown;
}

static bool has_search(const Mode *mode) {
    const Teaching *teaching = (const Teaching *)mode;
    return teaching->is_ready && teaching->projector.scene.trace;
}

static void explore(Mode *mode, int64_t afterwards) {
    const Teaching *teaching = (Teaching *)mode;
    const Block *block = slide_of(teaching)->block;
    const Scene shown = scene(mode);
    Opening opening = {
        .source.example = block->example, .method = block->method, .rival = block->rival};
    opening.afterwards = (Afterwards)afterwards;
    const bool has_step = !shown.diagram || shown.diagram->beats == 0;
    snprintf(opening.at, sizeof opening.at, "%lld",
             has_step ? (long long)(shown.position - asker_is_asking(&teaching->asker)) : 0);
    Error error;
    if (block->example || source_of_puzzle(&block->saved, &opening.source, &error))
        watching_open(mode->desk, &opening);
    else
        desk_complain(mode->desk, &error);
}

static bool can_play_again(const Mode *mode) {
    const Teaching *teaching = (const Teaching *)mode;
    return teaching->is_ready &&
           (teaching->open.shot.selection.count > 1 ||
            (teaching->asker.quiz.type && !asker_is_asking(&teaching->asker)));
}

static void draw_complaint(Ui *ui, Rect *area, const char *text) {
    const Pen style = pen(FONT_BOLD, 15, ui->theme->bad);
    const Rect strip = cut_top(
        area, fmin(area->h / 3, paragraph_height(ui->picture, area->w - 24, text, style) + 16), 8);
    draw_box(ui->picture, strip, 8, tint(ui->theme->panel, ui->theme->bad));
    draw_paragraph(ui->picture, rect_inset(strip, 12, 8), text, style);
}

static void draw(Mode *mode, Rect area) {
    Teaching *teaching = (Teaching *)mode;
    Ui *ui = &mode->desk->ui;
    const bool has_ended = is_last(teaching) && !asker_is_asking(&teaching->asker);
    const Rect spare = draw_footer(
        mode, &area, B_BACK, teaching->index > 0 ? key_widget(mode, KEY_LEFT) : (Widget){0},
        label_for_going_on(&teaching->asker, has_ended ? B_START_PAGE : B_NEXT),
        key_widget(mode, has_ended ? 'i' : KEY_RIGHT), &teaching->asker);
    draw_bar_buttons(mode, BAR_BOTTOM, spare);
    if (teaching->has_complaint)
        draw_complaint(ui, &area, teaching->complaint.message[ui->language].text);
    draw_mode_scene(mode, area);
}

static Phrase place(const Teaching *teaching) {
    return phrase_printf("%d / %d", teaching->index + 1, teaching->lesson.slides.count);
}

static Phrase lesson_title(const Teaching *teaching) {
    return unstyled(teaching->lesson.title ? teaching->lesson.title : "");
}

static void draw_title(Mode *mode, Rect *row) {
    const Teaching *teaching = (Teaching *)mode;
    draw_bar_title(&mode->desk->ui, row, lesson_title(teaching).text, place(teaching).text);
}

static Phrase title(const Mode *mode) {
    const Teaching *teaching = (const Teaching *)mode;
    Phrase text = phrase_excerpt(lesson_title(teaching).text, 120);
    phrase_join(&text, " · ", place(teaching).text);
    return text;
}

static Phrase speak(const Mode *mode) {
    const Scene shown = scene(mode);
    return asker_speech(&((const Teaching *)mode)->asker, &shown);
}

static bool take_key(Mode *mode, Key key) {
    return asker_takes_key(&((Teaching *)mode)->asker, key, false);
}

/* An untouched puzzle is there to be tried, so a move on it explores the slide. */
static void take_gesture(Mode *mode, const Scene *shown, Gesture gesture) {
    const bool is_move = gesture.hotspot.kind == HOT_BOARD || gesture.hotspot.kind == HOT_PIECE;
    if (!is_move || shown->position > 0 || shown->diagram) {
        asker_takes_gesture(&((Teaching *)mode)->asker, shown, gesture);
        return;
    }
    explore(mode, THEN_PAUSE);
    Mode *visit = mode->desk->top;
    if (visit == mode)
        return;
    Scene explored = mode_scene(visit);
    explored.drag = shown->drag;
    visit->type->gesture(visit, &explored, gesture);
}

/* A presenter's remote sends Escape too, so it does not end the lesson. */
static bool escape(Mode *mode) {
    Quiz *quiz = &((Teaching *)mode)->asker.quiz;
    const bool had_cursor = quiz->shows_cursor;
    quiz->shows_cursor = false;
    return had_cursor;
}

/* A broken edit leaves the last good slides on show. True if the file had changed. */
static bool follow_file(Teaching *teaching) {
    Desk *desk = teaching->mode.desk;
    Host *host = desk->host;
    const char *path = teaching->origin.file.text;
    const uint64_t stamp = host->file_stamp(host, path);
    teaching->since_poll = 0;
    if (stamp == teaching->stamp)
        return false;
    teaching->stamp = stamp;
    size_t size = 0;
    Lesson lesson;
    char *bytes = host->read_file(host, path, &size, &teaching->complaint);
    teaching->has_complaint =
        !bytes || !host->parse_lesson(host, bytes, size, path, desk->look.language, &lesson,
                                      &teaching->complaint);
    free(bytes);
    if (!teaching->has_complaint)
        replace_lesson(teaching, lesson, teaching->index);
    return true;
}

static void follow_language(Teaching *teaching) {
    Desk *desk = teaching->mode.desk;
    Lesson lesson;
    Error error;
    teaching->language = desk->look.language;
    if (desk->host->open_built_in(desk->host, teaching->origin.built_in, teaching->language,
                                  &lesson, &error))
        replace_lesson(teaching, lesson, teaching->index);
    else
        desk_complain(desk, &error);
}

static bool advance(Mode *mode, double seconds) {
    Teaching *teaching = (Teaching *)mode;
    const bool reduces_motion = mode->desk->host->reduces_motion;
    if (mode != desk_foremost(mode->desk))
        return false;
    if (teaching->origin.built_in[0] && teaching->language != mode->desk->look.language)
        follow_language(teaching);
    teaching->since_poll += seconds;
    if (teaching->origin.file.text[0] && teaching->since_poll >= POLL_SECONDS &&
        follow_file(teaching))
        return true;
    if (!teaching->is_ready)
        return seconds > 0 && prepare_slide(teaching);
    return asker_advance(&teaching->asker, seconds, reduces_motion) ||
           projector_advance(&teaching->projector, &teaching->open.shot, seconds, reduces_motion);
}

static double patience(const Mode *mode) {
    const Teaching *teaching = (const Teaching *)mode;
    if (mode != desk_foremost(mode->desk))
        return HUGE_VAL;
    if (!teaching->is_ready || teaching->asker.phase < 1)
        return teaching->is_ready ? FRAME_SECONDS : 0;
    return fmin(projector_patience(&teaching->projector, &teaching->open.shot),
                teaching->origin.file.text[0] ? POLL_SECONDS : HUGE_VAL);
}

static void close_lesson(Mode *mode) {
    Teaching *teaching = (Teaching *)mode;
    slide_close(&teaching->open);
    lesson_free(&teaching->lesson);
}

/* clang-format off */
static const Control LESSON_CONTROLS[] = {
    {C_GO_ON, "→", {KEY_RIGHT, KEY_PAGE_DOWN, ']', KEY_SPACE}, .run = go_on},
    {C_SLIDE_BACK, "←", {KEY_LEFT, KEY_PAGE_UP, '['}, .run = go_back},
    {C_FIRST_SLIDE, "Home", {KEY_HOME}, go_to_slide, .detail = 0},
    {C_LAST_SLIDE, "End", {KEY_END}, go_to_slide, .detail = MAX_SLIDES},
    {C_EXPLORE, "Enter", {KEY_ENTER}, explore, THEN_PAUSE, .group = GROUP_LOOK, has_search,
     BAR_BOTTOM, B_EXPLORE},
    {C_PRACTISE, "R", {'r'}, explore, THEN_PRACTISE, .group = GROUP_LOOK, has_search},
    {C_PLAY_AGAIN, "P", {'p'}, play_slide, .group = GROUP_LOOK, can_play_again, BAR_BOTTOM, B_AGAIN},
    {0},
};
/* clang-format on */

static const ModeType TEACHING = {
    .size = sizeof(Teaching),
    .presents = true,
    .draw = draw,
    .draw_heading = draw_title,
    .scene = scene,
    .title = title,
    .speak = speak,
    .take_key = take_key,
    .controls = (const Control *const[]){LESSON_CONTROLS, LOOKING_CONTROLS, NULL},
    .gesture = take_gesture,
    .escape = escape,
    .advance = advance,
    .patience = patience,
    .close = close_lesson,
};

void open_lesson(Desk *desk, Lesson lesson, const LessonOrigin *origin, int slide) {
    mode_uncover(desk->bottom);
    Teaching *teaching = mode_open(desk, &TEACHING);
    if (!teaching) {
        lesson_free(&lesson);
        return;
    }
    teaching->origin = *origin;
    teaching->language = desk->look.language;
    if (origin->file.text[0])
        teaching->stamp = desk->host->file_stamp(desk->host, origin->file.text);
    replace_lesson(teaching, lesson, slide);
}

bool open_built_in_lesson(Desk *desk, const char *name, int slide) {
    LessonOrigin origin = {.built_in = ""};
    Lesson lesson;
    Error error;
    snprintf(origin.built_in, sizeof origin.built_in, "%s", name);
    if (!desk->host->open_built_in(desk->host, name, desk->look.language, &lesson, &error)) {
        desk_complain(desk, &error);
        return false;
    }
    open_lesson(desk, lesson, &origin, slide);
    return true;
}

bool lesson_on_show(const Desk *desk, const LessonOrigin **origin, int *slide) {
    const Teaching *teaching = (const Teaching *)desk_find(desk, &TEACHING);
    if (teaching) {
        *origin = &teaching->origin;
        *slide = teaching->index;
    }
    return teaching;
}
