#include "app/cli/syntax.h"

const char *const COMMAND_NAMES[COMMAND_COUNT] = {"view",   "solve",  "trace",
                                                  "export", "random", "examples"};

enum {
    VIEW = 1 << COMMAND_VIEW,
    SOLVE = 1 << COMMAND_SOLVE,
    TRACE = 1 << COMMAND_TRACE,
    EXPORT = 1 << COMMAND_EXPORT,
    RANDOM = 1 << COMMAND_RANDOM,
    EXAMPLES = 1 << COMMAND_EXAMPLES,
    WITH_INPUT = VIEW | SOLVE | TRACE | EXPORT,
    ALL = WITH_INPUT | RANDOM | EXAMPLES
};

/* clang-format off */
const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", "PATH", EXPORT, .help = "x.png, x.svg, x.pdf, x.gif, x.mp4 or folder/", "-o"},
    [OPTION_METHOD] = {"--method", "M", WITH_INPUT, .help = "offsets, padded or bitmask; chase or algebra"},
    [OPTION_COMPARE] = {"--compare", "M", VIEW | EXPORT, .help = "a second method, side by side"},
    [OPTION_CASE] = {"--case", "K", WITH_INPUT, .help = "the K-th puzzle of an input that holds several"},
    [OPTION_JSON] = {"--json", .commands = SOLVE | EXAMPLES, .help = "one JSON object on each line"},
    [OPTION_AT] = {"--at", "WHERE", VIEW | TRACE | EXPORT, .help = "a position, or several split by commas"},
    [OPTION_FROM] = {"--from", "WHERE", TRACE | EXPORT, .help = "the first step of a range (1)"},
    [OPTION_TO] = {"--to", "WHERE", TRACE | EXPORT, .help = "the last step of a range (end)"},
    [OPTION_EVERY] = {"--every", "GRAIN", TRACE | EXPORT, .help = "keep each step, row, attempt or solution (step)"},
    [OPTION_SHEET] = {"--sheet", "COLUMNS", EXPORT, .help = "one captioned figure; in a PDF, an A4 handout"},
    [OPTION_SIZE] = {"--size", "WxH", EXPORT, .help = "in pixels, each side from 16 to 8192 (1920x1080)"},
    [OPTION_LAYOUT] = {"--layout", "L", VIEW | EXPORT, .help = "full, figure or board (window: full; export: figure)"},
    [OPTION_THEME] = {"--theme", "T", VIEW | EXPORT, .help = "dark, light or print (window: dark; export: light)"},
    [OPTION_TRANSPARENT] = {"--transparent", .commands = EXPORT, .help = "no background"},
    [OPTION_TITLE] = {"--title", "TEXT", EXPORT, .help = "a heading"},
    [OPTION_DIGITS] = {"--digits", .commands = VIEW | EXPORT, .help = "write the array's values on the cells"},
    [OPTION_TWEEN] = {"--tween", "N", EXPORT, .help = "frames of motion before each step (0; GIF, MP4: smooth)"},
    [OPTION_HOLD] = {"--hold", "SECONDS", EXPORT, .help = "the rest on each step (1.5; at grain step, 0.25)"},
    [OPTION_FPS] = {"--fps", "N", EXPORT, .help = "frames a second (GIF: 25; MP4: 30)"},
    [OPTION_MAX_FRAMES] = {"--max-frames", "N", EXPORT, .help = "allow this many kept steps (5000)"},
    [OPTION_FORCE] = {"--force", .commands = EXPORT, .help = "replace a folder's edited or foreign files"},
    [OPTION_N] = {"--n", "N", RANDOM, .help = "the size of the lock (5) or of the board (4)"},
    [OPTION_M] = {"--m", "M", RANDOM, .help = "the size of the key (3)"},
    [OPTION_SEED] = {"--seed", "S", RANDOM, .help = "the same seed gives the same puzzles"},
    [OPTION_HOW_MANY] = {"--count", "K", RANDOM, .help = "how many (1)"},
    [OPTION_UNSOLVABLE] = {"--unsolvable", .commands = RANDOM, .help = "puzzles with no solution"},
    [OPTION_LANG] = {"--lang", "en|ko", ALL, .help = "English or Korean (the locale's)"},
    [OPTION_HELP] = {"--help", .commands = ALL, .help = "this help", "-h"},
    [OPTION_VERSION] = {"--version", .commands = ALL, .help = "the version"},
};
/* clang-format on */
