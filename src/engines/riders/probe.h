/* Estimates how long a walk takes. */
#ifndef ENGINES_RIDERS_PROBE_H
#define ENGINES_RIDERS_PROBE_H

#include "engines/riders/walk.h"

struct walk_cost {
    double seconds; /* to count on one thread, for all shards together */
    bool sure;      /* some probe reached a leaf; if none did, it may be far larger */
};

/* The same on every machine. It allocates from `pool`, and means nothing if that fails. */
struct walk_cost probe_walk(const struct walk *walk, struct pool *pool);

#endif
