/* The Host that a page gives the viewer. */
#pragma once

#include "app/viewer/host.h"

/* `lessons` is the text that app/web/export.c wrote. It is cut up in place, and must stay. */
Host browser_services(char *lessons);
