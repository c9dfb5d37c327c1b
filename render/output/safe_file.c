#include "render/output/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

Phrase temporary_name(void) {
    static atomic_uint count;
    return phrase_printf(".quarterturn-%lx-%lx-%u", (unsigned long)time(NULL),
                         (unsigned long)getpid(), count++);
}

/* A link stays a link, even one whose target is yet to be made. */
static Path follow_links(const char *name) {
    Path path = path_join("", name);
    for (int i = 0; i < MAX_LINKS; i++) {
        Path target = {""};
        if (readlink(path.text, target.text, sizeof target.text - 1) < 0)
            break;
        path = path_beside(path, target.text);
    }
    return path;
}

bool safe_file_open(SafeFile *file, const char *name, Error *error) {
    *file = (SafeFile){.name = name, .destination = follow_links(name)};
    struct stat old;
    const bool exists = stat(name, &old) == 0;
    if (exists ? access(name, W_OK) != 0 : errno != ENOENT)
        return cannot_write(error, name, errno);

    if (exists && !S_ISREG(old.st_mode)) {
        file->draft = file->destination = path_join("", name);
        file->descriptor = open(name, O_WRONLY | O_CLOEXEC);
    } else {
        file->draft = path_beside(file->destination, temporary_name().text);
        file->descriptor = open(file->draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file->descriptor >= 0 && exists)
            fchmod(file->descriptor, old.st_mode & 0777);
    }
    return file->descriptor >= 0 || cannot_write(error, name, errno);
}

/* Goes on after a short write. 0, or an errno. */
static int write_all(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return errno;
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

bool safe_file_write(SafeFile *file, const void *bytes, size_t size) {
    if (!file->failure)
        file->failure = write_all(file->descriptor, bytes, size);
    return !file->failure;
}

static void note_failure(SafeFile *file, int result) {
    if (result != 0 && !file->failure)
        file->failure = errno;
}

bool safe_file_finish(SafeFile *file, bool is_whole, Error *error) {
    const bool has_draft = strcmp(file->draft.text, file->destination.text) != 0;
    if (has_draft && is_whole)
        note_failure(file, fsync(file->descriptor));
    note_failure(file, close(file->descriptor));
    if (has_draft && is_whole && !file->failure)
        note_failure(file, rename(file->draft.text, file->destination.text));
    if (has_draft && (!is_whole || file->failure))
        unlink(file->draft.text);
    return file->failure ? cannot_write(error, file->name, file->failure) : is_whole;
}

bool write_file_safely(const char *name, const void *bytes, size_t size, Error *error) {
    SafeFile file;
    return safe_file_open(&file, name, error) &&
           safe_file_finish(&file, safe_file_write(&file, bytes, size), error);
}
