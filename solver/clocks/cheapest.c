/* Solutions that are neighbours in counting order form blocks, and every block is its first
 * solution plus the same few changes. So a block costs one chase, and then only additions. */
#include "solver/clocks/solution_set.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MAX_CELLS = MAX_CLOCKS_SIZE * MAX_CLOCKS_SIZE,
    WORD_BITS = 64,
    MAX_WORDS = (MAX_CELLS + WORD_BITS - 1) / WORD_BITS,
    MAX_BLOCK = 1024,
    BLOCKS_PER_SLICE = 16
};

/* A whole grid of turns, with its rows end to end. */
typedef struct {
    uint64_t ones[MAX_WORDS], twos[MAX_WORDS];
} Turns;

typedef struct {
    const PackedClocks *board;
    const SolutionSet *set;
    Survey *survey;
    int words, block_size;
    int64_t block_count;
    Turns changes[MAX_BLOCK];
    uint16_t least[]; /* for each block */
} Blocks;

static void put_bits(uint64_t *words, int first, int count, uint64_t bits) {
    const int shift = first % WORD_BITS;
    words[first / WORD_BITS] |= bits << shift;
    if (shift + count > WORD_BITS)
        words[first / WORD_BITS + 1] |= bits >> (WORD_BITS - shift);
}

static Turns chase_turns(const PackedClocks *board, Quarters top_row) {
    PackedClocks rows;
    quarters_chase(board, top_row, &rows);
    Turns turns = {0};
    for (int row = 0; row < rows.size; row++) {
        put_bits(turns.ones, row * rows.size, rows.size, rows.rows[row].ones);
        put_bits(turns.twos, row * rows.size, rows.size, rows.rows[row].twos);
    }
    return turns;
}

ALWAYS_INLINE void find_least(Blocks *blocks, int64_t slice) {
    const int64_t end = min_int64((slice + 1) * BLOCKS_PER_SLICE, blocks->block_count);
    for (int64_t block = slice * BLOCKS_PER_SLICE; block < end; block++) {
        const Turns first =
            chase_turns(blocks->board, solution_set_at(blocks->set, block * blocks->block_size));
        int least = INT_MAX;
        for (int i = 0; i < blocks->block_size; i++) {
            const Turns *change = &blocks->changes[i];
            int ones = 0;
            int twos = 0;
            for (int w = 0; w < blocks->words; w++) {
                const uint64_t carries = first.ones[w] & change->ones[w];
                ones += __builtin_popcountll(first.ones[w] ^ change->ones[w]);
                twos += __builtin_popcountll(first.twos[w] ^ change->twos[w] ^ carries);
            }
            least = min_int(least, ones + 2 * twos);
        }
        blocks->least[block] = (uint16_t)least;
    }
}

static void find_least_portably(void *blocks, int64_t slice) {
    find_least(blocks, slice);
}

WITH_WIDE_INSTRUCTIONS
static void find_least_widely(void *blocks, int64_t slice) {
    find_least(blocks, slice);
}

static Blocks *make_blocks(const PackedClocks *board, const SolutionSet *set) {
    int block_size = 1;
    for (int i = set->freedom_count - 1; i >= 0; i--) {
        if (block_size << set->freedoms[i].bits > MAX_BLOCK)
            break;
        block_size <<= set->freedoms[i].bits;
    }
    const int64_t block_count = set->count / block_size;
    Blocks *blocks = malloc(sizeof *blocks + (size_t)block_count * sizeof blocks->least[0]);
    if (!blocks)
        return NULL;
    blocks->board = board;
    blocks->set = set;
    blocks->words = (board->size * board->size + WORD_BITS - 1) / WORD_BITS;
    blocks->block_size = block_size;
    blocks->block_count = block_count;

    const PackedClocks solved = {.size = board->size};
    const Quarters first = solution_set_at(set, 0);
    for (int i = 0; i < block_size; i++)
        blocks->changes[i] =
            chase_turns(&solved, quarters_subtract(solution_set_at(set, i), first, 1));
    return blocks;
}

/* Only the blocks that hold a new best are gone through in order. */
static void list_in_order(void *context) {
    const Blocks *blocks = context;
    int best = INT_MAX;
    for (int64_t block = 0; block < blocks->block_count; block++) {
        for (int64_t rank = block * blocks->block_size; blocks->least[block] < best; rank++) {
            const int total =
                quarters_chase_total(blocks->board, solution_set_at(blocks->set, rank));
            if (total < best) {
                best = total;
                survey_add(blocks->survey, (Solution){.rank = rank, .total = total});
            }
        }
    }
}

bool list_new_bests(const PackedClocks *board, const SolutionSet *set, Instructions instructions,
                    Survey *out, Slices *work) {
    /* Totals fall with each new best, so there are no more of them than there are totals. */
    if (!survey_reserve(out, (QUARTERS - 1) * MAX_CELLS + 1))
        return false;
    Blocks *blocks = make_blocks(board, set);
    if (!blocks)
        return false;
    blocks->survey = out;
    *work = (Slices){.count = (blocks->block_count + BLOCKS_PER_SLICE - 1) / BLOCKS_PER_SLICE,
                     .work = instructions == INSTRUCTIONS_WIDE ? find_least_widely
                                                               : find_least_portably,
                     .finish = list_in_order,
                     .context = blocks};
    return true;
}
