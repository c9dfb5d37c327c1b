#include "app/desktop/export_command.h"

#include <string.h>

#include "app/desktop/paths.h"
#include "render/export/request.h"

static void write_quoted(FILE *out, const char *argument) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:";
    const char *quote = argument[0] && strspn(argument, PLAIN) == strlen(argument) ? "" : "'";
    fprintf(out, " %s", quote);
    for (; *argument; argument++) {
        if (*argument == '\'')
            fputs("'\\''", out);
        else
            fputc(*argument, out);
    }
    fputs(quote, out);
}

static bool write_input(FILE *out, const ExportOrder *order, bool is_brief) {
    if (order->example || is_brief) {
        fprintf(out, order->example ? " example:%s" : " %s",
                order->example ? order->example->name : "…");
        return true;
    }
    char *json = saved_to_json(&order->saved);
    if (json)
        write_quoted(out, json);
    free(json);
    return json != NULL;
}

/* A page opens at one step, and is as large as its browser. */
static bool is_page(const ExportOrder *order) {
    return format_by_ending(order->path.text) == FORMAT_HTML;
}

static void write_steps(FILE *out, const ExportOrder *order) {
    fprintf(out, " --method %s", order->method->name);
    if (order->rival)
        fprintf(out, " --compare %s", order->rival->name);
    if (order->is_range && !is_page(order))
        fprintf(out, " --from %s --to %s", order->where, order->where);
    else
        fprintf(out, " --at %s", order->where);
    if (order->grain != GRAIN_STEP && !is_page(order))
        fprintf(out, " --every %s", GRAIN_NAMES[order->grain]);
    if (order->columns && !is_page(order))
        fprintf(out, " --sheet %d", order->columns);
}

static void write_look(FILE *out, const ExportOrder *order) {
    const Look *look = &order->look;
    fprintf(out, " --layout %s --theme %s", LAYOUT_NAMES[look->layout], THEME_NAMES[look->theme]);
    if (!is_page(order))
        fprintf(out, " --size %dx%d", order->width, order->height);
    fprintf(out, " --lang %s", LANGUAGE_NAMES[look->language]);
    if (look->digits)
        fputs(" --digits", out);
    if (look->fits && look->layout != LAYOUT_BARE)
        fputs(" --fit", out);
    if (look->text_scale > 0)
        fprintf(out, " --text-scale %g", look->text_scale);
    if (look->code != CODE_PSEUDO && look->layout == LAYOUT_FULL)
        fprintf(out, " --code %s", CODE_LANGUAGE_NAMES[look->code]);
}

char *export_command(Host *host, const ExportOrder *order, bool is_brief) {
    (void)host;
    char *text = NULL;
    size_t length = 0;
    FILE *out = order->is_detour || order->is_by_hand ? NULL : open_memstream(&text, &length);
    if (!out)
        return NULL;
    fputs("quarterturn export", out);
    const bool has_input = write_input(out, order, is_brief);
    fputs(" -o", out);
    write_quoted(out, expand_home(order->path.text).text);
    write_steps(out, order);
    write_look(out, order);
    if (fclose(out) == 0 && has_input)
        return text;
    free(text);
    return NULL;
}
