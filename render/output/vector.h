/* Pictures to SVG and PDF, through Cairo. */
#pragma once

#include "render/output/safe_file.h"
#include "render/picture/picture.h"

typedef enum { VECTOR_SVG, VECTOR_PDF } VectorKind;

typedef struct VectorFile VectorFile;

/* The size is in pixels, at 96 to the inch. NULL without memory. */
VectorFile *vector_open(SafeFile *file, VectorKind kind, int width, int height, const char *title);
/* An SVG takes only one. If it fails, vector_close says why. */
bool vector_add_page(VectorFile *vector, const Picture *picture);
bool vector_close(VectorFile *vector, Error *error);
