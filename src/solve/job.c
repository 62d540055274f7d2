/* One engine's work on one request: what it may read, and how it reports what it finds. */
#include "solve/job.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "chesscover/options.h"
#include "solve/audit.h"
#include "solve/shared_bounds.h"

static void show_progress(void *context) {
    struct job *job = context;
    const cc_progress progress = {.engine = job->result->engine->name,
                                  .goal = job->result->goal,
                                  .lower = job_lower(job),
                                  .upper = job_upper(job),
                                  .k = job->step_k,
                                  .share = atomic_load(&job->share),
                                  .seconds = clock_seconds() - job->step_start};
    job->request->progress(job->request->progress_context, &progress);
}

void job_begin(struct job *job, const struct request *request, struct budget *budget,
               cc_result *result) {
    const symmetry_group group = request->instance->symmetries;
    const bool unbroken = request->encoding.symmetry == BREAKING_NONE;
    *job = (struct job){.problem = request->problem,
                        .instance = request->instance,
                        .request = request,
                        .budget = budget,
                        .symmetries = unbroken ? SYMMETRY_GROUP_TRIVIAL : group,
                        .pool = {.budget = budget},
                        .result = result,
                        .problem_symmetries = group,
                        .own_pool = {.budget = budget},
                        .step_k = CC_NONE,
                        .missing_size = CC_NONE,
                        .largest_size = request->instance->site_count,
                        .step_start = clock_seconds(),
                        .share = -1};
    pthread_mutex_init(&job->lock, NULL);
    team_init(&job->team);
    job->check_scratch = pool_alloc(&job->own_pool, (size_t)problem_squares(job->problem), 1);
    job->audit = audit_begin(job);
    if (job->request->progress) {
        budget->tick = show_progress;
        budget->tick_context = job;
    }
}

void job_begin_step(struct job *job, int k) {
    pool_release(&job->pool);
    job->result->searched = true;
    job->step_k = k;
    job->step_start = clock_seconds();
    job_set_share(job, -1);
}

void job_switch(struct job *job, const struct request *request, struct budget *budget) {
    pool_release(&job->pool);
    job->request = request;
    job->budget = job->pool.budget = job->own_pool.budget = budget;
}

void job_end(struct job *job) {
    job->budget->tick = NULL;
    audit_end(job->audit);
    pool_release(&job->pool);
    pool_release(&job->own_pool);
    team_release(&job->team);
    pthread_mutex_destroy(&job->lock);
}

static void blame_engine(struct job *job, const char *cause) {
    budget_fail(job->budget, CC_DISAGREE, "engine %s is wrong: %s", job->result->engine->name,
                cause);
}

/* The caller holds the lock, here and in the other static functions. */
static bool is_valid(struct job *job, const int *squares, int count) {
    struct fault fault;
    char text[FAULT_TEXT_SIZE];
    if (check_placement(job->problem, squares, count, job->check_scratch, &fault, 1) == 0)
        return true;
    blame_engine(job, fault_describe(job->problem, &fault, text));
    return false;
}

static void report_bounds(struct job *job) {
    const cc_result *result = job->result;
    if (result->upper != CC_NONE && result->lower > result->upper)
        blame_engine(job, "it refuted a number of pieces that has a solution");
    else if (job->request->shared && !shared_bounds_offer(job->request->shared, result))
        budget_no_memory(job->budget);
}

/* Placements have passed the checker, so anyone may have them. But a refutation that is to be
 * audited, or held against a second engine's, must be the work of one. */
void job_share(struct job *job) {
    const struct request *request = job->request;
    if (!request->shared || job->changes_taken == request->shared->changes)
        return;
    const bool alone = request->audit || request->checked || request->to_confirm;
    pthread_mutex_lock(&job->lock);
    job->changes_taken = request->shared->changes;
    if (shared_bounds_take(request->shared, job->result, !alone))
        report_bounds(job);
    else
        budget_no_memory(job->budget);
    pthread_mutex_unlock(&job->lock);
}

int job_best(struct job *job, int *squares) {
    pthread_mutex_lock(&job->lock);
    const int pieces = result_pieces(job->result);
    if (pieces != CC_NONE)
        memcpy(squares, job->result->placement, (size_t)pieces * sizeof *squares);
    pthread_mutex_unlock(&job->lock);
    return pieces;
}

static void keep_if_best(struct job *job, const int *squares, int count) {
    cc_result *result = job->result;
    const bool guard = result->goal == CC_GUARD;
    if (result->placement && (guard ? result->upper <= count : result->lower >= count))
        return;
    int *placement = realloc(result->placement, ((size_t)count + 1) * sizeof *placement);
    if (!placement) {
        budget_no_memory(job->budget);
        return;
    }
    symmetry_image(&job->instance->permutations, 0, squares, count, placement);
    result->placement = placement;
    *(guard ? &result->upper : &result->lower) = count;
    report_bounds(job);
}

void job_found(struct job *job, const int *squares, int count) {
    pthread_mutex_lock(&job->lock);
    if (is_valid(job, squares, count))
        keep_if_best(job, squares, count);
    pthread_mutex_unlock(&job->lock);
}

bool job_admits(struct job *job, const int *squares, int count) {
    if (!job->instance->total && !job->instance->connected)
        return true;
    pthread_mutex_lock(&job->lock);
    const int faults = check_placement(job->problem, squares, count, job->check_scratch, NULL, 0);
    pthread_mutex_unlock(&job->lock);
    return faults == 0;
}

void job_found_fixed(struct job *job) {
    int *squares = pool_alloc(&job->pool, (size_t)job->instance->fixed_count, sizeof *squares);
    int count = 0;
    for (int square = 0; squares && count < job->instance->fixed_count; square++)
        if (instance_fixed(job->instance, square))
            squares[count++] = square;
    if (squares)
        job_found(job, squares, count);
}

void job_trim_witness(struct job *job, int k) {
    cc_result *result = job->result;
    assert(result->goal == CC_PLACE && k >= job->instance->fixed_count);
    int spare = result->lower - k;
    int kept = 0;
    for (int i = 0; i < result->lower; i++)
        if (instance_fixed(job->instance, result->placement[i]) || spare-- <= 0)
            result->placement[kept++] = result->placement[i];
    if (result->placement)
        result->lower = kept;
}

static void refute_guards(struct job *job, int k) {
    /* With no obstacle, a guard for each mark is a solution, unless the guards depend on each
     * other. */
    if (!problem_has_conflicts(job->problem) && !problem_needs_idle_pieces(job->problem) &&
        !job->request->shards && k >= job_most_needed(job))
        blame_engine(job, "it found no solution, but every mark can be guarded");
    else if (k >= job->result->lower && audit_confirms_refuted(job->audit, k))
        job->result->lower = k + 1;
}

/* A search that was stopped has refuted nothing, whatever it says. */
void job_refuted(struct job *job, int k) {
    cc_result *result = job->result;
    if (budget_stopped(job->budget))
        return;
    pthread_mutex_lock(&job->lock);
    if (result->goal == CC_GUARD)
        refute_guards(job, k);
    else if (!problem_is_monotone(job->problem) && k == job->step_k && k < result->upper)
        job->missing_size = k;
    else if (result->upper == CC_NONE || k <= result->upper)
        result->upper = k - 1;
    report_bounds(job);
    pthread_mutex_unlock(&job->lock);
}

/* Where the empty placement is a solution, the driver has found it. */
void job_refuted_larger(struct job *job) {
    job_refuted(job, larger(job_lower(job), 0) + 1);
}

void job_none_larger(struct job *job, int k) {
    assert(k == job->step_k && !job->request->shards);
    if (!budget_stopped(job->budget))
        job->largest_size = k;
}

static int read_locked(struct job *job, const int *value) {
    pthread_mutex_lock(&job->lock);
    const int read = *value;
    pthread_mutex_unlock(&job->lock);
    return read;
}

int job_lower(struct job *job) {
    return read_locked(job, &job->result->lower);
}

int job_upper(struct job *job) {
    return read_locked(job, &job->result->upper);
}

/* A guarding set stays one when cut down to the fixed pieces and one guard for each mark, unless
 * the rules need others. */
int job_most_needed(const struct job *job) {
    const struct instance *instance = job->instance;
    const int most = smaller(instance->site_count, instance->pieces.most);
    /* Pieces that attack no other are one group only if there is just one. The checkers know no
     * such rule, so a search that is to be checked goes without it. */
    if (instance->independent && instance->connected && !job->request->audit &&
        !job->request->to_certify && !job->request->shards)
        return smaller(most, 1);
    if (instance->goal == CC_PLACE || problem_needs_idle_pieces(job->problem))
        return most;
    return smaller(instance->target_count + instance->fixed_count, most);
}

static void tally(struct job *job, const int *squares, int count) {
    const struct request *request = job->request;
    if (budget_stopped(job->budget))
        return;
    mpz_add_ui(job->result->count, job->result->count, 1);
    audit_note(job->audit, squares, count);
    if (request->list && !request->list(request->list_context, squares, count))
        budget_stop(job->budget, CC_LIMIT, CC_STOP_CANCEL, "the listing was ended");
}

/* Under --unique an orbit is counted, and listed, as its least member. Its images here are then
 * either one placement, which may or may not be the least, or the whole orbit, which holds it. */
static void tally_images(struct job *job, symmetry_group group, const int *squares, int count) {
    int *images = pool_reserve(&job->own_pool, job->images, &job->image_capacity,
                               (size_t)count * (SYMMETRY_GROUP_MAX + 2), sizeof *images);
    if (!images)
        return;
    job->images = images;
    int *scratch = images + SYMMETRY_GROUP_MAX * count;
    const int image_count =
        symmetry_orbit(&job->instance->permutations, group, squares, count, images);
    for (int i = 0; i < image_count; i++) {
        const int *image = images + i * count;
        if (job->request->unique &&
            !symmetry_is_least(&job->instance->permutations, job->problem_symmetries, image, count,
                               scratch))
            continue;
        if (i == 0 || !job->request->list || is_valid(job, image, count))
            tally(job, image, count);
    }
}

static void count_images(struct job *job, symmetry_group group, const int *squares, int count) {
    /* Checking and listing may cost far more than finding, so the engine's polls are not enough. */
    if (budget_expired(job->budget))
        return;
    pthread_mutex_lock(&job->lock);
    if (count != job->step_k)
        blame_engine(job, "it counted a placement with another number of pieces");
    else if (is_valid(job, squares, count)) {
        keep_if_best(job, squares, count);
        tally_images(job, group, squares, count);
    }
    pthread_mutex_unlock(&job->lock);
}

void job_count_placement(struct job *job, const int *squares, int count) {
    count_images(job, SYMMETRY_GROUP_TRIVIAL, squares, count);
}

void job_count_orbit(struct job *job, const int *squares, int count) {
    count_images(job, job->symmetries, squares, count);
    if (job->symmetries == job->problem_symmetries)
        job_add_work(job, "orbits", 1);
}

void job_add_count(struct job *job, const mpz_t placements) {
    pthread_mutex_lock(&job->lock);
    if (job->request->list || (job->request->unique && !job->result->engine->counts_orbits))
        blame_engine(job, "it counted placements that it had to name");
    mpz_add(job->result->count, job->result->count, placements);
    pthread_mutex_unlock(&job->lock);
}

void job_add_small_count(struct job *job, uint64_t placements) {
    mpz_t wide;
    mpz_init(wide);
    mpz_import(wide, 1, 1, sizeof placements, 0, 0, &placements);
    job_add_count(job, wide);
    mpz_clear(wide);
}

void job_set_term(struct job *job, int k, const mpz_t placements) {
    cc_result *result = job->result;
    assert(k >= 0 && (k <= job->instance->site_count || mpz_sgn(placements) == 0));
    if (k >= result->terms) {
        if (mpz_sgn(placements) == 0)
            return;
        mpz_t *terms = realloc(result->polynomial, ((size_t)k + 1) * sizeof *terms);
        if (!terms) {
            budget_no_memory(job->budget);
            return;
        }
        result->polynomial = terms;
        while (result->terms <= k)
            mpz_init(terms[result->terms++]);
    }
    mpz_set(result->polynomial[k], placements);
}

void job_add_work(struct job *job, const char *name, uint64_t amount) {
    pthread_mutex_lock(&job->lock);
    struct counter *counter = result_counter(job->result, name);
    if (counter)
        counter->value += amount;
    pthread_mutex_unlock(&job->lock);
}

void job_add_model_time(struct job *job, double start) {
    const double seconds = clock_thread_seconds() - start;
    pthread_mutex_lock(&job->lock);
    job->result->model_seconds += seconds;
    pthread_mutex_unlock(&job->lock);
}

void job_note_size(struct job *job, const char *name, uint64_t size) {
    pthread_mutex_lock(&job->lock);
    struct counter *counter = result_counter(job->result, name);
    if (counter && size > counter->value)
        counter->value = size;
    pthread_mutex_unlock(&job->lock);
}
