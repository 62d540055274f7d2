/* A local search for a small guarding set, with weights on the marks.
 *
 * It guards the marks greedily, and then tries to do with fewer pieces (after Gao, Yao, Weise and
 * Li's row weighting for set cover). A step lifts the piece that alone guards the least weight, and
 * puts one where it guards a random unguarded mark and the most weight besides. Marks that stay
 * unguarded grow heavier, which drives the search out of a local minimum.
 *
 * Under a symmetry, "piece" and "mark" mean orbits, and a piece costs as much as it has squares. */

#include "base/minmax.h"
#include "base/random.h"
#include "engines/local/neighbours.h"
#include "engines/local/searches.h"
#include "model/field.h"

/* The size of every orbit divides this. */
enum { COST_UNIT = 12 };
enum {
    SAMPLE_MAX = 48,       /* pieces compared when one is to be lifted */
    SWAPS_GUARDS_MAX = 32, /* the mean number for a mark, up to which swap_for pays */
    AGE_END = 1 << 26
};

struct spot {
    int32_t weight;     /* of a mark */
    int guards;         /* for a mark: how many pieces guard it */
    int guard_squares;  /* for a mark: the exclusive or of their squares */
    int32_t loss;       /* for a piece: the weight that it alone guards */
    int unguarded_at;   /* for an unguarded mark: its index in `unguarded` */
    int piece_at;       /* for a piece: its index in `pieces` */
    uint32_t moved;     /* the step at which a piece last came or went */
    uint8_t cost;       /* the squares of its orbit */
    uint8_t per_square; /* COST_UNIT / cost */
    bool open;          /* a piece may be put here, fixed pieces considered */
};

struct relief {
    int piece;
    int32_t weight;
};

struct walk {
    struct local_attempt *attempt;
    const struct instance *instance;
    struct neighbours marks, sites;
    struct spot *spots;  /* by square */
    int32_t *wanted;     /* by square: the weight of a mark if it is unguarded, and else 0 */
    struct site *places; /* by square, in the fields */
    struct field lines;  /* the same as `wanted`, where summing by lines is faster */
    struct field placed; /* a one for each piece, if they must be independent */
    bool by_lines;
    int *unguarded, unguarded_count;
    int *pieces, piece_count, fixed_count; /* the fixed ones come first */
    int cost;                              /* of all pieces */
    int most_cost;                         /* of one */
    bool swaps;                            /* it takes steps by swap_for */
    struct relief *reliefs;
    int relief_count;
    uint32_t step;
};

static inline void lay(const struct walk *walk, const struct field *field, int square,
                       int32_t amount) {
    field_add(field, &walk->places[square], amount);
    for (int i = 1; i < walk->spots[square].cost; i++) {
        square = orbit_next(walk->instance, walk->attempt->symmetry, square);
        field_add(field, &walk->places[square], amount);
    }
}

static inline void want(const struct walk *walk, int mark, int32_t amount) {
    if (walk->by_lines)
        lay(walk, &walk->lines, mark, amount);
    else
        walk->wanted[mark] += amount;
}

/* The weight that a piece there would newly guard. By lines, an orbit may count twice. */
static inline int32_t gain_at(const struct walk *walk, int square) {
    if (walk->by_lines)
        return field_sum(&walk->lines, &walk->places[square]);
    const struct square_list marks = neighbours_of(&walk->marks, square);
    int32_t gain = 0;
    for (int i = 0; i < marks.count; i++)
        gain += walk->wanted[marks.squares[i]];
    return gain;
}

static inline void list_unguarded(struct walk *walk, int mark) {
    struct spot *spot = &walk->spots[mark];
    want(walk, mark, spot->weight);
    spot->unguarded_at = walk->unguarded_count;
    walk->unguarded[walk->unguarded_count++] = mark;
}

static inline void unlist_unguarded(struct walk *walk, int mark) {
    const struct spot *spot = &walk->spots[mark];
    const int last = walk->unguarded[--walk->unguarded_count];
    want(walk, mark, -spot->weight);
    walk->unguarded[spot->unguarded_at] = last;
    walk->spots[last].unguarded_at = spot->unguarded_at;
}

static void put_down(struct walk *walk, int square) {
    const struct square_list marks = neighbours_of(&walk->marks, square);
    struct spot *piece = &walk->spots[square];
    for (int i = 0; i < marks.count; i++) {
        struct spot *mark = &walk->spots[marks.squares[i]];
        if (mark->guards == 0) {
            piece->loss += mark->weight;
            unlist_unguarded(walk, marks.squares[i]);
        } else if (mark->guards == 1)
            walk->spots[mark->guard_squares].loss -= mark->weight;
        mark->guards++;
        mark->guard_squares ^= square;
    }
    if (walk->instance->independent)
        lay(walk, &walk->placed, square, 1);
    piece->moved = walk->step;
    piece->piece_at = walk->piece_count;
    walk->pieces[walk->piece_count++] = square;
    walk->cost += piece->cost;
    walk->attempt->work += (uint64_t)marks.count;
}

static void lift(struct walk *walk, int square) {
    const struct square_list marks = neighbours_of(&walk->marks, square);
    struct spot *piece = &walk->spots[square];
    assert(piece->piece_at >= walk->fixed_count && walk->pieces[piece->piece_at] == square);
    for (int i = 0; i < marks.count; i++) {
        struct spot *mark = &walk->spots[marks.squares[i]];
        mark->guard_squares ^= square;
        if (--mark->guards == 0)
            list_unguarded(walk, marks.squares[i]);
        else if (mark->guards == 1)
            walk->spots[mark->guard_squares].loss += mark->weight;
    }
    if (walk->instance->independent)
        lay(walk, &walk->placed, square, -1);
    const int last = walk->pieces[--walk->piece_count];
    walk->pieces[piece->piece_at] = last;
    walk->spots[last].piece_at = piece->piece_at;
    piece->piece_at = CC_NONE;
    piece->loss = 0;
    piece->moved = walk->step;
    walk->cost -= piece->cost;
    walk->attempt->work += (uint64_t)marks.count;
}

/* A weight for each square of the piece, in whole numbers. */
static inline int64_t worth_of(const struct spot *spot, int32_t weight) {
    return (int64_t)weight * spot->per_square;
}

/* Orders moves: by their worth, and then the square that has been left alone for longer. */
static inline int64_t rank(const struct walk *walk, const struct spot *spot, int64_t worth) {
    const uint32_t age = walk->step - spot->moved;
    return worth * AGE_END + (age < AGE_END ? age : AGE_END - 1);
}

struct pick {
    int64_t rank;
    int square;
};

static inline void consider_lifting(const struct walk *walk, int square, struct pick *pick) {
    const struct spot *spot = &walk->spots[square];
    const int64_t its_rank = rank(walk, spot, -worth_of(spot, spot->loss));
    if (its_rank > pick->rank && walk->step - spot->moved > 1)
        *pick = (struct pick){its_rank, square};
}

/* Of a sample. It spares those that have just come, unless it looks at no other. */
static struct pick cheapest_piece(struct walk *walk) {
    const int *movable = walk->pieces + walk->fixed_count;
    const int count = walk->piece_count - walk->fixed_count;
    assert(count > 0);
    struct pick pick = {INT64_MIN, movable[0]};
    const int looks = smaller(count, SAMPLE_MAX);
    int index = looks == count ? 0 : random_below(&walk->attempt->random, count);
    for (int i = 0; i < looks; i++, index = index + 1 == count ? 0 : index + 1)
        consider_lifting(walk, movable[index], &pick);
    walk->attempt->work += (uint64_t)looks;
    return pick;
}

static bool clashes(const struct walk *walk, int square) {
    return walk->instance->independent && field_sum(&walk->placed, &walk->places[square]) > 0;
}

static bool attacks_orbit(const struct walk *walk, int square, int other, int images) {
    for (; images > 0; images--, other = orbit_next(walk->instance, walk->attempt->symmetry, other))
        if (other != square &&
            field_meets(&walk->lines, &walk->places[square], &walk->places[other]))
            return true;
    return false;
}

static void lift_attackers(struct walk *walk, int square) {
    for (int i = walk->piece_count - 1; i >= walk->fixed_count; i--)
        if (attacks_orbit(walk, square, walk->pieces[i], walk->spots[walk->pieces[i]].cost))
            lift(walk, walk->pieces[i]);
    walk->attempt->work += (uint64_t)walk->piece_count;
}

/* Puts a piece where it guards `mark`. A square that was just left, or that clashes with a piece,
 * is a last resort. Returns false if the mark can have no guard at all. */
static bool guard_mark(struct walk *walk, int mark) {
    const struct square_list sites = neighbours_of(&walk->sites, mark);
    struct pick choice = {INT64_MIN, CC_NONE};
    for (int i = 0; i < sites.count; i++) {
        const int square = sites.squares[i];
        const struct spot *spot = &walk->spots[square];
        const bool shunned = spot->moved == walk->step || clashes(walk, square);
        const int64_t its_rank =
            rank(walk, spot, shunned ? 0 : worth_of(spot, gain_at(walk, square)));
        if (spot->open && its_rank > choice.rank)
            choice = (struct pick){its_rank, square};
    }
    walk->attempt->work += (uint64_t)sites.count;
    if (choice.square == CC_NONE)
        return false;
    if (clashes(walk, choice.square))
        lift_attackers(walk, choice.square);
    put_down(walk, choice.square);
    return true;
}

/* Takes the marks that a piece on `square` would guard off the losses of the pieces that alone
 * guard them, and lists those pieces. Returns the weight that it would newly guard. */
static inline int32_t relieve(struct walk *walk, int square) {
    const struct square_list marks = neighbours_of(&walk->marks, square);
    int32_t gain = 0;
    int count = 0;
    for (int i = 0; i < marks.count; i++) {
        const struct spot *mark = &walk->spots[marks.squares[i]];
        gain += mark->guards ? 0 : mark->weight;
        walk->reliefs[count] = (struct relief){mark->guard_squares, mark->weight};
        count += mark->guards == 1;
    }
    for (int i = 0; i < count; i++)
        walk->spots[walk->reliefs[i].piece].loss -= walk->reliefs[i].weight;
    walk->relief_count = count;
    walk->attempt->work += (uint64_t)marks.count;
    return gain;
}

/* Chooses the piece that comes and the one that goes together, and so sees that one may take over
 * the other's marks. That costs the square of the reach, and pays well on large boards. */
static void swap_for(struct walk *walk, int mark) {
    const struct pick anywhere = cheapest_piece(walk);
    const struct square_list sites = neighbours_of(&walk->sites, mark);
    struct pick to = {INT64_MIN, sites.squares[0]};
    int from = anywhere.square;
    for (int i = 0; i < sites.count; i++) {
        const struct spot *spot = &walk->spots[sites.squares[i]];
        if (spot->moved == walk->step - 1)
            continue;
        const int32_t gain = relieve(walk, sites.squares[i]);
        struct pick goes = anywhere;
        for (int j = 0; j < walk->relief_count; j++)
            if (walk->spots[walk->reliefs[j].piece].piece_at >= walk->fixed_count)
                consider_lifting(walk, walk->reliefs[j].piece, &goes);
        const struct spot *going = &walk->spots[goes.square];
        const int64_t its_rank =
            rank(walk, spot, worth_of(spot, gain) - worth_of(going, going->loss));
        for (int j = 0; j < walk->relief_count; j++)
            walk->spots[walk->reliefs[j].piece].loss += walk->reliefs[j].weight;
        if (its_rank > to.rank) {
            to = (struct pick){its_rank, sites.squares[i]};
            from = goes.square;
        }
    }
    put_down(walk, to.square);
    lift(walk, from);
}

/* Works on a random unguarded mark, with pieces that cost less than `fewest` if they can. Returns
 * false if the mark can have no guard at all. */
static bool take_step(struct walk *walk, int fewest) {
    const bool full =
        walk->cost + walk->most_cost >= fewest && walk->piece_count > walk->fixed_count;
    if (full && !walk->swaps)
        lift(walk, cheapest_piece(walk).square);
    const int mark = walk->unguarded[random_below(&walk->attempt->random, walk->unguarded_count)];
    if (!full || !walk->swaps)
        return guard_mark(walk, mark);
    swap_for(walk, mark);
    return true;
}

static void weigh_unguarded(struct walk *walk) {
    const int32_t most = walk->lines.value_max / COST_UNIT;
    for (int i = 0; i < walk->unguarded_count; i++) {
        struct spot *spot = &walk->spots[walk->unguarded[i]];
        if (spot->weight < most) {
            spot->weight++;
            want(walk, walk->unguarded[i], 1);
        }
    }
    walk->attempt->work += (uint64_t)walk->unguarded_count;
}

static bool start_greedily(struct walk *walk) {
    struct local_attempt *attempt = walk->attempt;
    for (int i = 0; i < attempt->start_count; i++) {
        const int square = attempt->start[i];
        if (local_is_over(attempt))
            return false;
        if (walk->spots[square].open && walk->spots[square].piece_at == CC_NONE)
            put_down(walk, square);
    }
    for (int square = 0; square < walk->instance->squares; square++) {
        if (!(walk->marks.roles[square] & ROLE_TARGET) || walk->spots[square].guards)
            continue;
        walk->step++;
        if (local_is_over(attempt) || !guard_mark(walk, square))
            return false;
    }
    return true;
}

static uint64_t steps_allowed(const struct walk *walk) {
    const struct local_attempt *attempt = walk->attempt;
    return attempt->patience
               ? attempt->steps + (uint64_t)attempt->patience(attempt->job,
                                                              walk->piece_count - walk->fixed_count)
               : UINT64_MAX;
}

/* Between steps the pieces cost less than the best placement. */
static void improve(struct walk *walk) {
    struct local_attempt *attempt = walk->attempt;
    int fewest = walk->instance->squares + 1;
    /* Independent pieces may never guard all. */
    attempt->last_work = attempt->work + attempt->most_work;
    for (uint64_t last_step = steps_allowed(walk);
         attempt->steps++ <= last_step && (!walk->unguarded_count || !local_is_over(attempt));) {
        walk->step++;
        if (!walk->unguarded_count) {
            fewest = walk->cost;
            if (local_keep(attempt, walk->pieces, walk->piece_count) ||
                walk->piece_count == walk->fixed_count || local_is_over(attempt))
                return;
            last_step = steps_allowed(walk);
        } else if (!take_step(walk, fewest))
            return;
        while (walk->cost >= fewest)
            lift(walk, cheapest_piece(walk).square);
        weigh_unguarded(walk);
    }
}

/* Returns false if the fixed pieces clash, as those that the reductions force may. */
static bool set_up(struct walk *walk) {
    const struct instance *instance = walk->instance;
    const uint8_t *roles = walk->marks.roles;
    for (int square = 0; square < instance->squares; square++)
        walk->places[square] = field_site(&walk->lines, square);
    for (int square = 0; square < instance->squares; square++) {
        int orbit[COST_UNIT];
        const int cost = orbit_write(instance, walk->attempt->symmetry, square, orbit);
        assert(COST_UNIT % cost == 0);
        walk->spots[square] = (struct spot){.weight = 1,
                                            .piece_at = CC_NONE,
                                            .cost = (uint8_t)cost,
                                            .per_square = (uint8_t)(COST_UNIT / cost)};
        walk->most_cost = larger(walk->most_cost, cost);
        if (roles[square] & ROLE_TARGET)
            list_unguarded(walk, square);
    }
    for (int square = 0; square < instance->squares; square++) {
        if (!(roles[square] & ROLE_FORCED))
            continue;
        if (local_is_over(walk->attempt) || clashes(walk, square))
            return false;
        put_down(walk, square);
    }
    walk->fixed_count = walk->piece_count;
    for (int square = 0; square < instance->squares; square++)
        walk->spots[square].open = roles[square] & ROLE_SITE && !clashes(walk, square) &&
                                   !(instance->independent &&
                                     attacks_orbit(walk, square, square, walk->spots[square].cost));
    return true;
}

/* The reductions keep no symmetry, and are left out where they would cost much. They seldom find
 * anything among many marks on long lines. */
static const uint8_t *find_roles(struct local_attempt *attempt) {
    const struct instance *instance = attempt->job->instance;
    uint8_t *roles = orbit_roles(instance, attempt->symmetry, &attempt->pool);
    const bool crowded = instance->family_count && !instance_has_short_lines(instance) &&
                         2 * instance->target_count > instance->squares;
    if (!roles || attempt->symmetry || attempt->patience || crowded)
        return roles;
    struct budget budget;
    budget_init_within(&budget, attempt->job->budget);
    struct pool pool = {.budget = &budget};
    const uint8_t *reduced = roles_find(&pool, instance, true, true);
    if (reduced)
        memcpy(roles, reduced, (size_t)instance->squares);
    pool_release(&pool);
    return roles;
}

static void search(struct local_attempt *attempt) {
    const struct instance *instance = attempt->job->instance;
    const size_t squares = (size_t)instance->squares;
    struct pool *pool = &attempt->pool;
    const uint8_t *roles = find_roles(attempt);
    struct walk walk = {.attempt = attempt,
                        .instance = instance,
                        .marks = {instance, roles, attempt->symmetry, ROLE_TARGET},
                        .sites = {instance, roles, attempt->symmetry, ROLE_SITE},
                        .spots = pool_alloc(pool, squares, sizeof(struct spot)),
                        .wanted = pool_alloc(pool, squares, sizeof(int32_t)),
                        .places = pool_alloc(pool, squares, sizeof(struct site)),
                        .unguarded = pool_alloc(pool, squares, sizeof(int)),
                        .pieces = pool_alloc(pool, squares, sizeof(int)),
                        .reliefs =
                            pool_alloc(pool, (size_t)instance->reach_max, sizeof(struct relief))};
    if (!neighbours_init(&walk.marks, pool) || !neighbours_init(&walk.sites, pool) ||
        !field_init(&walk.lines, instance, pool) ||
        (instance->independent && !field_init_like(&walk.placed, &walk.lines, pool)))
        return;
    if (!attempt->patience) {
        neighbours_store(&walk.marks, ROLE_SITE | ROLE_FORCED, pool);
        neighbours_store(&walk.sites, ROLE_TARGET, pool);
    }
    walk.by_lines = instance->family_count || !walk.marks.starts;
    walk.swaps = !instance->independent && walk.marks.starts && walk.sites.starts &&
                 walk.sites.starts[squares] <= (int64_t)SWAPS_GUARDS_MAX * instance->target_count;
    if (set_up(&walk) && start_greedily(&walk))
        improve(&walk);
}

void search_by_weights(struct local_attempt *attempt) {
    local_run(attempt, search, sizeof(struct spot) + sizeof(struct site) + 8 * sizeof(int));
}
