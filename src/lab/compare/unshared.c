/* Memory that only grows, and that can be kept from child processes. */
#include "lab/compare/unshared.h"

#include <stdalign.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_CHUNK_BYTES = 1 << 16 };

struct unshared_chunk {
    struct unshared_chunk *previous;
    size_t size, used; /* with this header */
    max_align_t items[];
};

/* Chunks double in size, so there are few to hide. */
static bool add_chunk(struct unshared *memory, size_t needed) {
    size_t size = memory->last ? 2 * memory->last->size : FIRST_CHUNK_BYTES;
    while (size < sizeof(struct unshared_chunk) + needed)
        size *= 2;
    struct unshared_chunk *chunk =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (chunk == MAP_FAILED) {
        budget_no_memory(memory->budget);
        return false;
    }
    *chunk = (struct unshared_chunk){memory->last, size, sizeof *chunk};
    memory->last = chunk;
    return true;
}

void *unshared_alloc(struct unshared *memory, size_t size) {
    size += -size % alignof(max_align_t);
    if ((!memory->last || memory->last->size - memory->last->used < size) &&
        !add_chunk(memory, size))
        return NULL;
    memory->last->used += size;
    return (char *)memory->last + memory->last->used - size;
}

/* An array is full whenever its count is 0 or a power of two. */
void *unshared_grow(struct unshared *memory, void *items, size_t count, size_t size) {
    void *grown =
        count & (count - 1) ? NULL : unshared_alloc(memory, (count ? 2 * count : 1) * size);
    if (grown && count)
        memcpy(grown, items, count * size);
    return grown ? grown : items;
}

void unshared_hide(const struct unshared *memory, bool hidden) {
    for (struct unshared_chunk *chunk = memory->last; chunk; chunk = chunk->previous)
        madvise(chunk, chunk->size, hidden ? MADV_DONTFORK : MADV_DOFORK);
}

void unshared_release(struct unshared *memory) {
    while (memory->last) {
        struct unshared_chunk *chunk = memory->last;
        memory->last = chunk->previous;
        munmap(chunk, chunk->size);
    }
}
