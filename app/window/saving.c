#include "app/window/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/window/panels/panels.h"
#include "render/output/png.h"

enum { LEAST_PICTURE_WIDTH = 1920 };

bool path_exists(const char *path) {
    struct stat found;
    return lstat(path, &found) == 0;
}

Phrase unused_name(const char *stem, const char *ending) {
    Phrase name = phrase_printf("%s%s", stem, ending);
    for (int number = 2; path_exists(name.text); number++)
        name = phrase_printf("%s-%d%s", stem, number, ending);
    return name;
}

Path expand_home(const char *typed) {
    const char *home = getenv("HOME");
    return home && strncmp(typed, "~/", 2) == 0 ? path_join(home, typed + 2) : path_join("", typed);
}

void tell_saved(App *app, const char *name) {
    Path whole;
    if (!realpath(name, whole.text))
        whole = path_join("", name);
    TELL(app, W_WROTE, quote_path(whole.text).text);
    fprintf(stderr, "%s\n", app->notice.text.text);
}

void copy_puzzle(App *app, int64_t unused) {
    (void)unused;
    const SavedPuzzle puzzle_alone = {.puzzle = app->document.saved.puzzle};
    char *json = saved_to_json(&puzzle_alone);
    TELL(app, json && SDL_SetClipboardText(json) == 0 ? N_COPIED : N_NOT_COPIED);
    free(json);
}

static void write_puzzle(App *app, int64_t unused) {
    const Path path = expand_home(app->prompt.field.value.text);
    Error error;
    if (!document_save(&app->document, path.text, &error)) {
        app->prompt.complaint = error.message[app->look.language];
        open_dialog(app, &PROMPT_PANEL);
        return;
    }
    close_dialog(app, unused);
    tell_saved(app, path.text);
    if (app->after_saving.run)
        app->after_saving.run(app, app->after_saving.detail);
}

static void confirm_name(App *app, int64_t unused) {
    const Path path = expand_home(app->prompt.field.value.text);
    if (!path.text[0])
        app->prompt.complaint = SAY(&app->look, P_NO_NAME);
    else if (path_exists(path.text))
        ask_to_replace(app, path.text, write_puzzle);
    else
        write_puzzle(app, unused);
}

void ask_where_to_save(App *app, int64_t keeps_next_action) {
    const Document *document = &app->document;
    if (!keeps_next_action)
        app->after_saving = (Action){0};
    const Phrase fresh =
        unused_name(phrase_printf("my-%s", document->saved.puzzle.type->name).text, ".json");
    open_prompt(
        app,
        (Prompt){.title = C_SAVE, .hint = P_SAVE_HINT, .verb = B_SAVE, .confirm = confirm_name},
        document->path.text[0] ? document->path.text : fresh.text);
}

void unless_unsaved(App *app, Action action) {
    if (!document_is_unsaved(&app->document)) {
        action.run(app, action.detail);
        return;
    }
    app->after_saving = action;
    ask(app, (Question){.title = Q_UNSAVED,
                        .text = SAY(&app->look, Q_UNSAVED_TEXT),
                        .answers = {{B_SAVE_FIRST, 's', {ask_where_to_save, true}},
                                    {B_DISCARD, 'd', action}}});
}

static void quit_now(App *app, int64_t unused) {
    (void)unused;
    app->has_quit = true;
}

static void quit_unless_unsaved(App *app, int64_t unused) {
    unless_unsaved(app, (Action){quit_now, unused});
}

void quit(App *app, int64_t unused) {
    if (app->task)
        ask(app, (Question){.title = Q_EXPORTING,
                            .text = SAY(&app->look, Q_EXPORTING_TEXT),
                            .answers = {{B_QUIT_ANYWAY, 'y', {.run = quit_unless_unsaved}}}});
    else
        quit_unless_unsaved(app, unused);
}

static bool encode_picture(const App *app, Bytes *png) {
    Scene scene = app_scene(app);
    scene.is_live = false;
    const double zoom = clamp(LEAST_PICTURE_WIDTH / fmax(app->width, app->height), 1, 3);
    Canvas *canvas = canvas_open();
    if (!canvas)
        return false;
    scene_compose(canvas_picture(canvas), &scene, (int)lround(app->width * zoom),
                  (int)lround(app->height * zoom));
    const bool is_encoded = png_encode(canvas_paint(canvas), png);
    canvas_close(canvas);
    return is_encoded;
}

/* The name is taken as an empty file first, so no other program's file can be replaced. */
static bool write_new_picture(const char *stem, const Bytes *png, Phrase *name, Error *error) {
    int descriptor = -1;
    do {
        *name = unused_name(stem, ".png");
        descriptor = open(name->text, O_WRONLY | O_CREAT | O_EXCL, 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        return cannot_write(error, name->text, errno);
    close(descriptor);
    if (write_file_safely(name->text, png->at, png->size, error))
        return true;
    unlink(name->text);
    return false;
}

void save_picture(App *app, int64_t unused) {
    (void)unused;
    const Phrase stem = phrase_printf("quarterturn-%s-%s", app_lineup(app).trace->method->name,
                                      phrase_number(app->player.position, NUMBERS_PLAIN).text);
    Bytes png = {0};
    Phrase name;
    Error error;
    if (encode_picture(app, &png) ? write_new_picture(stem.text, &png, &name, &error)
                                  : give_up(&error, E_NO_MEMORY))
        tell_saved(app, name.text);
    else
        app_complain(app, &error);
    free(png.at);
}
