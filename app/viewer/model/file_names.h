/* Names for files that are yet to be saved. */
#pragma once

#include "app/viewer/host.h"

/* False on a host that has no files, where a save is a download. */
bool name_is_taken(Host *host, const char *path);
/* The first of stem + ending, stem-2 + ending, … that is not taken. */
Phrase unused_name(Host *host, const char *stem, const char *ending);
