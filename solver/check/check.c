#include "solver/check/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/check/explain.h"

enum { BATCH_SIZE = 512 };

typedef struct {
    Runner *runner;
    CaseList list;
    Trial trials[BATCH_SIZE];
    Trial failure;

    /* Of the cases that were passed. */
    int largest_size, late_count;
    double slowest;
    bool is_excused, returns_numbers;
} Check;

static bool fails_the_check(const Trial *trial, const void *unused) {
    (void)unused;
    return trial_verdict(trial) != CHECK_PASSED &&
           trial->puzzle.type->judge->counts(&trial->puzzle);
}

static void tally(Check *check, const Trial *trial) {
    check->largest_size = max_int(check->largest_size, trial->puzzle.board.size);
    check->returns_numbers |= trial->result.is_number_for_bool;
    if (trial_verdict(trial) != CHECK_PASSED) {
        check->is_excused = true;
    } else {
        check->late_count += trial->result.seconds > check->runner->timeout &&
                             trial->puzzle.board.size >= check->list.type->judge->slow_size;
        check->slowest = fmax(check->slowest, trial->result.seconds);
    }
}

/* The index of the first case that fails, or the count. The first runs alone: a program that takes
 * all the memory that it can is then not run on every core at once. */
static int find_failure(Check *check) {
    progress_begin(check->runner->progress, check->list.count);
    for (int done = 0, count = 1; done < check->list.count; done += count) {
        count = done == 0 ? 1 : min_int(BATCH_SIZE, check->list.count - done);
        for (int i = 0; i < count; i++)
            check->trials[i] = trial_of(case_at(check->list, done + i));
        const int end =
            runner_run(check->runner, (Batch){check->trials, count, .ends = fails_the_check});
        for (int i = 0; i < end; i++)
            tally(check, &check->trials[i]);
        if (end < count) {
            check->failure = check->trials[end];
            return done + end;
        }
    }
    return check->list.count;
}

static void add_notes(const Check *check, Sentences *notes) {
    const Judge *judge = check->list.type->judge;
    if (check->is_excused)
        sentences_add(notes, SENTENCE(judge->excuse, judge->excused));
    if (check->late_count > 0)
        sentences_add(notes,
                      SENTENCE(W_PASSED_LATE, check->late_count, seconds_text(check->slowest).text,
                               seconds_text(check->runner->timeout).text));
    if (check->returns_numbers)
        sentences_add(notes, SENTENCE(W_NUMBER_FOR_BOOL));
    sentences_add_all(notes, &check->runner->notes);
}

/* Why there was no value, where the program's own words do not say. */
static void say_how_it_ended(const Result *result, Sentences *out) {
    if (result->kind == RESULT_TOO_LONG)
        sentences_add(out, SENTENCE(W_RAN_TOO_LONG, seconds_text(result->seconds).text));
    else if (result->kind == RESULT_TOO_LOUD)
        sentences_add(out, SENTENCE(W_PRINTED_TOO_MUCH, OUTPUT_MEGABYTES));
    else if (result->kind == RESULT_TOO_LARGE)
        sentences_add(out, SENTENCE(W_TOOK_TOO_MUCH, MEMORY_MEGABYTES));
    else if (result->kind == RESULT_EXIT && result->status < 0)
        sentences_add(out, SENTENCE(W_KILLED, -result->status, strsignal(-result->status)));
    else if (result->kind == RESULT_EXIT)
        sentences_add(out, SENTENCE(W_EXITED, result->status));
}

static void describe_failure(const Trial *failure, Report *report) {
    const Result *result = &failure->result;
    const Phrase right = answer_text(failure->expected);
    const bool has_answer = result->answer.kind != ANSWER_NO_SOLUTION;
    report->counter_example.puzzle = failure->puzzle;
    report->expected = failure->expected;
    report->got = result->answer;
    if (result->kind == RESULT_VALUE) {
        report->got_text = has_answer ? answer_text(result->answer) : result->text;
        report->outcome = SENTENCE(result->text.text[0] ? W_BOTH_ANSWERS : W_RETURNS_NOTHING,
                                   right.text, report->got_text.text);
    } else {
        report->complaint = result->text;
        report->outcome = SENTENCE(W_RIGHT_ANSWER, right.text);
    }
    if (!report->mistake) {
        report->slip = report->type->judge->show(&failure->puzzle, result->answer);
        report->slip.story = has_answer ? report->slip.story : M_NO_ANSWER;
    }
}

static bool mark_slip(Report *report, Error *error) {
    SavedPuzzle *saved = &report->counter_example;
    Trace *trace = trace_open(method_choose(NULL, &saved->puzzle, error), &saved->puzzle);
    const bool is_searched =
        trace ? trace_complete(trace, NULL, error) : give_up(error, E_NO_MEMORY);
    if (is_searched) {
        snprintf(saved->method, sizeof saved->method, "%s", trace->method->name);
        saved_mark(saved, slip_position(&report->slip, trace));
    }
    trace_close(trace);
    return is_searched;
}

static bool report_failure(Check *check, int index, Report *report, Error *error) {
    static const Wording *const HEADLINES[] = {[CHECK_WRONG] = W_CHECK_WRONG,
                                               [CHECK_CRASHED] = W_CHECK_CRASHED,
                                               [CHECK_SLOW] = W_CHECK_SLOW};
    Trial *failure = &check->failure;
    if (failure->result.kind == RESULT_NOT_STARTED)
        return give_up(error, E_CANNOT_START, failure->result.text.text);
    if (failure->result.kind == RESULT_UNFIT)
        return refuse_unfit(check->runner, &failure->result, error);
    report->verdict = trial_verdict(failure);
    report->cases = index + 1;
    report->headline = SENTENCE(HEADLINES[report->verdict], report->cases, report->type->title);
    /* Every smaller case that reached the same limit would cost as much again. */
    report->is_shrunk = report->verdict != CHECK_SLOW && failure->result.kind != RESULT_TOO_LARGE;
    say_how_it_ended(&failure->result, &report->findings);
    if (report->is_shrunk && !explain(check->runner, check->list, index, failure, report))
        return give_up(error, E_NO_MEMORY);
    describe_failure(failure, report);
    return mark_slip(report, error);
}

static bool check_program(Check *check, CheckPlan plan, Report *report, Error *error) {
    Runner *runner = check->runner;
    const Result loaded = runner->load
                              ? runner->load(runner, runner_limits(runner, runner->timeout))
                              : (Result){.kind = RESULT_READY};
    if (loaded.kind == RESULT_NOT_STARTED)
        return give_up(error, E_CANNOT_START, loaded.text.text);
    report->type = runner->load ? tell_puzzle(runner, &loaded, plan.type, error) : plan.type;
    if (!report->type)
        return false;
    note_loading(&loaded, &runner->notes);
    report->notation = runner->notation;
    check->list = case_list(report->type, plan.has_seed ? plan.seed : USUAL_CASE_SEED, plan.cases);

    /* What fails as it loads fails on the first case. */
    check->failure = trial_of(case_at(check->list, 0));
    check->failure.result = loaded;
    if (trial_verdict(&check->failure) == CHECK_SLOW)
        sentences_add(&report->findings, SENTENCE(E_NEVER_LOADS, runner->name));
    const int index = loaded.kind == RESULT_READY ? find_failure(check) : 0;
    add_notes(check, &report->notes);
    if (index < check->list.count)
        return report_failure(check, index, report, error);
    report->cases = index;
    report->headline = SENTENCE(W_CHECK_PASSED, index, report->type->title, check->largest_size);
    return true;
}

bool check_solution(Runner *runner, CheckPlan plan, Report *out, Error *error) {
    *out = (Report){0};
    Check *check = calloc(1, sizeof *check);
    if (!check)
        return give_up(error, E_NO_MEMORY);
    check->runner = runner;
    const bool has_verdict = check_program(check, plan, out, error);
    free(check);
    return progress_cancelled(runner->progress) ? give_up(error, E_CANCELLED) : has_verdict;
}
