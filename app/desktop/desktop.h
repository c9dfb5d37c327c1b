/* The desktop as a Host, and what its window needs of the system. */
#pragma once

#include <stdbool.h>

#include "app/check/check.h"
#include "app/viewer/host.h"
#include "app/viewer/viewer.h"
#include "solver/base/path.h"

/* What the desktop does for the viewer without SDL's window: files, lessons, exports and checks.
 * A host with everything but a clipboard. */
Host desktop_services(void);

/* Writes stem + ending, or else stem-2 + ending, and so on. Nothing is ever replaced. */
bool save_under_new_name(const char *stem, const char *ending, const void *bytes, size_t size,
                         Path *where, Error *error);

/* Paths as a user types them, and as a user is told them.
 * With ~/ as a shell reads it. */
Path expand_home(const char *typed);
/* The whole path of a file that has been written. It goes to standard error too, where it outlasts
 * the window's notice. */
Path announce_file(const char *name);

/* Work that runs beside the window, on a thread of its own. Each is as the Host says. */
bool preview_export(Host *host, const ExportOrder *order, TracePair traces, Picture *picture,
                    int64_t *count, Error *error);
/* An export has its own traces, so the window is free to change. */
Task *start_export(Host *host, const ExportOrder *order, Error *error);
Task *start_check(Host *host, const char *bytes, size_t size, const char *path, Error *error);
void close_task(Host *host, Task *task);

/* The command line that makes what an order does, quoted for a shell. */
char *export_command(Host *host, const ExportOrder *order, bool is_brief);

/* For a window that must end with no chance to ask.
 * Writes any unsaved changes to a new file, and says on standard error where that is. */
void leave_recovery_file(const Viewer *viewer);

/* Ctrl+C, a TERM or a hangup asks the window to end.
 * From then on, such a signal wakes the event loop. */
void signals_watch(void);
bool signals_ask_to_end(void);
/* To be called before SDL is shut down. */
void signals_stop_waking(void);

/* Left to itself, Xlib ends the program at any fault, and what was unsaved is lost.
 * To be called before SDL starts its video. `lose_display` may be run on any thread that calls SDL,
 * and does not return. Where there is no Xlib, this does nothing. */
void xlib_take_faults(void (*lose_display)(void));
