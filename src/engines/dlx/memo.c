/* The counts of solved subproblems, in a hash table with linear probing. */
#include "engines/dlx/memo.h"

#include <string.h>

enum { FIRST_SLOTS = 64, MAX_BLOCK_BYTES = 1 << 22 };

/* The key's words are followed by the count's. */
struct memo_entry {
    uint64_t tag;
    size_t count_words;
    uint64_t words[];
};

struct memo_slot {
    uint64_t hash;
    const struct memo_entry *entry; /* NULL if the slot is free */
};

void memo_init(struct memo *memo, struct budget *budget, size_t key_words) {
    *memo = (struct memo){.pool = {.budget = budget},
                          .key_words = key_words,
                          .reserve = budget_bytes_left(budget) / 4,
                          .worth = 32 + key_words};
}

void memo_release(struct memo *memo) {
    pool_release(&memo->pool);
    memo->slots = NULL;
    memo->slot_count = memo->entry_count = memo->room_bytes = 0;
}

bool memo_find(struct memo *memo, const struct memo_key *key, mpz_t count) {
    if (!memo->slots)
        return false;
    const size_t mask = memo->slot_count - 1;
    for (size_t i = key->hash & mask; memo->slots[i].entry; i = (i + 1) & mask) {
        const struct memo_entry *entry = memo->slots[i].entry;
        if (memo->slots[i].hash != key->hash || entry->tag != key->tag ||
            memcmp(entry->words, key->words, memo->key_words * sizeof(uint64_t)) != 0)
            continue;
        mpz_import(count, entry->count_words, -1, sizeof(uint64_t), 0, 0,
                   entry->words + memo->key_words);
        memo->hits++;
        return true;
    }
    return false;
}

static void *take(struct memo *memo, size_t bytes) {
    if (budget_bytes_left(memo->pool.budget) < memo->reserve + bytes)
        return NULL;
    return pool_try_alloc(&memo->pool, bytes, 1);
}

static void insert(struct memo_slot *slots, size_t slot_count, struct memo_slot slot) {
    size_t i = slot.hash & (slot_count - 1);
    while (slots[i].entry)
        i = (i + 1) & (slot_count - 1);
    slots[i] = slot;
}

/* Where subproblems seldom recur, as with queens, each doubling raises the work that an entry must
 * save. The memo then stays small, and the search fast. */
static bool grow_slots(struct memo *memo) {
    const size_t slot_count = memo->slots ? 2 * memo->slot_count : FIRST_SLOTS;
    struct memo_slot *slots = take(memo, slot_count * sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; memo->slots && i < memo->slot_count; i++) {
        if (i % 65536 == 65535 && budget_expired(memo->pool.budget))
            return false;
        if (memo->slots[i].entry)
            insert(slots, slot_count, memo->slots[i]);
    }
    pool_free(&memo->pool, memo->slots);
    memo->slots = slots;
    memo->slot_count = slot_count;
    if (memo->entry_count >= MEMO_FAIR_TRIAL && memo_seldom_hits(memo))
        memo->worth *= 2;
    return true;
}

static struct memo_entry *new_entry(struct memo *memo, size_t bytes) {
    if (memo->room_bytes < bytes) {
        const size_t wanted = bytes * (memo->entry_count / 4 + 16);
        memo->room_bytes = wanted < MAX_BLOCK_BYTES ? wanted : MAX_BLOCK_BYTES + bytes;
        memo->room = take(memo, memo->room_bytes);
        if (!memo->room)
            return NULL;
    }
    void *entry = memo->room;
    memo->room += bytes;
    memo->room_bytes -= bytes;
    return entry;
}

void memo_store(struct memo *memo, const struct memo_key *key, const mpz_t count) {
    const size_t words = memo->key_words + (mpz_sizeinbase(count, 2) + 63) / 64;
    const bool has_slot = 2 * memo->entry_count < memo->slot_count || grow_slots(memo);
    struct memo_entry *entry =
        has_slot ? new_entry(memo, sizeof *entry + words * sizeof(uint64_t)) : NULL;
    if (!entry) {
        memo_release(memo);
        return;
    }
    entry->tag = key->tag;
    memcpy(entry->words, key->words, memo->key_words * sizeof(uint64_t));
    mpz_export(entry->words + memo->key_words, &entry->count_words, -1, sizeof(uint64_t), 0, 0,
               count);
    insert(memo->slots, memo->slot_count, (struct memo_slot){key->hash, entry});
    memo->entry_count++;
    memo->stored++;
}
