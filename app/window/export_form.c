#include "app/window/export_form.h"

#include <inttypes.h>

#include "app/window/saving.h"

const char *const SIZE_NAMES[SIZE_COUNT] = {"960x540", "1920x1080", "3840x2160", "1080x1080",
                                            "1080x1920"};

static void add_owned(CommandLine *line, char *word) {
    line->words[line->count++] = word;
}

static void add_option(CommandLine *line, const char *name, const char *value) {
    add_owned(line, strdup(name));
    if (value)
        add_owned(line, strdup(value));
}

int64_t attempt_in_view(const App *app) {
    const Trace *trace = app->search.lineup.trace;
    Snapshot now;
    trace_seek(trace, min_int64(app->player.position, trace_extent(trace).steps), &now);
    return now.attempt;
}

const Example *exported_example(const App *app) {
    return app->form.chosen[SETTING_STEPS] == STEPS_MARKED ? NULL
                                                           : document_example(&app->document);
}

static char *input_word(const App *app) {
    const Example *example = exported_example(app);
    if (example)
        return strdup(phrase_printf("example:%s", example->name).text);
    SavedPuzzle saved = app->document.saved;
    if (app->form.chosen[SETTING_STEPS] != STEPS_MARKED)
        saved.mark_count = 0;
    return saved_to_json(&saved);
}

/* True if they may be several. */
static bool add_steps(CommandLine *line, const App *app) {
    const Steps steps = (Steps)app->form.chosen[SETTING_STEPS];
    const Grain grain = (Grain)app->form.chosen[SETTING_GRAIN];
    const Phrase here = phrase_printf("%" PRId64, app->player.position);
    if (steps == STEPS_THIS || steps == STEPS_MARKED) {
        add_option(line, "--at", steps == STEPS_THIS ? here.text : "marks");
        return steps == STEPS_MARKED && app->document.saved.mark_count > 1;
    }
    Phrase where = {"answer"};
    if (steps == STEPS_ATTEMPT)
        where = phrase_printf("attempt:%" PRId64, attempt_in_view(app));
    add_option(line, "--from", where.text);
    add_option(line, "--to", where.text);
    if (grain != GRAIN_STEP)
        add_option(line, "--every", GRAIN_NAMES[grain]);
    return grain != GRAIN_ATTEMPT;
}

bool export_command_line(const App *app, CommandLine *out) {
    const int *chosen = app->form.chosen;
    const Lineup lineup = app->search.lineup;
    *out = (CommandLine){0};
    add_option(out, "export", NULL);
    add_owned(out, input_word(app));
    add_option(out, "-o", expand_home(app->form.destination.value.text).text);
    add_option(out, "--method", lineup.trace->method->name);
    if (lineup.rival)
        add_option(out, "--compare", lineup.rival->method->name);
    if (add_steps(out, app) && chosen[SETTING_FORMAT] <= FORMAT_SVG)
        add_option(out, "--sheet", lineup.rival ? "2" : "3");
    add_option(out, "--layout", LAYOUT_NAMES[chosen[SETTING_LAYOUT]]);
    add_option(out, "--theme", THEME_NAMES[chosen[SETTING_THEME]]);
    add_option(out, "--size", SIZE_NAMES[chosen[SETTING_SIZE]]);
    add_option(out, "--lang", LANGUAGE_NAMES[app->look.language]);
    if (app->look.digits)
        add_option(out, "--digits", NULL);
    for (int i = 0; i < out->count; i++) {
        if (!out->words[i])
            return false;
    }
    return true;
}

void command_line_free(CommandLine *line) {
    while (line->count > 0)
        free(line->words[--line->count]);
}

static void write_quoted(FILE *out, const char *word) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:";
    const char *quote = word[0] && strspn(word, PLAIN) == strlen(word) ? "" : "'";
    fprintf(out, " %s", quote);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputs(quote, out);
}

char *command_line_text(const CommandLine *line, int first, const char *lead) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return NULL;
    fputs(lead, out);
    for (int i = first; i < line->count; i++)
        write_quoted(out, line->words[i]);
    if (fclose(out) == 0)
        return text;
    free(text);
    return NULL;
}
