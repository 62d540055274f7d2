/* Reads formulas in DIMACS CNF. */
#ifndef CHECK_DIMACS_H
#define CHECK_DIMACS_H

#include "base/pool.h"
#include "check/scanner.h"

/* Clauses one after another, each ended by 0. */
struct clause_list {
    int variables;
    const int *literals;
    size_t length;
};

/* Reads the whole stream into memory from `pool`. The header must be there and tell the truth.
 * Returns false if the budget has stopped. */
bool dimacs_read(struct scanner *scanner, struct pool *pool, struct clause_list *formula);

/* Reads the whole stream, and stops the budget with CC_DISAGREE at the first place where it is not
 * `expected`, literal for literal. Comments and spacing are free. Returns whether it matched. */
bool dimacs_matches(struct scanner *scanner, const struct clause_list *expected);

#endif
