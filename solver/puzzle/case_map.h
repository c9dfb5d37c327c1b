/* A map of cases: panels of squares, each of which stands for one case that is made to hinge on one
 * thing, such as a placement. The squares that a program gets wrong show the shape of its slip. */
#pragma once

#include "solver/base/buffer.h"
#include "solver/puzzle/type.h"

enum { MAX_SQUARES = 500, MAX_PATTERNS = 64 };

/* Each counts from 0. */
typedef struct {
    int panel, row, col;
} Square;

typedef struct {
    int panels, side;
    int first; /* the number of the first row, and of the first column */
} MapShape;

typedef enum { SQUARE_UNASKED, SQUARE_RIGHT, SQUARE_MISSED, SQUARE_MARK_COUNT } SquareMark;

typedef struct MapType MapType;

typedef struct {
    const MapType *type; /* NULL for no map */
    int key_size, size;
    uint32_t seed;
    uint8_t marks[MAX_SQUARES]; /* a SquareMark for each square, panel by panel and row by row */
} CaseMap;

/* Bit i stands for a type's pattern i: a set of squares that has a name, such as a last row. */
typedef uint64_t Patterns;

struct MapType {
    const char *field;     /* of the report's JSON */
    const Wording *legend; /* what a square is; it takes the size, and the key's */
    const Wording *tally;  /* takes the squares that are missed, and those asked */
    bool needs_an_answer;  /* a crash, or a value of another type, does not miss a square */

    /* Changes the sizes to the nearest that have such cases, and not too many. */
    void (*fit)(CaseMap *map);
    MapShape (*shape)(const CaseMap *map);
    /* The square whose case serves for this one too. NULL if each has its own. */
    Square (*twin)(const CaseMap *map, Square square);
    /* A random case for a square, and the attempt that decides it. False if none was found. */
    bool (*make)(const CaseMap *map, Square square, Rng *rng, Puzzle *out, Choice *deciding);
    Phrase (*panel_name)(const CaseMap *map, int panel, Language language);
    /* What goes between the brackets of its JSON array. */
    Phrase (*square_json)(const CaseMap *map, Square square);

    int pattern_count; /* the wider ones come first */
    bool (*covers)(const CaseMap *map, int pattern, Square square);
    /* Whether any case, of any size, is answered only through those patterns. May be NULL. */
    bool (*hinges_on)(const Puzzle *puzzle, Patterns patterns);
    /* A sentence: the program misses those patterns. */
    Phrase (*describe)(const CaseMap *map, Patterns patterns, Language language);
    const Wording *at_this_size; /* that sentence, and the two sizes to which it is limited */
};

/* With nothing asked yet, and the sizes nearest to those of a case. */
CaseMap map_near(const MapType *type, const Puzzle *puzzle, uint64_t seed);
int map_square_count(const CaseMap *map);
Square map_square(const CaseMap *map, int index);
int map_index(const CaseMap *map, Square square);
/* The square whose case stands for this one: most often, itself. */
int map_twin(const CaseMap *map, int index);
int map_count(const CaseMap *map, SquareMark mark);
/* A map that is missed throughout has no shape to show. */
bool map_has_shape(const CaseMap *map);
bool map_covers(const CaseMap *map, Patterns patterns, Square square);
/* A square's case, which is the same every time. The map shows set 0, and other sets confirm it. */
bool map_case(const CaseMap *map, int index, int set, Puzzle *out, Choice *deciding);

static inline Patterns pattern_bit(int pattern) {
    return (Patterns)1 << pattern;
}

/* Joins "a", "b" and "c" as "a, b or c". */
Phrase join_with_or(const Phrase *items, int count, Language language);
