/* Fuzzes the reading and merging of shard records. */
#include "cli/shard/combine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *stream = fmemopen((void *)data, size, "r");
    if (!stream)
        return 0;
    const struct limits limits = {0};
    struct budget budget;
    budget_init(&budget, &limits);
    struct parts parts = {.pool = {.budget = &budget}};
    cc_error error;
    const struct combine_options options = {.json = size % 2, .stats = true};
    if (parts_read(&parts, stream, "input", &error) == CC_OK)
        combine_parts(&parts, options, &error);
    parts_clear(&parts);
    fclose(stream);
    return 0;
}
