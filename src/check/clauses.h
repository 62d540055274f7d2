/* The clauses that a proof has at hand, and the tests of whether another one may join them.
 *
 * Clauses come as DIMACS literals, with no 0 at the end. They may repeat a literal, hold both signs
 * of a variable, and bring new variables. A failure stops the budget, and no test passes then. */
#ifndef CHECK_CLAUSES_H
#define CHECK_CLAUSES_H

#include "base/pool.h"

struct clauses;

/* An empty set that lives in `pool`, or NULL. */
struct clauses *clauses_new(struct pool *pool);

void clauses_add(struct clauses *set, const int *literals, size_t count);

/* Removes one copy, whatever the order of its literals. It leaves the set alone if the clause is
 * not there, or if unit propagation relies on it. */
void clauses_remove(struct clauses *set, const int *literals, size_t count);

/* Reverse unit propagation: whether the set and the clause's negation propagate to a conflict.
 * If so, every model of the set satisfies the clause. */
bool clauses_imply(struct clauses *set, const int *literals, size_t count);

/* Resolution asymmetric tautology: whether every resolvent on the first literal is implied as
 * above. If so, and the set has a model, it has one that satisfies the clause too. */
bool clauses_imply_resolvents(struct clauses *set, const int *literals, size_t count);

#endif
