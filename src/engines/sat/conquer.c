/* Solves the formula for one number of pieces, part by part, on a job's threads.
 *
 * Each part gets a fresh solver, so its work does not depend on which thread takes it, and the
 * clauses that block counted placements do not pile up. */
#include "engines/sat/conquer.h"

#include "backends/outside.h"
#include "backends/sat_solver.h"
#include "encoders/cubes.h"
#include "engines/kit/tasks.h"
#include "os/workers.h"

enum { CUBES_PER_WORKER = 16, CUBES_TO_COUNT = 64, CUBES_MAX = 1 << 16 };

struct cube_search {
    struct job *job;
    struct formula formula;
    struct cubes cubes;
    model_fn *found; /* NULL when counting */
    int tasks;
    atomic_int taken;
    atomic_int exhausted; /* tasks that are proved to hold no more models */
    atomic_bool satisfied;
};

/* Reports a model. Returns whether more are wanted, and then leaves in `squares` the clause that
 * blocks this one: every model has k pieces, so it is enough that one of these moves. */
static bool take_model(struct cube_search *search, int *squares, int count) {
    if (search->found) {
        search->found(search->job, squares, count);
        atomic_store(&search->satisfied, true);
        return false;
    }
    job_count_orbit(search->job, squares, count);
    for (int i = 0; i < count; i++)
        squares[i] = -cnf_square(squares[i]);
    return true;
}

/* These three return the last verdict on the part. */
static enum verdict solve_inside(struct cube_search *search, struct cnf *part, int *squares) {
    struct job *job = search->job;
    struct solver *solver = solver_new(part, NULL, &search->satisfied);
    if (!solver)
        return VERDICT_NONE;
    enum verdict verdict;
    while ((verdict = solver_solve(solver)) == VERDICT_SATISFIABLE) {
        int count = 0;
        for (int square = 0; square < job->instance->squares; square++)
            if (solver_value(solver, cnf_square(square)))
                squares[count++] = square;
        if (!take_model(search, squares, count))
            break;
        solver_add(solver, squares, count);
    }
    job_add_work(job, "propagations", solver_work(solver).propagations);
    job_add_work(job, "decisions", solver_work(solver).decisions);
    solver_free(solver);
    return verdict;
}

/* An outside solver keeps nothing, so it is run afresh for each model. */
static enum verdict solve_outside(struct cube_search *search, struct cnf *part, int *squares) {
    struct job *job = search->job;
    int8_t *values = pool_alloc(&part->pool, (size_t)part->variables + 1, sizeof *values);
    while (values && cnf_ok(part)) {
        job_add_work(job, "runs", 1);
        double writing = 0;
        const enum verdict verdict =
            outside_solve(part, job->request->solver, &search->satisfied, values, &writing);
        job_add_model_time(job, clock_thread_seconds() - writing);
        if (verdict != VERDICT_SATISFIABLE)
            return verdict;
        int count = 0;
        for (int square = 0; square < job->instance->squares; square++)
            if (values[cnf_square(square)] > 0)
                squares[count++] = square;
        if (!take_model(search, squares, count))
            return verdict;
        cnf_add(part, squares, count);
    }
    return VERDICT_NONE;
}

static enum verdict solve_part(struct cube_search *search, int index) {
    struct job *job = search->job;
    struct cnf part;
    int *squares = NULL;
    const double start = clock_thread_seconds();
    if (cubes_part(&search->cubes, index, &part))
        squares = pool_alloc(&part.pool, (size_t)job->instance->squares, sizeof *squares);
    job_add_model_time(job, start);
    enum verdict verdict = VERDICT_NONE;
    if (squares)
        verdict = (job->request->solver ? solve_outside : solve_inside)(search, &part, squares);
    cnf_release(&part);
    return verdict;
}

static void work(void *context, int worker) {
    (void)worker;
    struct cube_search *search = context;
    struct job *job = search->job;
    while (!atomic_load(&search->satisfied) && !budget_expired(job->budget)) {
        const int task = atomic_fetch_add(&search->taken, 1);
        if (task >= search->tasks)
            return;
        const int index = (int)task_of_round(job->request, (uint64_t)task);
        if (index < cubes_parts(&search->cubes) &&
            solve_part(search, index) != VERDICT_UNSATISFIABLE)
            return;
        const int exhausted = atomic_fetch_add(&search->exhausted, 1) + 1;
        assert(exhausted <= search->tasks);
        job_set_share(job, (double)exhausted / search->tasks);
    }
}

static int64_t least(int64_t first, int64_t second) {
    return first < second ? first : second;
}

/* A cube must be worth loading the formula for, which few are on a small board, and none for an
 * outside solver. For shards the number depends on neither the threads nor the solver. */
static int cubes_wanted(const struct job *job, const struct model_spec *spec) {
    const struct request *request = job->request;
    const int64_t usable = job->instance->site_count;
    const int worth = (int)least(usable * usable * usable / 8192, CUBES_MAX);
    if (request->shards)
        return (int)least(CUBES_PER_WORKER * request->shards,
                          least(worth + request->shards, CUBES_MAX));
    if ((request->solver && !request->fair) || spec->k == CC_NONE)
        return 1;
    int wanted = request->threads > 1 ? CUBES_PER_WORKER * request->threads : 1;
    if (spec->exact && wanted < CUBES_TO_COUNT)
        wanted = CUBES_TO_COUNT;
    return (int)least(wanted, worth);
}

static void solve_parts(struct cube_search *search) {
    struct job *job = search->job;
    const int shards = shard_count(job->request);
    /* The first counter is the measure of work. */
    job_add_work(job, job->request->solver ? "runs" : "propagations", 0);
    job_note_size(job, "variables", (uint64_t)search->formula.cnf.variables);
    job_note_size(job, "clauses", search->formula.cnf.clauses);
    if (search->cubes.count)
        job_note_size(job, "cubes", (uint64_t)search->cubes.count);
    search->tasks = (cubes_parts(&search->cubes) + shards - 1) / shards;
    workers_run((int)least(search->tasks, job->request->threads), work, search);
    /* A "no" and a count both need every part to end as unsatisfiable. */
    if (!atomic_load(&search->satisfied) && atomic_load(&search->exhausted) < search->tasks)
        budget_fail(job->budget, CC_SYSTEM, "the SAT solver left a formula without a verdict");
}

static bool split(struct cube_search *search, const struct model_spec *spec) {
    const struct request *request = search->job->request;
    if (request->cubes == CUBES_NONE || (request->fair && request->cubes != CUBES_AUTO))
        return cubes_split_as(&search->cubes, &search->formula, false, 1);
    return cubes_split(&search->cubes, &search->formula, cubes_wanted(search->job, spec));
}

static bool conquer(struct job *job, int k, model_fn *found) {
    struct model_spec spec = {job->problem, k, .exact = !found, job->request->encoding,
                              .largest = found && request_direction(job->request) == CC_PLACE};
    if (spec.encoding.symmetry == CC_NONE)
        spec.encoding.symmetry = BREAKING_LEX;
    /* The parts of stored shards are told apart by lines, even where no clause needs those. */
    if (job->request->shards)
        spec.encoding.cover = encoding_cover(&spec.encoding, job->problem);
    struct cube_search search = {.job = job, .found = found};
    const double start = clock_thread_seconds();
    const bool built = formula_build(&search.formula, &spec, job->budget) && split(&search, &spec);
    job_add_model_time(job, start);
    if (built)
        solve_parts(&search);
    cnf_release(&search.formula.cnf);
    return atomic_load(&search.satisfied);
}

bool conquer_find(struct job *job, int k, model_fn *found) {
    return conquer(job, k, found);
}

void conquer_count(struct job *job, int k) {
    conquer(job, k, NULL);
}
