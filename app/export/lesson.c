#include "app/export/export.h"

#include "app/cli/job.h"
#include "app/export/words.def"
#include "app/lessons/lessons.h"
#include "render/export/export.h"
#include "solver/base/basics.h"

const char *option_about_steps(const Options *options) {
    const ExportRequest *request = &options->request;
    const OptionUse all[] = {
        {OPTION_COMPARE, options->compare},
        {OPTION_AT, request->steps.at},
        {OPTION_FROM, request->steps.from},
        {OPTION_TO, request->steps.to},
        {OPTION_EVERY, request->steps.is_range},
        {OPTION_DIAGRAM, request->diagram},
        {OPTION_ASK, request->asks},
    };
    return first_given(all, COUNT_OF(all));
}

static bool check_options(const Options *options, Error *error) {
    if (options->request.worksheet != WORKSHEET_NONE)
        return refuse(error, E_WORKSHEET_OF_LESSON);
    const char *unsuited = option_about_steps(options);
    if (options->method || options->case_number)
        unsuited = OPTIONS[options->method ? OPTION_METHOD : OPTION_CASE].name;
    return !unsuited || refuse(error, E_OPTION_OF_BLOCK, unsuited);
}

static bool spares_named_files(const Options *options, const Lesson *lesson, Error *error) {
    const char *output = options->request.path;
    bool is_well = true;
    for (int i = 0; is_well && i < lesson->slides.count; i++) {
        const Block *block = lesson->slides.items[i].block;
        is_well = !block || !block->file || export_spares(output, block->file, error);
    }
    for (int i = 0; is_well && i < lesson->picture_files.count; i++)
        is_well = export_spares(output, lesson->picture_files.items[i], error);
    return is_well;
}

static bool keep_words_text(Lesson *lesson, Error *error) {
    char *escaped = escape_html_tags(lesson->source);
    free(lesson->source);
    lesson->source = escaped;
    return escaped || give_up(error, E_NO_MEMORY);
}

bool read_lesson_to_export(const Options *options, Lesson *out, Error *error) {
    if (!check_options(options, error) ||
        !lesson_read(options->input, options->language, out, error))
        return false;
    print_lesson_warnings(options, out);
    if (options->sets_layout)
        lesson_set_layout(out, options->request.look.layout);
    if (spares_named_files(options, out, error) && keep_words_text(out, error))
        return true;
    lesson_free(out);
    return false;
}
