/* Searches for the lines that the fewest pieces should occupy, so that every target is on one.
 *
 * Each target is an edge between its two lines, so the occupied lines are a vertex cover. A step
 * takes the open line with the most unguarded targets. Either it is chosen, or all the lines that
 * cross it in those targets are. More lines never take fewer pieces, so only minimal covers count.
 */
#include "engines/structure/covering.h"

#include <string.h>

#include "engines/kit/square_sets.h"

enum { POLL_WORK = 1 << 16 };

struct coverer {
    struct crossings *crossings;
    struct line_part *part;
    struct budget *budget;
    int most, enough;
    bool stopped;
    uint64_t nodes;
    int64_t work_to_poll;
};

/* Its sets are followed in memory by room for those of the nodes below it. A line that is in
 * neither set need not be occupied, and all that cross it in a target are chosen. */
struct cover_node {
    uint64_t *chosen, *open;
    int counts[2]; /* of the chosen lines, by family */
};

static int family_of(const struct crossings *crossings, int line) {
    return line >= crossings->second;
}

static void choose_line(const struct crossings *crossings, struct cover_node *node, int line) {
    bit_clear(node->open, line);
    bit_set(node->chosen, line);
    node->counts[family_of(crossings, line)]++;
}

static void leave_empty(const struct crossings *crossings, struct cover_node *node, int line) {
    bit_clear(node->open, line);
    FOR_EACH_BIT (crossings_of(crossings, crossings->by_target, line), crossings->words, other)
        if (bit_test(node->open, other))
            choose_line(crossings, node, other);
}

/* Closes the lines with nothing left to guard. Chooses those that cannot be empty: a piece occupies
 * one line of a family, so at most `most` may be chosen in each. Returns the open line with the
 * most unguarded targets, and their number in `degree`; or CC_NONE. */
static int settle(const struct coverer *coverer, struct cover_node *node, int *degree) {
    const struct crossings *crossings = coverer->crossings;
    int best = CC_NONE;
    for (bool changed = true; changed;) {
        changed = false;
        best = CC_NONE;
        *degree = 0;
        FOR_EACH_BIT (node->open, crossings->words, line) {
            const int targets = set_count_common(
                crossings_of(crossings, crossings->by_target, line), node->open, crossings->words);
            if (targets == 0) {
                bit_clear(node->open, line);
            } else if (node->counts[!family_of(crossings, line)] + targets > coverer->most) {
                choose_line(crossings, node, line);
                changed = true;
            } else if (targets > *degree) {
                *degree = targets;
                best = line;
            }
        }
    }
    return best;
}

/* Whether some chosen line has all its targets on other chosen lines. */
static bool has_needless_line(const struct crossings *crossings, const uint64_t *chosen) {
    FOR_EACH_BIT (chosen, crossings->words, line) {
        const uint64_t *crossing = crossings_of(crossings, crossings->by_target, line);
        int word = 0;
        while (word < crossings->words && !(crossing[word] & ~chosen[word]))
            word++;
        if (word == crossings->words)
            return true;
    }
    return false;
}

/* Targets that share no line each need a further line, and a piece occupies only two. */
static bool needs_too_many_lines(const struct coverer *coverer, const struct cover_node *node) {
    struct crossings *crossings = coverer->crossings;
    const int spare = 2 * coverer->most - node->counts[0] - node->counts[1];
    return bits_count(node->open, crossings->words) / 2 > spare &&
           crossings_match(crossings, crossings->by_target, node->open) > spare;
}

static bool must_stop(struct coverer *coverer) {
    const struct crossings *crossings = coverer->crossings;
    if ((coverer->work_to_poll -= (int64_t)crossings->lines * crossings->words) < 0) {
        coverer->work_to_poll = POLL_WORK;
        coverer->stopped |= budget_expired(coverer->budget);
    }
    return coverer->stopped;
}

static void search_covers(struct coverer *coverer, struct cover_node node) {
    struct crossings *crossings = coverer->crossings;
    const size_t words = (size_t)crossings->words;
    coverer->nodes++;
    int degree;
    const int line = settle(coverer, &node, &degree);
    if (node.counts[0] > coverer->most || node.counts[1] > coverer->most ||
        has_needless_line(crossings, node.chosen) || needs_too_many_lines(coverer, &node))
        return;
    const int pieces = crossings_occupy(crossings, node.chosen, NULL);
    if (pieces == CC_NONE || pieces > coverer->most)
        return;
    if (line == CC_NONE) {
        memcpy(coverer->part->best, node.chosen, words * sizeof *node.chosen);
        coverer->part->pieces = pieces;
        coverer->most = pieces - 1;
        coverer->stopped |= pieces <= coverer->enough || pieces <= coverer->part->least;
        return;
    }
    /* The branch that leaves the families nearer to even is the likelier to be good. */
    const int family = family_of(crossings, line);
    const bool empty_first = node.counts[family] >= node.counts[!family] + degree;
    for (int branch = 0; branch < 2 && !must_stop(coverer); branch++) {
        struct cover_node child = {
            node.chosen + 2 * words, node.open + 2 * words, {node.counts[0], node.counts[1]}};
        memcpy(child.chosen, node.chosen, 2 * words * sizeof *node.chosen);
        ((branch == 0) == empty_first ? leave_empty : choose_line)(crossings, &child, line);
        search_covers(coverer, child);
    }
}

uint64_t covering_search(struct crossings *crossings, struct line_part *part, int most, int enough,
                         struct pool *pool) {
    const size_t words = (size_t)crossings->words;
    const size_t depth = (size_t)bits_count(part->lines, crossings->words) + 1;
    uint64_t *sets = pool_alloc(pool, 2 * depth, words * sizeof *sets);
    if (!sets)
        return 0;
    memcpy(sets + words, part->lines, words * sizeof *sets);
    struct coverer coverer = {crossings, part, pool->budget, most, enough};
    search_covers(&coverer, (struct cover_node){sets, sets + words});
    pool_free(pool, sets);
    return coverer.nodes;
}

/* Moves from `left` to the part all the lines that targets and sites link to `first`. */
static void gather_part(struct crossings *crossings, int first, uint64_t *left, uint64_t *part) {
    crossings->queue[0] = first;
    bit_clear(left, first);
    for (int head = 0, tail = 1; head < tail; head++) {
        const int line = crossings->queue[head];
        const uint64_t *targets = crossings_of(crossings, crossings->by_target, line);
        const uint64_t *sites = crossings_of(crossings, crossings->by_site, line);
        if (bits_next(targets, crossings->words, 0) >= 0)
            bit_set(part, line);
        for (int word = 0; word < crossings->words; word++) {
            uint64_t fresh = (targets[word] | sites[word]) & left[word];
            left[word] &= ~fresh;
            for (; fresh; fresh &= fresh - 1)
                crossings->queue[tail++] = 64 * word + __builtin_ctzll(fresh);
        }
    }
}

struct line_part *covering_parts(struct crossings *crossings, struct pool *pool, int *count) {
    const size_t words = (size_t)crossings->words;
    struct line_part *parts = pool_alloc(pool, (size_t)crossings->second, sizeof *parts);
    uint64_t *left = pool_alloc(pool, 2 * words, sizeof *left);
    if (!parts || !left)
        return NULL;
    uint64_t *with_targets = left + words;
    for (int line = 0; line < crossings->lines; line++) {
        if (bits_next(crossings_of(crossings, crossings->by_target, line), crossings->words, 0) >=
            0)
            bit_set(with_targets, line);
        /* Independent pieces compete even for a line that has nothing to guard. */
        if (crossings->instance->independent || bit_test(with_targets, line))
            bit_set(left, line);
    }
    *count = 0;
    FOR_EACH_BIT (with_targets, crossings->words, line) {
        if (!bit_test(left, line))
            continue;
        uint64_t *sets = pool_alloc(pool, 2 * words, sizeof *sets);
        if (!sets || budget_expired(pool->budget))
            return NULL;
        gather_part(crossings, line, left, sets);
        const int apart = crossings_match(crossings, crossings->by_target, sets);
        parts[(*count)++] = (struct line_part){sets, sets + words, CC_NONE, (apart + 1) / 2};
    }
    return parts;
}
