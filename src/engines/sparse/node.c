/* A node of the sparse engine's search tree, and the making of its children.
 *
 * Some piece must guard the pivot, so a node tries each guard of it, the most valuable first. A
 * guard that has been tried is no candidate for the later branches, so each set is met once.
 *
 * A search for one set cuts more. It keeps this invariant: if the branches so far hold no set, then
 * no smallest solution at all holds both a node's pieces and a candidate that the node has lost.
 * That allows two more losses. A symmetry that keeps the node's pieces maps smallest solutions to
 * smallest solutions, so the images of a tried guard go too. And unless pieces must be independent,
 * a guard that adds nothing to what a tried one guards is skipped, as the tried one could replace
 * it in any solution.
 *
 * A count of smallest sets merges twins, which guard exactly the same marks. Such a set holds at
 * most one of them, and, again unless pieces must be independent, any other does as well. */
#include "engines/sparse/node.h"

#include <assert.h>

/* Empties a node, and leaves it room for lists as long as those of `like`. */
static bool prepare(struct tree_node *node, const struct residue *like, struct pool *pool) {
    const size_t size = (size_t)like->mark_count + like->candidate_count;
    if (!node->sites || size > node->capacity) {
        node->sites = pool_reserve(pool, node->sites, &node->capacity, size, sizeof *node->sites);
        if (!node->sites)
            return false;
    }
    node->residue = *like;
    node->residue.marks = node->sites;
    node->residue.candidates = node->sites + like->mark_count;
    node->end = node->sites + size;
    node->tried_count = 0;
    node->branching = false;
    return true;
}

static int copy_sites(const struct site *from, int count, struct site *to) {
    memcpy(to, from, (size_t)count * sizeof *from);
    return count;
}

bool node_make_root(struct tree_node *root, const struct residue *residue, int pieces,
                    uint64_t share, struct pool *pool) {
    if (!prepare(root, residue, pool))
        return false;
    copy_sites(residue->marks, residue->mark_count, root->residue.marks);
    copy_sites(residue->candidates, residue->candidate_count, root->residue.candidates);
    root->pieces = pieces;
    root->share = root->share_left = share;
    return true;
}

static void drop_candidate(struct residue *residue, int index) {
    residue->candidates[index] = residue->candidates[--residue->candidate_count];
}

/* Moves the pivot's best guard to node->guard, and returns how many guards there were. With no
 * marks left, every candidate is a branch, or for connected pieces every one with a value. */
static int take_guard(struct tree_node *node, const struct field *field) {
    struct residue *residue = &node->residue;
    const struct site pivot = node->pivot;
    const bool links = !residue->mark_count && field->instance->connected;
    const int looks = residue->mark_count || links ? residue->candidate_count : 0;
    int count = residue->candidate_count - looks;
    int64_t best = 0;
    for (int i = 0; i < looks; i++) {
        const bool guards = links ? residue->candidates[i].value > 0
                                  : field_joins(field, &residue->candidates[i], &pivot);
        const int64_t key = site_key(&residue->candidates[i], i) & -(int64_t)guards;
        best = key > best ? key : best;
        count += guards;
    }
    if (count) {
        node->guard = residue->candidates[key_index(best)];
        drop_candidate(residue, key_index(best));
    }
    return count;
}

/* Copies the sites that `piece` does not reach to the front of `to`, and returns how many they
 * are. The others fill the rest of the same length. */
static int sort_out(const struct field *field, struct site piece, const struct site *from,
                    int count, struct site *to) {
    int front = 0;
    for (int i = 0; i < count; i++) {
        const bool reached = field_joins(field, &piece, &from[i]);
        to[front] = to[count - 1 - (i - front)] = from[i];
        front += !reached;
    }
    return front;
}

/* Drops the candidates that guard just the marks that node->guard does, and returns how many they
 * are. Weights are positive, so they are those of equal value that guard all of these marks. */
static int drop_twins(struct tree_node *node, const struct field *field, const struct site *guarded,
                      int guarded_count) {
    struct residue *residue = &node->residue;
    const int count = residue->candidate_count;
    for (int i = count - 1; i >= 0; i--)
        if (residue->candidates[i].value == node->guard.value &&
            residue_find_dominator(field, &residue->candidates[i], 1, guarded, guarded_count))
            drop_candidate(residue, i);
    return count - residue->candidate_count;
}

/* Drops the images of node->guard, and returns the symmetries that leave it in place. */
static symmetry_group drop_images(struct tree_node *node, const struct field *field) {
    struct residue *residue = &node->residue;
    symmetry_group keeping = SYMMETRY_GROUP_TRIVIAL;
    for (int symmetry = 1; residue->symmetries >> symmetry; symmetry++) {
        if (!symmetry_in(residue->symmetries, symmetry))
            continue;
        const int32_t image = field_image_cell(field, symmetry, &node->guard);
        keeping |= (unsigned)(image == node->guard.cell) << symmetry;
        for (int i = 0; i < residue->candidate_count; i++)
            if (residue->candidates[i].cell == image)
                drop_candidate(residue, i);
    }
    return keeping;
}

/* Takes guards until one deserves a branch, and leaves the marks that it misses in the child.
 * Returns how many guards there were when it was taken, or 0. */
static int choose_guard(struct tree_node *node, struct residue *child, const struct field *field,
                        enum likeness likeness, struct tracer *tracer, struct budget *budget) {
    const struct residue *residue = &node->residue;
    for (int skipped = 1;; skipped++) {
        const int guards = take_guard(node, field);
        if (!guards)
            explain_step(tracer, field, residue->mark_count ? STEP_BARE : STEP_SETTLE,
                         residue->mark_count ? &node->pivot : NULL, 0);
        if (!guards || (skipped % 16 == 0 && budget_expired(budget)))
            return 0;
        child->mark_count =
            sort_out(field, node->guard, residue->marks, residue->mark_count, child->marks);
        const struct site *guarded = child->marks + child->mark_count;
        const int count = residue->mark_count - child->mark_count;
        node->twins = 1;
        if (likeness == LIKE_GUARDS_MERGED)
            node->twins += drop_twins(node, field, guarded, count);
        const struct site *tried = node->end - node->tried_count;
        const struct site *dominator =
            likeness == LIKE_GUARDS_SKIPPED
                ? residue_find_dominator(field, tried, node->tried_count, guarded, count)
                : NULL;
        if (!dominator)
            return guards;
        if (tracer)
            explain_step(tracer, field, STEP_REPLACE, &node->guard, field_square(field, dominator));
    }
}

bool node_make_child(struct tree_node *node, struct tree_node *child,
                     const struct field *shared_field, enum likeness likeness,
                     struct tracer *tracer, struct pool *pool) {
    const struct field field = *shared_field; /* a copy that no store can change */
    const struct residue *residue = &node->residue;
    struct residue *rest = &child->residue;
    assert(node->branching && node->pieces >= 2);
    if (!prepare(child, residue, pool))
        return false;
    const int guards = choose_guard(node, rest, &field, likeness, tracer, pool->budget);
    if (!guards)
        return false;
    explain_step(tracer, shared_field, node->twins > 1 ? STEP_TWINS : STEP_PIECE, &node->guard, 0);
    assert(residue->candidates + residue->candidate_count < node->end - node->tried_count);
    *(node->end - ++node->tried_count) = node->guard;
    rest->candidate_count =
        field.instance->independent
            ? sort_out(&field, node->guard, residue->candidates, residue->candidate_count,
                       rest->candidates)
            : copy_sites(residue->candidates, residue->candidate_count, rest->candidates);
    rest->symmetries = drop_images(node, &field);
    child->pieces = node->pieces - 1;
    /* An earlier branch has more candidates and a better guard: guess twice the mean. */
    child->share = child->share_left = 2 * node->share_left / ((uint64_t)guards + 1);
    node->share_left -= child->share;
    return true;
}

void node_explain_return(const struct tree_node *node, const struct field *field,
                         struct tracer *tracer) {
    for (int symmetry = 1; node->residue.symmetries >> symmetry; symmetry++)
        if (symmetry_in(node->residue.symmetries, symmetry))
            explain_step(tracer, field, STEP_IMAGE, &node->guard, symmetry);
}
