#include "render/errors.h"

#include <errno.h>
#include <string.h>

bool cannot_write(Error *error, const char *path, int cause) {
    const Wording *cure = CURE_ELSEWHERE;
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
        cure = CURE_SPACE;
    else if (cause == ENOENT || cause == ENOTDIR)
        cure = CURE_FOLDER;
    give_up(error, E_CANNOT_WRITE, quote_path(path).text, strerror(cause), cure);
    errno = cause;
    return false;
}
