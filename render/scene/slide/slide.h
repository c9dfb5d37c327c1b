/* A slide that has only words, and the line that every slide has at its foot. */
#pragma once

#include "render/scene/view.h"

/* The sizes that its body's text may take. */
typedef struct {
    double most, least;
} SizeRange;

/* The height that its heading and body take at that size. */
double words_height(Picture *picture, const Script *script, double size, double indent,
                    double width);
/* As large as fits. The heading starts `indent` further in. In the viewer, words that do not fit
 * scroll. Returns the left end of the middle of the heading's first line. */
Point draw_words_to_fill(const View *view, SizeRange sizes, double indent, Rect area);
/* The same on a panel, at a size for the back of a room, or for a phone. */
void draw_words_alone(Picture *picture, const Scene *scene, double text_scale, Rect area);
/* The lesson's title and the slide's number. */
void draw_slide_footer(Picture *picture, const Scene *scene, Rect line);
