/* The method that counts a handful of rooks on a wide board, from the small sets of its columns. */
#ifndef ENGINES_TABLE_SUBSETS_H
#define ENGINES_TABLE_SUBSETS_H

#include "engines/table/part.h"

/* INFINITY where the method does not apply. */
double subsets_cost(const struct part *part);

count_fn count_by_subsets;

#endif
