/* The `cores` engine: the best number of pieces as MaxSAT, solved by picosat one core at a time.
 *
 * It thins the problem out, writes the formula, and splits that into parts. The parts take turns,
 * so that a stopped run has a bound and a placement from all of them. */
#include <stdlib.h>

#include "base/minmax.h"
#include "engines/cores/oll.h"
#include "engines/kit/dominance.h"
#include "engines/kit/packing.h"
#include "engines/kit/thinning.h"
#include "solve/job.h"

/* A part keeps its solver between turns only if it needs more propagations than this. */
enum { FIRST_TURN = 1 << 16 };

enum { FORECAST_SITES_MAX = 1 << 18, PIECES_LEAST = 12, RIDDEN_MARKS_LEAST = 200 };

/* Testing dominance takes about the square of a site's attacks. */
static const double DOMINANCE_WORK_MAX = 3e7;

struct maxsat_search {
    struct job *job;
    int enough; /* a placement of so many pieces, or a refutation of them, ends it; or CC_NONE */
    struct objective objective;
    struct maxsat_split split;
    struct oll *parts;
    int lower; /* on the cost of the whole */
    int *squares;
};

static bool drop_dominated(struct job *job, cc_problem *thinned) {
    const struct instance *instance = job->instance;
    double work = 0;
    for (int square = 0; square < instance->squares && work <= DOMINANCE_WORK_MAX; square++) {
        const double degree =
            instance_site(instance, square) ? instance_degree(instance, square) : 0;
        work += degree * degree;
    }
    if (work > DOMINANCE_WORK_MAX)
        return true;
    const uint8_t *roles = roles_find(&job->pool, instance, true, false);
    for (int square = 0; roles && square < instance->squares; square++) {
        if (!(roles[square] & ROLE_SITE))
            thinned->flags[square] &= ~SQUARE_USABLE;
        if (!(roles[square] & ROLE_TARGET))
            thinned->flags[square] &= ~SQUARE_MARKED;
    }
    for (int square = 0; roles && square < instance->squares; square++)
        if (roles[square] & ROLE_FORCED)
            thinned->flags[square] |= SQUARE_FIXED;
    return roles != NULL;
}

static bool drop_needless(struct job *job, cc_problem *thinned) {
    struct free_sites sites;
    if (!free_sites_find(job->instance, &job->pool, &sites) || !thin_sites(&sites, &job->pool))
        return false;
    for (int square = 0; square < job->instance->squares; square++)
        if (!sites.has[square] && !instance_fixed(job->instance, square))
            thinned->flags[square] &= ~SQUARE_USABLE;
    return true;
}

/* Keeps some best placement. Under any other rule, a piece might not move or go. */
static bool thin_out(struct job *job, cc_problem *thinned) {
    if (problem_rules(job->problem) & ~(RULES_OF_ATTACK | RULE_TOTAL | RULE_CONNECTED))
        return true;
    return (job->instance->goal == CC_GUARD ? drop_dominated : drop_needless)(job, thinned);
}

static bool seeks_most(const struct job *job) {
    return request_direction(job->request) == CC_PLACE;
}

static bool add_objective(struct maxsat_search *search, struct formula *formula) {
    const bool most = seeks_most(search->job);
    if (formula->instance->goal == CC_GUARD)
        return objective_add(formula, most, NULL, &search->objective);
    struct packing packing;
    return packing_find(formula->instance, &formula->cnf.pool, &packing) &&
           objective_add(formula, true, &packing.partitions[packing.smallest], &search->objective);
}

static bool prepare(struct maxsat_search *search) {
    struct job *job = search->job;
    const double start = clock_thread_seconds();
    cc_problem *thinned;
    if (cc_problem_copy(job->problem, &thinned, NULL) != CC_OK) {
        budget_no_memory(job->budget);
        return false;
    }
    if (thin_out(job, thinned)) {
        struct model_spec spec = {
            .problem = thinned, .k = CC_NONE, .encoding = job->request->encoding};
        spec.encoding.symmetry = BREAKING_NONE;
        struct formula formula;
        if (formula_build(&formula, &spec, job->budget) && add_objective(search, &formula))
            maxsat_split(&formula.cnf, &search->objective, &job->pool, &search->split);
        search->objective.literals = NULL;
        cnf_release(&formula.cnf);
    }
    problem_free(thinned);
    job_add_model_time(job, start);
    search->parts = pool_alloc(&job->pool, (size_t)search->split.part_count, sizeof *search->parts);
    search->squares = pool_alloc(&job->pool, (size_t)job->instance->site_count, sizeof(int));
    return search->split.values && !budget_stopped(job->budget);
}

static void refute_all(struct job *job) {
    if (seeks_most(job))
        job_refuted_larger(job);
    else
        job_refuted(job, job->instance->site_count);
}

static void raise_lower(struct maxsat_search *search, int gain) {
    search->lower += gain;
    const int refuted = search->objective.base + search->objective.sign * (search->lower - 1);
    if (refuted >= 0)
        job_refuted(search->job, refuted);
}

static void report_placement(const struct maxsat_search *search) {
    int count = 0;
    for (int square = 0; square < search->job->instance->squares; square++)
        if (search->split.values[cnf_square(square)] > 0)
            search->squares[count++] = square;
    job_found(search->job, search->squares, count);
}

/* Another engine's placement may meet the bound before this one has a model for it. */
static bool is_over(const struct maxsat_search *search) {
    struct job *job = search->job;
    job_share(job);
    const int lower = job_lower(job), upper = job_upper(job), enough = search->enough;
    if (budget_stopped(job->budget) || lower == upper)
        return true;
    if (enough == CC_NONE)
        return false;
    return seeks_most(job) ? lower >= enough || upper < enough
                           : lower > enough || (upper != CC_NONE && upper <= enough);
}

static void end_part(struct job *job, struct oll *oll) {
    if (oll->clauses.solver) {
        job_add_work(job, "propagations", solver_work(oll->clauses.solver).propagations);
        job_add_work(job, "cores", oll->cores);
    }
    oll_release(oll);
}

/* A turn ends with a model. Returns false if the search has ended. */
static bool take_turn(struct maxsat_search *search, struct oll *oll, uint64_t propagations) {
    while (oll->lower < oll->upper) {
        const int before = oll->lower;
        const enum oll_step step = oll_step(oll);
        if (step == OLL_NO_MODEL)
            refute_all(search->job);
        if (step == OLL_CORE)
            raise_lower(search, oll->lower - before);
        if (step == OLL_NO_MODEL || is_over(search))
            return false;
        if (step == OLL_MODEL && oll->lower < oll->upper &&
            solver_work(oll->clauses.solver).propagations > propagations)
            return true;
    }
    end_part(search->job, oll);
    return true;
}

static void solve_parts(struct maxsat_search *search) {
    const struct maxsat_split *split = &search->split;
    raise_lower(search, split->cost);
    for (uint64_t propagations = FIRST_TURN; !is_over(search); propagations += propagations / 2) {
        bool open = false;
        for (int i = 0; i < split->part_count; i++) {
            struct oll *oll = &search->parts[i];
            if (!oll->part && !oll_init(oll, &split->parts[i], split->values, search->job->budget))
                return;
            if (propagations == FIRST_TURN)
                raise_lower(search, oll->lower);
            if (!take_turn(search, oll, propagations))
                return;
            open |= oll->lower < oll->upper;
        }
        report_placement(search);
        if (!open)
            return;
    }
}

static void decide(struct job *job, int k) {
    struct maxsat_search search = {job, k};
    job_add_work(job, "propagations", 0);
    if (!prepare(&search))
        return;
    job_note_size(job, "parts", (uint64_t)search.split.part_count);
    if (search.split.contradictory)
        refute_all(job);
    else
        solve_parts(&search);
    for (int i = 0; i < search.split.part_count; i++)
        end_part(job, &search.parts[i]);
}

static void optimise(struct job *job) {
    decide(job, CC_NONE);
}

/* The guards of neighbouring marks then overlap little, and disjoint cores give a weak bound. */
static bool leaps_far(const struct instance *instance) {
    for (int i = 0; i < instance->leap_count; i++)
        if (abs(instance->leaps[i].row) > 1 || abs(instance->leaps[i].col) > 1)
            return true;
    return false;
}

/* Cores are small where a piece reaches few squares, and few where the board is uneven. With few
 * pieces a native search is faster, and on an even board a sweep or a bound by weights. */
static struct forecast forecast(const struct request *request) {
    const struct instance *instance = request->instance;
    if (instance->connected || request_choices(request) ||
        instance->site_count > FORECAST_SITES_MAX)
        return (struct forecast){0};
    const bool guards = instance->goal == CC_GUARD;
    const struct forecast favourite = {.odds = 0.9, .reserved = 0.85};
    if (instance_has_short_lines(instance) && (!guards || instance->family_count <= 2))
        return favourite;
    double reach = 0;
    for (int square = 0; square < instance->squares; square++)
        reach += instance_site(instance, square) ? 1 + instance_degree(instance, square) : 0;
    reach /= larger(instance->site_count, 1);
    if (instance->site_count < PIECES_LEAST * reach)
        return (struct forecast){.odds = !guards && request->problem->walled ? 0.3 : 0};
    const int in_play = guards ? instance->target_count : instance->site_count;
    /* Long lines over an even board make every core large. */
    if (in_play > 0.95 * instance->squares && instance->family_count)
        return (struct forecast){0};
    /* The weights know nothing of independence, and the first cores need not. */
    if (in_play > 0.95 * instance->squares)
        return (struct forecast){.odds = guards && instance->independent ? 0.3 : 0.04};
    if (leaps_far(instance) ||
        (guards && !instance->family_count && in_play > 0.7 * instance->squares))
        return (struct forecast){.odds = 0.1};
    /* Riders guard a few marks with few pieces, however large the board around them. */
    if (guards && instance->family_count && in_play < RIDDEN_MARKS_LEAST)
        return (struct forecast){.odds = 0.3};
    return favourite;
}

#define CORES_ENGINE(GOAL)                                                                         \
    {                                                                                              \
        .name = "cores", .goal = (GOAL), .rules = FORMULA_RULES, .choices = CHOICE_COVER,          \
        .unaided = true, .serial = true, .forecast = forecast, .decide = decide,                   \
        .optimise = optimise, .maximise = optimise, .declines = declines_exact_size                \
    }

const struct engine PLACE_CORES_ENGINE = CORES_ENGINE(CC_PLACE);
const struct engine GUARD_CORES_ENGINE = CORES_ENGINE(CC_GUARD);
