#include "app/lessons/block.h"

#include <string.h>

#include "app/cli/arguments.h"
#include "app/cli/job.h"
#include "app/cli/words.def"
#include "app/lessons/words.def"
#include "solver/run/run.h"

/* Whatever is not listed concerns a whole export, so a new option is refused until it is. */
static bool suits_block(OptionName option) {
    static const OptionName SUITED[] = {
        OPTION_METHOD, OPTION_COMPARE, OPTION_CASE,   OPTION_AT,          OPTION_FROM,
        OPTION_TO,     OPTION_EVERY,   OPTION_LAYOUT, OPTION_THEME,       OPTION_TITLE,
        OPTION_DIGITS, OPTION_FIT,     OPTION_CODE,   OPTION_TEXT_SCALE,  OPTION_DIAGRAM,
        OPTION_ASK,    OPTION_HOLD,    OPTION_LANG,   OPTION_TRANSPARENT,
    };
    for (int i = 0; i < COUNT_OF(SUITED); i++) {
        if (SUITED[i] == option)
            return true;
    }
    return false;
}

static bool check_arguments(const Arguments *arguments, Error *error) {
    for (OptionName option = 0; option < OPTION_COUNT; option++) {
        if (arguments->values[option] && !suits_block(option))
            return refuse(error, E_OPTION_OF_WHOLE,
                          OPTIONS[option].alias ? OPTIONS[option].alias : OPTIONS[option].name);
    }
    return arguments->operands[0] || refuse(error, E_BLOCK_WITHOUT_PUZZLE);
}

static bool read_puzzle(const Options *options, const char *lesson_path, Block *out, Error *error) {
    Input input;
    if (!input_open_beside(lesson_path, options->input, &input, error))
        return false;
    size_t index = 0;
    const bool is_read = choose_case(options, &input, &index, error) &&
                         input_puzzle(&input, index, &out->saved, error);
    run_hold(out->saved.run);
    out->example = input.example;
    out->file = input.file.text[0] ? strdup(input.file.text) : NULL;
    input_close(&input);
    return is_read && (out->file || !input.file.text[0] || give_up(error, E_NO_MEMORY));
}

static bool keep_cast(const Options *options, Block *out, Error *error) {
    Methods methods;
    const bool is_chosen = choose_methods(options, &out->saved, &methods, error);
    out->method = methods.method;
    out->rival = methods.rival;
    out->diagram = methods.diagram;
    return is_chosen;
}

static bool copy_text(const char *text, const char **out) {
    *out = text ? strdup(text) : NULL;
    return *out || !text;
}

static bool keep_request(const Options *options, bool names_code, Block *out, Error *error) {
    const ExportRequest *request = &options->request;
    out->steps.grain = request->steps.grain;
    out->steps.is_range = request->steps.is_range;
    out->look = request->look;
    out->sets_layout = options->sets_layout || names_code;
    out->sets_theme = options->sets_theme;
    out->sets_language = options->sets_language;
    out->asks = request->asks;
    out->hold = request->hold < 0 ? HOLD_AUTO : request->hold;
    return (copy_text(request->look.title, &out->look.title) &&
            copy_text(request->steps.at, &out->steps.at) &&
            copy_text(request->steps.from, &out->steps.from) &&
            copy_text(request->steps.to, &out->steps.to)) ||
           give_up(error, E_NO_MEMORY);
}

static bool parse_command(int count, const char *const *words, const char *lesson_path, Block *out,
                          Error *error) {
    Arguments arguments;
    Options options;
    return arguments_sort(count, words, &arguments, error) && check_arguments(&arguments, error) &&
           options_parse(count, words, &options, error) &&
           read_puzzle(&options, lesson_path, out, error) && keep_cast(&options, out, error) &&
           keep_request(&options, arguments.values[OPTION_CODE], out, error);
}

/* words[0] is "export". A whole command that was pasted in says it again, and is no worse. */
static bool parse_words(int count, const char **words, const char *lesson_path, Block *out,
                        Error *error) {
    const char *export = words[0];
    int first = count > 1 && strcmp(words[1], "quarterturn") == 0;
    for (Command command = 0; first + 1 < count && command < COMMAND_COUNT; command++) {
        if (strcmp(words[first + 1], COMMAND_NAMES[command]) != 0)
            continue;
        if (command != COMMAND_EXPORT && command != COMMAND_VIEW)
            return refuse(error, E_OTHER_COMMAND, COMMAND_NAMES[command]);
        first++;
        break;
    }
    words[first] = export;
    return parse_command(count - first, words + first, lesson_path, out, error);
}

bool block_parse(const char *text, const char *lesson_path, Block *out, Error *error) {
    char *copy = strdup(text);
    Words words = {0};
    const bool is_parsed = copy && list_push(&words, COMMAND_NAMES[COMMAND_EXPORT])
                               ? split_shell_words(copy, &words, error) &&
                                     parse_words(words.count, words.items, lesson_path, out, error)
                               : give_up(error, E_NO_MEMORY);
    free(words.items);
    free(copy);
    return is_parsed;
}
