/* The true answer to one case, from an audit or from two engines that agree. */
#include "lab/judge/reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "solve/agreement.h"
#include "solve/plan.h"
#include "solve/recounting.h"
#include "solve/solve.h"

/* The audit and the other engines take turns, each of which starts afresh and is longer. */
static const double FIRST_TURN_SECONDS = 0.25, TURN_GROWTH = 8;
enum { QUOTED_MAX = 200 };

cc_status reference_find(struct reference *reference, const struct request *request,
                         cc_error *error) {
    reference->value = NULL;
    result_init(&reference->result);
    struct request first = *request;
    first.to_confirm = true;
    const cc_status status = solve(&first, NULL, &reference->result, error);
    if (status != CC_OK)
        return status;
    reference->value = result_text(&reference->result);
    return reference->value ? CC_OK : error_no_memory(error);
}

/* CC_BAD_INPUT if no audit takes the request. */
static cc_status audit(const struct request *asked, const cc_result *result, cc_error *error) {
    struct request request = *asked;
    request.audit = true;
    cc_stop stop;
    if (recount_audits(&request, result->engine))
        return result_recount(result, &request, &stop, error);
    cc_result audited;
    result_init(&audited);
    const struct engine *engine = result->engine->choices & CHOICE_AUDIT ? result->engine : NULL;
    cc_status status = solve(&request, engine, &audited, error);
    if (status == CC_OK)
        status = results_agree(result, &audited, error);
    result_clear(&audited);
    return status;
}

/* A method that gives up before its turn is over, or has had the whole time limit, gets no further
 * turn. */
static cc_status confirm(const struct request *asked, const cc_result *result, cc_error *error) {
    const double limit = asked->limits.seconds > 0 ? asked->limits.seconds : INFINITY;
    bool over[2] = {false, false};
    double turn = FIRST_TURN_SECONDS;
    for (int way = 0; !over[0] || !over[1]; turn *= way ? TURN_GROWTH : 1, way = !way) {
        if (over[way])
            continue;
        struct request request = *asked;
        const bool last = over[!way] || 2 * turn > limit;
        request.limits.seconds = last ? asked->limits.seconds : turn;
        const double start = clock_seconds();
        const cc_status status =
            way ? solve_again(&request, result, error) : audit(&request, result, error);
        if ((status != CC_LIMIT && status != CC_BAD_INPUT) || is_cancelled(asked))
            return status == CC_BAD_INPUT ? CC_LIMIT : status;
        over[way] = last || clock_seconds() - start < turn;
    }
    return CC_LIMIT;
}

cc_status reference_confirm(struct reference *reference, const struct request *request,
                            cc_error *error) {
    cc_error cause;
    const cc_status status = confirm(request, &reference->result, &cause);
    if (status == CC_OK)
        return CC_OK;
    if (status == CC_LIMIT && reference->value && strlen(reference->value) <= QUOTED_MAX)
        error_format(error, status, "%s found %s, but %.700s", reference->result.engine->name,
                     reference->value, cause.message);
    else
        error_format(error, status, "%s", cause.message);
    free(reference->value);
    reference->value = NULL;
    return status;
}

void reference_clear(struct reference *reference) {
    result_clear(&reference->result);
    free(reference->value);
}
