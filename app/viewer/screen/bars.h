/* The rows of buttons above and below the scene. In a narrow window some are left to the menu. */
#pragma once

#include "app/viewer/model/offers.h"
#include "app/viewer/model/state.h"

void draw_top_bar(Mode *mode, Rect row);
/* The buttons of the controls that belong in that bar, from the left, while there is room.
 * Returns what is left of the row. */
Rect draw_bar_buttons(Mode *mode, Bar bar, Rect row);
/* The mode's scene, with the buttons of its code panel. */
void draw_mode_scene(Mode *mode, Rect area);
/* The scene, the timeline and the transport of a mode that has a playback. */
void draw_playback(Mode *mode, Rect area);
/* A title at the left end of the top bar, and a short count after it. */
void draw_bar_title(Ui *ui, Rect *row, const char *title, const char *count);
/* Nothing, unless that search is a slide's, which is being explored. */
void draw_way_to_lesson(Mode *watching, Rect *row);

/* The foot of a mode that has a quiz_input: a way back, a way on, and between them how to reply. */
typedef struct {
    const Wording *back, *on;
    Widget go_back, go_on;
    Phrase note; /* while nothing is asked */
} Footer;

/* What is left of the area for the scene. */
Rect footer_leaves(const Mode *mode, Rect area, bool has_note);
void draw_footer(Mode *mode, Rect area, const Footer *footer);

/* The timeline: the whole search on one line, with its solutions, its answer and the marks. */
void draw_timeline(Mode *mode, Rect area);
