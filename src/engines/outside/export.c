/* Hands an export to an outside solver that is no plain SAT solver, and checks what it claims. */
#include "engines/outside/export.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "backends/solver_process.h"
#include "input/dlx_output.h"
#include "input/solver_output.h"
#include "os/scratch.h"

/* cbc gives its preprocessing only a part of the time. */
static const double SAFE_SHARE_OF_LIMIT = 0.25;

/* Of BUFSIZ bytes each, once the budget has stopped. */
enum { LATE_READS = 256 };

struct exchange {
    struct job *job;
    const struct solver_format *format;
    struct model_spec spec;
    bool counting;
    struct solver_process process;
    char model_path[SCRATCH_PATH_SIZE], solution_path[SCRATCH_PATH_SIZE];
    int *squares;
    uint8_t *check_scratch;
    unsigned long long solutions; /* that a DLX program has printed */
};

static bool write_model(struct exchange *exchange) {
    struct job *job = exchange->job;
    const double start = clock_thread_seconds();
    struct model_size size = {0};
    struct model_spec spec = exchange->spec;
    spec.size = &size;
    FILE *file = fopen(exchange->model_path, "we");
    if (file)
        exchange->format->format->write(&spec, file, job->budget);
    solver_input_close(file, "model", job->budget);
    job_note_size(job, "variables", size.variables);
    job_note_size(job, "constraints", size.constraints);
    job_add_model_time(job, start);
    return !budget_stopped(job->budget);
}

/* The job would check the placement too, but it would blame the engine. */
static bool check_model(struct exchange *exchange, int count) {
    const struct model_spec *spec = &exchange->spec;
    struct fault fault;
    char text[FAULT_TEXT_SIZE];
    if (check_placement(spec->problem, exchange->squares, count, exchange->check_scratch, &fault,
                        1))
        solver_blame(&exchange->process, CC_STOP_WRONG, "gave a wrong model: %s",
                     fault_describe(spec->problem, &fault, text));
    else if (spec->k != CC_NONE && (spec->exact ? count != spec->k : count > spec->k))
        solver_blame(&exchange->process, CC_STOP_WRONG,
                     "gave a wrong model: it has %d pieces, %s %d", count,
                     spec->exact ? "not" : "more than", spec->k);
    else
        return true;
    return false;
}

static void take_count(struct exchange *exchange, const char *digits) {
    mpz_t count;
    mpz_init_set_str(count, digits, 10);
    if (exchange->counting)
        job_add_count(exchange->job, count);
    else if (mpz_sgn(count) == 0)
        job_refuted(exchange->job, exchange->spec.k);
    else if (!exchange->solutions)
        solver_blame(&exchange->process, CC_STOP_FAILURE,
                     "counted solutions, but printed none; give it the arguments m1 t1");
    mpz_clear(count);
}

static void take_solution(void *context, const int *squares, int count) {
    struct exchange *exchange = context;
    if (!budget_stopped(exchange->job->budget) && check_model(exchange, count) &&
        !exchange->solutions++ && !exchange->counting)
        job_found(exchange->job, squares, count);
}

static void feed_dlx(void *output, const char *bytes, size_t size) {
    dlx_output_feed(output, bytes, size);
}

static void ask_dlx(struct exchange *exchange) {
    struct solver_process *process = &exchange->process;
    struct dlx_output output = {take_solution, exchange, exchange->squares,
                                problem_squares(exchange->spec.problem)};
    process->joins_errors = true;
    if (!solver_process_run(process,
                            (struct process_spec){.output = feed_dlx, .output_context = &output}))
        return;
    dlx_output_finish(&output);
    snprintf(process->report.last_line, PROCESS_TAIL_SIZE, "%s", output.last_line);
    if (output.unknown_line[0])
        solver_blame(process, CC_STOP_FAILURE,
                     "cannot be understood: '%s' in a solution names no square",
                     output.unknown_line);
    else if (strstr(output.last_line, "Too many levels"))
        solver_blame_ending(process, "needs a level for each piece; raise its max_level. It ");
    else if (!output.count[0] || process->report.code != 0)
        solver_blame_ending(process,
                            output.count[0] ? "gave a count, but then " : "gave no count: it ");
    else if (strtoull(output.count, NULL, 10) < exchange->solutions)
        solver_blame(process, CC_STOP_WRONG, "printed %llu solutions, but counted %s",
                     exchange->solutions, output.count);
    else if (!budget_stopped(process->budget))
        take_count(exchange, output.count);
}

static void feed_reader(void *reader, const char *bytes, size_t size) {
    solver_output_feed(reader, bytes, size);
}

/* A file that is missing reads as one with no verdict. After a limit it is still read, since a
 * solver may save its best model when it is told to end. */
static void read_solution_file(const struct exchange *exchange, struct solver_output *output) {
    FILE *file = fopen(exchange->solution_path, "re");
    if (!file)
        return;
    char bytes[BUFSIZ];
    for (int late = 0; !feof(file) && !ferror(file) && late < LATE_READS;
         late += budget_expired(exchange->job->budget))
        solver_output_feed(output, bytes, fread(bytes, 1, sizeof bytes, file));
    if (ferror(file))
        budget_fail(exchange->job->budget, CC_SYSTEM, "cannot read the solver's solution: %s",
                    strerror(errno));
    fclose(file);
}

/* picosat ends its count of models as it ends any search that finds no more. */
static bool exit_fits(const struct exchange *exchange, const struct solver_output *output) {
    const int code = exchange->process.report.code;
    if (code == EXIT_UNSATISFIABLE)
        return exchange->counting || output->verdict == VERDICT_UNSATISFIABLE;
    if (code == EXIT_INTERRUPTED)
        return !exchange->counting && output->has_model && !output->optimal;
    return code == 0 || ((code == EXIT_SATISFIABLE || code == EXIT_EXHAUSTED) &&
                         output->verdict != VERDICT_UNSATISFIABLE);
}

/* When its time runs out in preprocessing, cbc writes "Integer infeasible", as it does when that is
 * true. So that counts only after a whole search, or well within any limit. */
static bool may_have_timed_out(const struct solver_process *process,
                               const struct solver_output *log) {
    const double limit =
        log->time_limit > 0 ? log->time_limit : solver_time_limit(process->command);
    const double used = fmax(process->report.wall_seconds, process->report.cpu_seconds);
    return log->verdict != VERDICT_UNSATISFIABLE && limit != 0 &&
           used > SAFE_SHARE_OF_LIMIT * limit;
}

/* Returns whether the output was understood. The budget may have stopped even so. */
static bool run_and_read(struct exchange *exchange, struct solver_output *output, int8_t *values) {
    struct solver_process *process = &exchange->process;
    const bool from_file = strstr(process->line, "{solution}");
    struct solver_output log;
    int8_t no_values[1];
    solver_output_init(&log, "output", SOLVER_LOG, no_values, 0);
    solver_output_init(output, from_file ? "solution" : "output",
                       exchange->format->task == TASK_HIT ? SOLVER_SET : SOLVER_ANY, values,
                       problem_squares(exchange->spec.problem));
    solver_process_run(process, (struct process_spec){.output = feed_reader,
                                                      .output_context = from_file ? &log : output});
    if (from_file)
        read_solution_file(exchange, output);
    cc_error error;
    if (solver_output_finish(output, &error) != CC_OK) {
        solver_blame(process, CC_STOP_FAILURE, "cannot be understood: %s", error.message);
        return false;
    }
    if (output->said_at_limit_too && may_have_timed_out(process, &log))
        solver_blame(process, CC_STOP_FAILURE,
                     "said infeasible near its own time limit, which may have been the cause");
    else if (exchange->counting && output->estimated)
        solver_blame(process, CC_STOP_FAILURE, "gave an estimate, which is no count");
    else if (exchange->counting && !output->count[0] && output->verdict != VERDICT_UNSATISFIABLE)
        solver_blame_ending(process, "gave no count: it ");
    else if (!exchange->counting && output->verdict == VERDICT_NONE)
        solver_blame_ending(process, "gave no verdict: it ");
    else if (!exit_fits(exchange, output))
        solver_blame_ending(process, "gave a verdict, but then ");
    return true;
}

/* Returns the number of pieces in the model, or CC_NONE if it is wrong. */
static int take_model(struct exchange *exchange, const struct solver_output *output,
                      const int8_t *values) {
    int count = 0;
    for (int square = 0; square < problem_squares(exchange->spec.problem); square++)
        if (values[square + 1] > 0)
            exchange->squares[count++] = square;
    if (!check_model(exchange, count))
        return CC_NONE;
    const long long cost = format_cost(exchange->format->format, &exchange->spec, count);
    if (exchange->counting || !output->has_cost || output->cost == cost)
        return count;
    solver_blame(&exchange->process, CC_STOP_WRONG,
                 "claimed a cost of %lld, but its model of %d pieces costs %lld", output->cost,
                 count, cost);
    return CC_NONE;
}

static void take_optimum(struct exchange *exchange, bool optimal, int count) {
    struct job *job = exchange->job;
    if (job_lower(job) == job_upper(job))
        return;
    if (optimal)
        job_refuted(job, spec_maximises(&exchange->spec) ? count + 1 : count - 1);
    else
        solver_blame(&exchange->process, CC_STOP_FAILURE,
                     "found %d pieces, but did not say that this is optimal", count);
}

/* Where the most pieces are sought, the driver may have begun with a placement. */
static void take_refutation(struct exchange *exchange) {
    struct job *job = exchange->job;
    const int k = exchange->spec.k;
    const bool maximises = k == CC_NONE && spec_maximises(&exchange->spec);
    if (maximises && job_lower(job) == CC_NONE)
        job_refuted_larger(job);
    else if (maximises)
        solver_blame(&exchange->process, CC_STOP_WRONG, "found no placement, not even the least");
    else
        job_refuted(job, k == CC_NONE ? job_most_needed(job) : k);
}

static void ask_solver(struct exchange *exchange) {
    struct job *job = exchange->job;
    struct solver_output output;
    int8_t *values = pool_alloc(&job->pool, (size_t)problem_squares(job->problem) + 1, 1);
    if (!values || !run_and_read(exchange, &output, values))
        return;
    const int count = output.has_model ? take_model(exchange, &output, values) : CC_NONE;
    /* A placement that has passed the checker is a bound, however the solver ended. */
    if (count != CC_NONE && !exchange->counting)
        job_found(job, exchange->squares, count);
    if (budget_stopped(job->budget))
        return;
    const char *models = output.count[0] ? output.count : "0";
    const bool none = !models[strspn(models, "0")];
    if (exchange->counting && (none ? output.has_model : output.verdict == VERDICT_UNSATISFIABLE))
        solver_blame(&exchange->process, CC_STOP_WRONG, "contradicted its own count of %.40s",
                     models);
    else if (exchange->counting)
        take_count(exchange, models);
    else if (output.verdict == VERDICT_UNSATISFIABLE)
        take_refutation(exchange);
    else if (!output.has_model)
        solver_blame(&exchange->process, CC_STOP_FAILURE, "said satisfiable, but gave no model");
    else if (exchange->spec.k == CC_NONE)
        take_optimum(exchange, output.optimal, count);
}

/* As for the built-in solvers, symmetry is broken unless the user says not to; but never where
 * every placement must be counted. */
static struct model_spec spec_for(const struct job *job, int k, bool counting) {
    const struct solver_format *format = job->request->outside_format;
    struct model_spec spec = {
        job->problem, k, counting || (job->problem->goal == CC_PLACE && k != CC_NONE),
        job->request->encoding,
        .largest = k == CC_NONE && request_direction(job->request) != job->problem->goal};
    if (format->task != TASK_OPTIMISE)
        spec.encoding.symmetry = BREAKING_NONE;
    else if (spec.encoding.symmetry == CC_NONE)
        spec.encoding.symmetry = BREAKING_LEX;
    if (format->task == TASK_OPTIMISE)
        spec.encoding.cardinality = spec.encoding.order = CC_NONE;
    return spec;
}

void outside_export_solve(struct job *job, int k, bool counting) {
    const struct solver_format *format = job->request->outside_format;
    const char *command = job->request->outside_command;
    const size_t squares = (size_t)problem_squares(job->problem);
    struct scratch scratch;
    struct exchange exchange = {
        job,
        format,
        spec_for(job, k, counting),
        counting,
        .process = {job->budget, command, NULL, exchange.model_path, &scratch},
        .squares = pool_alloc(&job->pool, squares, sizeof *exchange.squares),
        .check_scratch = pool_alloc(&job->pool, squares, 1)};
    cc_error error;
    if (scratch_make(&scratch, &error) != CC_OK) {
        budget_fail(job->budget, error.status, "%s", error.message);
        return;
    }
    char name[32];
    snprintf(name, sizeof name, "model.%s", format->format->extension);
    scratch_path(&scratch, name, exchange.model_path);
    scratch_path(&scratch, SOLUTION_FILE, exchange.solution_path);
    job_add_work(job, "runs", 1);
    char *line = solver_command_line(format, command, job->request->threads);
    exchange.process.line = line;
    if (!line)
        budget_no_memory(job->budget);
    else if (!budget_stopped(job->budget) && write_model(&exchange))
        (format->task == TASK_COVER ? ask_dlx : ask_solver)(&exchange);
    free(line);
    scratch_remove(&scratch);
}
