#include "app/check/reply.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/check/toolchain.h"
#include "app/check/words.h"
#include "solver/puzzle/judge.h"

enum { SHELL_CANNOT_RUN = 126, SHELL_CANNOT_FIND = 127, LONGEST_VALUE = 60 };

/* Two grids, at a digit and a mark or two for each cell. */
enum { REQUEST_CAPACITY = 2 * 3 * MAX_GRID_SIZE * MAX_GRID_SIZE };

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
    if (end != text && !*end && fabs(real) < LARGEST_WHOLE && real == floor(real))
        return (Answer){ANSWER_NUMBER, (int64_t)real};
    return (Answer){.kind = ANSWER_NO_SOLUTION};
}

static Reply value_reply(const char *text) {
    text += strspn(text, " \t");
    return (Reply){REPLY_VALUE, phrase_excerpt(text, LONGEST_VALUE), .answer = parse_answer(text)};
}

static Reply exit_reply(const Program *program, Child *child, int status) {
    enum { LINES = 8 };
    return (Reply){REPLY_EXIT,
                   toolchain_quote(program, last_lines(&child->streams[STREAM_ERRORS], LINES)),
                   .status = status};
}

static Reply parse_reply(const Program *program, Child *child) {
    static const char *const WORDS[] = {
        [REPLY_READY] = "ready ", [REPLY_UNFIT] = "unfit ", [REPLY_VALUE] = "value ",
        [REPLY_CRASH] = "crash ", [REPLY_EXIT] = "exit ",   [REPLY_TOO_LARGE] = "memory"};
    const char *text = child->streams[STREAM_REPLIES].text;
    for (ReplyKind kind = 0; kind < COUNT_OF(WORDS); kind++) {
        if (!WORDS[kind] || strncmp(text, WORDS[kind], strlen(WORDS[kind])) != 0)
            continue;
        text += strlen(WORDS[kind]);
        if (kind == REPLY_VALUE)
            return value_reply(text);
        if (kind == REPLY_EXIT)
            return exit_reply(program, child, (int)parse_answer(text).value);
        return (Reply){kind, toolchain_quote(program, text), .is_costly = kind == REPLY_TOO_LARGE};
    }
    return exit_reply(program, child, 0);
}

static Reply parse_exit(const Program *program, Child *child) {
    if (!child->launch.is_harness && child->status == 0)
        return value_reply(last_lines(&child->streams[STREAM_OUTPUT], 1));
    Reply reply = exit_reply(program, child, child->status);
    reply.is_costly = child->launch.is_harness;
    return reply;
}

static Reply await_reply(const Program *program, Child *child, Limits limits) {
    static const ReplyKind REPLIES[] = {[WAIT_TOO_LONG] = REPLY_TOO_LONG,
                                        [WAIT_TOO_LOUD] = REPLY_TOO_LOUD,
                                        [WAIT_TOO_LARGE] = REPLY_TOO_LARGE,
                                        [WAIT_ABANDONED] = REPLY_NONE};
    const WaitEnd end = child_wait(child, limits);
    Reply reply = end == WAIT_REPLIED  ? parse_reply(program, child)
                  : end == WAIT_EXITED ? parse_exit(program, child)
                                       : (Reply){REPLIES[end], .is_costly = true};
    reply.seconds = end == WAIT_TOO_LONG ? limits.seconds : child->seconds;
    return reply;
}

/* Starts a process, gives it its input, and waits for its first word. */
static Reply start(const Program *program, Child *child, const char *input, Limits limits) {
    const int cause = child_start(child, program_launch(program));
    if (cause)
        return (Reply){REPLY_NOT_STARTED, .text = phrase_printf("%s", strerror(cause))};
    child_send(child, input);
    Reply reply = await_reply(program, child, limits);
    if (reply.status == SHELL_CANNOT_RUN || reply.status == SHELL_CANNOT_FIND)
        reply.kind = REPLY_NOT_STARTED;
    return reply;
}

Reply program_load(const Program *program, Child *child, Limits limits) {
    limits.seconds += LOADING_SECONDS;
    Reply reply = start(program, child, "", limits);
    if (reply.kind != REPLY_READY) {
        child_stop(child);
        reply.is_costly = true;
    }
    return reply;
}

static Reply ask_command(const Program *program, Child *child, const Puzzle *puzzle,
                         Limits limits) {
    char line[REQUEST_CAPACITY];
    char *json = saved_to_json(&(SavedPuzzle){.puzzle = *puzzle});
    if (!json)
        return (Reply){REPLY_NOT_STARTED, .text = phrase_printf("%s", strerror(ENOMEM))};
    snprintf(line, sizeof line, "%s\n", json);
    free(json);
    return start(program, child, line, limits);
}

static Reply ask_harness(const Program *program, Child *child, const Puzzle *puzzle,
                         Limits limits) {
    if (!child->id) {
        const Reply loaded = program_load(program, child, limits);
        if (loaded.kind != REPLY_READY)
            return loaded;
    }
    char line[REQUEST_CAPACITY];
    char *end = line;
    for (const GridKind *const *kind = puzzle->type->grids; *kind; kind++) {
        const Grid *grid = grid_in(puzzle, *kind);
        end += sprintf(end, "%d ", grid->size);
        for (int i = 0; i < grid->size * grid->size; i++)
            end += sprintf(end, "%d ", grid->cells[i / grid->size][i % grid->size]);
    }
    end[-1] = '\n';
    child_send(child, line);
    return await_reply(program, child, limits);
}

Reply program_ask(const Program *program, Child *child, const Puzzle *puzzle, Limits limits) {
    Reply reply = (program->toolchain ? ask_harness : ask_command)(program, child, puzzle, limits);
    Answer *answer = &reply.answer;
    if (puzzle->type->judge->returns == ANSWER_BOOL && answer->kind == ANSWER_NUMBER &&
        (answer->value == 0 || answer->value == 1)) {
        answer->kind = ANSWER_BOOL;
        reply.is_number_for_bool = program->toolchain;
    }
    return reply;
}
