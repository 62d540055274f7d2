/* The most rooks that fit on a board, and the squares that a full placement can use. */
#ifndef ENGINES_TABLE_MATCHING_H
#define ENGINES_TABLE_MATCHING_H

#include "engines/table/matrix.h"

/* A placement of as many rooks as fit: a maximum matching of rows to columns. */
struct matching {
    int size;
    int *col_of_row, *row_of_col; /* CC_NONE for a line with no rook */
};

/* Both allocate from `pool`, and return false if its budget has stopped. */
bool matching_find(struct pool *pool, const struct matrix *board, struct matching *matching);

/* Given a matching that fills every line, keeps the marks that lie in some such matching. */
bool matching_trim(struct pool *pool, const struct matrix *board, const struct matching *matching,
                   struct matrix *trimmed);

#endif
