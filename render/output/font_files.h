/* The font files, compiled into the program. */
#pragma once

#include "render/picture/picture.h"

typedef struct {
    const unsigned char *bytes;
    size_t size;
} FontFile;

/* Face 0 of the file is the one to use. */
FontFile font_file(Font font);
