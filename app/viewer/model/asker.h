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
} Asker;

void asker_begin(Asker *asker, const QuestionType *type, const Trace *trace, int64_t position);
bool asker_is_asking(const Asker *asker);
/* Gives the draft as the reply, or without one shows the answer. */
void asker_conclude(Asker *asker);

/* Left and Right are taken only with `has_arrows`, or once Up or Down has brought the cursor out.
 */
bool asker_takes_key(Asker *asker, Key key, bool has_arrows);
void asker_takes_gesture(Asker *asker, const Scene *scene, Gesture gesture);
/* True if the picture changed. */
bool asker_advance(Asker *asker, double seconds, bool reduces_motion);
/* Adds the question to a scene of its step. */
void asker_dress(const Asker *asker, Scene *scene);
/* Which keys reply; NULL once there is no need. */
const Wording *asker_key_hint(const Asker *asker);
const Wording *asker_touch_hint(const Asker *asker);
/* The question with its options, or the explanation. */
Phrase asker_speech(const Asker *asker, const Scene *scene);
