/* The words that go with a picture: a step's narration, a question, or a teacher's own. */
#pragma once

#include "render/scene/view.h"

/* A heading, which is the script's if it has one, and then `own.why` and the script's text. */
typedef struct {
    Narration own;
    Script script;
} Caption;

Caption scene_caption(const Scene *scene);
const char *caption_heading(const Caption *caption);

/* The sizes of a caption's type. */
typedef struct {
    double heading, text;
    double ample; /* the text is shrunk this far before `own.brief` stands in */
    double least; /* and this far before it is cut */
} Typesetting;

/* The room that a caption takes at its full size. */
double caption_height(Picture *picture, const Caption *caption, Typesetting type, double width);
/* The room to keep for whatever a step may say, so that the stage above it never moves. */
double narration_height(const Scene *scene, Typesetting type, double width);
/* `drop` of the spare height goes above it: 0 sets it at the top, and 0.5 in the middle. */
void draw_caption(Picture *picture, const Theme *theme, const Caption *caption, Typesetting type,
                  Rect area, double drop);
/* The same, but in the viewer a teacher's words scroll rather than lose their end. */
void draw_scene_caption(const View *view, const Caption *caption, Typesetting type, Rect area,
                        double drop);
