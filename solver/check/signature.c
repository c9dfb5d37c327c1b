#include "solver/check/check.h"

#include "solver/puzzle/type.h"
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

/* A file that fails as it loads could be for any puzzle. */
static bool takes_grids(const Result *loaded, const PuzzleType *type) {
    int count = 0;
    while (type->grids[count])
        count++;
    return loaded->kind != RESULT_READY || strchr(loaded->text.text, '0' + count);
}

static bool names_grids(const char *source, const PuzzleType *type) {
    const GridKind *const *kind = type->grids;
    while (*kind && strstr(source, (*kind)->name))
        kind++;
    return !*kind;
}

static void refuse_puzzle(const Runner *runner, const Result *loaded, const PuzzleType *chosen,
                          int fitting, Error *error) {
    const char *name = runner->name;
    if (loaded->kind == RESULT_READY && fitting == 0)
        refuse(error, E_NO_FUNCTION, name, list_signatures(chosen).text);
    else if (loaded->kind == RESULT_READY)
        refuse(error, E_WHICH_PUZZLE, name, puzzle_names().text);
    else if (loaded->text.text[0])
        refuse(error, E_DOES_NOT_LOAD, name, loaded->text.text);
    else
        refuse(error, E_NEVER_LOADS, name);
}

const PuzzleType *tell_puzzle(const Runner *runner, const Result *loaded, const PuzzleType *chosen,
                              Error *error) {
    const PuzzleType *fitting = NULL, *named = NULL;
    int fitting_count = 0, named_count = 0;
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        const PuzzleType *type = PUZZLE_TYPES[i];
        if ((chosen && type != chosen) || !takes_grids(loaded, type))
            continue;
        fitting = type;
        fitting_count++;
        if (names_grids(runner->source, type)) {
            named = type;
            named_count++;
        }
    }
    if (loaded->kind != RESULT_UNFIT && (fitting_count == 1 || named_count == 1))
        return fitting_count == 1 ? fitting : named;
    refuse_puzzle(runner, loaded, chosen, fitting_count, error);
    return NULL;
}
