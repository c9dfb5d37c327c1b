#include "solver/puzzle/case_map.h"

#include <assert.h>

CaseMap map_near(const MapType *type, const Puzzle *puzzle, uint64_t seed) {
    CaseMap map = {type, puzzle->key.size, puzzle->board.size,
                   .seed = (uint32_t)(seed % INT32_MAX)};
    type->fit(&map);
    return map;
}

int map_square_count(const CaseMap *map) {
    const MapShape shape = map->type->shape(map);
    assert(shape.panels * shape.side * shape.side <= MAX_SQUARES);
    return shape.panels * shape.side * shape.side;
}

Square map_square(const CaseMap *map, int index) {
    const int side = map->type->shape(map).side;
    return (Square){index / side / side, index / side % side, index % side};
}

int map_index(const CaseMap *map, Square square) {
    const int side = map->type->shape(map).side;
    return (square.panel * side + square.row) * side + square.col;
}

int map_twin(const CaseMap *map, int index) {
    return map->type->twin ? map_index(map, map->type->twin(map, map_square(map, index))) : index;
}

int map_count(const CaseMap *map, SquareMark mark) {
    int count = 0;
    for (int i = 0; i < map_square_count(map); i++)
        count += map->marks[i] == mark;
    return count;
}

bool map_has_shape(const CaseMap *map) {
    return map->type && map_count(map, SQUARE_RIGHT) > 0;
}

bool map_covers(const CaseMap *map, Patterns patterns, Square square) {
    for (int pattern = 0; pattern < map->type->pattern_count; pattern++) {
        if (patterns & pattern_bit(pattern) && map->type->covers(map, pattern, square))
            return true;
    }
    return false;
}

bool map_case(const CaseMap *map, int index, int set, Puzzle *out, Choice *deciding) {
    const int own = set * MAX_SQUARES + map_twin(map, index);
    Rng mixer = {(uint64_t)map->seed << 32 | (uint64_t)own};
    return map->type->make(map, map_square(map, index), &(Rng){rng_next(&mixer)}, out, deciding);
}

Phrase join_with_or(const Phrase *items, int count, Language language) {
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&list, i + 1 < count ? ", " : W_OR->text[language], items[i].text);
    return list;
}
