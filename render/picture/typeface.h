/* The fonts' measurements. Every output puts each letter where these say, so text takes the same
 * room in all of them. A Typeface belongs to one thread at a time. */
#pragma once

#include "render/picture/picture.h"

/* NULL on a failure. */
Typeface *typeface_open(void);
void typeface_close(Typeface *typeface);

typedef struct {
    uint32_t character;
    Font font;              /* the one that was asked for, unless only another has this character */
    bool is_missing;        /* no font has it, so another character stands in */
    double indent, advance; /* for a size of 1 */
} Glyph;

Glyph typeface_glyph(Typeface *typeface, Font font, uint32_t character, bool even_digits);

/* How far below the top of a text's rect its baseline lies, for a size of 1. */
#define BASELINE 0.855
/* The fonts have no italics, so an emphasised letter leans by this much of its height. */
#define SLANT 0.2
