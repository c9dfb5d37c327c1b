#include "app/viewer/model/document.h"

bool name_is_taken(Host *host, const char *path) {
    return host->file_stamp && host->file_stamp(host, path) != 0;
}

Phrase unused_name(Host *host, const char *stem, const char *ending) {
    Phrase name = phrase_printf("%s%s", stem, ending);
    for (int number = 2; name_is_taken(host, name.text); number++)
        name = phrase_printf("%s-%d%s", stem, number, ending);
    return name;
}
