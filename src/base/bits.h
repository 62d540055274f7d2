/* Sets of small numbers, as arrays of 64-bit words. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline int words_for(int bits) {
    return (bits + 63) / 64;
}

static inline bool bit_test(const uint64_t *bits, int index) {
    return bits[index / 64] >> index % 64 & 1;
}

static inline void bit_set(uint64_t *bits, int index) {
    bits[index / 64] |= UINT64_C(1) << index % 64;
}

static inline void bit_clear(uint64_t *bits, int index) {
    bits[index / 64] &= ~(UINT64_C(1) << index % 64);
}

/* The least member that is at least `from`, or -1. */
static inline int bits_next(const uint64_t *bits, int words, int from) {
    uint64_t wanted = ~UINT64_C(0) << from % 64;
    for (int word = from / 64; word < words; word++, wanted = ~UINT64_C(0))
        if (bits[word] & wanted)
            return word * 64 + __builtin_ctzll(bits[word] & wanted);
    return -1;
}

/* The least member of both sets, or -1. */
static inline int bits_first_common(const uint64_t *first, const uint64_t *second, int words) {
    for (int word = 0; word < words; word++)
        if (first[word] & second[word])
            return 64 * word + __builtin_ctzll(first[word] & second[word]);
    return -1;
}

static inline int bits_count(const uint64_t *bits, int words) {
    int count = 0;
    for (int word = 0; word < words; word++)
        count += __builtin_popcountll(bits[word]);
    return count;
}

/* Visits the members in rising order. The body may take members out. */
#define FOR_EACH_BIT(bits, words, index)                                                           \
    for (int(index) = bits_next(bits, words, 0); (index) >= 0;                                     \
         (index) = bits_next(bits, words, (index) + 1))

#endif
