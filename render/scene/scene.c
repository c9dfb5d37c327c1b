#include "render/scene/scene.h"

#include "render/scene/layout.h"

enum { MARGIN = 20 };

void scene_draw(Picture *picture, const Scene *scene, Rect area) {
    const double factor = layout_magnification(scene, area);
    Scene magnified = *scene;
    magnified.camera.pan = (Point){scene->camera.pan.x / factor, scene->camera.pan.y / factor};
    const Lens lens = picture_magnify(picture, factor);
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
    scene_draw(picture, &boosted, rect_inset(picture_bounds(picture), MARGIN, MARGIN));
}

Narration scene_narration(const Scene *scene) {
    const Caption caption = scene_caption(scene);
    Narration told = {.why = caption.own.why, .brief = caption.own.brief};
    phrase_append(&told.what, caption_heading(&caption));
    if (caption.script.text) {
        phrase_join(&told.why, "\n", caption.script.text);
        phrase_join(&told.brief, "\n", caption.script.text);
    }
    return told;
}

Phrase scene_heading(const Scene *scene) {
    if (scene->look.title && scene->look.title[0])
        return phrase_excerpt(scene->look.title, PHRASE_CAPACITY);
    if (!scene->trace)
        return unstyled(scene->script.heading ? scene->script.heading : "");
    Phrase text =
        phrase_printf("%s · %s", scene->trace->puzzle.type->title->text[scene->look.language],
                      scene->trace->method->name);
    if (scene->rival)
        phrase_join(&text, " | ", scene->rival->method->name);
    return text;
}
