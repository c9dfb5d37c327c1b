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
    Grain grain;             /* of the picture there */
    Afterwards afterwards;
    int asked; /* how many questions of a round of practice came before it */
} Opening;

/* Each takes over the source's reading, whatever happens. */
bool watching_open(Viewer *viewer, const Opening *opening);
/* Shows it in the bottom mode, once unsaved changes have been saved or given up. */
void watching_offer(Viewer *viewer, const Opening *opening);
/* Gives its tab a puzzle from before a reload. If the tab on show is that one and `yields`, what is
 * on show stays, and Undo brings back the other. */
void watching_restore(Viewer *viewer, const Opening *opening, bool is_unsaved, bool yields);

/* Shows the tab of that one of PUZZLE_TYPES, and closes all that lies above. */
void watching_show_tab(Viewer *viewer, int puzzle);
/* Shows a tab that has unsaved changes. False if there is none. */
bool watching_show_unsaved(Viewer *viewer);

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
/* Where that lesson was last left: its beginning, if that was at its end. */
int remembered_slide(const Viewer *viewer, const char *name);
/* Shows it over the lesson, which Escape returns to. False if no lesson is open. */
bool visit_from_lesson(Viewer *viewer, const Opening *opening);
bool is_lesson_mode(const Mode *mode);
/* False if no lesson is open. */
bool lesson_on_show(const Viewer *viewer, const LessonOrigin **origin, int *slide);
/* That of the open lesson's last slide which shows one; or NULL. */
const PuzzleType *lesson_puzzle(const Viewer *viewer);

/* The start page: each puzzle in one moving picture, and the ways in.
 * Opens it, or if it is on show goes back to what lay under it. */
Handler toggle_start;
bool is_start_mode(const Mode *mode);
bool start_is_on_show(const Viewer *viewer);

/* The editor: click cells, change sizes, randomize. The answer follows each change. */
Handler open_editor;

/* Two ways to leave the search by touching the puzzle: a detour, which plays a choice that the
 * search never tries, and playing by hand. Escape comes back from either.
 * The `gesture` of a mode that watches a search, and of those two. */
void respond_to_gesture(Mode *mode, const Scene *scene, Gesture gesture);

/* Practice: the search stops before a step that matters, and asks what it will be.
 * From where the mode's playback is, with `asked` as in an Opening. `watch` shows that mode a fresh
 * puzzle, and takes over its reading. */
typedef void WatchFresh(Mode *mode, const Opening *opening);
void open_practice(Mode *mode, int asked, WatchFresh *watch);
/* What would ask the question on show again. False if the mode is not practice. */
bool practice_on_show(const Mode *mode, const Trace **trace, int64_t *position, int *asked);

/* A learner's solution that was pasted or dropped: the offer to check it, the check's progress, and
 * what it found. Nothing runs until the user says so.
 * Takes over the source's reading, which is NULL if the text holds no puzzle of its own. */
void offer_check(Viewer *viewer, const char *bytes, size_t size, const PuzzleSource *source);

/* Check my solution. A page has a box to write it in; a window asks for its file.
 * Its detail is a puzzle's index, or this for the lesson's, or else the one last worked on. */
enum { NEAREST_PUZZLE = -1 };
Handler open_solution;
/* `type` is NULL for the nearest puzzle. */
void open_solution_box(Viewer *viewer, const PuzzleType *type);
/* Puts a text or a file in the box, and runs nothing. `path` may be NULL. */
void edit_solution(Viewer *viewer, const char *bytes, size_t size, const char *path);
bool solution_is_open(const Viewer *viewer);
/* Whether a paste into the box should replace it all: a whole solution does a template. */
bool solution_gives_way_to(const Viewer *viewer, const char *pasted);
