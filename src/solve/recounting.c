/* Holds a result that counts against the recount of src/check/recount. */
#include "solve/recounting.h"

#include <assert.h>
#include <limits.h>

#include "check/search/ledger.h"
#include "solve/recount_order.h"

bool recount_audits(const struct request *request, const struct engine *engine) {
    const bool counts = request->question == CC_COUNT || request->question == CC_POLYNOMIAL;
    const bool searched = !search_check_declines(request->problem) &&
                          (engine ? engine->choices & CHOICE_AUDIT
                                  : !(request_choices(request) & ~(unsigned)CHOICE_AUDIT));
    return counts && !searched && !request->list && !request->shards && !request->trace &&
           !problem_declined(request->problem, RECOUNT_RULES);
}

struct counted result_counted(const cc_result *result) {
    assert(result_answered(result) && result_counts(result));
    struct counted counted = {.most = INT_MAX, .unique = result->unique};
    if (result->question == CC_POLYNOMIAL) {
        counted.counts = result->terms ? result->polynomial[0] : NULL;
        counted.length = result->terms;
        return counted;
    }
    counted.counts = result->count;
    counted.length = 1;
    counted.summed =
        result->k == CC_ALL || (result->k == CC_NONE && result->outcome == OUTCOME_INFEASIBLE);
    if (counted.summed)
        return counted;
    counted.first = result->k == CC_NONE ? result_pieces(result) : result->k;
    if (result->k != CC_NONE || result->goal == CC_PLACE)
        counted.least = counted.first;
    if (result->k != CC_NONE || result->goal == CC_GUARD)
        counted.most = counted.first;
    return counted;
}

static cc_status check(const cc_result *result, const cc_problem *problem, struct budget *budget,
                       cc_error *error) {
    struct pool pool = {.budget = budget};
    const struct counted counted = result_counted(result);
    const int *order = recount_order(problem, counted.most, &pool);
    const bool passed = order && recount(problem, &counted, order, budget);
    pool_release(&pool);
    if (passed)
        return CC_OK;
    const cc_error *cause = &budget->error;
    if (cause->status == CC_DISAGREE)
        return error_set(error, CC_DISAGREE, "engine %s fails the audit: %.900s",
                         result->engine->name, cause->message);
    return error_set(error, cause->status, "the recount is unfinished: %.900s", cause->message);
}

cc_status result_recount(const cc_result *result, const struct request *request, cc_stop *stop,
                         cc_error *error) {
    struct budget budget;
    budget_init(&budget, &request->limits);
    const cc_status status = check(result, request->problem, &budget, error);
    *stop = budget.stop;
    return status;
}

cc_status result_audit_by_recount(cc_result *result, const struct request *request,
                                  cc_error *error) {
    const double start = clock_seconds();
    const cc_status status = result_recount(result, request, &result->stop, &result->cause);
    result->seconds += clock_seconds() - start;
    result->audited = status == CC_OK;
    if (result->audited)
        return CC_OK;
    result->outcome = status == CC_LIMIT      ? OUTCOME_LIMIT
                      : status == CC_DISAGREE ? OUTCOME_DISAGREE
                                              : OUTCOME_FAILED;
    /* A placement has been checked, but the other bound rests on the engine alone. */
    if (result->goal == CC_GUARD)
        result->lower = 0;
    else if (result->upper != CC_NONE)
        result->upper = problem_count(request->problem, SQUARE_USABLE);
    return error_set(error, status, "%s", result->cause.message);
}
