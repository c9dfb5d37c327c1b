#include "app/viewer/dialogs/dialogs.h"

#include <string.h>

#include "app/viewer/dialogs/decision.h"
#include "app/viewer/dialogs/export_form.h"
#include "app/viewer/model/document.h"

typedef struct {
    Mode mode;
    ExportOrder order; /* that the rest was made for */
    bool is_previewed, is_possible;
    Picture preview;
    Phrase summary;
    char *command; /* NULL if no command would make the same */
} ExportPanel;

static Phrase summarize(const ExportOrder *order, int64_t count) {
    const Wording *unit = format_by_ending(order->path.text) == FORMAT_PDF ? X_PAGES : X_FRAMES;
    return SAY(&order->look, order->columns ? X_SHEET : unit, count);
}

static void refresh(ExportPanel *panel) {
    Viewer *viewer = panel->mode.viewer;
    const Surveying *surveying = &panel->mode.playback->surveying;
    ExportOrder order;
    form_settle(&panel->mode);
    form_order(&panel->mode, &order);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst, one more preview */
    if (panel->is_previewed && memcmp(&order, &panel->order, sizeof order) == 0)
        return;
    memcpy(&panel->order, &order, sizeof order);
    free(panel->command);
    panel->command = viewer->host->export_command(viewer->host, &order, true);

    Error error;
    int64_t count = 0;
    refuse(&error, X_SEARCHING);
    panel->is_previewed = !surveying->is_busy;
    panel->is_possible =
        panel->is_previewed && viewer->host->preview_export(viewer->host, &order, surveying->traces,
                                                            &panel->preview, &count, &error);
    panel->summary =
        panel->is_possible ? summarize(&order, count) : error.message[viewer->look.language];
}

static void launch(Mode *mode, int64_t replaces) {
    Viewer *viewer = mode->viewer;
    ExportOrder order;
    Error error;
    form_order(mode, &order);
    order.replaces = replaces;
    viewer->export = viewer->host->start_export(viewer->host, &order, &error);
    if (!viewer->export)
        viewer_complain(viewer, &error);
}

static void start(Mode *mode, int64_t unused) {
    (void)unused;
    Viewer *viewer = mode->viewer;
    const char *path = field_text(&viewer->export_form->destination);
    if (viewer->export)
        return;
    if (strlen(path) >= PATH_CAPACITY) {
        viewer_notify(viewer, SAY(&viewer->look, P_TOO_LONG, PATH_CAPACITY - 1), true);
        return;
    }
    mode->field = NULL;
    /* A folder guards its own files. */
    if (name_is_taken(viewer->host, path) &&
        !name_is_taken(viewer->host, path_join(path, ".").text))
        ask_to_replace(viewer, path, action_of(mode, launch, true));
    else
        launch(mode, false);
}

void cancel_export(Mode *mode, int64_t unused) {
    (void)unused;
    if (mode->viewer->export)
        mode->viewer->export->progress.cancelled = true;
}

void watch_export(Viewer *viewer) {
    Task *task = viewer->export;
    if (!task || !task->has_ended)
        return;
    if (task->succeeded)
        TELL(viewer, N_SAVED, quote_path(task->written.text).text);
    else
        viewer_notify(viewer, task->message.message[viewer->look.language],
                      !task->progress.cancelled);
    viewer->host->close_task(viewer->host, task);
    viewer->export = NULL;
}

static void copy_command(Mode *mode, int64_t unused) {
    (void)unused;
    Viewer *viewer = mode->viewer;
    ExportOrder order;
    form_order(mode, &order);
    char *command = viewer->host->export_command(viewer->host, &order, false);
    if (command)
        viewer_copy(viewer, command, N_COMMAND_COPIED);
    else
        TELL(viewer, X_NO_COMMAND);
}

/* The settings' choices are numbered straight through. */
static void choose(Mode *mode, int64_t number) {
    Setting setting = 0;
    for (; number >= setting_choices(setting); setting++)
        number -= setting_choices(setting);
    mode->field = NULL;
    form_choose(mode, setting, (int)number);
}

static void focus_destination(Mode *mode, int64_t unused) {
    (void)unused;
    mode->field = &mode->viewer->export_form->destination;
}

static void draw_label_of(Ui *ui, Rect *row, const Wording *name, bool is_in_hand) {
    draw_text(ui->picture, cut_left(row, 76, 6), SAY(ui, name).text,
              is_in_hand ? pen(FONT_BOLD, 15, ui->theme->text)
                         : pen(FONT_REGULAR, 15, ui->theme->muted));
}

static void draw_settings(Mode *mode, Rect area) {
    Ui *ui = &mode->viewer->ui;
    ExportForm *form = mode->viewer->export_form;
    int number = 0;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        Rect row = cut_top(&area, button_height(ui), 11);
        draw_label_of(ui, &row, setting_name(setting), setting == form->in_hand && !mode->field);
        for (int choice = 0; choice < setting_choices(setting); choice++) {
            const ButtonStyle style =
                choice == form->chosen[setting] ? BUTTON_CHOSEN : BUTTON_FRAMED;
            add_button_sharing(ui, &row, setting_choices(setting) - choice,
                               setting_choice_name(mode, setting, choice).text,
                               form_allows(mode, setting, choice) ? style : BUTTON_DISABLED,
                               widget_of(mode, choose, number++));
        }
    }
    Rect row = cut_top(&area, 38, 0);
    draw_label_of(ui, &row, X_DESTINATION, mode->field);
    draw_field(ui, row, &form->destination, WORD(ui, X_DESTINATION),
               action_of(mode, focus_destination, 0));
}

static void draw_preview(const ExportPanel *panel, Ui *ui, Rect area) {
    if (!panel->is_possible) {
        draw_paragraph(ui->picture, area, panel->summary.text, pen(FONT_BOLD, 16, ui->theme->key));
        return;
    }
    draw_text(ui->picture, cut_bottom(&area, 24, 6), panel->summary.text,
              centred(pen(FONT_BOLD, 16, ui->theme->text)));
    draw_frame(ui->picture, rect_inset(picture_embed(ui->picture, &panel->preview, area), -1, -1),
               0, 1, ui->theme->rim);
}

static void draw_foot(Mode *mode, const char *command, Rect area) {
    Ui *ui = &mode->viewer->ui;
    const Task *task = mode->viewer->export;
    Rect row = cut_bottom(&area, button_height(ui), 12);
    draw_box(ui->picture, area, 8, ui->theme->background);
    draw_paragraph(ui->picture, rect_inset(area, 12, 8), command,
                   pen(FONT_CODE, 15, ui->theme->text));
    add_button_left(ui, &row, SAY(ui, B_COPY_COMMAND).text, BUTTON_FRAMED,
                    (Widget){action_of(mode, copy_command, 0), B_COPY_COMMAND, .keys = "Ctrl+C"});
    if (!task) {
        add_button_right(ui, &row, SAY(ui, B_EXPORT).text, BUTTON_PRIMARY,
                         (Widget){action_of(mode, start, 0), B_EXPORT, .keys = "Enter"});
        return;
    }
    add_button_right(ui, &row, SAY(ui, B_CANCEL).text, BUTTON_FRAMED,
                     (Widget){action_of(mode, cancel_export, 0), B_CANCEL, .keys = "Delete"});
    draw_progress(ui, rect_inset(row, 12, 0), progress_fraction(&task->progress));
}

static void draw(Mode *mode, Rect area) {
    ExportPanel *panel = (ExportPanel *)mode;
    Ui *ui = &mode->viewer->ui;
    refresh(panel);
    area = draw_dialog(ui, 1180, 530, SAY(ui, B_EXPORT).text, action_of(mode, mode_close, 0));
    const Phrase no_command = SAY(&mode->viewer->look, X_NO_COMMAND);
    draw_foot(mode, panel->command ? panel->command : no_command.text, cut_bottom(&area, 122, 14));
    draw_settings(mode, cut_left(&area, 560, 24));
    draw_preview(panel, ui, area);
}

static void choose_neighbour(Mode *mode, int direction) {
    const ExportForm *form = mode->viewer->export_form;
    const int count = setting_choices(form->in_hand);
    for (int i = 1; i < count; i++) {
        const int choice = (form->chosen[form->in_hand] + direction * i + count) % count;
        if (form_allows(mode, form->in_hand, choice)) {
            form_choose(mode, form->in_hand, choice);
            return;
        }
    }
}

static bool take_key(Mode *mode, Key key) {
    ExportForm *form = mode->viewer->export_form;
    const Point direction = key_direction(key);
    form_settle(mode);
    if (key.code == KEY_ENTER && !key.is_repeat)
        start(mode, 0);
    else if (key.code == KEY_TAB)
        mode->field = mode->field ? NULL : &form->destination;
    else if (key.code == KEY_DELETE)
        cancel_export(mode, 0);
    else if (key.code == 'c' && key.control)
        copy_command(mode, 0);
    else if (direction.y != 0)
        form->in_hand =
            (Setting)(((int)form->in_hand + (int)direction.y + SETTING_COUNT) % SETTING_COUNT);
    else if (direction.x != 0)
        choose_neighbour(mode, (int)direction.x);
    else
        return key.code == KEY_SPACE || (key.control && key.code != 's' && key.code != 'v');
    return true;
}

static void close_panel(Mode *mode) {
    ExportPanel *panel = (ExportPanel *)mode;
    picture_free(&panel->preview);
    free(panel->command);
}

static const ModeType EXPORT_PANEL = {sizeof(ExportPanel),   .is_dialog = true,
                                      .draw = draw,          .take_key = take_key,
                                      .passing = KEYS_YIELD, .close = close_panel};

void open_export(Mode *mode, int64_t unused) {
    ExportPanel *panel = mode_open(mode->viewer, &EXPORT_PANEL);
    if (!panel)
        return;
    panel->preview.typeface = mode->viewer->ui.picture->typeface;
    if (!form_open(&panel->mode))
        mode_close(&panel->mode, unused);
}
