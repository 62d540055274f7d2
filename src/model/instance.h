/* What a problem's rules compile to: all that encoders and general engines see.
 *
 * Sites, where a piece may stand, and targets, which must be guarded, are both numbered as squares.
 * Attacks are mutual, and come in two forms. A line is a group of squares that all attack each
 * other; the lines of one family share no square, and together hold every square but the walls.
 * A leap joins two squares that share no line. So the squares that guard a target are its lines,
 * its leaps and, unless guarding is total, the target itself.
 *
 * An instance never changes, and any thread may read it. Nothing in it is stored pair by pair. */
#ifndef MODEL_INSTANCE_H
#define MODEL_INSTANCE_H

#include "base/pool.h"
#include "model/geometry.h"
#include "model/regions.h"
#include "model/symmetry.h"

/* The squares of the largest clique that instance_cliques makes of leaps. */
enum { KING_BLOCK = 4 };

struct line_family {
    struct offset step; /* from a square of a line to the next */
    int kind;           /* the enum family of that step, or CC_NONE */
    int count;          /* of its lines, which are indexed from 0 */
    int first;          /* the lines of the families before it, to number all lines in one run */
    /* All are NULL for a queen's family on a plane without walls, whose lines are those of
     * model/geometry.h. */
    int *line_by_square;
    int *members, *starts; /* line i is members[starts[i]] up to members[starts[i + 1]] */
};

struct instance {
    cc_goal goal;
    int rows, cols, squares; /* the sides are a hint for orders and layouts, and no rule */
    const uint8_t *flags;    /* by square; read them with the functions below */
    int site_count, target_count, fixed_count;

    bool independent; /* no two pieces attack each other */
    bool total;       /* a piece does not guard its own square */
    bool connected;   /* attacks join all of the pieces into one group */
    bool minimal;     /* each piece that is not fixed is the only guard of some target */

    /* Each region holds exactly `quota` pieces, and those of a layer share no square. */
    int layer_count, region_count, quota;
    struct piece_range pieces; /* what the regions say of the size of a solution */

    int family_count, line_count;
    struct line_family families[RIDES_MAX];
    int leading_families;       /* so many come first, and every symmetry keeps them as a set */
    bool crossing_once;         /* no two lines share two squares, and no two leaps coincide */
    int leap_count;             /* at most this many squares are a leap from a square */
    const struct offset *leaps; /* as steps on an endless plane, in rising order */
    int line_max;               /* the length of the longest line, and at least 4 */
    int reach_max;              /* room enough for instance_reach, and at least line_max */

    /* The permutations that keep all of the above: these rotations and reflections, and the shifts
     * by any number of rows, or of columns, round a joined edge. --unique means the first alone. */
    symmetry_group symmetries;
    struct permutations permutations;
    bool shifts_rows, shifts_cols;

    /* For specialists: the problem if problem_rules finds none, and otherwise NULL. */
    const cc_problem *plain;
    const cc_problem *source; /* for model/ alone */
};

/* Compiles a problem, which must outlive the instance and stay as it is. The instance belongs to
 * `pool`. Returns NULL if the pool's budget has stopped. */
const struct instance *instance_new(const cc_problem *problem, struct pool *pool);

static inline bool instance_site(const struct instance *instance, int square) {
    return instance->flags[square] & SQUARE_USABLE;
}

/* Place has no targets. */
static inline bool instance_target(const struct instance *instance, int square) {
    return instance->flags[square] & SQUARE_MARKED && instance->goal == CC_GUARD;
}

/* A piece must stand here. If it is no site, nothing is a solution. */
static inline bool instance_fixed(const struct instance *instance, int square) {
    return instance->flags[square] & SQUARE_FIXED;
}

/* The region of a layer that holds `square`, or CC_NONE. */
static inline int instance_region_of(const struct instance *instance, int layer, int square) {
    return problem_region(instance->source, layer, square);
}

static inline struct region instance_region(const struct instance *instance, int region) {
    return problem_region_at(instance->source, region);
}

/* The index of the line of `family` through `square`, or CC_NONE for a wall. */
static inline int instance_line_of(const struct instance *instance, int family, int square) {
    assert(family >= 0 && family < instance->family_count);
    assert(square >= 0 && square < instance->squares);
    const struct line_family *lines = &instance->families[family];
    return lines->line_by_square ? lines->line_by_square[square]
                                 : line_of(instance->source, lines->kind, square);
}

/* Whether walls cut the lines into several pieces each, on average. A hint for forecasts. */
static inline bool instance_has_short_lines(const struct instance *instance) {
    return instance->source->walled &&
           2 * instance->line_count >
               3 * instance->family_count * (instance->rows + instance->cols);
}

/* How many squares a site attacks. Unless lines cross once, some may count several times. */
int instance_degree(const struct instance *instance, int square);

/* These write squares, sites or not, but never a wall and none twice, and return how many. */

/* The squares of a line, in the order of its step: at least 1, and at most line_max. */
int instance_line(const struct instance *instance, int family, int index, int *squares);

/* Those a leap from `square` that share no line with it: at most leap_count, and so LEAPS_MAX. */
int instance_leaps(const struct instance *instance, int square, int *squares);

/* `square` itself, then all that it attacks: at most reach_max. A wall reaches only itself. */
int instance_reach(const struct instance *instance, int square, int *squares);

/* Those from which `square` is guarded, which are also those that a piece there guards: its reach,
 * less itself if guarding is total. */
int instance_guards(const struct instance *instance, int square, int *squares);

/* Keeps, in order, those of the squares that are sites, and returns how many. */
int instance_keep_sites(const struct instance *instance, int *squares, int count);

/* Whether two different squares attack each other. */
bool instance_attacks(const struct instance *instance, int square, int other);

/* Receives two or more sites that all attack each other. `family` is that of their line, or
 * CC_NONE if leaps join them. Returns false to end the visit. */
typedef bool clique_fn(void *context, const int *squares, int count, int family);

/* Visits cliques that together hold every attacking pair of sites, so that a placement is
 * independent exactly when each holds at most one piece. `scratch` has room for line_max squares.
 * Returns false if the visit was ended. */
bool instance_cliques(const struct instance *instance, int *scratch, clique_fn *visit,
                      void *context);

/* Where one of the instance's symmetries takes a square. */
static inline int instance_image(const struct instance *instance, int symmetry, int square) {
    return symmetry_apply(&instance->permutations, symmetry, square);
}

/* The family to whose lines a symmetry takes those of `family`. */
int instance_image_family(const struct instance *instance, int symmetry, int family);

/* The index there of a line's image. A line that has no site may have none, and then has none under
 * any symmetry: CC_NONE. */
int instance_image_line(const struct instance *instance, int symmetry, int family, int index);

/* Where `square` goes under the shift round the joined edges that takes `from` to `to`. */
int instance_shift(const struct instance *instance, int square, int from, int to);

#endif
