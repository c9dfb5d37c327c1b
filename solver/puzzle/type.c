#include "solver/puzzle/type.h"

#include "solver/base/names.h"

const PuzzleType *puzzle_type_find(const char *name, Error *error) {
    const char *names[PUZZLE_TYPE_COUNT];
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++)
        names[i] = PUZZLE_TYPES[i]->name;
    const int index = name_find(name, names, PUZZLE_TYPE_COUNT, W_NOUN_PUZZLE, error);
    return index < 0 ? NULL : PUZZLE_TYPES[index];
}

int puzzle_type_index(const PuzzleType *type) {
    int index = PUZZLE_TYPE_COUNT - 1;
    while (index > 0 && PUZZLE_TYPES[index] != type)
        index--;
    assert(PUZZLE_TYPES[index] == type);
    return index;
}
