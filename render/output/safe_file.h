/* A file that is written beside its destination, and takes its name only when it is whole. */
#pragma once

#include "render/errors.h"
#include "solver/base/path.h"

/* A hidden name that no other thread or process is using. */
Phrase temporary_name(void);

typedef struct {
    const char *name; /* as the user gave it */
    Path destination; /* with its links followed */
    Path draft;       /* where the bytes go; a device or a pipe is its own draft */
    int descriptor;
    int failure; /* the errno of the first write that failed */
} SafeFile;

/* After a success, the caller calls safe_file_finish. */
bool safe_file_open(SafeFile *file, const char *name, Error *error);
bool safe_file_write(SafeFile *file, const void *bytes, size_t size);
/* Keeps the file if the caller has it whole and no write failed. Otherwise it leaves what was there
 * before, and the caller's `error` unless a write failed. */
bool safe_file_finish(SafeFile *file, bool is_whole, Error *error);

bool write_file_safely(const char *name, const void *bytes, size_t size, Error *error);
