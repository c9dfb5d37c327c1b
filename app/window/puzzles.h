/* Changing what the window shows: another puzzle, an edit, a mark, another method. */
#pragma once

#include "app/window/app.h"

/* `detail` is an index in EXAMPLES. */
Handler open_example;
Handler open_next_case, paste_puzzle;
void open_dropped_file(App *app, const char *path);
void open_text(App *app, const char *text);

/* Asks first, if the change would cost marks. */
void edit_puzzle(App *app, const Puzzle *puzzle);
Handler undo_edit, redo_edit, toggle_mark;

/* `detail` is an index in METHODS. */
Handler use_method;
Handler use_next_method, compare_with_next;
