/* Ctrl+C, a TERM or a hangup asks the window to end. */
#pragma once

#include <stdbool.h>

/* From then on, such a signal wakes the event loop. */
void signals_watch(void);
bool signals_ask_to_end(void);
/* To be called before SDL is shut down. */
void signals_stop_waking(void);
