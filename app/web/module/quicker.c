/* These take the place of wasi-libc's, which go a few bytes or a branch at a time. */
#include <math.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t __attribute__((aligned(1), may_alias)) Word;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    unsigned char *out = to;
    const unsigned char *in = from;
    size_t at = 0;
    for (; size - at >= sizeof(Word); at += sizeof(Word))
        *(Word *)(out + at) = *(const Word *)(in + at);
    for (; at < size; at++)
        out[at] = in[at];
    return to;
}

int memcmp(const void *one, const void *other, size_t size) {
    const unsigned char *left = one;
    const unsigned char *right = other;
    size_t at = 0;
    while (size - at >= sizeof(Word) && *(const Word *)(left + at) == *(const Word *)(right + at))
        at += sizeof(Word);
    while (at < size && left[at] == right[at])
        at++;
    return at < size ? left[at] - right[at] : 0;
}

double round(double value) {
    const double whole = trunc(value);
    return fabs(value - whole) >= 0.5 ? whole + copysign(1, value) : whole;
}

long lround(double value) {
    return (long)round(value);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
