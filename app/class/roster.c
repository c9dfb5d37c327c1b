#include "app/class/roster.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "app/class/words.def"
#include "app/input.h"
#include "solver/base/path.h"
#include "solver/input/decode.h"
#include "solver/source/source.h"

bool is_folder(const char *path) {
    struct stat found;
    return path && stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

static void submission_free(Submission *submission) {
    free(submission->path);
    free(submission->name);
    free(submission->shown);
}

/* A name out of a Windows archive may be CP949, and one from a Mac has its Hangul in pieces. */
static bool add_submission(Roster *roster, const char *path, const char *name, int failure) {
    char *decoded = decode_text(name, strlen(name), &(Error){0});
    Submission submission = {strdup(path), decoded ? decoded : strdup(name), .failure = failure};
    Buffer clean = {0};
    if (submission.name)
        buffer_add_clean(&clean, submission.name, strlen(submission.name), "");
    submission.shown = (char *)utf8proc_NFC((const utf8proc_uint8_t *)buffer_text(&clean));
    buffer_free(&clean);
    if (submission.path && submission.name && submission.shown && list_push(roster, submission))
        return true;
    submission_free(&submission);
    return false;
}

/* One that cannot be read gets a row, which says so. */
static bool is_solution(const char *path) {
    if (!is_named_as_document(path))
        return is_named_as_program(path);
    size_t size = 0;
    char *bytes = input_load(path, &size, &(Error){0});
    const bool has_one = !bytes || document_has_solution(bytes, size);
    free(bytes);
    return has_one;
}

/* The folders that a walk is in, so that a link back to one of them is not followed. */
typedef struct Ancestor Ancestor;
struct Ancestor {
    struct stat folder;
    const Ancestor *parent;
};

static bool is_among(const Ancestor *ancestor, const struct stat *folder) {
    while (ancestor &&
           (ancestor->folder.st_dev != folder->st_dev || ancestor->folder.st_ino != folder->st_ino))
        ancestor = ancestor->parent;
    return ancestor;
}

/* What tools keep beside a student's work: .git, .ipynb_checkpoints, a Mac's ._name.py. */
static bool is_clutter(const char *name, bool is_directory) {
    return is_directory ? name[0] == '.' || strcmp(name, "node_modules") == 0
                        : strncmp(name, "._", 2) == 0;
}

/* A file's name is its path after the first `skipped` bytes. False without memory. */
static bool add_folder(Roster *roster, const char *folder, size_t skipped, const Ancestor *here) {
    DIR *listing = opendir(folder);
    if (!listing)
        return add_submission(roster, folder, here->parent ? folder + skipped : folder, errno);
    bool is_well = true;
    for (const struct dirent *entry; is_well && (entry = readdir(listing));) {
        const Path path = path_join(folder, entry->d_name);
        Ancestor next = {.parent = here};
        const bool exists = stat(path.text, &next.folder) == 0;
        const bool is_directory = exists && S_ISDIR(next.folder.st_mode);
        if (is_clutter(entry->d_name, is_directory))
            continue;
        if (is_directory && !is_among(here, &next.folder))
            is_well = add_folder(roster, path.text, skipped, &next);
        else if ((!exists || S_ISREG(next.folder.st_mode)) && is_solution(path.text))
            is_well = add_submission(roster, path.text, path.text + skipped, 0);
    }
    closedir(listing);
    return is_well;
}

static int compare_submissions(const void *first, const void *second) {
    const Submission *a = first, *b = second;
    const int order = strcmp(a->shown, b->shown);
    return order ? order : strcmp(a->path, b->path);
}

bool roster_read(const char *const *operands, int count, Roster *out, Error *error) {
    *out = (Roster){0};
    for (int i = 0; i < count; i++) {
        Ancestor top = {0};
        const int before = out->count;
        const bool is_listed = stat(operands[i], &top.folder) == 0 && S_ISDIR(top.folder.st_mode);
        if (!(is_listed
                  ? add_folder(out, operands[i], strlen(path_join(operands[i], "").text), &top)
                  : add_submission(out, operands[i], operands[i], 0)))
            return give_up(error, E_NO_MEMORY);
        if (out->count == before && count == 1)
            return refuse(error, E_NO_SOLUTIONS, quote_path(operands[i]).text);
    }
    if (out->count == 0)
        return refuse(error, E_NO_SOLUTIONS, quote_path(operands[0]).text);
    qsort(out->items, (size_t)out->count, sizeof *out->items, compare_submissions);
    return true;
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++)
        submission_free(&roster->items[i]);
    free(roster->items);
}
