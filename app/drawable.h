/* A picture sets one glyph for each character, so what a user writes is made to suit that. */
#pragma once

/* Composed, as Korean from a Mac may not be, and without invisible characters. The caller frees it;
 * NULL without memory. */
char *drawable_text(const char *text);
