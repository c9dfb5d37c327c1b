/* What practice, lessons and worksheets ask about Clock Hands. */
#pragma once

#include "render/scene/clocks/parts.h"
#include "render/scene/clocks/questions/words.def"
#include "render/scene/quiz/question.h"

extern const QuestionType QUESTION_TIMES, QUESTION_HANDS, QUESTION_VERDICT;
extern const QuestionType QUESTION_NEXT_ROW, QUESTION_SOLVING_ROW;
extern const QuestionType QUESTION_PATTERN, QUESTION_OPERATION;

Exposure expose_clocks(const View *view, const QuestionType *type);

static inline bool is_asking(const View *view) {
    return view->scene->quiz->state == QUIZ_ASKING;
}

/* The options 0 to 3, each of which is its own number. */
static inline void offer_quarters(Question *question, int right) {
    question->option_count = QUARTERS;
    question->right.option = right;
    for (int i = 0; i < QUARTERS; i++)
        question->options[i] = figure(i);
}

/* "It is 2", or "It is 2, not 3". */
static inline Phrase tell_option(const View *view, const Question *question, const Reply *wrong) {
    return SAY(view, wrong ? REPLY_IS_NOT : REPLY_IS,
               question->options[question->right.option].text,
               wrong ? question->options[wrong->option].text : "");
}
