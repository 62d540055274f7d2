/* Judges whether one board's parts make a whole. */
#ifndef CLI_SHARD_CENSUS_H
#define CLI_SHARD_CENSUS_H

#include "cli/shard/parts.h"

/* Orders parts by board, then by split, then by shard, with finished ones first. */
void census_sort(struct part *parts, size_t count);

struct census {
    const struct part *model; /* a part of the split that most belong to */
    const struct part **kept; /* one finished part for each shard that has one */
    int kept_count;
    const struct part *witness; /* a part that found a placement, or NULL */
    cc_status status;           /* CC_OK if the answer is certain */
};

/* Takes one board's sorted parts, at least one, and names the missing, unfinished, foreign and
 * conflicting ones on standard error. `kept` has room for `count`. */
struct census census_take(const struct part *parts, size_t count, const struct part **kept);

#endif
