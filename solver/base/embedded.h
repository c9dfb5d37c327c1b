/* Text files that the build compiles in: see embed_files in CMakeLists.txt. */
#pragma once

#include <string.h>

/* A list of them is in order of name, and ends with one that has none. */
typedef struct {
    const char *name, *text;
} EmbeddedFile;

/* NULL if there is none of that name. */
static inline const char *embedded_text(const EmbeddedFile *files, const char *name) {
    while (files->name && strcmp(files->name, name) != 0)
        files++;
    return files->text;
}
