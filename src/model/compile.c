/* Compiles a problem's rules to its instance. */
#include <assert.h>

#include "base/minmax.h"
#include "model/instance.h"
#include "model/surface.h"

/* Lists the members of the line through `square`, from `end` on, and returns their end. A step maps
 * squares one to one, so a line is a path with a first square, or else a ring. */
static int trace_line(const cc_problem *problem, struct line_family *family, int square, int end) {
    const struct offset back = {-family->step.row, -family->step.col};
    struct offset place = {square / problem->cols, square % problem->cols};
    int first = square;
    for (int before; (before = advance(problem, &place, back)) != CC_NONE;) {
        first = before;
        if (before == square)
            break;
    }
    place = (struct offset){first / problem->cols, first % problem->cols};
    int next = first;
    do {
        assert(end < problem_squares(problem) && family->line_by_square[next] == CC_NONE);
        family->line_by_square[next] = family->count;
        family->members[end++] = next;
        next = advance(problem, &place, family->step);
    } while (next != CC_NONE && next != first);
    return end;
}

/* Returns the length of the longest line, or CC_NONE if the budget has stopped. */
static int trace_family(const cc_problem *problem, struct line_family *family, struct pool *pool) {
    const int squares = problem_squares(problem);
    family->line_by_square = pool_alloc(pool, 2 * (size_t)squares, sizeof(int));
    if (!family->line_by_square || budget_expired(pool->budget))
        return CC_NONE;
    family->members = family->line_by_square + squares;
    for (int square = 0; square < squares; square++)
        family->line_by_square[square] = CC_NONE;
    size_t capacity = 0;
    int longest = 0;
    for (int square = 0, start = 0; square < squares; square++) {
        if (problem_wall(problem, square) || family->line_by_square[square] != CC_NONE)
            continue;
        family->starts =
            pool_reserve(pool, family->starts, &capacity, (size_t)family->count + 2, sizeof(int));
        if (!family->starts)
            return CC_NONE;
        const int end = trace_line(problem, family, square, start);
        family->starts[family->count] = start;
        family->starts[++family->count] = end;
        longest = larger(longest, end - start);
        start = end;
    }
    return longest;
}

static bool add_family(struct instance *instance, struct offset step, struct pool *pool) {
    const cc_problem *problem = instance->source;
    struct line_family *family = &instance->families[instance->family_count++];
    *family = (struct line_family){
        .step = step, .kind = family_of_step(step), .first = instance->line_count};
    int longest = larger(problem->rows, problem->cols);
    if (family->kind != CC_NONE && problem->surface == SURFACE_PLANE && !problem->walled)
        family->count = line_count(problem, family->kind);
    else
        longest = trace_family(problem, family, pool);
    instance->line_count += family->count;
    instance->line_max = larger(instance->line_max, longest);
    instance->reach_max += longest;
    return longest != CC_NONE;
}

static bool is_parallel(struct offset step, const struct offset *others, int count) {
    for (int i = 0; i < count; i++)
        if (step.row * others[i].col == step.col * others[i].row)
            return true;
    return false;
}

/* On a plane, moves in different directions never meet again. */
static bool moves_cross_once(const cc_problem *problem) {
    const struct piece *piece = problem->piece;
    for (int i = 0; i < piece->ride_count; i++)
        if (is_parallel(piece->rides[i], piece->rides, i) ||
            is_parallel(piece->rides[i], piece->leaps, piece->leap_count))
            return false;
    return problem->surface == SURFACE_PLANE;
}

static bool shift_keeps(const cc_problem *problem, struct offset shift) {
    for (int row = 0, square = 0; row < problem->rows; row++) {
        const uint8_t *shifted = problem->flags + (row + shift.row) % problem->rows * problem->cols;
        for (int col = 0; col < problem->cols; col++, square++)
            if (problem->flags[square] != shifted[(col + shift.col) % problem->cols])
                return false;
    }
    return !problem->region_count;
}

const struct instance *instance_new(const cc_problem *problem, struct pool *pool) {
    assert(problem->goal == CC_GUARD || (!problem->total && !problem->connected));
    struct instance *instance = pool_alloc(pool, 1, sizeof *instance);
    if (!instance)
        return NULL;
    const struct piece *piece = problem->piece;
    *instance = (struct instance){
        .goal = problem->goal,
        .rows = problem->rows,
        .cols = problem->cols,
        .squares = problem_squares(problem),
        .flags = problem->flags,
        .site_count = problem_count(problem, SQUARE_USABLE),
        .target_count = problem->goal == CC_GUARD ? problem_count(problem, SQUARE_MARKED) : 0,
        .fixed_count = problem_count(problem, SQUARE_FIXED),
        .independent = problem->independent,
        .total = problem->total,
        .connected = problem->connected,
        .minimal = problem->minimal,
        .layer_count = problem->layer_count,
        .region_count = problem->region_count,
        .quota = problem->quota,
        .pieces = problem_piece_range(problem),
        .crossing_once = moves_cross_once(problem),
        .leap_count = piece->leap_count,
        .leaps = piece->leaps,
        .line_max = KING_BLOCK,
        .reach_max = KING_BLOCK + piece->leap_count,
        .leading_families = piece->leading_rides,
        .shifts_rows =
            problem->surface == SURFACE_TORUS && shift_keeps(problem, (struct offset){1, 0}),
        .shifts_cols =
            problem->surface != SURFACE_PLANE && shift_keeps(problem, (struct offset){0, 1}),
        .plain = problem_rules(problem) ? NULL : problem,
        .source = problem};
    symmetry_find(problem, &instance->permutations);
    instance->symmetries = instance->permutations.group;
    for (int i = 0; i < piece->ride_count; i++)
        if (!add_family(instance, piece->rides[i], pool))
            return NULL;
    return instance;
}
