/* What is left of a guard problem once some pieces stand: marks to guard, and squares to do it. */
#ifndef ENGINES_SPARSE_RESIDUE_H
#define ENGINES_SPARSE_RESIDUE_H

#include "model/field.h"
#include "model/symmetry.h"

struct reduction_log;

struct residue {
    struct site *marks; /* still unguarded; the value of each is its weight, at least 1 */
    int mark_count;
    struct site *candidates; /* where a piece may yet go; the value is the weight that it guards */
    int candidate_count;
    symmetry_group symmetries; /* the problem's that leave each chosen piece in place */
};

/* A candidate's value and index in one number, which orders by value first. */
static inline int64_t site_key(const struct site *site, int index) {
    return (int64_t)site->value << 32 | index;
}

static inline int32_t key_value(int64_t key) {
    return (int32_t)(key >> 32);
}

static inline int key_index(int64_t key) {
    return (int)(key & INT32_MAX);
}

/* Drops the candidates whose value is less than `cutoff`. */
static inline void residue_drop_below(struct residue *residue, int32_t cutoff) {
    struct site *candidates = residue->candidates;
    const int count = residue->candidate_count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const bool keep = candidates[i].value >= cutoff;
        candidates[kept] = candidates[i];
        kept += keep;
    }
    residue->candidate_count = kept;
}

/* The functions below take a field of zeros and leave it so. */

/* The whole problem, once its fixed pieces stand, weighed evenly, in memory from `pool`. Returns
 * false if the budget has stopped. */
bool residue_from_instance(struct residue *residue, const struct field *field,
                           symmetry_group symmetries, struct pool *pool);

/* Gives each mark the weight 1, and so each candidate the number of marks that it guards. */
void residue_weigh_evenly(struct residue *residue, const struct field *field);

/* Drops the candidates that do not guard all of the marks. */
void residue_keep_finishers(struct residue *residue, const struct field *field);

/* The first of the sites that guards all of the marks, or NULL. */
const struct site *residue_find_dominator(const struct field *field, const struct site *sites,
                                          int site_count, const struct site *marks, int mark_count);

/* Thins out an evenly weighed residue, and leaves it evenly weighed, with no candidate that guards
 * nothing. It keeps all smallest solutions, or with `one_will_do` at least one. `log` may be NULL.
 */
void residue_reduce(struct residue *residue, const struct field *field, bool one_will_do,
                    struct reduction_log *log, struct budget *budget);

/* Splits a reduced residue into parts that share no mark and, for independent pieces,
 * no attack, the largest last. Their lists are new, and `pool` owns them and the array. Returns
 * NULL if the budget has stopped. */
struct residue *residue_split(const struct residue *residue, const struct field *field,
                              struct pool *pool, int *part_count);

#endif
