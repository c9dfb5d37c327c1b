#include "app/desktop/desktop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Path expand_home(const char *typed) {
    const char *home = getenv("HOME");
    return home && strncmp(typed, "~/", 2) == 0 ? path_join(home, typed + 2) : path_join("", typed);
}

Path announce_file(const char *name) {
    char *whole = realpath(name, NULL);
    const Path path = path_join("", whole ? whole : name);
    free(whole);
    fprintf(stderr, "%s\n", quote_path(path.text).text);
    return path;
}
