/* Paths as a user types them, and as a user is told them. */
#pragma once

#include "solver/base/path.h"

/* With ~/ as a shell reads it. */
Path expand_home(const char *typed);
/* The whole path of a file that has been written. It goes to standard error too, where it outlasts
 * the window's notice. */
Path announce_file(const char *name);
