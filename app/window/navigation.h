/* Moves through the search. Where a handler takes a direction, it is 1 or −1. */
#pragma once

#include "app/window/app.h"

Handler play_or_pause, change_speed;
Handler move_by_step, move_by_frame, move_by_row, move_by_attempt, move_by_solution, move_by_mark;
Handler go_to_start, go_to_end, go_to_answer;
/* To the attempt that the example's mistake gets wrong, if it has one. */
Handler go_to_mistake;
/* Asks for a WHERE. */
Handler ask_where;

/* Has the action done once the Survey is made, unless it is made already. True if it must wait. */
bool wait_for_search(App *app, Action action);
/* From a detour, or from turning clocks by hand. */
void return_to_search(App *app);
