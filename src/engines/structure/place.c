/* The `structure` engine for place: how many pieces fit, by matchings, cliques and local search. */
#include "base/minmax.h"
#include "engines/structure/filling.h"
#include "engines/structure/swaps.h"
#include "solve/job.h"

/* The two searches take turns of so much work. The local one is soon right or never, so after its
 * first turns it gets only a part. */
enum { TURN = 1 << 14, EVEN_TURNS = 64, LATER_SHARE = 8 };

enum { CROWDED_LEAST = 12, QUICK_SITES = 1 << 12 };

struct seeker {
    struct job *job;
    struct packing packing;
    struct swapper swapper;
    struct filler filler;
    int fixed;
    int reported; /* the free pieces of the best placement that the job has */
    int turns;
    uint64_t next_report; /* in steps of the local search */
};

static void report_swaps(struct seeker *seeker) {
    const struct swapper *swapper = &seeker->swapper;
    if (swapper->best_size > seeker->reported)
        job_found(seeker->job, swapper->best, seeker->fixed + swapper->best_size);
    seeker->reported = larger(seeker->reported, swapper->best_size);
}

/* Whether `wanted` free pieces fit; false also if the budget has stopped. */
static bool seek(struct seeker *seeker, int wanted) {
    struct job *job = seeker->job;
    filler_start(&seeker->filler, wanted, job->request->encoding.symmetry != BREAKING_NONE);
    while (!budget_expired(job->budget)) {
        const bool early = seeker->turns < EVEN_TURNS + seeker->packing.sites.count / 256;
        seeker->turns += early;
        swapper_run(&seeker->swapper, wanted, early ? TURN : TURN / LATER_SHARE);
        if (seeker->swapper.best_size >= wanted)
            return true;
        if (seeker->swapper.steps >= seeker->next_report) {
            report_swaps(seeker);
            seeker->next_report = 2 * seeker->swapper.steps;
        }
        const enum filling outcome = filler_run(&seeker->filler, TURN);
        if (outcome == FILLING_FOUND) {
            job_found(job, seeker->filler.placement, seeker->fixed + wanted);
            seeker->reported = wanted;
        } else if (outcome == FILLING_DONE) {
            job_refuted(job, seeker->fixed + wanted);
        }
        if (outcome != FILLING_PAUSED)
            return outcome == FILLING_FOUND;
    }
    return false;
}

/* Reports what the packing and a greedy placement show. Returns whether a search is still needed.
 */
static bool start_seeking(struct seeker *seeker, int least, int most) {
    struct job *job = seeker->job;
    const int bound =
        smaller(seeker->fixed + packing_bound(&seeker->packing), most_by_line_sums(job->instance));
    job_refuted(job, bound + 1);
    if (seeker->packing.largest)
        job_found(job, seeker->packing.largest, bound);
    else if (least <= bound && swapper_init(&seeker->swapper, &seeker->packing, &job->pool))
        report_swaps(seeker);
    return !budget_stopped(job->budget) && job_upper(job) >= least &&
           job_lower(job) < smaller(most, job_upper(job));
}

/* Finds the most pieces that fit, if that is from `least` to `most`. It asks from above, since a
 * search with no clique to spare is the cheapest, and meanwhile the local search climbs. */
static void find_most(struct job *job, int least, int most) {
    struct seeker seeker = {.job = job, .fixed = job->instance->fixed_count};
    struct packing *packing = &seeker.packing;
    if (!packing_find(job->instance, &job->pool, packing) || !start_seeking(&seeker, least, most) ||
        !packing_thin(packing, &job->pool) ||
        (packing->thinned && !start_seeking(&seeker, least, most)) ||
        !filler_init(&seeker.filler, packing, &job->pool))
        return;
    int pieces = smaller(most, job_upper(job));
    while (pieces >= least && pieces > job_lower(job) && !seek(&seeker, pieces - seeker.fixed) &&
           !budget_stopped(job->budget))
        pieces--;
    report_swaps(&seeker);
    job_add_work(job, "swaps", seeker.swapper.steps);
    job_add_work(job, "nodes", seeker.filler.nodes);
}

static void decide(struct job *job, int k) {
    find_most(job, k, k);
}

static void optimise(struct job *job) {
    find_most(job, job_lower(job) + 1, job_upper(job));
}

static void count(struct job *job, int k) {
    const int wanted = k - job->instance->fixed_count;
    struct packing packing;
    struct filler filler;
    if (k > most_by_line_sums(job->instance) ||
        !packing_find(job->instance, &job->pool, &packing) || wanted > packing_bound(&packing) ||
        !filler_init(&filler, &packing, &job->pool))
        return;
    filler_start(&filler, wanted, false);
    uint64_t placements = 0;
    for (enum filling outcome; (outcome = filler_run(&filler, TURN)) != FILLING_DONE;) {
        if (outcome == FILLING_FOUND && request_visits(job->request))
            job_count_placement(job, filler.placement, k);
        placements += outcome == FILLING_FOUND;
        const bool polls = outcome == FILLING_PAUSED || placements % 64 == 0;
        if (polls ? budget_expired(job->budget) : budget_stopped(job->budget))
            break;
    }
    if (!request_visits(job->request))
        job_add_small_count(job, placements);
    job_add_work(job, "nodes", filler.nodes);
}

/* Whether k pieces fill nearly all of many small cliques, so that one choice forces others. */
static bool is_crowded(const struct request *request) {
    const struct instance *instance = request->instance;
    const int k = request->k;
    if (k < CROWDED_LEAST || 3 * instance->site_count / k > k)
        return false;
    struct budget budget;
    budget_init_within(&budget, request->budget);
    struct pool pool = {.budget = &budget};
    struct packing packing;
    const bool crowded = instance->site_count > QUICK_SITES ||
                         (packing_find(instance, &pool, &packing) &&
                          k - instance->fixed_count >= packing_bound(&packing) - 1);
    pool_release(&pool);
    return crowded;
}

/* It counts by meeting each placement, which pays only if few fit. Short lines of more than two
 * families bound the pieces loosely, and then its search is slow. */
static struct forecast forecast(const struct request *request) {
    if (request->question == CC_POLYNOMIAL || request->k == CC_ALL)
        return (struct forecast){0};
    const struct instance *instance = request->instance;
    const bool loose = instance->family_count > 2 && instance_has_short_lines(instance);
    if (request->question != CC_COUNT)
        return (struct forecast){.odds = loose ? 0.1 : 0.9};
    if (request->k != CC_BEST && !is_crowded(request))
        return (struct forecast){.odds = 0.02};
    /* Two families alone leave a great many placements, or so few that it ends at once. */
    return (struct forecast){.odds =
                                 instance->family_count == 2 && !instance->leap_count ? 0.1 : 0.5};
}

const struct engine PLACE_STRUCTURE_ENGINE = {.name = "structure",
                                              .serial = true,
                                              .goal = CC_PLACE,
                                              .rules = RULES_OF_ATTACK,
                                              .forecast = forecast,
                                              .decide = decide,
                                              .optimise = optimise,
                                              .count = count};
