/* What a solution function returns. */
#pragma once

#include "solver/base/phrase.h"

typedef enum { ANSWER_NO_SOLUTION, ANSWER_BOOL, ANSWER_NUMBER } AnswerKind;

typedef struct {
    AnswerKind kind;
    int64_t value; /* true is 1; 0 where there is no solution */
} Answer;

static inline bool answer_equal(Answer a, Answer b) {
    return a.kind == b.kind && a.value == b.value;
}

/* As the judge prints it, or "no solution". */
Phrase answer_text(Answer answer);
/* The same, but for null where there is no solution. */
Phrase answer_json(Answer answer);
