/* The frame count: what follows for queens on a full board from the outermost empty lines
 * (after Davies, github.com/jasondavies/queen-domination). docs/verifying.md has the proof.
 *
 * The frame is the border of the box that the outermost empty rows and columns span. A square of
 * it whose row and column are both empty needs a diagonal, of either kind. At most 2k diagonals are
 * occupied, and each meets the frame at most twice. With k near half the side, that is barely
 * enough, so nearly every meeting must go to a needy square that has no other. The same holds for
 * the two sides that lie farther apart, which a diagonal meets at most once. */
#include "encoders/frame.h"

#include <stdlib.h>

#include "board/geometry.h"
#include "encoders/cardinality.h"

/* One of the two counts. */
struct waste {
    const struct formula *formula;
    const struct frame *frame;
    struct cnf *cnf;
    int reach;     /* the meetings that a diagonal is credited with */
    int slack;     /* the bound on the true literals */
    int *literals; /* one for each meeting that may be wasted */
    int count;
    size_t capacity;
    uint8_t meetings[2][LINE_MAX_COUNT]; /* by slanted family and line */
};

bool frame_applies(const struct formula *formula) {
    const cc_problem *problem = formula->spec.problem;
    const int k = formula->spec.k;
    return problem->goal == CC_GUARD && formula->spec.encoding.cover == COVER_LINES &&
           problem->piece->families == FAMILIES_ALL && !problem->piece->leap_count &&
           problem_count(problem, SQUARE_MARKED) == problem_squares(problem) && k != CC_NONE &&
           k <= problem->rows - 2 && k <= problem->cols - 2;
}

int frame_slack(const struct formula *formula) {
    const cc_problem *problem = formula->spec.problem;
    return 8 * formula->spec.k - 2 * problem->rows - 2 * problem->cols + 4;
}

/* Notes that `times` meetings are wasted if `literal` is true. */
static void charge(struct waste *waste, int literal, int times) {
    if (literal == CNF_TRUE)
        waste->slack -= times;
    if (abs(literal) == CNF_TRUE || times <= 0)
        return;
    int *literals = pool_reserve(&waste->cnf->pool, waste->literals, &waste->capacity,
                                 (size_t)waste->count + (size_t)times, sizeof *literals);
    if (!literals)
        return;
    waste->literals = literals;
    while (times--)
        literals[waste->count++] = literal;
}

/* Charges for each line by which the family falls short of k. */
static void charge_shortfall(struct waste *waste, int family, int times) {
    const int k = waste->formula->spec.k;
    for (int missing = 1; missing <= k && (missing - 1) * times <= waste->slack; missing++)
        charge(waste, -unary_at_least(waste->formula->occupied[family], k + 1 - missing), times);
}

/* Of the two diagonals through a square, and `crossed`, which says that it is not needy, one at
 * least is true. Each further one is a wasted meeting. */
static void charge_square(struct waste *waste, int square, int crossed) {
    const struct formula *formula = waste->formula;
    int slants[2];
    for (int i = 0; i < 2; i++) {
        const int line = line_of(formula->spec.problem, FAMILY_DIAGONAL + i, square);
        slants[i] = formula->lines[FAMILY_DIAGONAL + i][line];
        waste->meetings[i][line]++;
    }
    const int two = cnf_variable(waste->cnf);
    CNF_ADD(waste->cnf, -slants[0], -slants[1], two);
    CNF_ADD(waste->cnf, -slants[0], -crossed, two);
    CNF_ADD(waste->cnf, -slants[1], -crossed, two);
    charge(waste, two, 1);
    if (crossed != CNF_FALSE) {
        const int three = cnf_variable(waste->cnf);
        CNF_ADD(waste->cnf, -slants[0], -slants[1], -crossed, three);
        charge(waste, three, 1);
    }
}

/* The two sides that the lines of `family` cross, with or without the corners. Every empty line of
 * the family crosses both, so each one that is missing from the k makes two more squares needy. */
static void charge_sides(struct waste *waste, int family, bool corners) {
    const struct frame *frame = waste->frame;
    const cc_problem *problem = waste->formula->spec.problem;
    const int ends[] = {frame->first[!family], frame->last[!family]};
    for (int index = frame->first[family]; index <= frame->last[family]; index++) {
        const bool corner = index == frame->first[family] || index == frame->last[family];
        const struct line line = line_squares(problem, family, index);
        for (int i = 0; i < 2 && (corners || !corner); i++)
            charge_square(waste, line.first + ends[i] * line.step,
                          corner ? CNF_FALSE : waste->formula->lines[family][index]);
    }
    charge_shortfall(waste, family, 2);
}

/* Charges the diagonals for the meetings that they lack, and adds the bound. */
static void settle(struct waste *waste) {
    const struct formula *formula = waste->formula;
    for (int i = 0; i < 2; i++) {
        const int family = FAMILY_DIAGONAL + i;
        for (int line = 0; line < line_count(formula->spec.problem, family); line++) {
            const int lacking = waste->reach - waste->meetings[i][line];
            charge(waste, formula->lines[family][line], lacking);
            /* A diagonal of a square box meets two opposite sides, in the corners. */
            if (lacking < 0) {
                waste->slack++;
                charge(waste, -formula->lines[family][line], 1);
            }
        }
    }
    charge_shortfall(waste, FAMILY_DIAGONAL, waste->reach);
    charge_shortfall(waste, FAMILY_ANTIDIAGONAL, waste->reach);
    cardinality_bound(waste->cnf, CARDINALITY_SEQCOUNTER, waste->literals, waste->count,
                      BOUND_AT_MOST, waste->slack);
    pool_free(&waste->cnf->pool, waste->literals);
}

void frame_constrain(const struct formula *formula, const struct frame *frame, struct cnf *cnf) {
    struct waste whole = {formula, frame, cnf, .reach = 2, .slack = frame_slack(formula)};
    charge_sides(&whole, FAMILY_ROW, true);
    charge_sides(&whole, FAMILY_COLUMN, false);
    settle(&whole);
    for (int family = FAMILY_ROW; family <= FAMILY_COLUMN; family++) {
        const int length = frame->last[family] - frame->first[family];
        const int distance = frame->last[!family] - frame->first[!family];
        if (distance < length)
            continue;
        const int slack = 4 * formula->spec.k - 2 * line_count(formula->spec.problem, family);
        struct waste sides = {formula, frame, cnf, .reach = 1, .slack = slack};
        charge_sides(&sides, family, true);
        settle(&sides);
    }
}
