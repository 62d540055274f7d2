/* Checks the placements in a file, or a solver's model, against a problem. */
#include "lab/judge/inspection.h"

#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "base/verdict.h"
#include "base/words.h"
#include "check/placement.h"
#include "lab/judge/ambiguity.h"
#include "model/rules.h"
#include "model/symmetry.h"

enum { FAULTS_SHOWN = 100, LABEL_SIZE = 80 };

struct inspection {
    const struct request *request;
    struct budget budget;
    struct placements file;
    uint8_t *scratch;
    cc_verdict *verdict;
    long long faults;
    cc_error first_fault;
};

static cc_status begin(struct inspection *inspection, const struct request *request,
                       const char *name, cc_verdict *verdict, cc_error *error) {
    *inspection = (struct inspection){.request = request, .verdict = verdict};
    budget_init(&inspection->budget, &request->limits);
    inspection->file = (struct placements){request->problem,
                                           name,
                                           NULL,
                                           request->k < 0 ? CC_NONE : request->k,
                                           {.budget = &inspection->budget}};
    inspection->scratch =
        pool_alloc(&inspection->file.pool, (size_t)problem_squares(request->problem), 1);
    return budget_status(&inspection->budget, error);
}

static bool needs_exactly_k(const struct inspection *inspection) {
    return inspection->request->question != CC_DECIDE;
}

static bool fits_k(const struct inspection *inspection, size_t pieces) {
    const int k = inspection->file.k;
    return k == CC_NONE ||
           (needs_exactly_k(inspection) ? pieces == (size_t)k : pieces <= (size_t)k);
}

PRINTF_LIKE(2, 3) static void note_fault(struct inspection *inspection, const char *format, ...) {
    cc_error fault;
    va_list arguments;
    va_start(arguments, format);
    error_vformat(&fault, CC_DISAGREE, format, arguments);
    va_end(arguments);
    if (!inspection->faults) {
        inspection->first_fault = fault;
        verdict_say(inspection->verdict, "invalid:");
    }
    if (++inspection->faults <= FAULTS_SHOWN)
        verdict_say(inspection->verdict, "  %s", fault.message);
}

/* "placement 3 (line 5)", or nothing if it is the only one. */
static const char *label_of(const struct placements *file, size_t index, const char *after,
                            char label[LABEL_SIZE]) {
    const long long line = file->entries[index].line;
    if (file->count == 1)
        return "";
    if (line && line != (long long)index + 1)
        snprintf(label, LABEL_SIZE, "placement %zu (line %lld)%s", index + 1, line, after);
    else
        snprintf(label, LABEL_SIZE, "placement %zu%s", index + 1, after);
    return label;
}

static void check_entry(struct inspection *inspection, size_t index) {
    const struct placements *file = &inspection->file;
    const struct placement_entry *entry = &file->entries[index];
    char buffer[LABEL_SIZE];
    const char *label = label_of(file, index, ": ", buffer);
    if (!fits_k(inspection, (size_t)entry->count))
        note_fault(inspection, "%sthe number of pieces is %d, but must be %s %d", label,
                   entry->count, needs_exactly_k(inspection) ? "exactly" : "at most", file->k);
    struct fault faults[FAULTS_SHOWN];
    char text[FAULT_TEXT_SIZE];
    const int found = check_placement(file->problem, squares_of(file, entry), entry->count,
                                      inspection->scratch, faults, FAULTS_SHOWN);
    for (int i = 0; i < found && i < FAULTS_SHOWN; i++)
        note_fault(inspection, "%s%s", label, fault_describe(file->problem, &faults[i], text));
    inspection->faults += found > FAULTS_SHOWN ? found - FAULTS_SHOWN : 0;
}

static int compare_placements(const struct placements *file, size_t first, size_t second) {
    const struct placement_entry *one = &file->entries[first];
    const struct placement_entry *other = &file->entries[second];
    if (one->count != other->count || !one->count)
        return one->count - other->count;
    return memcmp(squares_of(file, one), squares_of(file, other), (size_t)one->count * sizeof(int));
}

static int compare_indices(const void *first, const void *second, void *file) {
    const size_t one = *(const size_t *)first;
    const size_t other = *(const size_t *)second;
    const int order = compare_placements(file, one, other);
    return order ? order : (one > other) - (one < other);
}

/* Puts the least of its images under the group, in rising order, in a placement's place. */
static void make_least(struct placements *file, const struct placement_entry *entry,
                       const struct permutations *permutations, int *images) {
    const size_t size = (size_t)entry->count * sizeof *images;
    int *least = images + entry->count;
    for (int symmetry = 0; size && symmetry < SYMMETRY_COUNT; symmetry++) {
        if (!symmetry_in(permutations->group, symmetry))
            continue;
        symmetry_image(permutations, symmetry, squares_of(file, entry), entry->count, images);
        if (!symmetry || memcmp(images, least, size) < 0)
            memcpy(least, images, size);
    }
    if (size)
        memcpy(file->squares + entry->first, least, size);
}

static void check_repeats(struct inspection *inspection) {
    struct placements *file = &inspection->file;
    struct permutations permutations;
    symmetry_find(file->problem, &permutations);
    if (!inspection->request->unique)
        permutations.group = SYMMETRY_GROUP_TRIVIAL;
    int longest = 0;
    for (size_t i = 0; i < file->count; i++)
        longest = larger(longest, file->entries[i].count);
    size_t *order = pool_alloc(&file->pool, file->count, sizeof *order);
    int *images = pool_alloc(&file->pool, 2 * (size_t)longest, sizeof *images);
    if (!order || !images)
        return;
    for (size_t i = 0; i < file->count; i++) {
        order[i] = i;
        make_least(file, &file->entries[i], &permutations, images);
    }
    qsort_r(order, file->count, sizeof *order, compare_indices, file);
    char labels[2][LABEL_SIZE];
    for (size_t first = 0, i = 1; i < file->count; i++) {
        if (compare_placements(file, order[first], order[i]) != 0)
            first = i;
        else
            note_fault(inspection, "%s repeats %s", label_of(file, order[i], "", labels[0]),
                       label_of(file, order[first], "", labels[1]));
    }
}

static void say_valid(const struct inspection *inspection) {
    const struct placements *file = &inspection->file;
    const char *piece = file->problem->piece->name;
    const int count = file->entries->count;
    const char *plural = count == 1 ? "" : piece_plural(file->problem->piece);
    const bool guard = file->problem->goal == CC_GUARD;
    char kept[256] = "";
    for (int i = RULE_COUNT - 1; i >= 0; i--)
        if (RULES[i].kept && rule_value(&RULES[i], file->problem))
            word_append(kept, sizeof kept, "%s", RULES[i].kept);
    if (file->count > 1)
        verdict_say(inspection->verdict,
                    "valid: %zu different placements, each a solution (valid does not mean that "
                    "there are no others)",
                    file->count);
    else if (guard)
        verdict_say(inspection->verdict,
                    "valid: %d %s%s %s every marked square%s (valid does not mean %s)", count,
                    piece, plural, count == 1 ? "guards" : "guard", kept,
                    request_direction(inspection->request) == CC_PLACE ? "maximum" : "minimum");
    else
        verdict_say(inspection->verdict,
                    "valid: %d %s%s %s on marks, and no two attack each other%s (valid does not "
                    "mean maximum)",
                    count, piece, plural, count == 1 ? "stands" : "stand", kept);
}

static void check_all(struct inspection *inspection) {
    const struct placements *file = &inspection->file;
    for (size_t i = 0; i < file->count && !budget_expired(&inspection->budget); i++)
        check_entry(inspection, i);
    if (file->count > 1 && !budget_stopped(&inspection->budget))
        check_repeats(inspection);
    verdict_note(inspection->verdict, "placements", json_integer((json_int_t)file->count));
    if (file->count == 1)
        verdict_note(inspection->verdict, "pieces", json_integer(file->entries->count));
}

/* `status` is that of the reading. */
static cc_status end(struct inspection *inspection, cc_status status, cc_error *error) {
    if (status == CC_OK && !inspection->faults)
        status = budget_status(&inspection->budget, error);
    if (inspection->faults > FAULTS_SHOWN)
        verdict_say(inspection->verdict, "  and %lld more", inspection->faults - FAULTS_SHOWN);
    if (status != CC_OK)
        verdict_say(inspection->verdict, status == CC_LIMIT ? "unknown" : "invalid");
    else if (inspection->faults)
        status = error_set(error, CC_DISAGREE, "%s", "");
    else
        say_valid(inspection);
    pool_release(&inspection->file.pool);
    return status;
}

cc_status inspect_placements(const struct request *request, FILE *stream, const char *name,
                             const char *legend, cc_verdict *verdict, cc_error *error) {
    struct inspection inspection;
    struct placements *file = &inspection.file;
    cc_status status = begin(&inspection, request, name, verdict, error);
    file->legend = legend;
    if (status == CC_OK)
        status = placements_read(file, stream, error);
    if (status == CC_OK)
        status = ambiguity_settle(file, inspection.scratch, error);
    if (status != CC_OK)
        return end(&inspection, status, error);
    if (file->from_zero)
        request_remark(request, "%s: the columns are counted from 0", name);
    check_all(&inspection);
    return end(&inspection, CC_OK, error);
}

cc_status inspect_list(const struct request *request, struct text *text,
                       struct inspected_list *list, cc_error *error) {
    struct inspection inspection;
    cc_status status = begin(&inspection, request, text->name, NULL, error);
    if (status == CC_OK)
        status = placements_read_list(&inspection.file, text, error);
    if (status == CC_OK) {
        check_all(&inspection);
        status = budget_status(&inspection.budget, error);
    }
    *list = (struct inspected_list){inspection.file.count, inspection.first_fault};
    pool_release(&inspection.file.pool);
    return status;
}

/* The exports' costs: the pieces; for place their negative where the format cannot maximise, and
 * under MaxSAT the usable squares that are left empty. A 0/1 program with a k has no objective. */
static void check_cost(struct inspection *inspection, const struct solver_output *output) {
    const cc_problem *problem = inspection->file.problem;
    const int pieces = inspection->file.entries->count;
    const bool program = output->notation != MODEL_LITERALS;
    int cost = pieces;
    const bool maximises = request_direction(inspection->request) == CC_PLACE;
    if (maximises && !program)
        cost = problem_count(problem, SQUARE_USABLE) - pieces;
    else if (maximises && (output->notation == MODEL_NAMED_LITERALS || output->cost < 0))
        cost = -pieces;
    if (output->cost == cost || (program && !output->cost && inspection->file.k != CC_NONE))
        return;
    note_fault(inspection, "the solver gives a cost of %lld, but its model costs %d%s",
               output->cost, cost,
               program && !output->cost ? "; if the export had -k, give it here too" : "");
}

cc_status inspect_model(const struct request *request, FILE *stream, const char *name,
                        cc_verdict *verdict, cc_error *error) {
    struct inspection inspection;
    struct solver_output output;
    cc_status status = begin(&inspection, request, name, verdict, error);
    if (status == CC_OK)
        status = placements_read_model(&inspection.file, stream, &output, error);
    if (status != CC_OK)
        return end(&inspection, status, error);
    if (output.models > 1)
        request_remark(request, "%s: checked the last of its %lld models", name, output.models);
    check_all(&inspection);
    if (output.has_cost)
        check_cost(&inspection, &output);
    return end(&inspection, CC_OK, error);
}
