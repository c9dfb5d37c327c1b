#include "render/scene/scene.h"

#include <string.h>

#include "render/picture/styled.h"
#include "render/scene/layout.h"
#include "render/scene/puzzle_view.h"
#include "render/scene/report/report.h"
#include "render/scene/slide/slide.h"
#include "solver/run/run.h"

enum { MARGIN = 20, FOOTER_HEIGHT = 27 };

void scene_draw(Picture *picture, const Scene *scene, Rect area) {
    const double factor = layout_magnification(scene, area);
    Scene magnified = *scene;
    magnified.camera.pan = (Point){scene->camera.pan.x / factor, scene->camera.pan.y / factor};
    const Lens lens = picture_magnify(picture, factor);
    if (scene->report)
        draw_report(picture, &magnified, rect_scaled(area, 1 / factor));
    else
        draw_layout(picture, &magnified, rect_scaled(area, 1 / factor), factor);
    picture_end_lens(picture, lens);
}

/* A small figure is for a blog, where a phone may halve it, so its text stops shrinking with it. */
static double small_figure_boost(const Picture *picture, Layout layout) {
    static const double LEAST_SCALE = 0.85, MOST_BOOST = 1.5;
    return layout == LAYOUT_FULL ? 1 : clamp(LEAST_SCALE / picture->scale, 1, MOST_BOOST);
}

void scene_compose(Picture *picture, const Scene *scene, int width, int height) {
    look_begin(&scene->look, picture, width, height);
    Scene boosted = *scene;
    boosted.look.text_scale =
        look_text_scale(&scene->look) * small_figure_boost(picture, scene->look.layout);
    Rect area = rect_inset(picture_bounds(picture), MARGIN, MARGIN);
    if (scene->script.lesson_title && scene->look.layout != LAYOUT_BARE) {
        area.y -= FOOTER_HEIGHT - MARGIN;
        draw_slide_footer(picture, scene, (Rect){area.x, rect_bottom(area), area.w, FOOTER_HEIGHT});
    }
    scene_draw(picture, &boosted, area);
}

Narration scene_narration(const Scene *scene) {
    return scene_caption(scene).own;
}

void scene_add_speech(const Scene *scene, Buffer *out) {
    const Caption caption = scene_caption(scene);
    const char *parts[] = {caption_heading(&caption), caption.own.why.text};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(out, out->length > 0 && parts[i] && parts[i][0] ? " " : "");
        buffer_add_unstyled(out, parts[i]);
    }
    script_add_speech(&caption.script, scene->look.language, out);
}

static Phrase method_as_typed(const Method *method, Language unused) {
    (void)unused;
    return phrase_printf("%s", method->name);
}

static void add_heading(const Scene *scene, Phrase (*name_of)(const Method *, Language),
                        Buffer *out) {
    if (look_add_title(&scene->look, out))
        return;
    if (scene->report) {
        buffer_add(out, report_lead(scene->report)->in[scene->look.language].text);
        return;
    }
    if (!scene->trace) {
        buffer_add_unstyled(out, scene->script.heading);
        return;
    }
    const Run *run = scene->trace->run;
    const Phrase method = name_of(scene->trace->method, scene->look.language);
    const char *name = run ? run_text(run, run->name) : method.text;
    buffer_printf(out, "%s · ", scene->trace->puzzle.type->title->text[scene->look.language]);
    buffer_add_clean(out, name, strlen(name), "");
    if (scene->rival)
        buffer_join(out, " | ", name_of(scene->rival->method, scene->look.language).text);
}

void scene_add_heading(const Scene *scene, Buffer *out) {
    add_heading(scene, method_in_full, out);
}

Phrase scene_label(const Scene *scene) {
    Buffer heading = {0};
    add_heading(scene, method_as_typed, &heading);
    const Phrase label = short_label(buffer_text(&heading));
    buffer_free(&heading);
    return label;
}

Response scene_respond(const Scene *scene, const Gesture *gesture) {
    if (scene->report)
        return (Response){.name = name_square(scene, &gesture->hotspot, gesture->at)};
    const bool is_rivals = gesture->hotspot.is_rivals && scene->rival;
    View view;
    view_make(&view, NULL, scene, is_rivals ? scene->rival : scene->trace, DETAIL_STAGE);
    return (view.presenter->respond ? view.presenter->respond : view.puzzle->respond)(&view,
                                                                                      gesture);
}
