/* The guard baseline: depth-first search on bit sets, which the driver deepens step by step.
 *
 * Some piece must guard the first unguarded mark, so each node tries every open square that does.
 * A square that has been tried is closed for the later branches, so each set of pieces is met once.
 * When all is guarded and pieces are left to count, every open square is a branch. If all is
 * guarded but the pieces must be connected and are not, some new piece must attack the group of the
 * first. A region that lacks pieces is a need too, and a full one is closed. A piece that has no
 * mark to itself never regains one, which ends a branch under --minimal. There is no bound and no
 * symmetry. */
#include <string.h>

#include "base/bits.h"
#include "solve/job.h"

/* This bounds the table of sets, and the depth of the recursion. */
enum { SQUARES_MAX = 128 * 128 };

/* The sets of a level: the unguarded marks, the open squares, and what the first group attacks. */
enum { UNGUARDED, OPEN, BESIDE_GROUP, LEVEL_SETS };

struct guard_search {
    struct job *job;
    int k;
    bool counting, connected, minimal;
    int region_count;
    uint64_t clashing; /* all ones if the pieces must be independent */
    int words;         /* in a set of squares */
    uint64_t *reach;   /* by square, a set: what a piece there guards */
    uint64_t *levels;  /* by depth, the sets below */
    int *squares;
    int *queue;        /* room for the pieces, while their group is sought */
    uint64_t *regions; /* by region, a set */
    int *held;         /* by region, its pieces */
    uint64_t *guarded; /* two sets: the marks that are guarded at least once, and twice */
    uint64_t nodes;
};

static uint64_t *set_at(const struct guard_search *search, int depth, int kind) {
    return search->levels + ((size_t)depth * LEVEL_SETS + kind) * search->words;
}

static const uint64_t *reach_of(const struct guard_search *search, int square) {
    return search->reach + (size_t)square * search->words;
}

/* Closes `square` at `depth`, and fills in the next level as it is with a piece there. */
static inline void put_down(struct guard_search *search, int depth, int square) {
    const int words = search->words;
    const uint64_t *reach = reach_of(search, square);
    uint64_t *unguarded = set_at(search, depth, UNGUARDED);
    uint64_t *open = unguarded + OPEN * words;
    const uint64_t clashing = search->clashing;
    bit_clear(open, square);
    for (int word = 0; word < words; word++) {
        unguarded[LEVEL_SETS * words + word] = unguarded[word] & ~reach[word];
        open[LEVEL_SETS * words + word] = open[word] & ~(reach[word] & clashing);
    }
    search->squares[depth] = square;
}

/* Counts the piece of `depth` in or out of its regions, and closes those that it fills. */
static void add_to_regions(struct guard_search *search, int depth, int change) {
    const struct instance *instance = search->job->instance;
    for (int layer = 0; layer < instance->layer_count; layer++) {
        const int region = instance_region_of(instance, layer, search->squares[depth]);
        if (region == CC_NONE || (search->held[region] += change) < instance->quota)
            continue;
        for (int word = 0; word < search->words; word++)
            set_at(search, depth + 1, OPEN)[word] &=
                ~search->regions[(size_t)region * search->words + word];
    }
}

static bool has_needless_piece(const struct guard_search *search, int pieces) {
    const int words = search->words;
    uint64_t *once = memset(search->guarded, 0, 2 * (size_t)words * sizeof *once);
    uint64_t *twice = once + words;
    for (int word = 0; word < words; word++) {
        for (int i = 0; i < pieces; i++) {
            twice[word] |= once[word] & reach_of(search, search->squares[i])[word];
            once[word] |= reach_of(search, search->squares[i])[word];
        }
        once[word] &= ~twice[word] & set_at(search, 0, UNGUARDED)[word];
    }
    for (int i = search->job->instance->fixed_count; i < pieces; i++)
        if (bits_first_common(once, reach_of(search, search->squares[i]), words) == CC_NONE)
            return true;
    return false;
}

/* Whether the pieces form one group. Leaves what the first one's group attacks in its set. */
static bool is_connected(const struct guard_search *search, int pieces) {
    uint64_t *beside = set_at(search, pieces, BESIDE_GROUP);
    int *queue = memcpy(search->queue, search->squares, (size_t)pieces * sizeof *queue);
    memset(beside, 0, (size_t)search->words * sizeof *beside);
    int joined = pieces > 0;
    for (int next = 0; next < joined; next++) {
        for (int word = 0; word < search->words; word++)
            beside[word] |= reach_of(search, queue[next])[word];
        for (int i = joined; i < pieces; i++) {
            const int square = queue[i];
            if (bit_test(beside, square)) {
                queue[i] = queue[joined];
                queue[joined++] = square;
            }
        }
    }
    return joined == pieces;
}

/* A set of squares of which some new piece must take one, or NULL if the pieces are a solution. */
static const uint64_t *find_need(const struct guard_search *search, int depth) {
    for (int region = 0; region < search->region_count; region++)
        if (search->held[region] < search->job->instance->quota)
            return search->regions + (size_t)region * search->words;
    const uint64_t *unguarded = set_at(search, depth, UNGUARDED);
    const int mark = bits_first_common(unguarded, unguarded, search->words);
    if (mark != CC_NONE)
        return reach_of(search, mark);
    if (search->connected && !is_connected(search, depth))
        return set_at(search, depth, BESIDE_GROUP);
    return NULL;
}

/* Returns true to end the whole search. */
static bool explore(struct guard_search *search, int depth) {
    struct job *job = search->job;
    if (++search->nodes % 1024 == 0 && budget_expired(job->budget))
        return true;
    const int words = search->words;
    if (search->minimal && has_needless_piece(search, depth))
        return false;
    const uint64_t *need = find_need(search, depth);
    if (!need && !search->counting) {
        job_found(job, search->squares, depth);
        return true;
    }
    if (depth == search->k) {
        if (!need)
            job_count_placement(job, search->squares, depth);
        return false;
    }
    const uint64_t *open = set_at(search, depth, OPEN);
    const uint64_t *branches = need ? need : open;
    for (int square; (square = bits_first_common(open, branches, words)) != CC_NONE;) {
        put_down(search, depth, square);
        if (search->region_count)
            add_to_regions(search, depth, 1);
        if (explore(search, depth + 1))
            return true;
        if (search->region_count)
            add_to_regions(search, depth, -1);
    }
    return false;
}

static void fill_sets(struct guard_search *search, int *guarded) {
    const struct instance *instance = search->job->instance;
    for (int square = 0; square < instance->squares; square++) {
        if (square % 256 == 255 && budget_expired(search->job->budget))
            return;
        const int count = instance_guards(instance, square, guarded);
        for (int i = 0; i < count; i++)
            bit_set(search->reach + (size_t)square * search->words, guarded[i]);
        if (instance_target(instance, square))
            bit_set(set_at(search, 0, UNGUARDED), square);
        if (instance_site(instance, square))
            bit_set(set_at(search, 0, OPEN), square);
        for (int layer = 0; layer < instance->layer_count; layer++) {
            const int region = instance_region_of(instance, layer, square);
            if (region != CC_NONE)
                bit_set(search->regions + (size_t)region * search->words, square);
        }
    }
}

static void run(struct job *job, int k, bool counting) {
    const int squares = job->instance->squares;
    const int words = (squares + 63) / 64;
    const size_t set_size = words * sizeof(uint64_t);
    struct guard_search search = {.job = job,
                                  .k = k,
                                  .counting = counting,
                                  .connected = job->instance->connected,
                                  .minimal = job->instance->minimal,
                                  .region_count = job->instance->region_count,
                                  .clashing = job->instance->independent ? UINT64_MAX : 0,
                                  .words = words};
    search.reach = pool_alloc(&job->pool, (size_t)squares, set_size);
    search.levels = pool_alloc(&job->pool, LEVEL_SETS * ((size_t)k + 1), set_size);
    search.squares = pool_alloc(&job->pool, (size_t)k, sizeof *search.squares);
    search.queue = pool_alloc(&job->pool, (size_t)k, sizeof *search.queue);
    int *guarded = pool_alloc(&job->pool, (size_t)job->instance->reach_max, sizeof *guarded);
    search.regions = pool_alloc(&job->pool, (size_t)search.region_count, set_size);
    search.held = pool_alloc(&job->pool, (size_t)search.region_count, sizeof *search.held);
    search.guarded = pool_alloc(&job->pool, 2, set_size);
    if (budget_stopped(job->budget))
        return;
    fill_sets(&search, guarded);
    int depth = 0;
    for (int square = 0; square < squares; square++) {
        if (!instance_fixed(job->instance, square))
            continue;
        put_down(&search, depth, square);
        add_to_regions(&search, depth++, 1);
    }
    if (!explore(&search, depth) && !counting)
        job_refuted(job, k);
    job_add_work(job, "nodes", search.nodes);
}

static void decide(struct job *job, int k) {
    run(job, k, false);
}

static void count(struct job *job, int k) {
    run(job, k, true);
}

static const char *declines(const struct request *request) {
    return problem_squares(request->problem) > SQUARES_MAX
               ? "it takes boards of at most 16,384 squares"
               : NULL;
}

const struct engine GUARD_DFS_ENGINE = {.name = "dfs",
                                        .serial = true,
                                        .goal = CC_GUARD,
                                        .rules = RULES_OF_ATTACK | RULE_TOTAL | RULE_CONNECTED |
                                                 RULE_REGIONS | RULE_MINIMAL,
                                        .checks = true,
                                        .unaided = true,
                                        .declines = declines,
                                        .decide = decide,
                                        .count = count};
