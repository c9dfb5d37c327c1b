#include <string.h>

#include "solver/check/explain.h"

enum { MOST_TRAITS_TOLD = 2, FEWEST_TO_GENERALISE = 12 };

/* A trait is told if as many cases, taken at random, would share it less often than this. */
static const double CHANCE = 1e-3;
/* And if it leaves out a fair part of the cases. */
static const double LARGEST_SHARE = 0.9;

static int count_having(const Traits *traits, int count, Traits wanted) {
    int having = 0;
    for (int i = 0; i < count; i++)
        having += (traits[i] & wanted) == wanted;
    return having;
}

static bool could_be_chance(double share, int count) {
    double chance = 1;
    for (int i = 0; i < count; i++)
        chance *= share;
    return chance > CHANCE;
}

static bool has_failed(const Trial *trial) {
    return trial_verdict(trial) != CHECK_PASSED;
}

/* A program that only ever errs one way cannot fail the cases of the other answer, so those say
 * nothing of chance. */
static bool errs_one_way(const Inquiry *inquiry) {
    const Answer expected = inquiry->failure.expected;
    bool is_so = expected.kind == ANSWER_BOOL;
    for (const Trial *trial = inquiry->trials; trial < inquiry->trials + inquiry->count; trial++)
        is_so &= !has_failed(trial) || answer_equal(trial->expected, expected);
    return is_so;
}

/* Each trait that is told narrows the cases the most, beyond those told before it. */
static void say_traits(const Inquiry *inquiry) {
    const Judge *judge = inquiry->list.type->judge;
    const int failed = inquiry->report->failed;
    Traits *traits = calloc((size_t)judge->small_count, sizeof *traits);
    if (!traits)
        return;
    const bool is_one_way = errs_one_way(inquiry);
    Traits common = judge->traits(&inquiry->failure.puzzle), told = 0;
    int count = 0;
    for (const Trial *trial = inquiry->trials; trial < inquiry->trials + inquiry->count; trial++) {
        if (is_one_way && !answer_equal(trial->expected, inquiry->failure.expected))
            continue;
        traits[count++] = judge->traits(&trial->puzzle);
        common &= has_failed(trial) ? traits[count - 1] : common;
    }
    for (int round = 0, left = count; round < MOST_TRAITS_TOLD; round++) {
        int best = 0, fewest = left;
        for (int trait = 0; judge->trait_words[trait]; trait++) {
            const int having = count_having(traits, count, told | trait_if(true, trait));
            if (common & trait_if(true, trait) && having < fewest) {
                fewest = having;
                best = trait;
            }
        }
        const double share = (double)fewest / left;
        if ((share > LARGEST_SHARE && fewest > failed) || could_be_chance(share, failed))
            break;
        report_add(inquiry->report, FINDING_TRAIT,
                   SENTENCE(W_IN_EVERY_FAILURE, judge->trait_words[best]));
        told |= trait_if(true, best);
        left = fewest;
    }
    free(traits);
}

/* By how much its answer is too high; 0 unless both are numbers that can be compared. */
static int64_t excess_of(const Trial *trial) {
    const Answer got = trial->result.answer;
    if (got.kind != ANSWER_NUMBER || trial->expected.kind != ANSWER_NUMBER ||
        got.value < -INT32_MAX)
        return 0;
    return got.value - trial->expected.value;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return llabs(a);
}

static bool gives_same_value(const Trial *a, const Trial *b) {
    return a->result.kind == RESULT_VALUE && b->result.kind == RESULT_VALUE &&
           strcmp(a->result.text.text, b->result.text.text) == 0;
}

/* How its wrong numbers lie beside the right ones. */
static void say_excess(const Inquiry *inquiry) {
    const Trial *failure = &inquiry->failure;
    const int64_t excess = excess_of(failure);
    int64_t divisor = excess;
    bool is_one_way = excess != 0, is_one_excess = true, is_one_value = true;
    for (const Trial *trial = inquiry->trials; trial < inquiry->trials + inquiry->count; trial++) {
        if (!has_failed(trial))
            continue;
        is_one_way &= excess_of(trial) != 0 && (excess_of(trial) > 0) == (excess > 0);
        is_one_excess &= excess_of(trial) == excess;
        is_one_value &= gives_same_value(trial, failure);
        divisor = common_divisor(divisor, excess_of(trial));
    }
    const Wording *way = excess > 0 ? W_TOO_HIGH : W_TOO_LOW;
    if (is_one_value && failure->result.answer.kind == ANSWER_NUMBER)
        report_add(inquiry->report, FINDING_TRAIT,
                   SENTENCE(W_WRONG_IS_ALWAYS, failure->result.text.text));
    else if (is_one_way && is_one_excess)
        report_add(inquiry->report, FINDING_HABIT, SENTENCE(W_OFF_BY, way, divisor));
    else if (is_one_way && divisor > 2)
        report_add(inquiry->report, FINDING_HABIT, SENTENCE(W_OFF_BY_MULTIPLE, way, divisor));
    else if (is_one_way)
        report_add(inquiry->report, FINDING_TRAIT, SENTENCE(W_OFF, way));
}

void say_patterns(const Inquiry *inquiry) {
    const Trial *failure = &inquiry->failure;
    int same = 0;
    for (int i = 0; i < inquiry->count; i++)
        same += gives_same_value(&inquiry->trials[i], failure);
    if (same == inquiry->count && same >= FEWEST_TO_GENERALISE) {
        /* A value that is no answer is told by its type. */
        if (failure->result.answer.kind == failure->expected.kind)
            report_add(inquiry->report, FINDING_HABIT,
                       SENTENCE(W_ALWAYS_THE_SAME, failure->result.text.text));
        return;
    }
    /* What failed cases share is most often a consequence of a cause, if one is known. */
    if (!report_knows_cause(inquiry->report) || inquiry->depends_on_size)
        say_traits(inquiry);
    if (inquiry->report->failed >= FEWEST_TO_GENERALISE && failure->expected.kind == ANSWER_NUMBER)
        say_excess(inquiry);
}
