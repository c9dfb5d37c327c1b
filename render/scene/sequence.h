/* A Sequence is a scene with the steps that it goes through: all of an ordinary export, or one
 * slide of a lesson. */
#pragma once

#include "render/scene/caption.h"
#include "solver/trace/selection.h"

typedef struct {
    Scene scene;         /* but for its position and phase */
    Selection selection; /* of steps, or of a diagram's beats */
} Sequence;

/* `scene` gives the look, and any diagram, slip or script. With `is_still`, a request that names no
 * step gets the one that is most worth seeing. After a success, the caller calls sequence_free; the
 * pair of traces must outlive it. */
bool sequence_make(const Scene *scene, const SelectionRequest *steps, bool is_still,
                   TracePair traces, const SavedPuzzle *saved, Progress *progress, Sequence *out,
                   Error *error);
void sequence_free(Sequence *sequence);
/* Finds the frame of a look that fits. The pair of traces has its Surveys. */
void sequence_frame(Sequence *sequence);
/* At rest on its last step. */
Scene sequence_last_scene(const Sequence *sequence);
/* Whether it goes through a diagram's beats, and not a search's steps. */
bool sequence_has_beats(const Sequence *sequence);

/* How long a picture should rest.
 * As long as it takes to read the words that `before`, which may be NULL, did not have, and never
 * less than a glance. */
double reading_seconds(const Caption *now, const Caption *before);
