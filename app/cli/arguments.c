#include "app/cli/arguments.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "app/cli/syntax.h"
#include "app/cli/words.def"
#include "solver/base/basics.h"
#include "solver/base/names.h"

enum { MAX_OPERANDS = 4 }; /* a command, its operands, and one to complain of */

static OptionName find_option(const char *name) {
    OptionName option = 0;
    while (option < OPTION_COUNT && strcmp(name, OPTIONS[option].name) != 0 &&
           !(OPTIONS[option].alias && strcmp(name, OPTIONS[option].alias) == 0))
        option++;
    return option;
}

static Phrase option_part(const char *word) {
    return phrase_word(word, strcspn(word, "="));
}

/* A file's name and a puzzle's text may start with a dash too. */
static bool is_option(const char *word) {
    if (word[0] != '-' || !word[1])
        return false;
    return find_option(option_part(word).text) < OPTION_COUNT ||
           !(isdigit((unsigned char)word[1]) || strpbrk(option_part(word).text, " \n[") ||
             access(word, F_OK) == 0);
}

static bool refuse_option(const char *typed, Error *error) {
    if (!check_lookalikes(typed, error))
        return false;
    const char *names[OPTION_COUNT];
    for (int i = 0; i < OPTION_COUNT; i++)
        names[i] = OPTIONS[i].name + 2;
    const int nearest = name_nearest(typed + strspn(typed, "-"), names, OPTION_COUNT);
    if (nearest < 0)
        return refuse(error, E_UNKNOWN_OPTION, quote_path(typed).text);
    return refuse(error, E_MISTYPED_OPTION, quote_path(typed).text, OPTIONS[nearest].name);
}

/* Moves `index` past a value that is a word of its own. */
static bool take_option(int count, const char *const *words, int *index, Arguments *out,
                        Error *error) {
    const Phrase name = option_part(words[*index]);
    const char *joined = strchr(words[*index], '=');
    const OptionName option = find_option(name.text);
    if (option == OPTION_COUNT)
        return refuse_option(name.text, error);
    if (!OPTIONS[option].value) {
        out->values[option] = "";
        return !joined || refuse(error, E_NEEDLESS_VALUE, name.text);
    }
    if (!joined && *index + 1 == count)
        return refuse(error, E_NO_VALUE, name.text, OPTIONS[option].value);
    out->values[option] = joined ? joined + 1 : words[++*index];
    return true;
}

static bool take_operands(const char *const *operands, int count, Arguments *out, Error *error) {
    if (count == 0)
        return true;
    const int command = name_find(operands[0], COMMAND_NAMES, COMMAND_COUNT, W_NOUN_COMMAND, error);
    out->names_command = command >= 0;
    if (out->names_command) {
        out->command = (Command)command;
        operands++;
        count--;
    } else if (access(operands[0], F_OK) != 0 && isalpha((unsigned char)operands[0][0]) &&
               (count > 1 || name_nearest(operands[0], COMMAND_NAMES, COMMAND_COUNT) >= 0)) {
        return false;
    }
    const bool takes_two = out->command == COMMAND_CODE || out->command == COMMAND_RECORD;
    const int allowed = out->command == COMMAND_EXAMPLES ? 0 : takes_two ? 2 : 1;
    for (int i = 0; i < min_int(count, allowed); i++)
        out->operands[i] = operands[i];
    out->operand_count = count;
    return count <= allowed || out->command == COMMAND_CHECK ||
           refuse(error, E_EXTRA_ARGUMENT, quote_path(operands[allowed]).text,
                  COMMAND_NAMES[out->command]);
}

static bool check_options_belong(const Arguments *arguments, Error *error) {
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (!arguments->values[option - OPTIONS] || option->commands >> arguments->command & 1)
            continue;
        Phrase owners = {""};
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            if (option->commands >> command & 1)
                phrase_join(&owners, ", ", COMMAND_NAMES[command]);
        }
        return refuse(error, E_OPTION_ELSEWHERE, option->alias ? option->alias : option->name,
                      COMMAND_NAMES[arguments->command], owners.text);
    }
    return true;
}

/* But for free text, a value is a name or a number, which no lookalike belongs in. */
static bool check_lookalikes_in_values(const Arguments *arguments, Error *error) {
    for (OptionName option = 0; option < OPTION_COUNT; option++) {
        const bool is_free =
            option == OPTION_TITLE || option == OPTION_OUTPUT || option == OPTION_RUN;
        if (arguments->values[option] && !is_free &&
            !check_lookalikes(arguments->values[option], error))
            return false;
    }
    return true;
}

/* Such as –at. A puzzle's text has a space or a bracket, or starts with no letter. */
static bool is_meant_as_option(const char *word) {
    const char *name = after_dashes(word);
    return name > word && isalpha((unsigned char)*name) && !strpbrk(option_part(word).text, " \n[");
}

/* The first `room` operands are kept. */
static bool sort_words(int count, const char *const *words, const char **operands, int room,
                       Arguments *out, Error *error) {
    *out = (Arguments){.command = COMMAND_VIEW};
    int operand_count = 0;
    bool options_ended = false;
    bool is_well = true; /* it reads on past a fault, as --lang may follow */
    Error unused;
    const char *suspect = NULL; /* the first operand that has a lookalike, and is no file */
    for (int i = 0; i < count; i++) {
        if (!options_ended && strcmp(words[i], "--") == 0) {
            options_ended = true;
        } else if (!options_ended && is_option(words[i])) {
            is_well &= take_option(count, words, &i, out, is_well ? error : &unused);
        } else if (operand_count == 0 && !options_ended && strcmp(words[i], "help") == 0) {
            out->values[OPTION_HELP] = "";
        } else {
            if (!suspect && !check_lookalikes(words[i], &unused) && access(words[i], F_OK) != 0)
                suspect = words[i];
            if (operand_count++ < room)
                operands[operand_count - 1] = words[i];
        }
    }
    if (!is_well)
        return false;
    const bool is_sorted = take_operands(operands, operand_count, out, error);
    if (suspect && (!is_sorted || is_meant_as_option(suspect)))
        return check_lookalikes(suspect, error);
    return is_sorted && (out->values[OPTION_HELP] || (check_options_belong(out, error) &&
                                                      check_lookalikes_in_values(out, error)));
}

bool arguments_sort(int count, const char *const *words, Arguments *out, Error *error) {
    const char *operands[MAX_OPERANDS] = {"", "", "", ""};
    return sort_words(count, words, operands, MAX_OPERANDS, out, error);
}

void arguments_list_operands(int count, const char *const *words, const char **out) {
    sort_words(count, words, out, count, &(Arguments){0}, &(Error){0});
}
