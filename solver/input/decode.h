/* Bytes to UTF-8, from the encodings in which people save files. */
#pragma once

#include <stddef.h>

#include "solver/base/error.h"

/* Changes no character. The caller frees the text. NULL on an error. */
char *decode_text(const char *bytes, size_t size, Error *error);
/* The same, but with \n between lines, and ASCII for each look-alike of it. A notebook gives
 * what its cells hold. */
char *decode_plain_text(const char *bytes, size_t size, Error *error);

/* Bytes of a named encoding to UTF-8, through iconv. The page has the browser do it.
 * `out` has room for three bytes to each one. Returns the length, or −1 for another encoding. */
ptrdiff_t convert_to_utf8(const char *encoding, const char *bytes, size_t size, char *out);
