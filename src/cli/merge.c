/* The merge command: combines the records of a search that was split with --shard. */
#include "cli/arguments.h"
#include "cli/infile.h"
#include "cli/interrupt.h"
#include "cli/shard/combine.h"

static cc_status read_file(struct parts *parts, const char *path, cc_error *error) {
    FILE *stream;
    cc_status status = infile_open(path, &stream, error);
    if (status == CC_OK)
        status = parts_read(parts, stream, infile_name(path), error);
    infile_close(stream);
    return status != CC_OK && interrupted() ? error_set(error, CC_LIMIT, "interrupted") : status;
}

static cc_status run(struct arguments *arguments, cc_error *error) {
    const struct limits limits = {.cancel = interrupt_flag()};
    struct budget budget;
    budget_init(&budget, &limits);
    struct parts parts = {.pool = {.budget = &budget}};
    parts.line = pool_alloc(&parts.pool, PARTS_LINE_SIZE, 1);
    if (!parts.line)
        return budget_status(&budget, error);
    cc_status status = arguments->operand_count ? CC_OK : read_file(&parts, "-", error);
    for (int i = 0; status == CC_OK && i < arguments->operand_count; i++)
        status = read_file(&parts, arguments->operands[i], error);
    const struct combine_options options = {.json = arguments_has(arguments, OPTION_JSON),
                                            .stats = arguments_has(arguments, OPTION_STATS)};
    if (status == CC_OK)
        status = combine_parts(&parts, options, error);
    parts_clear(&parts);
    return status;
}

const struct command MERGE_COMMAND = {
    .name = "merge",
    .summary = "combine the parts of a search that was split with --shard",
    .usage = "  chesscover merge FILE...\n",
    .description =
        "Reads the records that --shard printed, in any order, and prints the answer of\n"
        "the whole search. It names missing, cut-off, unfinished and foreign parts, and\n"
        "prints no total and no \"no\" without all of them. A repeated part is harmless.\n",
    .examples = "  chesscover guard --board 13 -k 7 --count --shard 1/2 >part-1.json\n"
                "  chesscover guard --board 13 -k 7 --count --shard 2/2 >part-2.json\n"
                "  chesscover merge part-*.json\n",
    .options = OPTION(JSON) | OPTION(STATS),
    .own = {[OPTION_STATS] = {"print the total work, and how evenly it was shared"}},
    .run = run};
