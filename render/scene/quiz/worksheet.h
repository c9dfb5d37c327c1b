/* A worksheet: one puzzle on A4 pages, with questions on its search and last of all its own answer.
 * The key has the same pages and numbers. */
#pragma once

#include "render/scene/quiz/picking.h"

/* A4, at 96 pixels to the inch. */
enum { WORKSHEET_WIDTH = 794, WORKSHEET_HEIGHT = 1123 };

typedef struct {
    const Trace *trace; /* with its Survey */
    Look look;          /* its theme, language, digits and title count */
    bool shows_answers;
    int number, total; /* this is puzzle `number` of `total`, from 1 */

    /* worksheet_plan fills these in. */
    Picks picks;
    int page_count;
} Worksheet;

/* The title, and what kind of paper it heads, unless it says so itself. */
void worksheet_add_heading(Buffer *out, const char *title, bool is_key, Language language);
/* A word, and a line to write on, at the foot of the area. */
void draw_blank(const View *view, Rect area, const Wording *word);
void worksheet_plan(Worksheet *sheet);
/* A whole picture of one page, from 0: as many pixels as it is given, in the shape of A4. */
void worksheet_compose(Picture *picture, const Worksheet *sheet, int page, int width, int height);
