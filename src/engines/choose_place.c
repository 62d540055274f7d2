/* Which engine `auto` prefers for place. */
#include "engines/engine.h"

const struct engine *choose_for_place(const struct request *request) {
    (void)request;
    return &PLACE_DFS_ENGINE;
}
