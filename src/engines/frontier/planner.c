/* Chooses the route or the tree of a sweep.
 *
 * The width of an order says little of its states, so orders are tried. In each round the lightest
 * is annealed and all are planned further, with twice the effort of the round before, for as long
 * as that is a small share of the best estimate. After that only the one with the least left to do
 * is planned, until one is complete. Effort is counted, not timed, so the choice is the same on
 * every machine with memory enough, whatever the threads. If the first route looks
 * costly, one tree competes too. */
#include "engines/frontier/planner.h"

#include <math.h>

#include "base/minmax.h"
#include "engines/switches.h"

/* Nanoseconds. */
static const double FIRST_EFFORT = 2e4;
static const double GREEDY_EFFORT = 3e6;
static const double HOPELESS = 1e14;

/* The effort of one round, as a share of the best estimate and at most. */
struct effort_limit {
    double share, most;
};

static const struct effort_limit HASTY = {1.0 / 64, 5e5}, THOROUGH = {1.0 / 24, 5e8};

/* An order is left alone if its weight is so many times the least. */
static const double WEIGHT_MARGIN = 1.2;

/* Annealing must gain this much for its order to enter. */
static const double WORTHWHILE_WEIGHT = 0.25;

/* Choosing a tree may take this share of the first route's estimate, and these nanoseconds a stage.
 */
static const double TREE_SHARE = 0.125, TREE_EFFORT_LEAST = 1e3, TREE_EFFORT_HASTY = 1e4,
                    TREE_EFFORT_MOST = 1e5;

static const double FULL_SHARE = 0.9;

enum { GREEDY_STAGES_MAX = 256 }; /* it takes their square */

/* A sweep is refused half planned if its estimate is several times the memory that is left: the
 * first factor after this effort, and falling with more to the second. */
static const double SURE_EFFORT = 1e8, FIRST_MARGIN = 30, LAST_MARGIN = 3;

struct candidate {
    struct route route;
    struct estimate estimate;
};

static double bytes_left(const struct planner *planner) {
    return planner->hasty ? INFINITY : (double)budget_bytes_left(planner->pool.budget);
}

/* A route that cannot fit comes after all that may. */
static bool is_ahead(const struct planner *planner, const struct estimate *one,
                     const struct estimate *other) {
    const double left = bytes_left(planner);
    if ((one->sure_bytes > left) != (other->sure_bytes > left))
        return other->sure_bytes > left;
    return one->nanoseconds < other->nanoseconds;
}

static struct candidate *leader_of(const struct planner *planner) {
    struct candidate *leader = planner->candidates;
    for (int i = 1; i < planner->count; i++)
        if (is_ahead(planner, &planner->candidates[i].estimate, &leader->estimate))
            leader = &planner->candidates[i];
    return leader;
}

static bool tree_leads(const struct planner *planner) {
    const struct candidate *leader = leader_of(planner);
    return planner->tree.count && (leader->route.too_wide ||
                                   is_ahead(planner, &planner->tree_estimate, &leader->estimate));
}

static const struct estimate *best_estimate(const struct planner *planner) {
    return tree_leads(planner) ? &planner->tree_estimate : &leader_of(planner)->estimate;
}

static struct candidate *lightest_of(const struct planner *planner) {
    struct candidate *lightest = planner->candidates;
    for (int i = 1; i < planner->count; i++)
        if (planner->candidates[i].route.order.weight < lightest->route.order.weight)
            lightest = &planner->candidates[i];
    return lightest;
}

static bool can_afford(const struct planner *planner, double effort) {
    const struct effort_limit *limit = planner->hasty ? &HASTY : &THOROUGH;
    const struct estimate *best = best_estimate(planner);
    const bool promising = best->nanoseconds < HOPELESS && best->bytes <= bytes_left(planner);
    return effort <= best->nanoseconds * limit->share &&
           effort <= (promising ? limit->most : limit->most / 16);
}

static bool can_advance(const struct candidate *candidate) {
    return !candidate->route.too_wide && !route_complete(&candidate->route);
}

/* Plans for as long as the route's effort in all should stay below this. */
static bool advance(const struct planner *planner, struct candidate *candidate, double effort) {
    struct route *route = &candidate->route;
    while (can_advance(candidate) && route->effort + route->next_effort < effort)
        if (!route_advance(route))
            return false;
    candidate->estimate = estimate_route(route, planner->demand);
    return !budget_expired(planner->pool.budget);
}

static bool advance_tree(struct planner *planner, double effort) {
    if (!tree_advance(&planner->tree, effort))
        return false;
    planner->tree_estimate = tree_estimate(&planner->tree, planner->demand);
    return true;
}

/* A tree has no flags for groups, and a board that is nearly full does not branch. */
static bool enter_tree(struct planner *planner, const struct request *request) {
    const struct stage_set *choices = &planner->choices;
    const bool forced = switched(request, SWITCH_TREE);
    const double rival = forced ? HOPELESS : fmin(HOPELESS, best_estimate(planner)->nanoseconds);
    const double effort =
        fmin(TREE_SHARE * rival, (planner->hasty ? TREE_EFFORT_HASTY : TREE_EFFORT_MOST) *
                                     (choices->stage_count + 100));
    const struct instance *instance = choices->instance;
    const int in_play = instance->goal == CC_GUARD ? instance->target_count : instance->site_count;
    if (instance->connected || (in_play > FULL_SHARE * instance->squares && !forced) ||
        switched(request, SWITCH_PATH) || effort < TREE_EFFORT_LEAST * (choices->stage_count + 100))
        return true;
    if (!tree_make(&planner->tree, planner->pool.budget, choices, effort, rival))
        return false;
    if (forced && planner->tree.count) {
        planner->candidates->route.too_wide = true;
        planner->effort = INFINITY;
    }
    return !planner->tree.count || advance_tree(planner, 0);
}

/* Orders of equal weight are most likely images of each other, so only the first enters. If the
 * field is full, the last in it leaves. */
static bool enter(struct planner *planner, const struct sweep_order *order, double effort) {
    struct candidate *candidate = planner->candidates;
    for (int i = 0; i < planner->count; i++) {
        if (fabs(order->weight - planner->candidates[i].route.order.weight) < 1e-6)
            return true;
        if (is_ahead(planner, &candidate->estimate, &planner->candidates[i].estimate))
            candidate = &planner->candidates[i];
    }
    if (planner->count < CANDIDATES_MAX)
        candidate = &planner->candidates[planner->count++];
    else
        route_release(&candidate->route);
    if (!route_begin(&candidate->route, planner->pool.budget, &planner->choices, order))
        return false;
    candidate->route.too_wide |= planner->demand->measure != MEASURE_COUNT &&
                                 planner->choices.most_pieces > COSTED_PIECES_MAX;
    return advance(planner, candidate, effort);
}

/* The first goes along the longer side. */
static bool enter_straight_order(struct planner *planner, int index) {
    const struct instance *instance = planner->choices.instance;
    const int heading = index < 2 && instance->cols > instance->rows ? 1 - index : index;
    struct sweep_order order;
    return order_straight(&planner->pool, &planner->choices, heading, &order) &&
           enter(planner, &order, planner->effort);
}

/* The first round brings the other plain orders, and each later one anneals the lightest. */
static bool enter_more_orders(struct planner *planner) {
    const struct stage_set *choices = &planner->choices;
    struct sweep_order order;
    if (planner->rounds++) {
        const struct sweep_order *lightest = &lightest_of(planner)->route.order;
        return order_improved(&planner->pool, choices, lightest, planner->effort, &order) &&
               (order.weight > lightest->weight - WORTHWHILE_WEIGHT ||
                enter(planner, &order, planner->effort));
    }
    for (int i = 1; i < HEADING_COUNT; i++)
        if (!enter_straight_order(planner, i))
            return false;
    /* Its estimate is far too high until most of it is planned. */
    const double effort =
        fmin(GREEDY_EFFORT, leader_of(planner)->estimate.nanoseconds * HASTY.share);
    return !choices->instance->family_count || !choices->instance->independent ||
           choices->stage_count > GREEDY_STAGES_MAX ||
           (order_greedy(&planner->pool, choices, &order) && enter(planner, &order, effort));
}

static bool run_round(struct planner *planner) {
    if (!enter_more_orders(planner))
        return false;
    const double weight_limit = WEIGHT_MARGIN * lightest_of(planner)->route.order.weight;
    for (int i = 0; i < planner->count; i++) {
        struct candidate *candidate = &planner->candidates[i];
        if (can_advance(candidate) &&
            (candidate->route.order.weight < weight_limit || candidate == leader_of(planner)) &&
            !advance(planner, candidate, planner->effort / 2))
            return false;
    }
    if (!tree_complete(&planner->tree) && !advance_tree(planner, planner->effort / 2))
        return false;
    planner->effort *= 2;
    return true;
}

/* Returns false if there is no solution or the budget has stopped. */
static bool start(struct planner *planner, struct budget *budget, const struct request *request,
                  const struct demand *demand, bool hasty) {
    const struct instance *instance = request->instance;
    *planner = (struct planner){.pool.budget = budget, .demand = demand, .hasty = hasty};
    struct scope scope = demand->scope;
    scope.hasty = hasty;
    planner->candidates = pool_alloc(&planner->pool, CANDIDATES_MAX, sizeof *planner->candidates);
    if (!planner->candidates || !choices_make(&planner->pool, instance, scope, &planner->choices) ||
        planner->choices.impossible)
        return false;
    planner->effort = FIRST_EFFORT + 400.0 * planner->choices.stage_count;
    return enter_straight_order(planner, 0) && enter_tree(planner, request);
}

/* Does whichever is due: a round, or more of the plan that leads. */
static bool proceed(struct planner *planner) {
    struct candidate *leader = leader_of(planner);
    if (can_afford(planner, planner->effort))
        return run_round(planner);
    if (tree_leads(planner))
        return advance_tree(planner, 2 * planner->tree.effort + tree_next_effort(&planner->tree) +
                                         200.0 * planner->tree.count);
    return advance(planner, leader,
                   1.25 * leader->route.effort + leader->route.next_effort + FIRST_EFFORT);
}

static bool is_over(const struct planner *planner) {
    return !can_afford(planner, planner->effort) &&
           (tree_leads(planner) ? tree_complete(&planner->tree) : !can_advance(leader_of(planner)));
}

static double margin_of(const struct planner *planner) {
    double effort = planner->tree.effort;
    for (int i = 0; i < planner->count; i++)
        effort += planner->candidates[i].route.effort + planner->candidates[i].route.next_effort;
    return effort < SURE_EFFORT ? INFINITY
                                : fmax(LAST_MARGIN, FIRST_MARGIN * pow(SURE_EFFORT / effort, 2));
}

/* Returns false if the plan must be given up. Only a packing may be, without stopping the budget.
 */
static bool may_fit(const struct planner *planner) {
    struct budget *budget = planner->pool.budget;
    const struct estimate *estimate = best_estimate(planner);
    const double left = bytes_left(planner);
    if ((tree_leads(planner) || !leader_of(planner)->route.too_wide) &&
        estimate->sure_bytes <= left && estimate->bytes / margin_of(planner) <= left)
        return true;
    if (planner->demand->scope.packed)
        return false;
    if (estimate->sure_bytes > left)
        return budget_require(budget, estimate->sure_bytes);
    budget_stop(budget, CC_LIMIT, CC_STOP_MEMORY,
                "the board is too wide for a sweep: its states would not fit in memory");
    return false;
}

struct plan planner_run(struct planner *planner, struct job *job, const struct demand *demand) {
    if (!start(planner, job->budget, job->request, demand, false))
        return (struct plan){NULL};
    while (!is_over(planner))
        if ((!can_afford(planner, planner->effort) && !may_fit(planner)) || !proceed(planner))
            return (struct plan){NULL};
    struct candidate *leader = tree_leads(planner) ? NULL : leader_of(planner);
    for (int i = 0; i < planner->count; i++)
        if (&planner->candidates[i] != leader)
            route_release(&planner->candidates[i].route);
    if (leader) {
        pool_release(&planner->tree.pool);
        planner->tree.count = 0;
    }
    if (!may_fit(planner))
        return (struct plan){NULL};
    return leader ? (struct plan){&leader->route} : (struct plan){.tree = &planner->tree};
}

void planner_release(struct planner *planner) {
    for (int i = 0; i < planner->count; i++)
        route_release(&planner->candidates[i].route);
    pool_release(&planner->tree.pool);
    pool_release(&planner->pool);
}

/* The first few turns say little, and least of whether a packing will last. */
static bool can_foretell(const struct planner *planner) {
    const struct route *route = &leader_of(planner)->route;
    const double effort = tree_leads(planner)
                              ? planner->tree.effort + tree_next_effort(&planner->tree)
                              : route->effort + route->next_effort;
    return effort > (planner->demand->scope.packed ? 2e6 : 2e5) &&
           !can_afford(planner, planner->effort) && !can_afford(planner, effort / 4);
}

static double foretell(struct planner *planner) {
    while (!is_over(planner) && !can_foretell(planner))
        if (!proceed(planner))
            return INFINITY;
    const struct candidate *leader = leader_of(planner);
    if (planner->tree.empty || (route_complete(&leader->route) && !leader->route.reached->count))
        return 0;
    /* Choosing the route adds about half. */
    const double setting_up = FIRST_EFFORT + 1e3 * planner->choices.instance->site_count;
    const double planned = tree_leads(planner) ? planner->tree.effort : leader->route.effort;
    return (setting_up + 1.5 * (planned + best_estimate(planner)->nanoseconds)) / 1e9;
}

double planner_forecast(const struct request *request, const struct demand *demand) {
    struct budget budget;
    struct planner planner;
    budget_init_within(&budget, request->budget);
    const bool started = start(&planner, &budget, request, demand, true);
    const double seconds = started ? foretell(&planner) : budget_stopped(&budget) ? INFINITY : 0;
    planner_release(&planner);
    return seconds;
}
