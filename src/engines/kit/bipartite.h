/* A maximum matching of a large, sparse bipartite graph, and the cover that proves it. */
#ifndef ENGINES_KIT_BIPARTITE_H
#define ENGINES_KIT_BIPARTITE_H

#include "base/pool.h"

/* The edges of left vertex v are numbered starts[v] up to starts[v + 1]. */
struct bipartite {
    int lefts, rights;
    const int *starts;
    const int *ends; /* by edge: its right vertex */
};

struct bipartite_matching {
    int *edge_of_left;  /* CC_NONE if it is not matched */
    int *left_of_right; /* likewise */
    int *level; /* by left vertex: the steps to it from one that is not matched, or CC_NONE */
};

/* Allocates from `pool`, and returns false if its budget has stopped. */
bool bipartite_match(const struct bipartite *graph, struct pool *pool,
                     struct bipartite_matching *matching);

/* König's cover: it holds an end of every edge, and has as many vertices as the matching edges. */
static inline bool cover_has_left(const struct bipartite_matching *matching, int left) {
    return matching->level[left] == CC_NONE;
}

static inline bool cover_has_right(const struct bipartite_matching *matching, int right) {
    const int left = matching->left_of_right[right];
    return left != CC_NONE && !cover_has_left(matching, left);
}

#endif
