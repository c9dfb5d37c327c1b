#include <string.h>

#include "solver/check/explain.h"

enum {
    TELLING_CASES = 24, /* on each side of a mistake */
    TELLING_SEARCH = 3000
};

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
static int find_telling(const Inquiry *inquiry, const Mistake *mistake, Trial *out) {
    const int first = inquiry->list.type->judge->small_count;
    int failed = 0, passed = 0;
    for (int i = first; i < first + TELLING_SEARCH && failed + passed < 2 * TELLING_CASES; i++) {
        const Trial trial = trial_of(small_case_at(inquiry->list, i));
        const Answer answer = mistake->simulate(&trial.puzzle).wrong_answer;
        const bool fails = !answer_equal(answer, trial.expected);
        int *side = fails ? &failed : &passed;
        if (*side < TELLING_CASES &&
            (fails || !answer_equal(answer, inquiry->failure.result.answer))) {
            out[failed + passed] = trial;
            ++*side;
        }
    }
    return failed + passed;
}

/* How many cases the program answers as the mistake does, or 0 if it differs on any. */
static int compare_with(const Inquiry *inquiry, const Mistake *mistake, Trial *telling) {
    if (!answers_as(mistake, &inquiry->failure) ||
        !always_answers_as(mistake, inquiry->trials, inquiry->count))
        return 0;
    const int added = find_telling(inquiry, mistake, telling);
    const Batch batch = {telling, added, is_costly, .timeout = explaining_seconds(inquiry)};
    return runner_run(inquiry->runner, batch) == added && always_answers_as(mistake, telling, added)
               ? inquiry->count + added
               : 0;
}

/* An example teaches "Mistake: …". Its code was not read, so the report says only that the answers
 * are the same. */
static Sentence say_answers_as(const Example *example) {
    Sentence sentence;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        sentence.in[language] = PHRASE(language, W_ANSWERS_AS_MISTAKE,
                                       strchr(example->teaches->text[language], ':') + 2);
    return sentence;
}

void name_mistake(Inquiry *inquiry) {
    Trial *telling = calloc((size_t)2 * TELLING_CASES, sizeof *telling);
    const Mistake *found = NULL;
    int compared = 0, names = 0;
    for (const Mistake *mistake = inquiry->list.type->judge->mistakes; telling && mistake->example;
         mistake++) {
        const int count = compare_with(inquiry, mistake, telling);
        if (count == 0)
            continue;
        names += !found || strcmp(found->example, mistake->example) != 0;
        found = mistake;
        compared = count;
    }
    free(telling);
    if (names != 1)
        return;
    inquiry->report->mistake = found;
    report_add(inquiry->report, FINDING_MISTAKE,
               say_answers_as(example_find(found->example, &(Error){0})));
    report_add(inquiry->report, FINDING_DETAIL, SENTENCE(W_ANSWERS_AS, compared, found->example));
}
