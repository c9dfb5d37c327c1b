/* Between a Link and the viewer, both ways. */
#pragma once

#include "app/viewer/viewer.h"
#include "app/web/link.h"

/* NULL on an error. */
Viewer *viewer_open_at(Host *host, Picture *picture, const Link *link, uint64_t seed, Error *error);
/* False while it waits for a search to find the place that it is going to. */
bool viewer_place(const Viewer *viewer, Link *out);
