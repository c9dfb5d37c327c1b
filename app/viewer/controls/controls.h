/* The tables of controls, and the handlers of theirs that a mode calls too. */
#pragma once

#include "app/viewer/model/state.h"

/* Moves in a mode's playback. Where a handler takes a direction, it is 1 or −1.
 * For any playback, a detour's too. */
extern const Control MOVING_CONTROLS[];
/* For a whole search: its answer, its solutions, and a typed position. */
extern const Control FINDING_CONTROLS[];
/* For a learner's run: its changes and its clues. They come before those two, whose keys they take.
 */
extern const Control RUN_CONTROLS[];

static inline bool shows_run(const Mode *mode) {
    return mode->playback && playback_traces(mode->playback).trace->run;
}

static inline bool shows_search(const Mode *mode) {
    return !shows_run(mode);
}

/* Goes to the playback's `wanted`, as soon as the Survey allows. */
Handler go_to_wanted;

/* How a mode's scene is looked at, and what can be taken from it as it is.
 * For any mode that has a scene. */
extern const Control LOOKING_CONTROLS[], ZOOMING_CONTROLS[];
/* For one that has a playback and a document as well. */
extern const Control SHARING_CONTROLS[];

/* For a mode that has a quiz_input, while that asks. They come before the mode's own. */
extern const Control REPLYING_CONTROLS[];

/* Changes to a mode's document: edits, marks, and undoing them. */
extern const Control UNDOING_CONTROLS[], MARKING_CONTROLS[];

/* Asks first, if the change would cost marks. */
void change_puzzle(Mode *mode, const Puzzle *puzzle);
/* Offers to drop any marks that lie past the end of the search, whose length is known. */
void question_stray_marks(Mode *mode);

/* Saving the document, and asking before any of it is lost. */
extern const Control SAVING_CONTROLS[];

/* Whether the mode's document is the user's own, and not a lesson's puzzle on a visit. */
bool has_own_document(const Mode *mode);
/* Does the action now, or once unsaved changes have been saved or given up. */
void unless_unsaved(Viewer *viewer, Action action);

/* What a user can do in any mode: change the look, ask for help, bring something in, and leave. */
extern const Control CONTROLS_EVERYWHERE[];

/* A pasted or dropped text: a lesson, a solution or a puzzle. `path` is its file's, or NULL. */
void bring_in(Viewer *viewer, const char *bytes, size_t size, const char *path);
/* Asks first, if anything would be lost. */
Handler quit;
