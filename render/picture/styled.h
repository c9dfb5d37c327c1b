/* Styled text is UTF-8 in which a few control characters change the pen. A user's text never holds
 * one, since phrase_excerpt and the lesson parser take them out, so it stays text. */
#pragma once

#include "solver/base/buffer.h"

#define STYLE_PLAIN "\001" /* back to the pen that the text began with */
#define STYLE_BOLD "\002"
#define STYLE_CODE "\003"  /* the code font */
#define STYLE_KEY "\004"   /* the code font, in the ink of what is chosen or laid on the board */
#define STYLE_BOARD "\005" /* the code font, in the accent */
#define STYLE_BOLD_CODE "\006"
/* These two are switches, apart from the pen: the first begins the style, and the next ends it. */
#define STYLE_SLANT "\007"
#define STYLE_STRIKE "\010"
/* Two of these stand around an address, which is not shown. The words after them lead there, up to
 * a pair with nothing between. */
#define STYLE_LINK "\013"
/* At the start of a line, once for each level of a list. The item's bullet or number and a space
 * follow, and its later lines hang under its text. */
#define STYLE_ITEM "\016"

/* For wordings: "So " CODE("{1}") " turns". */
#define CODE(text) STYLE_CODE text STYLE_PLAIN
#define KEY_CODE(text) STYLE_KEY text STYLE_PLAIN
#define BOARD_CODE(text) STYLE_BOARD text STYLE_PLAIN

static inline bool is_style_mark(char byte) {
    return (byte >= STYLE_PLAIN[0] && byte <= STYLE_STRIKE[0]) || byte == STYLE_LINK[0] ||
           byte == STYLE_ITEM[0];
}

/* What follows a mark, and a link's address. */
const char *after_mark(const char *mark);

/* The words alone, for alt text or a screen reader. `text` may be NULL. */
void buffer_add_unstyled(Buffer *buffer, const char *text);
/* The same, of one of our own phrases. */
Phrase unstyled(const char *text);
/* A user's words as a window or a tab shows them: on one line, with "…" if they are long. */
Phrase short_label(const char *text);
