/* The edges, and the lemmas of "Matching" in docs/audit.md.
 *
 * An edge is named by its antidiagonal, whose parity is its colour. One step's case is much like
 * the last one's, so the sets and counts that the lemmas need are kept, and only what differs is
 * changed. Each of them has an invariant that does not mention a case, so the order in which cases
 * come cannot matter. */
#include <assert.h>

#include "base/lanes.h"
#include "base/minmax.h"
#include "check/search/lines.h"

/* Some lines of one kind, and all edges that lie on them. */
struct selection {
    struct line_set lines, edges;
};

/* Some edges, and how many of them lie on each line of one axis. */
struct packing {
    struct line_set edges;
    int on_line[LINES_MAX];
    int lines_over[LINES_MAX + 1]; /* by n: how many lines have more than n */
};

struct edges {
    struct line_set all;
    int line_of[SET_END][2];          /* by edge: its row and its column */
    int on_diagonal[SET_END];         /* the edge plus 1, or 0 */
    struct line_set on[2][LINES_MAX]; /* by axis and line */
    struct selection empty[2];        /* by axis */
    struct selection undecided[2];    /* by axis */
    struct selection diagonals;       /* the occupied ones */
    struct packing packings[2];       /* by axis */
};

struct edges *edges_new(struct pool *pool) {
    return pool_alloc(pool, 1, sizeof(struct edges));
}

/* Adds an edge to the packing of one axis, or takes it out. */
static void toggle_packed(struct edges *edges, int axis, int edge) {
    struct packing *packing = &edges->packings[axis];
    const int line = edges->line_of[edge][axis], change = set_has(&packing->edges, edge) ? -1 : 1;
    const int lesser = packing->on_line[line] - (change < 0);
    assert(in_range(lesser, LINES_MAX));
    set_toggle_if(&packing->edges, edge, true);
    packing->on_line[line] += change;
    packing->lines_over[lesser] += change;
}

static void toggle_selected(struct selection *selection, int line, int edge) {
    set_toggle_if(&selection->edges, edge, set_has(&selection->lines, line));
}

/* Adds the square that line_of names to the edges, or takes it out. */
static void toggle_edge(struct edges *edges, const struct search_checker *checker, int edge) {
    const int lines[2] = {edges->line_of[edge][LINE_ROW], edges->line_of[edge][LINE_COLUMN]};
    const int diagonal = diagonal_of(checker, lines[LINE_ROW], lines[LINE_COLUMN]);
    set_toggle_if(&edges->all, edge, true);
    edges->on_diagonal[diagonal] ^= edge + 1;
    toggle_selected(&edges->diagonals, diagonal, edge);
    UNROLLED
    for (int axis = LINE_ROW; axis <= LINE_COLUMN; axis++) {
        set_toggle_if(&edges->on[axis][lines[axis]], edge, true);
        toggle_selected(&edges->empty[axis], lines[axis], edge);
        toggle_selected(&edges->undecided[axis], lines[axis], edge);
        if (set_has(&edges->packings[axis].edges, edge))
            toggle_packed(edges, axis, edge);
    }
}

void edges_add(struct edges *edges, const struct search_checker *checker, int row, int col) {
    const int edge = row + col, displaced = edges->on_diagonal[diagonal_of(checker, row, col)] - 1;
    if (displaced == edge)
        return;
    if (displaced >= 0)
        toggle_edge(edges, checker, displaced);
    if (set_has(&edges->all, edge))
        toggle_edge(edges, checker, edge);
    edges->line_of[edge][LINE_ROW] = row;
    edges->line_of[edge][LINE_COLUMN] = col;
    toggle_edge(edges, checker, edge);
}

/* Selects these rows, or columns, and returns their edges. No edge is on two of them. */
static struct line_set select_lines(struct selection *selection, const struct line_set *on,
                                    line_bits lines) {
    struct line_set found = selection->edges;
    for (line_bits rest = set_low(&selection->lines) ^ lines; rest; rest &= rest - 1)
        found = set_xor(found, on[lowest_line(rest)]);
    *selection = (struct selection){set_at(lines, 0), found};
    return found;
}

static struct line_set select_diagonals(struct edges *edges, const struct line_set *lines) {
    struct selection *selection = &edges->diagonals;
    for (int i = 0; i < SET_WORDS; i++)
        for (uint64_t rest = selection->lines.word[i] ^ lines->word[i]; rest; rest &= rest - 1) {
            const int edge = edges->on_diagonal[64 * i + __builtin_ctzll(rest)] - 1;
            set_toggle_if(&selection->edges, larger(edge, 0), edge >= 0);
        }
    selection->lines = *lines;
    return selection->edges;
}

/* "Packing": the `pending` edges of one axis that are left if its fullest lines are occupied. */
static int edges_left(struct edges *edges, int axis, struct line_set pending, int occupied) {
    const struct packing *packing = &edges->packings[axis];
    const struct line_set changes = set_xor(packing->edges, pending);
    for (int i = 0; i < SET_WORDS; i++)
        for (uint64_t rest = changes.word[i]; rest; rest &= rest - 1)
            toggle_packed(edges, axis, 64 * i + __builtin_ctzll(rest));
    int left = 0;
    for (int n = 0; packing->lines_over[n] > occupied; n++)
        left += packing->lines_over[n] - occupied;
    return left;
}

/* How many members have the parity of `number`. Two words' worth of them fit into one. */
static int with_parity(struct line_set set, int number) {
    const uint64_t even = UINT64_MAX / 3;
    int count = 0;
    for (int i = 0; i < SET_WORDS; i += 2)
        count += lines_in_word((set.word[i] >> (number & 1) & even) |
                               (set.word[i + 1] >> (number & 1) & even) << 1);
    return count;
}

/* "Ends": the queens that are needed. `length` is that of the axis's lines within the window. */
static int queens_for_ends(const struct edges *edges, int axis, struct line_set pending,
                           int occupied, int length, const int needed[2]) {
    const struct line_set ends =
        set_and(pending, set_or(edges->on[!axis][0], edges->on[!axis][length - 1]));
    const int even = needed[0] + with_parity(ends, 0), odd = needed[1] + with_parity(ends, 1);
    if (length % 2)
        return (even + 1) / 2 + (odd + 1) / 2 - occupied;
    return (larger(even - occupied, 0) + 1) / 2 + (larger(odd - occupied, 0) + 1) / 2;
}

static bool refute(struct edges *edges, const struct search_checker *checker,
                   const struct line_pattern *pattern) {
    const struct line_set *occupied = pattern->occupied;
    const struct line_set met =
        set_or(occupied[LINE_ANTIDIAGONAL], select_diagonals(edges, &occupied[LINE_DIAGONAL]));
    struct line_set unmet[2]; /* by axis: the unmet edges on its empty lines */
    for (int axis = LINE_ROW; axis <= LINE_COLUMN; axis++)
        unmet[axis] = set_minus(
            select_lines(&edges->empty[axis], edges->on[axis], set_low(&pattern->empty[axis])),
            met);
    const struct line_set bare = set_and(unmet[LINE_ROW], unmet[LINE_COLUMN]);
    int needed[2], queens = 0;
    for (int colour = 0; colour < 2; colour++) {
        const int diagonals = with_parity(occupied[LINE_DIAGONAL], diagonal_of(checker, 0, colour));
        const int antis = with_parity(occupied[LINE_ANTIDIAGONAL], colour);
        needed[colour] = diagonals + antis + with_parity(bare, colour);
        queens += larger(larger(diagonals, antis), (needed[colour] + 1) / 2);
    }
    if (queens > checker->k)
        return true;
    struct line_set pending[2];
    int most[2]; /* by axis: how many of its undecided lines can be occupied */
    for (int axis = LINE_ROW; axis <= LINE_COLUMN; axis++) {
        const line_bits undecided = lines_below(pattern->size[axis]) &
                                    ~(set_low(&occupied[axis]) | set_low(&pattern->empty[axis]));
        most[axis] = smaller(larger(allowance(checker, pattern, axis), 0), lines_in(undecided));
        pending[axis] = set_and(select_lines(&edges->undecided[axis], edges->on[axis], undecided),
                                unmet[!axis]);
        if (queens_for_ends(edges, axis, pending[axis], most[axis], pattern->size[!axis], needed) >
            checker->k)
            return true;
    }
    int lines = needed[0] + needed[1];
    for (int axis = LINE_ROW; axis <= LINE_COLUMN; axis++)
        lines += edges_left(edges, axis, pending[axis], most[axis]);
    return lines > 2 * checker->k;
}

/* The same code, compiled for processors that count bits in one instruction. */
WIDE __attribute__((flatten)) static bool refute_wide(struct edges *edges,
                                                      const struct search_checker *checker,
                                                      const struct line_pattern *pattern) {
    return refute(edges, checker, pattern);
}

bool edges_refute(struct edges *edges, const struct search_checker *checker,
                  const struct line_pattern *pattern) {
    return (lanes_are_wide(false) ? refute_wide : refute)(edges, checker, pattern);
}
