/* A user at a window that nobody sees, in an empty working folder. Its host is a plain one: the
 * desktop's files and tasks, a clipboard in memory, and no SDL window. */
#pragma once

#include "app/viewer/viewer.h"
#include "tests/support/check.h"

/* Opens the words of a `view` command, split by spaces; "" is the start page. */
Viewer *user_opens(const char *command);
void user_closes(void);
Viewer *user_viewer(void);
/* The position in whatever playback is on top. */
int64_t user_position(void);

/* Key names split by spaces, each with an optional "Ctrl+" or "Shift+": "Ctrl+S Return ? PageDown".
 */
void user_presses(const char *keys);
void user_presses_key(Key key);
void user_types(const char *text);
void user_pastes(const char *text);
void user_drops(const char *path);
const char *user_clipboard(void);
void user_resizes(int width, int height);
/* From then on the host is like the page's, and the size is in its own pixels. */
void user_holds_phone(int width, int height);

/* Points are in the picture's units. */
void user_points(Point at);
void user_clicks(Point at);
void user_clicks_text(const char *text);
void user_drags(Point from, Point to);
void user_scrolls(int notches);

/* Lets this much time pass, in frames of a sixtieth of a second. */
void user_waits(double seconds);
/* Until no search, export or check is running. */
void user_waits_for_work(void);

/* The `index`-th hotspot of that kind. */
Hotspot user_sees(HotKind kind, int index);
/* Whether the picture has that text, even across a line break or a change of style. */
bool user_reads(const char *part);
const char *user_title(void);
/* The name of what has the focus; empty if nothing does. */
Phrase user_focus(void);
