/* Adds up the parts of each board and prints the answers. */
#ifndef CLI_SHARD_COMBINE_H
#define CLI_SHARD_COMBINE_H

#include "cli/shard/parts.h"

struct combine_options {
    bool json, stats;
};

/* Prints one answer for each board, as the unsplit command would, and names on standard error what
 * stands in the way of one. It reorders the parts. Returns the exit status. */
cc_status combine_parts(struct parts *parts, struct combine_options options, cc_error *error);

#endif
