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
    const char *path = options->request.path;
    if (options->request.worksheet != WORKSHEET_NONE && format_by_ending(path) != FORMAT_PDF)
        return refuse(error, E_WORKSHEET_FORMAT, quote_path(path).text);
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

bool read_lesson_to_export(Options *options, Lesson *out, Error *error) {
    if (!check_options(options, error) ||
        !lesson_read(options->input, options->language, out, error))
        return false;
    print_lesson_warnings(options, out);
    if (options->sets_layout)
        lesson_set_layout(out, options->request.look.layout);
    ExportRequest *request = &options->request;
    take_language_of_lesson(options, out);
    if (request->worksheet != WORKSHEET_NONE && request->columns == 0)
        request->columns = 2;
    if (spares_named_files(options, out, error) &&
        make_post_of_source(out, options->input, request->look.language, error))
        return true;
    lesson_free(out);
    return false;
}
