/* Which engine `auto` prefers for guard. */
#include "engines/engine.h"

const struct engine *choose_for_guard(const struct request *request) {
    const cc_problem *problem = request->problem;
    const int squares = problem_squares(problem);
    const bool crowded = 2 * problem_count(problem, SQUARE_MARKED) >= squares &&
                         2 * problem_count(problem, SQUARE_USABLE) >= squares;
    return crowded ? &GUARD_DENSE_ENGINE : &GUARD_SPARSE_ENGINE;
}
