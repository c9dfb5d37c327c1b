#include "render/lesson/lesson.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "render/lesson/words.def"
#include "render/picture/styled.h"
#include "solver/base/buffer.h"
#include "solver/base/utf8.h"

/* Only what Markdown could take for markup, so that [0, 1] and 4 - 1 stay easy to edit. `line` is
 * NULL unless the run starts one. */
static bool needs_escape(const char *at, const char *line) {
    if (strchr("\\`*_<#&", *at))
        return true;
    if (*at == ']')
        return at[1] == '(' || at[1] == ':';
    if (*at == '.' || *at == ')')
        return line && at > line && line + strspn(line, "0123456789") == at;
    return at == line && strchr("-+>~", *at);
}

static bool is_code_pen(char pen) {
    return pen != STYLE_PLAIN[0] && pen != STYLE_BOLD[0] && pen != STYLE_ITEM[0];
}

/* Markdown's ** does not hold beside a space, and beside a sign only at a word's edge. */
static bool can_be_bold(const char *run) {
    enum { FIRST_HANGUL_BYTE = 0xEA };
    const unsigned char first = (unsigned char)run[0];
    const unsigned char last = (unsigned char)run[utf8_back(run, strlen(run))];
    return (isalnum(first) || first >= FIRST_HANGUL_BYTE) &&
           (isalnum(last) || last >= FIRST_HANGUL_BYTE);
}

static void write_run(Buffer *out, const char *run, char pen, bool starts_line) {
    if (is_code_pen(pen) && !strchr(run, '`')) {
        buffer_printf(out, "`%s`", run);
        return;
    }
    const char *bold = pen == STYLE_BOLD[0] && can_be_bold(run) ? "**" : "";
    buffer_add(out, bold);
    for (const char *at = run; *at; at++)
        buffer_printf(out, needs_escape(at, starts_line ? run : NULL) ? "\\%c" : "%c", *at);
    buffer_add(out, bold);
}

/* Styled text as one line of Markdown. Runs of code that touch are one, whatever their inks. */
static void write_line(Buffer *out, const char *styled) {
    Phrase run = {""};
    char run_pen = STYLE_PLAIN[0];
    char pen = STYLE_PLAIN[0];
    bool starts_line = true;
    for (const char *at = styled + strspn(styled, " "); *at; at++) {
        if (is_style_mark(*at)) {
            pen = is_code_pen(*at) ? STYLE_CODE[0] : *at;
            continue;
        }
        if (pen != run_pen && run.text[0]) {
            write_run(out, run.text, run_pen, starts_line);
            starts_line = false;
            run.text[0] = '\0';
        }
        run_pen = pen;
        const size_t length = strlen(run.text);
        run.text[length] = *at == '\n' ? ' ' : *at;
        run.text[length + 1] = '\0';
    }
    if (run.text[0])
        write_run(out, run.text, run_pen, starts_line);
    buffer_add_char(out, '\n');
}

/* An example tells its slip, so it stands for the puzzle only if the scene tells the same. */
static const Example *example_on_show(const Scene *scene) {
    const Wording *story = scene->slip ? scene->slip->story : NULL;
    Puzzle puzzle;
    Error error;
    for (int i = 0; example_at(i); i++) {
        const Example *example = example_at(i);
        if (example->slip.story == story && example_puzzle(example, &puzzle, &error) &&
            puzzle_equal(&puzzle, &scene->trace->puzzle))
            return example;
    }
    return NULL;
}

/* As a block's first word. The prefix keeps a file of the same name from standing in for it. */
static char *puzzle_word(const Scene *scene) {
    const Example *example = example_on_show(scene);
    if (example)
        return strdup(phrase_printf("example:%s", example->name).text);
    const SavedPuzzle bare = {.puzzle = scene->trace->puzzle};
    char *json = saved_to_json(&bare);
    const size_t size = json ? strlen(json) + sizeof "''" : 0;
    char *word = json ? malloc(size) : NULL;
    if (word)
        snprintf(word, size, "'%s'", json);
    free(json);
    return word;
}

static void write_steps(Buffer *out, const Scene *scene) {
    const int64_t step = scene->position;
    if (scene->diagram && scene->diagram->beats > 0)
        return;
    if (scene->grain != GRAIN_STEP && !scene->quiz && step > 0 &&
        grain_count(scene->trace, scene->grain, (Span){step, step}) > 0)
        buffer_printf(out, " --from %" PRId64 " --to %" PRId64 " --every %s", step, step,
                      GRAIN_NAMES[scene->grain]);
    else
        buffer_printf(out, " --at %" PRId64 "%s", step, scene->quiz ? " --ask" : "");
}

static void write_block(Buffer *out, const Scene *scene, const char *puzzle) {
    const Look *look = &scene->look;
    buffer_printf(out, "```quarterturn\n%s", puzzle);
    if (scene->trace->method != method_after(NULL, &scene->trace->puzzle))
        buffer_printf(out, " --method %s", scene->trace->method->name);
    const bool shows_tree =
        scene->swaps_map && look->layout == LAYOUT_FULL && !scene->rival && !scene->quiz;
    const Diagram *diagram = scene->diagram || !shows_tree
                                 ? scene->diagram
                                 : presenter_of(scene->trace->method)->map_diagram;
    if (diagram)
        buffer_printf(out, " --diagram %s", diagram->name);
    else if (scene->rival)
        buffer_printf(out, " --compare %s", scene->rival->method->name);
    write_steps(out, scene);
    if (look->digits)
        buffer_add(out, " --digits");
    if (look->layout == LAYOUT_FULL && look->code != CODE_PSEUDO)
        buffer_printf(out, " --code %s", CODE_LANGUAGE_NAMES[look->code]);
    if (look->layout == LAYOUT_BOARD || look->layout == LAYOUT_BARE)
        buffer_printf(out, " --layout %s", LAYOUT_NAMES[look->layout]);
    buffer_add(out, "\n```\n");
}

/* A question's slide has its heading alone, so that its text cannot give the answer away. */
static void write_slide(Buffer *out, Scene scene, const char *puzzle) {
    const Quiz asking = {scene.quiz ? scene.quiz->type : NULL, .state = QUIZ_ASKING};
    scene.quiz = scene.quiz ? &asking : NULL;
    scene.script = (Script){0};
    scene.phase = 1;
    scene.is_live = false;
    const Narration narration = scene_narration(&scene);
    buffer_add(out, "## ");
    write_line(out, narration.what.text);
    write_block(out, &scene, puzzle);
    if (!scene.quiz && narration.why.text[0])
        write_line(out, narration.why.text);
}

/* With no marks, the scene's own slide. */
static char *draft(Scene scene, const int64_t *marks, const MarkView *views, int mark_count,
                   Error *error) {
    char *puzzle = puzzle_word(&scene);
    Buffer *out = &(Buffer){.ran_out = !puzzle};
    if (puzzle && mark_count == 0) {
        write_slide(out, scene, puzzle);
    } else if (puzzle) {
        buffer_add(out, "# ");
        Buffer heading = {0};
        scene_add_heading(&scene, &heading);
        write_line(out, buffer_text(&heading));
        buffer_free(&heading);
        for (int i = 0; i < mark_count; i++) {
            scene.position = marks[i];
            scene.grain = views ? views[i].grain : GRAIN_STEP;
            scene.swaps_map = views && views[i].swaps_map;
            buffer_add_char(out, '\n');
            write_slide(out, scene, puzzle);
        }
    }
    free(puzzle);
    char *text = buffer_finish(out);
    if (!text)
        give_up(error, E_NO_MEMORY);
    return text;
}

char *draft_slide(const Scene *scene, Error *error) {
    if (scene->trace && !scene->trace->is_detour && !scene->by_hand)
        return draft(*scene, NULL, NULL, 0, error);
    refuse(error, E_DRAFT_OUTSIDE_SEARCH);
    return NULL;
}

static bool open_marks(const SavedPuzzle *saved, const Scene *scene, TracePair *out, Error *error) {
    if (saved->mark_count == 0)
        return refuse(error, E_DRAFT_WITHOUT_MARKS);
    if (saved->mark_count > MAX_SLIDES)
        return refuse(error, E_DRAFT_TOO_LONG, saved->mark_count, MAX_SLIDES);
    const Method *method = method_choose(saved->method, &saved->puzzle, error);
    if (!method)
        return false;
    const bool is_race =
        scene->rival && (scene->trace->method == method || scene->rival->method == method);
    if (!traces_open(out, is_race ? scene->trace->method : method,
                     is_race ? scene->rival->method : NULL, &saved->puzzle))
        return give_up(error, E_NO_MEMORY);
    const int64_t last = saved->marks[saved->mark_count - 1];
    return traces_complete(*out, NULL, error) &&
           (last <= traces_steps(*out) || refuse(error, E_STEP_RANGE, last, traces_steps(*out)));
}

char *draft_lesson(const SavedPuzzle *saved, const MarkView *views, const Scene *scene,
                   Error *error) {
    TracePair traces = {0};
    char *text = NULL;
    if (open_marks(saved, scene, &traces, error)) {
        const Scene like = {traces.trace, traces.rival, .look = scene->look, .slip = scene->slip};
        text = draft(like, saved->marks, views, saved->mark_count, error);
    }
    traces_close(traces);
    return text;
}
