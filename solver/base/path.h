/* A file's name, as a value. Nothing here touches a file. */
#pragma once

#include "solver/base/phrase.h"

enum { PATH_CAPACITY = 4096 };

typedef struct {
    char text[PATH_CAPACITY];
} Path;

/* A path too long to hold comes out empty, which no call will open. */
Path path_join(const char *folder, const char *name);
/* What `name` means to a file at `path`: itself if it is absolute, else a name in that folder. */
Path path_beside(Path path, const char *name);
/* A path, fit to quote in a message. */
Phrase quote_path(const char *path);
/* In place, each %XX to its byte. */
void percent_decode(char *text);
