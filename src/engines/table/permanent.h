/* The method that counts one term as a permanent, in time 2^side and with no table. */
#ifndef ENGINES_TABLE_PERMANENT_H
#define ENGINES_TABLE_PERMANENT_H

#include "engines/table/part.h"

enum { PERMANENT_MAX_SIDE = 60 };

/* The side of the square matrix whose permanent gives the term `most`. */
static inline int permanent_side(const struct part *part) {
    return part->board.rows + part->board.cols - part->most;
}

/* INFINITY where the method does not apply. */
double permanent_cost(const struct part *part);

/* For `least` equal to `most`, and a side of at most PERMANENT_MAX_SIDE. In a shard, `most` must
 * equal both sides of the board, and the term is the shard's signed part of the count. */
count_fn count_by_permanent;

#endif
