/* A failed case once more, to see where it fails and what it prints. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/asking.h"
#include "app/check/toolchain.h"

/* For a harness to end a watch and to name its line, which may take reading a whole library. */
static const double SECONDS_TO_TELL = 3;
static const double SECONDS_IN_A_DAY = 86400;
static const double SECONDS_FOR_SANITIZERS = 2; /* on a program that only answered wrongly */

/* The child is then stopped, with its reply. A program that takes all the memory before the time is
 * up is given half as long. */
static void watch(const Program *program, Child *child, const Puzzle *puzzle, ResultKind kind,
                  Limits limits, Prints *prints) {
    /* Our own limit allows for a busy machine, so a case that will end is left to that. */
    double seconds = result_is_stop(kind) ? limits.seconds : SECONDS_IN_A_DAY;
    limits.seconds += SECONDS_TO_TELL;
    for (int attempt = 0; attempt < 2; attempt++) {
        Launch launch = program_launch(program);
        launch.prints = prints;
        if (child_start(child, launch) != 0 || child_wait(child, limits) != WAIT_REPLIED)
            return;
        if (prints)
            *prints = (Prints){0};
        Buffer request = {0};
        write_watch_request(puzzle, seconds, &request);
        child_send(child, buffer_text(&request));
        buffer_free(&request);
        const WaitEnd end = child_wait(child, limits);
        child_stop(child);
        if (end != WAIT_TOO_LARGE)
            return;
        seconds = child->seconds / 2;
    }
}

static const char *reply_of(const Child *child) {
    return child->streams[STREAM_REPLIES].text;
}

/* With probes in its loops if they are wanted. False if that does not build or load. */
static bool watch_copy(const Program *program, const Probes *probes, Child *child,
                       const Puzzle *puzzle, ResultKind kind, Limits limits, Prints *prints) {
    Program *copy = calloc(1, sizeof *copy);
    const bool is_built = copy && program_open_for_watching(program, probes, copy);
    if (is_built)
        watch(copy, child, puzzle, kind, limits, prints);
    if (copy)
        program_close(copy);
    free(copy);
    return is_built && !strstr(reply_of(child), "SyntaxError: "); /* as JavaScript tells it */
}

static void inspect_harness(const Program *program, Child *child, const Puzzle *puzzle,
                            ResultKind kind, Limits limits, Prints *prints, Inspection *out) {
    const Toolchain *toolchain = program->toolchain;
    const Probes *probes = result_is_stop(kind) ? program_language(program)->probes : NULL;
    if (toolchain->has_sanitizers || !probes ||
        !watch_copy(program, probes, child, puzzle, kind, limits, prints))
        watch(program, child, puzzle, kind, limits, prints);
    if (!toolchain->has_sanitizers) {
        inspection_parse(reply_of(child), kind, out);
        return;
    }
    if (kind == RESULT_VALUE)
        limits.seconds = fmin(limits.seconds, SECONDS_FOR_SANITIZERS);
    if (watch_copy(program, probes, child, puzzle, kind, limits, NULL) ||
        (probes && watch_copy(program, NULL, child, puzzle, kind, limits, NULL))) {
        inspection_parse(reply_of(child), kind, out);
        read_sanitizers(child->streams[STREAM_ERRORS].text, *reply_of(child), kind, out);
    }
}

/* A command's answer is one of the lines that it prints, and the report has it already. */
static void drop_answer(Buffer *printed, const char *answer) {
    const size_t length = strlen(answer);
    for (size_t end = printed->length; length > 0 && end >= length; end--) {
        char *line = printed->at + end - length;
        const bool is_whole =
            (line == printed->at || line[-1] == '\n') && strchr("\n", line[length]);
        if (is_whole && strncmp(line, answer, length) == 0) {
            const char *rest = line + length + strspn(line + length, "\n");
            printed->length -= (size_t)(rest - line);
            memmove(line, rest, strlen(rest) + 1);
            return;
        }
    }
}

static void rename_copy(const Program *program, Buffer *text) {
    Buffer renamed = {0};
    source_rename(&program->source, buffer_text(text), &renamed);
    buffer_free(text);
    *text = renamed;
}

void program_inspect(const Program *program, const Puzzle *puzzle, ResultKind kind, Limits limits,
                     Inspection *out) {
    Child *child = calloc(1, sizeof *child);
    if (!child)
        return;
    Prints prints = {0};
    if (program->toolchain) {
        inspect_harness(program, child, puzzle, kind, limits, &prints, out);
        prints_write(&prints, &out->printed);
        rename_copy(program, &out->complaint);
        rename_copy(program, &out->printed);
    } else {
        program_ask_command(program, child, puzzle, limits, &prints);
        prints_write(&prints, &out->printed);
        if (kind == RESULT_VALUE)
            drop_answer(&out->printed, program_ask(program, child, puzzle, limits).text.text);
    }
    free(child);
}
