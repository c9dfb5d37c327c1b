#include "render/scene/slide/slide.h"

#include "render/scene/panels.h"

/* In sizes of the body's text. */
static const double HEADING = 1.2, TITLE = 1.9, HEADING_GAP = 0.6, TITLE_RULE = 0.9;

typedef struct {
    Picture *picture;
    const Script *script;
    BodyStyle style;
    double heading_size, indent;
} Words;

static bool is_title_slide(const Script *script) {
    return script->lesson_title && script->number == 0;
}

static Words words_at(Picture *picture, const Script *script, const Theme *theme, double size) {
    return (Words){picture, script,
                   .style = {theme, size, size, .picture_height = PICTURE_HEIGHT * size},
                   .heading_size = (is_title_slide(script) ? TITLE : HEADING) * size};
}

static Pen heading_pen(const Words *words) {
    const Theme *theme = words->style.theme;
    return as_heading(themed(pen(FONT_BOLD, words->heading_size, theme->text), theme));
}

/* With the gap under it. */
static double heading_room(const Words *words, double width) {
    const Script *script = words->script;
    if (!script->heading)
        return 0;
    const double gap = (HEADING_GAP + TITLE_RULE * is_title_slide(script)) * words->style.size;
    return paragraph_height(words->picture, width - words->indent, script->heading,
                            heading_pen(words)) +
           (script->body.count > 0 ? gap : 0);
}

static double whole_height(const Words *words, double width) {
    return heading_room(words, width) +
           body_height(words->picture, words->script, words->style, width);
}

double words_height(Picture *picture, const Script *script, double size, double indent,
                    double width) {
    Words words = words_at(picture, script, THEMES, size);
    words.indent = indent;
    words.style.least = size / 2;
    return whole_height(&words, width);
}

/* The heading keeps its size from slide to slide, until the body has shrunk well below it. */
static void shrink_to_fit(Words *words, double least, Rect area) {
    BodyStyle *style = &words->style;
    const double ratio = 1.25 * words->heading_size / style->size;
    while (style->size > least && whole_height(words, area.w) > area.h) {
        style->size = fmax(least, style->size * SHRINK);
        style->picture_height = PICTURE_HEIGHT * style->size;
        words->heading_size = fmin(words->heading_size, ratio * style->size);
    }
}

/* A heading that nearly fits one line is made to. */
static void avoid_wrapping(Words *words, double width) {
    const char *heading = words->script->heading;
    const double share = (width - words->indent - 1) /
                         text_width(words->picture, heading ? heading : "", heading_pen(words));
    if (share < 1 && share > 0.85)
        words->heading_size *= share;
}

/* Few words stand further apart, so that they do not huddle at the top. */
static void spread(Words *words, Rect area) {
    static const double MOST_AIR = 0.5, FULL = 0.9;
    BodyStyle *style = &words->style;
    const double close = body_height(words->picture, words->script, *style, area.w);
    style->air = MOST_AIR;
    const double wide = body_height(words->picture, words->script, *style, area.w);
    style->air *= wide > close ? clamp((FULL * area.h - close) / (wide - close), 0, 1) : 0;
}

/* The pictures take the room that the words leave, or give up what they lack. */
static void fit_pictures(Words *words, Rect area) {
    BodyStyle *style = &words->style;
    style->picture_height = area.h;
    while (style->picture_height > 2 * style->size && body_has(words->script->body, PART_PICTURE) &&
           body_height(words->picture, words->script, *style, area.w) > area.h)
        style->picture_height *= 0.98;
}

/* Pictures that stand together, and in no list, can be moved without losing their sense. */
static bool has_movable_pictures(Body body) {
    int groups = 0;
    for (int i = 0; i < body.count; i++) {
        const Part *part = &body.items[i];
        if (part->kind == PART_PICTURE && part->depth > 0)
            return false;
        groups += part->kind == PART_PICTURE && (i == 0 || part[-1].kind != PART_PICTURE);
    }
    return groups == 1;
}

/* In a wide room, pictures stand beside any words that would crowd them. Returns their column. */
static Rect cut_picture_column(Words *words, Rect *area) {
    Words alone = *words;
    alone.style.filter = SHOW_WORDS;
    if (!has_movable_pictures(words->script->body) || area->w < 1.4 * area->h ||
        body_height(alone.picture, alone.script, alone.style, area->w) < 0.25 * area->h)
        return (Rect){0};
    words->style.filter = SHOW_WORDS;
    return cut_right(area, 0.46 * area->w, words->style.size);
}

static void draw_picture_column(Words words, Rect column) {
    words.style.filter = SHOW_PICTURES;
    fit_pictures(&words, column);
    cut_top(&column,
            fmax(0, column.h - body_height(words.picture, words.script, words.style, column.w)) / 2,
            0);
    draw_body(words.picture, words.script, words.style, column);
}

static Point draw_fitted(Words *words, Rect area) {
    const Script *script = words->script;
    const double size = words->style.size;
    if (is_title_slide(script) || script->body.count == 0)
        cut_top(&area, 0.45 * fmax(0, area.h - whole_height(words, area.w)), 0);
    Rect heading = cut_top(&area, heading_room(words, area.w), 0);
    const Point start = {heading.x, heading.y + words->heading_size * LINE_HEIGHT / 2};
    cut_left(&heading, words->indent, 0);
    if (script->heading)
        draw_paragraph(words->picture, heading, script->heading, heading_pen(words));
    if (is_title_slide(script) && script->body.count > 0)
        draw_box(words->picture, (Rect){area.x, area.y - TITLE_RULE * size, 3 * size, size / 6}, 0,
                 words->style.theme->accent);
    fit_pictures(words, area);
    if (!is_title_slide(script))
        spread(words, area);
    draw_body(words->picture, script, words->style, area);
    return start;
}

Point draw_words_to_fill(const View *view, SizeRange sizes, double indent, Rect area) {
    const Script *script = &view->scene->script;
    Words words = words_at(view->picture, script, view->theme, sizes.most);
    words.indent = indent;
    words.style.least = 0.8 * sizes.least;
    if (body_has(script->body, PART_PICTURE)) /* they are what such a slide is for */
        words.style.size = fmax(sizes.least, 0.8 * sizes.most);
    const Rect column = cut_picture_column(&words, &area);
    avoid_wrapping(&words, area.w);
    shrink_to_fit(&words,
                  view->scene->is_live ? sizes.least : 0.9 * sizes.least * leeway_of(script->body),
                  area);

    const Rect outer = view->picture->clip;
    if (view->scene->is_live && whole_height(&words, area.w) > area.h) {
        area.w -= SCROLL_BAR_ROOM;
        area = begin_scrolling_words(view, area, whole_height(&words, area.w), words.style.size);
    }
    const Point start = draw_fitted(&words, area);
    picture_clip(view->picture, outer);
    if (column.w > 0)
        draw_picture_column(words, column);
    return start;
}

void draw_words_alone(Picture *picture, const Scene *scene, double text_scale, Rect area) {
    enum { PHONE_SIZE = 21, ROOM_SIZE = 46 };
    const View view = {.picture = picture, .scene = scene, .theme = &THEMES[scene->look.theme]};
    const Rect inside = draw_panel(&view, area);
    const bool is_phone = scene->pane != PANE_ALL;
    const double most = is_phone ? PHONE_SIZE : fmin(ROOM_SIZE, fmin(area.w / 18, area.h / 13));
    const double least =
        is_phone ? CLOSE_TEXT_SIZE : FIGURE_TEXT_SIZE / fmax(1, look_text_scale(&scene->look));
    const Section outer = note_section(picture, SECTION_CAPTION);
    draw_words_to_fill(&view,
                       (SizeRange){fmax(least, most) * text_scale, least * fmin(1, text_scale)}, 0,
                       is_phone ? inside : rect_inset(inside, inside.w / 36, inside.h / 32));
    note_section(picture, outer);
}

void draw_slide_footer(Picture *picture, const Scene *scene, Rect line) {
    const Script *script = &scene->script;
    if (!script->lesson_title || is_title_slide(script))
        return;
    Pen style = unnoted(pen(FONT_REGULAR, CLOSE_TEXT_SIZE, THEMES[scene->look.theme].muted));
    style.smallest = style.size;
    line = rect_inset(line, PANEL_RADIUS, 0);
    draw_text(picture, cut_right(&line, 3 * style.size, 0), figure(script->number).text,
              flush_right(style));
    const int cut_texts = picture->cut_texts; /* a long title may lose its end here */
    draw_text(picture, line, short_label(script->lesson_title).text, style);
    picture->cut_texts = cut_texts;
}
