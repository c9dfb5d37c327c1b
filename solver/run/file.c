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

static void add_text_member(Buffer *out, const char *name, const char *text) {
    buffer_printf(out, ",\"%s\":", name);
    buffer_add_json(out, text);
}

/* What is neither a number nor true or false is kept as a string, without its own quotes. */
static void add_answer(const Result *end, Buffer *out) {
    const char *text = end->text.text;
    const size_t length = strlen(text);
    const bool is_quoted = length >= 2 && strchr("'\"", text[0]) && text[length - 1] == text[0];
    if (end->answer.kind != ANSWER_NO_SOLUTION)
        buffer_printf(out, ",\"answer\":%s", answer_json(end->answer).text);
    else if (strcmp(text, "None") == 0 || strcmp(text, "null") == 0)
        buffer_add(out, ",\"answer\":null");
    else
        add_text_member(out, "answer", is_quoted ? phrase_word(text + 1, length - 2).text : text);
}

/* In every language, the lines of a crash that tell where it happened are indented. */
static Phrase crash_message(const Result *end) {
    if (end->kind == RESULT_TOO_LARGE)
        return SENTENCE(W_TOOK_TOO_MUCH, MEMORY_MEGABYTES).in[LANGUAGE_EN];
    if (end->kind != RESULT_CRASH)
        return (end->status < 0 ? SENTENCE(W_KILLED, -end->status, end->text.text)
                                : SENTENCE(W_EXITED, end->status))
            .in[LANGUAGE_EN];
    const char *line = end->text.text;
    while (*line == ' ' && strchr(line, '\n'))
        line = strchr(line, '\n') + 1;
    return phrase_word(line, strcspn(line, "\n"));
}

static void add_ending(const Result *end, int line, Buffer *out) {
    if (end->kind == RESULT_VALUE) {
        buffer_add(out, "{\"end\":\"returned\"");
        add_answer(end, out);
    } else if (end->kind == RESULT_TOO_LONG || end->kind == RESULT_TOO_LOUD) {
        buffer_add(out, "{\"end\":\"time\"");
    } else {
        buffer_printf(out, "{\"end\":\"crashed\",\"line\":%d", line);
        add_text_member(out, "message", crash_message(end).text);
    }
    buffer_add_char(out, '}');
}

bool write_run_file(const Recording *recording, Buffer *out) {
    const Puzzle *puzzle = recording->puzzle;
    const Judge *judge = puzzle->type->judge;
    const char *last = strrchr(recording->steps, '\n');
    char *json = last ? saved_to_json(&(SavedPuzzle){.puzzle = *puzzle}) : NULL;
    if (!json)
        return false;
    buffer_printf(out, "{\"format\":%d", RUN_FORMAT);
    add_text_member(out, "run", recording->name);
    add_text_member(out, "language", recording->language);
    buffer_printf(out, ",\"case\":%s", json);
    free(json);
    if (judge->counts(puzzle))
        buffer_printf(out, ",\"expected\":%s", answer_json(judge->solve(puzzle)).text);
    add_text_member(out, "source", recording->source);

    const char *stop = last + strlen(last);
    const bool has_ending = last[1] == '{';
    const ResultKind kind = recording->end->kind;
    buffer_add(out, ",\n\"steps\":[");
    const int line = add_steps(recording->steps, has_ending ? last : stop,
                               has_ending || kind == RESULT_VALUE || kind == RESULT_CRASH, out);
    buffer_add(out, "\n],\n\"ending\":");
    if (has_ending && stop[-1] == '}')
        buffer_add(out, last + 1);
    else
        add_ending(recording->end, line, out);
    buffer_add(out, "}\n");
    return true;
}

RunSummary summarise_run_file(const char *file) {
    static const char ENDING[] = "\n\"ending\":{\"end\":";
    RunSummary summary = {0};
    const char *line = strchr(file, '\n');
    for (; strncmp(line, ENDING, strlen(ENDING)) != 0; line = strchr(line + 1, '\n'))
        summary.steps += line[1] == '[';
    JsonReader json = {line + strlen(ENDING), .end = line + strlen(line)};
    summary.end = (RunEndKind)json_word(&json, RUN_END_NAMES, END_COUNT, false);
    return summary;
}
