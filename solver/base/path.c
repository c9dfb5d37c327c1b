#include "solver/base/path.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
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

void percent_decode(char *text) {
    char *end = text;
    for (const char *at = text; *at; at++, end++) {
        *end = *at;
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *end = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
    }
    *end = '\0';
}
