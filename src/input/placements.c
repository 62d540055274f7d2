/* Reads the placements that a file holds, as people, programs or solvers write them. */
#include "input/placements.h"

#include <string.h>

#include "input/placements/document.h"
#include "os/compressed.h"

/* The first that fits reads the file, and the last fits all. None looks at whether its reading is a
 * solution. One that does not fit may leave its complaint, which a later one may keep. */
static notation_fn *const NOTATIONS[] = {
    json_read,    /* {"placement":[[1,2],[2,4]]} */
    fen_read,     /* 1Q2/3Q/Q3/2Q1 */
    squares_read, /* 1,2 2,4 3,1 4,3 or b4 d3 a2 c1 */
    table_read,   /* the same below the header row,col */
    matrix_read,  /* 0 1 0 0, or [".Q..", "...Q"] */
    columns_read, /* [2, 4, 1, 3] */
    drawing_read, /* as --show draws it */
};

static cc_status read_stream(struct document *document, FILE *stream, cc_error *error) {
    struct budget *budget = document->placements->pool.budget;
    FILE *unpacked = compressed_reader(stream, false);
    struct text text;
    text_open(&text, unpacked, document->placements->name);
    const cc_status status = document_read(document, &text, false, error);
    if (unpacked && unpacked != stream)
        fclose(unpacked);
    /* An interrupt shows first as a failed read. */
    return status != CC_OK && budget_expired(budget) ? budget_status(budget, error) : status;
}

cc_status placements_read(struct placements *placements, FILE *stream, cc_error *error) {
    struct document document = {.placements = placements};
    cc_status status =
        placements->legend ? legend_parse(placements->legend, &document.legend, error) : CC_OK;
    if (status == CC_OK)
        status = read_stream(&document, stream, error);
    bool fits =
        status != CC_OK || !document.text || !document.text[strspn(document.text, " \t\n\"',;")];
    for (notation_fn *const *read = NOTATIONS; !fits; read++) {
        placements->count = placements->square_count = 0;
        fits = true;
        status = (*read)(&document, &fits, error);
        fits |= status == CC_SYSTEM || status == CC_LIMIT;
    }
    if (status == CC_OK && !placements->count && document.text && *document.text == '[')
        return document_begin(&document, document.text, error);
    if (status == CC_OK && !placements->count)
        return error_set(error, CC_BAD_INPUT,
                         "%s is empty of placements; write - for one of no pieces",
                         placements->name);
    return status;
}

cc_status placements_read_list(struct placements *placements, struct text *text, cc_error *error) {
    struct document document = {.placements = placements};
    const cc_status status = document_read(&document, text, true, error);
    return status == CC_OK ? squares_read_lines(&document, error) : status;
}

/* Text that was not understood may hold a right model all the same, so it is never called wrong. */
static cc_status refuse_without_model(const char *name, const struct solver_output *output,
                                      cc_error *error) {
    static const char *const causes[] = {
        [VERDICT_NONE] = "the solver gives no verdict",
        [VERDICT_SATISFIABLE] = "the solver says satisfiable, but prints no values",
        [VERDICT_UNSATISFIABLE] =
            "the solver says unsatisfiable; check that with --cnf and --proof"};
    if (output->foreign && output->verdict != VERDICT_UNSATISFIABLE && !output->gave_up)
        return error_set(
            error, CC_BAD_INPUT,
            "%s holds no model in a form that is known; give the s and v lines of a "
            "solver, or the solution file of minisat, Glucose, cbc, glpsol, HiGHS or SCIP",
            name);
    return error_set(error, CC_DISAGREE, "%s holds no model: %s", name, causes[output->verdict]);
}

cc_status placements_read_model(struct placements *placements, FILE *stream,
                                struct solver_output *output, cc_error *error) {
    const cc_problem *problem = placements->problem;
    struct document document = {.placements = placements};
    int8_t *values = pool_alloc(&placements->pool, (size_t)problem_squares(problem) + 1, 1);
    cc_status status = read_stream(&document, stream, error);
    if (status != CC_OK || !values || !document.text)
        return status;
    solver_output_init(output, placements->name, SOLVER_ANY, values, problem_squares(problem));
    for (const char *at = document.text; *at && !budget_expired(placements->pool.budget);) {
        const size_t size = strnlen(at, BUFSIZ);
        solver_output_feed(output, at, size);
        at += size;
    }
    status = document_begin(&document, document.text, error);
    if (status == CC_OK)
        status = solver_output_finish(output, error);
    if (status == CC_OK && !output->has_model)
        return refuse_without_model(placements->name, output, error);
    for (int square = 0; status == CC_OK && square < problem_squares(problem); square++)
        if (values[square + 1] > 0)
            status = document_add(&document, document.text, problem_row(problem, square),
                                  problem_col(problem, square), error);
    return status;
}
