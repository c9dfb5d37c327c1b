#include "solver/input/decode.h"

#include <string.h>

#include "app/web/module/browser.h"

ptrdiff_t convert_to_utf8(const char *encoding, const char *bytes, size_t size, char *out) {
    return browser_decode(strcmp(encoding, "CP949") == 0 ? "windows-949" : encoding, bytes, size,
                          out);
}
