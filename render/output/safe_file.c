#include "render/output/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_NAMESAKES = 1000, PATIENCE_MILLISECONDS = 20 };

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

/* As a link to /dev/stdout is, when the shell has sent that to a file. */
static bool leads_to_standard_output(const SafeFile *file, const struct stat *found) {
    struct stat output;
    return strcmp(file->name, file->destination.text) != 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           output.st_dev == found->st_dev && output.st_ino == found->st_ino;
}

/* Nothing blocks, so that a cancel is heard while a pipe has no reader, or a stalled one. */
static int open_stream(const SafeFile *file, bool is_pipe) {
    for (;;) {
        const int descriptor = open(file->name, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0 || errno != ENXIO || !is_pipe || !file->progress ||
            progress_cancelled(file->progress))
            return descriptor;
        poll(NULL, 0, PATIENCE_MILLISECONDS);
    }
}

static int create(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool safe_file_open(SafeFile *file, Error *error) {
    const char *name = file->name;
    struct stat old;
    const bool may_replace = file->old == OLD_IS_REPLACED;
    const bool exists = may_replace && stat(name, &old) == 0;
    if (may_replace && (exists ? access(name, W_OK) != 0 : errno != ENOENT))
        return cannot_write(error, name, errno);

    file->destination = file->old == OLD_STAYS ? path_join("", name) : follow_links(name);
    file->is_stream = exists && (!S_ISREG(old.st_mode) || leads_to_standard_output(file, &old));
    if (file->is_stream) {
        file->descriptor = open_stream(file, S_ISFIFO(old.st_mode));
    } else {
        file->draft = path_beside(file->destination, temporary_name().text);
        file->descriptor = create(file->draft.text);
        if (file->descriptor >= 0 && exists)
            fchmod(file->descriptor, old.st_mode & 0777);
    }
    return file->descriptor >= 0 || cannot_write(error, name, errno);
}

int write_patiently(int descriptor, const void *bytes, size_t size, const Progress *progress) {
    for (size_t done = 0; done < size;) {
        if (progress_cancelled(progress))
            return ECANCELED;
        const ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno == EAGAIN || errno == EINTR)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, PATIENCE_MILLISECONDS);
        else
            return errno;
    }
    return 0;
}

bool safe_file_write(SafeFile *file, const void *bytes, size_t size) {
    if (!file->failure)
        file->failure = write_patiently(file->descriptor, bytes, size, file->progress);
    return !file->failure;
}

static void note_failure(SafeFile *file, int result) {
    if (result != 0 && !file->failure)
        file->failure = errno;
}

/* An empty file claims the name first, which works even where there are no hard links. 0, or an
 * errno. */
static int rename_to_free_name(const char *draft, const char *name) {
    const int claim = create(name);
    if (claim < 0)
        return errno;
    close(claim);
    if (rename(draft, name) == 0)
        return 0;
    const int cause = errno;
    unlink(name);
    return cause;
}

/* lock.png becomes lock-2.png. */
static Path numbered(const Path *path, int number) {
    const char *dot = strrchr(path->text, '.');
    const size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path->text) : strlen(path->text);
    Path out;
    if (snprintf(out.text, sizeof out.text, "%.*s-%d%s", (int)stem, path->text, number,
                 path->text + stem) >= PATH_CAPACITY)
        out.text[0] = '\0';
    return out;
}

/* Gives the name that the draft got, unless it notes a failure. */
static Path name_draft(SafeFile *file) {
    Path name = file->destination;
    if (file->old == OLD_IS_REPLACED) {
        note_failure(file, rename(file->draft.text, name.text));
        return name;
    }
    const int tries = file->old == OLD_STAYS_BESIDE ? MAX_NAMESAKES : 1;
    file->failure = rename_to_free_name(file->draft.text, name.text);
    for (int number = 2; file->failure == EEXIST && number <= tries; number++) {
        name = numbered(&file->destination, number);
        file->failure = rename_to_free_name(file->draft.text, name.text);
    }
    return name;
}

bool safe_file_finish(SafeFile *file, bool is_whole, Error *error) {
    if (!file->is_stream && is_whole)
        note_failure(file, fsync(file->descriptor));
    note_failure(file, close(file->descriptor));
    const Path kept =
        !file->is_stream && is_whole && !file->failure ? name_draft(file) : file->destination;
    if (!file->is_stream && (!is_whole || file->failure))
        unlink(file->draft.text);
    if (file->failure)
        return cannot_write(error, file->name, file->failure);
    if (strcmp(kept.text, file->destination.text) != 0)
        return give_up(error, E_KEPT_BESIDE, quote_path(file->name).text,
                       quote_path(kept.text).text);
    return is_whole;
}

void safe_file_discard(const SafeFile *file) {
    const pid_t writer = file->writer;
    if (writer)
        kill(writer, SIGKILL);
    if (!file->is_stream)
        unlink(file->draft.text);
}

static bool write_whole(SafeFile *file, const void *bytes, size_t size, Error *error) {
    return safe_file_open(file, error) &&
           safe_file_finish(file, safe_file_write(file, bytes, size), error);
}

bool write_file_safely(const char *name, const void *bytes, size_t size, Error *error) {
    return write_whole(&(SafeFile){.name = name}, bytes, size, error);
}

bool write_new_file(const char *name, const void *bytes, size_t size, Error *error) {
    return write_whole(&(SafeFile){.name = name, .old = OLD_STAYS}, bytes, size, error);
}

size_t make_folders(const char *folder) {
    Path path = path_join(folder, "");
    size_t first_made = 0;
    for (size_t end = 1; end < strlen(path.text); end++) {
        if (path.text[end] != '/')
            continue;
        path.text[end] = '\0';
        if (mkdir(path.text, 0777) == 0 && first_made == 0)
            first_made = end;
        path.text[end] = '/';
    }
    return first_made;
}
