#include "render/export/request.h"

#include <string.h>
#include <strings.h>

const char *const FORMAT_ENDINGS[FORMAT_COUNT] = {".png", ".svg", ".pdf", ".gif",
                                                  ".mp4", "/",    ".html"};
const char *const WORKSHEET_NAMES[WORKSHEET_NONE] = {"questions", "answers"};

const ExportRequest EXPORT_DEFAULTS = {
    .look = {.theme = THEME_LIGHT, .layout = LAYOUT_FIGURE},
    .width = BY_DEFAULT,
    .height = BY_DEFAULT,
    .tween = BY_DEFAULT,
    .fps = BY_DEFAULT,
    .hold = BY_DEFAULT,
    .max_steps = DEFAULT_MAX_STEPS,
    .slide = BY_DEFAULT,
    .worksheet = WORKSHEET_NONE,
};

Format format_by_ending(const char *path) {
    const size_t length = strlen(path);
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        const size_t ending = strlen(FORMAT_ENDINGS[format]);
        if (length >= ending && strcasecmp(path + length - ending, FORMAT_ENDINGS[format]) == 0)
            return format;
    }
    return FORMAT_COUNT;
}
