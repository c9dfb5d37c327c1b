#include "solver/check/check.h"

#include "solver/puzzle/type.h"
#include "solver/source/source.h"
#include "solver/source/words.def"
#include <string.h>

Phrase puzzle_names(void) {
    Phrase names = {""};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        phrase_join(&names, ", ", PUZZLE_TYPES[i]->name);
    return names;
}

static Phrase list_signatures(const PuzzleType *chosen) {
    Phrase signatures = {""};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        Phrase grids = {""};
        for (const GridKind *const *kind = PUZZLE_TYPES[i]->grids; *kind; kind++)
            phrase_join(&grids, ", ", (*kind)->name);
        if (!chosen || chosen == PUZZLE_TYPES[i])
            phrase_join(&signatures, " / ", phrase_printf("solution(%s)", grids.text).text);
    }
    return signatures;
}

/* Each way to tell, in the order in which they are tried among the puzzles that could be meant. */
typedef enum { BY_COUNT, BY_PARAMETERS, BY_NEEDED_COUNT, BY_WORDS, WAY_COUNT } Way;

static bool names_grids(const char *source, const PuzzleType *type) {
    const GridKind *const *kind = type->grids;
    while (*kind && has_word(source, strchr(source, '\0'), (*kind)->name))
        kind++;
    return !*kind;
}

/* A file that fails as it loads could be for any puzzle. */
static bool suggests(Way way, const Runner *runner, const Result *loaded, const PuzzleType *type) {
    const bool is_ready = loaded->kind == RESULT_READY;
    const char *counts = loaded->text.text;
    int count = 0;
    while (type->grids[count])
        count++;
    if (is_ready && !memchr(counts, '0' + count, strcspn(counts, "\n")))
        return false;
    return way == BY_PARAMETERS     ? solution_names_grids(runner->source, type)
           : way == BY_NEEDED_COUNT ? is_ready && counts[0] == '0' + count && counts[1] == ' '
           : way == BY_WORDS        ? names_grids(runner->source, type)
                                    : true;
}

/* The rest of a line that starts with `word`; or "". */
static Phrase line_after(const char *word, const char *line, size_t most_characters) {
    if (strncmp(line, word, strlen(word)) != 0)
        return (Phrase){""};
    line += strlen(word);
    return phrase_excerpt(phrase_printf("%.*s", (int)strcspn(line, "\n"), line).text,
                          most_characters);
}

bool refuse_unfit(const Runner *runner, const Result *result, Error *error) {
    enum { LONGEST_MODULE = 24 };
    const Phrase module = line_after("missing ", result->text.text, LONGEST_MODULE);
    const char *rest = strchr(result->text.text, '\n');
    if (!module.text[0] || !rest)
        return refuse(error, E_DOES_NOT_LOAD, runner->name, result->text.text);
    const Phrase lines = quote_lines_within(rest, PHRASE_CAPACITY / 3);
    return runner->installer
               ? refuse(error, E_MISSING_MODULE, runner->name, module.text, lines.text,
                        runner->installer)
               : refuse(error, E_MODULE_NOT_HERE, runner->name, module.text, lines.text);
}

void note_loading(const Result *loaded, Sentences *notes) {
    static const struct {
        const char *word;
        const Wording *wording;
    } NOTES[] = {
        {"several ", W_LAST_DEFINITION}, {"missing ", W_UNUSED_MODULE}, {"passed ", W_PASSED_OVER}};
    const char *line = loaded->kind == RESULT_READY ? loaded->text.text : "";
    while ((line = strchr(line, '\n'))) {
        line++;
        for (int i = 0; i < COUNT_OF(NOTES); i++) {
            const Phrase rest = line_after(NOTES[i].word, line, LONGEST_EXCERPT);
            if (rest.text[0])
                sentences_add(notes, SENTENCE(NOTES[i].wording, rest.text));
        }
    }
}

const PuzzleType *tell_puzzle(const Runner *runner, const Result *loaded, const PuzzleType *chosen,
                              Error *error) {
    bool does_any_fit = false;
    for (Way way = 0; way < WAY_COUNT && loaded->kind != RESULT_UNFIT; way++) {
        const PuzzleType *found = NULL;
        int count = 0;
        for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
            if ((!chosen || PUZZLE_TYPES[i] == chosen) &&
                suggests(way, runner, loaded, PUZZLE_TYPES[i])) {
                found = PUZZLE_TYPES[i];
                count++;
            }
        }
        if (count == 1)
            return found;
        does_any_fit |= count > 0;
    }
    if (loaded->kind == RESULT_READY && !does_any_fit)
        refuse(error, E_NO_FUNCTION, runner->name, list_signatures(chosen).text);
    else if (loaded->kind == RESULT_READY)
        refuse(error, E_WHICH_PUZZLE, runner->name, puzzle_names().text);
    else if (loaded->text.text[0])
        refuse_unfit(runner, loaded, error);
    else
        refuse(error, E_NEVER_LOADS, runner->name);
    return NULL;
}
