#include "solver/where.h"

#include <stdio.h>
#include <string.h>

#include "solver/names.h"

enum { FARTHEST_OFFSET = 1000, QUOTED_CHARACTERS = 40 };

bool race_open(Race *race, const Method *method, const Method *rival, const Puzzle *puzzle) {
    *race = (Race){trace_open(method, puzzle), rival ? trace_open(rival, puzzle) : NULL};
    if (race->trace && (race->rival || !rival))
        return true;
    race_close(*race);
    *race = (Race){0};
    return false;
}

void race_close(Race race) {
    trace_close(race.trace);
    trace_close(race.rival);
}

int64_t race_steps(Race race) {
    const int64_t own = trace_extent(race.trace).steps;
    return race.rival ? max_int64(own, trace_extent(race.rival).steps) : own;
}

bool race_is_final(Race race) {
    return trace_extent(race.trace).is_final && (!race.rival || trace_extent(race.rival).is_final);
}

bool race_complete(Race race, Progress *progress, Error *error) {
    return trace_complete(race.trace, progress, error) &&
           (!race.rival || trace_complete(race.rival, progress, error));
}

/* What follows `prefix`, or NULL. */
static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool parse_placement(const char *text, Placement *out) {
    int64_t numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const size_t length = strcspn(text, ":");
        if (!parse_integer(phrase_printf("%.*s", (int)length, text).text, &numbers[i]) ||
            (text[length] == ':') != (i + 1 < COUNT_OF(numbers)))
            return false;
        text += length + 1;
    }
    if (numbers[0] < 0 || numbers[0] >= ROTATIONS * DEGREES_PER_TURN ||
        numbers[0] % DEGREES_PER_TURN != 0)
        return false;
    *out = (Placement){.rotation = (int)numbers[0] / DEGREES_PER_TURN,
                       .row = (int)clamp_int64(numbers[1], -FARTHEST_OFFSET, FARTHEST_OFFSET),
                       .col = (int)clamp_int64(numbers[2], -FARTHEST_OFFSET, FARTHEST_OFFSET)};
    return true;
}

static bool parse_top_row(const char *text, int size, ClockRow *out) {
    if (strlen(text) != (size_t)size || strspn(text, "0123") != (size_t)size)
        return false;
    for (int col = 0; col < size; col++)
        out->at[col] = (uint8_t)(text[col] - '0');
    return true;
}

static bool parse_choice(const char *text, const Puzzle *puzzle, Where *out, Error *error) {
    const bool is_lock = puzzle->kind == PUZZLE_LOCK;
    const char *rest = after(text, is_lock ? "place:" : "top:");
    out->kind = WHERE_CHOICE;
    if (!rest)
        return refuse(error, E_WHERE_OF_OTHER_PUZZLE, out->text, puzzle_title(puzzle->kind),
                      is_lock ? "place:ROTATION:ROW:COL" : "top:DIGITS");
    if (is_lock)
        return parse_placement(rest, &out->choice.placement) ||
               refuse(error, E_BAD_PLACE, out->text);
    return parse_top_row(rest, puzzle->board.size, &out->choice.top_row) ||
           refuse(error, E_BAD_TOP, out->text, puzzle->board.size);
}

static bool refuse_word(const char *text, const Where *where, Error *error) {
    static const char *const WORDS[] = {"start",    "end",   "answer", "attempt",
                                        "solution", "place", "top",    "marks"};
    const Phrase word = phrase_printf("%.*s", (int)strcspn(text, ":"), text);
    const int nearest = name_nearest(word.text, WORDS, COUNT_OF(WORDS));
    if (nearest >= 0 && strcmp(word.text, WORDS[nearest]) != 0)
        return refuse(error, E_MISTYPED_WHERE, where->text, WORDS[nearest]);
    return refuse(error, E_BAD_WHERE, where->text);
}

bool where_parse(const char *text, const Puzzle *puzzle, Where *out, Error *error) {
    *out = (Where){.kind = WHERE_STEP};
    Phrase quoted = phrase_excerpt(text, QUOTED_CHARACTERS);
    if (strlen(quoted.text) >= sizeof out->text)
        quoted = phrase_excerpt(text, sizeof out->text / 4 - 1);
    memcpy(out->text, quoted.text, strlen(quoted.text));

    const char *attempt = after(text, "attempt:");
    const char *solution = after(text, "solution:");
    if (strcmp(text, "start") == 0 || parse_integer(text, &out->number))
        out->kind = WHERE_STEP;
    else if (strcmp(text, "end") == 0)
        out->kind = WHERE_END;
    else if (strcmp(text, "answer") == 0)
        out->kind = WHERE_ANSWER;
    else if (attempt && parse_integer(attempt, &out->number))
        out->kind = WHERE_ATTEMPT;
    else if (solution && parse_integer(solution, &out->number))
        out->kind = WHERE_SOLUTION;
    else if (after(text, "place:") || after(text, "top:"))
        return parse_choice(text, puzzle, out, error);
    else
        return refuse_word(text, out, error);
    return true;
}

bool where_waits(const Where *where, Race race) {
    const bool own_is_final = trace_extent(race.trace).is_final;
    const bool all_final = race_is_final(race);
    switch (where->kind) {
    case WHERE_STEP:
        return !all_final && (where->number < 0 || where->number > race_steps(race));
    case WHERE_END:
        return !all_final;
    case WHERE_ATTEMPT:
    case WHERE_CHOICE:
        return !own_is_final;
    default:
        return !trace_survey(race.trace);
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

bool where_resolve(const Where *where, Race race, Progress *progress, Span *out, Error *error) {
    if (where_waits(where, race) && !race_complete(race, progress, error))
        return false;
    if (where->kind == WHERE_STEP || where->kind == WHERE_END) {
        const int64_t step = where->kind == WHERE_END ? race_steps(race) : where->number;
        *out = (Span){step, step};
        return (step >= 0 && step <= race_steps(race)) ||
               refuse(error, E_STEP_RANGE, where->text, race_steps(race));
    }
    int64_t attempt = 0;
    if (!where_attempt(where, race.trace, &attempt, error))
        return false;
    /* A search with no attempt at all has its answer at its last step. */
    const int64_t last = trace_extent(race.trace).steps;
    *out = attempt > 0 ? trace_attempt_span(race.trace, attempt) : (Span){last, last};
    return true;
}
