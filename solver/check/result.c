#include "solver/check/runner.h"

#include <errno.h>
#include <math.h>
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
    if (end != text && !*end && fabs(real) < LARGEST_WHOLE && real == floor(real))
        return (Answer){ANSWER_NUMBER, (int64_t)real};
    return (Answer){.kind = ANSWER_NO_SOLUTION};
}

Result result_of_value(const char *text) {
    enum { LONGEST_VALUE = 60 };
    text += strspn(text, " \t");
    return (Result){RESULT_VALUE, phrase_excerpt(text, LONGEST_VALUE),
                    .answer = parse_answer(text)};
}

Result result_parse(const char *text) {
    static const char *const WORDS[] = {
        [RESULT_READY] = "ready ", [RESULT_UNFIT] = "unfit ", [RESULT_VALUE] = "value ",
        [RESULT_CRASH] = "crash ", [RESULT_EXIT] = "exit ",   [RESULT_TOO_LARGE] = "memory"};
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
