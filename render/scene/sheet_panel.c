#include "render/scene/sheet.h"

#include "render/scene/caption.h"
#include "render/scene/code/panel.h"
#include "render/scene/panels.h"
#include "render/scene/quiz/options.h"
#include "render/scene/quiz/question.h"
#include "render/scene/quiz/worksheet.def"
#include "render/scene/quiz/worksheet.h"
#include "render/scene/race.h"
#include "render/scene/slide/slide.h"
#include "render/scene/slip.h"

enum { CAPTION_GAP = 10, ANSWER_ROOM = 52 };

static Scene scene_at(const Sheet *sheet, int index) {
    Scene scene = sheet->scenes ? sheet->scenes[index] : sheet->scene;
    if (!sheet->scenes)
        scene.position = sheet->positions[index];
    scene.phase = 1;
    scene.look.theme = sheet->scene.look.theme;
    return scene;
}

static Typesetting caption_type(const Sheet *sheet) {
    const double text = (sheet->scenes ? 20 : 14.5) * sheet->text_scale;
    return (Typesetting){text * 17 / 14.5, text, text, fmin(text, 10)};
}

View paper_view(Picture *picture, const Sheet *sheet) {
    const Look *look = &sheet->scene.look;
    return (View){picture, &sheet->scene, &THEMES[look->theme], .language = look->language,
                  .text_size = caption_type(sheet).text};
}

static Caption caption_at(const Sheet *sheet, int index) {
    const Scene scene = scene_at(sheet, index);
    Caption caption = scene_caption(&scene);
    caption.own.why = caption.own.brief;
    if (sheet->is_key && !caption.script.heading && scene.script.heading) {
        caption.script.heading = scene.script.heading; /* or the key would not say what was asked */
        caption.own.why = caption.own.brief = phrase_printf(
            STYLE_BOLD "%s" STYLE_PLAIN " %s", caption.own.what.text, caption.own.brief.text);
    }
    return caption;
}

bool sheet_shows_code(const Sheet *sheet, const Scene *scene) {
    return sheet->scenes && scene->trace && !scene->trace->run &&
           scene->look.layout == LAYOUT_FULL && !scene->quiz;
}

static bool is_answer(const Sheet *sheet, int index) {
    const Scene *scene = sheet->scenes ? &sheet->scenes[index] : NULL;
    return scene && (script_asks(scene) ? scene->script.stage % 2 == 1
                                        : scene->quiz && scene->quiz->state != QUIZ_ASKING);
}

static double answer_room(const Sheet *sheet, const Scene *scene) {
    return sheet->is_for_students && (scene->quiz || script_asks(scene)) ? ANSWER_ROOM : 0;
}

static int number_at(const Sheet *sheet, int index) {
    const Script *script = sheet->scenes ? &sheet->scenes[index].script : NULL;
    return script && script->lesson_title ? script->number : index + 1;
}

/* A panel's number stands on a patch of ink, so that "1" and "0°" are never read as "10°". */
static double patch_width(const Sheet *sheet, int index) {
    const double digits = floor(log10(max_int(1, number_at(sheet, sheet->count - 1)))) + 1;
    return caption_type(sheet).heading * (0.75 + 0.6 * digits + 0.7 * is_answer(sheet, index));
}

static double number_width(const Sheet *sheet, int index) {
    return patch_width(sheet, index) + 0.5 * caption_type(sheet).heading;
}

/* Nobody can scroll paper, so a program takes the height that all its lines need. */
static double board_height(const Sheet *sheet, Picture *picture, const Scene *scene) {
    if (!sheet_shows_code(sheet, scene))
        return sheet->board_height;
    View view;
    view_make(&view, picture, scene, scene->trace, DETAIL_BOARD);
    const double factor = fmin(sheet->text_scale, sheet->cell_width / code_panel_width(&view));
    return clamp(factor * code_whole_height(&view), sheet->board_height,
                 sheet->board_height + sheet->code_extra);
}

/* False unless the panel has a slip to tell under its caption. */
static bool view_slip(View *view, const Sheet *sheet, Picture *picture, const Scene *scene) {
    if (!scene->slip || scene->look.layout == LAYOUT_BARE)
        return false;
    view_make(view, picture, scene, scene->trace, DETAIL_BOARD);
    view->text_size = fmin(caption_type(sheet).text, sheet->cell_width / 18);
    return is_at_slip(view);
}

double sheet_panel_height(const Sheet *sheet, Picture *picture, int index) {
    const Scene scene = scene_at(sheet, index);
    const Caption caption = caption_at(sheet, index);
    const Typesetting type = caption_type(sheet);
    const double width = sheet->cell_width - number_width(sheet, index);
    const double board = board_height(sheet, picture, &scene) + CAPTION_GAP;
    const double least = board + type.heading * LINE_HEIGHT;
    if (!scene.trace) /* words alone have the board's room too, inside a panel */
        return fmax(board,
                    words_height(picture, &scene.script, type.text, number_width(sheet, index),
                                 sheet->cell_width - 2 * PANEL_PADDING) +
                        2 * PANEL_PADDING + answer_room(sheet, &scene));
    const double height = fmax(least, board + caption_height(picture, &caption, type, width)) +
                          answer_room(sheet, &scene);
    View view;
    return view_slip(&view, sheet, picture, &scene)
               ? height + CAPTION_GAP + slip_height(&view, width)
               : height;
}

static void draw_program(Picture *picture, const Sheet *sheet, const Scene *scene, Rect area) {
    View view;
    view_make(&view, picture, scene, scene->trace, DETAIL_BOARD);
    const double factor = fmin(sheet->text_scale, fmin(area.w / code_panel_width(&view),
                                                       area.h / code_whole_height(&view)));
    const Lens lens = picture_magnify(picture, factor);
    draw_code_panel(&view, rect_scaled(area, 1 / factor));
    picture_end_lens(picture, lens);
}

static void draw_board(Picture *picture, const Sheet *sheet, const Scene *scene, Rect area) {
    const double factor = fmin(sheet->text_scale, fmin(area.w, area.h) / NARROWEST_CELL);
    const Lens lens = picture_magnify(picture, factor);
    area = rect_scaled(area, 1 / factor);
    View view;
    view_make(&view, picture, scene, scene->trace,
              scene->look.layout == LAYOUT_BARE ? DETAIL_BARE : DETAIL_BOARD);
    view.text_size = CLOSE_TEXT_SIZE;
    if (scene->quiz)
        draw_options(&view, &area);
    if (scene_races(scene))
        draw_race_boards(picture, scene, area, CLOSE_TEXT_SIZE);
    else
        draw_stage_panel(&view, area);
    picture_end_lens(picture, lens);
}

static void draw_number(Picture *picture, const Sheet *sheet, int index, Point corner) {
    const Theme *theme = &THEMES[sheet->scene.look.theme];
    const Typesetting type = caption_type(sheet);
    Rect patch = {corner.x, corner.y, patch_width(sheet, index), type.heading * LINE_HEIGHT};
    draw_box(picture, patch, patch.h / 2, is_answer(sheet, index) ? theme->good : theme->accent);
    if (is_answer(sheet, index)) {
        draw_symbol(picture, SYMBOL_CHECK,
                    (Point){rect_right(patch) - 0.6 * patch.h, rect_centre(patch).y}, patch.h / 2,
                    theme->on_ink);
        patch.w -= 0.7 * type.heading;
    }
    draw_text(picture, patch, phrase_printf("%d", number_at(sheet, index)).text,
              centred(pen(FONT_BOLD, type.text, theme->on_ink)));
}

void draw_sheet_panel(Picture *picture, const Sheet *sheet, int index, Rect area) {
    const Scene scene = scene_at(sheet, index);
    const Theme *theme = &THEMES[scene.look.theme];
    const Typesetting type = caption_type(sheet);
    View paper = paper_view(picture, sheet);
    paper.scene = &scene;
    if (scene.trace)
        (sheet_shows_code(sheet, &scene) ? draw_program : draw_board)(
            picture, sheet, &scene,
            cut_top(&area, board_height(sheet, picture, &scene), CAPTION_GAP));
    else
        area = draw_panel(&paper, area);
    if (answer_room(sheet, &scene) > 0)
        draw_blank(&paper, cut_bottom(&area, ANSWER_ROOM, 0), WS_ANSWER);
    if (!scene.trace) {
        const SizeRange sizes = {1.5 * type.text, 0.7 * type.text};
        const Point middle = draw_words_to_fill(&paper, sizes, number_width(sheet, index), area);
        draw_number(picture, sheet, index,
                    (Point){middle.x, middle.y - type.heading * LINE_HEIGHT / 2});
        return;
    }

    draw_number(picture, sheet, index, (Point){area.x, area.y});
    cut_left(&area, number_width(sheet, index), 0);
    area.h += 0.1; /* so that the longest, which it was measured from, fits */
    const Caption caption = caption_at(sheet, index);
    draw_caption(picture, theme, &caption, type, area, 0);

    View view;
    if (view_slip(&view, sheet, picture, &scene)) {
        cut_top(&area, caption_height(picture, &caption, type, area.w), CAPTION_GAP);
        area.h = slip_height(&view, area.w);
        draw_slip(&view, area);
    }
}
