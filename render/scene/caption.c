#include "render/scene/caption.h"

#include <string.h>

#include "render/picture/styled.h"
#include "render/scene/panels.h"
#include "render/scene/quiz/question.h"

/* In sizes of the text. Paragraphs stand further apart than a step's two lines. */
static const double CLOSE_GAP = 0.15, WIDE_GAP = 0.4;

static Phrase joined(const char *first, const char *second) {
    Phrase both = {""};
    phrase_append(&both, first);
    phrase_join(&both, " ", second);
    return both;
}

/* What was plain in it is bold. */
static Phrase emboldened(const char *text) {
    Phrase bold = {STYLE_BOLD};
    phrase_append(&bold, text);
    for (char *mark = bold.text; (mark = strchr(mark, STYLE_PLAIN[0]));)
        *mark = STYLE_BOLD[0];
    phrase_append(&bold, STYLE_PLAIN);
    return bold;
}

/* A heading that asks nothing, or lacks the numbers that a reply needs, leaves the question to the
 * text. */
static void script_question(Caption *caption, const Scene *scene) {
    const char *heading = caption->script.heading = scene->script.heading;
    if (heading && (!strchr(heading, '?') ||
                    (scene->quiz->type->states_givens && !strpbrk(heading, "0123456789"))))
        caption->own.why = caption->own.brief =
            joined(emboldened(caption->own.what.text).text, caption->own.why.text);
}

/* A learner who was wrong is still told why. */
static void script_answer(Caption *caption, const Scene *scene) {
    caption->script.body = scene->script.body;
    if (scene->script.body.count > 0 && !quiz_wrong_reply(scene))
        caption->own.why = caption->own.brief = (Phrase){""};
}

static void script_step(Caption *caption, Script script) {
    Narration *own = &caption->own;
    caption->script = script;
    if (script.body.count > 0) {
        own->why = own->brief = (Phrase){""};
    } else if (script.heading) {
        own->why = joined(own->what.text, own->why.text);
        own->brief = joined(own->what.text, own->brief.text);
    }
}

static Narration narrate_trace(const Scene *scene, const Trace *trace, Detail detail) {
    View view;
    view_make(&view, NULL, scene, trace, detail);
    return view_narration(&view);
}

static Narration narrate_race(const Scene *scene) {
    const Trace *const runners[] = {scene->trace, scene->rival};
    Narration both = {
        .what = SAY(&scene->look, L_RACE, method_title(scene->trace->method, scene->look.language),
                    method_title(scene->rival->method, scene->look.language), scene->position)};
    for (int i = 0; i < COUNT_OF(runners); i++) {
        phrase_join(&both.why, " ", method_title(runners[i]->method, scene->look.language));
        phrase_join(&both.why, ": ", narrate_trace(scene, runners[i], DETAIL_BOARD).what.text);
    }
    both.brief = both.why;
    return both;
}

Caption scene_caption(const Scene *scene) {
    if (!scene->trace)
        return (Caption){.script = scene->script};
    Caption caption = {.own = scene_races(scene)
                                  ? narrate_race(scene)
                                  : narrate_trace(scene, scene->trace, DETAIL_STAGE)};
    if (!scene->quiz || script_asks(scene))
        script_step(&caption, scene->script);
    else if (scene->quiz->state == QUIZ_ASKING)
        script_question(&caption, scene);
    else
        script_answer(&caption, scene);
    return caption;
}

const char *caption_heading(const Caption *caption) {
    return caption->script.heading ? caption->script.heading : caption->own.what.text;
}

enum { HEADING, EXPLANATION, PARAGRAPHS };

/* A caption's two paragraphs, each with its pen, and its script's body. */
typedef struct {
    const char *texts[PARAGRAPHS];
    Pen pens[PARAGRAPHS];
    const Script *script;
    BodyStyle style;
    double gap, height; /* in some width */
} Setting;

static Setting setting_of(const Caption *caption, const Theme *theme, Typesetting type) {
    return (Setting){.texts = {caption_heading(caption), caption->own.why.text},
                     .pens = {as_heading(themed(pen(FONT_BOLD, type.heading, theme->text), theme)),
                              themed(pen(FONT_REGULAR, type.text, theme->muted), theme)},
                     .script = &caption->script,
                     .style = {theme, type.text, 0.8 * type.least,
                               .picture_height = PICTURE_HEIGHT * type.text}};
}

static void measure(Picture *picture, Setting *setting, double width) {
    const bool has_body = setting->script->body.count > 0;
    double heights[PARAGRAPHS];
    for (int i = 0; i < PARAGRAPHS; i++)
        heights[i] = paragraph_height(picture, width, setting->texts[i], setting->pens[i]);
    const bool is_close = !has_body && heights[HEADING] < 2 * setting->pens[HEADING].size;
    setting->gap = setting->style.size * (is_close ? CLOSE_GAP : WIDE_GAP);
    setting->height =
        has_body ? body_height(picture, setting->script, setting->style, width) : -setting->gap;
    for (int i = 0; i < PARAGRAPHS; i++)
        setting->height += setting->texts[i][0] ? setting->gap + heights[i] : 0;
}

static bool shrink_to_fit(Picture *picture, Setting *setting, Rect area, double least) {
    for (;;) {
        measure(picture, setting, area.w);
        const double size = setting->style.size;
        if (setting->height <= area.h || size <= least)
            return setting->height <= area.h;
        const double smaller = fmax(size * SHRINK, least);
        setting->pens[HEADING].size *= smaller / size;
        setting->pens[EXPLANATION].size = setting->style.size = smaller;
        setting->style.picture_height *= SHRINK * smaller / size;
    }
}

double caption_height(Picture *picture, const Caption *caption, Typesetting type, double width) {
    Setting setting = setting_of(caption, THEMES, type);
    measure(picture, &setting, width);
    return fmax(0, setting.height);
}

static double lines_height(int letters, double size, double width) {
    static const double LETTER_WIDTH = 0.5;
    return ceil(letters * LETTER_WIDTH * size / width) * size * LINE_HEIGHT;
}

double narration_height(const Scene *scene, Typesetting type, double width) {
    /* In Latin letters. A run says less, since its source speaks for it. */
    const bool is_run = scene->trace && scene->trace->run;
    const int long_what = is_run ? 44 : 60;
    const int long_why = is_run ? 125 : 220;
    return lines_height(long_what, type.heading, width) + CLOSE_GAP * type.text +
           lines_height(long_why, type.text, width) + 0.1;
}

void draw_caption(Picture *picture, const Theme *theme, const Caption *caption, Typesetting type,
                  Rect area, double drop) {
    Setting setting = setting_of(caption, theme, type);
    if (!shrink_to_fit(picture, &setting, area, type.ample)) {
        setting.texts[EXPLANATION] = caption->own.brief.text;
        shrink_to_fit(picture, &setting, area, type.least * leeway_of(caption->script.body));
    }
    cut_top(&area, drop * fmax(0, area.h - setting.height), 0);
    for (int i = 0; i < PARAGRAPHS; i++) {
        Pen style = setting.pens[i];
        style.smallest = style.size;
        if (!setting.texts[i][0])
            continue;
        if (area.h + 0.01 < style.size * LINE_HEIGHT)
            picture->cut_texts++;
        else
            cut_top(&area, draw_paragraph(picture, area, setting.texts[i], style), setting.gap);
    }
    draw_body(picture, setting.script, setting.style, area);
}

void draw_scene_caption(const View *view, const Caption *caption, Typesetting type, Rect area,
                        double drop) {
    const Typesetting least = {type.heading * type.least / type.text, type.least, type.least,
                               type.least};
    const bool may_scroll = view->scene->is_live && has_script(view->scene);
    if (!may_scroll || caption_height(view->picture, caption, least, area.w) <= area.h) {
        draw_caption(view->picture, view->theme, caption, type, area, drop);
        return;
    }
    area.w -= SCROLL_BAR_ROOM;
    const Rect outer = view->picture->clip;
    const double height = caption_height(view->picture, caption, least, area.w);
    draw_caption(view->picture, view->theme, caption, least,
                 begin_scrolling_words(view, area, height, least.text), 0);
    picture_clip(view->picture, outer);
}
