/* Sets each kind of part. One function both measures and draws it, so the two cannot differ. */
#pragma once

#include "render/picture/text.h"
#include "render/scene/slide/body.h"

typedef struct {
    Picture *picture;
    const Script *script;
    BodyStyle style;
    bool draws;
} Setter;

/* Each returns the height that it takes from the top of the area. Pictures and options come in
 * runs. */
typedef double SetParts(const Setter *setter, const Part *first, int count, Rect area);
SetParts set_text, set_code, set_table, set_pictures, set_options;
