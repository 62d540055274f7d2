/* Runs GLPK so that it prints nothing, never aborts, and stops with the budget.
 *
 * GLPK works on a thread of its own, for two reasons. Its state is per thread, and the only way
 * back from a fatal error is to free all of that state, which must not touch a caller's own use of
 * GLPK. And one step on a large program can take seconds. The engine then leaves without it, and
 * the thread ends by itself when GLPK next calls. The thread touches the job only under the lock,
 * and never once left.
 *
 * The simplex has no callback, and stopping it to look at the budget loses its pricing weights. So
 * it is asked for frequent progress reports, and the hook that swallows them jumps out of it. */
#include "engines/ilp/session.h"

#include <glpk.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/minmax.h"
#include "engines/ilp/cuts.h"
#include "engines/ilp/duals.h"
#include "os/workers.h"

enum { REPORT_MILLISECONDS = 5, WAIT_NANOSECONDS = 50 * 1000 * 1000, PATIENT_WAITS = 6 };
enum { SPARE_MEGABYTES = 16 };

/* A bound within this of a whole number proves no more than that number. */
static const double BOUND_TOLERANCE = 1e-3;

struct glpk_session {
    pthread_mutex_t lock;
    pthread_cond_t ended;
    struct job *job; /* NULL once the engine has left; the thread then frees the session */
    bool done;
    /* The rest is the thread's. The program and the arrays are the job's, and go with it. */
    const struct program *program;
    struct separator *separator; /* NULL unless the pieces must be connected */
    int *indices;
    double *values;
    int most;
    bool first_suffices, relaxes;
    bool locked;
    size_t allowance; /* the bytes that GLPK may hold, or 0 until it is set up */
    int sign;         /* GLPK minimises the pieces times this, their cost */
    int cheapest;     /* the cost of a solution that has been reported */
    jmp_buf escape;
    char complaint[160];
};

static void fail_for_memory(struct job *job) {
    budget_fail(job->budget, CC_LIMIT, "GLPK reached the memory limit of %zu MB",
                job->budget->limits.bytes / MEGABYTE);
}

/* GLPK loses a block that meets its own limit while it grows. So its use is watched from here, and
 * its own limit is a little higher, for what it takes between two looks. */
static void allow_memory(struct glpk_session *session, size_t bytes) {
    const size_t megabytes = (bytes + bytes / 8) / MEGABYTE + SPARE_MEGABYTES;
    session->allowance = bytes + 1;
    glp_mem_limit(megabytes > INT_MAX ? INT_MAX : (int)megabytes);
}

/* Takes the lock, and returns the job if it is still there and running. */
static struct job *enter(struct glpk_session *session) {
    pthread_mutex_lock(&session->lock);
    session->locked = true;
    size_t peak = 0;
    if (session->allowance)
        glp_mem_usage(NULL, NULL, NULL, &peak);
    if (session->job && peak > session->allowance)
        fail_for_memory(session->job);
    return session->job && !budget_expired(session->job->budget) ? session->job : NULL;
}

static void leave(struct glpk_session *session) {
    session->locked = false;
    pthread_mutex_unlock(&session->lock);
}

static void escape(void *context) {
    struct glpk_session *session = context;
    longjmp(session->escape, 1);
}

/* The first line of a fatal error is its cause. Anything else is a progress report. */
static int on_output(void *context, const char *text) {
    struct glpk_session *session = context;
    if (glp_at_error()) {
        if (!session->complaint[0])
            snprintf(session->complaint, sizeof session->complaint, "%.*s",
                     (int)strcspn(text, "\n"), text);
        return 1;
    }
    const bool running = enter(session);
    leave(session);
    if (!running)
        escape(session);
    return 1;
}

static void load_constraint(struct glpk_session *session, glp_prob *model, int index) {
    static const int types[] = {
        [RELATION_AT_LEAST] = GLP_LO, [RELATION_AT_MOST] = GLP_UP, [RELATION_EQUAL] = GLP_FX};
    const struct constraint constraint = session->program->constraints[index];
    const struct term *terms = session->program->terms + constraint.first;
    for (int i = 0; i < constraint.length; i++) {
        session->indices[i + 1] = terms[i].variable;
        session->values[i + 1] = terms[i].coefficient;
    }
    const int row = glp_add_rows(model, 1);
    glp_set_row_bnds(model, row, types[constraint.relation], constraint.bound, constraint.bound);
    glp_set_mat_row(model, row, constraint.length, session->indices, session->values);
}

/* A decision keeps the objective too, because GLPK steers and prunes by it. */
static bool load(struct glpk_session *session, glp_prob *model) {
    const struct job *job = enter(session);
    bool running = job != NULL;
    if (running)
        allow_memory(session, budget_bytes_left(job->budget));
    for (int i = 1; running && i <= session->program->variables; i++) {
        glp_set_col_kind(model, glp_add_cols(model, 1), GLP_BV);
        glp_set_obj_coef(model, i, i <= session->program->squares ? session->sign : 0);
        running = i % 1024 || !budget_expired(job->budget);
    }
    for (int i = 0; running && i < session->program->constraint_count; i++) {
        load_constraint(session, model, i);
        running = i % 16 || !budget_expired(job->budget);
    }
    leave(session);
    return running;
}

/* No solution costs less than `bound`. */
static void report_bound(const struct glpk_session *session, struct job *job, double bound) {
    if (session->sign * bound > 0 && fabs(bound) <= problem_squares(job->problem))
        job_refuted(job, session->sign * ((int)ceil(bound - BOUND_TOLERANCE) - 1));
}

/* The objective's value is only a floating-point sum, so the pieces themselves are counted. */
static void report_solution(struct glpk_session *session, glp_prob *model) {
    int count = 0;
    for (int square = 0; square < session->program->squares; square++)
        if (glp_mip_col_val(model, square + 1) > 0.5)
            session->indices[count++] = square;
    job_found(session->job, session->indices, count);
    session->cheapest = session->sign * count;
}

/* GLPK's rounding heuristic announces nothing, so every event looks for a better solution. One that
 * was found in time is kept even if the budget has stopped since. */
static void report_improvement(struct glpk_session *session, glp_prob *model) {
    const int status = glp_mip_status(model);
    if (session->job && (status == GLP_OPT || status == GLP_FEAS) &&
        glp_mip_obj_val(model) < session->cheapest - 0.5)
        report_solution(session, model);
}

static int exact_bound(const struct glpk_session *session, struct job *job, glp_prob *model) {
    for (int i = 0; i < session->program->constraint_count; i++)
        session->values[i] = glp_get_row_dual(model, i + 1);
    return bound_by_duals(session->program, session->sign, session->values, job->budget);
}

/* Returns whether the relaxation has an optimum for the tree search to start from. */
static bool solve_root(struct glpk_session *session, glp_prob *model) {
    glp_smcp parameters;
    glp_init_smcp(&parameters);
    parameters.msg_lev = GLP_MSG_ON;
    parameters.out_frq = REPORT_MILLISECONDS;
    parameters.meth = GLP_PRIMAL; /* the dual is five times slower on kings */
    const int code = glp_simplex(model, &parameters);
    const int status = code ? GLP_UNDEF : glp_get_status(model);
    struct job *job = enter(session);
    if (job && status == GLP_OPT)
        report_bound(session, job, exact_bound(session, job, model));
    else if (job && !session->relaxes && status == GLP_NOFEAS)
        job_refuted(job, session->most);
    else if (job && !session->relaxes)
        budget_fail(job->budget, CC_SYSTEM, "GLPK's simplex failed with code %d", code);
    leave(session);
    return job && status == GLP_OPT;
}

static void on_tree_event(glp_tree *tree, void *context) {
    struct glpk_session *session = context;
    const int reason = glp_ios_reason(tree);
    struct job *job = enter(session);
    report_improvement(session, glp_ios_get_prob(tree));
    const int best = job && reason == GLP_ISELECT ? glp_ios_best_node(tree) : 0;
    if (best) {
        /* What has been pruned is no better than the incumbent. */
        const double bound = glp_ios_node_bound(tree, best);
        const int pieces = session->sign > 0 ? job_upper(job) : job_lower(job);
        report_bound(session, job, pieces == CC_NONE ? bound : fmin(session->sign * pieces, bound));
    }
    if (job && reason == GLP_IROWGEN && session->separator)
        separator_add_cuts(session->separator, glp_ios_get_prob(tree));
    if (job && reason == GLP_IBRANCH)
        job_add_work(job, "nodes", 1);
    if (!job || (session->first_suffices && session->cheapest < INT_MAX))
        glp_ios_terminate(tree);
    leave(session);
}

static void search_tree(struct glpk_session *session, glp_prob *model) {
    glp_iocp parameters;
    glp_init_iocp(&parameters);
    parameters.msg_lev = GLP_MSG_OFF;
    parameters.br_tech = GLP_BR_MFV; /* about twice as fast here as pseudocosts */
    /* Rounding knows nothing of the rows that are yet to be added. */
    parameters.sr_heur = session->separator ? GLP_OFF : GLP_ON;
    parameters.cb_func = on_tree_event;
    parameters.cb_info = session;
    const int code = glp_intopt(model, &parameters);
    const int status = glp_mip_status(model);
    struct job *job = enter(session);
    report_improvement(session, model);
    if (job && code == 0 && status == GLP_OPT)
        job_refuted(job, session->sign * (session->cheapest - 1));
    if (job && code == 0 && status == GLP_NOFEAS)
        job_refuted(job, session->most);
    if (job && code != 0 && code != GLP_ESTOP)
        budget_fail(job->budget, CC_SYSTEM, "GLPK's search failed with code %d", code);
    leave(session);
}

/* After a jump for a stopped budget there is no job to tell. */
static void report_fatal_error(struct glpk_session *session) {
    if (session->locked)
        leave(session);
    struct job *job = enter(session);
    if (job && strstr(session->complaint, "limit exceeded"))
        fail_for_memory(job);
    else if (job)
        budget_fail(job->budget, CC_SYSTEM, "GLPK failed: %s",
                    session->complaint[0] ? session->complaint : "out of memory");
    leave(session);
}

static void run_guarded(struct glpk_session *session) {
    if (setjmp(session->escape)) {
        report_fatal_error(session);
        return;
    }
    glp_term_hook(on_output, session);
    glp_error_hook(escape, session);
    glp_prob *model = glp_create_prob();
    if (load(session, model) && solve_root(session, model) && !session->relaxes)
        search_tree(session, model);
}

static void free_session(struct glpk_session *session) {
    pthread_cond_destroy(&session->ended);
    pthread_mutex_destroy(&session->lock);
    free(session);
}

static void *run_thread(void *context) {
    struct glpk_session *session = context;
    if (glp_init_env() == 0) {
        run_guarded(session);
        glp_free_env();
    } else
        report_fatal_error(session);
    pthread_mutex_lock(&session->lock);
    const bool left = !session->job;
    session->done = true;
    pthread_cond_signal(&session->ended);
    pthread_mutex_unlock(&session->lock);
    if (left)
        free_session(session);
    return NULL;
}

static void await_thread(struct glpk_session *session, pthread_t thread) {
    struct budget *budget = session->job->budget;
    pthread_mutex_lock(&session->lock);
    for (int waits = 0; !session->done && waits < PATIENT_WAITS; waits += budget_expired(budget)) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += WAIT_NANOSECONDS;
        until.tv_sec += until.tv_nsec / 1000000000;
        until.tv_nsec %= 1000000000;
        pthread_cond_timedwait(&session->ended, &session->lock, &until);
    }
    const bool done = session->done;
    session->job = NULL;
    pthread_mutex_unlock(&session->lock);
    if (done) {
        pthread_join(thread, NULL);
        free_session(session);
    } else
        pthread_detach(thread);
}

void ilp_session_run(struct job *job, const struct program *program, int most, bool relaxes) {
    int *indices = pool_alloc(&job->pool, (size_t)program->variables + 1, sizeof *indices);
    double *values =
        pool_alloc(&job->pool, (size_t)larger(program->variables + 1, program->constraint_count),
                   sizeof *values);
    struct glpk_session *session = indices && values ? malloc(sizeof *session) : NULL;
    if (!session) {
        budget_no_memory(job->budget);
        return;
    }
    *session = (struct glpk_session){.job = job,
                                     .program = program,
                                     .indices = indices,
                                     .values = values,
                                     .most = most,
                                     .relaxes = relaxes,
                                     .sign = program->objective == OBJECTIVE_MAXIMISE ? -1 : 1,
                                     .cheapest = INT_MAX,
                                     .first_suffices = program->objective == OBJECTIVE_NONE};
    if (job->instance->connected)
        session->separator = separator_new(job->instance, &job->pool);
    pthread_mutex_init(&session->lock, NULL);
    pthread_cond_init(&session->ended, NULL);
    pthread_t thread;
    if (thread_start(&thread, run_thread, session))
        await_thread(session, thread);
    else {
        budget_fail(job->budget, CC_SYSTEM, "out of memory or threads: cannot start GLPK");
        free_session(session);
    }
}
