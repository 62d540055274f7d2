/* One thread's walk through the branch and bound tree of a residue.
 *
 * Some piece must guard a node's hardest mark, so the node tries each guard of it, the most
 * valuable first. A guard that has been tried is no candidate for the later branches, so each set
 * is met once, and the bound is tightened again without it.
 *
 * A search for one set cuts more. It keeps this invariant: if the branches so far hold no set, then
 * no smallest solution at all holds both a node's pieces and a candidate that the node has lost.
 * The invariant allows two more losses. A symmetry that keeps the node's pieces maps solutions to
 * solutions, so the images of a tried guard go too. And a guard that adds nothing to what a tried
 * one guards goes, because the tried one could replace it, unless pieces must be independent.
 *
 * A node is a function of its path, and the estimate of its share of the tree is too. So every
 * thread of every shard, by walking the top of the tree itself, numbers the same small subtrees in
 * the same order. These are the tasks. Shards take them in turn, and threads draw tickets. */
#include "engines/sparse/search.h"

#include <limits.h>

/* How often the weights may move at the root, at a new node, and after a branch. */
enum { ROOT_MOVES = 200, NODE_MOVES = 20, BRANCH_MOVES = 1, FEWEST_PIECES_TO_MOVE = 3 };

struct level {
    struct residue residue;
    struct site *sites; /* the marks, the candidates, a gap, and the guards tried, up to `end` */
    struct site *end;
    size_t capacity;
    int tried_count;
    int pieces;         /* left to put down */
    bool entered;       /* its branches have begun */
    struct site pivot;  /* the mark that they guard, if there are marks */
    uint64_t share;     /* of the whole tree, in the branches that are left */
    uint64_t own_share; /* the same, when it was entered */
};

bool search_begin(struct search *search, struct job *job, bool leading) {
    *search = (struct search){
        .pool = {.budget = job->budget}, .bound = {.budget = job->budget}, .leading = leading};
    mpz_inits(search->count, search->term, NULL);
    return field_init(&search->bound.field, job->problem, &search->pool);
}

void search_end(struct search *search, struct job *job) {
    job_add_work(job, "nodes", search->nodes);
    job_add_work(job, "weighings", search->rounds);
    mpz_clears(search->count, search->term, NULL);
    pool_release(&search->pool);
}

/* The level below the one at work, emptied, with room for lists as long as those of `like`. */
static struct level *next_level(struct search *search, const struct residue *like) {
    const size_t depth = (size_t)search->depth + 1;
    if (depth == search->level_capacity) {
        struct level *levels = pool_reserve(&search->pool, search->levels, &search->level_capacity,
                                            depth + 1, sizeof *levels);
        if (!levels)
            return NULL;
        memset(levels + depth, 0, (search->level_capacity - depth) * sizeof *levels);
        search->levels = levels;
    }
    struct level *level = &search->levels[depth];
    const size_t size = (size_t)like->mark_count + like->candidate_count;
    if (!level->sites || size > level->capacity) {
        level->sites =
            pool_reserve(&search->pool, level->sites, &level->capacity, size, sizeof *level->sites);
        if (!level->sites)
            return NULL;
    }
    level->residue = (struct residue){.marks = level->sites,
                                      .candidates = level->sites + like->mark_count,
                                      .symmetries = like->symmetries};
    level->end = level->sites + size;
    level->tried_count = 0;
    level->entered = false;
    return level;
}

void search_start(struct search *search, struct tree *tree) {
    const struct residue *root = tree->root;
    search->tree = tree;
    search->depth = -1;
    search->task_depth = INT_MAX;
    search->task = 0;
    search->ticket = -1;
    search->bound.useful_only = tree->aim != AIM_COUNT;
    mpz_set_ui(search->count, 0);
    search->squares = pool_reserve(&search->pool, search->squares, &search->square_capacity,
                                   (size_t)tree->standing + tree->pieces, sizeof *search->squares);
    struct level *level = next_level(search, root);
    if (!search->squares || !level ||
        !bound_reserve(&search->bound, root->mark_count, tree->pieces, &search->pool))
        return;
    if (query_visits(tree->job->query) && tree->aim != AIM_FIND)
        memcpy(search->squares, tree->squares, (size_t)tree->standing * sizeof *tree->squares);
    struct residue *residue = &level->residue;
    residue->mark_count = root->mark_count;
    residue->candidate_count = root->candidate_count;
    memcpy(residue->marks, root->marks, (size_t)root->mark_count * sizeof *root->marks);
    memcpy(residue->candidates, root->candidates,
           (size_t)root->candidate_count * sizeof *root->candidates);
    if (tree->aim != AIM_FIND)
        residue->symmetries = SYMMETRY_GROUP_TRIVIAL;
    level->pieces = tree->pieces;
    level->share = level->own_share = WHOLE_SHARE;
    search->depth = 0;
}

static void note_piece(struct search *search, const struct site *site) {
    search->squares[search->tree->standing + search->depth] =
        field_square(&search->bound.field, site);
}

static void report_set(struct search *search, int count) {
    struct tree *tree = search->tree;
    if (tree->aim != AIM_FIND)
        job_count_placement(tree->job, search->squares, tree->standing + count);
    else if (!atomic_exchange(&tree->found, true)) {
        memcpy(tree->squares + tree->standing, search->squares + tree->standing,
               (size_t)count * sizeof *tree->squares);
        tree->found_count = count;
    }
}

static bool names_sets(const struct tree *tree) {
    return tree->aim == AIM_FIND || query_visits(tree->job->query);
}

static bool is_leaf(const struct tree *tree, const struct level *level) {
    if (level->pieces <= 1)
        return true;
    const bool any_will_do = !names_sets(tree) && !tree->job->problem->independent;
    return level->residue.mark_count == 0 && (tree->aim == AIM_FIND || any_will_do);
}

static void settle_leaf(struct search *search, struct level *level) {
    const struct tree *tree = search->tree;
    struct residue *residue = &level->residue;
    if (level->pieces == 0 && residue->mark_count)
        return;
    bound_keep_finishers(&search->bound, residue);
    if (!names_sets(tree)) {
        mpz_bin_uiui(search->term, (unsigned long)residue->candidate_count,
                     (unsigned long)level->pieces);
        mpz_add(search->count, search->count, search->term);
    } else if (level->pieces == 0 || (tree->aim == AIM_FIND && !residue->mark_count))
        report_set(search, search->depth);
    else {
        for (int i = 0; i < residue->candidate_count && !budget_stopped(tree->job->budget); i++) {
            note_piece(search, &residue->candidates[i]);
            report_set(search, search->depth + 1);
        }
    }
}

/* Whether this thread is to do the next task. Tickets only grow, so it has not passed its own. */
static bool take_task(struct search *search) {
    const struct settings *settings = search->tree->job->settings;
    const int shards = settings->shards ? settings->shards : 1;
    const int64_t task = search->task++;
    if (task % shards != (settings->shards ? settings->shard : 0))
        return false;
    if (search->ticket < task / shards)
        search->ticket = atomic_fetch_add(&search->tree->next_ticket, 1);
    return search->ticket == task / shards;
}

static bool is_own_work(const struct search *search) {
    return search->leading || search->depth >= search->task_depth;
}

static bool may_succeed(struct search *search, struct level *level, int moves) {
    struct residue *residue = &level->residue;
    if (search->tree->aim != AIM_FIND && residue->candidate_count < level->pieces)
        return false;
    if (!residue->mark_count)
        return true;
    search->bound.rounds = 0;
    const bool may = bound_tighten(&search->bound, residue, level->pieces,
                                   level->pieces < FEWEST_PIECES_TO_MOVE ? 0 : moves);
    search->rounds += is_own_work(search) ? search->bound.rounds : 0;
    return may;
}

/* Returns whether the node has branches to try. */
static bool enter(struct search *search, struct level *level) {
    const bool leaf = is_leaf(search->tree, level);
    if (search->depth < search->task_depth && (leaf || level->share <= search->tree->grain)) {
        if (!take_task(search)) {
            level->share = 0;
            return false;
        }
        search->task_depth = search->depth;
    }
    search->nodes += is_own_work(search);
    if (leaf) {
        settle_leaf(search, level);
        return false;
    }
    if (!may_succeed(search, level, search->depth ? NODE_MOVES : ROOT_MOVES) ||
        bound_lines_refute(&search->bound, &level->residue, level->pieces))
        return false;
    if (level->residue.mark_count)
        level->pivot = bound_hardest_mark(&search->bound, &level->residue);
    level->entered = true;
    return true;
}

/* A shard sees one task in so many, and all of the top. */
static void leave(struct search *search, const struct level *level) {
    struct tree *tree = search->tree;
    const int shards = tree->job->settings->shards;
    uint64_t done = 0;
    if (search->depth == search->task_depth) {
        search->task_depth = INT_MAX;
        done = level->own_share * (uint64_t)(shards ? shards : 1);
    } else if (search->depth < search->task_depth && search->leading)
        done = level->share;
    search->depth--;
    if (!done)
        return;
    done += atomic_fetch_add(&tree->share_done, done);
    job_set_share(tree->job, done < WHOLE_SHARE ? (double)done / (double)WHOLE_SHARE : 1);
}

/* Moves the pivot's best guard into `guard`, and returns how many guards there were. */
static int take_guard(const struct field *field, struct level *level, struct site *guard) {
    struct residue *residue = &level->residue;
    int count = residue->mark_count ? 0 : residue->candidate_count;
    int64_t best = 0;
    for (int i = 0; residue->mark_count && i < residue->candidate_count; i++) {
        const bool guards = field_joins(field, &residue->candidates[i], &level->pivot);
        const int64_t key = ((int64_t)residue->candidates[i].value << 32 | i) & -(int64_t)guards;
        best = key > best ? key : best;
        count += guards;
    }
    if (count) {
        *guard = residue->candidates[best & INT32_MAX];
        residue->candidates[best & INT32_MAX] = residue->candidates[--residue->candidate_count];
    }
    return count;
}

/* Copies the sites that `piece` does not reach to the front of `to`, and returns how many they
 * are. The others fill the rest of the same length. */
static int sort_out(const struct field *field, const struct site *piece, const struct site *from,
                    int count, struct site *to) {
    int front = 0;
    for (int i = 0; i < count; i++) {
        const bool reached = field_joins(field, piece, &from[i]);
        to[front] = to[count - 1 - (i - front)] = from[i];
        front += !reached;
    }
    return front;
}

/* Drops the images of `guard`, and returns the symmetries that leave it in place. */
static symmetry_group drop_images(const struct field *field, struct residue *residue,
                                  const struct site *guard) {
    symmetry_group keeping = SYMMETRY_GROUP_TRIVIAL;
    for (int symmetry = 1; residue->symmetries >> symmetry; symmetry++) {
        if (!symmetry_in(residue->symmetries, symmetry))
            continue;
        const int image = symmetry_apply(field->problem, symmetry, field_square(field, guard));
        const int32_t cell = field_site(field, image).cell;
        keeping |= (unsigned)(cell == guard->cell) << symmetry;
        for (int i = 0; i < residue->candidate_count; i++)
            if (residue->candidates[i].cell == cell)
                residue->candidates[i] = residue->candidates[--residue->candidate_count];
    }
    return keeping;
}

/* Goes down the next branch of the node at work. Returns false if it has none. */
static bool branch(struct search *search) {
    const struct field field = search->bound.field;
    const bool replaceable = search->tree->aim == AIM_FIND && !field.problem->independent;
    const struct residue sizes = search->levels[search->depth].residue;
    struct level *child = next_level(search, &sizes);
    struct level *level = &search->levels[search->depth];
    struct residue *residue = &level->residue;
    struct site guard;
    int guards;
    int left;
    do {
        if (!child || bound_spend(&search->bound, residue->mark_count + residue->candidate_count))
            return false;
        guards = take_guard(&field, level, &guard);
        if (!guards)
            return false;
        left = sort_out(&field, &guard, residue->marks, residue->mark_count, child->residue.marks);
    } while (replaceable &&
             residue_has_rival(&field, level->end - level->tried_count, level->tried_count,
                               child->residue.marks + left, residue->mark_count - left));
    level->end[-++level->tried_count] = guard;
    child->residue.mark_count = left;
    child->residue.candidate_count = residue->candidate_count;
    if (field.problem->independent)
        child->residue.candidate_count =
            sort_out(&field, &guard, residue->candidates, residue->candidate_count,
                     child->residue.candidates);
    else
        memcpy(child->residue.candidates, residue->candidates,
               (size_t)residue->candidate_count * sizeof guard);
    child->residue.symmetries = drop_images(&field, residue, &guard);
    child->pieces = level->pieces - 1;
    /* An earlier branch has more candidates and a better guard: guess twice the mean. */
    child->share = child->own_share = 2 * level->share / ((uint64_t)guards + 1);
    level->share -= child->share;
    note_piece(search, &guard);
    search->depth++;
    return true;
}

bool search_walk(struct search *search, uint64_t steps) {
    const struct tree *tree = search->tree;
    for (; steps; steps--) {
        if (search->depth < 0 || atomic_load_explicit(&tree->found, memory_order_relaxed) ||
            budget_stopped(tree->job->budget))
            return true;
        struct level *level = &search->levels[search->depth];
        const bool alive = !level->entered ? enter(search, level)
                           : level->pieces < FEWEST_PIECES_TO_MOVE
                               ? true
                               : may_succeed(search, level, BRANCH_MOVES);
        if (!alive || !branch(search))
            leave(search, &search->levels[search->depth]);
    }
    return false;
}
