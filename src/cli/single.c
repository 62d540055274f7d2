/* Hands a command that works on one board the board that its arguments choose. */
#include "cli/single.h"

#include <limits.h>

struct single {
    int wanted;            /* the number of --case, or CC_NONE */
    const char *other_way; /* to handle several boards */
    long long cases;
    struct source_case item;
    cc_problem *problem;
    char label[ERROR_MESSAGE_SIZE];
};

static cc_status keep(void *context, const struct source_case *item, cc_error *error) {
    struct single *single = context;
    single->cases = item->number;
    if (single->wanted != CC_NONE && single->wanted != item->number)
        return CC_OK;
    if (single->problem)
        return error_set(error, CC_BAD_INPUT,
                         "there are several boards; choose one with --case I%s", single->other_way);
    const cc_status status = problem_copy(item->problem, &single->problem, error);
    snprintf(single->label, sizeof single->label, "%s", item->label);
    single->item = *item;
    single->item.label = single->label;
    single->item.board = NULL;
    single->item.problem = single->problem;
    return status;
}

cc_status single_visit(const struct arguments *arguments, cc_goal goal, source_fn *visit,
                       void *context, cc_error *error) {
    struct single single = {.wanted = CC_NONE,
                            .other_way = arguments_has(arguments, OPTION_FORMAT)
                                             ? ", or export them all with -o DIR/"
                                             : ""};
    cc_status status = arguments_int(arguments, OPTION_CASE, 1, INT_MAX, &single.wanted, error);
    if (status == CC_OK)
        status = source_visit(arguments, goal, keep, &single, error);
    if (status == CC_OK && !single.problem)
        status = error_set(error, CC_BAD_INPUT, "there is no case %d; the last is case %lld",
                           single.wanted, single.cases);
    if (status == CC_OK)
        status = visit(context, &single.item, error);
    problem_free(single.problem);
    return status;
}
