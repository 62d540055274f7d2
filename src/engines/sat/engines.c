/* The sat engines, for guard and for place. They take nothing from the native searches. */
#include "base/minmax.h"
#include "engines/sat/conquer.h"

/* Adds `change` to the tally of each mark that a piece guards. Returns whether one is then 0.
 * Room for a reach follows the tallies. */
static bool tally_guards(const struct instance *instance, int square, int change, int *guards) {
    int *reached = guards + instance->squares;
    const int count = instance_guards(instance, square, reached);
    bool bare = false;
    for (int i = 0; i < count; i++) {
        guards[reached[i]] += change;
        bare |= !guards[reached[i]] && instance_target(instance, reached[i]);
    }
    return bare;
}

/* A model may hold needless pieces. Taking them off tightens the bound by more than one. Among
 * connected pieces, one that guards nothing of its own may still be a link, and a region may need
 * it. */
static void found_thinned(struct job *job, int *squares, int count) {
    const struct instance *instance = job->instance;
    job_found(job, squares, count);
    if (instance->connected || !problem_is_monotone(job->problem))
        return;
    struct pool pool = {.budget = job->budget};
    int *guards =
        pool_alloc(&pool, (size_t)instance->squares + instance->reach_max, sizeof *guards);
    for (int i = 0; guards && i < count && !budget_expired(job->budget); i++)
        tally_guards(instance, squares[i], 1, guards);
    for (int i = count - 1; guards && i >= 0 && !budget_expired(job->budget); i--) {
        if (tally_guards(instance, squares[i], -1, guards) || instance_fixed(instance, squares[i]))
            tally_guards(instance, squares[i], 1, guards);
        else
            squares[i] = squares[--count];
    }
    job_found(job, squares, count);
    pool_release(&pool);
}

static void decide(struct job *job, int k) {
    if (!conquer_find(job, k, found_thinned))
        job_refuted(job, k);
}

/* Each k follows from the verdicts so far, never from the models, so all solvers that are right get
 * the same formulas. The steps double from below until one succeeds, and then halve. */
static void minimise_fairly(struct job *job) {
    int low = job_lower(job);
    int high = job_most_needed(job);
    for (int step = 1; low < high && !budget_expired(job->budget);) {
        const int k = smaller(low + step - 1, low + (high - low - 1) / 2);
        if (conquer_find(job, k, found_thinned))
            high = k;
        else {
            job_refuted(job, k);
            low = k + 1;
            step = smaller(2 * step, high);
        }
    }
}

static void minimise(struct job *job) {
    if (!conquer_find(job, CC_NONE, found_thinned))
        job_refuted(job, job_most_needed(job));
    else if (job->request->fair)
        minimise_fairly(job);
    while (job_lower(job) < job_upper(job) && !budget_expired(job->budget))
        decide(job, job_upper(job) - 1);
}

static void maximise(struct job *job) {
    while (job_lower(job) < job_upper(job) && !budget_expired(job->budget)) {
        job_share(job);
        const int least = job_lower(job) + 1;
        if (!conquer_find(job, least ? least : CC_NONE, found_thinned)) {
            job_refuted(job, larger(least, 1));
            return;
        }
    }
}

/* Since release 1.1, shifts are broken, except in a count. */
static int guard_split_changes(const struct request *request) {
    return request->problem->surface != SURFACE_PLANE && request->question != CC_COUNT;
}

const struct engine GUARD_SAT_ENGINE = {.name = "sat",
                                        .goal = CC_GUARD,
                                        .rules = FORMULA_RULES,
                                        .choices = CHOICES_CNF | CHOICE_CUBES | CHOICE_SOLVER |
                                                   CHOICE_SHARD,
                                        .checks = true,
                                        .unaided = true,
                                        .split_version = 1,
                                        .split_changes = guard_split_changes,
                                        .decide = decide,
                                        .optimise = minimise,
                                        .maximise = maximise,
                                        .count = conquer_count};

const struct engine PLACE_SAT_ENGINE = {.name = "sat",
                                        .goal = CC_PLACE,
                                        .rules = FORMULA_RULES,
                                        .choices = CHOICES_CNF | CHOICE_CUBES | CHOICE_SOLVER |
                                                   CHOICE_SHARD,
                                        .split_version = 1,
                                        .count = conquer_count};
