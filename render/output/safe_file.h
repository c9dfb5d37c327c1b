/* A file that is written beside its destination, and takes its name only when it is whole. */
#pragma once

#include <sys/types.h>

#include "render/errors.h"
#include "solver/base/path.h"
#include "solver/base/progress.h"

/* A hidden name that no other thread or process is using. */
Phrase temporary_name(void);

/* Writes it all, waiting while a descriptor that does not block is full, unless it is cancelled.
 * 0, or an errno. */
int write_patiently(int descriptor, const void *bytes, size_t size, const Progress *progress);

/* What becomes of a file that has the name when the new one is whole. */
typedef enum {
    OLD_IS_REPLACED,
    OLD_STAYS,        /* and the new one is given up */
    OLD_STAYS_BESIDE, /* the new one gets a number in its name, which the error tells */
} OldFile;

typedef struct {
    /* The caller fills these in. */
    const char *name; /* as the user gave it */
    OldFile old;
    const Progress *progress; /* a cancel ends every write and wait; without one, none waits for
                                 a pipe to get its reader */

    bool is_stream;   /* a device or a pipe, which has no draft */
    Path destination; /* with its links followed */
    Path draft;
    int descriptor;
    int failure;          /* the errno of the first write that failed */
    _Atomic pid_t writer; /* another program that is writing it, or 0 */
} SafeFile;

/* After a success, the caller calls safe_file_finish. */
bool safe_file_open(SafeFile *file, Error *error);
bool safe_file_write(SafeFile *file, const void *bytes, size_t size);
/* Keeps the file if the caller has it whole and no write failed. Otherwise it leaves what was there
 * before, and the caller's `error` unless a write failed. */
bool safe_file_finish(SafeFile *file, bool is_whole, Error *error);
/* For a process that is about to end, from any thread: stops its writer, and removes the draft. */
void safe_file_discard(const SafeFile *file);

bool write_file_safely(const char *name, const void *bytes, size_t size, Error *error);
/* Never replaces anything. On a failure it sets errno, to EEXIST if the name is taken. */
bool write_new_file(const char *name, const void *bytes, size_t size, Error *error);
/* Makes each missing folder of the path. Gives the length of the first that it made, or 0. */
size_t make_folders(const char *folder);
