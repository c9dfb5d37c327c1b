/* The window's model. It takes a user's events and the passing of time, and gives a Picture, a
 * title and words to speak. It has no platform of its own: what it needs, it asks of its Host. */
#pragma once

#include "app/viewer/event.h"
#include "app/viewer/modes/modes.h"

/* It draws into `picture`, and takes over the opening's reading; with NULL it shows the first
 * example. `seed` is for random puzzles. NULL on an error. */
Viewer *viewer_open(Host *host, Picture *picture, const Look *look, const Opening *opening,
                    uint64_t seed, Error *error);
void viewer_close(Viewer *viewer);

/* Each of these lies over the puzzle. A lesson is taken over, and its slides count from 0. */
void viewer_show_start(Viewer *viewer);
void viewer_show_lesson(Viewer *viewer, Lesson lesson, const LessonOrigin *origin, int slide);
/* With the puzzle on show: in place of the map if it follows the search, else as a slide. */
void viewer_show_diagram(Viewer *viewer, const Diagram *diagram);

/* In pixels; `density` is how many of them make one of the window's points. */
void viewer_resize(Viewer *viewer, int width, int height, double density);
/* False if the event meant nothing here, so that a browser may use it. */
bool viewer_handle(Viewer *viewer, const UserEvent *event);
/* With any time at all, it also does a slice of any long work. */
void viewer_advance(Viewer *viewer, double seconds);
/* How many seconds it can sleep if no event comes; HUGE_VAL is for ever. */
double viewer_idle_seconds(const Viewer *viewer);
/* Composes the picture if anything has changed since it last returned true. */
bool viewer_draw(Viewer *viewer);

/* How many times a browser's Back has something to leave: a dialog, a lesson, and so on down to the
 * start page. */
int viewer_depth(const Viewer *viewer);
void viewer_go_back(Viewer *viewer);

Phrase viewer_title(const Viewer *viewer);
/* What a screen reader should say of the present state. */
void viewer_speak(const Viewer *viewer, Buffer *out);
/* For a host whose own focus has moved. False if that is no longer there. */
bool viewer_set_focus(Viewer *viewer, Focus focus);
/* Composes the picture again, to have it in words too. */
void viewer_take_notes(Viewer *viewer, Notes *notes);
/* The field that takes typed text, in pixels. False if there is none, and letters are then keys. */
bool viewer_field(const Viewer *viewer, Rect *out);
/* Whether a drag from that pixel would move something. A page leaves any other to scrolling. */
bool viewer_would_drag(const Viewer *viewer, Point at);
/* Whether a long text is there, with more to show below, or for a negative `down` above. */
bool viewer_would_scroll(const Viewer *viewer, Point at, double down);
