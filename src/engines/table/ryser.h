/* The kernel of the permanent: sums the products of Ryser's formula that have no zero factor.
 *
 * The first rows are the inner ones. For each column and value, a bit map tells which sets of inner
 * rows do not have just that many marks there. Given a set of outer rows, the AND of one map for
 * each column rules out a thousand products at a time, and leaves those worth computing. Inner
 * sets are numbered so that the even ones fill the first half of a map, and the odd the second. */
#ifndef ENGINES_TABLE_RYSER_H
#define ENGINES_TABLE_RYSER_H

#include "engines/table/permanent.h"

enum {
    INNER_ROWS = 10,
    MAP_WORDS = (1 << INNER_ROWS) / 64,
    NO_SUM = INNER_ROWS + 1, /* stands for every value that no set of inner rows has */
    RYSER_COLUMNS = 64,
    HALF_COLUMNS = RYSER_COLUMNS / 2,
};

/* A small number for each column. Those past the side make factors of 1. */
struct column_values {
    int8_t of[RYSER_COLUMNS];
};

struct ryser_sum {
    /* These come first, so that one alignment keeps each map and each row within cache lines. */
    uint64_t differs[PERMANENT_MAX_SIDE][NO_SUM + 1][MAP_WORDS];
    uint64_t all_inner_sets[MAP_WORDS];
    /* By half of the columns, so that a side of up to 32 takes half of the cache lines. */
    int8_t inner_sums[2][1 << INNER_ROWS][HALF_COLUMNS];
    struct column_values rows[PERMANENT_MAX_SIDE];
    struct column_values offsets;
    uint64_t columns[PERMANENT_MAX_SIDE]; /* each as a set of rows */
    int side, inner_rows, task_rows;
    uint64_t tasks;
};

/* The sum for a part's term `most`, in `pool`; NULL if its budget has stopped. It depends on
 * nothing but the part, so all shards have the same. */
const struct ryser_sum *ryser_prepare(struct pool *pool, const struct part *part);

/* Adds a task's products to `total`, and returns how many they were. All kernels agree. */
typedef uint64_t ryser_kernel(const struct ryser_sum *sum, uint64_t task, mpz_t total);

/* The second needs lanes_are_wide, and the third lanes_are_widest. */
ryser_kernel ryser_portable, ryser_wide, ryser_widest;

#endif
