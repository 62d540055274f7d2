/* Finds an order of the rows, or of the columns, that keeps a sweep's table small. */
#ifndef ENGINES_TABLE_ORDER_H
#define ENGINES_TABLE_ORDER_H

#include "engines/table/part.h"

/* Makes `part`, whose board is connected, the cheapest sweep that is found, which may transpose it.
 * The looking takes a small share of that sweep's cost, or of `rival_cost` if that is less.
 * It allocates from `pool`, and returns false if the pool's budget has stopped. */
bool order_choose(struct pool *pool, struct part *part, double rival_cost);

#endif
