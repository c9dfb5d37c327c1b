/* Finding a compiler or an interpreter, and running it. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/check/toolchain.h"
#include "app/check/words.def"

enum { COMPILE_SECONDS = 120, COMPILE_MEGABYTES = 4096 };

bool run_with(Program *program, const char *const words[MAX_RUN_ARGUMENTS]) {
    memcpy(program->arguments, words, sizeof program->arguments);
    return true;
}

bool find_on_path(const char *name, Path *out) {
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/usr/bin:/bin"; *folders; folders += *folders == ':') {
        const int length = (int)strcspn(folders, ":");
        Path named, folder;
        struct stat found;
        if (snprintf(named.text, sizeof named.text, "%.*s", length, folders) < PATH_CAPACITY &&
            realpath(named.text, folder.text)) {
            *out = path_join(folder.text, name);
            if (stat(out->text, &found) == 0 && S_ISREG(found.st_mode) &&
                access(out->text, X_OK) == 0)
                return true;
        }
        folders += length;
    }
    return false;
}

static bool is_cancelled(const void *progress) {
    return progress_cancelled(progress);
}

bool compile(const Program *program, const char *const *arguments, Child *compiler, Error *error) {
    const Launch launch = {arguments, program->workspace.environment,
                           program->workspace.folder.text, .is_harness = true, .keeps_start = true};
    const int cause = child_start(compiler, launch);
    if (cause)
        return give_up(error, E_CANNOT_START, strerror(cause));
    const WaitEnd end = child_wait(
        compiler, (Limits){COMPILE_SECONDS, COMPILE_MEGABYTES, is_cancelled, program->progress});
    child_stop(compiler);
    if (end == WAIT_ABANDONED)
        return give_up(error, E_CANCELLED);
    return end == WAIT_EXITED || refuse(error, E_COMPILER_STOPPED, program->source.name.text);
}
