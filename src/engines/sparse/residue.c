/* Builds the residue that the sparse engine searches, and tests its candidates. */
#include "engines/sparse/residue.h"

void residue_weigh_evenly(struct residue *residue, const struct field *field) {
    for (int i = 0; i < residue->mark_count; i++) {
        residue->marks[i].value = 1;
        field_add(field, &residue->marks[i], 1);
    }
    for (int i = 0; i < residue->candidate_count; i++)
        residue->candidates[i].value = field_sum(field, &residue->candidates[i]);
    field_clear(field, residue->marks, residue->mark_count);
}

static void add_fixed_pieces(const struct field *field, int amount) {
    for (int square = 0; square < field->instance->squares; square++) {
        if (instance_fixed(field->instance, square)) {
            const struct site site = field_site(field, square);
            field_add(field, &site, amount);
        }
    }
}

bool residue_from_instance(struct residue *residue, const struct field *field,
                           symmetry_group symmetries, struct pool *pool) {
    const struct instance *instance = field->instance;
    const size_t marked = (size_t)instance->target_count;
    const size_t usable = (size_t)instance->site_count;
    struct site *sites = pool_alloc(pool, marked + usable, sizeof *sites);
    if (!sites)
        return false;
    *residue =
        (struct residue){.marks = sites, .candidates = sites + marked, .symmetries = symmetries};
    add_fixed_pieces(field, 1);
    for (int square = 0; square < instance->squares; square++) {
        const struct site site = field_site(field, square);
        const bool guarded = field_sum(field, &site) > 0;
        if (instance_target(instance, square) && !guarded)
            residue->marks[residue->mark_count++] = site;
        const bool taken = instance_fixed(instance, square) || (instance->independent && guarded);
        if (instance_site(instance, square) && !taken)
            residue->candidates[residue->candidate_count++] = site;
    }
    add_fixed_pieces(field, -1);
    residue_weigh_evenly(residue, field);
    return !budget_expired(pool->budget);
}

const struct site *residue_find_dominator(const struct field *field, const struct site *sites,
                                          int site_count, const struct site *marks,
                                          int mark_count) {
    for (int i = 0; i < site_count; i++) {
        int guarded = 0;
        while (guarded < mark_count && field_joins(field, &sites[i], &marks[guarded]))
            guarded++;
        if (guarded == mark_count)
            return &sites[i];
    }
    return NULL;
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
