/* A guard problem of a piece with two families of lines, as two graphs on those lines. */
#include "engines/structure/crossings.h"

#include <assert.h>
#include <string.h>

static int line_through(const struct crossings *crossings, int family, int square) {
    return family * crossings->second + instance_line_of(crossings->instance, family, square);
}

static bool may_use(const struct crossings *crossings, int square) {
    return crossings->instance->independent ? crossings->free.has[square]
                                            : instance_site(crossings->instance, square);
}

static void add_edge(const struct crossings *crossings, uint64_t *graph, int line, int other) {
    bit_set(graph + (size_t)line * crossings->words, other);
    bit_set(graph + (size_t)other * crossings->words, line);
}

bool crossings_find(const struct instance *instance, struct pool *pool,
                    struct crossings *crossings) {
    assert(instance->family_count == 2 && instance->line_count <= CROSSINGS_MAX_LINES);
    const size_t lines = (size_t)instance->line_count;
    const size_t bytes = (size_t)words_for(instance->line_count) * sizeof(uint64_t);
    *crossings =
        (struct crossings){.instance = instance,
                           .lines = instance->line_count,
                           .words = words_for(instance->line_count),
                           .second = instance->families[1].first,
                           .by_target = pool_alloc(pool, lines, bytes),
                           .by_site = pool_alloc(pool, lines, bytes),
                           .mate = pool_alloc(pool, lines, sizeof(int)),
                           .came_from = pool_alloc(pool, lines, sizeof(int)),
                           .queue = pool_alloc(pool, lines, sizeof(int)),
                           .unmatched = pool_alloc(pool, 1, bytes),
                           .unseen = pool_alloc(pool, 1, bytes),
                           .squares = pool_alloc(pool, (size_t)instance->line_max, sizeof(int))};
    uint64_t *held = pool_alloc(pool, 1, bytes);
    if (!free_sites_find(instance, pool, &crossings->free) || budget_stopped(pool->budget))
        return false;
    for (int i = 0; i < 2 * instance->fixed_count; i++)
        bit_set(held, line_through(crossings, i % 2, crossings->free.fixed[i / 2]));
    for (int square = 0; square < instance->squares; square++) {
        if (!instance_target(instance, square) && !may_use(crossings, square))
            continue;
        const int line = line_through(crossings, 0, square);
        const int other = line_through(crossings, 1, square);
        if (may_use(crossings, square))
            add_edge(crossings, crossings->by_site, line, other);
        if (instance_target(instance, square) && !bit_test(held, line) && !bit_test(held, other))
            add_edge(crossings, crossings->by_target, line, other);
    }
    return true;
}

/* Matches each line of the path that ends in `end` with the one that it came from. */
static void flip_path(struct crossings *crossings, int start, int end) {
    bit_clear(crossings->unmatched, start);
    bit_clear(crossings->unmatched, end);
    for (int from = CC_NONE; from != start;) {
        from = crossings->came_from[end];
        const int before = crossings->mate[from];
        crossings->mate[from] = end;
        crossings->mate[end] = from;
        end = before;
    }
}

/* Finds a mate for `start` along a path that goes in turn by an edge to an unseen line, and by the
 * matching. The path ends in an unmatched line, or in one whose mate is not in `lines` and can be
 * let go. Returns the growth of the matching, 1 or 0, or CC_NONE if there is no such path. */
static int augment(struct crossings *crossings, const uint64_t *graph, const uint64_t *lines,
                   int start) {
    crossings->queue[0] = start;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int line = crossings->queue[head];
        const uint64_t *met = crossings_of(crossings, graph, line);
        int next = bits_first_common(met, crossings->unmatched, crossings->words);
        if (next != CC_NONE) {
            crossings->came_from[next] = line;
            flip_path(crossings, start, next);
            return 1;
        }
        while ((next = bits_first_common(met, crossings->unseen, crossings->words)) != CC_NONE) {
            const int mate = crossings->mate[next];
            bit_clear(crossings->unseen, next);
            crossings->came_from[next] = line;
            if (!bit_test(lines, mate)) {
                bit_set(crossings->unmatched, mate);
                flip_path(crossings, start, next);
                return 0;
            }
            crossings->queue[tail++] = mate;
        }
    }
    return CC_NONE;
}

int crossings_match(struct crossings *crossings, const uint64_t *graph, const uint64_t *lines) {
    const size_t bytes = (size_t)crossings->words * sizeof *lines;
    memcpy(crossings->unmatched, lines, bytes);
    memcpy(crossings->unseen, lines, bytes);
    int size = 0;
    FOR_EACH_BIT (lines, crossings->words, line) {
        if (line >= crossings->second)
            break;
        /* What a failed search has seen leads nowhere until the matching changes. */
        if (augment(crossings, graph, lines, line) != CC_NONE) {
            memcpy(crossings->unseen, lines, bytes);
            size++;
        }
    }
    return size;
}

/* A site that may be used on `line`, where it meets `other`, or anywhere for CC_NONE. */
static int site_on(struct crossings *crossings, int line, int other) {
    const int family = line >= crossings->second;
    const int count = instance_line(crossings->instance, family, line - family * crossings->second,
                                    crossings->squares);
    for (int i = 0; i < count; i++) {
        const int square = crossings->squares[i];
        if (may_use(crossings, square) &&
            (other == CC_NONE || line_through(crossings, !family, square) == other))
            return square;
    }
    return CC_NONE;
}

static void write_squares(struct crossings *crossings, const uint64_t *lines, int *squares) {
    FOR_EACH_BIT (lines, crossings->words, line) {
        const int mate = bit_test(crossings->unmatched, line) ? CC_NONE : crossings->mate[line];
        if (mate < line || !bit_test(lines, mate))
            *squares++ = site_on(crossings, line, mate);
    }
}

/* Gives a piece to a line that the matching has left over. Returns the pieces added, or CC_NONE.
 * Independent pieces are a matching; if no path serves, the lines in reach break Hall's condition.
 */
static int occupy_alone(struct crossings *crossings, const uint64_t *lines, int line) {
    const uint64_t *sites = crossings_of(crossings, crossings->by_site, line);
    if (!crossings->instance->independent)
        return bits_next(sites, crossings->words, 0) >= 0 ? 1 : CC_NONE;
    memset(crossings->unseen, 0xff, (size_t)crossings->words * sizeof *lines);
    return augment(crossings, crossings->by_site, lines, line);
}

/* The pieces that occupy two of the lines each hold a matching of them. So no fewer will do than a
 * piece for each edge of a largest matching, and one for each line that it leaves over. */
int crossings_occupy(struct crossings *crossings, const uint64_t *lines, int *squares) {
    int pieces = crossings_match(crossings, crossings->by_site, lines);
    for (int word = 0; word < crossings->words; word++)
        crossings->unmatched[word] |= ~lines[word];
    FOR_EACH_BIT (lines, crossings->words, line) {
        const int added =
            bit_test(crossings->unmatched, line) ? occupy_alone(crossings, lines, line) : 0;
        if (added == CC_NONE)
            return CC_NONE;
        pieces += added;
    }
    if (squares)
        write_squares(crossings, lines, squares);
    return pieces;
}
