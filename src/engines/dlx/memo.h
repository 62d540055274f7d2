/* The counts of solved subproblems, kept within the memory limit. */
#ifndef ENGINES_DLX_MEMO_H
#define ENGINES_DLX_MEMO_H

#include <gmp.h>
#include <stdint.h>

#include "base/pool.h"

enum { MEMO_FAIR_TRIAL = 1 << 12 }; /* entries, before their use is judged */

/* Keys are compared in full, so a clash of hashes costs time only. */
struct memo_key {
    uint64_t hash; /* of the other two */
    uint64_t tag;
    const uint64_t *words;
};

struct memo {
    struct pool pool;
    size_t key_words;
    size_t reserve; /* the bytes of the budget that it leaves for others */
    struct memo_slot *slots;
    size_t slot_count, entry_count;
    char *room; /* what is left of the newest block of entries */
    size_t room_bytes;
    uint64_t worth; /* the least work that a subproblem must save to be worth keeping */
    uint64_t hits, stored;
};

/* Allocates nothing yet. The caller ends it with memo_release. */
void memo_init(struct memo *memo, struct budget *budget, size_t key_words);
void memo_release(struct memo *memo);

/* Whether it has had enough entries to tell that subproblems seldom recur. */
static inline bool memo_seldom_hits(const struct memo *memo) {
    return memo->stored >= MEMO_FAIR_TRIAL && memo->hits < memo->stored / 16;
}

/* Sets `count` and returns true if the key is there. */
bool memo_find(struct memo *memo, const struct memo_key *key, mpz_t count);

/* Keeps the count of a key that is not there. When memory runs out it forgets everything, since
 * the search has mostly moved on from the old entries; that is no failure. */
void memo_store(struct memo *memo, const struct memo_key *key, const mpz_t count);

#endif
