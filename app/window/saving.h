/* Saving the saved and the picture, and asking before anything is lost. */
#pragma once

#include "app/window/app.h"

Handler copy_puzzle, save_picture, quit;
/* If `detail` is true, the action that unless_unsaved was given follows the save. */
Handler ask_where_to_save;

/* Does the action now, or once unsaved changes have been saved or given up. */
void unless_unsaved(App *app, Action action);
/* The first of stem + ending, stem-2 + ending, … that is not taken. */
Phrase unused_name(const char *stem, const char *ending);
/* A typed path, with ~/ as a shell reads it. */
Path expand_home(const char *typed);
bool path_exists(const char *path);
/* In the window, and on standard error. */
void tell_saved(App *app, const char *name);
