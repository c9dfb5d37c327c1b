/* Left to itself, Xlib ends the program at any fault, and what was unsaved is lost. */
#pragma once

/* To be called before SDL starts its video. `lose_display` may be run on any thread that calls SDL,
 * and does not return. Where there is no Xlib, this does nothing. */
void xlib_take_faults(void (*lose_display)(void));
