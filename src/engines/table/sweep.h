/* The method that counts rooks row by row, with a table over the columns that are under way. */
#ifndef ENGINES_TABLE_SWEEP_H
#define ENGINES_TABLE_SWEEP_H

#include "engines/table/part.h"

/* Sets the part's method, cost and bytes to those of a sweep in its order. The cost is INFINITY if
 * the table would be wider than CELLS_MAX_WIDTH. */
void sweep_estimate(struct part *part);

count_fn count_by_sweep;

#endif
