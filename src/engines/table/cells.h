/* The subset table: a count of any size for each set of columns, in each of several layers.
 *
 * The cell of `subset` in `layer` has the index layer << width | subset. Column i of the table is
 * bit i of the subset. A function that returns false has met a stop of the budget, and has left
 * the counts without meaning. */
#ifndef ENGINES_TABLE_CELLS_H
#define ENGINES_TABLE_CELLS_H

#include "solve/job.h"

enum {
    CELLS_MAX_WIDTH = 40,
    CELLS_DIGIT_BITS = 52, /* the rest of a word holds what a few rows add between two carries */
    CELLS_RUN_BITS = 9,
    CELLS_RUN = 1 << CELLS_RUN_BITS, /* neighbours that are updated together */
    CELLS_POLL = 1 << 16,            /* cells between two looks at the budget */
    CELLS_THREAD = 1 << 17,          /* cells that make one more thread worth waking */
};

struct cells {
    struct job *job;
    struct pool pool;
    int width, layers;
    /* A count is the sum of its digits, each times a power of the base. There is one array for
     * each place, so that a row is added to all of them in the same way, with no carries. */
    uint64_t **digits;
    int digit_count;
    size_t capacity;  /* of each array, in whole runs */
    uint64_t ceiling; /* no digit is larger */
    uint64_t updates; /* the digits that rows were added to */
    size_t unpolled;
};

static inline size_t cells_count(const struct cells *cells) {
    return (size_t)cells->layers << cells->width;
}

static inline size_t round_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

/* One cell, which holds 1. cells_release is due either way. */
bool cells_init(struct cells *cells, struct job *job);
void cells_release(struct cells *cells);

/* Adds a column that no rook uses, as bit `position`. */
bool cells_open_column(struct cells *cells, int position);

/* Comes before a step that makes each digit a sum of at most `terms`, so that none overflows. */
bool cells_prepare_sums(struct cells *cells, int terms);

/* Removes the top column: a cell that uses it moves up one layer. Of the layers that result, the
 * first `dropped` go, and `kept` stay. */
bool cells_close_column(struct cells *cells, int dropped, int kept);

void cells_read(const struct cells *cells, size_t index, mpz_t count);

#endif
