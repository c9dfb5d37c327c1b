#include "app/export/export.h"

#include <cmark-gfm.h>
#include <string.h>

#include "app/export/words.def"
#include "app/lessons/block.h"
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

static bool spares_files_of_block(const Options *options, const char *block, Error *error) {
    char *text = strdup(block);
    Words words = {0};
    bool is_well = text ? split_shell_words(text, &words, error) : give_up(error, E_NO_MEMORY);
    for (int i = 0; is_well && i < words.count; i++)
        is_well =
            export_spares(options->request.path,
                          path_beside(path_join("", options->input), words.items[i]).text, error);
    free(words.items);
    free(text);
    return is_well;
}

static bool spares_named_files(const Options *options, const Lesson *lesson, Error *error) {
    cmark_node *document = markdown_parse(lesson->source);
    cmark_iter *walk = cmark_iter_new(document);
    bool is_well = true;
    while (is_well && cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        is_well = !is_quarterturn_block(node) ||
                  spares_files_of_block(options, cmark_node_get_literal(node), error);
    }
    cmark_iter_free(walk);
    cmark_node_free(document);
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
    if (options->sets_layout)
        lesson_set_layout(out, options->request.look.layout);
    if (spares_named_files(options, out, error) && keep_words_text(out, error))
        return true;
    lesson_free(out);
    return false;
}
