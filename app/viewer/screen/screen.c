#include "app/viewer/screen/screen.h"

#include "app/viewer/screen/bars.h"

/* Below either, in points, the desktop's layout would make its text too small. */
enum { LEAST_ROOMY_WIDTH = 860, LEAST_ROOMY_HEIGHT = 560 };

static void draw_notice(Viewer *viewer, Rect over) {
    Ui *ui = &viewer->ui;
    const Notice *notice = &viewer->notice;
    const Pen style = unnoted(pen(FONT_REGULAR, ui->is_compact ? 15 : 17, ui->theme->text));
    const double width =
        fmin(fmin(860, over.w - 72), text_width(ui->picture, notice->text.text, style) + 1);
    const double height = paragraph_height(ui->picture, width, notice->text.text, style);
    const double lead = notice->is_error ? 32 : 0;
    Rect box = rect_around(rect_centre(over), width + lead + 36, height + 24);
    box.y = over.y + 8;
    const Color ink = notice->is_error ? ui->theme->bad : ui->theme->accent;
    draw_box(ui->picture, box, 10, ui->theme->tile);
    draw_frame(ui->picture, box, 10, 2, ink);
    Rect inside = rect_inset(box, 18, 12);
    if (notice->is_error) {
        const Point centre = {inside.x + 10, inside.y + 11};
        draw_disc(ui->picture, centre, 11, ink);
        draw_symbol(ui->picture, SYMBOL_CROSS, centre, 12, ui->theme->on_ink);
    }
    cut_left(&inside, lead, 0);
    draw_paragraph(ui->picture, inside, notice->text.text, style);
}

static void begin_picture(Viewer *viewer, const Screen *screen) {
    Ui *ui = &viewer->ui;
    ui->theme = &THEMES[viewer->look.theme];
    ui->language = viewer->look.language;
    ui->host_has_fields = viewer->host->has_fields;
    ui->typing = viewer_typing(viewer);
    ui->widgets.count = 0;
    ui->tip.text[0] = '\0';
    ui->is_compact =
        viewer->host->suits_phones && (screen->width < LEAST_ROOMY_WIDTH * screen->density ||
                                       screen->height < LEAST_ROOMY_HEIGHT * screen->density);
    /* The bars keep their size, whatever the layout. */
    look_begin(&(Look){.theme = viewer->look.theme, .layout = LAYOUT_FULL}, ui->picture,
               screen->width, screen->height);
    double scale = ui->picture->scale;
    if (mode_foremost(viewer)->type->presents)
        scale = fmax(scale, fmin(screen->width / 1280.0, screen->height / 720.0));
    if (viewer->look.text_scale > 0)
        scale = fmin(scale * viewer->look.text_scale,
                     fmin(screen->width / 880.0, screen->height / 660.0));
    picture_begin(ui->picture, screen->width, screen->height,
                  ui->is_compact ? screen->density : scale, ui->theme->background);
}

/* Only the mode on top lights up under the pointer. */
static void draw_modes(Mode *mode, Rect top, Rect area, Point pointer) {
    if (mode->type->is_dialog)
        draw_modes(mode->below, top, area, NOWHERE_ON_SCREEN);
    mode->viewer->ui.pointer = pointer;
    if (!mode->type->is_dialog)
        draw_top_bar(mode, top);
    mode->type->draw(mode, area);
}

void draw_screen(Viewer *viewer, const Screen *screen) {
    Ui *ui = &viewer->ui;
    begin_picture(viewer, screen);
    Rect area =
        rect_inset(picture_bounds(ui->picture), ui->is_compact ? 8 : 16, ui->is_compact ? 6 : 10);
    const Rect top = cut_top(&area, button_height(ui), ui->is_compact ? 4 : 10);
    const Point pointer =
        screen->pointer.grip == GRIP_NONE ? screen->pointer.at : NOWHERE_ON_SCREEN;
    draw_modes(viewer->top, top, area, pointer);

    focus_recover(viewer);
    const Focus *focus = &viewer->top->focus;
    const bool has_focus = focus->is_on && !focus->field;
    const Rect focused = has_focus ? focus_rect(focus, focused_hotspot(viewer, focus)) : (Rect){0};
    if (has_focus)
        draw_frame(ui->picture, rect_inset(focused, -3, -3), 9, 3, ui->theme->text);
    if (viewer->notice.text.text[0])
        draw_notice(viewer, area);
    const Point anchor = has_focus ? rect_centre(focused) : pointer;
    const Phrase tip = tip_at(viewer, anchor);
    if (tip.text[0])
        draw_tooltip(ui, anchor, tip.text);
}
