/* Hands a formula to an outside DIMACS solver.
 *
 * Most solvers print their model. minisat prints a bare verdict, and writes the model to a second
 * file if it is given one. Other solvers would write a proof there, so the second file goes only
 * to a command that is plainly minisat, or that has just answered as minisat does. */
#include "backends/outside.h"

#include <stdlib.h>
#include <string.h>

#include "backends/solver_process.h"
#include "os/scratch.h"

struct call {
    const struct cnf *cnf;
    struct budget *budget;
    struct solver_process process;
    const atomic_bool *needless;
    int8_t *values;
    char formula_path[SCRATCH_PATH_SIZE], model_path[SCRATCH_PATH_SIZE];
    char files[2 * SCRATCH_PATH_SIZE]; /* one or both of those */
    struct solver_output reader;
};

static bool write_formula(const struct call *call) {
    FILE *file = fopen(call->formula_path, "we");
    if (file)
        cnf_write(call->cnf, file);
    solver_input_close(file, "formula", call->budget);
    return !budget_stopped(call->budget);
}

/* One simple command, with a word such as "minisat" or "bin/minisat_static". */
static bool is_plainly_minisat(const char *command) {
    if (strpbrk(command, "<>|;&\n"))
        return false;
    for (const char *name = command; (name = strstr(name, "minisat")); name++)
        if ((name == command || strchr(" /", name[-1])) && name[strcspn(name, " /")] != '/')
            return true;
    return false;
}

static void feed_reader(void *reader, const char *bytes, size_t size) {
    solver_output_feed(reader, bytes, size);
}

static bool finish_reading(struct call *call) {
    cc_error error;
    if (solver_output_finish(&call->reader, &error) == CC_OK)
        return true;
    solver_blame(&call->process, CC_STOP_FAILURE, "cannot be understood: %s", error.message);
    return false;
}

static bool read_model_file(struct call *call) {
    FILE *file = fopen(call->model_path, "re");
    if (!file)
        return true;
    char bytes[BUFSIZ];
    solver_output_init(&call->reader, "result", SOLVER_SAT, call->values, call->cnf->variables);
    while (!feof(file) && !ferror(file) && !budget_expired(call->budget))
        solver_output_feed(&call->reader, bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
    return finish_reading(call);
}

static bool exit_fits(int code, enum verdict verdict) {
    if (verdict == VERDICT_SATISFIABLE)
        return code == 0 || code == EXIT_SATISFIABLE || code == EXIT_INTERRUPTED ||
               code == EXIT_EXHAUSTED;
    return verdict == VERDICT_UNSATISFIABLE && (code == 0 || code == EXIT_UNSATISFIABLE);
}

/* Returns whether the solver ended normally, with a verdict that its exit status bears out. */
static bool run_solver(struct call *call, bool two_files) {
    snprintf(call->files, sizeof call->files, "%s%s%s", call->formula_path, two_files ? " " : "",
             two_files ? call->model_path : "");
    const struct process_spec spec = {
        .output = feed_reader, .output_context = &call->reader, .needless = call->needless};
    solver_output_init(&call->reader, "output", SOLVER_SAT, call->values, call->cnf->variables);
    if (!solver_process_run(&call->process, spec) || !finish_reading(call))
        return false;
    if (!exit_fits(call->process.report.code, call->reader.verdict))
        solver_blame_ending(&call->process, call->reader.verdict == VERDICT_NONE
                                                ? "gave no verdict: it "
                                                : "gave a verdict, but then ");
    return !budget_stopped(call->budget);
}

/* A variable that the model leaves out is false: minisat stops at the last one in a clause. */
static bool check_model(const struct call *call) {
    const struct cnf *cnf = call->cnf;
    size_t clause = 1;
    bool satisfied = false;
    for (size_t i = 0; i < cnf->length; i++) {
        const int literal = cnf->literals[i];
        if (literal)
            satisfied |= (call->values[abs(literal)] > 0) == (literal > 0);
        else if (!satisfied) {
            solver_blame(&call->process, CC_STOP_WRONG,
                         "gave a wrong model, which breaks clause %zu", clause);
            return false;
        } else {
            satisfied = false;
            clause++;
        }
    }
    return true;
}

static enum verdict ask_solver(struct call *call) {
    bool two_files = is_plainly_minisat(call->process.command);
    if (!run_solver(call, two_files))
        return VERDICT_NONE;
    if (call->reader.verdict == VERDICT_UNSATISFIABLE)
        return VERDICT_UNSATISFIABLE;
    if (!two_files && !call->reader.has_model && call->reader.bare) {
        two_files = true;
        if (!run_solver(call, two_files))
            return VERDICT_NONE;
    }
    if (two_files && !call->reader.has_model && !read_model_file(call))
        return VERDICT_NONE;
    if (!call->reader.has_model) {
        solver_blame(&call->process, CC_STOP_FAILURE, "said satisfiable, but printed no model");
        return VERDICT_NONE;
    }
    return check_model(call) ? VERDICT_SATISFIABLE : VERDICT_NONE;
}

enum verdict outside_solve(const struct cnf *cnf, const char *command, const atomic_bool *needless,
                           int8_t *values, double *writing_seconds) {
    struct call call = {.cnf = cnf, .budget = cnf->pool.budget, .needless = needless};
    struct scratch scratch;
    call.process = (struct solver_process){call.budget, command, NULL, call.files, &scratch};
    call.values = values;
    cc_error error;
    if (scratch_make(&scratch, &error) != CC_OK) {
        budget_fail(call.budget, error.status, "%s", error.message);
        return VERDICT_NONE;
    }
    scratch_path(&scratch, "formula.cnf", call.formula_path);
    scratch_path(&scratch, "model.txt", call.model_path);
    const double start = clock_thread_seconds();
    const bool written = write_formula(&call);
    if (writing_seconds)
        *writing_seconds = clock_thread_seconds() - start;
    const enum verdict verdict = written ? ask_solver(&call) : VERDICT_NONE;
    if (verdict == VERDICT_UNSATISFIABLE)
        solver_log_refutation(&call.process, call.formula_path);
    scratch_remove(&scratch);
    return verdict;
}
