#include "render/export/captions.h"

#include <string.h>

#include "render/scene/view.h"

/* Whatever Markdown or HTML could take for markup is written as plain text. */
static void write_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&')
            fputs(*text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;", out);
        else
            fprintf(out, "%s%c", strchr("\\`*_[]{}#|~$", *text) ? "\\" : "", *text);
    }
}

void captions_begin(FILE *out, const Scene *scene) {
    fputs("# ", out);
    write_text(out, scene_heading(scene).text);
    fputs("\n", out);
}

void captions_add(FILE *out, const Scene *scene, const char *file_name) {
    const Narration told = scene_narration(scene);
    const bool is_at_rest = scene->phase >= 1;
    const Look *look = &scene->look;
    fputs("\n![", out);
    write_text(out,
               SAY(look, is_at_rest ? ALT_STEP : ALT_MOTION, scene->position, told.what.text).text);
    fprintf(out, "](%s)\n", file_name);
    if (!is_at_rest)
        return;
    fputs("\n**", out);
    write_text(out, told.what.text);
    fputs("** ", out);
    write_text(out, told.why.text);
    fputs("\n", out);
}
