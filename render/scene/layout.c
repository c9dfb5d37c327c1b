#include "render/scene/layout.h"

#include "render/scene/code/panel.h"
#include "render/scene/panels.h"
#include "render/scene/quiz/options.h"
#include "render/scene/race.h"
#include "render/scene/run/source.h"
#include "render/scene/slide/slide.h"
#include "render/scene/slip.h"

enum { CAPTION_PADDING = 6, LEAST_MAP_HEIGHT = 230, LEAST_STAGE_WIDTH = 440 };
enum { LEAST_PHONE_CAPTION = 145 };

static bool is_phone(const Scene *scene) {
    return scene->pane != PANE_ALL;
}

static bool is_run(const Scene *scene) {
    return scene->trace && scene->trace->run;
}

/* A question hides them, as they would answer it. An idea has no place in the search. */
static bool has_map(const Scene *scene) {
    return !scene->quiz && !scene->hides_counters &&
           !(scene->diagram && scene->diagram->beats > 0) && !is_run(scene);
}

static bool has_side_panels(const Scene *scene) {
    return scene->look.layout == LAYOUT_FULL && !is_phone(scene) && !scene_races(scene) &&
           !scene->quiz && (has_map(scene) || scene_is_slide(scene) || is_run(scene));
}

static bool has_caption(const Scene *scene) {
    const Layout layout = scene->look.layout;
    return has_script(scene) || scene->quiz || is_phone(scene) ||
           ((layout == LAYOUT_FULL || layout == LAYOUT_FIGURE) && !scene_races(scene));
}

double layout_magnification(const Scene *scene, Rect area) {
    const double scale = look_text_scale(&scene->look);
    const bool is_crowded = scene->trace && (has_side_panels(scene) || scene_races(scene));
    const double crowded_side = area.w > 1.25 * area.h ? 540 : 720;
    const double least_side = is_crowded ? crowded_side : scene->quiz ? 440 : 340;
    return fmin(scale, fmax(1, fmin(area.w, area.h) / least_side));
}

static Typesetting caption_type(const Scene *scene, Rect area, double magnification) {
    const bool is_figure = !is_phone(scene) && scene->look.layout != LAYOUT_FULL;
    const bool is_slide = has_script(scene) || scene->quiz;
    const double text = is_phone(scene) ? 16
                        : is_figure     ? FIGURE_CAPTION_SIZE
                                        : clamp(area.h / 40, 16, 18) * (is_slide ? 1.25 : 1);
    const double rest = look_text_scale(&scene->look) / magnification;
    /* Larger text gives way, down to what it would have been, before any word does. */
    const double give = fmax(1, magnification);
    return (Typesetting){.heading = text * rest * 4 / 3,
                         .text = text * rest,
                         .ample = (is_figure ? text : CLOSE_TEXT_SIZE) / give,
                         .least = (is_figure ? FIGURE_TEXT_SIZE : CLOSE_TEXT_SIZE) / give};
}

/* A long one wraps, and shrinks to leave the picture most of its height. */
static void draw_title(Picture *picture, const Look *look, Rect *area, double size) {
    Buffer title = {0};
    if (!look_add_title(look, &title))
        return;
    Pen style = as_heading(pen(FONT_BOLD, size, THEMES[look->theme].text));
    style.smallest = size / 5;
    Rect room = rect_inset(*area, 4, 0);
    room.h /= 5;
    const Section outer = note_section(picture, SECTION_CAPTION);
    cut_top(area, draw_paragraph(picture, room, buffer_text(&title), style), 8);
    note_section(picture, outer);
    buffer_free(&title);
}

static void draw_map_panel(const View *view, Rect area) {
    const Diagram *diagram = view->scene->swaps_map ? view->presenter->map_diagram : NULL;
    Rect inside = draw_panel(view, area);
    Fact facts[MAX_FACTS];
    view->presenter->count(view, facts);
    const Wording *heading = diagram                            ? L_MAP_DIAGRAM
                             : scene_invites_jumps(view->scene) ? L_MAP_TO_CLICK
                                                                : L_MAP;
    Phrase title = SAY(view, heading);
    if (scene_races(view->scene))
        title = phrase_printf("%s · %s", SAY(view, diagram ? heading : L_MAP).text,
                              method_title(view->trace->method, view->language));
    draw_heading(view, &inside, title.text);
    draw_facts(view, cut_bottom(&inside, 1.15 * fact_height(view), 8), facts, MAX_FACTS);

    if (view->trace->is_detour) /* it has no map of its own */
        draw_paragraph(view->picture, inside, SAY(view, L_OFF_THE_MAP).text,
                       pen(FONT_REGULAR, view->text_size + 2, view->theme->muted));
    else
        (diagram ? diagram->draw : view->presenter->draw_map)(view, inside);
}

/* Long code scrolls to leave the map its room, but on a slide it is the map that gives way. */
static void draw_panels_beside(const View *view, Rect *area) {
    const Scene *scene = view->scene;
    const bool is_program = scene->look.code != CODE_PSEUDO;
    double width = is_program ? clamp(area->w * 0.38, 380, 680) : clamp(area->w * 0.31, 380, 520);
    /* A slide is to be seen whole, so a long program takes two columns where there is room. */
    const double doubled = 2 * code_panel_width(view);
    if (scene_is_slide(scene) && !code_fits(view, area->h) &&
        area->w - doubled >= LEAST_STAGE_WIDTH)
        width = fmax(width, doubled);
    Rect side = cut_right(area, width, PANEL_GAP);
    const double wanted = code_panel_height(view, clamp(side.h / 28, 18, 27));
    const double room = side.h - fmax(LEAST_MAP_HEIGHT, 0.36 * side.h) - PANEL_GAP;
    if (!has_map(scene) || (scene_is_slide(scene) && (is_program || wanted > room))) {
        draw_code_panel(view, side);
        return;
    }
    draw_code_panel(view, cut_top(&side, fmin(wanted, room), PANEL_GAP));
    draw_map_panel(view, side);
}

static void draw_panels_below(const View *view, Rect *area) {
    const bool is_slide = scene_is_slide(view->scene);
    const double height = is_slide ? area->h * 0.45 : clamp(area->h * 0.3, 250, 440);
    Rect below = cut_bottom(area, height, PANEL_GAP);
    if (has_map(view->scene) && !is_slide)
        draw_map_panel(view, cut_right(&below, (below.w - PANEL_GAP) / 2, PANEL_GAP));
    draw_code_panel(view, below);
}

/* A phone has no room to spare for a panel round the words. */
static double caption_inset(const Scene *scene, Rect area) {
    return is_phone(scene) ? 4 : panel_padding(area);
}

/* It depends on the script and the question, but never on the step or the reply. */
static double band_height(const View *view, Typesetting type, double width) {
    const Scene *scene = view->scene;
    const Caption script = {.script = scene->script};
    const double scripted = caption_height(view->picture, &script, type, width);
    const double own = narration_height(scene, type, width);
    const bool has_body = scene->script.body.count > 0;
    /* On a phone, a board that is to be touched needs the room that the answer would keep. */
    if (scene->quiz && !script_asks(scene) && is_phone(scene) &&
        scene->quiz->state == QUIZ_ASKING) {
        const Caption asking = scene_caption(scene);
        return caption_height(view->picture, &asking, type, width) + type.text / 2 +
               options_height(view, width);
    }
    if (scene->quiz && !script_asks(scene))
        return (has_body ? own + scripted - type.heading : own) + options_height(view, width);
    if (scene->script.heading && has_body)
        return scripted + type.text;
    return own + (has_body ? scripted : fmax(0, scripted - type.heading));
}

static double caption_panel_height(const View *view, Typesetting type, Rect area, double width) {
    return band_height(view, type, width - 2 * caption_inset(view->scene, area)) +
           2 * CAPTION_PADDING;
}

/* The words go under the stage while they leave it enough, and else beside it if there is width. */
static Rect cut_caption(const View *view, Typesetting type, Rect *area) {
    const Scene *scene = view->scene;
    const double wanted = caption_panel_height(view, type, *area, area->w);
    const bool is_wide = area->w > (scene_races(scene) ? 2.5 : 1.4) * area->h;
    /* A step seldom says all that there is room for, so its band may be a little tight. */
    const bool is_step = !has_script(scene) && !scene->quiz && !is_phone(scene);
    if (is_wide &&
        (wanted > (is_step ? 0.44 : 0.36) * area->h || scene->quiz || script_asks(scene))) {
        double width = 0.38 * area->w;
        while (width < 0.49 * area->w && caption_panel_height(view, type, *area, width) > area->h)
            width += 0.04 * area->w;
        return cut_right(area, width, PANEL_GAP);
    }
    /* On a short phone, the map needs the room more than a long explanation does. */
    if (scene->pane == PANE_MAP && has_map(scene))
        return cut_bottom(area, fmin(wanted, fmax(0.3 * area->h, LEAST_PHONE_CAPTION)), 4);
    const double step_share = is_wide ? 0.3 : area->w > area->h ? 0.34 : 0.42;
    const double most = scene_races(scene) ? 0.35 : is_step ? step_share : 0.6;
    return cut_bottom(area, fmin(wanted, most * area->h), is_phone(scene) ? 4 : PANEL_GAP);
}

static void draw_caption_panel(const View *view, Typesetting type, Rect *area) {
    const Scene *scene = view->scene;
    const double inset = caption_inset(scene, *area);
    const Rect panel = cut_caption(view, type, area);
    if (!is_phone(scene))
        draw_panel(view, panel);
    Rect inside = rect_inset(panel, inset, CAPTION_PADDING);
    if (scene->quiz) {
        cut_bottom(&inside, fmax(0, inset - CAPTION_PADDING), 0);
        draw_options(view, &inside);
    }
    if (is_phone(scene) && note_height(view) > 0) /* its stage has no margin to hold it */
        draw_note(view, cut_top(&inside, note_height(view), CAPTION_PADDING));
    const Caption caption = scene_caption(scene);
    draw_scene_caption(view, &caption, type, inside, is_phone(scene) ? 0.1 : 0.5);
}

/* The counts are the point of a race, so beside a phone's map they take the caption's place. */
static void draw_chart_panel(const View *view, Rect *area) {
    const bool is_wide = area->w > 1.4 * area->h;
    const double width = is_wide ? (area->w - PANEL_GAP) / 2 : area->w;
    draw_race_chart(view->picture, view->scene,
                    is_wide ? cut_right(area, width, PANEL_GAP)
                            : cut_top(area, race_chart_height(view, width), PANEL_GAP));
}

static Detail detail_of(const Scene *scene) {
    if (scene->look.layout == LAYOUT_BARE)
        return DETAIL_BARE;
    if (scene->hides_counters)
        return DETAIL_BOARD;
    if (is_phone(scene)) /* a slide leaves its room to the board */
        return scene->pane == PANE_STAGE && !has_script(scene) ? DETAIL_STAGE : DETAIL_PANELS;
    return scene->look.layout == LAYOUT_FULL ? DETAIL_PANELS : DETAIL_STAGE;
}

void draw_layout(Picture *picture, const Scene *scene, Rect area, double magnification) {
    const Typesetting type = caption_type(scene, area, magnification);
    draw_title(picture, &scene->look, &area, fmin(is_phone(scene) ? 20 : 32, area.h / 10));
    if (!scene->trace) {
        draw_words_alone(picture, scene, look_text_scale(&scene->look) / magnification, area);
        return;
    }
    View view;
    view_make(&view, picture, scene, scene->trace, detail_of(scene));
    const Section outer = note_section(picture, SECTION_ASIDE);
    if (has_side_panels(scene) && is_run(scene))
        draw_source_panel(&view, cut_source_panel(&view, &area));
    else if (has_side_panels(scene))
        (area.w > 1.25 * area.h ? draw_panels_beside : draw_panels_below)(&view, &area);
    note_section(picture, SECTION_CAPTION);
    if (view.detail != DETAIL_BARE)
        draw_slip_panel(&view, &area);
    if (scene->pane == PANE_MAP && scene_races(scene))
        draw_chart_panel(&view, &area);
    else if (has_caption(scene))
        draw_caption_panel(&view, type, &area);

    note_section(picture, outer);
    if (scene->pane == PANE_MAP && has_map(scene))
        draw_map_panel(&view, area);
    else if (scene->pane == PANE_CODE && !scene->quiz)
        (is_run(scene) ? draw_source_panel : draw_code_panel)(&view, area);
    else if (scene_races(scene))
        draw_race(picture, scene, area);
    else
        draw_stage_panel(&view, area);
}
