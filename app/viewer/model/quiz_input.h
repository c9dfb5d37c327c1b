/* A question as it is put to a learner, in a lesson or in practice: the reply so far, by mouse or
 * by keys, and the motion of the step that answers it. */
#pragma once

#include "app/viewer/event.h"
#include "render/scene/quiz/question.h"

typedef struct {
    Quiz quiz; /* its type is NULL if nothing is asked */
    Question question;
    bool has_draft; /* cells have been picked, or the piece has been moved */
    double phase;
    int stage; /* that asks, of a teacher's own question */
} QuizInput;

void quiz_input_begin(QuizInput *quiz_input, const QuestionType *type, const Trace *trace,
                      int64_t position);
/* For the teacher's own question that this stage of the body asks. */
void quiz_input_begin_own(QuizInput *quiz_input, Body body, int stage);
bool quiz_input_is_asking(const QuizInput *quiz_input);
/* Gives the draft as the reply, or without one shows the answer. */
void quiz_input_conclude(QuizInput *quiz_input);

/* Left and Right are taken only with `has_arrows`, or once Up or Down has brought the cursor out.
 */
bool quiz_input_takes_key(QuizInput *quiz_input, Key key, bool has_arrows);
void quiz_input_takes_gesture(QuizInput *quiz_input, const Scene *scene, Gesture gesture);
/* True if the picture changed. */
bool quiz_input_advance(QuizInput *quiz_input, double seconds, bool reduces_motion);
/* Adds the question to a scene of its step. */
void quiz_input_dress(const QuizInput *quiz_input, Scene *scene);
/* Which keys reply; NULL once there is no need. */
const Wording *quiz_input_key_hint(const QuizInput *quiz_input);
const Wording *quiz_input_touch_hint(const QuizInput *quiz_input);
/* The question with its options, or the explanation. */
void quiz_input_speak(const QuizInput *quiz_input, const Scene *scene, Buffer *out);
