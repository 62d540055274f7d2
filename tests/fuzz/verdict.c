/* libFuzzer target: a SAT solver's output reads the same however it is cut into pieces. */
#include <stdlib.h>
#include <string.h>

#include "check/verdict.h"

enum { VARIABLES = 16 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct verdict_reader whole;
    struct verdict_reader bytewise;
    int8_t values[2][VARIABLES + 1];
    verdict_init(&whole, "whole", values[0], VARIABLES);
    verdict_init(&bytewise, "bytewise", values[1], VARIABLES);
    verdict_feed(&whole, (const char *)data, size);
    for (size_t i = 0; i < size; i++)
        verdict_feed(&bytewise, (const char *)data + i, 1);
    const cc_status status = verdict_finish(&whole, NULL);
    if (status != verdict_finish(&bytewise, NULL) || whole.verdict != bytewise.verdict ||
        memcmp(values[0], values[1], sizeof values[0]) != 0)
        abort();
    if (status == CC_OK && whole.has_model && whole.verdict != VERDICT_SATISFIABLE)
        abort();
    return 0;
}
