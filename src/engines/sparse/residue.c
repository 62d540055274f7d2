/* Builds the residue that the sparse engine searches, and thins out its candidates. */
#include "engines/sparse/residue.h"

#include <stdlib.h>

/* Dropping dominated candidates takes marks x candidates steps or more. Beyond these limits the
 * bound removes them for less. */
enum { DOMINANCE_MARKS_MAX = 256, DOMINANCE_CANDIDATES_A_MARK = 24 };

/* Gives each mark the weight 1, and so each candidate the number of marks that it guards. */
static void weigh_evenly(struct residue *residue, const struct field *field) {
    for (int i = 0; i < residue->mark_count; i++) {
        residue->marks[i].value = 1;
        field_add(field, &residue->marks[i], 1);
    }
    for (int i = 0; i < residue->candidate_count; i++)
        residue->candidates[i].value = field_sum(field, &residue->candidates[i]);
    field_clear(field, residue->marks, residue->mark_count);
}

static void add_fixed_pieces(const struct field *field, int amount) {
    for (int square = 0; square < problem_squares(field->problem); square++) {
        if (problem_fixed(field->problem, square)) {
            const struct site site = field_site(field, square);
            field_add(field, &site, amount);
        }
    }
}

bool residue_from_problem(struct residue *residue, const struct field *field,
                          symmetry_group symmetries, bool useful_only, struct pool *pool) {
    const cc_problem *problem = field->problem;
    const size_t marked = (size_t)problem_count(problem, SQUARE_MARKED);
    const size_t usable = (size_t)problem_count(problem, SQUARE_USABLE);
    struct site *sites = pool_alloc(pool, marked + usable, sizeof *sites);
    if (!sites)
        return false;
    *residue =
        (struct residue){.marks = sites, .candidates = sites + marked, .symmetries = symmetries};
    add_fixed_pieces(field, 1);
    for (int square = 0; square < problem_squares(problem); square++) {
        const struct site site = field_site(field, square);
        const bool guarded = field_sum(field, &site) > 0;
        if (problem_marked(problem, square) && !guarded)
            residue->marks[residue->mark_count++] = site;
        const bool taken = problem->independent ? guarded : problem_fixed(problem, square);
        if (problem_usable(problem, square) && !taken)
            residue->candidates[residue->candidate_count++] = site;
    }
    add_fixed_pieces(field, -1);
    weigh_evenly(residue, field);
    if (useful_only)
        residue_drop_below(residue, 1);
    return !budget_expired(pool->budget);
}

bool residue_has_rival(const struct field *field, const struct site *rivals, int rival_count,
                       const struct site *marks, int mark_count) {
    for (int i = 0; i < rival_count; i++) {
        int guarded = 0;
        while (guarded < mark_count && field_joins(field, &rivals[i], &marks[guarded]))
            guarded++;
        if (guarded == mark_count)
            return true;
    }
    return false;
}

void residue_keep_finishers(struct residue *residue, const struct field *field) {
    struct site *candidates = residue->candidates;
    int count = residue->candidate_count;
    for (int mark = 0; mark < residue->mark_count && count; mark++) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            const bool keep = field_joins(field, &candidates[i], &residue->marks[mark]);
            candidates[kept] = candidates[i];
            kept += keep;
        }
        count = kept;
    }
    residue->candidate_count = count;
}

/* Cells break ties, so that the order is the same with any qsort. */
static int by_falling_value(const void *first, const void *second) {
    const struct site *one = first;
    const struct site *other = second;
    return one->value != other->value ? other->value - one->value : one->cell - other->cell;
}

/* In falling order of size, whatever could dominate a candidate comes before it. */
void residue_drop_dominated(struct residue *residue, const struct field *field,
                            struct budget *budget) {
    if (field->problem->independent || residue->mark_count > DOMINANCE_MARKS_MAX ||
        residue->candidate_count < DOMINANCE_CANDIDATES_A_MARK * residue->mark_count)
        return;
    struct site *candidates = residue->candidates;
    qsort(candidates, (size_t)residue->candidate_count, sizeof *candidates, by_falling_value);
    int kept = 0;
    for (int i = 0; i < residue->candidate_count; i++) {
        if (i % 256 == 255 && budget_expired(budget))
            return;
        struct site guarded[DOMINANCE_MARKS_MAX];
        int count = 0;
        for (int mark = 0; mark < residue->mark_count; mark++)
            if (field_joins(field, &candidates[i], &residue->marks[mark]))
                guarded[count++] = residue->marks[mark];
        if (!residue_has_rival(field, candidates, kept, guarded, count))
            candidates[kept++] = candidates[i];
    }
    residue->candidate_count = kept;
}
