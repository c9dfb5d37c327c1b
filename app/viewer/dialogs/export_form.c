#include "app/viewer/dialogs/export_form.h"

#include <inttypes.h>
#include <string.h>

#include "app/viewer/model/document.h"

#define USUAL_STEM "quarterturn-"

static const struct {
    int width, height;
} SIZES[] = {{960, 540}, {1920, 1080}, {3840, 2160}, {1080, 1080}, {1080, 1920}};

static const struct {
    const Wording *name;
    int count;
    const Wording *choices[FORMAT_COUNT]; /* none where the choices are their own names */
} SETTINGS[SETTING_COUNT] = {
    [SETTING_STEPS] = {X_STEPS, STEPS_COUNT, {X_THIS_STEP, X_THIS_ATTEMPT, X_ANSWER, X_MARKED}},
    [SETTING_GRAIN] = {X_GRAIN, GRAIN_SOLUTION, {X_EACH_STEP, X_EACH_ROW, X_VERDICT}},
    [SETTING_FORMAT] = {X_FORMAT, FORMAT_HTML, {[FORMAT_FOLDER] = X_FOLDER}},
    [SETTING_LAYOUT] = {X_LAYOUT, LAYOUT_COUNT, {X_FULL, X_FIGURE, X_BOARD, X_BARE}},
    [SETTING_THEME] = {X_THEME, THEME_COUNT, {X_DARK, X_LIGHT, X_PRINT}},
    [SETTING_SIZE] = {X_SIZE, COUNT_OF(SIZES), {NULL}},
};

const Wording *setting_name(Setting setting) {
    return SETTINGS[setting].name;
}

int setting_choices(Setting setting) {
    return SETTINGS[setting].count;
}

static bool is_of_run(const Mode *mode) {
    return playback_traces(mode->playback).trace->run;
}

/* A run has no attempts or rows, so those choices stand for others. */
static const Wording *name_in_run(Setting setting, int choice) {
    if (setting == SETTING_STEPS)
        return choice == STEPS_ATTEMPT ? X_UP_TO_HERE : choice == STEPS_ANSWER ? X_WHOLE_RUN : NULL;
    return setting == SETTING_GRAIN && choice == GRAIN_ROW ? X_EACH_CHANGE : NULL;
}

Phrase setting_choice_name(const Mode *mode, Setting setting, int choice) {
    const Language language = mode->viewer->look.language;
    if (is_of_run(mode) && name_in_run(setting, choice))
        return phrase_printf("%s", name_in_run(setting, choice)->text[language]);
    if (SETTINGS[setting].choices[choice])
        return phrase_printf("%s", SETTINGS[setting].choices[choice]->text[language]);
    if (setting == SETTING_SIZE)
        return phrase_printf("%dx%d", SIZES[choice].width, SIZES[choice].height);
    return phrase_printf("%s", FORMAT_ENDINGS[choice]);
}

static Scene scene_on_show(const Mode *mode) {
    Scene scene = mode_scene(mode_foremost(mode->viewer));
    scene.position = mode->playback->player.position;
    return scene;
}

static Snapshot step_on_show(const Scene *scene) {
    Snapshot now;
    trace_seek(scene->trace, min_int64(scene->position, trace_extent(scene->trace).steps), &now);
    return now;
}

bool form_allows(const Mode *mode, Setting setting, int choice) {
    const int steps = mode->viewer->export_form->chosen[SETTING_STEPS];
    if (setting == SETTING_GRAIN)
        return (steps == STEPS_ATTEMPT || steps == STEPS_ANSWER) &&
               !(is_of_run(mode) && choice == GRAIN_ATTEMPT);
    if (setting != SETTING_STEPS || choice == STEPS_THIS)
        return true;
    const Scene scene = scene_on_show(mode);
    if (choice == STEPS_ATTEMPT)
        return is_of_run(mode) ? scene.position > 0
                               : !scene.by_hand && step_on_show(&scene).attempt > 0;
    if (choice == STEPS_ANSWER)
        return !scene.by_hand && !scene.trace->is_detour;
    return !scene.by_hand && document_marks_suit(mode->document, scene.trace);
}

/* The destination without any format's ending. */
static Path destination_stem(const ExportForm *form) {
    Path stem = path_join("", field_text(&form->destination));
    const Format format = format_by_ending(stem.text);
    if (format < FORMAT_COUNT)
        stem.text[strlen(stem.text) - strlen(FORMAT_ENDINGS[format])] = '\0';
    return stem;
}

static Phrase usual_stem(const Mode *mode) {
    return phrase_printf(USUAL_STEM "%s", mode->document->saved.puzzle.type->name);
}

bool form_open(const Mode *mode) {
    Viewer *viewer = mode->viewer;
    if (!viewer->export_form) {
        viewer->export_form = malloc(sizeof *viewer->export_form);
        if (!viewer->export_form)
            return viewer_lacks_memory(viewer);
        *viewer->export_form =
            (ExportForm){.chosen = {[SETTING_GRAIN] = GRAIN_ROW,
                                    [SETTING_LAYOUT] = (int)EXPORT_DEFAULTS.look.layout,
                                    [SETTING_THEME] = (int)EXPORT_DEFAULTS.look.theme,
                                    [SETTING_SIZE] = 1}};
    }
    ExportForm *form = viewer->export_form;
    const Path stem = destination_stem(form);
    if (!stem.text[0] || strncmp(stem.text, USUAL_STEM, strlen(USUAL_STEM)) == 0)
        field_set(&form->destination, unused_name(viewer->host, usual_stem(mode).text,
                                                  FORMAT_ENDINGS[form->chosen[SETTING_FORMAT]])
                                          .text);
    return true;
}

void form_choose(const Mode *mode, Setting setting, int choice) {
    ExportForm *form = mode->viewer->export_form;
    form->in_hand = setting;
    form->chosen[setting] = choice;
    if (setting != SETTING_FORMAT)
        return;
    const Path stem = destination_stem(form);
    Buffer name = {0};
    /* A folder with no name would be the root. */
    buffer_printf(&name, "%s%s", stem.text[0] ? stem.text : usual_stem(mode).text,
                  FORMAT_ENDINGS[choice]);
    field_set(&form->destination, buffer_text(&name));
    buffer_free(&name);
}

void form_settle(const Mode *mode) {
    ExportForm *form = mode->viewer->export_form;
    const int typed = (int)format_by_ending(field_text(&form->destination));
    if (typed < SETTINGS[SETTING_FORMAT].count)
        form->chosen[SETTING_FORMAT] = typed;
    if (!form_allows(mode, SETTING_STEPS, form->chosen[SETTING_STEPS]))
        form->chosen[SETTING_STEPS] = STEPS_THIS;
    if (is_of_run(mode) && form->chosen[SETTING_GRAIN] == GRAIN_ATTEMPT)
        form->chosen[SETTING_GRAIN] = GRAIN_ROW;
}

/* A picture that covers a row or an attempt is a range of one step at that grain. True if the steps
 * may be several. */
static bool order_steps(const ExportForm *form, const Scene *scene, ExportOrder *out) {
    const Steps steps = (Steps)form->chosen[SETTING_STEPS];
    if (steps == STEPS_THIS) {
        const bool is_kept =
            !scene->trace->run && scene->position <= trace_extent(scene->trace).steps &&
            grain_count(scene->trace, scene->grain, (Span){scene->position, scene->position}) == 1;
        snprintf(out->where, sizeof out->where, "%" PRId64, scene->position);
        out->grain = is_kept ? scene->grain : GRAIN_STEP;
        out->is_range = out->grain != GRAIN_STEP;
        return false;
    }
    if (steps == STEPS_MARKED) {
        snprintf(out->where, sizeof out->where, "marks");
        return out->saved.mark_count > 1;
    }
    if (scene->trace->run) {
        snprintf(out->where, sizeof out->where, "%" PRId64,
                 steps == STEPS_ATTEMPT ? scene->position : trace_extent(scene->trace).steps);
        out->grain = form->chosen[SETTING_GRAIN] == GRAIN_STEP ? GRAIN_STEP : GRAIN_CHANGE;
        return out->is_range = true;
    }
    if (steps == STEPS_ATTEMPT)
        snprintf(out->where, sizeof out->where, "attempt:%" PRId64, step_on_show(scene).attempt);
    else
        snprintf(out->where, sizeof out->where, "answer");
    out->grain = (Grain)form->chosen[SETTING_GRAIN];
    out->is_range = true;
    return out->grain != GRAIN_ATTEMPT;
}

void form_order(const Mode *mode, ExportOrder *out) {
    const ExportForm *form = mode->viewer->export_form;
    const Scene scene = scene_on_show(mode);
    const bool uses_marks = form->chosen[SETTING_STEPS] == STEPS_MARKED;
    memset(out, 0, sizeof *out);
    out->saved = mode->document->saved;
    out->saved.run = scene.trace->run;
    if (out->saved.run)
        out->run_file = mode->document->source.file;
    out->saved.mark_count = uses_marks ? out->saved.mark_count : 0;
    out->example = uses_marks ? NULL : document_example(mode->document);
    out->method = scene.trace->method;
    out->rival = scene.rival ? scene.rival->method : NULL;
    if (scene.slip)
        out->slip = *scene.slip;
    out->is_detour = scene.trace->is_detour;
    if (out->is_detour)
        out->detour = step_on_show(&(Scene){.trace = scene.trace, .position = 1}).choice;
    out->is_by_hand = scene.by_hand;
    if (scene.by_hand)
        out->by_hand = *scene.by_hand;

    snprintf(out->path.text, sizeof out->path.text, "%s", field_text(&form->destination));
    if (order_steps(form, &scene, out) && form->chosen[SETTING_FORMAT] <= FORMAT_SVG)
        out->columns = scene.rival ? 2 : 3;
    out->look = mode->viewer->look;
    out->look.layout = (Layout)form->chosen[SETTING_LAYOUT];
    out->look.theme = (ThemeName)form->chosen[SETTING_THEME];
    out->look.fits |= out->look.layout == LAYOUT_BARE;
    out->width = SIZES[form->chosen[SETTING_SIZE]].width;
    out->height = SIZES[form->chosen[SETTING_SIZE]].height;
}
