/* The interface that every engine stands behind, and the form of a table of them. */
#ifndef SOLVE_ENGINE_H
#define SOLVE_ENGINE_H

#include "base/words.h"
#include "solve/request.h"

struct job;

/* What an engine expects of a request, on one thread. It is the same on every machine with memory
 * enough. */
struct forecast {
    double seconds;  /* if the cost can be estimated, within a factor of about 3; else 0 */
    double odds;     /* for a search, whose cost cannot: its chance, 0 to 1, of being the fastest */
    double reserved; /* the share of the odds, 0 to 1, that this leaves to no general engine */
    bool unrivalled; /* no later engine in the table need be asked */
};

/* An engine's functions report through solve/job.h, and return early once the job's budget has
 * stopped; the driver then disregards any count. They may assume that check_obstacle found
 * nothing, and that k lies between the numbers of fixed and of usable squares (it may be 0).
 * Any may be NULL: solve/steps.c builds each question from those that there are. */
struct engine {
    const char *name;
    cc_goal goal;
    unsigned choices; /* the enum choice bits that it uses */
    unsigned rules;   /* the enum rule bits that it takes; it declines the others */
    bool checks;      /* a bare --check asks it */
    bool unaided;     /* it gets no upper bound from the heuristic */
    bool general;     /* it gives way to specialists: see `reserved` */
    bool slides; /* it searches a full square board in far fewer steps than its size suggests */
    bool serial; /* it uses one thread, so in a contest others may run beside it */
    bool only_bounds;   /* `auto` asks it only for a bound: see struct request */
    bool counts_orbits; /* under --unique it may add up orbits without naming them */
    /* Part of a shard's fingerprint. Raise it whenever a change moves work between the parts. */
    int split_version;
    /* NULL, or what to add to it for the changes that moved the work of some requests only. */
    int (*split_changes)(const struct request *request);

    /* These two cost a small share of the job, and work within request->budget.
     *
     * Why it cannot answer, as a clause to follow its name and a colon; NULL if it can. */
    const char *(*declines)(const struct request *request);
    /* For a request that it takes. Without one, `auto` turns to it only as a last resort. */
    struct forecast (*forecast)(const struct request *request);
    /* Calls job_found with at most k pieces (for place, at least k), or job_refuted with k. Place
     * with regions asks for exactly k. */
    void (*decide)(struct job *job, int k);
    /* Makes job_lower meet job_upper, or for guard calls job_refuted with job_most_needed. */
    void (*optimise)(struct job *job);
    /* Takes the place of `optimise` where the most pieces are sought and the problem is not
     * monotone. It need not start with a placement, and ends with job_refuted_larger. */
    void (*maximise)(struct job *job);
    /* Counts the placements of exactly k pieces. */
    void (*count)(struct job *job, int k);

    /* Short cuts, which are not called when placements must be visited. */
    void (*count_best)(struct job *job); /* optimises, and counts the best sets */
    void (*count_all)(struct job *job);  /* counts the sets of all sizes together */
    void (*polynomial)(struct job *job); /* calls job_set_term for each k that has placements */
};

enum { ENGINE_MAX = 16 }; /* for one goal */

/* All that the driver knows of the engines. */
struct engine_table {
    /* By goal, each list ending in NULL, in the order in which `auto` falls back on them. */
    const struct engine *const *by_goal[2];
    name_at_fn *name_at[2];
    /* The engine that runs the request's outside solver, or NULL if none is needed for it. */
    const struct engine *(*outside)(cc_goal goal, const struct request *request);
    /* Reports what is quickly found, before a search. It stops at `enough` pieces or fewer. */
    void (*first_bounds)(struct job *job, int enough);
    /* It joins the line-up of `auto` and finds better placements, for as long as the engines run.
     * It may give up, and refutes no more than first_bounds would. NULL for a goal that has none.
     */
    const struct engine *helper[2];
    unsigned switches; /* for the engines alone */
};

/* The goal's engine at `index` in the table, or NULL just past the last. */
static inline const struct engine *engine_at(const struct engine_table *table, cc_goal goal,
                                             int index) {
    return table->by_goal[goal][index];
}

/* Finds an engine by name; "auto" gives NULL. */
cc_status engine_find(const struct engine_table *table, cc_goal goal, const char *name,
                      const struct engine **engine, cc_error *error);

/* The `declines` of an engine that answers a decision by the best size. */
const char *declines_exact_size(const struct request *request);

/* Why the engine cannot answer the request, or NULL. Choices that it does not use are no reason. */
const char *engine_declines(const struct engine *engine, const struct request *request);

#endif
