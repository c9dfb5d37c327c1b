/* The three layouts, each for a wide area and for a square or tall one. */
#include "render/scene/scene.h"

#include "render/scene/code/panel.h"
#include "render/scene/panels.h"
#include "render/scene/race.h"

enum { MARGIN = 20, TITLE_HEIGHT = 44, COUNTERS_HEIGHT = 48 };

static void draw_map_panel(const View *view, Rect area) {
    Rect inside = draw_panel(view, area);
    Fact facts[MAX_FACTS];
    view->presenter->count(view, facts);
    draw_heading(view, &inside, SAY(view, view->scene->is_live ? L_MAP_TO_CLICK : L_MAP).text);
    draw_facts(view, cut_bottom(&inside, COUNTERS_HEIGHT, 10), facts, MAX_FACTS);

    /* A detour has no map of its own. */
    if (view->trace->is_detour)
        draw_paragraph(view->picture, inside, SAY(view, L_OFF_THE_MAP).text,
                       pen(FONT_REGULAR, 16, view->theme->muted));
    else
        view->presenter->draw_map(view, inside);
}

static void draw_side_panels(const View *view, Rect *area) {
    if (area->w > 1.25 * area->h) {
        Rect side = cut_right(area, clamp(area->w * 0.31, 380, 520), PANEL_GAP);
        const double line_height = clamp(side.h / 28, 18, 27);
        draw_code_panel(view, cut_top(&side, code_panel_height(view, line_height), PANEL_GAP));
        draw_map_panel(view, side);
        return;
    }
    Rect below = cut_bottom(area, clamp(area->h * 0.3, 250, 440), PANEL_GAP);
    draw_code_panel(view, cut_left(&below, (below.w - PANEL_GAP) / 2, PANEL_GAP));
    draw_map_panel(view, below);
}

void scene_draw(Picture *picture, const Scene *scene, Rect area) {
    const Layout layout = scene->look.layout;
    if (scene->look.title && scene->look.title[0])
        draw_paragraph(picture, rect_inset(cut_top(&area, TITLE_HEIGHT, 6), 4, 0),
                       phrase_excerpt(scene->look.title, PHRASE_CAPACITY).text,
                       pen(FONT_BOLD, 30, THEMES[scene->look.theme].text));
    if (scene->rival) {
        draw_race(picture, scene, area);
        return;
    }
    View view;
    view_make(&view, picture, scene, scene->trace,
              layout == LAYOUT_FULL ? DETAIL_PANELS : DETAIL_STAGE);
    if (layout == LAYOUT_FULL)
        draw_side_panels(&view, &area);
    if (layout != LAYOUT_BOARD) {
        const double text_size = layout == LAYOUT_FULL ? clamp(area.h / 30, 20, 23) : 26;
        const double lines = area.w < 30 * text_size ? 6.2 : 4.5;
        draw_narration(&view, cut_bottom(&area, text_size * lines, PANEL_GAP), text_size);
    }
    draw_stage_panel(&view, area);
}

void scene_compose(Picture *picture, const Scene *scene, int width, int height) {
    look_begin(&scene->look, picture, width, height);
    scene_draw(picture, scene, rect_inset(picture_bounds(picture), MARGIN, MARGIN));
}

Narration scene_narration(const Scene *scene) {
    if (scene->rival)
        return race_narration(scene);
    View view;
    view_make(&view, NULL, scene, scene->trace, DETAIL_STAGE);
    return view_narration(&view);
}

Phrase scene_heading(const Scene *scene) {
    if (scene->look.title && scene->look.title[0])
        return phrase_excerpt(scene->look.title, PHRASE_CAPACITY);
    Phrase text =
        phrase_printf("%s · %s", scene->trace->puzzle.type->title->text[scene->look.language],
                      scene->trace->method->name);
    if (scene->rival)
        phrase_join(&text, " | ", scene->rival->method->name);
    return text;
}
