/* The questions about Lock and Key, and the parts of a stage that they share. */
#pragma once

#include "render/scene/lock/questions/words.def"
#include "render/scene/lock/search.h"
#include "render/scene/quiz/question.h"

extern const QuestionType LOCK_OPEN_QUESTION, LOCK_TURN_QUESTION, LOCK_UNDER_QUESTION,
    LOCK_VERDICT_QUESTION;
extern const QuestionType LOCK_SUM_QUESTION, LOCK_BOX_QUESTION, LOCK_SHIFT_QUESTION,
    LOCK_DIFFER_QUESTION;

void draw_lock_answer_form(const View *view, Rect area, bool is_filled_in);
Phrase note_turned_key(const View *view);

static inline bool is_asking(const View *view) {
    return view->scene->quiz->state == QUIZ_ASKING;
}

/* How far the motion that gives the answer has come. */
static inline double answer_progress(const View *view) {
    return is_asking(view) ? 0 : ease(view->phase);
}

/* With its dot and both grids' numbers. */
void draw_placed_key(const Board *board, PegDepth *depth);
Board draw_unmarked_step(const View *view, Rect area);
/* The key where the step has it. While asking there is no mark, and `depth` says which pegs have
 * dropped; afterwards it is the method's own picture of the step. */
Board draw_asked_step(const View *view, Rect area, PegDepth *depth);
/* While asking, the key waits beside the lock. Then it slides to where the step has it. */
Board draw_key_arriving(const View *view, Rect area);

void draw_wrong_cell(const Board *board, Cell wrong);
/* While asking: the hotspot and the keyboard's cursor. Afterwards: a cross on a wrong cell. */
void draw_cell_reply(const Board *board, const Question *question);
/* Takes a line off the bottom, where there is a learner to reply, to name a wrong option. */
void draw_option_reply(const View *view, const Question *question, Rect *area);

typedef struct {
    int count;
    int right; /* which of them */
    uint64_t values[MAX_OPTIONS];
} Offer;

/* The first few different ones, in rising order. The first candidate is the right one. */
Offer offer_from(const uint64_t *candidates, int count);
/* The right reply, then why a wrong one fails, then the reason. `objection` may be empty. */
Narration answer_with(Phrase what, Phrase objection, Phrase reason);
Exposure expose_lock(const View *view, const QuestionType *type);
