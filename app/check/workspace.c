#include "app/check/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/words.def"
#include "solver/base/basics.h"

extern char **environ;

static bool is_set_in(char *const *settings, const char *setting) {
    while (*settings && strncmp(*settings, setting, strcspn(*settings, "=") + 1) != 0)
        settings++;
    return *settings;
}

static bool copy_environment(Workspace *workspace, bool is_for_our_tools) {
    snprintf(workspace->setting, sizeof workspace->setting, "TMPDIR=%s", workspace->folder.text);
    char *const own[] = {workspace->setting, "TERM=dumb",
                         "NO_COLOR=1",       is_for_our_tools ? "LC_ALL=C.UTF-8" : NULL,
                         "LANGUAGE=",        NULL};
    size_t count = 0;
    while (environ[count])
        count++;
    char **next = workspace->environment = calloc(count + COUNT_OF(own), sizeof(char *));
    if (!next)
        return false;
    for (size_t i = 0; own[i]; i++)
        *next++ = own[i];
    for (size_t i = 0; i < count; i++) {
        if (!is_set_in(own, environ[i]))
            *next++ = environ[i];
    }
    return true;
}

bool workspace_open(Workspace *workspace, bool is_for_our_tools, Error *error) {
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && chosen[0] ? chosen : "/tmp";
    Path absolute;
    const bool exists = realpath(parent, absolute.text);
    Path folder = path_join(exists ? absolute.text : "", "quarterturn-XXXXXX");
    if (!exists || !mkdtemp(folder.text))
        return give_up(error, E_NO_WORKSPACE, quote_path(parent).text, strerror(errno));
    workspace->folder = folder;
    return copy_environment(workspace, is_for_our_tools) || give_up(error, E_NO_MEMORY);
}

bool workspace_write(const Workspace *workspace, const char *name, const char *text,
                     const char *ending, Error *error) {
    FILE *file = fopen(path_join(workspace->folder.text, name).text, "we");
    bool is_written = file && fprintf(file, "%s%s", text, ending) >= 0;
    is_written &= file && fclose(file) == 0;
    return is_written ||
           give_up(error, E_NO_WORKSPACE, quote_path(workspace->folder.text).text, strerror(errno));
}

static int remove_entry(const char *path, const struct stat *found, int kind, struct FTW *place) {
    (void)found, (void)kind, (void)place;
    remove(path);
    return 0;
}

void workspace_close(Workspace *workspace) {
    enum { OPEN_FOLDERS = 16 };
    if (workspace->folder.text[0])
        nftw(workspace->folder.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(workspace->environment);
}
