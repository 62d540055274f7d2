/* Which engine `auto` prefers for place.
 *
 * `table` wherever it applies, but for a few rooks on a wide board with no structure. Its table
 * has a cell for every set of columns, while `dlx` meets only the sets of fewer than k. */
#include <math.h>

#include "engines/table/formulas.h"
#include "engines/table/methods.h"

enum { NARROW_SIDE = 16 };

/* Nanoseconds. A search that is dearer is hopeless, and `table` says so at once. */
static const double HOPELESS = 1e15;

/* From each set of k - 2 columns, dlx puts a rook on each mark, and hides the marks in its lines.
 */
static double dlx_cost(const struct matrix *board, int rooks) {
    const double marks = board->marks;
    double cost = 10 * marks * (marks / board->rows + marks / board->cols);
    for (int size = 0; size < rooks - 2 && 2 * size < board->cols; size++)
        cost *= (board->cols - size) / (size + 1.0);
    return cost;
}

static bool dlx_is_cheaper(const cc_problem *problem, int rooks) {
    struct budget budget;
    budget_init(&budget, &(struct limits){0});
    struct pool pool = {.budget = &budget};
    struct matrix board;
    struct part part;
    const bool cheaper = matrix_of_problem(&pool, problem, &board) && board.marks &&
                         dlx_cost(&board, rooks) < HOPELESS &&
                         methods_choose(&pool, &board, rooks, rooks, &part) &&
                         dlx_cost(&board, rooks) < part.cost;
    pool_release(&pool);
    return cheaper;
}

const struct engine *choose_for_place(const struct request *request) {
    const cc_problem *problem = request->problem;
    if (engine_declines(&PLACE_TABLE_ENGINE, request) && !request->settings.shards)
        return &PLACE_DLX_ENGINE;
    if (request->query.question != CC_COUNT || request->settings.shards ||
        smaller(problem->rows, problem->cols) <= NARROW_SIDE)
        return &PLACE_TABLE_ENGINE;
    const int rooks = request->query.k - problem_count(problem, SQUARE_FIXED);
    return rooks > FEW_ROOKS && dlx_is_cheaper(problem, rooks) ? &PLACE_DLX_ENGINE
                                                               : &PLACE_TABLE_ENGINE;
}
