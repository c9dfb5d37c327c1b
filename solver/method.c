#include "solver/method.h"

#include "solver/names.h"

const Method *const METHODS[METHOD_COUNT] = {
    &METHOD_OFFSETS, &METHOD_PADDED, &METHOD_BITMASK, &METHOD_CHASE, &METHOD_ALGEBRA,
};

bool method_suits(const Method *method, const Puzzle *puzzle) {
    return method->kind == puzzle->kind && puzzle->board.size <= method->max_size;
}

const Method *method_after(const Method *method, const Puzzle *puzzle) {
    int index = METHOD_COUNT - 1;
    while (method && index > 0 && METHODS[index] != method)
        index--;
    for (int ahead = 1; ahead <= METHOD_COUNT; ahead++) {
        const Method *next = METHODS[(index + ahead) % METHOD_COUNT];
        if (method_suits(next, puzzle))
            return next;
    }
    return method;
}

const Method *method_choose(const char *name, const Puzzle *puzzle, Error *error) {
    if (!name || !name[0])
        return method_after(NULL, puzzle);

    const char *names[METHOD_COUNT];
    Phrase suitable = {""};
    for (int i = 0; i < METHOD_COUNT; i++) {
        names[i] = METHODS[i]->name;
        if (method_suits(METHODS[i], puzzle))
            phrase_join(&suitable, ", ", names[i]);
    }
    const int index = name_find(name, names, METHOD_COUNT, W_NOUN_METHOD, error);
    if (index < 0)
        return NULL;

    const Method *method = METHODS[index];
    if (method_suits(method, puzzle))
        return method;
    if (method->kind != puzzle->kind)
        refuse(error, E_METHOD_OF_OTHER_PUZZLE, name, puzzle_title(puzzle->kind), suitable.text);
    else
        refuse(error, E_METHOD_LIMIT, name, method->max_size, puzzle->board.size, suitable.text);
    return NULL;
}
