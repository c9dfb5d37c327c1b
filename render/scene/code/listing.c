#include "render/scene/code/listing.h"

#include <string.h>

char *listing_text(const Method *method, CodeLanguage code, Language language) {
    (void)code;
    return strdup(presenter_of(method)->listing->pseudocode->text[language]);
}
