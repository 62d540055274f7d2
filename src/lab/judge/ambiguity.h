/* Settles or refuses a file of placements that can be read in two ways. */
#ifndef LAB_JUDGE_AMBIGUITY_H
#define LAB_JUDGE_AMBIGUITY_H

#include "input/placements.h"

static inline const int *squares_of(const struct placements *file,
                                    const struct placement_entry *entry) {
    return entry->count ? file->squares + entry->first : NULL;
}

/* Follows placements_read, and may join the file's lines into one placement. A doubt that remains
 * is CC_BAD_INPUT. `scratch` has one byte for each square of the board. */
cc_status ambiguity_settle(struct placements *file, uint8_t *scratch, cc_error *error);

#endif
