/* An export to x.html: the viewer, opened as `view` would open it. */
#pragma once

#include "app/cli/options.h"

bool export_page(const Options *options, Error *error);
