/* Drops free sites that some largest placement does without.
 *
 * Suppose that every largest placement holds a site. Then it holds some others too, and that may
 * end in a contradiction, so the site can be dropped. That tends to break the board into
 * components. Each small one is solved by itself and cut down to its best placement, since a search
 * of the whole would try all their combinations. */
#include "engines/kit/thinning.h"

enum {
    MEAN_REACH_MAX = 32,
    HELD_MAX = 16,
    PASSES_MAX = 32,
    COMPONENT_MAX = 64,
    POLL_WORK = 1 << 16
};

struct thinner {
    struct free_sites *sites;
    struct budget *budget;
    int *near;      /* room for a reach */
    uint8_t *flags; /* by square */
    int *listed, listed_count;
    int64_t work_to_poll;
};

/* The low bits of a flag count the held sites that reach the square. */
enum { HELD = 0x40, SEEN = 0x80 };

static bool must_stop(struct thinner *thinner) {
    if (thinner->work_to_poll >= 0)
        return false;
    thinner->work_to_poll = budget_expired(thinner->budget) ? -1 : POLL_WORK;
    return thinner->work_to_poll < 0;
}

/* Writes a free site, and then the free sites that it attacks. */
static int free_reach(struct thinner *thinner, int square, int *squares) {
    const int count = instance_reach(thinner->sites->instance, square, squares);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (thinner->sites->has[squares[i]])
            squares[kept++] = squares[i];
    thinner->work_to_poll -= count;
    return kept;
}

static void drop(struct thinner *thinner, int square) {
    thinner->sites->has[square] = false;
    thinner->sites->count--;
}

static void hold(struct thinner *thinner, int square) {
    for (int i = free_reach(thinner, square, thinner->near) - 1; i >= 0; i--)
        if (thinner->flags[thinner->near[i]]++ == 0)
            thinner->listed[thinner->listed_count++] = thinner->near[i];
    thinner->flags[square] |= HELD;
}

/* How many neighbours of a site no held one reaches; `last` gets one of them. */
static int count_unreached(struct thinner *thinner, int square, int *last) {
    int count = 0;
    for (int i = free_reach(thinner, square, thinner->near) - 1; i > 0; i--) {
        if (!thinner->flags[thinner->near[i]]) {
            *last = thinner->near[i];
            count++;
        }
    }
    return count;
}

/* Xiao and Nagamochi's unconfined vertices. Let every largest placement have pieces on the held
 * sites, and let just one of them attack the site u. That piece could move to u, unless a piece
 * stands on a neighbour of u that no held site reaches. If u has one such neighbour, it is held
 * too. If it has none, the supposition is false. */
static bool is_needless(struct thinner *thinner, int square) {
    bool refuted = false;
    for (int held = 0, next = square; held < HELD_MAX && next != CC_NONE && !refuted; held++) {
        hold(thinner, next);
        next = CC_NONE;
        for (int i = thinner->listed_count - 1; i >= 0 && !refuted && !must_stop(thinner); i--) {
            if (thinner->flags[thinner->listed[i]] != 1)
                continue;
            int last = CC_NONE;
            const int count = count_unreached(thinner, thinner->listed[i], &last);
            refuted = count == 0;
            next = count == 1 ? last : next;
        }
    }
    while (thinner->listed_count > 0)
        thinner->flags[thinner->listed[--thinner->listed_count]] = 0;
    return refuted;
}

/* A largest placement on the `open` members of a component; clashes[i] holds i too. A member with
 * at most one neighbour is in some largest placement. Otherwise it branches on the one with the
 * most. */
static uint64_t solve_component(struct thinner *thinner, const uint64_t *clashes, uint64_t open) {
    thinner->work_to_poll -= COMPONENT_MAX / 4;
    if (!open || must_stop(thinner))
        return 0;
    int busiest = 0;
    int most = 0;
    for (uint64_t rest = open; rest; rest &= rest - 1) {
        const int member = __builtin_ctzll(rest);
        const int reach = __builtin_popcountll(clashes[member] & open);
        if (reach <= 2)
            return UINT64_C(1) << member |
                   solve_component(thinner, clashes, open & ~clashes[member]);
        if (reach > most) {
            most = reach;
            busiest = member;
        }
    }
    const uint64_t piece = UINT64_C(1) << busiest;
    const uint64_t with = piece | solve_component(thinner, clashes, open & ~clashes[busiest]);
    const uint64_t without = solve_component(thinner, clashes, open & ~piece);
    return __builtin_popcountll(with) >= __builtin_popcountll(without) ? with : without;
}

static void thin_component(struct thinner *thinner, const int *members, int count) {
    uint64_t clashes[COMPONENT_MAX] = {0};
    for (int i = 0; i < count; i++)
        for (int j = free_reach(thinner, members[i], thinner->near) - 1; j >= 0; j--)
            for (int other = 0; other < count; other++)
                clashes[i] |= (uint64_t)(members[other] == thinner->near[j]) << other;
    const uint64_t best = solve_component(thinner, clashes, UINT64_MAX >> (COMPONENT_MAX - count));
    for (int i = 0; i < count; i++)
        if (!(best >> i & 1))
            drop(thinner, members[i]);
}

/* Lists the sites that attacks link to this one, and returns how many. */
static int gather_component(struct thinner *thinner, int first) {
    int count = 0;
    thinner->listed[count++] = first;
    thinner->flags[first] |= SEEN;
    for (int head = 0; head < count && !must_stop(thinner); head++) {
        for (int i = free_reach(thinner, thinner->listed[head], thinner->near) - 1; i > 0; i--) {
            if (!(thinner->flags[thinner->near[i]] & SEEN))
                thinner->listed[count++] = thinner->near[i];
            thinner->flags[thinner->near[i]] |= SEEN;
        }
    }
    return count;
}

bool thin_sites(struct free_sites *sites, struct pool *pool) {
    const struct instance *instance = sites->instance;
    if ((double)sites->count * instance->reach_max > (double)MEAN_REACH_MAX * instance->squares)
        return true;
    struct thinner thinner = {.sites = sites,
                              .budget = pool->budget,
                              .near = pool_alloc(pool, (size_t)instance->reach_max, sizeof(int)),
                              .flags = pool_alloc(pool, (size_t)instance->squares, 1),
                              .listed = pool_alloc(pool, (size_t)sites->count, sizeof(int))};
    if (!thinner.near || !thinner.flags || !thinner.listed)
        return false;
    for (int pass = 0, before = -1; pass < PASSES_MAX && sites->count != before; pass++) {
        before = sites->count;
        for (int square = 0; square < instance->squares && !must_stop(&thinner); square++)
            if (sites->has[square] && is_needless(&thinner, square))
                drop(&thinner, square);
    }
    for (int square = 0; square < instance->squares && !must_stop(&thinner); square++) {
        const bool fresh = sites->has[square] && !(thinner.flags[square] & SEEN);
        const int count = fresh ? gather_component(&thinner, square) : 0;
        if (count > 1 && count <= COMPONENT_MAX)
            thin_component(&thinner, thinner.listed, count);
    }
    return !budget_stopped(pool->budget);
}
