#include "solver/trace/where.h"

#include <string.h>

#include "solver/base/names.h"
#include "solver/puzzle/type.h"
#include "solver/run/clues.h"

enum { QUOTED_CHARACTERS = 40 };

/* What follows `prefix`, or NULL. */
static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* The puzzle whose choices the text is spelled like, or NULL. */
static const PuzzleType *choice_owner(const char *text) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const char *rest = after(text, PUZZLE_TYPES[i]->choice_word);
        if (rest && *rest == ':')
            return PUZZLE_TYPES[i];
    }
    return NULL;
}

static bool parse_choice(const char *text, const PuzzleType *owner, const Puzzle *puzzle,
                         Where *out, Error *error) {
    const PuzzleType *type = puzzle->type;
    out->kind = WHERE_CHOICE;
    if (owner != type)
        return refuse(error, E_WHERE_OF_OTHER_PUZZLE, out->text, type->title,
                      phrase_printf("%s:%s", type->choice_word, type->choice_form).text);
    return type->parse_choice(strchr(text, ':') + 1, out->text, puzzle, &out->choice, error);
}

static bool refuse_word(const char *text, const Where *where, Error *error) {
    enum { COMMON = 6 };
    const char *known[COMMON + PUZZLE_TYPE_COUNT] = {"start",   "end",      "answer",
                                                     "attempt", "solution", "marks"};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        known[COMMON + i] = PUZZLE_TYPES[i]->choice_word;
    const Phrase word = phrase_word(text, strcspn(text, ":"));
    const int nearest = name_nearest(word.text, known, COUNT_OF(known));
    if (nearest >= 0 && strcmp(word.text, known[nearest]) != 0)
        return refuse(error, E_MISTYPED_WHERE, where->text, known[nearest]);
    return refuse(error, E_BAD_WHERE, where->text);
}

/* A run's answer is its last step. */
static bool parse_in_run(const char *text, Where *out, Error *error) {
    const char *line = after(text, "line:");
    const char *clue = after(text, "clue:");
    out->kind = line ? WHERE_LINE : clue ? WHERE_CLUE : WHERE_END;
    return strcmp(text, "answer") == 0 ||
           ((line || clue) && parse_integer(line ? line : clue, &out->number)) ||
           refuse(error, E_BAD_WHERE_IN_RUN, out->text);
}

bool where_parse(const char *text, const Trace *trace, Where *out, Error *error) {
    *out = (Where){.kind = WHERE_STEP};
    Phrase quoted = phrase_excerpt(text, QUOTED_CHARACTERS);
    if (strlen(quoted.text) >= sizeof out->text)
        quoted = phrase_excerpt(text, sizeof out->text / 4 - 1);
    memcpy(out->text, quoted.text, strlen(quoted.text));

    const char *attempt = after(text, "attempt:");
    const char *solution = after(text, "solution:");
    const PuzzleType *owner = choice_owner(text);
    if (strcmp(text, "start") == 0 || parse_integer(text, &out->number))
        out->kind = WHERE_STEP;
    else if (strcmp(text, "end") == 0)
        out->kind = WHERE_END;
    else if (trace->run)
        return parse_in_run(text, out, error);
    else if (after(text, "line:") || after(text, "clue:"))
        return refuse(error, E_WHERE_OF_RUN, out->text);
    else if (strcmp(text, "answer") == 0)
        out->kind = WHERE_ANSWER;
    else if (attempt && parse_integer(attempt, &out->number))
        out->kind = WHERE_ATTEMPT;
    else if (solution && parse_integer(solution, &out->number))
        out->kind = WHERE_SOLUTION;
    else if (owner)
        return parse_choice(text, owner, &trace->puzzle, out, error);
    else
        return refuse_word(text, out, error);
    return true;
}

bool where_waits(const Where *where, TracePair traces) {
    const bool own_is_final = trace_extent(traces.trace).is_final;
    const bool all_final = traces_is_final(traces);
    switch (where->kind) {
    case WHERE_STEP:
        return !all_final && (where->number < 0 || where->number > traces_steps(traces));
    case WHERE_END:
        return !all_final;
    case WHERE_LINE:
    case WHERE_CLUE:
    case WHERE_ATTEMPT:
    case WHERE_CHOICE:
        return !own_is_final;
    default:
        return !trace_survey(traces.trace);
    }
}

bool where_attempt(const Where *where, const Trace *trace, int64_t *out, Error *error) {
    const int64_t attempts = trace_extent(trace).attempts;
    *out = where->number;
    if (where->kind == WHERE_ANSWER) {
        *out = trace_answer_attempt(trace);
    } else if (where->kind == WHERE_CHOICE) {
        *out = trace->method->find(trace, &where->choice);
        if (*out == 0)
            return refuse(error, E_NEVER_TRIED, where->text, trace->method->name, attempts);
    } else if (where->kind == WHERE_SOLUTION) {
        if (where->number < 1 || where->number > trace->survey.listed)
            return refuse(error, E_SOLUTION_RANGE, where->text, trace->survey.listed);
        *out = trace->survey.solutions[where->number - 1].attempt;
    } else if (where->number < 1 || where->number > attempts) {
        return refuse(error, E_ATTEMPT_RANGE, where->text, attempts);
    }
    return true;
}

static bool resolve_in_run(const Where *where, const Run *run, Span *out, Error *error) {
    if (where->kind == WHERE_CLUE) {
        if (where->number < 1 || where->number > run->clues.count)
            return refuse(error, E_CLUE_RANGE, where->text, run->clues.count);
        out->first = out->last = run->clues.items[where->number - 1].step;
        return true;
    }
    if (where->number < 1 || where->number > run->line_count)
        return refuse(error, E_LINE_RANGE, where->text, run->line_count);
    const int step = run_next_execution(run, (int)where->number, 0);
    *out = (Span){step, step};
    return step > 0 || refuse(error, E_LINE_NEVER_RUNS, where->number);
}

bool where_resolve(const Where *where, TracePair traces, Progress *progress, Span *out,
                   Error *error) {
    if (where_waits(where, traces) && !traces_complete(traces, progress, error))
        return false;
    if (where->kind == WHERE_STEP || where->kind == WHERE_END) {
        const int64_t step = where->kind == WHERE_END ? traces_steps(traces) : where->number;
        *out = (Span){step, step};
        return (step >= 0 && step <= traces_steps(traces)) ||
               refuse(error, E_STEP_RANGE, where->text, traces_steps(traces));
    }
    if (traces.trace->run)
        return resolve_in_run(where, traces.trace->run, out, error);
    int64_t attempt = 0;
    if (!where_attempt(where, traces.trace, &attempt, error))
        return false;
    /* A search with no attempt at all has its answer at its last step. */
    const int64_t last = trace_extent(traces.trace).steps;
    *out = attempt > 0 ? trace_attempt_span(traces.trace, attempt) : (Span){last, last};
    return true;
}
