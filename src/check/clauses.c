/* The clauses that a proof has at hand, and the tests of whether another one may join them.
 *
 * Between calls, the trail holds what unit propagation derives from the set alone. No clause that
 * forced one of those literals is ever removed, so they stay consequences of the set. A test
 * assumes more literals, propagates, and takes them all back.
 *
 * A clause of two literals or more is watched by its first two, and needs a look only when one of
 * those becomes false. A mistake in that bookkeeping could hide a conflict, but not invent one. */
#include "check/clauses.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

/* Variable v is 2v, and its negation is 2v + 1. */
typedef uint32_t literal_code;

struct clause {
    struct clause *next; /* in its bucket */
    uint32_t hash, size;
    bool forces; /* it put a literal on the trail for good */
    literal_code literals[];
};

struct watch {
    struct clause *clause;
    literal_code blocker; /* one of its literals: if that is true, the clause needs no look */
};

struct watches {
    struct watch *items;
    size_t count, capacity;
};

struct clauses {
    struct pool *pool;
    bool refuted;    /* the set alone propagates to a conflict */
    size_t work;     /* since the budget was last polled */
    size_t room;     /* of each of the next five arrays; every code is below it */
    bool *is_true;   /* by code */
    bool *in_clause; /* by code: whether it is in `clause` */
    struct watches *watches;
    literal_code *trail, *clause;
    size_t assigned, propagated;
    uint32_t size, hash; /* of `clause`, the one last loaded */
    struct clause **buckets;
    size_t bucket_count, clause_count;
};

enum { WORK_BETWEEN_POLLS = 1 << 16, FIRST_BUCKET_COUNT = 64 };

static bool must_stop(struct clauses *set, size_t work) {
    set->work += work;
    if (set->work < WORK_BETWEEN_POLLS)
        return budget_stopped(set->pool->budget);
    set->work = 0;
    return budget_expired(set->pool->budget);
}

struct clauses *clauses_new(struct pool *pool) {
    struct clauses *set = pool_alloc(pool, 1, sizeof *set);
    struct clause **buckets = pool_alloc(pool, FIRST_BUCKET_COUNT, sizeof(struct clause *));
    if (!set || !buckets)
        return NULL;
    *set = (struct clauses){.pool = pool, .buckets = buckets, .bucket_count = FIRST_BUCKET_COUNT};
    return set;
}

/* A copy with zeroes added, or after a failure the array itself. */
static void *widen(struct clauses *set, void *items, size_t room, size_t size) {
    void *wider = pool_alloc(set->pool, room, size);
    if (!wider)
        return items;
    if (items)
        memcpy(wider, items, set->room * size);
    pool_free(set->pool, items);
    return wider;
}

static bool make_room(struct clauses *set, literal_code code) {
    const size_t room = 2 * ((size_t)code + 1);
    set->is_true = widen(set, set->is_true, room, sizeof *set->is_true);
    set->in_clause = widen(set, set->in_clause, room, sizeof *set->in_clause);
    set->watches = widen(set, set->watches, room, sizeof *set->watches);
    set->trail = widen(set, set->trail, room, sizeof *set->trail);
    set->clause = widen(set, set->clause, room, sizeof *set->clause);
    if (budget_stopped(set->pool->budget))
        return false;
    set->room = room;
    return true;
}

/* Puts a clause into set->clause, in its order but with each literal once. */
static bool load(struct clauses *set, const int *literals, size_t count) {
    if (must_stop(set, count + 1))
        return false;
    while (set->size)
        set->in_clause[set->clause[--set->size]] = false;
    set->hash = 0;
    for (size_t i = 0; i < count; i++) {
        const literal_code code = 2 * (literal_code)abs(literals[i]) + (literals[i] < 0);
        if (code >= set->room && !make_room(set, code))
            return false;
        if (!set->in_clause[code]) {
            set->in_clause[code] = true;
            set->clause[set->size++] = code;
            set->hash += (uint32_t)random_mix(code);
        }
    }
    return true;
}

static bool is_false(const struct clauses *set, literal_code code) {
    return set->is_true[code ^ 1];
}

static void assign(struct clauses *set, literal_code code) {
    set->is_true[code] = true;
    set->trail[set->assigned++] = code;
}

static void take_back(struct clauses *set, size_t assigned) {
    while (set->assigned > assigned)
        set->is_true[set->trail[--set->assigned]] = false;
    set->propagated = assigned;
}

static void watch(struct clauses *set, literal_code code, struct watch added) {
    struct watches *list = &set->watches[code];
    if (list->count == list->capacity) {
        struct watch *items =
            pool_reserve(set->pool, list->items, &list->capacity, list->count + 1, sizeof *items);
        if (!items)
            return;
        list->items = items;
    }
    list->items[list->count++] = added;
}

static void unwatch(struct clauses *set, literal_code code, const struct clause *clause) {
    struct watches *list = &set->watches[code];
    set->work += list->count;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].clause == clause)
            list->items[i] = list->items[--list->count];
}

/* Moves a literal that is not false, if there is one from `position` on, to `position`. */
static bool bring_forward(const struct clauses *set, struct clause *clause, uint32_t position) {
    for (uint32_t i = position; i < clause->size; i++) {
        const literal_code code = clause->literals[i];
        if (!is_false(set, code)) {
            clause->literals[i] = clause->literals[position];
            clause->literals[position] = code;
            return true;
        }
    }
    return false;
}

/* For a clause whose literals after the first are all false. Returns whether that is a conflict. */
static bool force_first(struct clauses *set, struct clause *clause, bool for_good) {
    if (clause->size == 0 || is_false(set, clause->literals[0]))
        return true;
    if (!set->is_true[clause->literals[0]]) {
        assign(set, clause->literals[0]);
        clause->forces |= for_good;
    }
    return false;
}

/* Looks at the clauses that watch a literal which has become false. Returns whether one fails. */
static bool visit_watches(struct clauses *set, literal_code code, bool for_good) {
    struct watches *list = &set->watches[code];
    for (size_t i = 0; i < list->count;) {
        struct watch *item = &list->items[i++];
        if (set->is_true[item->blocker])
            continue;
        struct clause *clause = item->clause;
        const literal_code other = clause->literals[0] ^ clause->literals[1] ^ code;
        clause->literals[0] = item->blocker = other;
        clause->literals[1] = code;
        if (set->is_true[other])
            continue;
        if (bring_forward(set, clause, 1)) {
            watch(set, clause->literals[1], *item);
            list->items[--i] = list->items[--list->count];
        } else if (force_first(set, clause, for_good))
            return true;
    }
    return false;
}

/* Returns whether it met a conflict. */
static bool propagate(struct clauses *set, bool for_good) {
    while (set->propagated < set->assigned) {
        const literal_code code = set->trail[set->propagated++] ^ 1;
        if (must_stop(set, set->watches[code].count + 1))
            return false;
        if (visit_watches(set, code, for_good))
            return true;
    }
    return false;
}

static void file_clause(struct clause **buckets, size_t bucket_count, struct clause *clause) {
    struct clause **bucket = &buckets[clause->hash % bucket_count];
    clause->next = *bucket;
    *bucket = clause;
}

static void add_buckets(struct clauses *set) {
    const size_t count = 2 * set->bucket_count;
    struct clause **buckets = pool_alloc(set->pool, count, sizeof(struct clause *));
    if (!buckets)
        return;
    for (size_t i = 0; i < set->bucket_count && !must_stop(set, 1); i++)
        for (struct clause *clause = set->buckets[i], *next; clause; clause = next) {
            next = clause->next;
            file_clause(buckets, count, clause);
        }
    pool_free(set->pool, set->buckets);
    set->buckets = buckets;
    set->bucket_count = count;
}

void clauses_add(struct clauses *set, const int *literals, size_t count) {
    if (set->refuted || !load(set, literals, count))
        return;
    struct clause *clause =
        pool_alloc(set->pool, 1, sizeof *clause + set->size * sizeof(literal_code));
    if (!clause)
        return;
    clause->hash = set->hash;
    for (; clause->size < set->size; clause->size++)
        clause->literals[clause->size] = set->clause[clause->size];
    file_clause(set->buckets, set->bucket_count, clause);
    if (++set->clause_count > set->bucket_count)
        add_buckets(set);
    const bool open = bring_forward(set, clause, 0) && bring_forward(set, clause, 1);
    for (int i = 0; i < 2 && clause->size >= 2; i++)
        watch(set, clause->literals[i], (struct watch){clause, clause->literals[1 - i]});
    if (!open)
        set->refuted = force_first(set, clause, true) || propagate(set, true);
}

static bool is_loaded(const struct clauses *set, const struct clause *clause) {
    bool same = clause->hash == set->hash && clause->size == set->size;
    for (uint32_t i = 0; same && i < clause->size; i++)
        same = set->in_clause[clause->literals[i]];
    return same;
}

void clauses_remove(struct clauses *set, const int *literals, size_t count) {
    if (set->refuted || !load(set, literals, count))
        return;
    struct clause **link = &set->buckets[set->hash % set->bucket_count];
    for (; *link && ((*link)->forces || !is_loaded(set, *link)); set->work++)
        link = &(*link)->next;
    struct clause *clause = *link;
    if (!clause)
        return;
    *link = clause->next;
    set->clause_count--;
    for (int i = 0; i < 2 && clause->size >= 2; i++)
        unwatch(set, clause->literals[i], clause);
    pool_free(set->pool, clause);
}

/* Makes every literal but `spared` false and propagates. Returns whether that is a conflict. */
static bool negation_fails(struct clauses *set, const literal_code *literals, uint32_t size,
                           literal_code spared) {
    for (uint32_t i = 0; i < size; i++) {
        if (literals[i] == spared || is_false(set, literals[i]))
            continue;
        if (set->is_true[literals[i]])
            return true;
        assign(set, literals[i] ^ 1);
    }
    return propagate(set, false);
}

/* With the loaded clause false, each clause that holds `opposite` must follow without it. */
static bool resolvents_follow(struct clauses *set, literal_code opposite) {
    const size_t assigned = set->assigned;
    for (size_t i = 0; i < set->bucket_count; i++)
        for (const struct clause *clause = set->buckets[i]; clause; clause = clause->next) {
            bool resolves = false;
            for (uint32_t j = 0; j < clause->size; j++)
                resolves |= clause->literals[j] == opposite;
            const bool follows =
                !resolves || negation_fails(set, clause->literals, clause->size, opposite);
            take_back(set, assigned);
            if (!follows || must_stop(set, clause->size))
                return false;
        }
    return true;
}

static bool passes(struct clauses *set, const int *literals, size_t count, bool by_resolvents) {
    if (!load(set, literals, count))
        return false;
    const size_t assigned = set->assigned;
    const bool passed = set->refuted || negation_fails(set, set->clause, set->size, 0) ||
                        (by_resolvents && count && resolvents_follow(set, set->clause[0] ^ 1));
    take_back(set, assigned);
    return passed && !budget_stopped(set->pool->budget);
}

bool clauses_imply(struct clauses *set, const int *literals, size_t count) {
    return passes(set, literals, count, false);
}

bool clauses_imply_resolvents(struct clauses *set, const int *literals, size_t count) {
    return passes(set, literals, count, true);
}
