/* The start page: each puzzle in one moving picture, and the ways in. */
#pragma once

#include "app/viewer/model/desk.h"

/* Opens it, or if it is on show goes back to what lay under it. */
Handler toggle_start;
bool start_is_on_show(const Desk *desk);
