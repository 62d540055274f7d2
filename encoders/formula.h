/* Writes a guard or place problem as a formula. */
#ifndef ENCODERS_FORMULA_H
#define ENCODERS_FORMULA_H

#include "encoders/anchor.h"
#include "encoders/cardinality/counter.h"
#include "encoders/ranges.h"

/* The models, read on the squares (cnf_square), are the placements that the spec asks for.
 * BREAKING_LEX keeps at least one of each orbit under `broken` and the shifts; with spec.exact,
 * exactly one of each orbit under `broken` alone. With spec.exact the squares determine every other
 * variable. */
struct formula {
    struct cnf cnf;
    struct model_spec spec; /* with the defaults in place of the choices left open */
    const struct instance *instance;
    symmetry_group broken;
    struct anchor anchor;
    bool keeps_lines;      /* they were asked for; otherwise place has them only beside a counter */
    int family_count;      /* the instance's, or 0 if lines have no variables */
    int *lines[RIDES_MAX]; /* by family and index, "the line holds a piece" */
    /* How many of them do, defined up to k + 1, if there are more than k lines. */
    struct unary occupied[RIDES_MAX];
    int *scratch; /* room for the instance's reach_max, and one more */
    struct ranges ranges;
};

/* Returns false if the budget stopped it; a formula too large for the memory limit is refused
 * before its clauses are stored. Either way the caller ends with cnf_release(&formula->cnf).
 * The same spec gives the same clauses on any machine. */
bool formula_build(struct formula *formula, const struct model_spec *spec, struct budget *budget);

/* Gives a purpose to the variables allocated since the last range, if there are any. */
void formula_end_range(struct formula *formula, const char *purpose);

/* How many families, from the first, hold the lines of one kind of move: 0, 2 or 4. Every symmetry
 * maps these families among themselves. */
int formula_leading_families(const struct formula *formula);

#endif
