/* Collects the shard records in files, with the placements listed before them. */
#ifndef CLI_SHARD_PARTS_H
#define CLI_SHARD_PARTS_H

#include "base/pool.h"
#include "cli/shard/record.h"

struct part {
    struct record record;
    const char *file;
    long line;
    /* Its placements lie in the spool from `list_start`, one JSON array a line. */
    off_t list_start;
    uint64_t list_length;
};

/* Room for a placement with a piece on every square of the largest board. */
enum { PARTS_LINE_SIZE = 16 << 20 };

/* Start with the pool's budget and `line` set, and the rest zero. */
struct parts {
    struct pool pool;
    char *line; /* PARTS_LINE_SIZE bytes to read into */
    struct part *items;
    size_t count, capacity;
    FILE *spool; /* a nameless temporary file, once a placement has been read */
};

/* Reads a stream to its end. Output that was cut off is named on standard error and left out;
 * anything else that is no record is bad input. `name` must outlive the parts. */
cc_status parts_read(struct parts *parts, FILE *stream, const char *name, cc_error *error);

void parts_clear(struct parts *parts);

#endif
