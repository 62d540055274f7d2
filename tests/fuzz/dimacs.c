/* libFuzzer target: any bytes are read as DIMACS or refused, and what is read matches itself. */
#include <stdint.h>
#include <stdlib.h>

#include "check/dimacs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *stream = fmemopen((void *)data, size, "r");
    if (!stream)
        return 0;
    struct budget budget;
    budget_init(&budget, &(struct limits){0});
    struct pool pool = {.budget = &budget};
    struct scanner scanner;
    struct clause_list formula;
    scanner_init(&scanner, stream, "input", &budget);
    if (dimacs_read(&scanner, &pool, &formula)) {
        rewind(stream);
        scanner_init(&scanner, stream, "input", &budget);
        if (!dimacs_matches(&scanner, &formula) ||
            (formula.length && formula.literals[formula.length - 1] != 0))
            abort();
    } else if (budget_status(&budget, NULL) != CC_BAD_INPUT)
        abort();
    pool_release(&pool);
    fclose(stream);
    return 0;
}
