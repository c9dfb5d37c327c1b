/* A user at a window that nobody sees. Everything goes through SDL's queue and the real event loop,
 * in an empty working folder. */
#pragma once

#include "app/window/window.h"
#include "tests/support/check.h"

/* Opens INPUT, as `view` does. */
App *user_opens(const char *input);
void user_closes(void);

/* Key names as SDL has them, split by spaces, each with an optional "Ctrl+" or "Shift+". */
void user_presses(const char *keys);
void user_presses_key(SDL_Keysym keysym);
void user_holds_key(SDL_Keycode code, int repeats);
void user_types(const char *text);
void user_pastes(const char *text);
void user_drops(const char *path);
void user_resizes(int width, int height);

/* Points are in the picture's units. */
void user_points(Point at);
void user_clicks(Point at);
void user_clicks_text(const char *text);
void user_drags(Point from, Point to);
void user_scrolls(int notches);

/* Lets this much time pass, in frames of a sixtieth of a second. */
void user_waits(double seconds);
/* Until no search or export is running. */
void user_waits_for_work(void);

/* The `index`-th hotspot of that kind. */
Hotspot user_sees(HotKind kind, int index);
bool user_reads(const char *part);
const char *user_title(void);
