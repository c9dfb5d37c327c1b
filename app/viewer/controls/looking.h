/* How a mode's scene is looked at, and what can be taken from it as it is. */
#pragma once

#include "app/viewer/model/desk.h"

/* For any mode that has a scene. */
extern const Control LOOKING_CONTROLS[];
/* For one that has a playback and a document as well. */
extern const Control SHARING_CONTROLS[];
