/* A browser's keys, in the viewer's terms. */
#pragma once

#include "app/viewer/viewer.h"

typedef struct {
    const char *key, *code; /* as a KeyboardEvent has them: what it types, and where it is */
    bool control, alt, shift, is_repeat;
} BrowserKey;

/* False if the key is the browser's to act on. */
bool press_key(Viewer *viewer, BrowserKey pressed);
