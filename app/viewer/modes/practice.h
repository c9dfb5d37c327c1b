/* Practice: the search stops before a step that matters, and asks what it will be. */
#pragma once

#include "app/viewer/model/desk.h"

/* From where the mode's playback is. */
Handler open_practice;
