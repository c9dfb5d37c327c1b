#include <stdio.h>

#include "app/cli/words.def"
#include "app/commands/code.def"
#include "app/commands/commands.h"
#include "render/scene/code/listing.h"
#include "solver/base/names.h"

static bool ask_for_method(Error *error) {
    Phrase names = {""};
    for (int i = 0; method_at(i); i++)
        phrase_join(&names, ", ", method_at(i)->name);
    return refuse(error, E_CODE_NEEDS_METHOD, method_at(0)->name, names.text);
}

static bool ask_for_language(const Method *method, Error *error) {
    Phrase names = {""};
    for (CodeLanguage code = 0; code < CODE_LANGUAGE_COUNT; code++)
        phrase_join(&names, ", ", CODE_LANGUAGE_NAMES[code]);
    return refuse(error, E_CODE_NEEDS_LANGUAGE, method->name, names.text);
}

bool run_code(const Options *options, Error *error) {
    if (!options->input)
        return ask_for_method(error);
    const Method *method = method_find(options->input, error);
    if (!method)
        return false;
    if (!options->second_operand)
        return ask_for_language(method, error);
    const int code = name_find(options->second_operand, CODE_LANGUAGE_NAMES, CODE_LANGUAGE_COUNT,
                               W_NOUN_CODE, error);
    if (code < 0)
        return false;
    char *text = listing_text(method, (CodeLanguage)code, options->language);
    if (!text)
        return give_up(error, E_NO_MEMORY);
    fputs(text, stdout);
    free(text);
    return true;
}
