/* Adds one row of the board to the subset table. */
#ifndef ENGINES_TABLE_ROW_H
#define ENGINES_TABLE_ROW_H

#include "engines/table/cells.h"

/* The row is empty or has a rook in one of `columns`. Afterwards only those cells are right whose
 * layer and subset size add up to a number from `least` to `most`. Returns false if the budget has
 * stopped. */
bool row_add(struct cells *cells, uint64_t columns, int least, int most);

#endif
