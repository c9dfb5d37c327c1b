/* Widgets are drawn afresh into each picture, and leave behind what a click on them is to do. */
#pragma once

#include "render/scene/view.h"

typedef struct App App;

/* Something to do. What `detail` means is up to each handler. */
typedef void Handler(App *app, int64_t detail);
typedef struct {
    Handler *run; /* or NULL */
    int64_t detail;
} Action;

typedef struct {
    Action action;
    const Wording *tip; /* or NULL */
    const char *keys;   /* that do the same; or NULL */
} Widget;

typedef struct {
    Picture *picture;
    const Theme *theme;
    Language language;
    Point pointer;
    LIST(Widget) widgets;
} Ui;

typedef enum {
    BUTTON_FRAMED,
    BUTTON_BARE,
    BUTTON_CHOSEN,
    BUTTON_PRIMARY,
    BUTTON_DISABLED
} ButtonStyle;

enum { BUTTON_HEIGHT = 34, BUTTON_GAP = 6 };

/* Makes an area clickable. True if the pointer is over it. */
bool ui_claim(Ui *ui, Rect area, Widget widget);
/* NULL if the hotspot is no widget's. */
const Widget *ui_widget(const Ui *ui, const Hotspot *hotspot);

double button_width(const Ui *ui, const char *label);
void draw_button(Ui *ui, Rect area, const char *label, ButtonStyle style, Widget widget);
void draw_icon_button(Ui *ui, Rect area, Symbol symbol, ButtonStyle style, Widget widget);
/* These take the button's own width off one end of a row. */
void add_button_left(Ui *ui, Rect *row, const char *label, ButtonStyle style, Widget widget);
void add_button_right(Ui *ui, Rect *row, const char *label, ButtonStyle style, Widget widget);

/* Dims all that lies below and takes its clicks. Returns the room under the title. */
Rect draw_dialog(Ui *ui, double width, double height, const char *title, Action close);
void draw_progress(Ui *ui, Rect area, double fraction);
void draw_tooltip(Ui *ui, Point anchor, const char *text);
