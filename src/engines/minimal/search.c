/* Meets every minimal or independent guarding set once, on sets of bits.
 *
 * The search is Murakami and Uno's MMCS. Some piece must guard the unguarded mark with the fewest
 * open guards, so those are the branches, and one that has been tried is closed for the later ones.
 * A mark is private to a free piece if no other guards it. More pieces never make a mark private,
 * so a square that guards all the private marks of a piece is closed as soon as that is so. Every
 * branch therefore keeps the pieces irredundant, and they are minimal once they guard every mark.
 *
 * Independent sets that need not be minimal have no private marks. Where every site is a mark they
 * are the maximal independent sets, and the search is Bron and Kerbosch's with a pivot. Elsewhere
 * squares may be open once all is guarded, and each of those is then a branch.
 *
 * Unless sets must be named, it uses symmetry. The sites fall into orbits, and each set belongs to
 * the first orbit that it meets. Only the sets that hold the orbit's first square are sought. Every
 * square of the orbit is in equally many, so one with h pieces in an orbit of n squares stands for
 * n / h sets. Up to symmetry, a set counts as the share of the symmetries that keep it. */
#include "engines/minimal/search.h"

#include <assert.h>
#include <string.h>

#include "engines/kit/counts.h"
#include "engines/kit/tasks.h"
#include "engines/switches.h"
#include "os/workers.h"

/* The least common multiple of 1 to 12, so that n / h is a whole number of these parts. */
enum { ORBIT_MAX = 12, WEIGHT_UNIT = 27720 };
enum { TASK_DEPTH = 4, POLL_NODES = 1 << 12 };

/* The sets of a level, which has one more free piece than the level before. */
enum { UNGUARDED, PRIVATE, OPEN, BRANCHES, LEVEL_SETS };

__extension__ typedef unsigned __int128 weight_sum;

struct minimal_worker {
    struct minimal_search *search;
    struct task_cursor cursor;
    uint64_t *levels;
    int *pieces;  /* by depth, the member that the next level adds */
    int *squares; /* the fixed ones, then room for the others */
    uint64_t *orbit;
    uint64_t weights[ORBIT_MAX + 1]; /* of a set, by its pieces in the orbit */
    weight_sum *sums;                /* by the number of free pieces */
    uint64_t nodes;
    bool cut; /* as in the search */
};

KERNEL const uint64_t *guards_of(const struct minimal_search *search, int member, int words) {
    return search->sets.guards + (size_t)member * words;
}

/* Closes the squares that guard all the private marks of a piece. Attacks are mutual, so the guards
 * of a mark are what a piece there would guard. */
KERNEL void protect(const struct minimal_search *search, uint64_t *level, int piece, int words) {
    const uint64_t *reach = guards_of(search, piece, words);
    uint64_t *open = level + OPEN * words;
    uint64_t closed[SET_WORDS_MAX];
    memcpy(closed, open, (size_t)words * sizeof *closed);
    for (int word = 0; word < words; word++) {
        for (uint64_t marks = reach[word] & level[PRIVATE * words + word]; marks;
             marks &= marks - 1) {
            const uint64_t *guards = guards_of(search, 64 * word + __builtin_ctzll(marks), words);
            for (int i = 0; i < words; i++)
                closed[i] &= guards[i];
            if (set_is_empty(closed, words))
                return;
        }
    }
    for (int i = 0; i < words; i++)
        open[i] &= ~closed[i];
}

/* Fills in the rest of the level after `level`, which has its unguarded marks. */
KERNEL void put_down(const struct minimal_worker *worker, uint64_t *level, int depth, int words) {
    const struct minimal_search *search = worker->search;
    const uint64_t *reach = guards_of(search, worker->pieces[depth], words);
    uint64_t *next = level + LEVEL_SETS * words;
    for (int i = 0; i < words; i++)
        next[OPEN * words + i] = level[OPEN * words + i] & ~(reach[i] & search->clashing);
    if (!search->minimal)
        return;
    uint64_t lost[SET_WORDS_MAX];
    for (int i = 0; i < words; i++) {
        lost[i] = level[PRIVATE * words + i] & reach[i];
        next[PRIVATE * words + i] =
            (level[PRIVATE * words + i] ^ lost[i]) | (level[UNGUARDED * words + i] & reach[i]);
    }
    protect(search, next, worker->pieces[depth], words);
    for (int i = 0; i < depth; i++)
        if (set_count_common(guards_of(search, worker->pieces[i], words), lost, words))
            protect(search, next, worker->pieces[i], words);
}

/* Sets the level's branches, and closes the squares that would have no private mark. Returns false
 * if it has no branch. */
KERNEL bool choose_branches(const struct minimal_search *search, uint64_t *level, int words) {
    uint64_t *open = level + OPEN * words;
    if (set_is_empty(level + UNGUARDED * words, words)) {
        memcpy(level + BRANCHES * words, open, (size_t)words * sizeof *open);
        return !search->minimal && !set_is_empty(open, words);
    }
    uint64_t useful[SET_WORDS_MAX];
    memset(useful, search->minimal ? 0 : UINT8_MAX, (size_t)words * sizeof *useful);
    uint32_t best = UINT32_MAX; /* the number of guards, and in the low half the mark */
    for (int word = 0; word < words; word++) {
        for (uint64_t marks = level[UNGUARDED * words + word]; marks; marks &= marks - 1) {
            const int mark = 64 * word + __builtin_ctzll(marks);
            const uint64_t *guards = guards_of(search, mark, words);
            const uint32_t own = (uint32_t)set_count_common(guards, open, words) << 16 | mark;
            best = own < best ? own : best;
            for (int i = 0; i < words; i++)
                useful[i] |= guards[i];
        }
    }
    assert(best != UINT32_MAX);
    for (int i = 0; i < words; i++) {
        open[i] &= useful[i];
        level[BRANCHES * words + i] = open[i] & guards_of(search, best & 0xffff, words)[i];
    }
    return best >> 16;
}

/* Each new piece takes an open square, and may need a private mark among the unguarded ones. */
KERNEL bool has_room(const struct minimal_search *search, const uint64_t *level, int pieces,
                     int words) {
    const uint64_t *open = level + OPEN * words;
    return pieces <= 1 || ((!search->minimal || set_count_common(level, level, words) >= pieces) &&
                           set_count_common(open, open, words) >= pieces);
}

static void name_set(struct minimal_worker *worker, int pieces) {
    struct minimal_search *search = worker->search;
    const int count = search->fixed_count + pieces;
    for (int i = 0; i < pieces; i++)
        worker->squares[search->fixed_count + i] = search->sets.squares[worker->pieces[i]];
    if (search->purpose == VISIT) {
        job_count_placement(search->job, worker->squares, count);
        return;
    }
    job_found(search->job, worker->squares, count);
    if (search->purpose == FIND_ONE)
        atomic_store(&search->ended, true);
    else
        atomic_store(&search->least, job_lower(search->job) - search->fixed_count + 1);
}

/* How many of the problem's symmetries keep the free pieces. They all keep the fixed ones. */
static int count_keeping(const struct minimal_worker *worker, int pieces) {
    const struct minimal_search *search = worker->search;
    uint64_t held[SET_WORDS_MAX];
    memset(held, 0, (size_t)search->sets.words * sizeof *held);
    for (int i = 0; i < pieces; i++)
        bit_set(held, worker->pieces[i]);
    int keeping = 0;
    for (int symmetry = 0; symmetry < search->order; symmetry++) {
        const int *images = search->images + (size_t)symmetry * search->sets.count;
        int kept = 0;
        while (kept < pieces && bit_test(held, images[worker->pieces[kept]]))
            kept++;
        keeping += kept == pieces;
    }
    return keeping;
}

KERNEL int wanted_least(const struct minimal_search *search) {
    return atomic_load_explicit(&search->least, memory_order_relaxed);
}

KERNEL void take_set(struct minimal_worker *worker, int pieces) {
    if (pieces < wanted_least(worker->search))
        return;
    if (worker->search->purpose != ADD_UP) {
        name_set(worker, pieces);
        return;
    }
    int in_orbit = 0;
    for (int i = 0; i < pieces; i++)
        in_orbit += bit_test(worker->orbit, worker->pieces[i]);
    const int keeping = worker->search->job->request->unique ? count_keeping(worker, pieces) : 1;
    worker->sums[pieces] += worker->weights[in_orbit] * keeping;
}

static bool must_end(const struct minimal_search *search) {
    return atomic_load(&search->ended) || budget_expired(search->job->budget);
}

/* Tries a branch, and returns whether the search goes on from the next level. The nodes at
 * TASK_DEPTH, and the sets above it, are the tasks; above it nothing depends on what is found. */
KERNEL bool try_branch(struct minimal_worker *worker, uint64_t *level, int depth, int words) {
    const struct minimal_search *search = worker->search;
    const uint64_t *reach = guards_of(search, worker->pieces[depth], words);
    uint64_t *next = level + LEVEL_SETS * words;
    for (int i = 0; i < words; i++)
        next[UNGUARDED * words + i] = level[UNGUARDED * words + i] & ~reach[i];
    const int pieces = depth + 1;
    if (pieces == TASK_DEPTH && !task_claim(&worker->cursor))
        return false;
    if (set_is_empty(next, words)) {
        if (pieces >= TASK_DEPTH || task_claim(&worker->cursor))
            take_set(worker, pieces);
        const uint64_t *open = level + OPEN * words;
        if (search->minimal ||
            set_count_common(open, reach, words) == set_count_common(open, open, words))
            return false;
    }
    if (pieces == search->most) {
        worker->cut = true;
        return false;
    }
    put_down(worker, level, depth, words);
    return choose_branches(search, next, words) &&
           (pieces < TASK_DEPTH || has_room(search, next, wanted_least(search) - pieces, words));
}

/* Goes through the branches of the first level, and closes them there. */
KERNEL void explore(struct minimal_worker *worker, int words) {
    uint64_t *level = worker->levels;
    for (int depth = 0; depth >= 0;) {
        const int piece = set_take_first(level + BRANCHES * words, words);
        int change = -1;
        if (piece != CC_NONE) {
            if (++worker->nodes % POLL_NODES == 0 && must_end(worker->search))
                return;
            bit_clear(level + OPEN * words, piece);
            worker->pieces[depth] = piece;
            change = try_branch(worker, level, depth, words);
        }
        depth += change;
        level += depth < 0 ? 0 : change * LEVEL_SETS * words;
    }
}

KERNEL void explore_by_width(struct minimal_worker *worker) {
    const int words = worker->search->sets.words;
    if (words == 1)
        explore(worker, 1);
    else if (words == 2)
        explore(worker, 2);
    else
        explore(worker, words);
}

WIDE static void explore_wide(struct minimal_worker *worker) {
    explore_by_width(worker);
}

static void explore_from_root(struct minimal_worker *worker) {
    if (lanes_are_wide(switched(worker->search->job->request, SWITCH_PORTABLE)))
        explore_wide(worker);
    else
        explore_by_width(worker);
}

/* Returns the size of the member's orbit, which it leaves in the worker's. */
static int find_orbit(struct minimal_worker *worker, int member) {
    const struct minimal_search *search = worker->search;
    const struct square_sets *sets = &search->sets;
    memset(worker->orbit, 0, (size_t)sets->words * sizeof *worker->orbit);
    for (int symmetry = 0; symmetry < search->order; symmetry++)
        bit_set(worker->orbit, search->images[(size_t)symmetry * sets->count + member]);
    return bits_count(worker->orbit, sets->words);
}

/* Large orbits save the most, so they go first. */
static void explore_orbits(struct minimal_worker *worker) {
    const int words = worker->search->sets.words;
    uint64_t *open = worker->levels + OPEN * words;
    uint64_t *branches = worker->levels + BRANCHES * words;
    memset(branches, 0, (size_t)words * sizeof *branches);
    for (int size = ORBIT_MAX; size > 0; size--) {
        for (int in_orbit = 1; in_orbit <= size; in_orbit++)
            worker->weights[in_orbit] = WEIGHT_UNIT / in_orbit * size;
        FOR_EACH_BIT (open, words, member) {
            if (find_orbit(worker, member) != size)
                continue;
            if (must_end(worker->search))
                return;
            bit_set(branches, member);
            explore_from_root(worker);
            for (int i = 0; i < words; i++)
                open[i] &= ~worker->orbit[i];
        }
    }
    assert(set_is_empty(open, words));
}

/* The fixed pieces need no private mark, and what they guard is private to none. */
static void start_root(struct minimal_worker *worker) {
    const struct minimal_search *search = worker->search;
    const int words = search->sets.words;
    uint64_t *root = worker->levels;
    for (int i = 0; i < words; i++) {
        root[UNGUARDED * words + i] = search->sets.targets[i];
        root[OPEN * words + i] = search->sets.sites[i] & ~search->sets.fixed[i];
    }
    int count = 0;
    FOR_EACH_BIT (search->sets.fixed, words, member) {
        worker->squares[count++] = search->sets.squares[member];
        for (int i = 0; i < words; i++) {
            root[UNGUARDED * words + i] &= ~guards_of(search, member, words)[i];
            root[OPEN * words + i] &= ~(guards_of(search, member, words)[i] & search->clashing);
        }
    }
    assert(count == search->fixed_count);
    worker->weights[0] = WEIGHT_UNIT;
}

static void work(void *context, int index) {
    struct minimal_search *search = context;
    struct minimal_worker worker = search->workers[index];
    start_root(&worker);
    if (set_is_empty(worker.levels, search->sets.words) && task_claim(&worker.cursor))
        take_set(&worker, 0);
    if (choose_branches(search, worker.levels, search->sets.words)) {
        worker.cut = search->most == 0;
        if (!worker.cut)
            (search->symmetric ? explore_orbits : explore_from_root)(&worker);
    }
    search->workers[index] = worker;
}

static bool list_images(struct minimal_search *search) {
    const struct instance *instance = search->job->instance;
    const struct square_sets *sets = &search->sets;
    search->order = __builtin_popcount(instance->symmetries);
    assert(search->order <= ORBIT_MAX);
    int *image = search->images =
        pool_alloc(&search->job->pool, (size_t)search->order * sets->count, sizeof *image);
    for (int symmetry = 0; image && symmetry < SYMMETRY_COUNT; symmetry++)
        for (int member = 0; symmetry_in(instance->symmetries, symmetry) && member < sets->count;
             member++)
            *image++ = sets->members[instance_image(instance, symmetry, sets->squares[member])];
    return search->images != NULL;
}

/* Each array has a cache line to spare, so that no two workers write to the same one. */
static bool prepare_worker(struct minimal_search *search, struct minimal_worker *worker) {
    struct pool *pool = &search->job->pool;
    const size_t words = (size_t)search->sets.words;
    const size_t depths = (size_t)search->most + 1 + 16;
    *worker = (struct minimal_worker){
        .search = search,
        .cursor = task_cursor_new(search->job->request, &search->tickets),
        .levels = pool_alloc(pool, depths * LEVEL_SETS * words, sizeof(uint64_t)),
        .pieces = pool_alloc(pool, depths, sizeof(int)),
        .squares = pool_alloc(pool, depths + (size_t)search->fixed_count, sizeof(int)),
        .orbit = pool_alloc(pool, words + 8, sizeof(uint64_t)),
        .sums = pool_alloc(pool, depths, sizeof(weight_sum))};
    return worker->levels && worker->pieces && worker->squares && worker->orbit && worker->sums;
}

/* A remainder would show a fault. */
void minimal_count_sets(const struct minimal_search *search, int pieces, mpz_t count) {
    const unsigned unit = WEIGHT_UNIT * (search->job->request->unique ? search->order : 1);
    weight_sum sum = 0;
    for (int i = 0; i < search->job->request->threads; i++)
        sum += search->workers[i].sums[pieces];
    if (sum % unit && !budget_stopped(search->job->budget))
        budget_fail(search->job->budget, CC_DISAGREE,
                    "engine minimal is wrong: its orbits add up to a fraction");
    count_set_word(count, (uint64_t)(sum / unit));
}

bool minimal_search_run(struct minimal_search *search, struct job *job, enum purpose purpose,
                        int least, int most) {
    const struct request *request = job->request;
    const int fixed = job->instance->fixed_count;
    *search = (struct minimal_search){
        .job = job,
        .purpose = purpose,
        .symmetric = job->symmetries != SYMMETRY_GROUP_TRIVIAL && purpose != VISIT &&
                     !(purpose == ADD_UP && request->shards),
        .minimal = job->instance->minimal,
        .clashing = job->instance->independent ? UINT64_MAX : 0,
        .fixed_count = fixed,
        .most = most - fixed,
        .least = least - fixed,
        .workers = pool_alloc(&job->pool, (size_t)request->threads, sizeof *search->workers)};
    assert(search->most >= 0);
    if (!search->workers || !square_sets_init(&search->sets, job->instance, &job->pool) ||
        !list_images(search))
        return false;
    for (int i = 0; i < request->threads; i++)
        if (!prepare_worker(search, &search->workers[i]))
            return false;
    workers_run(request->threads, work, search);
    for (int i = 0; i < request->threads; i++) {
        job_add_work(job, "nodes", search->workers[i].nodes);
        search->cut |= search->workers[i].cut;
    }
    return !budget_stopped(job->budget);
}
