/* These take the place of wasi-libc's, which go a byte or a branch at a time and were a third of a
 * frame's work. */
#include <math.h>
#include <stdint.h>
#include <string.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int memcmp(const void *one, const void *other, size_t size) {
    typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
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
