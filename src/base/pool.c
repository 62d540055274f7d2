/* Allocations that count against a budget and are released together. */
#include "base/pool.h"

#include <stdint.h>
#include <stdlib.h>

/* The header in front of each allocation. */
struct pool_block {
    _Alignas(max_align_t) struct pool_block *next;
    struct pool_block *previous;
    size_t bytes; /* with the header */
};

static size_t block_bytes(size_t count, size_t size) {
    const size_t most = SIZE_MAX - sizeof(struct pool_block);
    return size && count > most / size ? SIZE_MAX : count * size + sizeof(struct pool_block);
}

static void *link_block(struct pool *pool, struct pool_block *block, size_t bytes) {
    *block = (struct pool_block){.next = pool->blocks, .bytes = bytes};
    if (pool->blocks)
        pool->blocks->previous = block;
    pool->blocks = block;
    return block + 1;
}

static struct pool_block *unlink_block(struct pool *pool, void *items) {
    struct pool_block *block = (struct pool_block *)items - 1;
    if (block->next)
        block->next->previous = block->previous;
    if (block->previous)
        block->previous->next = block->next;
    else
        pool->blocks = block->next;
    return block;
}

static void *refuse(struct pool *pool, size_t bytes) {
    if (budget_require(pool->budget, (double)bytes))
        budget_no_memory(pool->budget);
    return NULL;
}

void *pool_try_alloc(struct pool *pool, size_t count, size_t size) {
    const size_t bytes = block_bytes(count, size);
    if (!budget_take(pool->budget, bytes))
        return NULL;
    struct pool_block *block = calloc(1, bytes);
    if (!block) {
        budget_give_back(pool->budget, bytes);
        return NULL;
    }
    return link_block(pool, block, bytes);
}

void *pool_alloc(struct pool *pool, size_t count, size_t size) {
    void *items = pool_try_alloc(pool, count, size);
    return items ? items : refuse(pool, block_bytes(count, size));
}

void *pool_resize(struct pool *pool, void *items, size_t count, size_t size) {
    if (!items)
        return pool_alloc(pool, count, size);
    const size_t bytes = block_bytes(count, size);
    const size_t old_bytes = ((struct pool_block *)items - 1)->bytes;
    const size_t growth = bytes > old_bytes ? bytes - old_bytes : 0;
    if (!budget_take(pool->budget, growth))
        return refuse(pool, growth);
    struct pool_block *old = unlink_block(pool, items);
    struct pool_block *block = realloc(old, bytes);
    if (!block) {
        link_block(pool, old, old_bytes);
        budget_give_back(pool->budget, growth);
        return refuse(pool, growth);
    }
    budget_give_back(pool->budget, old_bytes + growth - bytes);
    return link_block(pool, block, bytes);
}

void *pool_reserve(struct pool *pool, void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    const size_t doubled = *capacity < 8 ? 16 : 2 * *capacity;
    const size_t count = needed > doubled ? needed : doubled;
    void *grown = pool_resize(pool, items, count, size);
    if (grown)
        *capacity = count;
    return grown;
}

void pool_free(struct pool *pool, void *items) {
    if (items) {
        struct pool_block *block = unlink_block(pool, items);
        budget_give_back(pool->budget, block->bytes);
        free(block);
    }
}

void pool_release(struct pool *pool) {
    for (struct pool_block *block = pool->blocks, *next; block; block = next) {
        next = block->next;
        budget_give_back(pool->budget, block->bytes);
        free(block);
    }
    pool->blocks = NULL;
}
