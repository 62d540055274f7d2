/* The orders in which squares enter the bound on the pieces. */
#ifndef ENCODERS_ORDER_H
#define ENCODERS_ORDER_H

#include "base/pool.h"
#include "encoders/encoding.h"

/* Returns the usable squares in that order, in memory from the pool, or NULL. */
int *order_squares(const cc_problem *problem, enum order order, struct pool *pool);

#endif
