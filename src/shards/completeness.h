/* Judges whether one board's parts make a whole. */
#ifndef SHARDS_COMPLETENESS_H
#define SHARDS_COMPLETENESS_H

#include "shards/parts.h"

/* Orders the parts by board, then by search, then by shard, with the best of a shard's first. */
void parts_sort(cc_merger *merger);

struct checked_parts {
    const struct split_search *search; /* that most parts belong to */
    const struct shard_part **kept;    /* one finished part for each shard that has one */
    int kept_count;
    bool audited;     /* the answer is certain, and every part was audited */
    cc_status status; /* CC_OK if the answer is certain */
};

/* Takes one board's sorted parts, at least one, and names the missing, unfinished, foreign and
 * conflicting ones in remarks. `kept` has room for `count`. */
struct checked_parts parts_check(const struct shard_part *parts, size_t count,
                                 const struct shard_part **kept, const struct request *request);

/* Writes the shards from 1 to `shards` for which `present` is false, as Slurm's --array takes them:
 * 2,5-7. `present` is indexed from 0. */
void parts_write_missing(const bool *present, int shards, FILE *out);

#endif
