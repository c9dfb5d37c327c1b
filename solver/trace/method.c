#include "solver/trace/method.h"

#include <string.h>

#include "solver/base/names.h"
#include "solver/puzzle/type.h"
#include "solver/run/run.h"

const Method *method_at(int index) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        for (const Method *const *method = PUZZLE_TYPES[i]->methods; *method; method++) {
            if (index-- == 0)
                return *method;
        }
    }
    return NULL;
}

const Method *method_find(const char *name, Error *error) {
    const char *names[MAX_METHODS];
    int count = 0;
    for (; count < MAX_METHODS && method_at(count); count++)
        names[count] = method_at(count)->name;
    return method_at(name_find(name, names, count, W_NOUN_METHOD, error));
}

bool method_suits(const Method *method, const Puzzle *puzzle) {
    if (method->run)
        return puzzle_equal(&method->run->saved.puzzle, puzzle);
    return method->type == puzzle->type && puzzle->board.size <= method->max_size;
}

const Method *method_after(const Method *method, const Puzzle *puzzle) {
    const Method *first = NULL;
    bool is_past = false;
    for (const Method *const *next = puzzle->type->methods; *next; next++) {
        if (method_suits(*next, puzzle) && is_past)
            return *next;
        if (method_suits(*next, puzzle) && !first)
            first = *next;
        is_past |= *next == method;
    }
    return first;
}

const Method *method_choose(const char *name, const Puzzle *puzzle, Error *error) {
    const Method *method = name && name[0] ? method_find(name, error) : method_after(NULL, puzzle);
    if (!method || method_suits(method, puzzle))
        return method;

    Phrase suitable = {""};
    for (const Method *const *other = puzzle->type->methods; *other; other++) {
        if (method_suits(*other, puzzle))
            phrase_join(&suitable, ", ", (*other)->name);
    }
    if (method->type != puzzle->type)
        refuse(error, E_METHOD_OF_OTHER_PUZZLE, name, puzzle->type->title, suitable.text);
    else
        refuse(error, E_METHOD_LIMIT, name, method->max_size, puzzle->board.size, suitable.text);
    return NULL;
}

const Method *method_of_saved(const char *name, const SavedPuzzle *saved, Error *error) {
    if (saved->run && (!name || strcmp(name, saved->run->method.name) == 0))
        return &saved->run->method;
    return method_choose(name ? name : saved->method, &saved->puzzle, error);
}
