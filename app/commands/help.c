#include <stdio.h>
#include <string.h>

#include "app/cli/words.def"
#include "app/commands/commands.h"

typedef struct {
    const char *usage;
    const Wording *summary;
    const char *example;
} CommandHelp;

static const CommandHelp COMMANDS[COMMAND_COUNT] = {
    [COMMAND_VIEW] = {"[view] [INPUT|LESSON]", H_VIEW, "clocks-lesson --at answer"},
    [COMMAND_SOLVE] = {"solve INPUT", H_SOLVE, "solve '[[2,2],[2,0]]' --json"},
    [COMMAND_TRACE] = {"trace INPUT", H_TRACE, "trace lock --from answer --to answer"},
    [COMMAND_EXPORT] = {"export INPUT -o PATH", H_EXPORT,
                        "export clocks-lesson -o win.gif --from answer --to answer --every row"},
    [COMMAND_RANDOM] = {"random lock|clocks", H_RANDOM, "random clocks --n 8 --seed 1"},
    [COMMAND_EXAMPLES] = {"examples", H_EXAMPLES, "examples --json"},
    [COMMAND_LESSONS] = {"lessons [NAME]", H_LESSONS, "lessons clocks > my-lesson.md"},
    [COMMAND_CODE] = {"code METHOD LANGUAGE", H_CODE, "code chase python"},
    [COMMAND_CHECK] = {"check FILE...|FOLDER", H_CHECK, "check my-solution.py --view"},
    [COMMAND_RECORD] = {"record FILE [INPUT]", H_RECORD, "record my-solution.py -o run.json"},
};

static void print_option_names(Language language) {
    enum { WIDTH = 80 };
    int column = printf("\n%s", H_OPTIONS->text[language]);
    for (OptionName name = 0; name < OPTION_HELP; name++) {
        const char *spelling = OPTIONS[name].alias ? OPTIONS[name].alias : OPTIONS[name].name;
        if (column + (int)strlen(spelling) >= WIDTH)
            column = printf("\n        ") - 1;
        column += printf(" %s", spelling);
    }
    putchar('\n');
}

static void print_usage(const char *usage, const Wording *summary, Language language) {
    printf("  quarterturn %-21s %s\n", usage, summary->text[language]);
}

static void print_overview(Language language) {
    printf("%s\n\n%s\n", H_ABOUT->text[language], H_USAGE->text[language]);
    for (Command command = 0; command < COMMAND_COUNT; command++)
        print_usage(COMMANDS[command].usage, COMMANDS[command].summary, language);
    print_usage("COMMAND --help", H_HELP, language);
    print_usage("--version", H_VERSION, language);
    fputs(H_INPUT->text[language], stdout);
    print_option_names(language);
    printf("\n%s\n", H_EXAMPLE_LIST->text[language]);
    for (Command command = 0; command < COMMAND_COUNT; command++)
        printf("  quarterturn %s\n", COMMANDS[command].example);
    printf("\n%s\n", H_EXIT_STATUS->text[language]);
}

static bool takes(Command command, OptionName option) {
    return OPTIONS[option].commands >> command & 1;
}

static const Wording *help_of(Command command, OptionName option) {
    if (command == COMMAND_RECORD && option == OPTION_OUTPUT)
        return H_RECORD_OUTPUT;
    if (command == COMMAND_RECORD && option == OPTION_TIMEOUT)
        return H_RECORD_TIMEOUT;
    return &OPTIONS[option].help;
}

void print_help(const Options *options) {
    const Command command = options->command;
    const Language language = options->language;
    if (!options->names_command) {
        print_overview(language);
        return;
    }
    printf("%s quarterturn %s [OPTIONS]\n%s.\n\n%s\n", H_USAGE->text[language],
           COMMANDS[command].usage, COMMANDS[command].summary->text[language],
           H_OPTIONS_AND_DEFAULTS->text[language]);
    for (OptionName name = 0; name < OPTION_VERSION; name++) {
        const Option *option = &OPTIONS[name];
        Phrase form = phrase_printf("%s", option->alias ? option->alias : "");
        phrase_join(&form, ", ", option->name);
        if (option->value)
            phrase_join(&form, " ", option->value);
        if (takes(command, name))
            printf("  %-18s %s\n", form.text, help_of(command, name)->text[language]);
    }
    printf("%s%s\n%s\n  quarterturn %s\n",
           takes(command, OPTION_CASE) ? H_INPUT->text[language] : "",
           takes(command, OPTION_AT) ? H_WHERE->text[language] : "", H_EXAMPLE->text[language],
           COMMANDS[command].example);
}
