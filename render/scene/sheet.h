/* A sheet: several steps as one numbered, captioned figure, on one page or on many. */
#pragma once

#include "render/scene/view.h"

typedef struct {
    Scene scene; /* but for its position; with `scenes`, only its look and heading are used */
    const int64_t *positions;
    int count, columns;
    int width; /* in pixels */
    /* NULL, or a whole scene for each panel, as in a lesson's handout. */
    const Scene *scenes;
    const char *subtitle; /* styled, or NULL */
    bool is_for_students; /* it has room for a name, and for the answers */
    bool is_key;          /* to that one */

    /* sheet_measure fills these in, in the picture's units. */
    double scale, text_scale;
    double cell_width, board_height, header_height;
    double code_extra;            /* the most by which a program may be taller than a board */
    double tallest_row, all_rows; /* with the gap under each */
} Sheet;

/* The picture is only used to measure text. A `page_height` of 0 has no limit. */
void sheet_measure(Sheet *sheet, Picture *picture, int page_height);
int sheet_rows(const Sheet *sheet);
/* In pixels, with the heading: enough for any so many rows, and just enough for all. */
double sheet_height(const Sheet *sheet, int rows);
/* How many fit on a page that begins with that row: at least 1. */
int sheet_rows_in(const Sheet *sheet, Picture *picture, int first_row, int page_height);
void sheet_compose(Picture *picture, const Sheet *sheet, int first_row, int rows, int height);

/* One panel of a sheet: a board, with its number and its words under it. */
enum { NARROWEST_CELL = 250 };

/* For what is drawn with no trace. */
View paper_view(Picture *picture, const Sheet *sheet);
/* In a handout, a slide's code stands for its board. */
bool sheet_shows_code(const Sheet *sheet, const Scene *scene);
double sheet_panel_height(const Sheet *sheet, Picture *picture, int index);
void draw_sheet_panel(Picture *picture, const Sheet *sheet, int index, Rect area);
