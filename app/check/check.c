#include "app/check/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/check/explain.h"
#include "app/check/reply.h"
#include "app/check/words.h"

enum { BATCH_SIZE = 512 };

typedef struct {
    Runner runner;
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
    check->returns_numbers |= trial->reply.is_number_for_bool;
    if (trial_verdict(trial) != CHECK_PASSED) {
        check->is_excused = true;
    } else {
        check->late_count += trial->reply.seconds > check->runner.timeout &&
                             trial->puzzle.board.size >= check->list.type->judge->slow_size;
        check->slowest = fmax(check->slowest, trial->reply.seconds);
    }
}

/* The index of the first case that fails, or the count. The first runs alone: a program that takes
 * all the memory that it can is then not run on every core at once. */
static int find_failure(Check *check) {
    progress_begin(check->runner.progress, check->list.count);
    for (int done = 0, count = 1; done < check->list.count; done += count) {
        count = done == 0 ? 1 : min_int(BATCH_SIZE, check->list.count - done);
        for (int i = 0; i < count; i++)
            check->trials[i] = trial_of(case_at(check->list, done + i));
        const int end =
            runner_run(&check->runner, (Batch){check->trials, count, .ends = fails_the_check});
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
    const Program *program = &check->runner.program;
    if (check->is_excused)
        sentences_add(notes, SENTENCE(judge->excuse, judge->excused));
    if (check->late_count > 0)
        sentences_add(notes,
                      SENTENCE(W_PASSED_LATE, check->late_count, seconds_text(check->slowest).text,
                               seconds_text(check->runner.timeout).text));
    if (check->returns_numbers)
        sentences_add(notes, SENTENCE(W_NUMBER_FOR_BOOL));
    if (program->missing_return.text[0])
        sentences_add(notes, SENTENCE(W_MISSING_RETURN, program->missing_return.text));
}

/* Why there was no value, where the program's own words do not say. */
static void say_how_it_ended(const Reply *reply, Sentences *out) {
    if (reply->kind == REPLY_TOO_LONG)
        sentences_add(out, SENTENCE(W_RAN_TOO_LONG, seconds_text(reply->seconds).text));
    else if (reply->kind == REPLY_TOO_LOUD)
        sentences_add(out, SENTENCE(W_PRINTED_TOO_MUCH, OUTPUT_MEGABYTES));
    else if (reply->kind == REPLY_TOO_LARGE)
        sentences_add(out, SENTENCE(W_TOOK_TOO_MUCH, MEMORY_MEGABYTES));
    else if (reply->kind == REPLY_EXIT && reply->status < 0)
        sentences_add(out, SENTENCE(W_KILLED, -reply->status, strsignal(-reply->status)));
    else if (reply->kind == REPLY_EXIT)
        sentences_add(out, SENTENCE(W_EXITED, reply->status));
}

static void describe_failure(const Trial *failure, CheckReport *report) {
    const Reply *reply = &failure->reply;
    const Phrase right = answer_text(failure->expected);
    const bool has_answer = reply->answer.kind != ANSWER_NO_SOLUTION;
    report->counter_example.puzzle = failure->puzzle;
    report->expected = failure->expected;
    report->got = reply->answer;
    if (reply->kind == REPLY_VALUE) {
        report->got_text = has_answer ? answer_text(reply->answer) : reply->text;
        report->outcome = SENTENCE(reply->text.text[0] ? W_BOTH_ANSWERS : W_RETURNS_NOTHING,
                                   right.text, report->got_text.text);
    } else {
        report->complaint = reply->text;
        report->outcome = SENTENCE(W_RIGHT_ANSWER, right.text);
    }
    const Sentences explained = report->findings; /* which read best after how it ended */
    report->findings.count = 0;
    say_how_it_ended(reply, &report->findings);
    for (int i = 0; i < explained.count; i++)
        sentences_add(&report->findings, explained.at[i]);
    if (!report->mistake) {
        report->slip = report->type->judge->show(&failure->puzzle, reply->answer);
        report->slip.story = has_answer ? report->slip.story : M_NO_ANSWER;
    }
}

static bool mark_slip(CheckReport *report, Error *error) {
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

static bool report_failure(Check *check, int index, CheckReport *report, Error *error) {
    static const Wording *const HEADLINES[] = {[CHECK_WRONG] = W_CHECK_WRONG,
                                               [CHECK_CRASHED] = W_CHECK_CRASHED,
                                               [CHECK_SLOW] = W_CHECK_SLOW};
    Trial *failure = &check->failure;
    if (failure->reply.kind == REPLY_NOT_STARTED)
        return give_up(error, E_CANNOT_START, failure->reply.text.text);
    if (failure->reply.kind == REPLY_UNFIT)
        return refuse(error, E_DOES_NOT_LOAD, check->runner.program.name.text,
                      failure->reply.text.text);
    report->verdict = trial_verdict(failure);
    report->cases = index + 1;
    report->headline = SENTENCE(HEADLINES[report->verdict], report->cases, report->type->title);
    /* Every smaller case that reached the same limit would cost as much again. */
    report->is_shrunk = report->verdict != CHECK_SLOW && failure->reply.kind != REPLY_TOO_LARGE;
    if (report->is_shrunk && !explain(&check->runner, check->list, index, failure, report))
        return give_up(error, E_NO_MEMORY);
    describe_failure(failure, report);
    return mark_slip(report, error);
}

static bool check_program(Check *check, const CheckRequest *request, CheckReport *report,
                          Error *error) {
    const Program *program = &check->runner.program;
    const Reply loaded =
        request->command ? (Reply){.kind = REPLY_READY} : runner_load(&check->runner);
    if (loaded.kind == REPLY_NOT_STARTED)
        return give_up(error, E_CANNOT_START, loaded.text.text);
    report->type =
        request->command ? request->type : tell_puzzle(program, &loaded, request->type, error);
    if (!report->type)
        return false;
    report->notation = program_notation(program);
    check->list = case_list(report->type, request->has_seed ? request->seed : USUAL_CASE_SEED,
                            request->cases);

    /* What fails as it loads fails on the first case. */
    check->failure = trial_of(case_at(check->list, 0));
    check->failure.reply = loaded;
    if (trial_verdict(&check->failure) == CHECK_SLOW)
        sentences_add(&report->findings, SENTENCE(E_NEVER_LOADS, program->name.text));
    const int index = loaded.kind == REPLY_READY ? find_failure(check) : 0;
    add_notes(check, &report->notes);
    if (index < check->list.count)
        return report_failure(check, index, report, error);
    report->cases = index;
    report->headline = SENTENCE(W_CHECK_PASSED, index, report->type->title, check->largest_size);
    return true;
}

static bool is_complete(const CheckRequest *request, Error *error) {
    if (!request->command)
        return request->path || request->text || refuse(error, E_NOTHING_TO_CHECK);
    if (request->path)
        return refuse(error, E_FILE_AND_COMMAND);
    return request->type || refuse(error, E_COMMAND_NEEDS_PUZZLE, puzzle_names().text);
}

bool check_run(const CheckRequest *request, Progress *progress, CheckReport *out, Error *error) {
    if (!is_complete(request, error))
        return false;
    Check *check = calloc(1, sizeof *check);
    if (!check)
        return give_up(error, E_NO_MEMORY);
    Runner *runner = &check->runner;
    runner->progress = progress;
    runner->timeout = request->timeout > 0 ? request->timeout : USUAL_CASE_SECONDS;
    *out = (CheckReport){0};
    const bool has_verdict = program_open(request, progress, &runner->program, error) &&
                             check_program(check, request, out, error);
    runner_stop(runner);
    program_close(&runner->program);
    free(check);
    return progress_cancelled(progress) ? give_up(error, E_CANCELLED) : has_verdict;
}
