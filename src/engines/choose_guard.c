/* Which engine `auto` prefers for guard. */
#include "engines/engine.h"

const struct engine *choose_for_guard(const struct request *request) {
    (void)request;
    return &GUARD_SPARSE_ENGINE;
}
