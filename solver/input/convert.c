#include "solver/input/decode.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>

ptrdiff_t convert_to_utf8(const char *encoding, const char *bytes, size_t size, char *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return -1;
    char *in = (char *)bytes;
    char *end = out;
    size_t room = 3 * size;
    /* A last character that is cut in half is no reason to doubt the encoding. */
    const bool fits = iconv(converter, &in, &size, &end, &room) != (size_t)-1 || errno == EINVAL;
    iconv_close(converter);
    return fits ? end - out : -1;
}
