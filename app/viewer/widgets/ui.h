/* Widgets are drawn afresh into each picture, and leave behind what a click on them is to do. */
#pragma once

#include "render/scene/view.h"

typedef struct Mode Mode;
typedef struct Control Control;
typedef struct TextField TextField;

/* Something for a mode to do. What `detail` means is up to each handler. */
typedef void Handler(Mode *mode, int64_t detail);
typedef struct {
    Handler *run; /* or NULL */
    Mode *mode;
    int64_t detail;
    const Control *control; /* that it carries out, or NULL */
} Action;

typedef enum {
    BUTTON_FRAMED,
    BUTTON_BARE,
    BUTTON_CHOSEN,
    BUTTON_PRIMARY,
    BUTTON_DISABLED
} ButtonStyle;

typedef enum { WIDGET_BUTTON, WIDGET_FIELD, WIDGET_TIMELINE, WIDGET_BACKDROP } WidgetKind;

enum { WIDGET_NAME_CAPACITY = 160 };

/* For a screen reader it has the words that are drawn on it, or else its name, or else its tip. */
typedef struct {
    Action action;
    const Wording *tip; /* or NULL */
    const char *keys;   /* that do the same; or NULL */
    char name[WIDGET_NAME_CAPACITY];
    WidgetKind kind;
    ButtonStyle style;
    TextField *field; /* of a WIDGET_FIELD */
} Widget;

/* Which hotspot the keyboard is on, in terms that outlast a picture. All zeroes is none. */
typedef struct {
    bool is_on;
    uint32_t key;
    int rank;         /* among the hotspots with that key */
    Cell cell;        /* in a grid */
    TextField *field; /* if it is on one */
} Focus;

typedef struct {
    Picture *picture;
    const Theme *theme;
    Language language;
    bool is_compact; /* laid out for a thumb, in the page's own pixels */
    bool host_has_fields;
    const TextField *typing; /* or NULL */
    Point pointer;
    Phrase tip; /* set by a widget whose tooltip follows the pointer */
    LIST(Widget) widgets;
} Ui;

static inline Action action_of(Mode *mode, Handler *run, int64_t detail) {
    return (Action){.run = run, .mode = mode, .detail = detail};
}

static inline Widget widget_of(Mode *mode, Handler *run, int64_t detail) {
    return (Widget){.action = action_of(mode, run, detail)};
}

Widget widget_named(Widget widget, const char *name);
Phrase widget_name(const Ui *ui, const Widget *widget);
/* These are the same from one picture to the next, for as long as it does the same. */
uint32_t widget_key(const Widget *widget);
uint32_t hotspot_key(const Ui *ui, const Hotspot *hotspot);

enum { BUTTON_GAP = 6, THUMB_SIZE = 44 };

static inline double button_height(const Ui *ui) {
    return ui->is_compact ? THUMB_SIZE : 34;
}

/* Makes an area clickable. True if the pointer is over it. */
bool ui_claim(Ui *ui, Rect area, Widget widget);
/* NULL if the hotspot is no widget's. */
const Widget *ui_widget(const Ui *ui, const Hotspot *hotspot);

/* In the middle of the area's height, on more lines before it is made smaller. */
void draw_wrapped(Ui *ui, Rect area, const char *text, Pen style);

double button_width(const Ui *ui, const char *label);
void draw_button(Ui *ui, Rect area, const char *label, ButtonStyle style, Widget widget);
void draw_icon_button(Ui *ui, Rect area, Symbol symbol, ButtonStyle style, Widget widget);
/* These take the button's own width off one end of a row. */
void add_button_left(Ui *ui, Rect *row, const char *label, ButtonStyle style, Widget widget);
void add_button_right(Ui *ui, Rect *row, const char *label, ButtonStyle style, Widget widget);
/* One of `count` equal buttons that are still to fill the row. */
void add_button_sharing(Ui *ui, Rect *row, int count, const char *label, ButtonStyle style,
                        Widget widget);

/* Dims all that lies below and takes its clicks. Returns the room under the title. */
Rect draw_dialog(Ui *ui, double width, double height, const char *title, Action close);
void draw_progress(Ui *ui, Rect area, double fraction);
void draw_tooltip(Ui *ui, Point anchor, const char *text);

/* A list that is too long for a small screen, shown a page at a time. */
typedef struct {
    int first, end; /* the entries on this page */
    int columns;
    Rect first_entry;
} ListPage;

/* Lays out page `page`, going round. If there are more, it draws a button that does `turn`. */
ListPage lay_out_list(Ui *ui, Rect area, int count, Point least_entry, int page, Action turn);
Rect list_entry(const ListPage *list, int index);
