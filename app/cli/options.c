#include "app/cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "app/cli/arguments.h"
#include "app/words.h"
#include "solver/names.h"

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
    const bool is_number = parse_integer(phrase_printf("%.*s", (int)length, text).text, &side);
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

static void read_hold(Parser *parser, ExportRequest *request) {
    const char *text = value_of(parser, OPTION_HOLD);
    if (!text)
        return;
    char *end = NULL;
    request->hold = strtod(text, &end);
    if (end == text || *end || !(request->hold >= 0 && request->hold <= MAX_HOLD))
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
    request->has_range = request->steps.from || request->steps.to || every;
    if (parser->is_well && request->steps.at && request->has_range)
        parser->is_well = refuse(parser->error, E_AT_AND_RANGE);
}

static void read_look(Parser *parser, Look *look) {
    look->theme = read_name(parser, value_of(parser, OPTION_THEME), THEME_NAMES, THEME_COUNT,
                            W_NOUN_THEME, look->theme);
    look->layout = read_name(parser, value_of(parser, OPTION_LAYOUT), LAYOUT_NAMES, LAYOUT_COUNT,
                             W_NOUN_LAYOUT, look->layout);
    look->digits = value_of(parser, OPTION_DIGITS);
    look->transparent = value_of(parser, OPTION_TRANSPARENT);
    look->title = value_of(parser, OPTION_TITLE);
}

static void read_request(Parser *parser, ExportRequest *request) {
    request->path = value_of(parser, OPTION_OUTPUT);
    request->force = value_of(parser, OPTION_FORCE);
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

static void read_recipe(Parser *parser, Options *options) {
    Recipe *recipe = &options->recipe;
    recipe->kind = read_name(parser, options->input, PUZZLE_NAMES, PUZZLE_KIND_COUNT, W_NOUN_PUZZLE,
                             PUZZLE_LOCK);
    const bool is_lock = recipe->kind == PUZZLE_LOCK;
    if (!is_lock && value_of(parser, OPTION_M))
        parser->is_well = refuse(parser->error, E_NO_KEY_SIZE);
    const int largest = puzzle_max_size(recipe->kind);
    const int key_size = read_int(parser, OPTION_M, 1, largest, 0);
    recipe->size = read_int(parser, OPTION_N, 1, largest, is_lock ? max_int(5, key_size) : 4);
    recipe->key_size = key_size ? key_size : min_int(3, recipe->size);
    recipe->unsolvable = value_of(parser, OPTION_UNSOLVABLE);
    options->count = read_int(parser, OPTION_HOW_MANY, 1, INT32_MAX, 1);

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
    if (!options->input && command != COMMAND_VIEW && command != COMMAND_EXAMPLES)
        return refuse(error, E_NO_INPUT, COMMAND_NAMES[command]);
    return command != COMMAND_EXPORT || options->request.path || refuse(error, E_NO_OUTPUT);
}

bool options_parse(int count, const char *const *words, Options *out, Error *error) {
    Parser parser = {.error = error};
    parser.is_well = arguments_sort(count, words, &parser.arguments, error);
    const Arguments *arguments = &parser.arguments;
    *out = (Options){
        .command = arguments->command,
        .names_command = arguments->names_command,
        .wants_help = arguments->values[OPTION_HELP],
        .wants_version = arguments->values[OPTION_VERSION],
        .input = arguments->operand,
        .method = arguments->values[OPTION_METHOD],
        .compare = arguments->values[OPTION_COMPARE],
        .json = arguments->values[OPTION_JSON],
        .request = EXPORT_DEFAULTS,
    };
    out->language = read_name(&parser, arguments->values[OPTION_LANG], LANGUAGE_NAMES,
                              LANGUAGE_COUNT, W_NOUN_LANGUAGE, locale_language());
    if (out->wants_help || out->wants_version)
        return parser.is_well;

    if (out->command == COMMAND_VIEW)
        out->request.look = (Look){.theme = THEME_DARK, .layout = LAYOUT_FULL};
    out->request.look.language = out->language;
    out->case_number = read_int(&parser, OPTION_CASE, 1, INT32_MAX, 0);
    read_request(&parser, &out->request);
    if (out->command == COMMAND_RANDOM)
        read_recipe(&parser, out);
    return parser.is_well && check_complete(out, error);
}
