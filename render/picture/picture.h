/* A Picture is a flat list of shapes, with the areas that can be clicked. Scenes and widgets draw
 * into one, and every output reads one, so the window and the exports agree. Its units are those
 * of the layout: `scale` makes pixels of them. */
#pragma once

#include <stdint.h>

#include "render/picture/geometry.h"
#include "render/picture/image.h"
#include "solver/base/list.h"
#include "solver/puzzle/puzzle.h"

typedef struct {
    uint8_t r, g, b, a;
} Color;

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_CODE, FONT_COUNT } Font;

typedef enum {
    SYMBOL_CHECK,
    SYMBOL_CROSS,
    SYMBOL_TICKS, /* of a clock face */
    SYMBOL_ARROW_DOWN,
    SYMBOL_FLAG,
    SYMBOL_PLAY,
    SYMBOL_PAUSE,
    SYMBOL_BACK,
    SYMBOL_ON,
    SYMBOL_FAR_BACK,
    SYMBOL_FAR_ON,
    SYMBOL_FIRST,
    SYMBOL_LAST,
    SYMBOL_MINUS,
    SYMBOL_PLUS,
    SYMBOL_MENU,
    SYMBOL_COUNT
} Symbol;

typedef enum {
    SHAPE_BOX, /* with round corners */
    SHAPE_DISC,
    SHAPE_LINE, /* with round ends, from the rect's (x, y) and by its (w, h) */
    SHAPE_WEDGE,
    SHAPE_SYMBOL,
    SHAPE_TEXT,
    SHAPE_IMAGE,
    SHAPE_CLIP /* what follows shows only inside its rect */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    Color color;
    Rect rect;
    double stroke; /* the width of a line or an outline, which lies inside; 0 fills */
    double radius;
    double angle, sweep; /* a box's turn; a wedge's start, from 12 o'clock, and its extent */
    Symbol symbol;
    Font font;
    bool even_digits, is_slanted;
    bool is_link; /* its address follows its text */
    int text;     /* where it starts in the picture's `letters`; its size is the rect's height */
    const Image *image;
} Shape;

typedef enum {
    HOT_STAGE,    /* zooms and pans */
    HOT_BOARD,    /* a click there is for the puzzle to answer */
    HOT_PIECE,    /* the same, and it can be dragged over its lattice */
    HOT_MAP,      /* the same, and it has a name to show under the pointer */
    HOT_OPTION,   /* a reply to a question; `value` says which */
    HOT_REPLY,    /* a grid whose cells are replies */
    HOT_CODE,     /* the heading of the code panel, where the window puts its buttons */
    HOT_SCROLLER, /* its lattice has the rows, and `value` of them are out of sight */
    HOT_WIDGET    /* `value` means what the app wants */
} HotKind;

/* The parts of a screen, in the order that they are read out, whatever order they are drawn in. */
typedef enum {
    SECTION_TOP_BAR,
    SECTION_CAPTION,
    SECTION_STAGE,
    SECTION_OPTIONS,
    SECTION_ASIDE,
    SECTION_BOTTOM_BAR,
    SECTION_DIALOG,
    SECTION_COUNT
} Section;

typedef struct {
    HotKind kind;
    Rect rect;
    Lattice lattice; /* for a grid */
    int part;        /* which part of the puzzle it is, by that puzzle's own names */
    int64_t value;   /* what it means is up to the part */
    bool is_rivals;  /* it belongs to the second method of a comparison */
    Section section; /* the picture fills these in, if it takes notes */
    int notes_before;
} Hotspot;

typedef struct Typeface Typeface;
typedef struct Notes Notes;

typedef struct {
    int width, height; /* in pixels */
    double scale;
    Color background;
    Typeface *typeface; /* measures text; the picture does not own it */
    Rect clip;
    LIST(Shape) shapes;
    LIST(char) letters;
    LIST(Hotspot) hotspots;
    Notes *notes;  /* see notes.h; NULL unless they are wanted. The picture does not own them */
    int cut_texts; /* how many texts had to lose their ends */
    bool ran_out;  /* of memory, so something is missing */
} Picture;

/* Empties a picture, which starts as {.typeface = …}, and keeps its memory. */
void picture_begin(Picture *picture, int width, int height, double scale, Color background);
void picture_free(Picture *picture);
Rect picture_bounds(const Picture *picture);

/* Leaves out a shape that would not show. */
void picture_add(Picture *picture, Shape shape);
/* Returns the clip that was in force, to be set again afterwards. */
Rect picture_clip(Picture *picture, Rect clip);
/* All that a shape may touch. */
Rect shape_bounds(const Shape *shape);
Shape shape_scaled(Shape shape, double factor);

void draw_box(Picture *picture, Rect rect, double radius, Color color);
void draw_frame(Picture *picture, Rect rect, double radius, double stroke, Color color);
void draw_disc(Picture *picture, Point centre, double radius, Color color);
void draw_ring(Picture *picture, Point centre, double radius, double stroke, Color color);
void draw_line(Picture *picture, Point from, Point to, double stroke, Color color);
/* A line with a head at `to`. */
void draw_arrow(Picture *picture, Point from, Point to, double stroke, Color color);
void draw_symbol(Picture *picture, Symbol symbol, Point centre, double size, Color color);
/* The image must last until the picture is begun again. */
void draw_image(Picture *picture, Rect rect, const Image *image);

/* Draws another picture, shrunk to fit the middle of `area`. Returns the room that it takes. */
Rect picture_embed(Picture *picture, const Picture *source, Rect area);

/* What is drawn between these two calls is in units `factor` times as large, about the origin. */
typedef struct {
    double factor, scale;
    Rect clip;
    int first_shape, first_hotspot;
} Lens;

Lens picture_magnify(Picture *picture, double factor);
void picture_end_lens(Picture *picture, Lens lens);

/* Shrinks the picture to what is drawn in it, with a margin in its own units. */
void picture_crop(Picture *picture, double margin);

void picture_add_hotspot(Picture *picture, Hotspot hotspot);
/* The topmost, or NULL. */
const Hotspot *picture_hotspot_at(const Picture *picture, Point point);
Cell hotspot_cell(const Hotspot *hotspot, Point point);

Color color_fade(Color color, double opacity);
Color color_mix(Color from, Color to, double part);

/* The outline of each symbol, which every painter draws the same. */
enum { LIFT = 101, STOP = 102 }; /* the pen, between strokes; the end */

typedef struct {
    double stroke; /* of the symbol's size */
    bool is_filled;
    int8_t path[26]; /* x and y, from −50 to 50 */
} Outline;

extern const Outline OUTLINES[SYMBOL_COUNT];
