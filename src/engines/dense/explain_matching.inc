/* Shows a matching to an audit. The checker remembers the last one, so only changes are sent. */
#ifndef ENGINES_DENSE_EXPLAIN_MATCHING_INC
#define ENGINES_DENSE_EXPLAIN_MATCHING_INC

#include <string.h>

#include "engines/dense/masks.inc"
#include "engines/dense/scheduler.h"

/* The matching that was shown last. The checker may hold older edges too, which do no harm. */
struct shown_edges {
    mask free;
    uint8_t partner[MASK_BITS];
};

static void shown_edges_init(struct shown_edges *shown) {
    *shown = (struct shown_edges){.free = ALL_BITS};
}

/* `partner` has the diagonal of each antidiagonal that is not `free`. Few differ from last time, so
 * they are compared a word at a time. */
static void show_edges(struct shown_edges *shown, struct dense_worker *worker, mask free,
                       const uint8_t partner[MASK_BITS]) {
    enum { WORD = sizeof(uint64_t) };
    mask changed = shown->free;
    for (int start = 0; start < MASK_BITS; start += WORD) {
        if (memcmp(shown->partner + start, partner + start, WORD) == 0)
            continue;
        line_set differing = 0;
        for (int i = 0; i < WORD; i++)
            differing |= (unsigned)(shown->partner[start + i] != partner[start + i]) << i;
        changed |= shift_up(as_mask(differing), start);
        memcpy(shown->partner + start, partner + start, WORD);
    }
    shown->free = free;
    for (mask rest = changed & ~free; any_bit(rest); rest = without_first(rest)) {
        const int anti = first_bit(rest), row = (anti + MIDDLE - partner[anti]) / 2;
        worker_explain(worker, STEP_EDGE, row, anti - row);
    }
}

#endif
