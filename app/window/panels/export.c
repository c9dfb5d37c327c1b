/* The export panel: the settings on the left, and on the right what they will make. */
#include <string.h>

#include "app/window/exporting.h"
#include "app/window/navigation.h"
#include "app/window/panels/panels.h"
#include "app/window/saving.h"

enum { MAX_CHOICES = FORMAT_COUNT, LABEL_WIDTH = 76 };

static const struct {
    const Wording *name;
    int count;
    const Wording *choices[MAX_CHOICES]; /* none where the choices are their own names */
} SETTINGS[SETTING_COUNT] = {
    [SETTING_STEPS] = {X_STEPS, STEPS_COUNT, {X_THIS_STEP, X_THIS_ATTEMPT, X_ANSWER, X_MARKED}},
    [SETTING_GRAIN] = {X_GRAIN, GRAIN_SOLUTION, {X_EACH_STEP, X_EACH_ROW, X_VERDICT}},
    [SETTING_FORMAT] = {X_FORMAT, FORMAT_HTML, {[FORMAT_FOLDER] = X_FOLDER}},
    [SETTING_LAYOUT] = {X_LAYOUT, LAYOUT_BARE, {X_FULL, X_FIGURE, X_BOARD}},
    [SETTING_THEME] = {X_THEME, THEME_COUNT, {X_DARK, X_LIGHT, X_PRINT}},
    [SETTING_SIZE] = {X_SIZE, SIZE_COUNT, {NULL}},
};

static Phrase choice_name(const Ui *ui, Setting setting, int choice) {
    if (SETTINGS[setting].choices[choice])
        return SAY(ui, SETTINGS[setting].choices[choice]);
    return phrase_printf("%s",
                         setting == SETTING_SIZE ? SIZE_NAMES[choice] : FORMAT_ENDINGS[choice]);
}

static bool is_available(const App *app, Setting setting, int choice) {
    const int steps = app->form.chosen[SETTING_STEPS];
    if (setting == SETTING_GRAIN)
        return steps == STEPS_ATTEMPT || steps == STEPS_ANSWER;
    if (setting == SETTING_STEPS && choice == STEPS_ATTEMPT)
        return attempt_in_view(app) > 0;
    return setting != SETTING_STEPS || choice != STEPS_MARKED || app_shows_marks(app);
}

/* The destination without any format's ending. */
static Phrase destination_stem(const ExportForm *form) {
    Phrase stem = form->destination.value;
    const Format format = format_by_ending(stem.text);
    if (format < FORMAT_COUNT)
        stem.text[strlen(stem.text) - strlen(FORMAT_ENDINGS[format])] = '\0';
    return stem;
}

static Phrase default_stem(const App *app) {
    return phrase_printf("quarterturn-%s", app->document.saved.puzzle.type->name);
}

static void choose(App *app, int64_t which) {
    ExportForm *form = &app->form;
    form->in_hand = (Setting)(which / MAX_CHOICES);
    form->chosen[form->in_hand] = (int)(which % MAX_CHOICES);
    app_focus(app, NULL);
    if (form->in_hand == SETTING_FORMAT) {
        Phrase name = destination_stem(form);
        if (!name.text[0]) /* a folder with no name would be the root */
            name = default_stem(app);
        phrase_append(&name, FORMAT_ENDINGS[form->chosen[SETTING_FORMAT]]);
        field_set(&form->destination, name.text);
    }
}

/* Typing another ending chooses that format, and a choice that is no longer there gives way. */
static void settle_form(App *app) {
    const Format typed = format_by_ending(app->form.destination.value.text);
    if (typed < FORMAT_COUNT)
        app->form.chosen[SETTING_FORMAT] = (int)typed;
    if (!is_available(app, SETTING_STEPS, app->form.chosen[SETTING_STEPS]))
        app->form.chosen[SETTING_STEPS] = STEPS_THIS;
}

static void focus_destination(App *app, int64_t unused) {
    (void)unused;
    app_focus(app, &app->form.destination);
}

static void draw_label_of(Ui *ui, Rect *row, const Wording *name, bool is_in_hand) {
    draw_text(ui->picture, cut_left(row, LABEL_WIDTH, 6), SAY(ui, name).text,
              is_in_hand ? pen(FONT_BOLD, 15, ui->theme->text)
                         : pen(FONT_REGULAR, 15, ui->theme->muted));
}

static void draw_setting(App *app, Rect row, Setting setting) {
    Ui *ui = &app->ui;
    draw_label_of(ui, &row, SETTINGS[setting].name, setting == app->form.in_hand && !app->focus);
    const double width = (row.w + BUTTON_GAP) / SETTINGS[setting].count - BUTTON_GAP;
    for (int choice = 0; choice < SETTINGS[setting].count; choice++) {
        ButtonStyle style = choice == app->form.chosen[setting] ? BUTTON_CHOSEN : BUTTON_FRAMED;
        if (!is_available(app, setting, choice))
            style = BUTTON_DISABLED;
        draw_button(ui, cut_left(&row, width, BUTTON_GAP), choice_name(ui, setting, choice).text,
                    style, (Widget){.action = {choose, (int)setting * MAX_CHOICES + choice}});
    }
}

static void draw_preview(App *app, Rect area) {
    Ui *ui = &app->ui;
    const ExportForm *form = &app->form;
    if (!form->is_possible) {
        draw_paragraph(ui->picture, area, form->summary.text, pen(FONT_BOLD, 16, ui->theme->key));
        return;
    }
    draw_text(ui->picture, cut_bottom(&area, 24, 6), form->summary.text,
              centred(pen(FONT_BOLD, 16, ui->theme->text)));
    draw_frame(ui->picture, rect_inset(picture_embed(ui->picture, &form->preview, area), -1, -1), 0,
               1, ui->theme->rim);
}

static void draw_foot(App *app, Rect area) {
    Ui *ui = &app->ui;
    Rect row = cut_bottom(&area, BUTTON_HEIGHT, 12);
    draw_box(ui->picture, area, 8, ui->theme->background);
    draw_paragraph(ui->picture, rect_inset(area, 12, 8),
                   phrase_excerpt(app->form.preview_of.text, 400).text,
                   pen(FONT_CODE, 15, ui->theme->text));
    add_button_left(ui, &row, SAY(ui, B_COPY_COMMAND).text, BUTTON_FRAMED,
                    (Widget){{copy_export_command, 0}, B_COPY_COMMAND, "Ctrl+C"});
    if (!app->task) {
        add_button_right(ui, &row, SAY(ui, B_EXPORT).text, BUTTON_PRIMARY,
                         (Widget){{start_export, 0}, B_EXPORT, "Enter"});
        return;
    }
    add_button_right(ui, &row, SAY(ui, B_CANCEL).text, BUTTON_FRAMED,
                     (Widget){{cancel_export, 0}, B_CANCEL, "Delete"});
    draw_progress(ui, rect_inset(row, 12, 0), progress_fraction(&app->task->progress));
}

static void draw_export(App *app) {
    Ui *ui = &app->ui;
    settle_form(app);
    refresh_export_preview(app);
    Rect inside = draw_dialog(ui, 1180, 530, SAY(ui, B_EXPORT).text, (Action){close_page, 0});
    draw_foot(app, cut_bottom(&inside, 122, 14));
    Rect settings = cut_left(&inside, 560, 24);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        draw_setting(app, cut_top(&settings, BUTTON_HEIGHT, 11), setting);
    Rect row = cut_top(&settings, 38, 0);
    const bool has_focus = app->focus == &app->form.destination;
    draw_label_of(ui, &row, X_DESTINATION, has_focus);
    draw_field(ui, row, &app->form.destination, has_focus, (Action){focus_destination, 0});
    draw_preview(app, inside);
}

static void choose_neighbour(App *app, int direction) {
    const Setting setting = app->form.in_hand;
    const int count = SETTINGS[setting].count;
    for (int i = 1; i < count; i++) {
        const int choice = (app->form.chosen[setting] + direction * i + count) % count;
        if (is_available(app, setting, choice)) {
            choose(app, (int)setting * MAX_CHOICES + choice);
            return;
        }
    }
}

static bool take_key(App *app, Key key) {
    ExportForm *form = &app->form;
    settle_form(app);
    if (key.code == SDLK_RETURN && !key.is_repeat)
        start_export(app, 0);
    else if (key.code == SDLK_TAB)
        app_focus(app, app->focus ? NULL : &form->destination);
    else if (key.code == SDLK_DELETE)
        cancel_export(app, 0);
    else if (key.code == 'c' && key.control)
        copy_export_command(app, 0);
    else if (key.code == SDLK_DOWN || key.code == SDLK_UP)
        form->in_hand =
            (form->in_hand + (key.code == SDLK_DOWN ? 1 : SETTING_COUNT - 1)) % SETTING_COUNT;
    else if (key.code == SDLK_RIGHT || key.code == SDLK_LEFT)
        choose_neighbour(app, key.code == SDLK_RIGHT ? 1 : -1);
    else
        return key.code == SDLK_SPACE || key.code == 'b' || (key.control && key.code != 's');
    return true;
}

static const Panel EXPORT_PANEL = {draw_export, take_key};

void toggle_export(App *app, int64_t unused) {
    (void)unused;
    ExportForm *form = &app->form;
    if (!toggle_page(app, &EXPORT_PANEL))
        return;
    return_to_search(app);
    if (!form->is_filled_in) {
        form->chosen[SETTING_GRAIN] = GRAIN_ROW;
        form->chosen[SETTING_LAYOUT] = (int)EXPORT_DEFAULTS.look.layout;
        form->chosen[SETTING_THEME] = (int)EXPORT_DEFAULTS.look.theme;
        form->chosen[SETTING_SIZE] = 1;
        form->is_filled_in = true;
    }
    const Phrase stem = destination_stem(form);
    if (!stem.text[0] || strncmp(stem.text, "quarterturn-", strlen("quarterturn-")) == 0)
        field_set(
            &form->destination,
            unused_name(default_stem(app).text, FORMAT_ENDINGS[form->chosen[SETTING_FORMAT]]).text);
    form->preview_of = (Phrase){""};
}
