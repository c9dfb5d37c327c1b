/* Any fragment is refused in plain words, or names a place whose own link reads back the same. */
#include "app/web/link.h"
#include "tests/fuzz/fuzz.h"

static const Link HOME = {.look.layout = LAYOUT_FULL};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Link link;
    static Link again;
    char *text = strndup((const char *)bytes, size);
    Error error;
    require(text);
    if (link_read(text, &HOME, &link, &error)) {
        char *written = link_write(&link, &HOME.look);
        require(written && link_read(written, &HOME, &again, &error));
        char *rewritten = link_write(&again, &HOME.look);
        require(rewritten && strcmp(written, rewritten) == 0);
        free(rewritten);
        free(written);
    } else {
        require_plain_refusal(&error);
    }
    free(text);
    return 0;
}
