/* Verifies a certificate. The proofs are checked against formulas that are built afresh; the ones
 * in the folder are only compared with those, for the sake of other checkers that read them. */
#include "certificate/certificate.h"

#include "certificate/duty.h"
#include "certificate/statement.h"
#include "check/drat.h"

static struct clause_list clauses_of(const struct cnf *cnf) {
    return (struct clause_list){cnf->variables, cnf->literals, cnf->length};
}

static bool compare(const struct folder *folder, const char *name, const struct cnf *cnf) {
    struct folder_file file;
    struct scanner scanner;
    const struct clause_list expected = clauses_of(cnf);
    if (!folder_read(folder, name, &file))
        return false;
    scanner_init(&scanner, file.stream, file.path, folder->budget);
    dimacs_matches(&scanner, &expected);
    return folder_close(folder, &file);
}

static void check_part(void *context, const struct duty *duty, const struct part *part) {
    atomic_int *refuted = context;
    const struct folder *folder = &duty->folder;
    struct folder_file file;
    if ((part->own && !compare(folder, part->own_name, part->own)) ||
        !folder_read(folder, part->proof_name, &file))
        return;
    struct scanner scanner;
    struct drat_counts counts;
    const struct clause_list formula = clauses_of(part->cnf);
    scanner_init(&scanner, file.stream, file.path, folder->budget);
    if (drat_check(&formula, &scanner, &counts))
        atomic_fetch_add(refuted, 1);
    folder_close(folder, &file);
}

static cc_status check_evidence(struct duty *duty, int threads, struct proved *proved,
                                cc_error *error) {
    atomic_int refuted = 0;
    if (duty_build(duty) && duty->parts && compare(&duty->folder, FILE_FORMULA, &duty->formula.cnf))
        duty_visit(duty, threads, check_part, &refuted);
    if (atomic_load(&refuted) != duty->parts)
        budget_fail(duty->folder.budget, CC_DISAGREE, "a formula was left unrefuted");
    const cc_status status = budget_status(duty->folder.budget, error);
    if (status == CC_BAD_INPUT && error)
        error->status = CC_DISAGREE;
    if (status != CC_OK)
        return status == CC_BAD_INPUT ? CC_DISAGREE : status;
    *proved = (struct proved){.problem = duty->problem,
                              .claim = duty->claim,
                              .placements = duty->placements,
                              .cubes = duty->cubes.count,
                              .by_lines = formula_leading_family(&duty->formula) != CC_NONE,
                              .by_symmetry = duty->formula.broken > SYMMETRY_GROUP_TRIVIAL,
                              .by_frames = duty->cubes.framed};
    duty->problem = NULL;
    return CC_OK;
}

bool certificate_is_at(const char *path) {
    return folder_has(&(struct folder){.path = path}, FILE_CLAIM);
}

cc_status certificate_verify(const char *path, const struct limits *limits, int threads,
                             struct proved *proved, cc_error *error) {
    struct budget budget;
    budget_init(&budget, limits);
    struct duty duty = {.folder = {path, &budget}};
    const cc_status status = statement_read(&duty.folder, &duty.problem, &duty.claim)
                                 ? check_evidence(&duty, threads, proved, error)
                                 : budget_status(&budget, error);
    duty_clear(&duty);
    return status;
}
