/* Numbers laid on squares, so that the sum over all that a piece guards takes a few loads. */
#include "model/field.h"

#include "base/minmax.h"

enum { LINES_MAX = 1 << 15, MARGIN_MAX = 16, REACH_USUAL = 4096, POLL_SQUARES = 1 << 14 };

static void lay_out_lines(struct field *field, struct field_layout *layout) {
    const struct instance *instance = field->instance;
    uint16_t lanes[FIELD_FAMILIES] = {0};
    while (field->families < smaller(instance->family_count, FIELD_FAMILIES) &&
           field->line_count + instance->families[field->families].count <= LINES_MAX) {
        lanes[field->families] = 0x8000;
        field->line_count += instance->families[field->families].count;
        layout->first_line[++field->families] = field->line_count;
    }
    memcpy(&layout->line_lanes, lanes, sizeof lanes);
    field->near_line_count = field->line_count;
    field->far_families = instance->family_count - field->families;
    field->line_count = instance->line_count;
}

/* Lines have the instance's numbers. */
static bool list_far_lines(struct field *field, struct pool *pool) {
    const struct instance *instance = field->instance;
    if (!field->far_families)
        return true;
    int32_t *lines =
        pool_alloc(pool, (size_t)field->cell_count * field->far_families, sizeof *lines);
    for (int square = 0; lines && square < instance->squares; square++) {
        if (square % POLL_SQUARES == POLL_SQUARES - 1 && budget_expired(pool->budget))
            return false;
        int32_t *own = lines + (size_t)field_site(field, square).cell * field->far_families;
        for (int family = field->families; family < instance->family_count; family++)
            *own++ = instance->families[family].first +
                     larger(instance_line_of(instance, family, square), 0);
    }
    field->far_lines = lines;
    return lines != NULL;
}

static void lay_out_leaps(struct field *field, struct field_layout *layout) {
    const struct instance *instance = field->instance;
    uint8_t *is_near = layout->is_near + layout->span;
    is_near[0] = true;
    field->leap_count = instance->leap_count;
    for (int i = 0; i < instance->leap_count; i++) {
        layout->leaps[i] = instance->leaps[i].row * layout->stride + instance->leaps[i].col;
        is_near[layout->leaps[i]] = true;
    }
}

static int shared_lines(const struct field *field, int square, int other) {
    int shared = 0;
    for (int family = 0; family < field->instance->family_count; family++)
        shared += instance_line_of(field->instance, family, square) ==
                  instance_line_of(field->instance, family, other);
    return shared;
}

/* There is no margin, so cells are squares. */
static bool list_corrections(struct field *field, struct pool *pool) {
    const struct instance *instance = field->instance;
    size_t *starts = pool_alloc(pool, (size_t)instance->squares + 1, sizeof *starts);
    int *reach = pool_alloc(pool, (size_t)instance->reach_max, sizeof *reach);
    if (!starts || !reach)
        return false;
    struct field_correction *list = NULL;
    size_t capacity = 0;
    for (int square = 0; square < instance->squares; square++) {
        const int count = instance_reach(instance, square, reach);
        size_t end = starts[square];
        list = pool_reserve(pool, list, &capacity, end + (size_t)count, sizeof *list);
        if (!list || ((square % 64 == 0 || count > REACH_USUAL) && budget_expired(pool->budget)))
            return false;
        for (int i = 1; i < count; i++) {
            const int factor = 1 - shared_lines(field, square, reach[i]);
            if (factor)
                list[end++] = (struct field_correction){reach[i], factor};
        }
        starts[square + 1] = end;
    }
    pool_free(pool, reach);
    /* On a torus of odd side, for one, a queen's lines need no corrections. */
    field->starts = starts[instance->squares] || !instance->family_count ? starts : NULL;
    field->corrections = list;
    return true;
}

bool field_init_like(struct field *field, const struct field *model, struct pool *pool) {
    *field = *model;
    /* A wall's site names a family's first line, even on a board that is all walls and has none. */
    field->by_cell =
        pool_alloc(pool, (size_t)field->cell_count + field->line_count + 1, sizeof *field->by_cell);
    if (!field->by_cell)
        return false;
    field->by_line = field->by_cell + field->cell_count;
    return true;
}

bool field_init(struct field *field, const struct instance *instance, struct pool *pool) {
    int longest_leap = 0;
    for (int i = 0; i < instance->leap_count; i++)
        longest_leap = larger(longest_leap, larger(instance->leaps[i].row, instance->leaps[i].col));
    /* Whether lines and leaps, with no corrections, can say what a square attacks. */
    const bool regular = instance->crossing_once && longest_leap <= MARGIN_MAX;
    const int margin = regular ? longest_leap : 0;
    const int stride = instance->cols + 2 * margin;
    const unsigned span = (unsigned)(margin * stride + margin);
    struct field_layout *layout = pool_alloc(pool, 1, sizeof *layout + 2 * span + 2);
    if (!layout)
        return false;
    layout->margin = margin;
    layout->stride = stride;
    layout->span = span;
    /* Before its corrections, a sum counts at most reach_max squares. */
    struct field blank = {.instance = instance,
                          .own = !instance->total,
                          .value_max = (1 << 30) / larger(instance->reach_max, REACH_USUAL),
                          .cell_count = (instance->rows + 2 * margin) * stride,
                          .layout = layout};
    lay_out_lines(&blank, layout);
    if (regular)
        lay_out_leaps(&blank, layout);
    return list_far_lines(&blank, pool) && (regular || list_corrections(&blank, pool)) &&
           field_init_like(field, &blank, pool);
}

struct site field_site(const struct field *field, int square) {
    const struct field_layout *layout = field->layout;
    const int row = square / field->instance->cols;
    const int col = square % field->instance->cols;
    struct site site = {.cell = (row + layout->margin) * layout->stride + col + layout->margin};
    for (int i = 0; i < field->families; i++)
        site.lines[i] = (uint16_t)(layout->first_line[i] +
                                   larger(instance_line_of(field->instance, i, square), 0));
    return site;
}

int field_square(const struct field *field, const struct site *site) {
    const struct field_layout *layout = field->layout;
    const int row = site->cell / layout->stride - layout->margin;
    return row * field->instance->cols + site->cell % layout->stride - layout->margin;
}

int32_t field_image_cell(const struct field *field, int symmetry, const struct site *site) {
    return field_site(field, instance_image(field->instance, symmetry, field_square(field, site)))
        .cell;
}
