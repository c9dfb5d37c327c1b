#include "app/web/export.h"

#include <string.h>

#include "app/cli/opening.h"
#include "app/lessons/lessons.h"
#include "app/web/link.h"
#include "app/web/words.def"
#include "render/lesson/lesson.h"
#include "render/output/safe_file.h"
#include "render/picture/styled.h"
#include "solver/base/buffer.h"
#include "solver/run/run.h"

typedef struct {
    const Options *options;
    Link home;
    Lesson *own; /* or NULL */
    Phrase name;
    Buffer report; /* packed */
} Contents;

static bool check_options(const ExportRequest *request, Error *error) {
    const OptionUse all[] = {
        {OPTION_FROM, request->steps.from},
        {OPTION_TO, request->steps.to},
        {OPTION_EVERY, request->steps.is_range},
        {OPTION_SHEET, request->columns > 0},
        {OPTION_SIZE, request->width != BY_DEFAULT},
        {OPTION_TRANSPARENT, request->look.transparent},
        {OPTION_WORKSHEET, request->worksheet != WORKSHEET_NONE},
        {OPTION_ASK, request->asks},
        {OPTION_TWEEN, request->tween != BY_DEFAULT},
        {OPTION_HOLD, request->hold != BY_DEFAULT},
        {OPTION_FPS, request->fps != BY_DEFAULT},
        {OPTION_MAX_FRAMES, request->max_steps != DEFAULT_MAX_STEPS},
    };
    const char *unsuited = first_given(all, COUNT_OF(all));
    return !unsuited || refuse(error, E_OPTION_OF_PAGE, unsuited);
}

static bool open_at_lesson(Contents *contents, Error *error) {
    Link *home = &contents->home;
    LessonOrigin origin;
    if (!find_origin(contents->options, contents->own, &origin, error))
        return false;
    contents->name = short_label(contents->own->title);
    snprintf(home->lesson, sizeof home->lesson, "%s",
             origin.built_in[0] ? origin.built_in : OWN_LESSON);
    home->slide = max_int(first_slide(contents->own), contents->options->request.slide - 1);
    return true;
}

static bool open_at_puzzle(Contents *contents, Error *error) {
    Link *home = &contents->home;
    Opening opening;
    if (!open_for_viewer(contents->options, &opening, &home->diagram, error))
        return false;
    home->example = opening.source.example;
    home->method = opening.method;
    home->rival = opening.rival;
    memcpy(home->at, opening.at, sizeof home->at);
    if (opening.source.reading)
        reading_puzzle(opening.source.reading, opening.index, &home->saved);
    run_hold(home->saved.run);
    reading_free(opening.source.reading);
    contents->name = phrase_printf("%s", home->method->type->title->text[home->look.language]);
    return !home->example || example_puzzle(home->example, &home->saved.puzzle, error);
}

/* Fit for an element or a quoted attribute. */
static void write_escaped(Buffer *out, const char *text) {
    for (; *text; text++)
        buffer_printf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

/* What is not named, the page leaves to the browser. */
static bool write_home(Buffer *out, const Contents *contents) {
    const Options *options = contents->options;
    const Look *look = &contents->home.look;
    const Look usual = {options->sets_theme ? THEME_COUNT : look->theme, LAYOUT_FULL,
                        .language = options->sets_language ? LANGUAGE_COUNT : look->language};
    char *link = link_write(&contents->home, &usual);
    const bool is_written = link;
    write_escaped(out, link ? link : "");
    free(link);
    return is_written;
}

static bool write_lesson(Buffer *out, const Options *options, const char *name, Lesson *lesson) {
    if (options->sets_layout)
        lesson_set_layout(lesson, options->request.look.layout);
    char *pack = lesson_pack(lesson);
    const bool is_written = pack;
    buffer_printf(out, "%s %s\n", name, pack ? pack : "");
    free(pack);
    return is_written;
}

/* A line for each: its name, a space and its pack. A built-in one has a line for each language. */
static bool write_lessons(Buffer *out, Contents *contents) {
    bool is_well = strcmp(contents->home.lesson, OWN_LESSON) != 0 ||
                   write_lesson(out, contents->options, OWN_LESSON, contents->own);
    for (int i = 0; is_well && built_in_lesson_name(i / LANGUAGE_COUNT); i++) {
        const char *name = built_in_lesson_name(i / LANGUAGE_COUNT);
        Lesson lesson;
        Error unused;
        if (!built_in_lesson_read(name, (Language)(i % LANGUAGE_COUNT), &lesson, &unused))
            return false;
        is_well = write_lesson(out, contents->options, name, &lesson);
        lesson_free(&lesson);
    }
    return is_well;
}

/* In JSON, a < can only be inside a string, where it can be spelled so that it opens no tag. */
static void write_json(Buffer *out, const char *json) {
    for (const char *rest = json; *rest;) {
        const size_t length = strcspn(rest, "<");
        buffer_add_bytes(out, rest, length);
        buffer_add(out, rest[length] ? "\\u003c" : "");
        rest += length + (rest[length] != '\0');
    }
}

static void write_base64(Buffer *out, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t j = i; j < i + 3; j++)
            group = group << 8 | (j < size ? bytes[j] : 0);
        for (size_t j = 0; j < 4; j++)
            buffer_add_char(out, i + j <= size ? DIGITS[group >> (18 - 6 * j) & 63] : '=');
    }
}

/* In the order of their numbers. */
static void write_images(Buffer *out, const Lesson *lesson) {
    for (int i = 0; lesson && i < lesson->images.count; i++) {
        const Image *image = lesson->images.items[i];
        buffer_printf(out, "<img alt=\"\" src=\"data:image/%s;base64,",
                      image->is_jpeg ? "jpeg" : "png");
        write_base64(out, image->bytes, image->size);
        buffer_add(out, "\">");
    }
}

/* For all that has been written so far. They are in the order of Font, with a space after each. */
static void write_fonts(Buffer *out) {
    for (Font font = 0; font < FONT_COUNT; font++) {
        Buffer bytes = {0};
        cut_font_for(font, buffer_text(out), &bytes);
        write_base64(out, (const uint8_t *)bytes.at, bytes.length);
        buffer_add_char(out, ' ');
        buffer_free(&bytes);
    }
}

/* These show when the module does not run, so in every language unless one was chosen. */
static void write_paragraphs(Buffer *out, const Options *options, const Wording *wording) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (!options->sets_language || language == options->request.look.language)
            buffer_printf(out, "<p lang=\"%s\">%s</p>", LANGUAGE_NAMES[language],
                          wording->text[language]);
    }
}

static bool write_part(Buffer *out, const char *name, Contents *contents) {
    const Options *options = contents->options;
    if (strcmp(name, "HOME") == 0)
        return write_home(out, contents);
    if (strcmp(name, "LESSONS") == 0)
        return write_lessons(out, contents);
    Buffer title = {0};
    const bool has_title = look_add_title(&options->request.look, &title);
    if (strcmp(name, "LANGUAGE") == 0)
        buffer_add(out, LANGUAGE_NAMES[options->request.look.language]);
    else if (strcmp(name, "IMAGES") == 0)
        write_images(out, contents->own);
    else if (strcmp(name, "FONTS") == 0)
        write_fonts(out);
    else if (strcmp(name, "RUN") == 0)
        write_json(out, contents->home.saved.run ? contents->home.saved.run->file : "");
    else if (strcmp(name, "REPORT") == 0)
        write_json(out, buffer_text(&contents->report));
    else if (strcmp(name, "NAME") == 0)
        write_escaped(out, has_title ? buffer_text(&title) : contents->name.text);
    else if (strcmp(name, "TITLE") == 0)
        write_escaped(out, buffer_text(&title));
    else
        write_paragraphs(out, options,
                         strcmp(name, "NEEDS_SCRIPTS") == 0 ? W_NEEDS_SCRIPTS : W_CANNOT_RUN);
    buffer_free(&title);
    return true;
}

static bool fill_template(Buffer *out, Contents *contents) {
    static const char MARK[] = "%%";
    const char *rest = page_template;
    for (const char *mark; (mark = strstr(rest, MARK));) {
        const char *name = mark + strlen(MARK);
        const int length = (int)strcspn(name, MARK);
        buffer_add_bytes(out, rest, (size_t)(mark - rest));
        if (!write_part(out, phrase_printf("%.*s", length, name).text, contents))
            return false;
        rest = name + length + strlen(MARK);
    }
    buffer_add(out, rest);
    return true;
}

static bool write_page(Contents *contents, Error *error) {
    if (!page_template[0])
        return give_up(error, E_BUILT_WITHOUT_PAGE);
    Buffer page = {0};
    const bool is_written =
        fill_template(&page, contents) && !page.ran_out
            ? write_file_safely(contents->options->request.path, page.at, page.length, error)
            : give_up(error, E_NO_MEMORY);
    buffer_free(&page);
    return is_written;
}

bool export_page(const Options *options, Lesson *lesson, Error *error) {
    if (!check_options(&options->request, error))
        return false;
    Contents contents = {options, .own = lesson, .home.look = options->request.look,
                         .name = {"quarterturn"}};
    if (!options->sets_layout)
        contents.home.look.layout = LAYOUT_FULL;
    const bool is_start =
        wants_start_page(options) && options->request.slide == BY_DEFAULT && !options->case_number;
    if (!is_start && !(lesson ? open_at_lesson : open_at_puzzle)(&contents, error))
        return false;
    const bool is_written = write_page(&contents, error);
    run_release(contents.home.saved.run);
    return is_written;
}

bool export_report_page(const Options *options, const Report *report, Error *error) {
    Contents contents = {options, .home = {.screen = LINK_REPORT, .look = options->request.look},
                         .name = short_label(report_lead(report)->in[options->language].text)};
    contents.home.look.layout = LAYOUT_FULL;
    report_pack(report, &contents.report);
    const bool is_written =
        contents.report.ran_out ? give_up(error, E_NO_MEMORY) : write_page(&contents, error);
    buffer_free(&contents.report);
    return is_written;
}
