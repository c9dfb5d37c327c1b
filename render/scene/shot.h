/* A Shot is a scene with the steps that it goes through: all of an ordinary export, or one slide of
 * a lesson. */
#pragma once

#include "render/scene/scene.h"
#include "solver/trace/selection.h"

typedef struct {
    Scene scene;         /* but for its position and phase */
    Selection selection; /* of steps, or of a diagram's beats */
} Shot;

/* `scene` gives the look, and any diagram, slip or script. With `is_still`, a request that names no
 * step gets the one that is most worth seeing. After a success, the caller calls shot_free; the
 * lineup must outlive it. */
bool shot_make(const Scene *scene, const SelectionRequest *steps, bool is_still, Lineup lineup,
               const SavedPuzzle *saved, Progress *progress, Shot *out, Error *error);
void shot_free(Shot *shot);
/* Finds the frame of a look that fits. The lineup has its Surveys. */
void shot_frame(Shot *shot);
/* At rest on its last step. */
Scene shot_last_scene(const Shot *shot);
/* Whether it goes through a diagram's beats, and not a search's steps. */
bool shot_has_beats(const Shot *shot);
