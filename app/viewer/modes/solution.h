/* Check my solution: a box to write it in, and beside that the check's progress or its report. */
#pragma once

#include "app/viewer/model/own_code.h"
#include "app/viewer/modes/report.h"
#include "app/viewer/modes/solution.def"

typedef enum {
    CHECK_UNASKED,
    CHECK_CUT_OFF,
    CHECK_AWAITS_PYTHON,
    CHECK_RUNNING,
    CHECK_STOPPED,
    CHECK_REFUSED,
    CHECK_REPORTED
} CheckState;

typedef struct {
    ReportMode shown;
    OwnCode code;
    CheckState state;
    Task *task;
    Error refusal;
    unsigned checked_edits;
    DownloadState download; /* as it was last drawn */
    bool shows_result;      /* a small screen has room for one side only */
} SolutionMode;

static inline const Download *python_of(const Mode *mode) {
    return mode->viewer->host->python;
}

static inline bool lacks_python(const SolutionMode *own) {
    return own->code.language == SOURCE_PYTHON && !own->code.other_language &&
           python_of(&own->shown.mode)->state != DOWNLOAD_DONE;
}

static inline bool is_checking(const Mode *mode) {
    return ((const SolutionMode *)mode)->state == CHECK_RUNNING;
}

/* solution_check.c: from Check to the report. Any new state ends the check that is running. */
void set_check_state(SolutionMode *own, CheckState state);
Handler start_or_stop_check;
/* Whether the last check, before this page was loaded, never ended. It says so only once. */
bool was_check_cut_off(Viewer *viewer);
bool advance_check(Mode *mode, double seconds);
double check_idle_seconds(const Mode *mode);

/* solution_screen.c */
void draw_solution(Mode *mode, Rect area);
void draw_solution_heading(Mode *mode, Rect *row);
void speak_solution(const Mode *mode, Buffer *out);
