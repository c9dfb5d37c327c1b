/* What the desktop does for the viewer without SDL's window: files, lessons, exports and checks. */
#pragma once

#include "app/viewer/host.h"

/* A host with everything but a clipboard. */
Host desktop_services(void);

/* Writes stem + ending, or else stem-2 + ending, and so on. Nothing is ever replaced. */
bool save_under_new_name(const char *stem, const char *ending, const void *bytes, size_t size,
                         Path *where, Error *error);
