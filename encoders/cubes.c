/* Splits a formula into cubes, and into the parts that are solved one by one. */
#include "encoders/cubes.h"

#include <stdlib.h>

#include "board/geometry.h"

/* Below the least k the whole formula is solved sooner than its frames are loaded; above the
 * greatest there are too many of them; with more slack the count prunes too little. */
enum { FRAMED_K_MIN = 6, FRAMED_K_MAX = 32, FRAMED_SLACK_MAX = 12 };
enum { DEPTH_MAX = 256 };

/* The cube under construction. */
struct splitter {
    struct cubes *cubes;
    struct cnf *cnf;
    int path[DEPTH_MAX];
    /* For the general split: the literals to branch on, each true once in `odds` times. */
    int branches[DEPTH_MAX];
    int branch_count, odds;
};

static void add_cube(struct splitter *splitter, int depth, const struct frame *frame) {
    struct cubes *cubes = splitter->cubes;
    struct pool *pool = &splitter->cnf->pool;
    for (int i = 0; i < depth; i++)
        if (splitter->path[i] == CNF_FALSE)
            return;
    struct cube *items = pool_reserve(pool, cubes->items, &cubes->item_capacity,
                                      (size_t)cubes->count + 1, sizeof *items);
    cubes->items = items ? items : cubes->items;
    int *literals = pool_reserve(pool, cubes->literals, &cubes->literal_capacity,
                                 cubes->length + (size_t)depth + 1, sizeof *literals);
    cubes->literals = literals ? literals : cubes->literals;
    if (!items || !literals || budget_expired(pool->budget))
        return;
    struct cube cube = {.start = cubes->length, .frame = *frame};
    for (int i = 0; i < depth; i++)
        if (splitter->path[i] != CNF_TRUE)
            literals[cube.start + cube.length++] = splitter->path[i];
    literals[cube.start + cube.length] = 0;
    cubes->length += (size_t)cube.length + 1;
    items[cubes->count++] = cube;
}

/* Whether the comparisons of encoders/lex.c leave a placement that has so many occupied lines
 * outside the top, bottom, left and right of its frame. Its vector begins with margins[0] ones. */
static bool survives_breaking(symmetry_group broken, const int margins[4]) {
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        const int top = (symmetry & SYMMETRY_TRANSPOSE ? 2 : 0) +
                        !!(symmetry & (symmetry & SYMMETRY_TRANSPOSE ? SYMMETRY_FLIP_COLS
                                                                     : SYMMETRY_FLIP_ROWS));
        if (symmetry_in(broken, symmetry) && margins[top] < margins[0])
            return false;
    }
    return !symmetry_in(broken, SYMMETRY_FLIP_COLS) || margins[2] <= margins[3];
}

static void add_frame(struct splitter *splitter, const int margins[4]) {
    const struct formula *formula = splitter->cubes->formula;
    struct frame frame;
    int depth = 0;
    for (int family = FAMILY_ROW; family <= FAMILY_COLUMN; family++) {
        const int count = line_count(formula->spec.problem, family);
        const int first = frame.first[family] = margins[2 * family];
        const int last = frame.last[family] = count - 1 - margins[2 * family + 1];
        for (int index = 0; index < count; index++)
            if (index <= first || index >= last)
                splitter->path[depth++] =
                    (index == first || index == last ? -1 : 1) * formula->lines[family][index];
    }
    add_cube(splitter, depth, &frame);
}

static void split_by_frames(struct splitter *splitter) {
    const struct formula *formula = splitter->cubes->formula;
    const int k = formula->spec.k;
    for (int top = 0; top <= k; top++)
        for (int bottom = 0; top + bottom <= k && cnf_ok(splitter->cnf); bottom++)
            for (int left = 0; left <= k; left++)
                for (int right = 0; left + right <= k; right++) {
                    const int margins[] = {top, bottom, left, right};
                    if (survives_breaking(formula->broken, margins))
                        add_frame(splitter, margins);
                }
}

static void offer_branch(struct splitter *splitter, int literal) {
    for (int i = 0; i < splitter->branch_count; i++)
        if (splitter->branches[i] == literal)
            return;
    if (literal != CNF_FALSE && splitter->branch_count < DEPTH_MAX)
        splitter->branches[splitter->branch_count++] = literal;
}

/* The lines of two families, from the middle outwards, and then the free squares. */
static void choose_branches(struct splitter *splitter) {
    const struct formula *formula = splitter->cubes->formula;
    const cc_problem *problem = formula->spec.problem;
    const int leading = formula_leading_family(formula);
    int places = problem_count(problem, SQUARE_USABLE);
    if (leading != CC_NONE) {
        for (int step = 0; step < problem->rows + problem->cols; step++)
            for (int family = leading; family <= leading + 1; family++) {
                const int count = line_count(problem, family);
                const int index = (count - 1) / 2 + (step % 2 ? (step + 1) / 2 : -step / 2);
                if (step < count)
                    offer_branch(splitter, formula->lines[family][index]);
            }
        places = splitter->branch_count / 2;
    }
    for (int square = 0; square < problem_squares(problem) && splitter->branch_count < DEPTH_MAX;
         square++)
        if (problem_usable(problem, square) && !problem_fixed(problem, square))
            offer_branch(splitter, cnf_square(square));
    const int k = formula->spec.k;
    splitter->odds = k > 0 && places / k > 2 ? places / k : 2;
}

/* Shares out `wanted` cubes between the two branches, in proportion to their likely sizes. */
static void split_generally(struct splitter *splitter, int depth, int wanted) {
    if (wanted <= 1 || depth == splitter->branch_count || !cnf_ok(splitter->cnf)) {
        add_cube(splitter, depth, &(struct frame){0});
        return;
    }
    const int share = wanted < splitter->odds ? 1 : wanted / splitter->odds;
    splitter->path[depth] = splitter->branches[depth];
    split_generally(splitter, depth + 1, share);
    splitter->path[depth] = -splitter->branches[depth];
    split_generally(splitter, depth + 1, wanted - share);
}

bool cubes_split(struct cubes *cubes, struct formula *formula, int wanted) {
    const int k = formula->spec.k;
    *cubes =
        (struct cubes){.formula = formula,
                       .framed = k >= FRAMED_K_MIN && k <= FRAMED_K_MAX && frame_applies(formula) &&
                                 frame_slack(formula) <= FRAMED_SLACK_MAX};
    struct splitter splitter = {.cubes = cubes, .cnf = &formula->cnf};
    if (cubes->framed) {
        split_by_frames(&splitter);
    } else if (wanted > 1) {
        choose_branches(&splitter);
        split_generally(&splitter, 0, wanted);
    }
    return cnf_ok(&formula->cnf);
}

/* Adds "the cube implies `literal`". */
static void add_consequence(const struct cubes *cubes, int index, int literal, struct cnf *cnf) {
    const struct cube *cube = &cubes->items[index];
    int clause[DEPTH_MAX + 1];
    for (int i = 0; i < cube->length; i++)
        clause[i] = -cubes->literals[cube->start + i];
    clause[cube->length] = literal;
    cnf_add(cnf, clause, cube->length + 1);
}

bool cubes_part(const struct cubes *cubes, int index, struct cnf *part) {
    cnf_copy(part, &cubes->formula->cnf);
    if (index == cubes->count) {
        for (int other = 0; other < cubes->count; other++)
            add_consequence(cubes, other, CNF_FALSE, part);
        return cnf_ok(part);
    }
    const struct cube *cube = &cubes->items[index];
    for (int i = 0; i < cube->length; i++)
        CNF_ADD(part, cubes->literals[cube->start + i]);
    if (cubes->framed)
        frame_constrain(cubes->formula, &cube->frame, part);
    return cnf_ok(part);
}

bool cubes_embed(const struct cubes *cubes) {
    struct cnf *cnf = &cubes->formula->cnf;
    for (int index = 0; cubes->framed && index < cubes->count && cnf_ok(cnf); index++) {
        const int holds = cnf_variable(cnf);
        add_consequence(cubes, index, holds, cnf);
        cnf->condition = holds;
        frame_constrain(cubes->formula, &cubes->items[index].frame, cnf);
        cnf->condition = CNF_TRUE;
    }
    formula_end_range(cubes->formula, "each frame, and the counts of what it wastes");
    return cnf_ok(cnf);
}
