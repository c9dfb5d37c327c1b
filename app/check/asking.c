#include "app/check/asking.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/toolchain.h"

enum { SHELL_CANNOT_RUN = 126, SHELL_CANNOT_FIND = 127 };

static const double LOADING_SECONDS = 3; /* beyond a case's own */

/* The last few lines that are not blank. */
static const char *last_lines(Stream *stream, int count) {
    while (stream->length > 0 && strchr(" \t\r\n", stream->text[stream->length - 1]))
        stream->text[--stream->length] = '\0';
    size_t start = stream->length;
    while (start > 0 && stream->text[start - 1] && (stream->text[start - 1] != '\n' || --count > 0))
        start--;
    return stream->text + start;
}

static Result exit_result(const Program *program, Child *child, int status) {
    enum { LINES = 8 };
    return (Result){
        RESULT_EXIT,
        source_quote(&program->source, last_lines(&child->streams[STREAM_ERRORS], LINES)),
        .status = status};
}

static Result parse_result(const Program *program, Child *child) {
    Result result = result_parse(child->streams[STREAM_REPLIES].text);
    if (result.kind == RESULT_EXIT || result.kind == RESULT_NONE)
        return exit_result(program, child, result.status);
    if (result.kind != RESULT_VALUE)
        result.text = source_quote(&program->source, result.text.text);
    return result;
}

static Result parse_exit(const Program *program, Child *child) {
    if (child->launch.is_harness &&
        result_parse(child->streams[STREAM_REPLIES].text).kind == RESULT_NOT_STARTED)
        return parse_result(program, child);
    if (!child->launch.is_harness && child->status == 0)
        return result_of_value(last_lines(&child->streams[STREAM_OUTPUT], 1));
    Result result = exit_result(program, child, child->status);
    result.is_costly = child->launch.is_harness;
    return result;
}

static Result await_result(const Program *program, Child *child, Limits limits) {
    static const ResultKind RESULTS[] = {[WAIT_TOO_LONG] = RESULT_TOO_LONG,
                                         [WAIT_TOO_LOUD] = RESULT_TOO_LOUD,
                                         [WAIT_TOO_LARGE] = RESULT_TOO_LARGE,
                                         [WAIT_ABANDONED] = RESULT_NONE};
    const WaitEnd end = child_wait(child, limits);
    Result result = end == WAIT_REPLIED  ? parse_result(program, child)
                    : end == WAIT_EXITED ? parse_exit(program, child)
                                         : (Result){RESULTS[end], .is_costly = true};
    result.seconds = end == WAIT_TOO_LONG ? limits.seconds : child->seconds;
    return result;
}

/* Starts a process, gives it its input, and waits for its first word. */
static Result start(const Program *program, Child *child, const char *input, Limits limits,
                    Prints *prints) {
    Launch launch = program_launch(program);
    launch.prints = prints;
    const int cause = child_start(child, launch);
    if (cause)
        return (Result){RESULT_NOT_STARTED, .text = phrase_printf("%s", strerror(cause))};
    child_send(child, input);
    Result result = await_result(program, child, limits);
    if (result.status == SHELL_CANNOT_RUN || result.status == SHELL_CANNOT_FIND)
        result.kind = RESULT_NOT_STARTED;
    return result;
}

Result program_load(const Program *program, Child *child, Limits limits) {
    limits.seconds += LOADING_SECONDS;
    Result result = start(program, child, "", limits, NULL);
    /* A harness starts a reply before it runs any of the learner's code. */
    if (result.kind != RESULT_NONE && result.kind != RESULT_NOT_STARTED &&
        child->streams[STREAM_REPLIES].length == 0)
        result =
            (Result){RESULT_NOT_STARTED, .text = result.kind == RESULT_EXIT
                                                     ? result.text
                                                     : phrase_printf("%s", strerror(ETIMEDOUT))};
    if (result.kind != RESULT_READY) {
        child_stop(child);
        result.is_costly = true;
    }
    return result;
}

static Result lack_memory(void) {
    return (Result){RESULT_NOT_STARTED, .text = phrase_printf("%s", strerror(ENOMEM))};
}

Result program_ask_command(const Program *program, Child *child, const Puzzle *puzzle,
                           Limits limits, Prints *prints) {
    char *json = saved_to_json(&(SavedPuzzle){.puzzle = *puzzle});
    Buffer line = {0};
    buffer_printf(&line, "%s\n", json ? json : "");
    const Result result =
        json && !line.ran_out ? start(program, child, line.at, limits, prints) : lack_memory();
    buffer_free(&line);
    free(json);
    return result;
}

static Result ask_harness(const Program *program, Child *child, const Puzzle *puzzle,
                          Limits limits) {
    if (!child->id) {
        const Result loaded = program_load(program, child, limits);
        if (loaded.kind != RESULT_READY)
            return loaded;
    }
    Buffer line = {0};
    write_request(puzzle, &line);
    char *request = buffer_finish(&line);
    if (!request)
        return lack_memory();
    child_send(child, request);
    free(request);
    return await_result(program, child, limits);
}

Result program_ask(const Program *program, Child *child, const Puzzle *puzzle, Limits limits) {
    return program->toolchain ? ask_harness(program, child, puzzle, limits)
                              : program_ask_command(program, child, puzzle, limits, NULL);
}
