/* Chooses how `riders` counts: by walks, halves, triples or a series. */
#ifndef ENGINES_RIDERS_SCHEME_H
#define ENGINES_RIDERS_SCHEME_H

#include "engines/riders/layout.h"
#include "engines/riders/pins.h"
#include "engines/riders/triples.h"

enum counting { BY_WALK, BY_HALVES, BY_TRIPLES, BY_SERIES };

/* It points into itself, so it may not be copied. */
struct scheme {
    enum counting counting;
    struct clash_graph graph; /* empty if a series needs none */
    struct walk whole;        /* over the placements asked for, less the fixed pieces */
    struct pins pins;         /* the walks to run for it */
    struct linear_maps maps;
    struct triples triples;
    struct layout layout;
    struct walk_cost cost; /* of the way that was chosen */
    double bytes;          /* that the halves need at once */
};

/* Why it cannot plan for the request, or NULL. */
const char *scheme_declines(const struct request *request);

/* Unless this holds, shards never count by triples. */
bool scheme_tries_triples(const cc_problem *problem);

/* What scheme_make would estimate, or for a large board a rougher figure that is quick to find. */
struct walk_cost scheme_forecast(const struct request *request, int least, int most);

/* Plans for the placements of `least` to `most` pieces, fixed ones included. The choice depends on
 * neither the machine nor the threads. Allocates from `pool`; returns false if its budget has
 * stopped. */
bool scheme_make(const struct request *request, int least, int most, struct pool *pool,
                 struct scheme *scheme);

#endif
