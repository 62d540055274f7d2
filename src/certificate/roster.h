/* A set of placements of one size, kept in the order of their arrival. */
#ifndef CERTIFICATE_ROSTER_H
#define CERTIFICATE_ROSTER_H

#include "base/pool.h"

/* Start one with its pool and its size, and the rest zero. Squares are in rising order. */
struct roster {
    struct pool *pool;
    int size; /* pieces in each placement */
    size_t count;
    int *squares;
    size_t capacity;
    size_t *slots; /* a hash table of positions, from 1 */
    size_t slot_count;
};

static inline const int *roster_at(const struct roster *roster, size_t index) {
    return roster->squares + index * (size_t)roster->size;
}

bool roster_holds(const struct roster *roster, const int *squares);

/* Adds a placement that it does not hold. Returns false if the budget stops. */
bool roster_add(struct roster *roster, const int *squares);

#endif
