/* Clauses that say that the pieces form one group under attack.
 *
 * They spell out a breadth-first search. The root is the first piece, row by row. Layer d says of
 * each site that it holds a piece at most d attacks from the root, and the last layer must hold
 * every piece. Each variable is defined by earlier ones, and nothing is left to choose. A spanning
 * tree or a flow would be smaller, but a placement has many of those. */
#include "encoders/connectivity.h"

#include <assert.h>

#include "base/minmax.h"

struct layers {
    struct cnf *cnf;
    const struct instance *instance;
    int *reached, *next; /* literals by square, in this layer and the next */
    int *lines;          /* literals by line: it holds a piece of this layer */
    int *scratch;
};

/* Makes the first layer, and returns the literal of "there are two pieces or more". */
static int find_root(struct layers *layers) {
    const struct instance *instance = layers->instance;
    int earlier = CNF_FALSE;
    int several = CNF_FALSE;
    for (int square = 0; square < instance->squares && cnf_ok(layers->cnf); square++) {
        const int piece = instance_site(instance, square) ? cnf_square(square) : CNF_FALSE;
        layers->reached[square] = cnf_and(layers->cnf, piece, -earlier, true);
        const int later = cnf_and(layers->cnf, piece, earlier, true);
        several = cnf_or(layers->cnf, (const int[]){several, later}, 2, true);
        earlier = cnf_or(layers->cnf, (const int[]){earlier, piece}, 2, true);
    }
    return several;
}

/* The layers imply that each of several pieces is attacked, but a solver is slow to see it. */
static void forbid_lone_pieces(struct layers *layers, int several) {
    const struct instance *instance = layers->instance;
    int *clause = layers->scratch;
    for (int square = 0; square < instance->squares && cnf_ok(layers->cnf); square++) {
        if (!instance_site(instance, square))
            continue;
        const int count =
            instance_keep_sites(instance, clause, instance_reach(instance, square, clause));
        assert(count >= 1 && count <= instance->reach_max && clause[0] == square);
        for (int i = 0; i < count; i++)
            clause[i] = i ? cnf_square(clause[i]) : -cnf_square(square);
        clause[count] = -several;
        cnf_add(layers->cnf, clause, count + 1);
    }
}

static void reach_lines(struct layers *layers, int family) {
    const struct line_family *lines = &layers->instance->families[family];
    for (int index = 0; index < lines->count && cnf_ok(layers->cnf); index++) {
        const int count = instance_line(layers->instance, family, index, layers->scratch);
        for (int i = 0; i < count; i++)
            layers->scratch[i] = layers->reached[layers->scratch[i]];
        layers->lines[lines->first + index] = cnf_or(layers->cnf, layers->scratch, count, true);
    }
}

static int reach_site(struct layers *layers, int square) {
    const struct instance *instance = layers->instance;
    int sources[1 + LEAPS_MAX + RIDES_MAX];
    int count = instance_leaps(instance, square, sources);
    for (int i = 0; i < count; i++)
        sources[i] = layers->reached[sources[i]];
    assert(count <= LEAPS_MAX && instance_site(instance, square)); /* a site has all its lines */
    sources[count++] = layers->reached[square];
    for (int family = 0; family < instance->family_count; family++)
        sources[count++] = layers->lines[instance->families[family].first +
                                         instance_line_of(instance, family, square)];
    const int near = cnf_or(layers->cnf, sources, cnf_drop_repeats(sources, count), true);
    return cnf_and(layers->cnf, cnf_square(square), near, true);
}

static void add_layer(struct layers *layers) {
    const struct instance *instance = layers->instance;
    for (int family = 0; family < instance->family_count; family++)
        reach_lines(layers, family);
    for (int square = 0; square < instance->squares && cnf_ok(layers->cnf); square++)
        layers->next[square] =
            instance_site(instance, square) ? reach_site(layers, square) : CNF_FALSE;
    int *spare = layers->reached;
    layers->reached = layers->next;
    layers->next = spare;
}

/* A shortest chain of attacks meets no piece twice, and uses no line twice. */
static int longest_chain(const struct instance *instance, int k) {
    const int pieces = k == CC_NONE ? instance->site_count : smaller(k, instance->site_count);
    return instance->leap_count ? pieces - 1 : smaller(pieces - 1, instance->line_count);
}

void connectivity_require(struct cnf *cnf, const struct instance *instance, int k) {
    const size_t squares = (size_t)instance->squares;
    int *room = pool_alloc(&cnf->pool, 2 * squares + instance->line_count + instance->reach_max + 1,
                           sizeof *room);
    if (!room)
        return;
    struct layers layers = {.cnf = cnf,
                            .instance = instance,
                            .reached = room,
                            .next = room + squares,
                            .lines = room + 2 * squares,
                            .scratch = room + 2 * squares + instance->line_count};
    forbid_lone_pieces(&layers, find_root(&layers));
    for (int depth = longest_chain(instance, k); depth > 0 && cnf_ok(cnf); depth--)
        add_layer(&layers);
    for (int square = 0; square < instance->squares && cnf_ok(cnf); square++)
        if (instance_site(instance, square))
            CNF_ADD(cnf, -cnf_square(square), layers.reached[square]);
    pool_free(&cnf->pool, room);
}
