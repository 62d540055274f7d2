/* Seeded random numbers that are the same on every machine (Steele, Lea and Flood's SplitMix64). */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* A one-to-one scrambling of 64 bits, which also serves as a hash. */
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* The next 64 bits. Any value of `*state` is a good seed. */
static inline uint64_t random_next(uint64_t *state) {
    return random_mix(*state += 0x9e3779b97f4a7c15U);
}

/* A number from 0 to bound - 1, for a positive bound. */
static inline int random_below(uint64_t *state, int bound) {
    return (int)((random_next(state) >> 32) * (uint64_t)bound >> 32);
}

#endif
