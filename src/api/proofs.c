/* The public functions that make and verify certificates, and check proofs. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/options.h"
#include "base/verdict.h"
#include "certificate/certificate.h"
#include "certificate/report.h"
#include "check/proof.h"
#include "chesscover/verifying.h"
#include "os/compressed.h"
#include "os/fresh_folder.h"

cc_status cc_certify(const cc_problem *problem, cc_result *result, const char *folder,
                     const cc_options *options, cc_error *error) {
    if (!result_answered(result))
        return error_set(error, CC_BAD_INPUT, "only an answer can be certified");
    if (result->k == K_NEGATIVE)
        return error_set(error, CC_BAD_INPUT, "a negative k leaves nothing to prove");
    struct request request = options_asking(options, problem, result->question, result->k);
    request.unique = result->unique;
    if (request_counts_best(&request) && result->goal != problem->goal)
        request.k = CC_LARGEST;
    cc_error cause;
    bool made;
    cc_status status = fresh_folder_claim(folder, "a certificate", &made, error);
    if (status != CC_OK)
        return status;
    status = certificate_make(folder, &request, result, options ? options->recipe : NULL, &cause);
    if (status == CC_OK)
        return CC_OK;
    fresh_folder_abandon(folder, made);
    if (status == CC_DISAGREE)
        result_retract(result, &cause);
    return error_set(error, status, "%s", cause.message);
}

cc_status cc_verify_certificate(const char *folder, const cc_options *options, cc_verdict **verdict,
                                cc_error *error) {
    const struct request request = options_request(options);
    struct proved proved = {0};
    cc_error cause;
    const cc_status status =
        certificate_verify(folder, &request.limits, request.threads, &proved, &cause);
    cc_verdict *made = verdict_new();
    certificate_report(made, folder, status, &proved);
    problem_free(proved.problem);
    free(proved.counts);
    return verdict_conclude(made, status, &cause, verdict, error);
}

/* Starts a scanner on the stream, unpacked. Returns what scan_end closes, or NULL. */
static FILE *scan(struct scanner *scanner, FILE *stream, const char *name, struct budget *budget) {
    FILE *unpacked = compressed_reader(stream, false);
    if (unpacked)
        scanner_init(scanner, unpacked, name, budget);
    else if (!budget_expired(budget))
        budget_fail(budget, CC_SYSTEM, "cannot read %s: %s", name, strerror(errno));
    return unpacked;
}

static void scan_end(FILE *unpacked, const FILE *stream) {
    if (unpacked && unpacked != stream)
        fclose(unpacked);
}

static void report_proof(cc_verdict *verdict, const struct proof_summary *summary) {
    verdict_say(
        verdict,
        "verified: the formula is unsatisfiable (lemmas: %lld, by RAT: %lld, deletions: %lld)",
        summary->lemmas, summary->rat_lemmas, summary->deletions);
    verdict_note(verdict, "format", json_string(summary->lrat ? "lrat" : "drat"));
    verdict_note(verdict, "binary", json_boolean(summary->binary));
    verdict_note(verdict, "lemmas", json_integer(summary->lemmas));
    verdict_note(verdict, "checked", json_integer(summary->checked));
    verdict_note(verdict, "rat", json_integer(summary->rat_lemmas));
    verdict_note(verdict, "deletions", json_integer(summary->deletions));
}

cc_status cc_verify_proof(FILE *cnf, const char *cnf_name, FILE *proof, const char *proof_name,
                          FILE *lrat, const cc_options *options, cc_verdict **verdict,
                          cc_error *error) {
    const struct request request = options_request(options);
    struct budget budget;
    budget_init(&budget, &request.limits);
    struct pool pool = {.budget = &budget};
    struct scanner scanner;
    struct clause_list formula;
    struct proof_summary summary = {0};
    FILE *unpacked = scan(&scanner, cnf, cnf_name, &budget);
    const bool read = unpacked && dimacs_read(&scanner, &pool, &formula);
    scan_end(unpacked, cnf);
    unpacked = read ? scan(&scanner, proof, proof_name, &budget) : NULL;
    if (unpacked && proof_check(&formula, &scanner, lrat, &summary) && lrat &&
        (fflush(lrat) != 0 || ferror(lrat)))
        budget_fail(&budget, CC_SYSTEM, "cannot write the LRAT proof: %s", strerror(errno));
    scan_end(unpacked, proof);
    pool_release(&pool);
    cc_error cause;
    const cc_status status = budget_status(&budget, &cause);
    cc_verdict *made = verdict_new();
    if (status == CC_OK)
        report_proof(made, &summary);
    else
        verdict_say(made, status == CC_LIMIT ? "unknown" : "not verified");
    return verdict_conclude(made, status, &cause, verdict, error);
}
