/* Thins out a residue before the search, by two rules of dominance.
 *
 * A mark can go if every guard of some other mark guards it too: the solutions stay the same. A
 * candidate can go if another one guards all that it does: that one can replace it in any solution,
 * unless pieces must be independent, so a smallest solution remains.
 *
 * For a piece that only leaps, each test is local and each removal may allow another, so the rules
 * are repeated. A large board then tends to fall into small parts. For a piece that
 * slides, only the second rule pays, and only where a few marks have very many guards. */
#include <stdlib.h>

#include "engines/sparse/explain.h"

enum { SLIDING_MARKS_MAX = 256, SLIDING_CANDIDATES_A_MARK = 24, NEAR_MAX = LEAPS_MAX + 1 };
enum { PASSES_LEAST = 4, PASS_SITES_MAX = 1 << 23 };

/* While the local rules run, the field's cells hold these bits. */
enum { HAS_MARK = 1, HAS_CANDIDATE = 2 };

/* Cells break ties, so that the order is the same with any qsort. */
static int by_falling_value(const void *first, const void *second) {
    const struct site *one = first;
    const struct site *other = second;
    return one->value != other->value ? other->value - one->value : one->cell - other->cell;
}

/* In falling order of size, whatever could dominate a candidate comes before it. */
static void drop_sliding_candidates(struct residue *residue, const struct field *field,
                                    struct reduction_log *log, struct budget *budget) {
    if (residue->mark_count > SLIDING_MARKS_MAX ||
        residue->candidate_count < SLIDING_CANDIDATES_A_MARK * residue->mark_count)
        return;
    struct site *candidates = residue->candidates;
    qsort(candidates, (size_t)residue->candidate_count, sizeof *candidates, by_falling_value);
    int kept = 0;
    for (int i = 0; i < residue->candidate_count; i++) {
        if (i % 256 == 255 && budget_expired(budget))
            return;
        struct site guarded[SLIDING_MARKS_MAX];
        int count = 0;
        for (int mark = 0; mark < residue->mark_count; mark++)
            if (field_joins(field, &candidates[i], &residue->marks[mark]))
                guarded[count++] = residue->marks[mark];
        const struct site *dominator =
            residue_find_dominator(field, candidates, kept, guarded, count);
        if (dominator)
            explain_reduction(log, field, STEP_REPLACE, &candidates[i], dominator);
        else
            candidates[kept++] = candidates[i];
    }
    residue->candidate_count = kept;
}

/* Writes the sites of one kind that a piece on `cell` guards, and returns how many they are. */
static int find_near(const struct field *field, int32_t cell, int kind, struct site *near) {
    int count = 0;
    for (int i = -field->own; i < field_near_count(field, cell); i++) {
        const int32_t other = i < 0 ? cell : field_near(field, cell, i);
        near[count] = (struct site){.cell = other};
        count += (field->by_cell[other] & kind) != 0;
    }
    return count;
}

/* Writes the other sites of the same kind that are joined to all that `site` is joined to of the
 * other kind, and returns how many they are, or -1 if it is joined to nothing. */
static int find_wider(const struct field *field, const struct site *site, int kind,
                      struct site *wider) {
    struct site joined[NEAR_MAX];
    const int joined_count =
        find_near(field, site->cell, kind ^ (HAS_MARK | HAS_CANDIDATE), joined);
    if (!joined_count)
        return -1;
    const int near_count = find_near(field, joined[0].cell, kind, wider);
    int count = 0;
    for (int i = 0; i < near_count; i++)
        if (wider[i].cell != site->cell &&
            residue_find_dominator(field, &wider[i], 1, joined, joined_count))
            wider[count++] = wider[i];
    return count;
}

/* Removes from a list the sites whose bit has been cleared, and returns whether there were any. */
static bool sweep(const struct field *field, int kind, struct site *sites, int *count) {
    const int before = *count;
    *count = 0;
    for (int i = 0; i < before; i++)
        if (field->by_cell[sites[i].cell] & kind)
            sites[(*count)++] = sites[i];
    return *count < before;
}

static bool drop_leaping_marks(struct residue *residue, const struct field *field,
                               struct reduction_log *log) {
    for (int i = 0; i < residue->mark_count; i++) {
        if (!(field->by_cell[residue->marks[i].cell] & HAS_MARK))
            continue;
        struct site wider[NEAR_MAX];
        for (int count = find_wider(field, &residue->marks[i], HAS_MARK, wider); count-- > 0;) {
            field->by_cell[wider[count].cell] &= ~HAS_MARK;
            explain_reduction(log, field, STEP_IMPLIED, &wider[count], &residue->marks[i]);
        }
    }
    return sweep(field, HAS_MARK, residue->marks, &residue->mark_count);
}

static bool drop_leaping_candidates(struct residue *residue, const struct field *field,
                                    struct reduction_log *log) {
    for (int i = 0; i < residue->candidate_count; i++) {
        struct site wider[NEAR_MAX];
        const struct site *candidate = &residue->candidates[i];
        const int count = find_wider(field, candidate, HAS_CANDIDATE, wider);
        if (!count)
            continue;
        field->by_cell[candidate->cell] &= ~HAS_CANDIDATE;
        explain_reduction(log, field, count > 0 ? STEP_REPLACE : STEP_IDLE, candidate,
                          count > 0 ? wider : NULL);
    }
    return sweep(field, HAS_CANDIDATE, residue->candidates, &residue->candidate_count);
}

static void reduce_locally(struct residue *residue, const struct field *field, bool replaceable,
                           struct reduction_log *log, struct budget *budget) {
    for (int i = 0; i < residue->mark_count; i++)
        field->by_cell[residue->marks[i].cell] |= HAS_MARK;
    for (int i = 0; i < residue->candidate_count; i++)
        field->by_cell[residue->candidates[i].cell] |= HAS_CANDIDATE;
    /* On a huge board a chain of removals may advance by one line a pass. */
    int passes =
        PASSES_LEAST + PASS_SITES_MAX / (residue->mark_count + residue->candidate_count + 1);
    for (bool again = true; again && passes-- > 0 && !budget_expired(budget);) {
        again = drop_leaping_marks(residue, field, log);
        again |=
            replaceable && !budget_expired(budget) && drop_leaping_candidates(residue, field, log);
    }
    field_clear(field, residue->marks, residue->mark_count);
    field_clear(field, residue->candidates, residue->candidate_count);
    residue_weigh_evenly(residue, field);
}

void residue_reduce(struct residue *residue, const struct field *field, bool one_will_do,
                    struct reduction_log *log, struct budget *budget) {
    const bool replaceable = one_will_do && !field->instance->independent;
    if (!field->instance->family_count)
        reduce_locally(residue, field, replaceable, log, budget);
    for (int i = 0; log && i < residue->candidate_count; i++)
        if (!residue->candidates[i].value)
            explain_reduction(log, field, STEP_IDLE, &residue->candidates[i], NULL);
    residue_drop_below(residue, 1);
    if (field->instance->family_count && replaceable)
        drop_sliding_candidates(residue, field, log, budget);
}
