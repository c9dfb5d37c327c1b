#include "app/desktop/desktop.h"

#include <inttypes.h>
#include <string.h>

#include "render/export/request.h"
#include "solver/base/buffer.h"

static void write_quoted(Buffer *out, const char *argument) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:";
    const char *quote = argument[0] && strspn(argument, PLAIN) == strlen(argument) ? "" : "'";
    buffer_printf(out, " %s", quote);
    for (; *argument; argument++) {
        if (*argument == '\'')
            buffer_add(out, "'\\''");
        else
            buffer_add_char(out, *argument);
    }
    buffer_add(out, quote);
}

static bool write_input(Buffer *out, const ExportOrder *order, bool is_brief) {
    if (order->saved.run) {
        write_quoted(out, expand_home(order->run_file.text).text);
        return true;
    }
    if (order->example || is_brief) {
        buffer_printf(out, order->example ? " example:%s" : " %s",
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

static void write_steps(Buffer *out, const ExportOrder *order) {
    const SavedPuzzle *saved = &order->saved;
    if (!saved->run)
        buffer_printf(out, " --method %s", order->method->name);
    if (order->rival)
        buffer_printf(out, " --compare %s", order->rival->name);
    if (saved->run && saved->mark_count > 0) { /* which its file may not have yet */
        for (int i = 0; i < saved->mark_count; i++)
            buffer_printf(out, "%s%" PRId64, i ? "," : " --at ", saved->marks[i]);
    } else if (saved->run && order->is_range && !is_page(order))
        buffer_printf(out, " --to %s", order->where);
    else if (order->is_range && !is_page(order))
        buffer_printf(out, " --from %s --to %s", order->where, order->where);
    else
        buffer_printf(out, " --at %s", order->where);
    if (order->grain != GRAIN_STEP && !is_page(order))
        buffer_printf(out, " --every %s", GRAIN_NAMES[order->grain]);
    if (order->columns && !is_page(order))
        buffer_printf(out, " --sheet %d", order->columns);
}

static void write_look(Buffer *out, const ExportOrder *order) {
    const Look *look = &order->look;
    buffer_printf(out, " --layout %s --theme %s", LAYOUT_NAMES[look->layout],
                  THEME_NAMES[look->theme]);
    if (!is_page(order))
        buffer_printf(out, " --size %dx%d", order->width, order->height);
    buffer_printf(out, " --lang %s", LANGUAGE_NAMES[look->language]);
    if (look->digits)
        buffer_add(out, " --digits");
    if (look->fits && look->layout != LAYOUT_BARE)
        buffer_add(out, " --fit");
    if (look->text_scale > 0)
        buffer_printf(out, " --text-scale %g", look->text_scale);
    if (look->code != CODE_PSEUDO && look->layout == LAYOUT_FULL)
        buffer_printf(out, " --code %s", CODE_LANGUAGE_NAMES[look->code]);
}

char *export_command(Host *host, const ExportOrder *order, bool is_brief) {
    (void)host;
    if (order->is_detour || order->is_by_hand || (order->saved.run && !order->run_file.text[0]))
        return NULL;
    Buffer *out = &(Buffer){0};
    buffer_add(out, "quarterturn export");
    const bool has_input = write_input(out, order, is_brief);
    buffer_add(out, " -o");
    write_quoted(out, expand_home(order->path.text).text);
    write_steps(out, order);
    write_look(out, order);
    out->ran_out |= !has_input;
    return buffer_finish(out);
}
