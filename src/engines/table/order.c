/* Finds an order of the rows, or of the columns, that keeps a sweep's table small.
 *
 * The best order is NP-hard to find, and any order gives the right count. A greedy walk takes next,
 * among the rows that share a column with those taken, the one that leaves the fewest columns open;
 * of equals, the one that has waited longest, which keeps the front straight. It looks only at the
 * board's structure, so shuffling hides nothing from it. A walk ends at a far end of the board,
 * which is a good place for the next one to start. */
#include "engines/table/order.h"

#include <limits.h>
#include <math.h>

#include "base/random.h"
#include "engines/table/cells.h"
#include "engines/table/sweep.h"

enum { MAX_WALKS = 64, UNREACHED = INT_MAX, TAKEN = -1 };

struct walk {
    struct matrix board, transposed;
    int *growth;    /* by row: the columns that it would open, less those that it would close */
    int *reached;   /* by row: the turn at which one of its columns opened, UNREACHED or TAKEN */
    int *rows_left; /* by column: its rows that are not taken; negated until the column opens */
    int open;
};

static void begin_walk(struct walk *walk, const struct matrix *board) {
    walk->board = *board;
    walk->transposed = matrix_transposed(board);
    walk->open = 0;
    for (int col = 0; col < board->cols; col++)
        walk->rows_left[col] = -matrix_degree(&walk->transposed, col);
    for (int row = 0; row < board->rows; row++) {
        walk->reached[row] = UNREACHED;
        walk->growth[row] = 0;
        FOR_EACH_MARK (board, row, col)
            walk->growth[row] += walk->rows_left[col] != -1;
    }
}

static void take_row(struct walk *walk, int taken, int turn) {
    walk->reached[taken] = TAKEN;
    walk->open += walk->growth[taken];
    FOR_EACH_MARK (&walk->board, taken, col) {
        const bool opens = walk->rows_left[col] < 0;
        walk->rows_left[col] = (opens ? -walk->rows_left[col] : walk->rows_left[col]) - 1;
        const int change = opens + (walk->rows_left[col] == 1);
        if (!change)
            continue;
        FOR_EACH_MARK (&walk->transposed, col, row) {
            walk->growth[row] -= change;
            walk->reached[row] = smaller(walk->reached[row], turn);
        }
    }
}

static int next_row(const struct walk *walk) {
    int best = CC_NONE;
    for (int row = 0; row < walk->board.rows; row++) {
        if (walk->reached[row] == TAKEN || walk->reached[row] == UNREACHED)
            continue;
        if (best == CC_NONE || walk->growth[row] < walk->growth[best] ||
            (walk->growth[row] == walk->growth[best] && walk->reached[row] < walk->reached[best]))
            best = row;
    }
    return best;
}

/* Fills in the order and returns its last row, or gives up on a front too wide to be of use. Even
 * from the middle of a band, where it has two fronts, a walk must get far enough to find an end. */
static int walk_from(struct walk *walk, const struct matrix *board, int start, int *order) {
    begin_walk(walk, board);
    for (int turn = 0; turn < board->rows; turn++) {
        order[turn] = turn ? next_row(walk) : start;
        take_row(walk, order[turn], turn);
        if (walk->open > 2 * CELLS_MAX_WIDTH)
            return CC_NONE;
    }
    return order[board->rows - 1];
}

static bool keep_if_cheaper(struct part *best, struct part *candidate) {
    sweep_estimate(candidate);
    if (candidate->cost >= best->cost)
        return false;
    *best = *candidate;
    return true;
}

bool order_choose(struct pool *pool, struct part *part, double rival_cost) {
    const struct matrix boards[2] = {part->board, matrix_transposed(&part->board)};
    const size_t side = (size_t)larger(part->board.rows, part->board.cols);
    int *room = pool_alloc(pool, 5 * side, sizeof *room);
    if (!room)
        return false;
    struct walk walk = {.growth = room, .reached = room + side, .rows_left = room + 2 * side};
    int *const orders[2] = {room + 3 * side, room + 4 * side};
    part->order = NULL;
    sweep_estimate(part);
    struct part candidate = *part;
    candidate.board = boards[1];
    keep_if_cheaper(part, &candidate);

    const double walk_cost = (double)side * (double)side + 30.0 * part->board.marks;
    uint64_t seed = 0;
    int ends[2] = {CC_NONE, CC_NONE};
    for (int i = 0, spare = 0; i < MAX_WALKS; i++) {
        /* A wide table is out of reach, so a board that shows no sign of a narrow one gets few. */
        const double at_stake = fmin(part->cost, rival_cost);
        if (4 * i * walk_cost > at_stake || (isinf(part->cost) && i * walk_cost > 1e8))
            break;
        if (budget_expired(pool->budget))
            return false;
        candidate.board = boards[i % 2];
        candidate.order = orders[spare];
        const bool afresh = i % 4 < 2 || ends[i % 2] == CC_NONE;
        const int start = afresh ? random_below(&seed, candidate.board.rows) : ends[i % 2];
        ends[i % 2] = walk_from(&walk, &candidate.board, start, candidate.order);
        if (ends[i % 2] != CC_NONE && keep_if_cheaper(part, &candidate))
            spare = !spare;
    }
    return true;
}
