/* A method as code. */
#pragma once

#include "render/scene/puzzle_view.h"

struct Listing {
    const Wording *pseudocode;         /* its lines are split by \n */
    int (*lit_line)(const View *view); /* or −1 */
};

/* The whole text, with its comments in `language`. The caller frees it; NULL without memory. */
char *listing_text(const Method *method, CodeLanguage code, Language language);
