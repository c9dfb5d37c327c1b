#include "app/cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "app/cli/arguments.h"
#include "app/cli/words.def"
#include "app/input.h"
#include "solver/base/names.h"
#include "solver/puzzle/type.h"

/* Each reader leaves its result alone if the option is absent, and does nothing after an error. */
typedef struct {
    Arguments arguments;
    Error *error;
    bool is_well;
} Parser;

static const char *value_of(const Parser *parser, OptionName option) {
    return parser->is_well ? parser->arguments.values[option] : NULL;
}

static int64_t read_number(Parser *parser, OptionName option, int64_t low, int64_t high,
                           int64_t otherwise) {
    const char *text = value_of(parser, option);
    int64_t number = otherwise;
    if (!text || (parse_integer(text, &number) && number >= low && number <= high))
        return number;
    parser->is_well =
        refuse(parser->error, E_BAD_NUMBER, OPTIONS[option].name, quote_path(text).text, low, high);
    return otherwise;
}

static int read_int(Parser *parser, OptionName option, int low, int high, int otherwise) {
    return (int)read_number(parser, option, low, high, otherwise);
}

static unsigned read_name(Parser *parser, const char *text, const char *const *names, int count,
                          const Wording *noun, unsigned otherwise) {
    if (!text || !parser->is_well)
        return otherwise;
    const int index = name_find(text, names, count, noun, parser->error);
    parser->is_well = index >= 0;
    return index >= 0 ? (unsigned)index : otherwise;
}

static bool parse_side(const char *text, size_t length, int *out) {
    int64_t side = 0;
    const bool is_number = parse_integer(phrase_word(text, length).text, &side);
    *out = (int)clamp_int64(side, MIN_SIDE, MAX_SIDE);
    return is_number && side == *out;
}

static void read_size(Parser *parser, ExportRequest *request) {
    const char *text = value_of(parser, OPTION_SIZE);
    if (!text)
        return;
    const char *cross = strpbrk(text, "xX");
    if (!cross || !parse_side(text, (size_t)(cross - text), &request->width) ||
        !parse_side(cross + 1, strlen(cross + 1), &request->height))
        parser->is_well =
            refuse(parser->error, E_BAD_SIZE, quote_path(text).text, MIN_SIDE, MAX_SIDE);
}

static bool parse_decimal(const char *text, double low, double high, double *out) {
    char *end = NULL;
    *out = strtod(text, &end);
    return end != text && !*end && *out >= low && *out <= high;
}

static double read_decimal(Parser *parser, OptionName option, double low, double high,
                           double otherwise) {
    const char *text = value_of(parser, option);
    double number = otherwise;
    if (text && !parse_decimal(text, low, high, &number))
        parser->is_well =
            refuse(parser->error, E_BAD_DECIMAL, OPTIONS[option].name, quote_path(text).text,
                   phrase_printf("%g", low).text, phrase_printf("%g", high).text);
    return number;
}

static void read_hold(Parser *parser, ExportRequest *request) {
    const char *text = value_of(parser, OPTION_HOLD);
    if (text && strcmp(text, "auto") == 0)
        request->hold = HOLD_AUTO;
    else if (text && !parse_decimal(text, 0, MAX_HOLD, &request->hold))
        parser->is_well = refuse(parser->error, E_BAD_HOLD, quote_path(text).text, MAX_HOLD);
}

static void read_steps(Parser *parser, ExportRequest *request) {
    const char *every = value_of(parser, OPTION_EVERY);
    request->steps = (SelectionRequest){
        .at = value_of(parser, OPTION_AT),
        .from = value_of(parser, OPTION_FROM),
        .to = value_of(parser, OPTION_TO),
    };
    request->steps.grain =
        read_name(parser, every, GRAIN_NAMES, GRAIN_COUNT, W_NOUN_GRAIN, GRAIN_STEP);
    request->steps.is_range = request->steps.from || request->steps.to || every;
    if (parser->is_well && request->steps.at && request->steps.is_range)
        parser->is_well = refuse(parser->error, E_AT_AND_RANGE);
}

static void read_look(Parser *parser, Look *look) {
    look->theme = read_name(parser, value_of(parser, OPTION_THEME), THEME_NAMES, THEME_COUNT,
                            W_NOUN_THEME, look->theme);
    look->layout =
        read_name(parser, value_of(parser, OPTION_LAYOUT), LAYOUT_NAMES, LAYOUT_COUNT,
                  W_NOUN_LAYOUT, value_of(parser, OPTION_CODE) ? LAYOUT_FULL : look->layout);
    look->code = read_name(parser, value_of(parser, OPTION_CODE), CODE_LANGUAGE_NAMES,
                           CODE_LANGUAGE_COUNT, W_NOUN_CODE, look->code);
    look->fits = value_of(parser, OPTION_FIT) || look->layout == LAYOUT_BARE;
    look->text_scale =
        read_decimal(parser, OPTION_TEXT_SCALE, LEAST_TEXT_SCALE, MOST_TEXT_SCALE, 0);
    look->digits = value_of(parser, OPTION_DIGITS);
    look->transparent = value_of(parser, OPTION_TRANSPARENT);
}

static void read_title(Parser *parser, Options *options) {
    const char *typed = value_of(parser, OPTION_TITLE);
    if (!typed)
        return;
    char *title = drawable_text(typed);
    parser->is_well = title || give_up(parser->error, E_NO_MEMORY);
    phrase_append(&options->title, title ? title : "");
    options->request.look.title = options->title.text;
    free(title);
}

static void read_request(Parser *parser, ExportRequest *request) {
    request->path = value_of(parser, OPTION_OUTPUT);
    request->force = value_of(parser, OPTION_FORCE);
    request->diagram = value_of(parser, OPTION_DIAGRAM);
    request->asks = value_of(parser, OPTION_ASK);
    request->slide = read_int(parser, OPTION_SLIDE, 0, INT32_MAX, BY_DEFAULT);
    request->worksheet = read_name(parser, value_of(parser, OPTION_WORKSHEET), WORKSHEET_NAMES,
                                   WORKSHEET_NONE, W_NOUN_WORKSHEET, WORKSHEET_NONE);
    read_steps(parser, request);
    read_look(parser, &request->look);
    read_size(parser, request);
    read_hold(parser, request);
    request->tween = read_int(parser, OPTION_TWEEN, 0, MAX_TWEEN, BY_DEFAULT);
    request->fps = read_int(parser, OPTION_FPS, 1, MAX_FPS, BY_DEFAULT);
    request->columns = read_int(parser, OPTION_SHEET, 1, MAX_COLUMNS, 0);
    request->max_steps =
        read_number(parser, OPTION_MAX_FRAMES, 1, INT64_C(1000000000000), DEFAULT_MAX_STEPS);
}

static const PuzzleType *read_puzzle_type(Parser *parser, const char *name) {
    if (!name || !parser->is_well)
        return NULL;
    const PuzzleType *type = puzzle_type_find(name, parser->error);
    parser->is_well = type;
    return type;
}

static void read_recipe(Parser *parser, Options *options) {
    Recipe *recipe = &options->recipe;
    const PuzzleType *type = recipe->type = read_puzzle_type(parser, options->input);
    if (!type)
        return;
    if (type->usual_key_size == 0 && value_of(parser, OPTION_M))
        parser->is_well = refuse(parser->error, E_NO_KEY_SIZE, type->title);
    const int key_size = read_int(parser, OPTION_M, 1, type->max_size, 0);
    recipe->size =
        read_int(parser, OPTION_N, 1, type->max_size, max_int(type->usual_size, key_size));
    recipe->key_size = key_size ? key_size : min_int(type->usual_key_size, recipe->size);
    recipe->unsolvable = value_of(parser, OPTION_UNSOLVABLE);
    options->count = read_int(parser, OPTION_HOW_MANY, 1, INT32_MAX, 0);
    options->is_tricky = value_of(parser, OPTION_TRICKY);
    if (options->is_tricky && (key_size || recipe->unsolvable || value_of(parser, OPTION_N)))
        parser->is_well = refuse(parser->error, E_TRICKY_ALONE);
}

static void read_check(Parser *parser, Options *options) {
    enum { MAX_CASES = 100000, USUAL_SECONDS = 10, MAX_SECONDS = 3600 };
    options->run = value_of(parser, OPTION_RUN);
    options->puzzle = read_puzzle_type(parser, value_of(parser, OPTION_PUZZLE));
    options->cases = read_int(parser, OPTION_CASES, 1, MAX_CASES, 0);
    options->timeout = read_decimal(parser, OPTION_TIMEOUT, 0.01, MAX_SECONDS, USUAL_SECONDS);
    options->opens_view = value_of(parser, OPTION_VIEW);
}

static void read_seed(Parser *parser, Options *options) {
    const char *seed = value_of(parser, OPTION_SEED);
    options->has_seed = seed;
    if (!seed)
        return;
    char *end = NULL;
    errno = 0;
    options->seed = strtoull(seed, &end, 10);
    if (!isdigit((unsigned char)seed[0]) || *end || errno)
        parser->is_well = refuse(parser->error, E_BAD_SEED, quote_path(seed).text);
}

static Language locale_language(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && locale[0])
            return strncmp(locale, "ko", 2) == 0 && !isalpha((unsigned char)locale[2])
                       ? LANGUAGE_KO
                       : LANGUAGE_EN;
    }
    return LANGUAGE_EN;
}

static bool check_complete(const Options *options, Error *error) {
    const Command command = options->command;
    if (!options->input && command == COMMAND_RANDOM)
        return refuse(error, E_NO_KIND);
    const char *path = options->request.path;
    const bool has_start_page =
        command == COMMAND_VIEW || (path && format_by_ending(path) == FORMAT_HTML);
    if (!options->input && OPTIONS[OPTION_CASE].commands >> command & 1 && !has_start_page &&
        command != COMMAND_RECORD)
        return refuse(error, E_NO_INPUT, COMMAND_NAMES[command]);
    return true;
}

bool options_parse(int count, const char *const *words, Options *out, Error *error) {
    Parser parser = {.error = error, .is_well = true};
    const bool is_sorted = arguments_sort(count, words, &parser.arguments, error);
    const Arguments *arguments = &parser.arguments;
    *out = (Options){
        .command = arguments->command,
        .names_command = arguments->names_command,
        .wants_help = arguments->values[OPTION_HELP],
        .wants_version = arguments->values[OPTION_VERSION],
        .input = arguments->operands[0],
        .second_operand = arguments->operands[1],
        .words = words,
        .word_count = count,
        .operand_count = arguments->operand_count,
        .sets_theme = arguments->values[OPTION_THEME],
        .sets_language = arguments->values[OPTION_LANG],
        .sets_layout = arguments->values[OPTION_LAYOUT],
        .method = arguments->values[OPTION_METHOD],
        .compare = arguments->values[OPTION_COMPARE],
        .json = arguments->values[OPTION_JSON],
        .request = EXPORT_DEFAULTS,
    };
    out->language = read_name(&parser, arguments->values[OPTION_LANG], LANGUAGE_NAMES,
                              LANGUAGE_COUNT, W_NOUN_LANGUAGE, locale_language());
    parser.is_well &= is_sorted;
    if (out->wants_help || out->wants_version)
        return parser.is_well;

    if (out->command == COMMAND_VIEW)
        out->request.look = (Look){.theme = THEME_DARK, .layout = LAYOUT_FULL};
    out->request.look.language = out->language;
    out->case_number = read_int(&parser, OPTION_CASE, 1, INT32_MAX, 0);
    read_request(&parser, &out->request);
    read_title(&parser, out);
    if (out->command == COMMAND_RANDOM)
        read_recipe(&parser, out);
    read_seed(&parser, out);
    read_check(&parser, out);
    return parser.is_well && check_complete(out, error);
}

const char *first_given(const OptionUse *uses, int count) {
    for (int i = 0; i < count; i++) {
        if (uses[i].is_given)
            return OPTIONS[uses[i].option].name;
    }
    return NULL;
}
