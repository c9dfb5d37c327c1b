#include "solver/check/explain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRAITS_TOLD = 3, FEWEST_TO_GENERALISE = 12 };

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

/* Each trait that is told narrows the cases the most, beyond those told before it. */
static void say_traits(const Trial *trials, int count, const Trial *failure, int failed,
                       Sentences *out) {
    const Judge *judge = failure->puzzle.type->judge;
    Traits *traits = calloc((size_t)count, sizeof *traits);
    if (!traits)
        return;
    Traits common = judge->traits(&failure->puzzle);
    for (int i = 0; i < count; i++) {
        traits[i] = judge->traits(&trials[i].puzzle);
        if (trial_verdict(&trials[i]) != CHECK_PASSED)
            common &= traits[i];
    }
    Traits told = 0;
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
        if ((share > LARGEST_SHARE && fewest > failed) || pow(share, failed) > CHANCE)
            break;
        sentences_add(out, SENTENCE(W_IN_EVERY_FAILURE, judge->trait_words[best]));
        told |= trait_if(true, best);
        left = fewest;
    }
    free(traits);
}

/* 1 if its answer is a number that is too high, −1 if too low, and else 0. */
static int direction_of(const Trial *trial) {
    const Answer got = trial->result.answer;
    if (got.kind != ANSWER_NUMBER || trial->expected.kind != ANSWER_NUMBER)
        return 0;
    return (got.value > trial->expected.value) - (got.value < trial->expected.value);
}

void say_patterns(const Trial *trials, int count, const Trial *failure, Sentences *out) {
    const Result *result = &failure->result;
    const int direction = direction_of(failure);
    int failed = 0, alike = 0, same = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        failed += trial_verdict(trial) != CHECK_PASSED;
        alike += direction != 0 && direction_of(trial) == direction;
        same += trial->result.kind == RESULT_VALUE &&
                strcmp(trial->result.text.text, result->text.text) == 0;
    }
    if (same == count) {
        sentences_add(out, SENTENCE(W_ALWAYS_THE_SAME, result->text.text));
        return;
    }
    sentences_add(out, SENTENCE(result->kind == RESULT_VALUE ? W_FAILS_SOME : W_CRASHES_ON_SOME,
                                failed, count));
    say_traits(trials, count, failure, failed, out);
    if (alike == failed && failed >= FEWEST_TO_GENERALISE)
        sentences_add(out, SENTENCE(direction > 0 ? W_ALWAYS_TOO_HIGH : W_ALWAYS_TOO_LOW));
}
