#include "solver/clocks/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "solver/clocks/quarters.h"
#include "solver/clocks/rules.h"

enum { LANES = 16, SLICE = 1024, MAX_BINS = 16384, MAX_SOLUTIONS = 4096 };

/* Each lane is one word of a Quarters, for a different top row. */
typedef uint16_t Lanes __attribute__((vector_size(LANES * sizeof(uint16_t))));

typedef struct Sweep Sweep;
typedef void SliceChase(const Sweep *sweep, int64_t slice, uint16_t wrong[SLICE]);

struct Sweep {
    /* Mirrored, so that the lowest digit of a top row's number is bit 0. */
    PackedClocks board;
    PackedClocks as_given;
    int64_t slice_count;
    int slice_size;
    SliceChase *chase;
    Survey *survey;
};

/* Bits 0, 2, 4… of `number`, side by side. */
ALWAYS_INLINE uint16_t even_bits(uint32_t number) {
    number &= 0x55555555;
    number = (number | number >> 1) & 0x33333333;
    number = (number | number >> 2) & 0x0F0F0F0F;
    number = (number | number >> 4) & 0x00FF00FF;
    return (uint16_t)(number | number >> 8);
}

/* quarters_chase, for the sixteen top rows from `first`. Counts each last row's wrong clocks. */
ALWAYS_INLINE void chase_lanes(const PackedClocks *board, uint32_t first, uint16_t wrong[LANES]) {
    const uint16_t columns = (uint16_t)((1 << board->size) - 1);
    Lanes ones = (Lanes){0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3} | even_bits(first);
    Lanes twos = (Lanes){0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3} | even_bits(first >> 1);
    Lanes above_ones = {0};
    Lanes above_twos = {0};
    for (int row = 0; row < board->size; row++) {
        const Lanes terms[][2] = {
            {ones, twos}, {ones << 1, twos << 1}, {ones >> 1, twos >> 1}, {above_ones, above_twos}};
        Lanes sum_ones = (Lanes){0} | (uint16_t)board->rows[row].ones;
        Lanes sum_twos = (Lanes){0} | (uint16_t)board->rows[row].twos;
        for (int i = 0; i < COUNT_OF(terms); i++) {
            sum_twos ^= terms[i][1] ^ (sum_ones & terms[i][0]);
            sum_ones ^= terms[i][0];
        }
        above_ones = ones;
        above_twos = twos;
        ones = sum_ones & columns;
        twos = (sum_twos ^ sum_ones) & columns;
    }
    Lanes count = ones | twos;
    count -= count >> 1 & 0x5555;
    count = (count & 0x3333) + (count >> 2 & 0x3333);
    count = (count + (count >> 4)) & 0x0F0F;
    count = (count + (count >> 8)) & 0x1F;
    memcpy(wrong, &count, sizeof count);
}

ALWAYS_INLINE void chase_slice(const Sweep *sweep, int64_t slice, uint16_t wrong[SLICE]) {
    for (int i = 0; i < sweep->slice_size; i += LANES)
        chase_lanes(&sweep->board, (uint32_t)(slice * SLICE + i), &wrong[i]);
}

static void chase_portably(const Sweep *sweep, int64_t slice, uint16_t wrong[SLICE]) {
    chase_slice(sweep, slice, wrong);
}

WITH_WIDE_INSTRUCTIONS
static void chase_widely(const Sweep *sweep, int64_t slice, uint16_t wrong[SLICE]) {
    chase_slice(sweep, slice, wrong);
}

static void fill_bins(void *context, int64_t slice) {
    const Sweep *sweep = context;
    const int bin_size = (int)sweep->survey->bin_size;
    uint16_t wrong[SLICE];
    sweep->chase(sweep, slice, wrong);
    for (int first = 0; first < sweep->slice_size; first += bin_size) {
        int16_t fewest = INT16_MAX; /* signed, because that is the minimum that SSE2 has */
        for (int i = first; i < first + bin_size; i++)
            fewest = (int16_t)((int16_t)wrong[i] < fewest ? (int16_t)wrong[i] : fewest);
        sweep->survey->fewest_wrong[(slice * SLICE + first) / bin_size] = (uint8_t)fewest;
    }
}

static void list_solutions(const Sweep *sweep, int64_t slice) {
    const PackedClocks *board = &sweep->as_given;
    Survey *survey = sweep->survey;
    const uint8_t *bins = &survey->fewest_wrong[slice * SLICE / survey->bin_size];
    if (!memchr(bins, 0, (size_t)(sweep->slice_size / survey->bin_size)))
        return;
    uint16_t wrong[SLICE];
    sweep->chase(sweep, slice, wrong);
    for (int i = 0; i < sweep->slice_size; i++) {
        if (wrong[i] > 0)
            continue;
        const int64_t attempt = slice * SLICE + i + 1;
        const ClockRow top_row = top_row_of(attempt - 1, board->size);
        const int total = quarters_chase_total(board, quarters_pack(top_row.at, board->size));
        survey_add(survey, (Solution){.attempt = attempt,
                                      .step = attempt * attempt_length(board->size),
                                      .rank = survey->solution_count++,
                                      .total = total});
    }
}

static void list_all_solutions(void *context) {
    const Sweep *sweep = context;
    for (int64_t slice = 0; slice < sweep->slice_count; slice++)
        list_solutions(sweep, slice);
}

bool sweep_top_rows(const Grid *board, Instructions instructions, Survey *out, Slices *work) {
    const int64_t attempts = top_row_count(board->size);
    out->bin_count = (int)min_int64(attempts, MAX_BINS);
    out->bin_size = attempts / out->bin_count;
    out->fewest_wrong = malloc((size_t)out->bin_count);
    Sweep *sweep =
        out->fewest_wrong && survey_reserve(out, MAX_SOLUTIONS) ? malloc(sizeof *sweep) : NULL;
    if (!sweep)
        return false;

    *sweep = (Sweep){.board = {.size = board->size},
                     .slice_size = (int)min_int64(attempts, SLICE),
                     .chase = instructions == INSTRUCTIONS_WIDE ? chase_widely : chase_portably,
                     .survey = out};
    for (int row = 0; row < board->size; row++) {
        for (int col = 0; col < board->size; col++) {
            const Quarters hand = quarters_single(board->size - 1 - col, board->cells[row][col]);
            sweep->board.rows[row] = quarters_add(sweep->board.rows[row], hand);
        }
    }
    clocks_pack(board, &sweep->as_given);
    sweep->slice_count = attempts / sweep->slice_size;
    *work = (Slices){sweep->slice_count, fill_bins, list_all_solutions, .context = sweep};
    return true;
}
