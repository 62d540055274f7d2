/* One engine's work on one request: what it may read, and how it reports what it finds.
 *
 * Every placement that an engine reports passes the independent checker here; a bad one stops the
 * job with CC_DISAGREE. The job_set functions are for the engine's calling thread; the others, and
 * job_set_share, are safe from any. An engine that fails in its own way calls budget_fail. */
#ifndef SOLVE_JOB_H
#define SOLVE_JOB_H

#include <pthread.h>

#include "base/pool.h"
#include "model/symmetry.h"
#include "os/team.h"
#include "solve/result.h"

struct job {
    const cc_problem *problem;
    const struct instance *instance;
    const struct request *request;
    struct budget *budget;
    /* The symmetries that the engine may use: the problem's own, or none under --symmetry none. */
    symmetry_group symmetries;
    /* For the engine's calling thread. The driver releases it after each call of the engine. */
    struct pool pool;
    struct team team;    /* for that thread too: see engines/kit/shares.h */
    struct audit *audit; /* NULL unless one is asked for: see solve/audit.h */

    /* The rest is the driver's. */
    cc_result *result;
    symmetry_group problem_symmetries;
    pthread_mutex_t lock;
    struct pool own_pool;
    uint8_t *check_scratch;
    int *images;
    size_t image_capacity;
    atomic_uint changes_taken; /* of the shared bounds */
    int step_k;
    int missing_size; /* no solution has exactly so many pieces; or CC_NONE */
    int largest_size; /* nor more than so many */
    double step_start;
    _Atomic double share;
};

/* These squares, in any order, are a solution. The best one is kept. */
void job_found(struct job *job, const int *squares, int count);

/* For an engine that finds sets which occupy or attack every mark: whether this one also meets
 * --total and --connected, where they are asked for. */
bool job_admits(struct job *job, const int *squares, int count);

/* No solution has k pieces or fewer (in this shard, if it is one); where the most are
 * sought, k or more. A step that asks for exactly k need have refuted only those. */
void job_refuted(struct job *job, int k);

/* Where the most pieces are sought: no solution is larger than the best so far, if there is one. */
void job_refuted_larger(struct job *job);

/* While it counts k pieces, an engine may tell that no solution has more. */
void job_none_larger(struct job *job, int k);

/* The bounds so far. For guard, job_upper is CC_NONE until a solution has been found. For place,
 * job_lower is the size of the best placement, and both are CC_NONE while only counting. */
int job_lower(struct job *job);
int job_upper(struct job *job);

/* In a contest, takes over the best placement of all engines, and their best refutation unless the
 * answer is to be audited or checked. Only this lets the bounds above change by another's work. The
 * driver calls it before each step. It is cheap while nothing is new. */
void job_share(struct job *job);

/* Writes the best placement so far, in rising order, and returns its size; or CC_NONE. `squares`
 * has room for every site. */
int job_best(struct job *job, int *squares);

/* If there is any solution, a best one has at most this many pieces. */
int job_most_needed(const struct job *job);

/* Counts and lists one placement, its squares in any order. */
void job_count_placement(struct job *job, const int *squares, int count);

/* Counts and lists a placement and its images under job->symmetries, for an engine that reports
 * exactly one placement of each such orbit. */
void job_count_orbit(struct job *job, const int *squares, int count);

/* Add placements without naming them. Not allowed when request_visits(job->request), except that
 * an engine with `counts_orbits` adds orbits if nothing is listed. */
void job_add_count(struct job *job, const mpz_t placements);
void job_add_small_count(struct job *job, uint64_t placements);

/* The count for k pieces. Terms that are never set are 0. */
void job_set_term(struct job *job, int k, const mpz_t placements);

/* Adds to a work counter. `name` is a string literal, such as "nodes". */
void job_add_work(struct job *job, const char *name, uint64_t amount);

/* Sets a counter that tells a size, such as "variables" or "clauses", if this is its largest. */
void job_note_size(struct job *job, const char *name, uint64_t size);

/* This thread has been writing a model since clock_thread_seconds gave `start`. */
void job_add_model_time(struct job *job, double start);

/* The share of the current call that is done, from 0 to 1. */
static inline void job_set_share(struct job *job, double share) {
    atomic_store(&job->share, share);
}

/* For the driver. job_begin may stop the budget; job_end is due either way. */
void job_begin(struct job *job, const struct request *request, struct budget *budget,
               cc_result *result);
void job_begin_step(struct job *job, int k);
/* Between steps: the engine's next call sees another question and budget. */
void job_switch(struct job *job, const struct request *request, struct budget *budget);
/* place: the fixed pieces alone are the first witness. */
void job_found_fixed(struct job *job);
/* place: takes free pieces off the witness until it has at most k. */
void job_trim_witness(struct job *job, int k);
void job_end(struct job *job);

#endif
