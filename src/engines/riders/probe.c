/* Estimates how long a walk takes, by Knuth's method: it follows random paths down the tree, and
 * divides the cost of each node by the chance of having come there. Costs are in nanoseconds. */
#include "engines/riders/probe.h"

#include <string.h>

#include "base/minmax.h"
#include "base/random.h"

enum { PROBES_MIN = 8, PROBES_MAX = 2000, BIAS_MAX = 8, FOOT = 6 };

static const double SHARE_FOR_PROBES = 0.01;
static const double WAYS_MAX = 1e100;

struct prober {
    const struct walk *walk;
    uint64_t *open;
    uint64_t seed;
    double spent;
    int deepest;
};

/* The open vertices that the walk tries before too few cliques are left. */
static int count_children(const struct clash_graph *graph, const uint64_t *open, int spare) {
    int children = 0;
    uint64_t carry = 0;
    for (int word = 0; word < graph->words; word++) {
        uint64_t ends = live_ends(open[word], graph->ends[word], &carry);
        for (; ends && spare > 0; spare--)
            ends &= ends - 1;
        if (ends)
            return children + __builtin_popcountll(open[word] & (ends ^ (ends - 1)));
        children += __builtin_popcountll(open[word]);
    }
    return children;
}

/* Earlier children have larger trees, so it takes the least of `bias` draws. Returns the chance of
 * the one that it took. */
static double draw_child(uint64_t *seed, int children, int bias, int *child) {
    *child = children;
    for (int draw = 0; draw < bias; draw++)
        *child = smaller(*child, random_below(seed, children));
    double none_before = 1, none_so_far = 1;
    for (int draw = 0; draw < bias; draw++) {
        none_before *= (double)(children - *child) / children;
        none_so_far *= (double)(children - *child - 1) / children;
    }
    return none_before - none_so_far;
}

/* Closes the first `count` open vertices, and returns the next. */
static int skip_vertices(uint64_t *open, int words, int count) {
    int word = 0;
    for (; __builtin_popcountll(open[word]) <= count; word++) {
        count -= __builtin_popcountll(open[word]);
        open[word] = 0;
    }
    for (; count > 0; count--)
        open[word] &= open[word] - 1;
    return bits_next(open, words, 64 * word);
}

static double probe(struct prober *prober) {
    const struct walk *walk = prober->walk;
    const struct clash_graph *graph = walk->graph;
    uint64_t *open = prober->open;
    memcpy(open, walk->open, (size_t)graph->words * sizeof *open);
    double cost = 0, ways = 1;
    for (int depth = 0; depth < walk->most && ways < WAYS_MAX; depth++) {
        prober->spent += 100 + 20 * graph->words;
        const int room = graph_room(graph, open);
        const int needed = larger(walk->least - depth, 1);
        if (room < needed)
            break;
        prober->deepest = larger(prober->deepest, depth);
        const int words = graph->words - bits_next(open, graph->words, 0) / 64;
        if (depth + 2 >= walk->most)
            return cost + ways * (10 + bits_count(open, graph->words) * (1.5 + 0.2 * words));
        const int children = count_children(graph, open, room - needed);
        cost += ways * (8 + children * (3 + 0.8 * words));
        const int bias = smaller(smaller(walk->most - depth, 1 + (room - needed) / 2), BIAS_MAX);
        int child;
        ways /= draw_child(&prober->seed, children, bias, &child);
        graph_place(graph, open, skip_vertices(open, graph->words, child), open);
    }
    return cost;
}

struct walk_cost probe_walk(const struct walk *walk, struct pool *pool) {
    struct prober prober = {walk, graph_sets(walk->graph, pool, 1)};
    if (!prober.open)
        return (struct walk_cost){0};
    /* Deciding orbits saves less than their size when the cliques leave no room to spare. */
    const bool tight = walk->least == graph_room(walk->graph, walk->open);
    const double saving = tight ? (walk->group.count + 1) / 2.0 : walk->group.count;
    double sum = 0;
    int probes = 0;
    while (probes < PROBES_MIN ||
           (probes < PROBES_MAX && prober.spent < SHARE_FOR_PROBES * sum / probes / saving)) {
        sum += probe(&prober);
        probes++;
    }
    return (struct walk_cost){1e-9 * sum / probes / saving, prober.deepest + FOOT >= walk->least};
}
