/* The subset table: a count of any size for each set of columns, in each of several layers.
 *
 * The cell of `subset` in `layer` has the index layer << width | subset. Column i of the table is
 * bit i of the subset. A function that returns false has met a stop of the budget, and has left
 * the counts without meaning. */
#ifndef ENGINES_TABLE_CELLS_H
#define ENGINES_TABLE_CELLS_H

#include "engines/job.h"

enum { CELLS_MAX_WIDTH = 40 };

struct cells {
    struct job *job;
    struct pool pool;
    int width, layers;
    /* A count is the sum of its digits, each times a power of the base. There is one array for
     * each place, so that a row is added to all of them in the same way, with no carries. */
    uint64_t **digits;
    int digit_count;
    size_t capacity;  /* of each array */
    uint64_t ceiling; /* no digit is larger */
    uint64_t updates; /* the digits that rows were added to */
};

/* One cell, which holds 1. cells_release is due either way. */
bool cells_init(struct cells *cells, struct job *job);
void cells_release(struct cells *cells);

/* Adds a column that no rook uses, as bit `position`. */
bool cells_open_column(struct cells *cells, int position);

/* Adds a row, which is empty or has a rook in one of `columns`. Afterwards only those cells are
 * right whose layer and subset size add up to a number from `least` to `most`. */
bool cells_add_row(struct cells *cells, uint64_t columns, int least, int most);

/* Removes the top column: a cell that uses it moves up one layer. Of the layers that result, the
 * first `dropped` go, and `kept` stay. */
bool cells_close_column(struct cells *cells, int dropped, int kept);

void cells_read(const struct cells *cells, size_t index, mpz_t count);

#endif
