/* The formulas that a certificate must refute, built from what its folder states and lists.
 *
 * A listed placement is blocked by the clause that one of its squares is empty. That also blocks
 * its supersets, but the formula allows no more pieces than the placement has. So for a list of
 * minimum sets, one refutation of "at most k" shows that no set is missing and none is smaller. */
#include "certificate/duty.h"

#include "base/workers.h"
#include "certificate/witness.h"

static void block(struct cnf *cnf, const struct roster *roster) {
    int *clause = roster->count ? pool_alloc(&cnf->pool, (size_t)roster->size, sizeof(int)) : NULL;
    for (size_t index = 0; clause && index < roster->count && cnf_ok(cnf); index++) {
        for (int i = 0; i < roster->size; i++)
            clause[i] = -cnf_square(roster_at(roster, index)[i]);
        cnf_add(cnf, clause, roster->size);
    }
}

static void build_formulas(struct duty *duty, const struct roster *roster) {
    const struct model_spec spec = claim_spec(&duty->claim, duty->problem);
    if (!formula_build(&duty->formula, &spec, duty->folder.budget))
        return;
    block(&duty->formula.cnf, roster);
    recipe_split(duty->claim.recipe, &duty->formula, &duty->cubes);
    duty->parts = cubes_parts(&duty->cubes);
}

bool duty_build(struct duty *duty) {
    struct pool pool = {.budget = duty->folder.budget};
    struct roster roster = {.pool = &pool, .size = duty->claim.k};
    if (witness_check(&duty->folder, duty->problem, &duty->claim, &roster) &&
        claim_needs_proof(&duty->claim))
        build_formulas(duty, &roster);
    duty->placements = roster.count;
    pool_release(&pool);
    return !budget_stopped(duty->folder.budget);
}

void duty_clear(struct duty *duty) {
    cnf_release(&duty->formula.cnf);
    problem_free(duty->problem);
}

struct round {
    const struct duty *duty;
    part_fn *visit;
    void *context;
    atomic_int next;
};

static void visit_cube(const struct round *round, int index) {
    const struct duty *duty = round->duty;
    const struct cnf *shared = &duty->formula.cnf;
    char stem[16] = "rest";
    char names[2][32];
    if (index < duty->cubes.count)
        snprintf(stem, sizeof stem, "%d", index + 1);
    snprintf(names[0], sizeof names[0], FOLDER_CUBES "/%s.drat", stem);
    snprintf(names[1], sizeof names[1], FOLDER_CUBES "/%s.cnf", stem);
    struct cnf cnf;
    if (cubes_part(&duty->cubes, index, &cnf)) {
        const struct cnf own = {.pool = {.budget = duty->folder.budget},
                                .variables = cnf.variables,
                                .clauses = cnf.clauses - shared->clauses,
                                .literals = cnf.literals + shared->length,
                                .length = cnf.length - shared->length};
        round->visit(round->context, duty, &(struct part){&cnf, names[0], &own, names[1]});
    }
    cnf_release(&cnf);
}

static void visit_cubes(void *context, int worker) {
    (void)worker;
    struct round *round = context;
    for (int index; (index = atomic_fetch_add(&round->next, 1)) < round->duty->parts;)
        if (!budget_stopped(round->duty->folder.budget))
            visit_cube(round, index);
}

void duty_visit(const struct duty *duty, int threads, part_fn *visit, void *context) {
    struct round round = {.duty = duty, .visit = visit, .context = context};
    if (duty->parts == 1)
        visit(context, duty, &(struct part){.cnf = &duty->formula.cnf, .proof_name = FILE_PROOF});
    else if (duty->parts > 1)
        workers_run(threads < duty->parts ? threads : duty->parts, visit_cubes, &round);
}
