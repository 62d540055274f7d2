/* Counts or lists placements by a depth-first walk on sets of bits.
 *
 * A node is a placement, with the set of vertices that are still open. Its children each add one
 * of them and close all the earlier ones, so every placement is met once. A node is cut when its
 * open vertices lie in fewer cliques than it needs pieces. A count stops two pieces early.
 *
 * While some symmetries keep the node, it decides a whole orbit of vertices at once instead. Of the
 * choices that those symmetries take to each other only the least is walked, and counts for all.
 * The symmetries that keep the choice stay in force below it. */
#include "engines/riders/walk.h"

#include <assert.h>
#include <string.h>

#include "base/lanes.h"
#include "base/minmax.h"
#include "engines/kit/tasks.h"
#include "engines/switches.h"
#include "os/workers.h"

enum { POLL_WORK = 1 << 17, TASKS_FOR_EACH = 256, IDENTITY_ALONE = 1 };

struct shared_walk {
    struct job *job;
    const struct walk *walk;
    int task_depth; /* the nodes of this many pieces are the tasks */
    _Atomic uint64_t tickets;
    _Atomic uint64_t *counts;
};

/* One thread's state. A node of `depth` pieces has the set at that index of `open`. */
struct walker {
    const struct walk *walk;
    const struct clash_graph *graph;
    struct job *job;
    struct task_cursor tasks;
    int task_depth;
    bool counts_top; /* it is the one of all walkers that counts the nodes above the tasks */
    bool stopped;
    uint64_t nodes;
    int64_t work_to_poll;
    uint64_t *open;
    uint64_t *counts;
    int *squares, *chosen; /* the fixed pieces, and after them the others */
    void (*descend)(struct walker *walker, int depth, int first, uint64_t weight);
};

KERNEL uint64_t *open_at(const struct walker *walker, int depth) {
    return walker->open + (size_t)depth * walker->graph->words;
}

KERNEL bool must_stop(struct walker *walker, int64_t work) {
    if ((walker->work_to_poll -= work) < 0) {
        walker->stopped = budget_expired(walker->job->budget);
        walker->work_to_poll = walker->stopped ? 0 : POLL_WORK;
    }
    return walker->stopped;
}

/* Whether this walker goes on from a node of `depth` pieces to its child of `deeper`. */
KERNEL bool may_enter(struct walker *walker, int depth, int deeper) {
    return depth >= walker->task_depth || deeper < walker->task_depth || task_claim(&walker->tasks);
}

KERNEL void count_node(struct walker *walker, int depth, uint64_t weight) {
    if (depth < walker->walk->least || (depth < walker->task_depth && !walker->counts_top))
        return;
    walker->counts[depth] += weight;
    if (walker->walk->visits)
        job_count_orbit(walker->job, walker->squares, walker->job->instance->fixed_count + depth);
}

/* The pairs of open vertices that do not clash. Words before `first` are empty. */
KERNEL uint64_t count_pairs(const uint64_t *all_clashes, const uint64_t *open, int first,
                            int words) {
    uint64_t pairs = 0;
    for (int word = first; word < words; word++) {
        for (uint64_t rest = open[word]; rest; rest &= rest - 1) {
            const uint64_t *clashes =
                all_clashes + (size_t)(64 * word + __builtin_ctzll(rest)) * words;
            pairs += __builtin_popcountll(rest & ~clashes[word]);
            for (int later = word + 1; later < words; later++)
                pairs += __builtin_popcountll(open[later] & ~clashes[later]);
        }
    }
    return pairs;
}

/* Counts the last one or two pieces below a node. */
KERNEL void finish(struct walker *walker, const uint64_t *open, int first, int depth,
                   uint64_t weight) {
    const int words = walker->graph->words;
    const int singles = bits_count(open + first, words - first);
    if (depth + 1 >= walker->walk->least)
        walker->counts[depth + 1] += weight * singles;
    if (depth + 2 == walker->walk->most) {
        walker->counts[depth + 2] +=
            weight * count_pairs(walker->graph->clashes, open, first, words);
        must_stop(walker, (int64_t)singles * (words - first));
    }
}

/* Walks all that lies below a node, with no symmetry. Words before `first` count as empty. */
KERNEL void descend(struct walker *walker, int depth, int first, uint64_t weight,
                    void (*recur)(struct walker *, int, int, uint64_t)) {
    const struct walk *walk = walker->walk;
    const struct clash_graph *graph = walker->graph;
    const int words = graph->words;
    uint64_t *open = open_at(walker, depth), *left = open + words;
    if (!walk->visits && depth + 2 >= walk->most && depth >= walker->task_depth) {
        finish(walker, open, first, depth, weight);
        return;
    }
    const int needed = walk->least - depth;
    int room = 0;
    uint64_t carry = 0;
    for (int word = first; word < words; word++)
        room += __builtin_popcountll(live_ends(open[word], graph->ends[word], &carry));
    for (int word = first, clique_end = -1; word < words; word++) {
        for (; open[word]; open[word] &= open[word] - 1) {
            const int vertex = 64 * word + __builtin_ctzll(open[word]);
            if (vertex > clique_end) {
                if (room-- < needed)
                    return;
                clique_end = bits_next(graph->ends, words, vertex);
            }
            const uint64_t *clashes = graph->clashes + (size_t)vertex * words;
            int room_left = 0;
            carry = 0;
            for (int later = word; later < words; later++) {
                left[later] = open[later] & ~clashes[later];
                room_left +=
                    __builtin_popcountll(live_ends(left[later], graph->ends[later], &carry));
            }
            walker->nodes++;
            if (must_stop(walker, words - word))
                return;
            if (room_left + 1 < needed || !may_enter(walker, depth, depth + 1))
                continue;
            walker->chosen[depth] = graph->square_of[vertex];
            count_node(walker, depth + 1, weight);
            if (room_left && depth + 1 < walk->most)
                recur(walker, depth + 1, word, weight);
        }
    }
}

static void descend_portably(struct walker *walker, int depth, int first, uint64_t weight) {
    descend(walker, depth, first, weight, descend_portably);
}

WIDE static void descend_widely(struct walker *walker, int depth, int first, uint64_t weight) {
    descend(walker, depth, first, weight, descend_widely);
}

/* The vertices to which some members of the group take one of them. A choice is a subset of them,
 * and a subgroup a subset of the group; both are held as bits. */
struct vertex_orbit {
    int size;
    int vertices[SYMMETRY_GROUP_MAX];
    unsigned subgroup;
    uint8_t moved_to[SYMMETRY_GROUP_MAX][SYMMETRY_GROUP_MAX]; /* by member and place */
    unsigned clashes[SYMMETRY_GROUP_MAX]; /* by place: the others that it clashes with */
};

static int place_in_orbit(struct vertex_orbit *orbit, int vertex) {
    for (int place = 0; place < orbit->size; place++)
        if (orbit->vertices[place] == vertex)
            return place;
    assert(orbit->size < SYMMETRY_GROUP_MAX);
    orbit->vertices[orbit->size] = vertex;
    return orbit->size++;
}

static void find_orbit(const struct walk *walk, unsigned subgroup, int vertex,
                       struct vertex_orbit *orbit) {
    *orbit = (struct vertex_orbit){.size = 1, .vertices = {vertex}, .subgroup = subgroup};
    for (int place = 0; place < orbit->size; place++)
        for (int member = 0; member < walk->group.count; member++)
            if (subgroup >> member & 1)
                orbit->moved_to[member][place] = (uint8_t)place_in_orbit(
                    orbit, walk->group.images[member][orbit->vertices[place]]);
    for (int place = 0; place < orbit->size; place++)
        for (int other = 0; other < orbit->size; other++)
            if (other != place && bit_test(graph_clashes(walk->graph, orbit->vertices[place]),
                                           orbit->vertices[other]))
                orbit->clashes[place] |= 1U << other;
}

/* The subgroup that keeps a choice; 0 if its vertices clash, or it has a lesser image. */
static unsigned stabiliser_of(const struct vertex_orbit *orbit, unsigned choice) {
    for (unsigned rest = choice; rest; rest &= rest - 1)
        if (orbit->clashes[__builtin_ctz(rest)] & choice)
            return 0;
    unsigned stabiliser = 0;
    for (unsigned members = orbit->subgroup; members; members &= members - 1) {
        const int member = __builtin_ctz(members);
        unsigned image = 0;
        for (unsigned rest = choice; rest; rest &= rest - 1)
            image |= 1U << orbit->moved_to[member][__builtin_ctz(rest)];
        if (image < choice)
            return 0;
        stabiliser |= (unsigned)(image == choice) << member;
    }
    return stabiliser;
}

static void walk_orbits(struct walker *walker, int depth, unsigned subgroup, uint64_t weight);

/* The orbit's vertices are already closed. */
static void try_choice(struct walker *walker, const struct vertex_orbit *orbit, unsigned choice,
                       int depth, uint64_t weight) {
    const struct clash_graph *graph = walker->graph;
    const int deeper = depth + __builtin_popcount(choice);
    const unsigned stabiliser = deeper <= walker->walk->most ? stabiliser_of(orbit, choice) : 0;
    if (!stabiliser)
        return;
    uint64_t *left = open_at(walker, deeper);
    for (int piece = depth; choice; choice &= choice - 1, piece++) {
        const int vertex = orbit->vertices[__builtin_ctz(choice)];
        graph_place(graph, piece == depth ? open_at(walker, depth) : left, vertex, left);
        walker->chosen[piece] = graph->square_of[vertex];
    }
    walker->nodes++;
    if (!may_enter(walker, depth, deeper))
        return;
    weight *= (uint64_t)(__builtin_popcount(orbit->subgroup) / __builtin_popcount(stabiliser));
    count_node(walker, deeper, weight);
    walk_orbits(walker, deeper, stabiliser, weight);
}

/* Walks all that lies below a node that the subgroup keeps. */
static void walk_orbits(struct walker *walker, int depth, unsigned subgroup, uint64_t weight) {
    const struct walk *walk = walker->walk;
    const struct clash_graph *graph = walker->graph;
    if (depth == walk->most)
        return;
    if (subgroup == IDENTITY_ALONE || (!walk->visits && depth + 2 >= walk->most)) {
        walker->descend(walker, depth, 0, weight);
        return;
    }
    uint64_t *open = open_at(walker, depth);
    FOR_EACH_BIT (open, graph->words, vertex) {
        if (must_stop(walker, 64 + graph->words) || depth + graph_room(graph, open) < walk->least)
            return;
        struct vertex_orbit orbit;
        find_orbit(walk, subgroup, vertex, &orbit);
        for (int place = 0; place < orbit.size; place++) {
            assert(bit_test(open, orbit.vertices[place]));
            bit_clear(open, orbit.vertices[place]);
        }
        for (unsigned choice = 1; choice < 1U << orbit.size; choice++)
            try_choice(walker, &orbit, choice, depth, weight);
    }
}

static bool walker_init(struct walker *walker, struct job *job, const struct walk *walk,
                        struct pool *pool) {
    const struct clash_graph *graph = walk->graph;
    const size_t fixed = (size_t)graph->sites.instance->fixed_count;
    const bool wide = lanes_are_wide(switched(job->request, SWITCH_PORTABLE));
    *walker = (struct walker){.walk = walk,
                              .graph = graph,
                              .job = job,
                              .open = graph_sets(graph, pool, walk->most + 2),
                              .counts = pool_alloc(pool, (size_t)walk->most + 1, sizeof(uint64_t)),
                              .squares = pool_alloc(pool, fixed + walk->most, sizeof(int)),
                              .descend = wide ? descend_widely : descend_portably};
    if (!walker->open || !walker->counts || !walker->squares)
        return false;
    memcpy(walker->open, walk->open, (size_t)graph->words * sizeof *walk->open);
    memcpy(walker->squares, graph->sites.fixed, fixed * sizeof(int));
    walker->chosen = walker->squares + fixed;
    return true;
}

static void do_tasks(void *context, int worker) {
    struct shared_walk *shared = context;
    const struct walk *walk = shared->walk;
    struct pool pool = {.budget = shared->job->budget};
    struct walker walker;
    if (walker_init(&walker, shared->job, walk, &pool)) {
        walker.tasks = task_cursor_new(shared->job->request, &shared->tickets);
        walker.task_depth = shared->task_depth;
        walker.counts_top = worker == 0 && walker.tasks.shard == 0;
        count_node(&walker, 0, 1);
        walk_orbits(&walker, 0, (1U << walk->group.count) - 1, 1);
        for (int size = walk->least; size <= walk->most; size++)
            shared->counts[size] += walker.counts[size];
        job_add_work(shared->job, "nodes", walker.nodes);
    }
    pool_release(&pool);
}

/* Deep enough for many tasks each, if a piece has a clique's sites to choose from. The depth of a
 * shard's tasks may not depend on its threads. */
static int choose_task_depth(const struct walk *walk, int threads, int shards) {
    if (threads == 1 && !shards)
        return 0;
    const double choices = 1 + (double)walk->graph->size / larger(walk->graph->clique_count, 1);
    double wanted = (double)TASKS_FOR_EACH * (shards ? shards + 16 : threads) * walk->group.count;
    int depth = 1;
    while ((wanted /= choices) > 1 && depth + 3 < walk->most)
        depth++;
    return depth;
}

void walk_run(struct job *job, const struct walk *walk, int threads, uint64_t *counts) {
    struct shared_walk shared = {
        .job = job,
        .walk = walk,
        .task_depth = choose_task_depth(walk, threads, job->request->shards),
        .counts = pool_alloc(&job->pool, (size_t)walk->most + 1, sizeof *shared.counts)};
    if (!shared.counts)
        return;
    workers_run(threads, do_tasks, &shared);
    for (int size = walk->least; size <= walk->most; size++)
        counts[size] += shared.counts[size];
}

/* A set that a permutation keeps is made of whole cycles. `unmoved` has those of length 1. */
static void walk_cycles(struct walker *walker, const int *image, const uint64_t *unmoved,
                        int depth) {
    const struct clash_graph *graph = walker->graph;
    uint64_t *open = open_at(walker, depth);
    for (int word = 0; depth + 1 == walker->walk->most && word < graph->words; word++)
        open[word] &= unmoved[word];
    const int needed = walker->walk->least - depth;
    FOR_EACH_BIT (open, graph->words, first) {
        /* For the last few pieces the bound would cost more than it saves. */
        if (must_stop(walker, graph->words) || (needed > 4 && graph_room(graph, open) < needed))
            return;
        int deeper = depth + 1;
        bool fits = true;
        for (int vertex = image[first]; vertex != first; vertex = image[vertex], deeper++) {
            fits &= !bit_test(graph_clashes(graph, first), vertex);
            bit_clear(open, vertex);
        }
        bit_clear(open, first);
        if (!fits || deeper > walker->walk->most)
            continue;
        count_node(walker, deeper, 1);
        if (deeper == walker->walk->most)
            continue;
        uint64_t *left = open_at(walker, deeper);
        graph_place(graph, open, first, left);
        for (int vertex = image[first]; vertex != first; vertex = image[vertex])
            graph_place(graph, left, vertex, left);
        walker->nodes++;
        walk_cycles(walker, image, unmoved, deeper);
    }
}

void walk_kept(struct job *job, const struct walk *walk, const int *image, uint64_t *counts) {
    assert(!walk->visits);
    struct walker walker;
    uint64_t *unmoved = graph_sets(walk->graph, &job->pool, 1);
    if (!unmoved || !walker_init(&walker, job, walk, &job->pool))
        return;
    for (int vertex = 0; vertex < walk->graph->size; vertex++)
        if (image[vertex] == vertex)
            bit_set(unmoved, vertex);
    count_node(&walker, 0, 1);
    walk_cycles(&walker, image, unmoved, 0);
    for (int size = walk->least; size <= walk->most; size++)
        counts[size] += walker.counts[size];
    job_add_work(job, "nodes", walker.nodes);
}
