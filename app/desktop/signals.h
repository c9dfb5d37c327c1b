/* Ctrl+C, a TERM or a hangup ends the window at once, with nothing lost. */
#pragma once

#include "app/viewer/viewer.h"

/* From then on, such a signal wakes the event loop. */
void signals_watch(void);
bool signals_ask_to_end(void);
/* Writes any unsaved changes to a new file, and says on standard error where that is. */
void leave_recovery_file(const Viewer *viewer);
