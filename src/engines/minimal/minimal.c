/* The `minimal` engine: answers each question by one search of engines/minimal/search.h. */
#include "engines/engines.h"
#include "engines/minimal/search.h"

static void count(struct job *job, int k) {
    struct minimal_search search;
    const bool visits = job->request->list || (job->request->unique && job->request->shards);
    if (!minimal_search_run(&search, job, visits ? VISIT : ADD_UP, k, k))
        return;
    if (!search.cut && !job->request->shards)
        job_none_larger(job, k);
    if (visits)
        return;
    mpz_t sets;
    mpz_init(sets);
    minimal_count_sets(&search, search.most, sets);
    job_add_count(job, sets);
    mpz_clear(sets);
}

static void polynomial(struct job *job) {
    struct minimal_search search;
    if (!minimal_search_run(&search, job, ADD_UP, 0,
                            job->instance->minimal ? job_most_needed(job)
                                                   : job->instance->site_count))
        return;
    mpz_t sets;
    mpz_init(sets);
    for (int pieces = 0; pieces <= search.most; pieces++) {
        minimal_count_sets(&search, pieces, sets);
        job_set_term(job, search.fixed_count + pieces, sets);
    }
    mpz_clear(sets);
}

static void decide(struct job *job, int k) {
    struct minimal_search search;
    if (minimal_search_run(&search, job, FIND_ONE, 0, k) && !atomic_load(&search.ended))
        job_refuted(job, k);
}

static void maximise(struct job *job) {
    struct minimal_search search;
    if (minimal_search_run(&search, job, FIND_LARGEST, job_lower(job) + 1, job_upper(job)))
        job_refuted_larger(job);
}

static const char *declines(const struct request *request) {
    return request->instance->minimal || request->instance->independent
               ? square_sets_decline(request)
               : "it is only for --minimal or --independent";
}

static struct forecast forecast(const struct request *request) {
    const bool counts = request->question == CC_COUNT || request->question == CC_POLYNOMIAL;
    const struct instance *instance = request->instance;
    /* Others have bounds for the least k. */
    if (instance->minimal)
        return (struct forecast){.odds = counts ? 1 : request->question == CC_MINIMUM ? 0.05 : 0.5};
    /* Leapers, and sites without marks, make very many sets. */
    const bool few_sets = instance->family_count && instance->site_count <= instance->target_count;
    if (!counts || request_counts_best(request))
        return (struct forecast){0};
    /* So do two families of lines, and then a sweep is often far faster than it foretells. */
    if (instance->family_count == 2 && !instance->leap_count)
        return (struct forecast){.odds = 0.05};
    return (struct forecast){.odds = few_sets ? 0.9 : 0.2};
}

const struct engine GUARD_MINIMAL_ENGINE = {.name = "minimal",
                                            .goal = CC_GUARD,
                                            .rules = RULES_OF_ATTACK | RULE_TOTAL | RULE_MINIMAL,
                                            .choices = CHOICE_SHARD,
                                            .counts_orbits = true,
                                            .split_version = 2,
                                            .declines = declines,
                                            .forecast = forecast,
                                            .decide = decide,
                                            .maximise = maximise,
                                            .count = count,
                                            .polynomial = polynomial};
