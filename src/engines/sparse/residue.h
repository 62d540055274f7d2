/* What is left of a guard problem once some pieces stand: marks to guard, and squares to do it. */
#ifndef ENGINES_SPARSE_RESIDUE_H
#define ENGINES_SPARSE_RESIDUE_H

#include "board/symmetry.h"
#include "engines/field.h"

struct residue {
    struct site *marks; /* still unguarded; the value of each is its weight, at least 1 */
    int mark_count;
    struct site *candidates; /* where a piece may yet go; the value is the weight that it guards */
    int candidate_count;
    symmetry_group symmetries; /* they keep these marks and the pieces that stand */
};

/* The functions below take a field of zeros and leave it so. */

/* The whole problem, once its fixed pieces stand, in memory from `pool`. With `useful_only` it
 * leaves out candidates that guard no mark. Returns false if the budget has stopped. */
bool residue_from_problem(struct residue *residue, const struct field *field,
                          symmetry_group symmetries, bool useful_only, struct pool *pool);

/* Gives each mark the weight 1, and so each candidate the number of marks that it guards. */
void residue_weigh_evenly(struct residue *residue, const struct field *field);

/* Whether one of the rivals guards all of the marks. */
bool residue_has_rival(const struct field *field, const struct site *rivals, int rival_count,
                       const struct site *marks, int mark_count);

/* Where candidates far outnumber marks, drops each that guards nothing more than one that is kept.
 * Unless pieces must be independent, the kept one can stand in for it, so the minimum stays. */
void residue_drop_dominated(struct residue *residue, const struct field *field,
                            struct budget *budget);

/* Splits a residue of useful candidates into parts that share no mark and, for independent pieces,
 * no attack, the largest last. Their lists are new, and `pool` owns them and the array. Returns
 * NULL if the budget has stopped. */
struct residue *residue_split(const struct residue *residue, const struct field *field,
                              struct pool *pool, int *part_count);

#endif
