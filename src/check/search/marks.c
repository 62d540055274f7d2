/* The rules for a search that puts down one piece after another. Each is a lemma in docs/audit.md.
 *
 * A case has some pieces down, the marks that they leave unguarded, and the candidates: the squares
 * where the other pieces may go. Both are the first so many of one list for the whole stack. A
 * member is removed by swapping it past that number, so the cases below keep their own. */
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "check/search/checker.h"

enum { MARKS, CANDIDATES };

struct mark_spot {
    int square;
    int16_t row, col;
};

struct mark_case {
    int count[2]; /* of marks and of candidates */
    int pieces;   /* yet to be put down */
    int twins;    /* how many squares its last piece stands for */
};

struct mark_rules {
    bool straight, slanted; /* how the piece slides */
    unsigned leaps;         /* bit n: it leaps to the squares at a squared distance of n */
    int near_count;         /* its own square, and those that it leaps to */
    struct mark_spot near[9];
    bool refuting;
    bool smallest; /* only solutions of the least size matter */
    struct mark_spot *list[2];
    int *place[2];       /* by square: its index in the list, or INT_MAX */
    int base;            /* the candidates that the reductions have left */
    uint64_t reductions; /* a hash of them */
    int *weight;         /* by square: a witness, of which only that it is positive is known */
    int64_t *value;      /* by index of candidate */
    int64_t *line_total[LINE_KINDS];
    struct mark_spot *found[3]; /* room for what list_joined finds */
    struct mark_case *cases;
};

static struct mark_spot spot_of(const struct search_checker *checker, int square) {
    const int cols = checker->problem->cols;
    return (struct mark_spot){square, (int16_t)(square / cols), (int16_t)(square % cols)};
}

static bool holds(const struct search_checker *checker, int list, int square) {
    return in_range(square, checker->problem->rows * checker->problem->cols) &&
           checker->marks->place[list][square] < checker->marks->cases[checker->top].count[list];
}

static void take_out(const struct search_checker *checker, int list, int square) {
    const struct mark_rules *rules = checker->marks;
    const int index = rules->place[list][square], last = --rules->cases[checker->top].count[list];
    const struct mark_spot spot = rules->list[list][index], other = rules->list[list][last];
    rules->list[list][rules->place[list][other.square] = index] = other;
    rules->list[list][rules->place[list][square] = last] = spot;
}

/* Whether a piece on either square occupies or attacks the other. */
static bool joins(const struct mark_rules *rules, struct mark_spot first, struct mark_spot second) {
    const int down = abs(first.row - second.row), across = abs(first.col - second.col);
    const int distance = down * down + across * across;
    return (rules->straight & (!down | !across)) | (rules->slanted & (down == across)) |
           (distance < 8 && rules->leaps >> distance & 1);
}

/* Writes the members of a list that are joined to `spot`, and returns how many they are. */
static int list_joined(const struct search_checker *checker, int list, struct mark_spot spot,
                       struct mark_spot *found) {
    const struct mark_rules *rules = checker->marks;
    const int members = rules->cases[checker->top].count[list], cols = checker->problem->cols;
    int count = 0;
    if (rules->straight || rules->slanted) {
        for (int i = 0; i < members; i++) {
            found[count] = rules->list[list][i];
            count += joins(rules, spot, found[count]);
        }
        return count;
    }
    for (int i = 0; i < rules->near_count; i++) {
        const int row = spot.row + rules->near[i].row, col = spot.col + rules->near[i].col;
        found[count] = (struct mark_spot){row * cols + col, (int16_t)row, (int16_t)col};
        count += in_range(col, cols) && holds(checker, list, row * cols + col);
    }
    return count;
}

static bool joins_all(const struct mark_rules *rules, struct mark_spot spot,
                      const struct mark_spot *others, int count) {
    while (count && joins(rules, spot, others[count - 1]))
        count--;
    return !count;
}

/* Whether `wide` is joined to every member of the list that `narrow` is. */
static bool includes(const struct search_checker *checker, int list, int wide, int narrow) {
    struct mark_spot *found = checker->marks->found[0];
    const int count = list_joined(checker, list, spot_of(checker, narrow), found);
    return joins_all(checker->marks, spot_of(checker, wide), found, count);
}

/* Takes out the marks that a piece guards and, if pieces are independent, the candidates. */
static void apply_piece(const struct search_checker *checker, int square) {
    struct mark_spot *found = checker->marks->found[0];
    for (int list = MARKS; list <= (checker->problem->independent ? CANDIDATES : MARKS); list++)
        for (int count = list_joined(checker, list, spot_of(checker, square), found); count;)
            take_out(checker, list, found[--count].square);
}

static void learn_piece(struct mark_rules *rules, const char *name) {
    const bool queen = strcmp(name, "queen") == 0;
    rules->straight = queen || strcmp(name, "rook") == 0;
    rules->slanted = queen || strcmp(name, "bishop") == 0;
    rules->leaps = 1 | (strcmp(name, "king") ? 0 : 1 << 1 | 1 << 2) | !strcmp(name, "knight") << 5;
    for (int row = -2; row <= 2; row++)
        for (int col = -2; col <= 2; col++)
            if (rules->leaps >> (row * row + col * col) & 1)
                rules->near[rules->near_count++] =
                    (struct mark_spot){0, (int16_t)row, (int16_t)col};
}

static bool allocate(struct mark_rules *rules, const struct search_checker *checker,
                     struct pool *pool) {
    const int lines = checker->problem->rows + checker->problem->cols;
    const size_t squares = (size_t)checker->problem->rows * checker->problem->cols;
    for (int list = MARKS; list <= CANDIDATES; list++) {
        rules->list[list] = pool_alloc(pool, squares, sizeof(struct mark_spot));
        rules->place[list] = pool_alloc(pool, squares, sizeof(int));
    }
    for (int i = 0; i < 3; i++)
        rules->found[i] = pool_alloc(pool, 2 * (size_t)lines + 10, sizeof(struct mark_spot));
    for (int kind = 0; kind < LINE_KINDS; kind++)
        rules->line_total[kind] = pool_alloc(pool, (size_t)lines, sizeof(int64_t));
    rules->weight = pool_alloc(pool, squares, sizeof *rules->weight);
    rules->value = pool_alloc(pool, squares, sizeof *rules->value);
    rules->cases = pool_alloc(pool, (size_t)checker->k + 1, sizeof *rules->cases);
    return !budget_stopped(pool->budget);
}

/* A fixed piece where none may stand, or that clashes, leaves no solution and so no case. */
static bool put_fixed_pieces(struct search_checker *checker) {
    const cc_problem *problem = checker->problem;
    for (int square = 0, count = 0; square < problem->rows * problem->cols; square++) {
        if (!(problem->flags[square] & SQUARE_FIXED))
            continue;
        if (!holds(checker, CANDIDATES, square))
            return false;
        take_out(checker, CANDIDATES, square);
        apply_piece(checker, checker->squares[count++] = square);
    }
    return true;
}

bool mark_rules_begin(struct search_checker *checker, struct pool *pool) {
    const cc_problem *problem = checker->problem;
    struct mark_rules *rules = checker->marks = pool_alloc(pool, 1, sizeof *rules);
    if (!rules || !allocate(rules, checker, pool))
        return false;
    learn_piece(rules, problem->piece->name);
    rules->refuting = checker->ledger->kind == SEARCH_REFUTATION;
    rules->smallest = rules->refuting || checker->k <= checker->ledger->lower;
    struct mark_case *root = rules->cases;
    *root = (struct mark_case){.pieces = checker->k - checker->ledger->fixed, .twins = 1};
    for (int square = 0; square < problem->rows * problem->cols; square++) {
        rules->weight[square] = 1;
        for (int list = MARKS; list <= CANDIDATES; list++) {
            const bool member = problem->flags[square] & (list ? SQUARE_USABLE : SQUARE_MARKED);
            rules->place[list][square] = member ? root->count[list] : INT_MAX;
            if (member)
                rules->list[list][root->count[list]++] = spot_of(checker, square);
        }
    }
    checker_close(checker, !put_fixed_pieces(checker));
    rules->base = root->count[CANDIDATES];
    return true;
}

uint64_t mark_rules_hash(const struct search_checker *checker) {
    const struct mark_rules *rules = checker->marks;
    const struct mark_case *at = &rules->cases[checker->top];
    uint64_t candidates = 0, hash = hash_with(rules->reductions, (uint64_t)at->pieces);
    for (int i = 0; i < at->count[CANDIDATES]; i++)
        candidates += hash_with(0, (uint64_t)rules->list[CANDIDATES][i].square);
    for (int depth = 1; depth <= checker->top; depth++) {
        hash = hash_with(hash, (uint64_t)checker->squares[checker->ledger->fixed + depth - 1]);
        hash = hash_with(hash, (uint64_t)rules->cases[depth].twins);
    }
    return hash_with(hash, candidates);
}

/* "Twins": takes out the candidates that guard just what `square` does, and counts them. */
static int take_twins(const struct search_checker *checker, int square) {
    const struct mark_rules *rules = checker->marks;
    struct mark_spot *marks = rules->found[1], *guards = rules->found[2];
    const int count = list_joined(checker, MARKS, spot_of(checker, square), marks);
    int twins = 0;
    for (int i = count ? list_joined(checker, CANDIDATES, marks[0], guards) : 0; i--;)
        if (joins_all(rules, guards[i], marks, count) &&
            includes(checker, MARKS, square, guards[i].square)) {
            take_out(checker, CANDIDATES, guards[i].square);
            twins++;
        }
    return twins;
}

static bool put_piece(struct search_checker *checker, int square, bool merging) {
    struct mark_case *at = &checker->marks->cases[checker->top];
    if (!at->pieces || !holds(checker, CANDIDATES, square))
        return false;
    take_out(checker, CANDIDATES, square);
    const int twins = 1 + (merging ? take_twins(checker, square) : 0);
    checker->squares[checker->ledger->fixed + checker->top++] = square;
    at[1] = (struct mark_case){{at->count[MARKS], at->count[CANDIDATES]}, at->pieces - 1, twins};
    apply_piece(checker, square);
    return true;
}

static int64_t *line_total(const struct search_checker *checker, int kind, struct mark_spot spot) {
    const int lines[LINE_KINDS] = {
        spot.row, spot.col, spot.col - spot.row + checker->problem->rows - 1, spot.row + spot.col};
    return &checker->marks->line_total[kind][lines[kind]];
}

/* Adds up the marks' weights, or with `evenly` the marks, on each line. Returns the total. */
static int64_t total_lines(const struct search_checker *checker, bool evenly) {
    const struct mark_rules *rules = checker->marks;
    const size_t lines = (size_t)checker->problem->rows + checker->problem->cols;
    int64_t total = 0;
    for (int kind = 0; kind < LINE_KINDS; kind++)
        memset(rules->line_total[kind], 0, lines * sizeof(int64_t));
    for (int i = 0; i < rules->cases[checker->top].count[MARKS]; i++) {
        const struct mark_spot mark = rules->list[MARKS][i];
        const int weight = evenly ? 1 : rules->weight[mark.square];
        total += weight;
#pragma GCC unroll 4
        for (int kind = 0; kind < LINE_KINDS; kind++)
            *line_total(checker, kind, mark) += weight;
    }
    return total;
}

/* The weight that a piece would guard, after total_lines. */
static int64_t value_of(const struct search_checker *checker, struct mark_spot spot) {
    const struct mark_rules *rules = checker->marks;
    int64_t value = 0;
    if (!rules->straight && !rules->slanted) {
        for (int count = list_joined(checker, MARKS, spot, rules->found[0]); count--;)
            value += rules->weight[rules->found[0][count].square];
        return value;
    }
    const int64_t own = holds(checker, MARKS, spot.square) * rules->weight[spot.square];
#pragma GCC unroll 4
    for (int kind = 0; kind < LINE_KINDS; kind++)
        if (kind < LINE_DIAGONAL ? rules->straight : rules->slanted)
            value += *line_total(checker, kind, spot) - own;
    return value + own;
}

/* Each value is below 2^12 weights of under 2^31, and weigh adds up one for each square. */
_Static_assert(BOARD_MAX_SIDE <= 1 << 10, "the slack must fit 63 bits");

/* "Weights": by how much the pieces might guard more than the total. It fills in the values. */
static int64_t weigh(const struct search_checker *checker, int64_t threshold) {
    const struct mark_rules *rules = checker->marks;
    const struct mark_case *at = &rules->cases[checker->top];
    int64_t slack =
        smaller(at->pieces, at->count[CANDIDATES]) * threshold - total_lines(checker, false);
    for (int i = 0; i < at->count[CANDIDATES]; i++) {
        rules->value[i] = value_of(checker, rules->list[CANDIDATES][i]);
        slack += rules->value[i] > threshold ? rules->value[i] - threshold : 0;
    }
    return slack;
}

static bool drop(const struct search_checker *checker, int threshold, int cutoff) {
    const struct mark_rules *rules = checker->marks;
    const int64_t slack = weigh(checker, threshold);
    if (cutoff > rules->smallest && (cutoff > threshold - slack || cutoff > threshold))
        return false;
    for (int i = rules->cases[checker->top].count[CANDIDATES]; i--;)
        if (rules->value[i] < cutoff)
            take_out(checker, CANDIDATES, rules->list[CANDIDATES][i].square);
    return true;
}

/* "Crowded". None of the pieces both slides and leaps. */
static bool is_crowded(const struct search_checker *checker, int pieces) {
    const struct mark_rules *rules = checker->marks;
    const int from_outside = pieces * (2 * rules->straight + 2 * rules->slanted - 1);
    total_lines(checker, true);
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        int needed = 0;
        for (int line = 0; line < checker->problem->rows + checker->problem->cols; line++)
            needed += rules->line_total[kind][line] > from_outside;
        if (needed > pieces && (kind < LINE_DIAGONAL ? rules->straight : rules->slanted))
            return true;
    }
    return false;
}

/* Counts the ways to choose the pieces from `choices` squares. */
static void count_choices(struct search_checker *checker, int choices, int pieces) {
    mpz_t ways;
    mpz_init(ways);
    mpz_bin_uiui(ways, (unsigned long)choices, (unsigned long)pieces);
    for (int depth = 1; depth <= checker->top; depth++)
        mpz_mul_ui(ways, ways, (unsigned long)checker->marks->cases[depth].twins);
    mpz_add(checker->count, checker->count, ways);
    mpz_clear(ways);
}

/* "Settle": counts the solutions of a case that is easy. A refutation must find none. */
static bool settle(struct search_checker *checker, const struct mark_case *at) {
    const struct mark_rules *rules = checker->marks;
    const bool naming = checker->ledger->naming != NAMING_NONE;
    const int marks = at->count[MARKS], candidates = at->count[CANDIDATES];
    if (rules->refuting ? !at->pieces && marks : candidates < at->pieces || (!at->pieces && marks))
        return true;
    if (!checker_answers(checker) || (rules->refuting && !marks) ||
        (at->pieces > 1 && (marks || naming || checker->problem->independent)))
        return false;
    int choices = 0;
    for (int i = 0; i < candidates && at->pieces; i++) {
        const struct mark_spot candidate = rules->list[CANDIDATES][i];
        if (!joins_all(rules, candidate, rules->list[MARKS], marks))
            continue;
        if (rules->refuting)
            return false;
        choices++;
        checker->squares[checker->k - 1] = candidate.square;
        if (naming)
            checker_count_orbit(checker, 1, 1);
    }
    if (naming && !at->pieces)
        checker_count_orbit(checker, 1, 1);
    else if (!naming && (choices || !at->pieces))
        count_choices(checker, choices, at->pieces);
    return true;
}

/* Whether nothing has happened yet but reductions. */
static bool is_reducing(const struct search_checker *checker) {
    return checker->top == 0 && checker->marks->cases[0].count[CANDIDATES] == checker->marks->base;
}

/* Whether the square was a candidate after the reductions, and is no longer. */
static bool is_lost(const struct search_checker *checker, int square) {
    return in_range(square, checker->problem->rows * checker->problem->cols) &&
           checker->marks->place[CANDIDATES][square] < checker->marks->base &&
           !holds(checker, CANDIDATES, square);
}

/* Takes out a mark or a candidate that a rule has shown to be needless. */
static bool remove_needless(const struct search_checker *checker, int list, int square) {
    struct mark_rules *rules = checker->marks;
    if (is_reducing(checker)) {
        rules->base -= list == CANDIDATES;
        rules->reductions = hash_with(rules->reductions, 2 * (uint64_t)square + list);
    }
    take_out(checker, list, square);
    return true;
}

/* "Replace". */
static bool replace(const struct search_checker *checker, int square, int replacement) {
    const bool available = is_reducing(checker)
                               ? holds(checker, CANDIDATES, replacement) && replacement != square
                               : is_lost(checker, replacement);
    return checker->marks->refuting && !checker->problem->independent && available &&
           holds(checker, CANDIDATES, square) && includes(checker, MARKS, replacement, square) &&
           remove_needless(checker, CANDIDATES, square);
}

/* "Image". */
static bool lose_image(const struct search_checker *checker, int square, int symmetry) {
    if (!checker->marks->refuting || !is_lost(checker, square) || !in_range(symmetry, SYMMETRIES) ||
        !(checker->ledger->symmetries >> symmetry & 1))
        return false;
    const int *pieces = checker->squares + checker->ledger->fixed;
    for (int i = 0; i < checker->top; i++)
        if (square_image(checker->problem, symmetry, pieces[i]) != pieces[i])
            return false;
    const int image = square_image(checker->problem, symmetry, square);
    if (holds(checker, CANDIDATES, image))
        take_out(checker, CANDIDATES, image);
    return true;
}

/* Whether the square is in the list, and joined to nothing in the other. */
static bool is_isolated(const struct search_checker *checker, int list, int square) {
    return holds(checker, list, square) &&
           !list_joined(checker, !list, spot_of(checker, square), checker->marks->found[0]);
}

bool mark_rules_step(struct search_checker *checker, struct step step) {
    struct mark_rules *rules = checker->marks;
    struct mark_case *at = &rules->cases[checker->top];
    const int square = step.first;
    switch (step.kind) {
    case STEP_PIECE:
        return put_piece(checker, square, false);
    case STEP_TWINS:
        return rules->smallest && !rules->refuting && !checker->problem->independent &&
               checker->ledger->naming == NAMING_NONE && put_piece(checker, square, true);
    case STEP_WEIGHT:
        return holds(checker, MARKS, square) && step.second > 0 &&
               (rules->weight[square] = step.second);
    case STEP_SHORT:
        return checker_close(checker, step.first >= 0 && weigh(checker, step.first) < 0);
    case STEP_DROP:
        return step.first >= 0 && drop(checker, step.first, step.second);
    case STEP_CROWDED:
        return checker_close(checker, is_crowded(checker, at->pieces));
    case STEP_BARE:
        return checker_close(checker, is_isolated(checker, MARKS, square));
    case STEP_SETTLE:
        return checker_close(checker, settle(checker, at));
    case STEP_IDLE:
        return rules->smallest && is_isolated(checker, CANDIDATES, square) &&
               remove_needless(checker, CANDIDATES, square);
    case STEP_REPLACE:
        return replace(checker, square, step.second);
    case STEP_IMPLIED:
        return is_reducing(checker) && holds(checker, MARKS, square) && square != step.second &&
               holds(checker, MARKS, step.second) &&
               includes(checker, CANDIDATES, square, step.second) &&
               remove_needless(checker, MARKS, square);
    case STEP_IMAGE:
        return lose_image(checker, square, step.second);
    case STEP_ENOUGH:
        if (rules->refuting)
            at->pieces = smaller(at->pieces, smaller(at->count[MARKS], at->count[CANDIDATES]));
        return rules->refuting;
    default:
        return false;
    }
}
