/* The methods that count rooks by a formula, in polynomial time. */
#ifndef ENGINES_TABLE_FORMULAS_H
#define ENGINES_TABLE_FORMULAS_H

#include "engines/table/part.h"

enum { FEW_ROOKS = 3 };

/* For any board, if `most` is at most FEW_ROOKS. */
count_fn count_few;

/* Whether of any two rows one holds all of the other's columns. */
bool is_ferrers(const struct matrix *board);

/* For a board that is_ferrers. */
count_fn count_ferrers;

/* The children are the board's components. Each has every term that a wanted one depends on. */
count_fn count_product;

/* The one child is the board's complement, with its terms from 0 to `most` or as many as fit. */
count_fn count_by_complement;

#endif
