/* A maximum matching of a large, sparse bipartite graph, by Hopcroft and Karp's method.
 *
 * A step goes from a left vertex along an edge, and back along the matching. A round numbers the
 * left vertices by their steps from the unmatched ones, and then follows rising numbers to
 * unmatched right vertices. Each such path enlarges the matching. The last round finds none. */
#include "engines/kit/bipartite.h"

enum { POLL_VERTICES = 1 << 12 };

struct matcher {
    const struct bipartite *graph;
    struct bipartite_matching *matching;
    struct budget *budget;
    int *waiting;   /* a queue while levels are given, and then a path */
    int *next_edge; /* by left vertex: the first that this round has not ruled out */
    unsigned visits;
};

static bool must_stop(struct matcher *matcher) {
    return ++matcher->visits % POLL_VERTICES == 0 && budget_expired(matcher->budget);
}

/* Returns whether an unmatched right vertex is in reach. */
static bool give_levels(struct matcher *matcher) {
    const struct bipartite *graph = matcher->graph;
    struct bipartite_matching *matching = matcher->matching;
    int tail = 0;
    for (int left = 0; left < graph->lefts; left++) {
        matcher->next_edge[left] = graph->starts[left];
        matching->level[left] = matching->edge_of_left[left] == CC_NONE ? 0 : CC_NONE;
        if (matching->level[left] == 0)
            matcher->waiting[tail++] = left;
    }
    bool reached = false;
    for (int head = 0; head < tail && !must_stop(matcher); head++) {
        const int left = matcher->waiting[head];
        for (int edge = graph->starts[left]; edge < graph->starts[left + 1]; edge++) {
            const int next = matching->left_of_right[graph->ends[edge]];
            reached |= next == CC_NONE;
            if (next != CC_NONE && matching->level[next] == CC_NONE) {
                matching->level[next] = matching->level[left] + 1;
                matcher->waiting[tail++] = next;
            }
        }
    }
    return reached;
}

static void flip_path(struct matcher *matcher, int length) {
    struct bipartite_matching *matching = matcher->matching;
    for (int i = 0; i < length; i++) {
        const int left = matcher->waiting[i];
        matching->edge_of_left[left] = matcher->next_edge[left] - 1;
        matching->left_of_right[matcher->graph->ends[matching->edge_of_left[left]]] = left;
    }
}

static void augment(struct matcher *matcher, int start) {
    const struct bipartite *graph = matcher->graph;
    const struct bipartite_matching *matching = matcher->matching;
    matcher->waiting[0] = start;
    for (int length = 1; length > 0;) {
        const int left = matcher->waiting[length - 1];
        if (matcher->next_edge[left] == graph->starts[left + 1]) {
            length--;
            continue;
        }
        const int next = matching->left_of_right[graph->ends[matcher->next_edge[left]++]];
        if (next == CC_NONE) {
            flip_path(matcher, length);
            return;
        }
        if (matching->level[next] == length)
            matcher->waiting[length++] = next;
    }
}

bool bipartite_match(const struct bipartite *graph, struct pool *pool,
                     struct bipartite_matching *matching) {
    const size_t lefts = (size_t)graph->lefts;
    int *room = pool_alloc(pool, 4 * lefts + graph->rights, sizeof *room);
    if (!room)
        return false;
    for (size_t i = 3 * lefts; i < 4 * lefts + graph->rights; i++)
        room[i] = CC_NONE;
    *matching = (struct bipartite_matching){room + 3 * lefts, room + 4 * lefts, room};
    struct matcher matcher = {graph, matching, pool->budget, room + lefts, room + 2 * lefts};
    while (give_levels(&matcher) && !budget_expired(pool->budget))
        for (int left = 0; left < graph->lefts && !must_stop(&matcher); left++)
            if (matching->edge_of_left[left] == CC_NONE)
                augment(&matcher, left);
    return !budget_stopped(pool->budget);
}
