/* A quick search for a small guarding placement, which proves nothing but an upper bound.
 *
 * It guards the marks greedily, and then tries to do with one piece fewer by local search with
 * weights (after Gao, Yao, Weise and Li's row weighting for set cover). A step lifts the piece that
 * alone guards the least weight, and puts one where it guards a random unguarded mark and the most
 * weight besides. Marks that stay unguarded grow heavier, which drives the search out of a rut. */
#include "engines/heuristic.h"

#include "base/random.h"
#include "engines/field.h"

enum {
    SAMPLE_MAX = 64,     /* pieces compared when one is to be lifted */
    POLL_WORK = 1 << 16, /* work is counted in squares looked at */
    WORK_MAX = 1 << 23,  /* after the greedy start */
    PATIENCE_MAX_BITS = 15
};

struct spot {
    struct site site; /* its value is a mark's weight */
    int guards;       /* for a mark: how many pieces guard it */
    int position;     /* for an unguarded mark: its index in `unguarded` */
    int moved;        /* the step at which a piece last came or went */
    bool open;        /* a piece may be put here, fixed pieces considered */
};

struct walk {
    struct job *job;
    struct spot *spots;  /* by square */
    struct field wanted; /* the weights of the unguarded marks */
    struct field sole;   /* the weights of the marks that exactly one piece guards */
    struct field placed; /* a one for each piece */
    int *unguarded, unguarded_count;
    int *pieces, piece_count, fixed_count; /* the fixed ones come first */
    int *best, best_count;
    int step, widest; /* the largest neighbourhood met */
    uint64_t random, work, next_poll;
};

/* Moves a mark's weight into, or with a sign of -1 out of, the field for its number of guards. */
static void account(struct walk *walk, int square, int sign) {
    struct spot *spot = &walk->spots[square];
    if (spot->guards > 1)
        return;
    field_add(spot->guards ? &walk->sole : &walk->wanted, &spot->site, sign * spot->site.value);
    if (spot->guards)
        return;
    if (sign > 0) {
        spot->position = walk->unguarded_count;
        walk->unguarded[walk->unguarded_count++] = square;
    } else {
        const int last = walk->unguarded[--walk->unguarded_count];
        walk->unguarded[spot->position] = last;
        walk->spots[last].position = spot->position;
    }
}

/* A piece comes to `square`, or with a change of -1 leaves it. */
static void change_guards(struct walk *walk, int square, int change) {
    const cc_problem *problem = walk->job->problem;
    int reached[NEIGHBOURHOOD_MAX];
    const int count = neighbourhood(problem, square, reached);
    int marks = 0;
    for (int i = 0; i < count; i++) {
        reached[marks] = reached[i];
        marks += problem_marked(problem, reached[i]);
    }
    for (int i = 0; i < marks; i++) {
        account(walk, reached[i], -1);
        walk->spots[reached[i]].guards += change;
        account(walk, reached[i], 1);
    }
    field_add(&walk->placed, &walk->spots[square].site, change);
    walk->spots[square].moved = walk->step;
    walk->work += (uint64_t)count;
}

static void put_down(struct walk *walk, int square) {
    walk->pieces[walk->piece_count++] = square;
    change_guards(walk, square, 1);
}

static void lift(struct walk *walk, int index) {
    change_guards(walk, walk->pieces[index], -1);
    walk->pieces[index] = walk->pieces[--walk->piece_count];
}

/* Orders moves: by their worth, and then the square that has been left alone for longer. */
static int64_t rank(const struct spot *spot, int32_t worth) {
    return (int64_t)worth * ((int64_t)1 << 31) - spot->moved;
}

/* Spares the piece that came in the step before, unless it is the only one looked at. */
static void lift_cheapest(struct walk *walk) {
    const int movable = walk->piece_count - walk->fixed_count;
    const int looks = movable < SAMPLE_MAX ? movable : SAMPLE_MAX;
    int64_t best_rank = INT64_MIN;
    int best = walk->fixed_count;
    for (int i = 0; i < looks; i++) {
        const int index =
            walk->fixed_count + (looks == movable ? i : random_below(&walk->random, movable));
        const struct spot *spot = &walk->spots[walk->pieces[index]];
        const int64_t its_rank = rank(spot, -field_sum(&walk->sole, &spot->site));
        if (its_rank > best_rank && spot->moved != walk->step - 1) {
            best_rank = its_rank;
            best = index;
        }
    }
    walk->work += (uint64_t)looks;
    lift(walk, best);
}

static void lift_attackers(struct walk *walk, const struct site *site) {
    for (int i = walk->piece_count - 1; i >= walk->fixed_count; i--)
        if (field_joins(&walk->placed, site, &walk->spots[walk->pieces[i]].site))
            lift(walk, i);
    walk->work += (uint64_t)walk->piece_count;
}

static bool clashes(const struct walk *walk, const struct spot *spot) {
    return walk->job->problem->independent && field_sum(&walk->placed, &spot->site) > 0;
}

/* Puts a piece where it guards `mark`. A square that was just left, or that clashes with a piece,
 * is a last resort. Returns false if the fixed pieces leave the mark no guard at all. */
static bool guard_mark(struct walk *walk, int mark) {
    int guards[NEIGHBOURHOOD_MAX];
    const int count = neighbourhood(walk->job->problem, mark, guards);
    int64_t best_rank = INT64_MIN;
    int best = CC_NONE;
    for (int i = 0; i < count; i++) {
        const struct spot *spot = &walk->spots[guards[i]];
        const bool shunned = spot->moved == walk->step || clashes(walk, spot);
        const int64_t its_rank = rank(spot, shunned ? 0 : field_sum(&walk->wanted, &spot->site));
        if (spot->open && its_rank > best_rank) {
            best_rank = its_rank;
            best = guards[i];
        }
    }
    walk->work += (uint64_t)count;
    walk->widest = count > walk->widest ? count : walk->widest;
    if (best == CC_NONE)
        return false;
    if (clashes(walk, &walk->spots[best]))
        lift_attackers(walk, &walk->spots[best].site);
    put_down(walk, best);
    return true;
}

static void burden_unguarded(struct walk *walk) {
    for (int i = 0; i < walk->unguarded_count; i++) {
        struct site *site = &walk->spots[walk->unguarded[i]].site;
        if (site->value < FIELD_VALUE_MAX) {
            site->value++;
            field_add(&walk->wanted, site, 1);
        }
    }
    walk->work += (uint64_t)walk->unguarded_count;
}

static bool must_stop(struct walk *walk) {
    if (walk->work < walk->next_poll)
        return false;
    walk->next_poll = walk->work + POLL_WORK;
    return budget_expired(walk->job->budget);
}

/* How many steps to try for one piece fewer. An exact search has at most widest^pieces leaves;
 * this grows as a small power of that, and no faster than the square of the marks. */
static int patience(const struct walk *walk, int marks) {
    const int64_t width_bits = 32 - __builtin_clz((unsigned)walk->widest | 1);
    const int64_t bits = (walk->piece_count - walk->fixed_count) * width_bits * 2 / 7 - 2;
    const int64_t steps = 1 << (bits < 0 ? 0 : bits < PATIENCE_MAX_BITS ? bits : PATIENCE_MAX_BITS);
    const int64_t most = (int64_t)marks * marks;
    return (int)(steps < most ? steps : most);
}

static void keep_placement(struct walk *walk) {
    walk->best_count = walk->piece_count;
    memcpy(walk->best, walk->pieces, (size_t)walk->piece_count * sizeof *walk->best);
    walk->work += (uint64_t)walk->piece_count / 16;
}

static bool start_greedily(struct walk *walk) {
    const cc_problem *problem = walk->job->problem;
    for (int square = 0; square < problem_squares(problem); square++) {
        if (!problem_marked(problem, square) || walk->spots[square].guards)
            continue;
        walk->step++;
        if (must_stop(walk) || !guard_mark(walk, square))
            return false;
    }
    return true;
}

static void improve(struct walk *walk, int marks, int enough) {
    const uint64_t last_work = walk->work + WORK_MAX;
    int last_step = walk->step + patience(walk, marks);
    for (;;) {
        walk->step++;
        if (!walk->unguarded_count) {
            keep_placement(walk);
            if (walk->best_count <= enough || walk->best_count <= walk->fixed_count + 1)
                return;
            last_step = walk->step + patience(walk, marks);
        }
        if (walk->step > last_step || walk->work > last_work || must_stop(walk))
            return;
        if (!walk->unguarded_count) {
            lift_cheapest(walk);
            continue;
        }
        if (walk->piece_count + 1 == walk->best_count)
            lift_cheapest(walk);
        const int mark = walk->unguarded[random_below(&walk->random, walk->unguarded_count)];
        if (!guard_mark(walk, mark))
            return;
        burden_unguarded(walk);
    }
}

static bool set_up(struct walk *walk) {
    const cc_problem *problem = walk->job->problem;
    const int squares = problem_squares(problem);
    for (int square = 0; square < squares; square++) {
        walk->spots[square].site = field_site(&walk->wanted, square);
        walk->spots[square].site.value = 1;
        if (problem_marked(problem, square))
            account(walk, square, 1);
    }
    for (int square = 0; square < squares; square++) {
        if (!problem_fixed(problem, square))
            continue;
        if (must_stop(walk))
            return false;
        put_down(walk, square);
    }
    walk->fixed_count = walk->piece_count;
    for (int square = 0; square < squares; square++)
        walk->spots[square].open =
            problem_usable(problem, square) && !clashes(walk, &walk->spots[square]);
    return true;
}

void heuristic_guard(struct job *job, int enough) {
    const cc_problem *problem = job->problem;
    const size_t squares = (size_t)problem_squares(problem);
    /* An engine may need less memory than this, so a tight limit is no failure here. */
    if (budget_bytes_left(job->budget) / 2 < squares * (sizeof(struct spot) + 8 * sizeof(int)))
        return;
    struct pool pool = {.budget = job->budget};
    struct walk walk = {.job = job, .best_count = CC_NONE, .next_poll = POLL_WORK};
    walk.spots = pool_alloc(&pool, squares, sizeof *walk.spots);
    walk.unguarded = pool_alloc(&pool, squares, sizeof *walk.unguarded);
    walk.pieces = pool_alloc(&pool, squares, sizeof *walk.pieces);
    walk.best = pool_alloc(&pool, squares, sizeof *walk.best);
    const bool ready = walk.spots && walk.unguarded && walk.pieces && walk.best &&
                       field_init(&walk.wanted, problem, &pool) &&
                       field_init(&walk.sole, problem, &pool) &&
                       field_init(&walk.placed, problem, &pool) && set_up(&walk);
    const int marks = walk.unguarded_count;
    if (ready && start_greedily(&walk))
        improve(&walk, marks, enough);
    if (walk.best_count != CC_NONE)
        job_found(job, walk.best, walk.best_count);
    job_add_work(job, "heuristic steps", (uint64_t)walk.step);
    pool_release(&pool);
}
