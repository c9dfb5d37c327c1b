/* Instructions that not every processor has. Hot loops are compiled twice and chosen at run time.
 */
#pragma once

typedef enum {
    INSTRUCTIONS_PORTABLE,
    INSTRUCTIONS_WIDE /* on x86, AVX2 and popcnt */
} Instructions;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)
#define WITH_WIDE_INSTRUCTIONS __attribute__((target("avx2,popcnt")))

static inline Instructions best_instructions(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")
               ? INSTRUCTIONS_WIDE
               : INSTRUCTIONS_PORTABLE;
}
#else
#define WITH_WIDE_INSTRUCTIONS

static inline Instructions best_instructions(void) {
    return INSTRUCTIONS_PORTABLE;
}
#endif
