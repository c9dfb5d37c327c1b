/* Asks a Picture whether its text can be read. */
#pragma once

#include "render/picture/picture.h"

/* Empty if every text is whole, clear of the others in its layer, and has all its glyphs. */
Phrase find_illegible_text(const Picture *picture);
bool picture_says(const Picture *picture, const char *part);
/* Where the topmost text that is exactly this lies. It fails the test if there is none. */
Rect find_text(const Picture *picture, const char *text);
