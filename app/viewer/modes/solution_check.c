#include "app/viewer/modes/solution.h"

#include "solver/run/clues.h"

static const double POLL_SECONDS = 0.08;

/* It is set while a check runs, so it is still set after a check that took the tab with it. */
static const char IS_CHECKING[] = "is checking";

void set_check_state(SolutionMode *own, CheckState state) {
    Viewer *viewer = own->shown.mode.viewer;
    if (own->task || state == CHECK_RUNNING)
        viewer_remember(viewer, KEEP_FOR_GOOD, IS_CHECKING, state == CHECK_RUNNING ? "yes" : "");
    if (own->task)
        viewer->host->close_task(viewer->host, own->task);
    own->task = NULL;
    own->state = state;
    if (state != CHECK_REPORTED) {
        report_free(&own->shown.report);
        own->shown.report = (Report){0};
    }
    own->code.box.marked_line = 0;
    own->shows_result = state != CHECK_UNASKED && state != CHECK_AWAITS_PYTHON;
}

static void start_check(Mode *mode, int64_t unused) {
    (void)unused;
    SolutionMode *own = (SolutionMode *)mode;
    Host *host = mode->viewer->host;
    const OwnCode *code = &own->code;
    if (code->other_language) {
        refuse(&own->refusal, E_NEEDS_DESKTOP, code->other_language);
        set_check_state(own, CHECK_REFUSED);
    } else if (lacks_python(own)) {
        set_check_state(own, CHECK_AWAITS_PYTHON);
    } else {
        const char *name = code->language == SOURCE_PYTHON ? "solution.py" : "solution.js";
        set_check_state(own, CHECK_RUNNING);
        own->checked_edits = code->box.edits;
        own->task = host->start_check(host, field_text(&code->box), code->box.value.length,
                                      code->tells_language ? NULL : name, &own->refusal);
        if (!own->task) {
            viewer_remember(mode->viewer, KEEP_FOR_GOOD, IS_CHECKING, "");
            set_check_state(own, CHECK_REFUSED);
        }
    }
}

void start_or_stop_check(Mode *mode, int64_t unused) {
    if (is_checking(mode))
        set_check_state((SolutionMode *)mode, CHECK_STOPPED);
    else
        start_check(mode, unused);
}

static int line_to_mark(const Report *report) {
    if (report->line > 0 || !report->run || report->verdict == CHECK_PASSED)
        return report->line;
    return report->run->clues.count > 0 ? report->run->clues.items[0].line : 0;
}

static void take_outcome(SolutionMode *own) {
    Task *task = own->task;
    own->refusal = task->message;
    if (task->succeeded) {
        own->shown.report = task->report;
        task->report = (Report){0};
    }
    set_check_state(own, task->succeeded ? CHECK_REPORTED : CHECK_REFUSED);
    if (own->state == CHECK_REPORTED && own->checked_edits == own->code.box.edits)
        own->code.box.marked_line = line_to_mark(&own->shown.report);
    own->shown.mode.viewer->camera = (Camera){0};
}

static bool is_busy(const Mode *mode) {
    return is_checking(mode) || python_of(mode)->state == DOWNLOAD_RUNNING;
}

bool advance_check(Mode *mode, double seconds) {
    (void)seconds;
    SolutionMode *own = (SolutionMode *)mode;
    const bool has_changed = is_busy(mode) || own->download != python_of(mode)->state;
    own->download = python_of(mode)->state;
    const bool is_edited = own_code_follow(&own->code, mode->viewer);
    if (own->state == CHECK_AWAITS_PYTHON && is_edited)
        set_check_state(own, CHECK_UNASKED); /* this is not the text that Check was pressed for */
    else if (own->state == CHECK_AWAITS_PYTHON && !lacks_python(own))
        start_check(mode, 0);
    else if (own->task && own->task->has_ended)
        take_outcome(own);
    return has_changed || is_edited;
}

double check_idle_seconds(const Mode *mode) {
    const bool has_news = ((const SolutionMode *)mode)->download != python_of(mode)->state;
    return is_busy(mode) || has_news ? POLL_SECONDS : HUGE_VAL;
}

bool was_check_cut_off(Viewer *viewer) {
    char *mark = viewer_recall(viewer, KEEP_FOR_GOOD, IS_CHECKING);
    const bool is_set = mark && mark[0];
    free(mark);
    if (is_set)
        viewer_remember(viewer, KEEP_FOR_GOOD, IS_CHECKING, "");
    return is_set;
}
