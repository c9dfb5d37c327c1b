#include "render/scene/slide/parts.h"

/* In sizes of the text. */
static const double PART_GAP = 0.55, ITEM_GAP = 0.2, QUOTE_INDENT = 0.8, QUOTE_BAR = 0.16;

static bool takes_room(const Setter *setter, const Part *part) {
    const BodyFilter filter = setter->style.filter;
    return !(setter->script->hides_answers && part->stage % 2 == 1) &&
           (filter == SHOW_ALL || (filter == SHOW_PICTURES) == (part->kind == PART_PICTURE));
}

static int run_length(const Part *first, const Part *end) {
    enum { PICTURES_ABREAST = 4 };
    const int most = first->kind == PART_OPTION    ? (int)(end - first)
                     : first->kind == PART_PICTURE ? min_int(PICTURES_ABREAST, (int)(end - first))
                                                   : 1;
    int count = 1;
    while (count < most && first[count].kind == first->kind && first[count].stage == first->stage)
        count++;
    return count;
}

/* `gap` lies above the area, and is part of the bar where a quote goes on. */
static double set_run(const Setter *setter, const Part *first, int count, Rect area, double gap) {
    static SetParts *const SETTERS[PART_KIND_COUNT] = {
        [PART_TEXT] = set_text,        [PART_CODE] = set_code,      [PART_TABLE] = set_table,
        [PART_PICTURE] = set_pictures, [PART_OPTION] = set_options,
    };
    const double size = setter->style.size;
    const double left = area.x;
    cut_left(&area, first->is_quoted ? QUOTE_INDENT * size : 0, 0);
    if (first->kind != PART_TEXT && setter->style.filter != SHOW_PICTURES)
        cut_left(&area, fmin(first->depth * LIST_INDENT * size, area.w / 2), 0);
    const double height = SETTERS[first->kind](setter, first, count, area);
    if (setter->draws && first->is_quoted)
        draw_box(setter->picture, (Rect){left, area.y - gap, QUOTE_BAR * size, height + gap}, 0,
                 setter->style.theme->rim);
    return height;
}

/* `draws` is false to measure. */
static double set_body(Picture *picture, const Script *script, BodyStyle style, Rect area,
                       bool draws) {
    Setter setter = {picture, script, style, false};
    const Part *above = NULL;
    double height = 0;
    for (int i = 0, count = 1; i < script->body.count; i += count) {
        const Part *part = &script->body.items[i];
        count = run_length(part, script->body.items + script->body.count);
        if (!takes_room(&setter, part))
            continue;
        const bool is_close = above && above->depth > 0 && part->depth > 0 &&
                              above->is_quoted == part->is_quoted && above->kind == PART_TEXT &&
                              part->kind == PART_TEXT;
        const double gap = !above ? 0 : ((is_close ? ITEM_GAP : PART_GAP) + style.air) * style.size;
        const Rect place = {area.x, area.y + height + gap, area.w, INT32_MAX};
        setter.draws = false;
        height += gap + set_run(&setter, part, count, place, 0);
        if (height > area.h + 0.01) {
            picture->cut_texts++;
            break;
        }
        setter.draws = draws && (part->stage <= script->stage || script->hides_answers);
        if (setter.draws)
            set_run(&setter, part, count, place, above && above->is_quoted ? gap : 0);
        above = part;
    }
    return height;
}

double body_height(Picture *picture, const Script *script, BodyStyle style, double width) {
    return set_body(picture, script, style, (Rect){0, 0, width, INFINITY}, false);
}

void draw_body(Picture *picture, const Script *script, BodyStyle style, Rect area) {
    set_body(picture, script, style, area, true);
}
