/* Asks a Picture whether its text can be read. */
#pragma once

#include "render/scene/slide/body.h"

/* With a body of one paragraph, which lasts to the end of its block. */
#define SCRIPT(heading, words)                                                                     \
    ((Script){heading, .body = {&(Part){.text = (char *)(words)}, .count = 1}})

/* Empty if every text is whole, clear of the others in its layer, and has all its glyphs. */
Phrase find_illegible_text(const Picture *picture);
/* Empty if no word is smaller. A bare number is no word: it is as large as its cell allows. */
Phrase find_small_word(const Picture *picture, double pixels);
/* On one line, in any mixture of styles. */
bool picture_says(const Picture *picture, const char *part);
/* Where the topmost text that is exactly this lies. It fails the test if there is none. */
Rect find_text(const Picture *picture, const char *text);
