/* For a window that must end with no chance to ask. */
#pragma once

#include "app/viewer/viewer.h"

/* Writes any unsaved changes to a new file, and says on standard error where that is. */
void leave_recovery_file(const Viewer *viewer);
