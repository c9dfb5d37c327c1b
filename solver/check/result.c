#include "solver/check/runner.h"

#include "solver/base/utf8.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

void write_request(const Puzzle *puzzle, Buffer *out) {
    const char *gap = "";
    for (const GridKind *const *kind = puzzle->type->grids; *kind; kind++, gap = " ") {
        const Grid *grid = grid_in(puzzle, *kind);
        buffer_printf(out, "%s%d", gap, grid->size);
        for (int i = 0; i < grid->size * grid->size; i++)
            buffer_printf(out, " %d", grid->cells[i / grid->size][i % grid->size]);
    }
    buffer_add_char(out, '\n');
}

static Answer parse_answer(const char *text) {
    const double LARGEST_WHOLE = 9e18;
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0)
        return (Answer){ANSWER_BOOL, strcasecmp(text, "true") == 0};
    char *end = NULL;
    errno = 0;
    const long long whole = strtoll(text, &end, 10);
    if (end != text && !*end && !errno)
        return (Answer){ANSWER_NUMBER, whole};
    const double real = strtod(text, &end);
    if (end != text && !*end && real > -LARGEST_WHOLE && real < LARGEST_WHOLE &&
        real == (double)(int64_t)real)
        return (Answer){ANSWER_NUMBER, (int64_t)real};
    return (Answer){.kind = ANSWER_NO_SOLUTION};
}

Result result_of_value(const char *text) {
    enum { LONGEST_VALUE = 60 };
    text += strspn(text, " \t");
    return (Result){RESULT_VALUE, phrase_excerpt(text, LONGEST_VALUE),
                    .answer = parse_answer(text)};
}

bool is_word_for_nothing(const char *text) {
    static const char *const NOTHINGS[] = {"", "None", "null", "undefined"};
    for (int i = 0; i < COUNT_OF(NOTHINGS); i++) {
        if (strcmp(text, NOTHINGS[i]) == 0)
            return true;
    }
    return false;
}

Result result_parse(const char *text) {
    static const char *const WORDS[] = {
        [RESULT_READY] = "ready ",       [RESULT_UNFIT] = "unfit ", [RESULT_VALUE] = "value ",
        [RESULT_CRASH] = "crash ",       [RESULT_EXIT] = "exit ",   [RESULT_TOO_LARGE] = "memory",
        [RESULT_NOT_STARTED] = "broken "};
    text += *text == '\n';
    for (ResultKind kind = 0; kind < COUNT_OF(WORDS); kind++) {
        if (!WORDS[kind] || strncmp(text, WORDS[kind], strlen(WORDS[kind])) != 0)
            continue;
        text += strlen(WORDS[kind]);
        if (kind == RESULT_VALUE)
            return result_of_value(text);
        if (kind == RESULT_EXIT)
            return (Result){kind, .status = (int)parse_answer(text).value};
        return (Result){kind, quote_lines(text), .is_costly = kind == RESULT_TOO_LARGE};
    }
    return (Result){.kind = RESULT_NONE};
}

bool result_is_stop(ResultKind kind) {
    return kind == RESULT_TOO_LONG || kind == RESULT_TOO_LOUD || kind == RESULT_TOO_LARGE;
}

void write_watch_request(const Puzzle *puzzle, double seconds, Buffer *out) {
    buffer_printf(out, "watch %.3f ", seconds);
    write_request(puzzle, out);
}

void inspection_parse(const char *reply, ResultKind kind, Inspection *out) {
    const char *complaint = strchr(reply, '\n');
    /* Where a watch happens to end says nothing of a program that was never stopped. */
    if ((complaint || result_is_stop(kind)) &&
        sscanf(reply, "seen %9d %9d %9d", &out->line, &out->loop_first, &out->loop_last) == 3 &&
        complaint)
        buffer_add_clean(&out->complaint, complaint + 1, strlen(complaint + 1), "\n");
}

void prints_add(Prints *prints, const char *bytes, size_t size) {
    const size_t capacity = sizeof prints->ends - 1;
    const size_t room = prints->total < capacity ? capacity - prints->total : 0;
    const size_t fitting = size < room ? size : room;
    memcpy(prints->ends + capacity - room, bytes, fitting);
    const size_t newest = size - fitting < PRINTED_BYTES ? size - fitting : PRINTED_BYTES;
    char *last = prints->ends + PRINTED_BYTES;
    memmove(last, last + newest, PRINTED_BYTES - newest);
    memcpy(last + PRINTED_BYTES - newest, bytes + size - newest, newest);
    prints->total += size;
}

void prints_write(const Prints *prints, Buffer *out) {
    const char *ends = prints->ends;
    if (prints->total < sizeof prints->ends) {
        buffer_add_clean(out, ends, prints->total, "\n\t");
        return;
    }
    const size_t first = utf8_back(ends, PRINTED_BYTES);
    const char *last = ends + PRINTED_BYTES;
    for (int i = 1; i < UTF8_MAX_BYTES && utf8_is_continuation(*last); i++)
        last++;
    buffer_add_clean(out, ends, first, "\n\t");
    buffer_add(out, first > 0 && ends[first - 1] == '\n' ? "…\n" : "\n…\n");
    buffer_add_clean(out, last, (size_t)(ends + sizeof prints->ends - 1 - last), "\n\t");
}
