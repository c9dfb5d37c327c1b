/* A question as it is put to a learner, in a lesson or in practice: the reply so far, by mouse or
 * by keys, and the motion of the step that answers it. */
#pragma once

#include "app/viewer/event.h"
#include "render/scene/quiz/question.h"

enum { MAX_TYPED = 31, MAX_KEYED_OPTIONS = 9 };

/* Where only some options are numbers, a digit might mean either a value or a place. */
typedef enum { KEYS_BY_PLACE, KEYS_BY_VALUE, KEYS_NONE } OptionKeys;

typedef struct {
    Quiz quiz; /* its type is NULL if nothing is asked */
    Question question;
    bool has_draft;            /* cells have been picked, or the piece has been moved */
    bool is_warned;            /* that going on would show the answer */
    char typed[MAX_TYPED + 1]; /* of an option's digits, while more may follow */
    double phase;
    int stage; /* that asks, of a teacher's own question */

    OptionKeys keys;
    char digits[MAX_KEYED_OPTIONS][MAX_TYPED + 1]; /* that choose each option */
} QuizInput;

void quiz_input_begin(QuizInput *quiz_input, const QuestionType *type, const Trace *trace,
                      int64_t position);
/* For the teacher's own question that this stage of the body asks. */
void quiz_input_begin_own(QuizInput *quiz_input, Body body, int stage);
bool quiz_input_is_asking(const QuizInput *quiz_input);
/* Gives the draft as the reply, or without one shows the answer. */
void quiz_input_conclude(QuizInput *quiz_input);

bool quiz_input_takes_key(QuizInput *quiz_input, Key key);
void quiz_input_takes_gesture(QuizInput *quiz_input, const Scene *scene, Gesture gesture);
/* True if the picture changed. */
bool quiz_input_advance(QuizInput *quiz_input, double seconds, bool reduces_motion);
/* Adds the question to a scene of its step. */
void quiz_input_dress(const QuizInput *quiz_input, Scene *scene);
/* How to reply to the question that is being asked. */
Phrase quiz_input_hint(const QuizInput *quiz_input, Language language, bool is_by_touch);
/* The question with its options, or the explanation. */
void quiz_input_speak(const QuizInput *quiz_input, const Scene *scene, Buffer *out);
