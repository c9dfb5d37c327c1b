/* The buttons of a question that is answered by choosing one. */
#pragma once

#include "render/scene/quiz/question.h"

/* How many options go side by side, each with `margin` beside its words: all, two or one. */
int option_columns(const View *view, const Question *question, double width, Pen style,
                   double margin);
/* Of the scene's question in that width, and 0 if it has no options. */
double options_height(const View *view, double width);
/* Takes them off the bottom of the area. Once the answer is out, they show it. */
void draw_options(const View *view, Rect *area);
