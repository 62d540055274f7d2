/* Chooses the route or the tree of a sweep, by planning several side by side. */
#ifndef ENGINES_FRONTIER_PLANNER_H
#define ENGINES_FRONTIER_PLANNER_H

#include "engines/frontier/tree.h"

enum { CANDIDATES_MAX = HEADING_COUNT + 4 };

struct planner {
    struct pool pool;
    const struct demand *demand;
    struct stage_set choices;
    bool hasty; /* it is only for a forecast */
    struct candidate *candidates;
    int count, rounds;
    double effort; /* of the next round */
    struct tree tree;
    struct estimate tree_estimate;
};

/* At most one of them. */
struct plan {
    struct route *route;
    const struct tree *tree;
};

/* The cheapest plan that is found, complete. It has neither if there is no solution or the budget
 * has stopped, which it does if the sweep would not fit in memory; for a packed scope, that only
 * gives neither. planner_release is due either way. */
struct plan planner_run(struct planner *planner, struct job *job, const struct demand *demand);

void planner_release(struct planner *planner);

/* The seconds that planner_run and the sums would take, found in a small share of that. They are 0
 * if it turns out that there is no solution, and INFINITY if the frontier is too wide or the
 * forecast would cost too much. */
double planner_forecast(const struct request *request, const struct demand *demand);

#endif
