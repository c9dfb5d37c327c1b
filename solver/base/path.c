#include "solver/base/path.h"

#include <stdio.h>
#include <string.h>

Path path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >= PATH_CAPACITY)
        path.text[0] = '\0';
    return path;
}

Path path_beside(Path path, const char *name) {
    char *slash = strrchr(path.text, '/');
    *(slash ? slash + 1 : path.text) = '\0';
    return path_join(name[0] == '/' ? "" : path.text, name);
}

Phrase quote_path(const char *path) {
    return phrase_excerpt(path, 160);
}
