/* A set of placements of one size, kept in the order of their arrival. */
#include "certificate/roster.h"

#include <string.h>

#include "base/random.h"

/* The slot that holds the placement, or the empty one where it belongs. */
static size_t *find_slot(const struct roster *roster, const int *squares) {
    uint64_t hash = 0;
    for (int i = 0; i < roster->size; i++)
        hash = random_mix(hash + (uint64_t)squares[i] + 1);
    const size_t bytes = (size_t)roster->size * sizeof *squares;
    for (;; hash++) {
        size_t *slot = &roster->slots[hash % roster->slot_count];
        if (!*slot || memcmp(roster_at(roster, *slot - 1), squares, bytes) == 0)
            return slot;
    }
}

bool roster_holds(const struct roster *roster, const int *squares) {
    return roster->count && *find_slot(roster, squares);
}

static bool add_slots(struct roster *roster) {
    const size_t slot_count = 4 * (roster->count + 1);
    size_t *slots = pool_alloc(roster->pool, slot_count, sizeof *slots);
    if (!slots)
        return false;
    pool_free(roster->pool, roster->slots);
    roster->slots = slots;
    roster->slot_count = slot_count;
    for (size_t i = 0; i < roster->count; i++) {
        if (i % 1024 == 0 && budget_expired(roster->pool->budget))
            return false;
        *find_slot(roster, roster_at(roster, i)) = i + 1;
    }
    return true;
}

bool roster_add(struct roster *roster, const int *squares) {
    const size_t size = (size_t)roster->size;
    int *all = pool_reserve(roster->pool, roster->squares, &roster->capacity,
                            (roster->count + 1) * size, sizeof *all);
    if (!all)
        return false;
    roster->squares = all;
    if (2 * roster->count >= roster->slot_count && !add_slots(roster))
        return false;
    memcpy(all + roster->count * size, squares, size * sizeof *all);
    size_t *slot = find_slot(roster, squares);
    *slot = ++roster->count;
    return true;
}
