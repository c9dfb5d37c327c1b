#include "app/viewer/modes/report.h"

#include <stdio.h>

#include "app/viewer/controls/controls.h"
#include "app/viewer/modes/modes.h"
#include "app/viewer/screen/bars.h"
#include "render/scene/report/report.h"

static const Report *report_of(const Mode *mode) {
    return &((const ReportMode *)mode)->report;
}

static bool has_report(const Mode *mode) {
    return report_of(mode)->type;
}

static bool has_run(const Mode *mode) {
    return report_of(mode)->run;
}

static bool has_failed(const Mode *mode) {
    return has_report(mode) && report_of(mode)->verdict != CHECK_PASSED;
}

static bool has_slide(const Mode *mode) {
    return report_of(mode)->needs_lesson && mode->viewer->host->open_built_in;
}

static void visit(Mode *mode, const SavedPuzzle *saved, Opening opening, const char *at) {
    Error error;
    snprintf(opening.at, sizeof opening.at, "%.*s", WHERE_CAPACITY - 1, at);
    if (source_of_puzzle(saved, &opening.source, &error))
        watching_open(mode->viewer, &opening);
    else
        viewer_complain(mode->viewer, &error);
}

/* With no clue to open at, the first step at least shows the case. */
static void visit_run(Mode *mode, int64_t unused) {
    (void)unused;
    const Run *run = report_of(mode)->run;
    visit(mode, &run->saved, (Opening){0}, run->clues.count == 0 && run->step_count > 0 ? "1" : "");
}

/* Another method may open a lock elsewhere first, or rule a near miss out. The first is as good to
 * show, and for the second the default method serves. */
static void visit_search(Mode *mode, const Puzzle *puzzle, const Choice *deciding,
                         Afterwards afterwards) {
    const Method *method = report_nearest_method(report_of(mode));
    Trace *trace = deciding ? trace_open(method, puzzle) : NULL;
    Phrase at = deciding ? puzzle->type->print_choice(puzzle, deciding) : (Phrase){""};
    if (trace && method->find(trace, deciding) == 0) {
        if (puzzle->type->judge->solve(puzzle).value)
            at = (Phrase){"answer"};
        else
            method = NULL;
    }
    trace_close(trace);
    visit(mode, &(SavedPuzzle){.puzzle = *puzzle},
          (Opening){.method = method, .afterwards = afterwards}, at.text);
}

/* A case that shows a wrong answer opens where it is decided, and any other plays from its start.
 */
static void visit_own_case(Mode *mode, int64_t unused) {
    (void)unused;
    const Report *report = report_of(mode);
    Snapshot deciding;
    trace_seek(report->trace, slip_position(&report->slip, report->trace), &deciding);
    const bool is_wrong = report->verdict == CHECK_WRONG;
    visit_search(mode, &report->puzzle, is_wrong ? &deciding.choice : NULL,
                 is_wrong ? THEN_PAUSE : THEN_PLAY);
}

void visit_square(Mode *mode, const Scene *scene, Gesture gesture) {
    Puzzle puzzle;
    Choice deciding;
    if (gesture.hotspot.kind == HOT_MAP &&
        case_at_square(scene->report, &gesture.hotspot, gesture.at, &puzzle, &deciding))
        visit_search(mode, &puzzle, &deciding, THEN_PAUSE);
}

static void copy_case(Mode *mode, int64_t unused) {
    (void)unused;
    Buffer text = {0};
    report_write_case(report_of(mode), "", &text);
    viewer_copy(mode->viewer, buffer_finish(&text), N_CASE_COPIED);
}

static void open_slide(Mode *mode, int64_t unused) {
    (void)unused;
    const Judge *judge = report_of(mode)->type->judge;
    open_built_in_lesson(mode->viewer, judge->slow_lesson, judge->slow_slide - 1);
}

static void stay(Mode *mode, int64_t unused) {
    (void)mode;
    (void)unused;
}

/* clang-format off */
const Control REPORT_CONTROLS[] = {
    {B_WATCH_RUN, "1", {'1'}, visit_run, .group = GROUP_LEARN, has_run, BAR_BOTTOM, B_WATCH_RUN},
    {B_WATCH_SEARCH, "2", {'2'}, visit_own_case, .group = GROUP_LEARN, has_report, BAR_BOTTOM, B_WATCH_SEARCH},
    {B_OPEN_SLIDE, "3", {'3'}, open_slide, .group = GROUP_LEARN, has_slide, BAR_BOTTOM, B_OPEN_SLIDE},
    {B_COPY_CASE, "Y", {'y'}, copy_case, .group = GROUP_SHARE, has_failed, BAR_BOTTOM, B_COPY_CASE},
    {0},
};
/* clang-format on */

/* A visit that has the run draws the other two tabs itself, and keeps its place in each. */
void draw_report_tabs(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    const Mode *shown = mode_foremost(mode->viewer);
    const bool is_visiting = shown != mode;
    add_button_left(ui, row, SAY(ui, B_REPORT).text, is_visiting ? BUTTON_FRAMED : BUTTON_CHOSEN,
                    widget_of(mode, stay, 0));
    if (ui->is_compact || (is_visiting && shown->document && shown->document->saved.run))
        return;
    if (has_run(mode))
        add_button_left(ui, row, SAY(ui, B_YOUR_RUN).text, BUTTON_FRAMED,
                        widget_of(mode, visit_run, 0));
    add_button_left(ui, row, SAY(ui, B_RIGHT_SEARCH).text,
                    is_visiting ? BUTTON_CHOSEN : BUTTON_FRAMED,
                    widget_of(mode, visit_own_case, 0));
    cut_left(row, 10, 0);
}

/* The first is the primary one. Where they do not fit in a row, they go on to another. */
static void draw_ways(Mode *mode, Rect *area) {
    Ui *ui = &mode->viewer->ui;
    const Control *ways[COUNT_OF(REPORT_CONTROLS)];
    int count = 0, rows = 1;
    double left = area->w;
    for (const Control *control = REPORT_CONTROLS; control->label; control++) {
        if (!control->applies(mode))
            continue;
        ways[count++] = control;
        const double width = button_width(ui, SAY(ui, control->button).text);
        rows += width > left;
        left = (width > left ? area->w : left) - width - BUTTON_GAP;
    }
    Rect room = cut_bottom(area, rows * (button_height(ui) + BUTTON_GAP) - BUTTON_GAP, 8);
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        const Phrase label = SAY(ui, ways[i]->button);
        if (button_width(ui, label.text) > row.w)
            row = cut_top(&room, button_height(ui), BUTTON_GAP);
        add_button_left(
            ui, &row, label.text, i == 0 ? BUTTON_PRIMARY : BUTTON_FRAMED,
            (Widget){action_of(mode, ways[i]->run, 0), ways[i]->label, .keys = ways[i]->keys});
    }
}

void draw_report_and_ways(Mode *mode, Rect area) {
    draw_ways(mode, &area);
    draw_mode_scene(mode, area);
}

Scene scene_of_report(const Mode *mode) {
    Look look = mode->viewer->look;
    look.layout = mode->viewer->ui.is_compact ? LAYOUT_FIGURE : LAYOUT_FULL;
    return report_scene(report_of(mode), look);
}

void speak_report(const Mode *mode, Buffer *out) {
    const Report *report = report_of(mode);
    const Language language = mode->viewer->look.language;
    buffer_add(out, report->headline.in[language].text);
    for (int i = 0; i < report->findings.count; i++)
        buffer_join(out, " ", report->findings.items[i].text.in[language].text);
}

static Phrase title(const Mode *mode) {
    return short_label(report_lead(report_of(mode))->in[mode->viewer->look.language].text);
}

static void close_report(Mode *mode) {
    report_free(&((ReportMode *)mode)->report);
}

static bool can_leave(const Mode *mode) {
    return !((const ReportMode *)mode)->is_alone;
}

/* Only the control below closes it. */
static bool escape(Mode *mode) {
    (void)mode;
    return false;
}

static const Control LEAVING_CONTROLS[] = {
    {B_CLOSE, "Esc", {KEY_ESCAPE}, mode_close, .group = GROUP_LOOK, can_leave}, {0}};

static const ModeType REPORT = {
    .size = sizeof(ReportMode),
    .draw = draw_report_and_ways,
    .draw_heading = draw_report_tabs,
    .draw_over_visit = draw_report_tabs,
    .scene = scene_of_report,
    .title = title,
    .speak = speak_report,
    .controls = (const Control *const[]){REPORT_CONTROLS, LEAVING_CONTROLS, NULL},
    .gesture = visit_square,
    .escape = escape,
    .close = close_report,
};

void open_report(Viewer *viewer, Report *report, bool is_alone) {
    Mode *earlier = mode_find(viewer, &REPORT);
    is_alone |= earlier && !can_leave(earlier);
    if (earlier)
        mode_close(earlier, 0);
    ReportMode *opened = mode_open(viewer, &REPORT);
    if (opened)
        *opened = (ReportMode){opened->mode, *report, .is_alone = is_alone};
    else
        report_free(report);
    *report = (Report){0};
    viewer->camera = (Camera){0};
}

bool report_is_open(const Viewer *viewer) {
    return mode_find(viewer, &REPORT);
}
