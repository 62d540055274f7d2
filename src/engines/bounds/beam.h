/* Looks for queens that occupy just the lines of engines/bounds/line_choice.h. */
#ifndef ENGINES_BOUNDS_BEAM_H
#define ENGINES_BOUNDS_BEAM_H

#include "base/pool.h"
#include "engines/bounds/line_choice.h"

struct beam {
    int *best, best_count; /* the squares of the most queens that it has placed in any attempt */
    uint64_t work;         /* lines and squares looked at, in all attempts */

    /* The rest is its own. */
    struct line_choice *choice;
    struct budget *budget;
    uint64_t random, last_work, next_poll;
    bool thorough;
    struct candidate *candidates, *taken;
    int *lines;            /* those with a load left come first */
    int *candidate_counts; /* by line */
    int64_t *thresholds;   /* by the number of queens left */
};

/* Prepares for attempts on `choice`, whose loads alone may change between them. False if the pool's
 * budget has stopped. */
bool beam_init(struct beam *beam, struct line_choice *choice, struct pool *pool);

/* A short search, which is far from complete. It has succeeded if best_count is the choice's number
 * of queens. Attempts learn from the earlier ones. */
void beam_attempt(struct beam *beam);

/* The same, but it passes over next to nothing, until it has done `work`. That is the better way to
 * a placement that is nearly the only one. */
void beam_attempt_thoroughly(struct beam *beam, uint64_t work);

#endif
