/* One panel of a sheet: a board, with its number and its words under it. */
#pragma once

#include "render/scene/sheet.h"

enum { NARROWEST_CELL = 250 };

/* In a handout, a slide's code stands for its board. */
bool sheet_shows_code(const Sheet *sheet, const Scene *scene);
double sheet_panel_height(const Sheet *sheet, Picture *picture, int index);
void draw_sheet_panel(Picture *picture, const Sheet *sheet, int index, Rect area);
