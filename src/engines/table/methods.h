/* Chooses the cheapest way to count rooks on a board, before any counting starts. */
#ifndef ENGINES_TABLE_METHODS_H
#define ENGINES_TABLE_METHODS_H

#include "engines/table/part.h"

/* Fills in `part`, and its children, for the terms `least` to `most` of `board`. The part's own
 * `most` is lower if no more rooks fit. Its cost is INFINITY if no method is within reach of time
 * and of the memory limit; it must not be counted then. It allocates from `pool`, and returns false
 * if the pool's budget has stopped. */
bool methods_choose(struct pool *pool, const struct matrix *board, int least, int most,
                    struct part *part);

#endif
