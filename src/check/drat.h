/* Checks DRAT proofs, in text or binary. */
#ifndef CHECK_DRAT_H
#define CHECK_DRAT_H

#include "check/dimacs.h"

/* What the proof holds up to its empty clause. */
struct drat_counts {
    long long lemmas;
    long long rat_lemmas; /* those of them that unit propagation alone does not give */
    long long deletions;
};

/* Whether the proof, from a scanner that is still at its start, shows that the formula has no
 * model. If not, the scanner's budget has the cause: CC_DISAGREE for a lemma that does not follow
 * and for a proof that ends too soon, CC_BAD_INPUT for one that is not DRAT. */
bool drat_check(const struct clause_list *formula, struct scanner *proof,
                struct drat_counts *counts);

#endif
