#include <stdio.h>
#include <string.h>

#include "app/cli/commands.h"

typedef struct {
    const char *usage, *summary, *example;
} CommandHelp;

static const CommandHelp COMMANDS[COMMAND_COUNT] = {
    [COMMAND_VIEW] = {"[view] [INPUT]", "Watch a search in a window; ? lists its keys",
                      "clocks-lesson --at answer"},
    [COMMAND_SOLVE] = {"solve INPUT", "Print the answer", "solve '[[2,2],[2,0]]' --json"},
    [COMMAND_TRACE] = {"trace INPUT", "Print the search's events as JSON Lines",
                       "trace lock --from answer --to answer"},
    [COMMAND_EXPORT] = {"export INPUT -o PATH", "Write pictures, a sheet, a handout or a film",
                        "export clocks-lesson -o win.gif --from answer --to answer --every row"},
    [COMMAND_RANDOM] = {"random lock|clocks", "Print random puzzles",
                        "random clocks --n 8 --seed 1"},
    [COMMAND_EXAMPLES] = {"examples", "List the built-in examples", "examples --json"},
};

static const char INPUT_HELP[] =
    "\nINPUT is a file, - for standard input, an example's name, or the puzzle's text.\n"
    "One grid is Clock Hands; two grids of 0 and 1 are a key and a lock.\n";

static const char WHERE_HELP[] =
    "\nWHERE is a step such as 120, or start, end, answer, attempt:74, solution:2,\n"
    "place:90:1:0 (rotation, row, col), top:0123 (the top row's turns) or marks.\n"
    "An attempt stands for its first step in --from, and for its verdict elsewhere.\n";

static void print_option_names(void) {
    enum { WIDTH = 80 };
    int column = printf("\nOptions:");
    for (OptionName name = 0; name < OPTION_HELP; name++) {
        const char *spelling = OPTIONS[name].alias ? OPTIONS[name].alias : OPTIONS[name].name;
        if (column + (int)strlen(spelling) >= WIDTH)
            column = printf("\n        ") - 1;
        column += printf(" %s", spelling);
    }
    putchar('\n');
}

static void print_overview(void) {
    puts("quarterturn shows how two exhaustive searches work: Lock and Key, and Clock Hands.\n\n"
         "Usage:");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        printf("  quarterturn %-21s %s\n", COMMANDS[command].usage, COMMANDS[command].summary);
    printf("  quarterturn %-21s %s\n", "COMMAND --help", "List a command's options");
    printf("  quarterturn %-21s %s\n%s", "--version", "Print the version", INPUT_HELP);
    print_option_names();
    puts("\nExamples:");
    for (Command command = 0; command < COMMAND_EXAMPLES; command++)
        printf("  quarterturn %s\n", COMMANDS[command].example);
    puts("\nExit status: 0 for any answer, 2 for bad input or usage, 1 for any other failure.");
}

static bool takes(Command command, OptionName option) {
    return OPTIONS[option].commands >> command & 1;
}

void print_help(const Options *options) {
    const Command command = options->command;
    if (!options->names_command) {
        print_overview();
        return;
    }
    printf("Usage: quarterturn %s [OPTIONS]\n%s.\n\nOptions, with their defaults:\n",
           COMMANDS[command].usage, COMMANDS[command].summary);
    for (OptionName name = 0; name < OPTION_VERSION; name++) {
        const Option *option = &OPTIONS[name];
        Phrase form = phrase_printf("%s", option->alias ? option->alias : "");
        phrase_join(&form, ", ", option->name);
        if (option->value)
            phrase_join(&form, " ", option->value);
        if (takes(command, name))
            printf("  %-18s %s\n", form.text, option->help);
    }
    printf("%s%s\nExample:\n  quarterturn %s\n", takes(command, OPTION_CASE) ? INPUT_HELP : "",
           takes(command, OPTION_AT) ? WHERE_HELP : "", COMMANDS[command].example);
}
