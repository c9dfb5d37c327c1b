#include "solver/check/explain.h"

#include <stdlib.h>
#include <string.h>

enum {
    CRASH_EVIDENCE = 100, /* cases; no mistake is to be named, and a crash can be slow */
    TELLING_CASES = 24,   /* on each side of a mistake */
    TELLING_SEARCH = 3000
};

static bool is_costly(const Trial *trial, const void *unused) {
    (void)unused;
    return trial->result.is_costly;
}

/* Where a mistake finds no solution, a program returns whatever it began with. */
static bool answers_as(const Mistake *mistake, const Trial *trial) {
    const Answer answer = mistake->simulate(&trial->puzzle).wrong_answer;
    if (answer.kind == ANSWER_NO_SOLUTION)
        return trial_verdict(trial) == CHECK_WRONG;
    return trial->result.kind == RESULT_VALUE && answer_equal(answer, trial->result.answer);
}

static bool always_answers_as(const Mistake *mistake, const Trial *trials, int count) {
    for (int i = 0; i < count; i++) {
        if (!answers_as(mistake, &trials[i]))
            return false;
    }
    return true;
}

/* Fresh cases that tell a mistake from its neighbours: some that it fails, and some where it does
 * not give its wrong answer of habit. Returns how many. */
static int find_telling(const Mistake *mistake, CaseList list, const Trial *failure, Trial *out) {
    const int first = list.type->judge->small_count;
    int failed = 0, passed = 0;
    for (int i = first; i < first + TELLING_SEARCH && failed + passed < 2 * TELLING_CASES; i++) {
        const Trial trial = trial_of(small_case_at(list, i));
        const Answer answer = mistake->simulate(&trial.puzzle).wrong_answer;
        const bool fails = !answer_equal(answer, trial.expected);
        int *side = fails ? &failed : &passed;
        if (*side < TELLING_CASES && (fails || !answer_equal(answer, failure->result.answer))) {
            out[failed + passed] = trial;
            ++*side;
        }
    }
    return failed + passed;
}

/* The one mistake that the program answers as throughout, or NULL. There is room after the trials
 * for the telling cases, and `count` grows by them. */
static const Mistake *find_mistake(Runner *runner, CaseList list, const Trial *failure,
                                   Trial *trials, int *count) {
    const int shared = *count;
    const Mistake *found = NULL;
    for (const Mistake *mistake = list.type->judge->mistakes; mistake->example; mistake++) {
        if (!answers_as(mistake, failure) || !always_answers_as(mistake, trials, shared))
            continue;
        Trial *telling = trials + shared;
        const int added = find_telling(mistake, list, failure, telling);
        if (runner_run(runner, (Batch){telling, added, .ends = is_costly}) < added ||
            !always_answers_as(mistake, telling, added))
            continue;
        if (found && strcmp(found->example, mistake->example) != 0)
            return NULL;
        found = mistake;
        *count = shared + added;
    }
    return found;
}

static void name_mistake(const Mistake *mistake, int compared, const Trial *failure,
                         Report *report) {
    const Example *example = report->mistake = example_find(mistake->example, &(Error){0});
    sentences_add(&report->findings, SENTENCE(example->teaches));
    sentences_add(&report->findings, SENTENCE(W_ANSWERS_AS, compared, example->name));
    report->slip = mistake->simulate(&failure->puzzle);
    report->slip.wrong_answer = failure->result.answer;
    if (!report->slip.story)
        report->slip.story = example->slip.story;
}

/* Runs the program on the small cases, and starts again from the simplest that it fails. Returns
 * how many were run. */
static int gather_evidence(Runner *runner, CaseList list, Trial *failure, Trial *trials,
                           int count) {
    const CheckVerdict verdict = trial_verdict(failure);
    for (int i = 0; i < count; i++)
        trials[i] = trial_of(small_case_at(list, i));
    progress_begin(runner->progress, count + 2 * TELLING_CASES);
    const double deadline = verdict == CHECK_WRONG ? 0 : steady_seconds() + SHRINKING_SECONDS;
    const int run = runner_run(runner, (Batch){trials, count, is_costly, .deadline = deadline});
    for (int i = 0; i < run; i++) {
        if (trial_verdict(&trials[i]) == verdict && is_simpler(&trials[i].puzzle, &failure->puzzle))
            *failure = trials[i];
    }
    return run;
}

static void say_small_cases_pass(CaseList list, Report *report) {
    const int count = list.type->judge->small_count;
    int size = 0;
    for (int i = 0; i < count; i++)
        size = max_int(size, small_case_at(list, i).board.size);
    sentences_add(&report->findings, SENTENCE(W_ONLY_LARGER, count, size));
}

bool explain(Runner *runner, CaseList list, int index, Trial *failure, Report *report) {
    const int small_count = list.type->judge->small_count;
    Trial *trials = calloc((size_t)small_count + 2 * TELLING_CASES, sizeof *trials);
    if (!trials)
        return false;
    const Trial first = *failure;
    const int wanted = report->verdict == CHECK_WRONG
                           ? small_count
                           : min_int(small_count, max_int(CRASH_EVIDENCE, index + 1));
    const int run =
        index < small_count ? gather_evidence(runner, list, failure, trials, wanted) : 0;
    if (!shrink(runner, failure))
        sentences_add(&report->notes, SENTENCE(W_NOT_SMALLEST, SHRINKING_SECONDS));

    const bool is_unsteady = index < run && puzzle_equal(&trials[index].puzzle, &first.puzzle) &&
                             trial_verdict(&trials[index]) == CHECK_PASSED;
    int compared = run;
    const Mistake *mistake = run == wanted && report->verdict == CHECK_WRONG && !is_unsteady
                                 ? find_mistake(runner, list, failure, trials, &compared)
                                 : NULL;
    if (mistake)
        name_mistake(mistake, compared, failure, report);
    else if (is_unsteady)
        sentences_add(&report->findings, SENTENCE(W_UNSTEADY));
    else if (index >= small_count)
        say_small_cases_pass(list, report);
    else if (run == wanted)
        say_patterns(trials, run, failure, &report->findings);
    free(trials);
    return true;
}
