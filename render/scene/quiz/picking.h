/* Which steps of a search are worth asking about: a few, of every kind, with varied answers. The
 * trace has its Survey. */
#pragma once

#include "render/scene/quiz/question.h"

typedef struct {
    int64_t position;
    const QuestionType *type;
} Pick;

enum { MAX_PICKS = 10 };

/* In the order of the search. */
typedef struct {
    Pick at[MAX_PICKS];
    int count;
} Picks;

/* The next question of a round of practice, which leads to the attempt that gives the answer. False
 * when the round is over, after about MAX_PICKS questions, or nothing is left to ask. */
bool next_question(const Trace *trace, int64_t after_position, int asked_so_far, Pick *out);
/* For paper, where all are seen at once: no two on one attempt, none on the winning one, and none
 * whose picture shows another's answer. */
Picks pick_for_paper(const Trace *trace, int most);
