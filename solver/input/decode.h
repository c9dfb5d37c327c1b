/* Bytes to plain text: UTF-8 with \n between lines, and ASCII for each look-alike of it. */
#pragma once

#include "solver/base/error.h"

/* The caller frees the text. NULL on an error. */
char *decode_text(const char *bytes, size_t size, Error *error);
