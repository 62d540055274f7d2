/* The formulas that a certificate must refute, built from what its folder states and lists.
 * Making a certificate and verifying one both start here, so they cannot drift apart. */
#ifndef CERTIFICATE_DUTY_H
#define CERTIFICATE_DUTY_H

#include "certificate/claim.h"
#include "certificate/folder.h"
#include "encoders/cubes.h"

struct duty {
    struct folder folder;
    cc_problem *problem;
    struct claim claim;
    size_t placements; /* blocked in the formula */
    struct formula formula;
    struct cubes cubes;
    int parts; /* how many formulas to refute; 0 if the claim's placement is enough */
};

/* For a duty whose folder, problem and claim are set, and the rest zero: checks the placements and
 * builds the formulas. Returns whether the budget is still running. */
bool duty_build(struct duty *duty);

/* Frees the formulas and the problem. The duty need not have been built. */
void duty_clear(struct duty *duty);

/* One formula to refute, and the names of its files. */
struct part {
    const struct cnf *cnf;
    const char *proof_name;
    /* With cubes: the clauses that it has beyond the duty's formula, and their file; else NULL. */
    const struct cnf *own;
    const char *own_name;
};

typedef void part_fn(void *context, const struct duty *duty, const struct part *part);

/* Visits every part, from several threads at once, until the budget stops. */
void duty_visit(const struct duty *duty, int threads, part_fn *visit, void *context);

#endif
