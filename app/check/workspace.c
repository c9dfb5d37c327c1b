#include "app/check/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/words.def"

extern char **environ;

static bool copy_environment(Workspace *workspace) {
    static const char NAME[] = "TMPDIR=";
    size_t count = 0;
    while (environ[count])
        count++;
    char **next = workspace->environment = calloc(count + 2, sizeof(char *));
    if (!next)
        return false;
    snprintf(workspace->setting, sizeof workspace->setting, "%s%s", NAME, workspace->folder.text);
    *next++ = workspace->setting;
    for (size_t i = 0; i < count; i++) {
        if (strncmp(environ[i], NAME, strlen(NAME)) != 0)
            *next++ = environ[i];
    }
    return true;
}

bool workspace_open(Workspace *workspace, Error *error) {
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && chosen[0] ? chosen : "/tmp";
    Path absolute;
    const bool exists = realpath(parent, absolute.text);
    Path folder = path_join(exists ? absolute.text : "", "quarterturn-XXXXXX");
    if (!exists || !mkdtemp(folder.text))
        return give_up(error, E_NO_WORKSPACE, quote_path(parent).text, strerror(errno));
    workspace->folder = folder;
    return copy_environment(workspace) || give_up(error, E_NO_MEMORY);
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
