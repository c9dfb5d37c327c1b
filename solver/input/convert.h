/* Bytes of a named encoding to UTF-8, through iconv. The page has the browser do it. */
#pragma once

#include <stddef.h>

/* `out` has room for three bytes to each one. Returns the length, or −1 for another encoding. */
ptrdiff_t convert_to_utf8(const char *encoding, const char *bytes, size_t size, char *out);
