#include "solver/check/check.h"

#include <stdlib.h>
#include <string.h>

#include "solver/check/explain.h"

enum { BATCH_SIZE = 512 };

typedef struct {
    Inquiry inquiry;
    Trial trials[BATCH_SIZE];
    bool has_loaded;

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
        check->late_count += trial->result.seconds > check->inquiry.runner->timeout &&
                             trial->puzzle.board.size >= check->inquiry.list.type->judge->slow_size;
        check->slowest = max_double(check->slowest, trial->result.seconds);
        double *at_its_size = &check->inquiry.slowest[trial->puzzle.board.size];
        *at_its_size = max_double(*at_its_size, trial->result.seconds);
    }
}

/* The index of the first case that fails, or the count. The first runs alone: a program that takes
 * all the memory that it can is then not run on every core at once. */
static int find_failure(Check *check) {
    progress_begin_stage(check->inquiry.runner->progress, check->inquiry.list.count, W_STAGE_CASES);
    for (int done = 0, count = 1; done < check->inquiry.list.count; done += count) {
        count = done == 0 ? 1 : min_int(BATCH_SIZE, check->inquiry.list.count - done);
        for (int i = 0; i < count; i++)
            check->trials[i] = trial_of(case_at(check->inquiry.list, done + i));
        const int end = runner_run(check->inquiry.runner,
                                   (Batch){check->trials, count, .ends = fails_the_check});
        for (int i = 0; i < end; i++)
            tally(check, &check->trials[i]);
        if (end < count) {
            check->inquiry.failure = check->trials[end];
            return done + end;
        }
    }
    return check->inquiry.list.count;
}

static void add_notes(const Check *check, Sentences *notes) {
    const Judge *judge = check->inquiry.list.type->judge;
    if (check->is_excused)
        sentences_add(notes, SENTENCE(judge->excuse));
    if (check->late_count > 0)
        sentences_add(notes,
                      SENTENCE(W_PASSED_LATE, check->late_count, seconds_text(check->slowest).text,
                               seconds_text(check->inquiry.runner->timeout).text));
    if (check->returns_numbers)
        sentences_add(notes, SENTENCE(W_NUMBER_FOR_BOOL));
    sentences_add_all(notes, &check->inquiry.runner->notes);
}

static bool report_failure(Check *check, int index, Error *error) {
    static const Wording *const HEADLINES[] = {[CHECK_WRONG] = W_CHECK_WRONG,
                                               [CHECK_CRASHED] = W_CHECK_CRASHED,
                                               [CHECK_SLOW] = W_CHECK_SLOW};
    Inquiry *inquiry = &check->inquiry;
    Report *report = inquiry->report;
    const Result *result = &inquiry->failure.result;
    if (result->kind == RESULT_NONE)
        return give_up(error, E_CANCELLED);
    if (result->kind == RESULT_NOT_STARTED)
        return give_up(error, E_CANNOT_START, result->text.text);
    if (result->kind == RESULT_UNFIT)
        return refuse_unfit(inquiry->runner, result, error);
    report->verdict = trial_verdict(&inquiry->failure);
    report->cases = index + 1;
    report->failed = index < report->tried;
    report->tried = min_int(report->tried, index + 1);
    report->headline = SENTENCE(HEADLINES[report->verdict], report->cases, report->type->title);
    if (check->has_loaded || report->verdict != CHECK_SLOW) {
        if (!explain(inquiry, index))
            return give_up(error, E_NO_MEMORY);
    } else {
        report_add(report, FINDING_LOOP, SENTENCE(E_NEVER_LOADS, inquiry->runner->name));
    }
    report->puzzle = inquiry->failure.puzzle;
    report->ending = result->kind;
    report->got = result->answer;
    if (result->kind == RESULT_VALUE)
        report->got_text =
            result->answer.kind == ANSWER_NO_SOLUTION ? result->text : answer_text(result->answer);
    return report_settle(report, error);
}

static bool report_pass(const Check *check, CheckPlan plan, Error *error) {
    const Inquiry *inquiry = &check->inquiry;
    Report *report = inquiry->report;
    report->cases = inquiry->list.count;
    report->headline =
        SENTENCE(W_CHECK_PASSED, report->cases, report->type->title, check->largest_size);
    report->puzzle = case_at(inquiry->list, 0);
    if (plan.records_pass)
        report->run = record_case(inquiry->runner, &report->puzzle, inquiry->runner->timeout);
    return report_settle(report, error);
}

static char *copy_text(const char *text) {
    return text ? strdup(text) : NULL;
}

static bool check_program(Check *check, CheckPlan plan, Error *error) {
    Inquiry *inquiry = &check->inquiry;
    Runner *runner = inquiry->runner;
    Report *report = inquiry->report;
    const Result loaded = runner->load
                              ? runner->load(runner, runner_limits(runner, runner->timeout))
                              : (Result){.kind = RESULT_READY};
    if (loaded.kind == RESULT_NOT_STARTED)
        return give_up(error, E_CANNOT_START, loaded.text.text);
    report->type = runner->load ? tell_puzzle(runner, &loaded, plan.type, error) : plan.type;
    if (!report->type)
        return false;
    note_loading(&loaded, &runner->notes);
    report->file = copy_text(runner->file);
    report->source = copy_text(runner->source);
    report->language = runner->language;
    inquiry->list =
        case_list(report->type, plan.has_seed ? plan.seed : USUAL_CASE_SEED, plan.cases);
    report->tried = count_small_cases(inquiry->list);

    /* What fails as it loads fails on the first case. */
    check->has_loaded = loaded.kind == RESULT_READY;
    inquiry->failure = trial_of(case_at(inquiry->list, 0));
    inquiry->failure.result = loaded;
    const int index = check->has_loaded ? find_failure(check) : 0;
    add_notes(check, &report->notes);
    return index < inquiry->list.count ? report_failure(check, index, error)
                                       : report_pass(check, plan, error);
}

bool check_solution(Runner *runner, CheckPlan plan, Report *out, Error *error) {
    *out = (Report){0};
    Check *check = calloc(1, sizeof *check);
    if (!check)
        return give_up(error, E_NO_MEMORY);
    check->inquiry = (Inquiry){runner, .report = out};
    for (int size = 0; size <= MAX_GRID_SIZE; size++)
        check->inquiry.slowest[size] = -1;
    const bool has_verdict = check_program(check, plan, error);
    free(check);
    return progress_cancelled(runner->progress) ? give_up(error, E_CANCELLED) : has_verdict;
}
