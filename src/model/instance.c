/* Reads an instance: the lines, leaps and cliques of its squares, and their images. */
#include "model/instance.h"

#include <assert.h>

#include "base/minmax.h"
#include "model/surface.h"

static inline int square_at(const cc_problem *problem, int row, int col, struct offset offset) {
    return advance(problem, &(struct offset){row, col}, offset);
}

int instance_degree(const struct instance *instance, int square) {
    int leaps[LEAPS_MAX];
    int count = instance_leaps(instance, square, leaps);
    for (int family = 0; family < instance->family_count; family++) {
        const struct line_family *lines = &instance->families[family];
        const int index = instance_line_of(instance, family, square);
        if (lines->members)
            count += lines->starts[index + 1] - lines->starts[index] - 1;
        else
            count += line_squares(instance->source, lines->kind, index).length - 1;
    }
    return count;
}

/* Writes the squares of a line but `skipped`, and returns how many. */
static inline int write_line(const struct instance *instance, int family, int index, int skipped,
                             int *squares) {
    const struct line_family *lines = &instance->families[family];
    assert(index >= 0 && index < lines->count);
    int count = 0;
    if (!lines->members) {
        const struct line line = line_squares(instance->source, lines->kind, index);
        for (int i = 0, square = line.first; i < line.length; i++, square += line.step)
            if (square != skipped)
                squares[count++] = square;
        return count;
    }
    for (int i = lines->starts[index]; i < lines->starts[index + 1]; i++)
        if (lines->members[i] != skipped)
            squares[count++] = lines->members[i];
    return count;
}

int instance_line(const struct instance *instance, int family, int index, int *squares) {
    return write_line(instance, family, index, CC_NONE, squares);
}

/* Whether two squares, neither a wall, share a line of one of the first `families`. */
static bool share_line(const struct instance *instance, int families, int square, int other) {
    for (int family = 0; family < families; family++)
        if (instance_line_of(instance, family, square) == instance_line_of(instance, family, other))
            return true;
    return false;
}

static bool is_among(int square, const int *squares, int count) {
    for (int i = 0; i < count; i++)
        if (squares[i] == square)
            return true;
    return false;
}

int instance_leaps(const struct instance *instance, int square, int *squares) {
    const cc_problem *problem = instance->source;
    if (!instance->leap_count || problem_wall(problem, square))
        return 0;
    const int row = square / problem->cols;
    const int col = square % problem->cols;
    int count = 0;
    for (int i = 0; i < instance->leap_count; i++) {
        const int other = square_at(problem, row, col, instance->leaps[i]);
        if (other == CC_NONE)
            continue;
        if (instance->crossing_once ||
            (other != square && !is_among(other, squares, count) &&
             !share_line(instance, instance->family_count, square, other)))
            squares[count++] = other;
    }
    return count;
}

static int write_attacked(const struct instance *instance, int square, int *squares) {
    if (problem_wall(instance->source, square))
        return 0;
    int count = 0;
    for (int family = 0; family < instance->family_count; family++) {
        const int index = instance_line_of(instance, family, square);
        const int end = count + write_line(instance, family, index, square, squares + count);
        if (instance->crossing_once)
            count = end;
        for (int i = count; i < end; i++)
            if (!share_line(instance, family, square, squares[i]))
                squares[count++] = squares[i];
    }
    return count + instance_leaps(instance, square, squares + count);
}

int instance_reach(const struct instance *instance, int square, int *squares) {
    squares[0] = square;
    return 1 + write_attacked(instance, square, squares + 1);
}

int instance_guards(const struct instance *instance, int square, int *squares) {
    return instance->total ? write_attacked(instance, square, squares)
                           : instance_reach(instance, square, squares);
}

int instance_keep_sites(const struct instance *instance, int *squares, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (instance_site(instance, squares[i]))
            squares[kept++] = squares[i];
    return kept;
}

bool instance_attacks(const struct instance *instance, int square, int other) {
    assert(square != other);
    if (problem_wall(instance->source, square) || problem_wall(instance->source, other))
        return false;
    int leaps[LEAPS_MAX];
    return share_line(instance, instance->family_count, square, other) ||
           is_among(other, leaps, instance_leaps(instance, square, leaps));
}

/* Squares that all attack each other by leaps, in a box of `rows` by `cols`. */
struct shape {
    int rows, cols, size;
    struct offset cells[KING_BLOCK];
};

/* A shape is laid at every place round a joined edge. It overhangs an open edge only if the board
 * is too narrow for it. */
static bool visit_shape(const struct instance *instance, const struct shape *shape,
                        clique_fn *visit, void *context) {
    const cc_problem *problem = instance->source;
    const int last_row = problem->rows - (problem->surface == SURFACE_TORUS ? 1 : shape->rows);
    const int last_col = problem->cols - (problem->surface != SURFACE_PLANE ? 1 : shape->cols);
    for (int row = 0; row == 0 || row <= last_row; row++) {
        for (int col = 0; col == 0 || col <= last_col; col++) {
            int squares[KING_BLOCK];
            int count = 0;
            for (int i = 0; i < shape->size; i++) {
                const int square = square_at(problem, row, col, shape->cells[i]);
                if (square != CC_NONE && instance_site(instance, square) &&
                    !is_among(square, squares, count))
                    squares[count++] = square;
            }
            if (count > 1 && !visit(context, squares, count, CC_NONE))
                return false;
        }
    }
    return true;
}

static bool is_king_step(struct offset leap) {
    return leap.row * leap.row + leap.col * leap.col <= 2;
}

/* A king's eight steps make blocks of four squares. Any other leap makes pairs. */
static bool visit_leaps(const struct instance *instance, clique_fn *visit, void *context) {
    static const struct shape block = {2, 2, KING_BLOCK, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
    const struct piece *piece = instance->source->piece;
    int king_steps = 0;
    for (int i = 0; i < piece->leap_count; i++)
        king_steps += is_king_step(piece->leaps[i]);
    const bool blocks = king_steps == 8;
    if (blocks && !visit_shape(instance, &block, visit, context))
        return false;
    /* The second half of the leaps holds one of each opposite pair. */
    for (int i = piece->leap_count / 2; i < piece->leap_count; i++) {
        const struct offset leap = piece->leaps[i];
        const int left = larger(-leap.col, 0);
        const int right = larger(leap.col, 0);
        const struct shape pair = {
            leap.row + 1, left + right + 1, 2, {{0, left}, {leap.row, right}}};
        if (!(blocks && is_king_step(leap)) && !visit_shape(instance, &pair, visit, context))
            return false;
    }
    return true;
}

bool instance_cliques(const struct instance *instance, int *scratch, clique_fn *visit,
                      void *context) {
    for (int family = 0; family < instance->family_count; family++) {
        for (int index = 0; index < instance->families[family].count; index++) {
            const int count = instance_keep_sites(instance, scratch,
                                                  instance_line(instance, family, index, scratch));
            if (count > 1 && !visit(context, scratch, count, family))
                return false;
        }
    }
    return visit_leaps(instance, visit, context);
}

int instance_image_family(const struct instance *instance, int symmetry, int family) {
    const struct offset image =
        offset_forward(symmetry_turn(symmetry, instance->families[family].step));
    for (int other = 0; other < instance->family_count; other++)
        if (offset_equal(instance->families[other].step, image))
            return other;
    assert(!"every symmetry keeps a piece's moves");
    return family;
}

/* The first square of a line that the symmetries move, or CC_NONE. */
static int moving_square(const struct instance *instance, int family, int index) {
    const struct line_family *lines = &instance->families[family];
    assert(index >= 0 && index < lines->count);
    const struct line line = lines->members
                                 ? (struct line){lines->starts[index], 1,
                                                 lines->starts[index + 1] - lines->starts[index]}
                                 : line_squares(instance->source, lines->kind, index);
    for (int i = 0, place = line.first; i < line.length; i++, place += line.step) {
        const int square = lines->members ? lines->members[place] : place;
        if (symmetry_moves(&instance->permutations, square))
            return square;
    }
    return CC_NONE;
}

int instance_image_line(const struct instance *instance, int symmetry, int family, int index) {
    const int square = moving_square(instance, family, index);
    return square == CC_NONE
               ? CC_NONE
               : instance_line_of(instance, instance_image_family(instance, symmetry, family),
                                  instance_image(instance, symmetry, square));
}

int instance_shift(const struct instance *instance, int square, int from, int to) {
    const int rows = instance->rows, cols = instance->cols;
    const int row = (square / cols + to / cols - from / cols + rows) % rows;
    return row * cols + (square % cols + to % cols - from % cols + cols) % cols;
}
