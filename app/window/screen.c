#include "app/window/screen.h"

#include "app/window/bars.h"
#include "app/window/pointer.h"
#include "app/window/timeline.h"

enum { MARGIN = 16, TIMELINE_HEIGHT = 30 };

static void draw_notice(App *app, Rect over) {
    Ui *ui = &app->ui;
    const Notice *notice = &app->notice;
    const Pen style = pen(FONT_REGULAR, 17, ui->theme->text);
    const double width =
        fmin(fmin(860, over.w - 40), text_width(ui->picture, notice->text.text, style) + 1);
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

/* Only the top layer lights up under the pointer. */
static void point_if(App *app, bool is_top) {
    app->ui.pointer = is_top && app->pointer.grip == GRIP_NONE ? app->pointer.at : (Point){-1, -1};
}

void draw_screen(App *app) {
    Ui *ui = &app->ui;
    ui->theme = &THEMES[app->look.theme];
    ui->language = app->look.language;
    ui->widgets.count = 0;
    /* The bars keep their size, whatever the layout. */
    look_begin(&(Look){.theme = app->look.theme, .layout = LAYOUT_FULL}, ui->picture, app->width,
               app->height);

    Rect area = rect_inset(picture_bounds(ui->picture), MARGIN, 10);
    const Rect top = cut_top(&area, BUTTON_HEIGHT, 10);
    const Rect transport = cut_bottom(&area, BUTTON_HEIGHT, 4);
    const Rect timeline = cut_bottom(&area, TIMELINE_HEIGHT, 2);
    const Scene scene = app_scene(app);
    scene_draw(ui->picture, &scene, area);
    point_if(app, !app->page && !app->dialog);
    draw_top_bar(app, top);
    draw_timeline(app, timeline);
    draw_transport(app, transport);

    point_if(app, !app->dialog);
    if (app->page)
        app->page->draw(app);
    point_if(app, true);
    if (app->dialog)
        app->dialog->draw(app);
    if (app->notice.text.text[0])
        draw_notice(app, area);
    const Phrase tip = pointer_tip(app);
    if (tip.text[0])
        draw_tooltip(ui, app->pointer.at, tip.text);
}
