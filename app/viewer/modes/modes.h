/* The modes that fill the window, and how each is opened. */
#pragma once

#include "app/viewer/model/state.h"

/* Watching a search: the mode at the bottom of every stack, and the one that explores a slide. */
typedef enum { THEN_PAUSE, THEN_PLAY, THEN_PRACTISE } Afterwards;

/* A puzzle to show, and how. All but the source may be zeroes. */
typedef struct {
    PuzzleSource source;
    size_t index; /* of the puzzle, among the source's */
    const Method *method, *rival;
    char at[WHERE_CAPACITY]; /* without it: the start, or the attempt that a slip gets wrong */
    Afterwards afterwards;
} Opening;

/* Each takes over the source's reading, whatever happens. */
bool watching_open(Viewer *viewer, const Opening *opening);
/* Shows it in the bottom mode, once unsaved changes have been saved or given up. */
void watching_offer(Viewer *viewer, const Opening *opening);

/* A lesson, slide by slide. One that came from a file follows that file as it is edited.
 * Where a lesson came from. Both may be empty. */
typedef struct {
    char built_in[METHOD_NAME_CAPACITY];
    Path file;
} LessonOrigin;

/* Takes the lesson over, in place of any that is open. Slides count from 0, and
 * TITLE_SLIDE is the beginning. */
void open_lesson(Viewer *viewer, Lesson lesson, const LessonOrigin *origin, int slide);
bool open_built_in_lesson(Viewer *viewer, const char *name, int slide);
/* False if no lesson is open. */
bool lesson_on_show(const Viewer *viewer, const LessonOrigin **origin, int *slide);

/* The start page: each puzzle in one moving picture, and the ways in.
 * Opens it, or if it is on show goes back to what lay under it. */
Handler toggle_start;
bool start_is_on_show(const Viewer *viewer);

/* The editor: click cells, change sizes, randomize. The answer follows each change. */
Handler open_editor;

/* Two ways to leave the search by touching the puzzle: a detour, which plays a choice that the
 * search never tries, and playing by hand. Escape comes back from either.
 * The `gesture` of a mode that watches a search, and of those two. */
void respond_to_gesture(Mode *mode, const Scene *scene, Gesture gesture);

/* Practice: the search stops before a step that matters, and asks what it will be.
 * From where the mode's playback is. */
Handler open_practice;

/* A learner's solution that was pasted or dropped: the offer to check it, the check's progress, and
 * what it found. Nothing runs until the user says so.
 * Takes over the source's reading, which is NULL if the text holds no puzzle of its own. */
void offer_check(Viewer *viewer, const char *bytes, size_t size, const PuzzleSource *source);
/* A check's error, with a compiler's or a traceback's lines in the code font. */
Phrase style_refusal(const char *text);

/* Check my solution. A page has a box to write it in; a window asks for its file.
 * Its detail is a puzzle's index, or this for the one that was last worked on. */
enum { LATEST_PUZZLE = -1 };
Handler open_solution;
/* Puts a text or a file in the box, and runs nothing. `path` may be NULL. */
void edit_solution(Viewer *viewer, const char *bytes, size_t size, const char *path);
bool solution_is_open(const Viewer *viewer);
/* Whether a paste into the box should replace it all: a whole solution does a template. */
bool solution_gives_way_to(const Viewer *viewer, const char *pasted);
