#include "solver/run/file.h"

#include <string.h>

#include "solver/base/json.h"

/* Returns the line of the last. If the recorder was cut short, that step keeps nothing else. */
static int add_steps(const char *steps, const char *end, bool is_whole, Buffer *out) {
    int line = 0;
    for (const char *step = steps; step < end;) {
        const char *next = step + 1 + strcspn(step + 1, "\n");
        if (next == end && end - step < (int)sizeof "\n[")
            break;
        buffer_add(out, step == steps ? "" : ",");
        char *past_line = NULL;
        if (next == end)
            line = (int)strtol(step + strlen("\n["), &past_line, 10);
        buffer_add_bytes(out, step, (size_t)((past_line && !is_whole ? past_line : next) - step));
        buffer_add_char(out, ']');
        step = next;
    }
    return line;
}

static void add_ending(const Result *end, int line, Buffer *out) {
    if (end->kind == RESULT_TOO_LONG || end->kind == RESULT_TOO_LOUD) {
        buffer_add(out, "{\"end\":\"time\"}");
        return;
    }
    const Sentence message = end->kind == RESULT_TOO_LARGE
                                 ? SENTENCE(W_TOOK_TOO_MUCH, MEMORY_MEGABYTES)
                             : end->status < 0 ? SENTENCE(W_KILLED, -end->status, end->text.text)
                                               : SENTENCE(W_EXITED, end->status);
    buffer_printf(out, "{\"end\":\"crashed\",\"line\":%d,\"message\":", line);
    buffer_add_json(out, message.in[LANGUAGE_EN].text);
    buffer_add_char(out, '}');
}

static void add_text_member(Buffer *out, const char *name, const char *text) {
    buffer_printf(out, ",\"%s\":", name);
    buffer_add_json(out, text);
}

bool write_run_file(const Runner *runner, const char *language, const Puzzle *puzzle,
                    const char *recorded, const Result *end, Buffer *out) {
    const char *last = strrchr(recorded, '\n');
    char *json = last ? saved_to_json(&(SavedPuzzle){.puzzle = *puzzle}) : NULL;
    if (!json)
        return false;
    buffer_printf(out, "{\"format\":%d", RUN_FORMAT);
    add_text_member(out, "run", runner->name);
    add_text_member(out, "language", language);
    buffer_printf(out, ",\"case\":%s", json);
    free(json);
    if (puzzle->type->judge->counts(puzzle))
        buffer_printf(out, ",\"expected\":%s",
                      answer_json(puzzle->type->judge->solve(puzzle)).text);
    add_text_member(out, "source", runner->source);

    const char *stop = last + strlen(last);
    const bool is_whole = last[1] == '{';
    buffer_add(out, ",\n\"steps\":[");
    const int line = add_steps(recorded, is_whole ? last : stop, is_whole, out);
    buffer_add(out, "\n],\n\"ending\":");
    if (is_whole && stop[-1] == '}')
        buffer_add(out, last + 1);
    else
        add_ending(end, line, out);
    buffer_add(out, "}\n");
    return !out->ran_out;
}
