/* Runs one entrant on one board in a child process, and measures it. */
#include "lab/compare/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "chesscover/options.h"
#include "lab/compare/proofs.h"
#include "os/process.h"
#include "os/scratch.h"
#include "solve/solve.h"

/* An engine is told when its time is up and keeps to its memory by itself, and then reports its
 * bounds. It is killed only when it passes them by a margin, which for memory also holds the
 * program and the allocator's waste. */
static const double SPARE_SECONDS = 1;
enum { SPARE_BYTES = 32 * MEGABYTE, SPARE_SHARE = 8 };

/* A run that waits uses no CPU time, so the time that it is idle has a limit too. */
static const double IDLE_FACTOR = 3, LEAST_IDLE_SECONDS = 1;

/* The child and this process both see it. */
struct shared_state {
    atomic_bool time_is_up;
    struct solver_log log;
};

struct task {
    const struct entrant *entrant;
    struct request request;
    const char *caption;
    const struct scratch *folder; /* the child's TMPDIR, or NULL to leave it */
    struct shared_state *shared;
    struct budget budget;
    bool idled; /* that is why its time is up */
};

static double idle_limit(const struct task *task) {
    return fmax(IDLE_FACTOR * task->request.limits.seconds, LEAST_IDLE_SECONDS);
}

static enum run_status status_of(const cc_result *result) {
    switch (result->stop) {
    case CC_STOP_NONE:
        return RUN_SOLVED;
    case CC_STOP_TIME:
    case CC_STOP_CANCEL:
        return RUN_TIMEOUT;
    case CC_STOP_MEMORY:
        return RUN_MEMOUT;
    case CC_STOP_WRONG:
        return RUN_WRONG;
    default:
        return RUN_CRASHED;
    }
}

static void take_result(struct child_result *child, const cc_result *result) {
    const bool bounded = result_has_bounds(result);
    child->status = status_of(result);
    child->engine = result->engine;
    if (child->status == RUN_SOLVED)
        error_format(&child->cause, CC_OK, "%s", result->searched ? "" : PLAIN_ANSWER);
    /* A checked placement is evidence, whatever became of the run. */
    child->lower =
        bounded || (result->placement && result->goal == CC_PLACE) ? result->lower : CC_NONE;
    child->upper =
        bounded || (result->placement && result->goal == CC_GUARD) ? result->upper : CC_NONE;
    child->model_seconds = result->model_seconds;
    child->counter_count = result->counter_count;
    memcpy(child->counters, result->counters, sizeof child->counters);
}

/* In the child: writes a struct child_result, and then the answer if there is one. */
static int solve_in_child(void *context) {
    const struct task *task = context;
    if (task->folder && setenv("TMPDIR", task->folder->name, 1) != 0)
        return EXIT_FAILURE;
    struct request request = task->request;
    request.progress = NULL;
    request.remark = NULL;
    request.limits.seconds = 0;
    request.limits.cancel = &task->shared->time_is_up;
    solver_log_start(&task->shared->log);
    struct child_result child = {.status = RUN_DECLINED, .lower = CC_NONE, .upper = CC_NONE};
    cc_result result;
    result_init(&result);
    if (solve(&request, task->entrant->engine, &result, &child.cause) != CC_BAD_INPUT)
        take_result(&child, &result);
    const bool sent =
        write(STDOUT_FILENO, &child, sizeof child) == sizeof child &&
        (!result_answered(&result) || dprintf(STDOUT_FILENO, "%s", result.answer) > 0);
    result_clear(&result);
    return sent ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void tell_progress(const struct task *task, double share) {
    const cc_progress progress = {.engine = task->caption,
                                  .goal = task->request.problem->goal,
                                  .lower = CC_NONE,
                                  .upper = CC_NONE,
                                  .k = CC_NONE,
                                  .share = share,
                                  .seconds = budget_seconds(&task->budget)};
    task->request.progress(task->request.progress_context, &progress);
}

static void show_progress(void *task) {
    tell_progress(task, -1);
}

static cc_status read_ending(struct measurement *measurement, const struct process_report *report,
                             const char *output, size_t size, cc_error *error) {
    struct child_result *child = &measurement->child;
    measurement->figures[FIGURE_CPU] = report->cpu_seconds;
    measurement->figures[FIGURE_WALL] = report->wall_seconds;
    measurement->figures[FIGURE_PEAK_BYTES] = (double)report->peak_bytes;
    if (report->ending != PROCESS_EXITED || report->code != 0 || size < sizeof *child) {
        char text[PROCESS_TEXT_SIZE];
        const bool stopped = report->ending == PROCESS_STOPPED || report->ending == PROCESS_IDLE ||
                             report->ending == PROCESS_OUT_OF_TIME;
        error_format(&child->cause, CC_SYSTEM, "it %s", process_describe(report, text));
        child->status = stopped                                   ? RUN_TIMEOUT
                        : report->ending == PROCESS_OUT_OF_MEMORY ? RUN_MEMOUT
                                                                  : RUN_CRASHED;
        return CC_OK;
    }
    memcpy(child, output, sizeof *child);
    measurement->figures[FIGURE_MODEL] = fmin(child->model_seconds, report->cpu_seconds);
    if (size > sizeof *child && !(measurement->answer = strdup(output + sizeof *child)))
        return error_no_memory(error);
    return CC_OK;
}

static void limit_time(void *context, double cpu_seconds, double idle_seconds) {
    struct task *task = context;
    const double limit = task->request.limits.seconds;
    task->idled = idle_seconds >= idle_limit(task);
    if (cpu_seconds >= limit || task->idled)
        atomic_store(&task->shared->time_is_up, true);
    if (cpu_seconds >= limit + SPARE_SECONDS * task->request.threads)
        budget_stop(&task->budget, CC_LIMIT, CC_STOP_TIME, "it has passed the time limit");
}

/* An answer that comes late is kept, because it can still be wrong. */
static void apply_time_limit(const struct task *task, struct measurement *measurement) {
    struct child_result *child = &measurement->child;
    const double limit = task->request.limits.seconds;
    if (child->status == RUN_SOLVED && measurement->figures[FIGURE_CPU] >= limit)
        child->status = RUN_TIMEOUT;
    if (child->status == RUN_TIMEOUT && task->idled)
        error_format(&child->cause, CC_LIMIT, "it was idle for %g s", idle_limit(task));
    else if (child->status == RUN_TIMEOUT)
        error_format(&child->cause, CC_LIMIT, "the time limit of %g s was reached", limit);
}

/* As one line of ASCII, which is safe in every file format and on a terminal. */
static void keep_output(const struct solver_log *log, char *text) {
    for (size_t i = 0; i < log->length; i++) {
        const char byte = log->tail[i];
        if (byte == '\n' || byte == '\\')
            *text++ = '\\';
        if (byte != '\r')
            *text++ = byte == '\n'               ? 'n'
                      : byte == '\t'             ? ' '
                      : byte < ' ' || byte > '~' ? '?'
                                                 : byte;
    }
    *text = '\0';
}

/* An answer that rests on a proof which could not be checked does not count as solved. */
static cc_status check_proofs(const struct task *task, struct measurement *measurement,
                              cc_error *error) {
    const struct solver_log *log = &task->shared->log;
    struct child_result *child = &measurement->child;
    cc_error fault = {CC_OK};
    const cc_status status = log->refutations
                                 ? proofs_check(log, &task->request.limits, &fault,
                                                &measurement->figures[FIGURE_PROOF], error)
                                 : CC_OK;
    if (fault.status == CC_OK && entrant_writes_proofs(task->entrant))
        measurement->proofs = log->refutations;
    if (fault.status == CC_DISAGREE || (fault.status != CC_OK && child->status == RUN_SOLVED)) {
        child->status = fault.status == CC_DISAGREE ? RUN_WRONG
                        : fault.status == CC_LIMIT  ? RUN_TIMEOUT
                                                    : RUN_CRASHED;
        child->cause = fault;
    }
    return status;
}

static cc_status measure_once(struct task *task, struct measurement *measurement, cc_error *error) {
    *measurement = (struct measurement){
        .child = {.lower = CC_NONE, .upper = CC_NONE}, .repeats = 1, .proofs = CC_NONE};
    *task->shared = (struct shared_state){.log.folder = task->folder};
    task->idled = false;
    struct limits limits = task->request.limits;
    limits.seconds = 0;
    limits.bytes += SPARE_BYTES + limits.bytes / SPARE_SHARE;
    budget_init(&task->budget, &limits);
    task->budget.tick = task->request.progress ? show_progress : NULL;
    task->budget.tick_context = task;
    const struct process_spec spec = {.function = solve_in_child,
                                      .function_context = task,
                                      .on_time = limit_time,
                                      .seconds = (idle_limit(task) + SPARE_SECONDS) *
                                                 task->request.threads};
    struct process_report report;
    char *output;
    size_t size;
    cc_status status = process_capture(spec, &task->budget, &report, &output, &size, error);
    if (status == CC_OK)
        status = read_ending(measurement, &report, output, size, error);
    free(output);
    apply_time_limit(task, measurement);
    keep_output(&task->shared->log, measurement->output);
    if (status == CC_OK)
        status = check_proofs(task, measurement, error);
    if (task->request.progress)
        tell_progress(task, 1);
    if (limits.cancel && atomic_load(limits.cancel))
        return error_set(error, CC_LIMIT, "interrupted");
    return status;
}

static int compare_reals(const void *first, const void *second) {
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static double median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, compare_reals);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

static void check_repeat(struct measurement *repeat, const struct measurement *first) {
    if (!repeat->answer || !first->answer || strcmp(repeat->answer, first->answer) == 0)
        return;
    repeat->child.status = RUN_WRONG;
    error_format(&repeat->child.cause, CC_DISAGREE, "an earlier repeat answered %.200s",
                 first->answer);
}

/* A repeat that fails takes the run's place. */
static cc_status measure_repeats(struct task *task, struct measurement *first, int repeats,
                                 cc_error *error) {
    double samples[FIGURE_COUNT][REPEATS_MAX];
    cc_status status = measure_once(task, first, error);
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        samples[figure][0] = first->figures[figure];
    while (status == CC_OK && first->child.status == RUN_SOLVED && first->repeats < repeats) {
        struct measurement repeat;
        status = measure_once(task, &repeat, error);
        check_repeat(&repeat, first);
        if (status != CC_OK || repeat.child.status != RUN_SOLVED) {
            free(first->answer);
            *first = repeat;
            return status;
        }
        for (int figure = 0; figure < FIGURE_COUNT; figure++)
            samples[figure][first->repeats] = repeat.figures[figure];
        first->repeats++;
        free(repeat.answer);
    }
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        first->figures[figure] = median(samples[figure], first->repeats);
    return status;
}

/* A killed child cannot remove an outside solver's files, so they go in a folder of ours. */
cc_status measure_entrant(struct measurement *measurement, const struct entrant *entrant,
                          const struct request *asked, int repeats, const char *caption,
                          cc_error *error) {
    struct task task = {
        .entrant = entrant,
        .request = request_asking(&entrant->settings, asked->problem, asked->question, asked->k),
        .caption = caption};
    task.request.unique = asked->unique;
    measurement->answer = NULL;
    task.shared =
        mmap(NULL, sizeof *task.shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (task.shared == MAP_FAILED)
        return error_no_memory(error);
    struct scratch scratch;
    cc_status status = entrant->solver ? scratch_make(&scratch, error) : CC_OK;
    task.folder = entrant->solver && status == CC_OK ? &scratch : NULL;
    if (status == CC_OK)
        status = measure_repeats(&task, measurement, repeats, error);
    if (task.folder)
        scratch_remove(&scratch);
    munmap(task.shared, sizeof *task.shared);
    return status;
}
