#include "app/viewer/modes/solution.h"

#include "app/viewer/dialogs/decision.h"
#include "app/viewer/modes/modes.h"
#include "app/viewer/screen/bars.h"
#include "solver/puzzle/type.h"

static void pick_file(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->host->ask_for_file(mode->viewer->host);
}

static void choose_puzzle(Mode *mode, int64_t puzzle) {
    SolutionMode *own = (SolutionMode *)mode;
    if (puzzle == own->code.puzzle)
        return;
    own_code_open(&own->code, mode->viewer, PUZZLE_TYPES[puzzle]);
    set_check_state(own, CHECK_UNASKED);
}

static void use_template(Mode *mode, int64_t language) {
    own_code_use_template(&((SolutionMode *)mode)->code, mode->viewer, (SourceLanguage)language);
    set_check_state((SolutionMode *)mode, CHECK_UNASKED);
}

static void swap_with_earlier(Mode *mode, int64_t unused) {
    (void)unused;
    own_code_swap_with_earlier(&((SolutionMode *)mode)->code, mode->viewer);
    set_check_state((SolutionMode *)mode, CHECK_UNASKED);
}

static void download_python(Mode *mode, int64_t is_wanted) {
    mode->viewer->host->download_python(mode->viewer->host, is_wanted);
}

static void show_side(Mode *mode, int64_t is_result) {
    ((SolutionMode *)mode)->shows_result = is_result;
}

static Phrase megabytes(int bytes) {
    return phrase_printf("%.1f", bytes / 1e6);
}

static void draw_note(Ui *ui, Rect *area, const char *text, Color ink) {
    const Pen style = pen(FONT_REGULAR, 15, ink);
    draw_paragraph(ui->picture,
                   cut_bottom(area, paragraph_height(ui->picture, area->w, text, style), 8), text,
                   style);
}

/* "" unless it has gone wrong. */
static Phrase download_complaint(const SolutionMode *own) {
    const Download *python = python_of(&own->shown.mode);
    if (!lacks_python(own) ||
        (python->state != DOWNLOAD_FAILED && python->state != DOWNLOAD_ALTERED))
        return (Phrase){""};
    return SAY(&own->shown.mode.viewer->look,
               python->state == DOWNLOAD_FAILED ? E_DOWNLOAD_FAILED : E_DOWNLOAD_ALTERED,
               python->server.text);
}

static void draw_download(Mode *mode, Rect row, ButtonStyle style) {
    Ui *ui = &mode->viewer->ui;
    const Download *python = python_of(mode);
    const Phrase size = megabytes(python->bytes);
    if (python->state != DOWNLOAD_RUNNING) {
        draw_button(ui, row, SAY(ui, B_DOWNLOAD_PYTHON, size.text, python->server.text).text, style,
                    widget_of(mode, download_python, true));
        return;
    }
    add_button_right(ui, &row, WORD(ui, B_CANCEL), BUTTON_FRAMED,
                     widget_of(mode, download_python, false));
    draw_progress(ui, cut_right(&row, row.w * 0.2, 8), (double)python->arrived / python->bytes);
    draw_text(ui->picture, row,
              SAY(ui, T_DOWNLOADING_PYTHON, megabytes(python->arrived).text, size.text).text,
              counting(pen(FONT_REGULAR, 15, ui->theme->text)));
}

static void add_check_button(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    add_button_left(ui, row, WORD(ui, is_checking(mode) ? B_STOP_CHECK : B_START_CHECK),
                    BUTTON_PRIMARY, widget_of(mode, start_or_stop_check, 0));
}

static void draw_buttons(SolutionMode *own, Rect row) {
    Mode *mode = &own->shown.mode;
    Ui *ui = &mode->viewer->ui;
    const OwnCode *code = &own->code;
    const SourceLanguage other =
        code->language == SOURCE_PYTHON ? SOURCE_JAVASCRIPT : SOURCE_PYTHON;
    add_check_button(mode, &row);
    add_button_left(ui, &row, WORD(ui, B_PICK_SOLUTION), BUTTON_FRAMED,
                    widget_of(mode, pick_file, 0));
    if (own_code_is_template(code))
        add_button_left(ui, &row, SAY(ui, B_TEMPLATE_IN, LANGUAGE_FACTS[other].name).text,
                        BUTTON_FRAMED, widget_of(mode, use_template, other));
    else if (code->has_earlier)
        add_button_left(ui, &row, WORD(ui, B_EARLIER_TEXT), BUTTON_FRAMED,
                        (Widget){action_of(mode, swap_with_earlier, 0), .tip = C_EARLIER_TEXT});
}

static Phrase note_on_text(const SolutionMode *own) {
    const Ui *ui = &own->shown.mode.viewer->ui;
    const OwnCode *code = &own->code;
    if (code->other_language)
        return SAY(ui, T_NEEDS_DESKTOP, code->other_language);
    if (own->state == CHECK_AWAITS_PYTHON && ui->is_compact)
        return SAY(ui, T_PYTHON_FIRST);
    if (own->state == CHECK_REPORTED && own->checked_edits != code->box.edits)
        return SAY(ui, T_EDITED_SINCE);
    return SAY(ui, T_RUNS_HERE, LANGUAGE_FACTS[code->language].name);
}

/* In the order that Tab takes: the box, and then what is done with it. */
static void draw_code_side(SolutionMode *own, Rect area) {
    Mode *mode = &own->shown.mode;
    Ui *ui = &mode->viewer->ui;
    const Rect buttons = cut_bottom(&area, button_height(ui), 8);
    const Rect download = lacks_python(own) ? cut_bottom(&area, button_height(ui), 8) : (Rect){0};
    const Phrase complaint = download_complaint(own);
    draw_note(ui, &area, complaint.text[0] ? complaint.text : note_on_text(own).text,
              complaint.text[0] ? ui->theme->bad : ui->theme->muted);
    draw_text_box(ui, area, &own->code.box, WORD(ui, L_YOUR_SOLUTION));
    draw_buttons(own, buttons);
    if (lacks_python(own))
        draw_download(mode, download,
                      own->state == CHECK_AWAITS_PYTHON ? BUTTON_PRIMARY : BUTTON_FRAMED);
}

/* What stands in for a report. */
typedef struct {
    const Wording *heading;
    Phrase text;
} Status;

static Status status_of(const SolutionMode *own) {
    const Look *look = &own->shown.mode.viewer->look;
    switch (own->state) {
    case CHECK_CUT_OFF:
        return (Status){H_CHECK_CUT_OFF, SAY(look, T_CHECK_CUT_OFF)};
    case CHECK_AWAITS_PYTHON:
        return (Status){H_PYTHON_FIRST, SAY(look, T_PYTHON_FIRST)};
    case CHECK_RUNNING:
        return (Status){Q_CHECKING,
                        own->task->progress.stage
                            ? progress_stage(&own->task->progress, look->language)
                            : SAY(look, T_STARTING_CHECK, LANGUAGE_FACTS[own->code.language].name)};
    case CHECK_STOPPED:
        return (Status){H_CHECK_STOPPED, SAY(look, T_CHECK_STOPPED)};
    case CHECK_REFUSED:
        return (Status){H_NO_VERDICT, style_refusal(own->refusal.message[look->language].text)};
    default:
        return (Status){H_PASTE_SOLUTION, SAY(look, T_WHAT_A_CHECK_DOES)};
    }
}

static void draw_result_side(SolutionMode *own, Rect area) {
    Mode *mode = &own->shown.mode;
    Ui *ui = &mode->viewer->ui;
    if (own->state == CHECK_REPORTED) {
        draw_report_and_ways(mode, area);
        return;
    }
    if (ui->is_compact && is_checking(mode)) {
        Rect row = cut_bottom(&area, button_height(ui), 8);
        add_check_button(mode, &row);
    }
    draw_box(ui->picture, area, 12, ui->theme->panel);
    area = rect_inset(area, ui->is_compact ? 12 : 28, ui->is_compact ? 12 : 26);
    const Status status = status_of(own);
    const Pen bold = as_heading(pen(FONT_BOLD, ui->is_compact ? 20 : 27, ui->theme->text));
    cut_top(&area, draw_paragraph(ui->picture, area, WORD(ui, status.heading), bold), 14);
    if (is_checking(mode))
        draw_progress(ui, cut_top(&area, 16, 14), progress_fraction(&own->task->progress));
    if (!ui->is_compact)
        draw_note(ui, &area, WORD(ui, T_LEAVING_THE_BOX), ui->theme->muted);
    draw_paragraph(ui->picture, area, status.text.text,
                   pen(FONT_REGULAR, ui->is_compact ? 15 : 18, ui->theme->text));
}

static void add_tab(Ui *ui, Rect *row, int count, const Wording *label, bool is_chosen,
                    Widget widget) {
    const ButtonStyle style = is_chosen ? BUTTON_CHOSEN : BUTTON_FRAMED;
    if (ui->is_compact)
        add_button_sharing(ui, row, count, WORD(ui, label), style, widget);
    else
        add_button_left(ui, row, WORD(ui, label), style, widget);
}

static void draw_puzzle_tabs(Mode *mode, Rect *row) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        add_tab(&mode->viewer->ui, row, PUZZLE_TYPE_COUNT - i, PUZZLE_TYPES[i]->title,
                i == ((SolutionMode *)mode)->code.puzzle, widget_of(mode, choose_puzzle, i));
}

void draw_solution(Mode *mode, Rect area) {
    SolutionMode *own = (SolutionMode *)mode;
    Ui *ui = &mode->viewer->ui;
    if (!ui->is_compact) {
        draw_code_side(own, cut_left(&area, area.w * 0.41, 14));
        draw_result_side(own, area);
    } else if (own->shows_result) {
        draw_result_side(own, area);
    } else {
        Rect row = area.h > area.w ? cut_top(&area, button_height(ui), 6) : (Rect){0};
        if (row.h > 0) /* a phone's keyboard, or its lying down, leaves no room for them */
            draw_puzzle_tabs(mode, &row);
        draw_code_side(own, area);
    }
}

void draw_solution_heading(Mode *mode, Rect *row) {
    const SolutionMode *own = (SolutionMode *)mode;
    Ui *ui = &mode->viewer->ui;
    const bool has_lesson = lesson_on_show(mode->viewer, &(const LessonOrigin *){NULL}, &(int){0});
    add_button_left(ui, row, WORD(ui, has_lesson ? B_TO_LESSON : B_LEAVE_SOLUTION), BUTTON_FRAMED,
                    widget_of(mode, mode_close, 0));
    if (ui->is_compact) {
        note_text(ui->picture, NOTE_TITLE, (Rect){row->x, 0, 1, 1}, WORD(ui, B_CHECK_MINE));
        add_tab(ui, row, 2, B_CODE_PANE, !own->shows_result, widget_of(mode, show_side, false));
        add_tab(ui, row, 1, B_RESULT_PANE, own->shows_result, widget_of(mode, show_side, true));
        return;
    }
    cut_left(row, 14, 0);
    draw_bar_title(ui, row, WORD(ui, B_CHECK_MINE), "");
    draw_puzzle_tabs(mode, row);
}

/* The count of cases is left out, which would never let a reader finish. */
void speak_solution(const Mode *mode, Buffer *out) {
    const SolutionMode *own = (const SolutionMode *)mode;
    buffer_add(out, download_complaint(own).text);
    if (out->length > 0)
        return;
    if (own->state == CHECK_REPORTED) {
        speak_report(mode, out);
        return;
    }
    const Status status = status_of(own);
    buffer_printf(out, "%s ", SAY(&mode->viewer->look, status.heading).text);
    buffer_add_unstyled(out, is_checking(mode) ? NULL : status.text.text);
}
