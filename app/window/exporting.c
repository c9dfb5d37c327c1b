#include "app/window/exporting.h"

#include "app/window/panels/panels.h"
#include "app/window/saving.h"

static Phrase summarize(const App *app, const ExportPlan *plan) {
    if (plan->request.columns)
        return SAY(&app->look, X_SHEET, export_step_count(plan));
    return SAY(&app->look, plan->format == FORMAT_PDF ? X_PAGES : X_FRAMES, plan->frame_count);
}

static bool make_preview(App *app, const CommandLine *line, Error *error) {
    Options options;
    ExportPlan plan;
    if (!options_parse(line->count, (const char *const *)line->words, &options, error))
        return false;
    options.request.slip = exported_example(app) ? &exported_example(app)->slip : NULL;
    if (!export_plan(&options.request, app->search.lineup, &app->document.saved, NULL, &plan,
                     error))
        return false;
    app->form.summary = summarize(app, &plan);
    const bool is_drawn = export_preview(&plan, &app->form.preview);
    export_plan_free(&plan);
    return is_drawn || give_up(error, E_NO_MEMORY);
}

void refresh_export_preview(App *app) {
    ExportForm *form = &app->form;
    CommandLine line;
    char *options = NULL;
    if (export_command_line(app, &line)) /* a puzzle that is spelled out is too long to show */
        options = exported_example(app)
                      ? command_line_text(&line, 0, "quarterturn")
                      : command_line_text(&line, INPUT_WORD + 1, "quarterturn export …");
    const Phrase wanted = phrase_printf("%s", options ? options : "");
    Error error;
    if (!options || app->search.is_running) {
        form->is_possible = false;
        form->summary = SAY(&app->look, options ? X_SEARCHING : E_NO_MEMORY);
        form->preview_of = (Phrase){""};
    } else if (strcmp(wanted.text, form->preview_of.text) != 0) {
        form->preview_of = wanted;
        form->is_possible = make_preview(app, &line, &error);
        if (!form->is_possible)
            form->summary = error.message[app->look.language];
    }
    free(options);
    command_line_free(&line);
}

static void launch_export(App *app, int64_t unused) {
    (void)unused;
    CommandLine line;
    Error error;
    if (export_command_line(app, &line)) {
        app->task = export_task_start(line, &error);
    } else {
        command_line_free(&line);
        give_up(&error, E_NO_MEMORY);
    }
    if (!app->task)
        app_complain(app, &error);
}

void start_export(App *app, int64_t unused) {
    const Path path = expand_home(app->form.destination.value.text);
    if (app->task)
        return;
    app_focus(app, NULL);
    /* A folder guards its own files. */
    if (path_exists(path.text) && !path_exists(path_join(path.text, ".").text))
        ask_to_replace(app, path.text, launch_export);
    else
        launch_export(app, unused);
}

void cancel_export(App *app, int64_t unused) {
    (void)unused;
    if (app->task)
        app->task->progress.cancelled = true;
}

void copy_export_command(App *app, int64_t unused) {
    (void)unused;
    CommandLine line;
    char *text =
        export_command_line(app, &line) ? command_line_text(&line, 0, "quarterturn") : NULL;
    TELL(app, text && SDL_SetClipboardText(text) == 0 ? N_COMMAND_COPIED : N_NOT_COPIED);
    free(text);
    command_line_free(&line);
}

void watch_export(App *app) {
    ExportTask *task = app->task;
    if (!task || !task->has_ended)
        return;
    if (task->is_written)
        tell_saved(app, task->options.request.path);
    else
        app_notify(app, task->error.message[app->look.language], !task->progress.cancelled);
    export_task_close(task);
    app->task = NULL;
}
