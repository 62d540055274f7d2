/* Runs the command of an outside solver of any kind, and reports its failures in one way. */
#include "backends/solver_process.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory_stream.h"

static struct solver_log *solver_log;
static pthread_mutex_t log_lock = PTHREAD_MUTEX_INITIALIZER;

void solver_log_start(struct solver_log *log) {
    solver_log = log;
}

const char *solver_log_path(const struct solver_log *log, int number, const char *kind,
                            char path[SCRATCH_PATH_SIZE]) {
    char name[32];
    snprintf(name, sizeof name, "%d.%s", number, kind);
    return scratch_path(log->folder, name, path);
}

/* A proof that is missing is for the checker to find. */
void solver_log_refutation(const struct solver_process *process, const char *formula_path) {
    if (!solver_log || !strstr(process->command, "{proof}"))
        return;
    char proof[SCRATCH_PATH_SIZE];
    char kept[SCRATCH_PATH_SIZE];
    const int number = atomic_fetch_add(&solver_log->refutations, 1);
    scratch_path(process->folder, "proof", proof);
    if (rename(formula_path, solver_log_path(solver_log, number, "cnf", kept)) != 0 ||
        (rename(proof, solver_log_path(solver_log, number, "proof", kept)) != 0 && errno != ENOENT))
        budget_fail(process->budget, CC_SYSTEM, "cannot keep the proof: %s", strerror(errno));
}

/* Appends to the tail, or empties it if `bytes` is NULL. */
static void log_bytes(void *spec, const char *bytes, size_t size) {
    (void)spec;
    struct solver_log *log = solver_log;
    const size_t taken = size < SOLVER_TAIL_SIZE ? size : SOLVER_TAIL_SIZE;
    pthread_mutex_lock(&log_lock);
    const size_t room = bytes ? SOLVER_TAIL_SIZE - taken : 0;
    const size_t kept = log->length < room ? log->length : room;
    memmove(log->tail, log->tail + log->length - kept, kept);
    if (bytes)
        memcpy(log->tail + kept, bytes + size - taken, taken);
    log->length = kept + taken;
    pthread_mutex_unlock(&log_lock);
}

static void log_and_pass_on(void *context, const char *bytes, size_t size) {
    const struct process_spec *spec = context;
    log_bytes(NULL, bytes, size);
    spec->output(spec->output_context, bytes, size);
}

void solver_blame(const struct solver_process *process, cc_stop stop, const char *format, ...) {
    cc_error what;
    va_list arguments;
    va_start(arguments, format);
    error_vformat(&what, CC_SYSTEM, format, arguments);
    va_end(arguments);
    budget_stop(process->budget, CC_SYSTEM, stop, "solver '%.300s' %s", process->command,
                what.message);
}

void solver_blame_ending(const struct solver_process *process, const char *what) {
    char ending[PROCESS_TEXT_SIZE];
    solver_blame(process, CC_STOP_FAILURE, "%s%s", what,
                 process_describe(&process->report, ending));
}

static bool take_mark(const char **text, const char *mark) {
    const bool found = strncmp(*text, mark, strlen(mark)) == 0;
    *text += found ? strlen(mark) : 0;
    return found;
}

/* Blanks at the end are left out, because a newline there would part the command from its file. */
static void write_with_paths(const struct solver_process *process, const char *text, FILE *out) {
    while (text[strspn(text, " \t\n")])
        if (take_mark(&text, "${"))
            fputs("${", out);
        else if (take_mark(&text, "{}"))
            fputs(process->files, out);
        else if (take_mark(&text, "{solution}"))
            fprintf(out, "%s/" SOLUTION_FILE, process->folder->name);
        else if (take_mark(&text, "{proof}"))
            fprintf(out, "%s/proof", process->folder->name);
        else if (take_mark(&text, "{folder}"))
            fputs(process->folder->name, out);
        else
            fputc(*text++, out);
}

/* The caller frees the line. NULL if memory ran out. */
static char *command_line(const struct solver_process *process) {
    char *line = NULL;
    size_t size;
    FILE *out = memory_stream_open(&line, &size);
    if (!out)
        return NULL;
    fputs(process->joins_errors ? "exec 2>&1; " : "", out);
    const char *text = process->line ? process->line : process->command;
    write_with_paths(process, text, out);
    if (!strstr(text, "{}"))
        fprintf(out, " %s", process->files);
    return memory_stream_take(out, &line);
}

void solver_input_close(FILE *file, const char *what, struct budget *budget) {
    const bool lost = !file || ferror(file);
    if ((file && fclose(file) != 0) || lost)
        budget_fail(budget, CC_SYSTEM, "cannot write the %s to a temporary file: %s", what,
                    strerror(errno));
}

bool solver_process_run(struct solver_process *process, struct process_spec spec) {
    struct budget *budget = process->budget;
    const struct process_report *report = &process->report;
    char *line = command_line(process);
    cc_error error;
    struct process_spec reader = spec;
    if (solver_log) {
        log_bytes(NULL, NULL, 0);
        spec.output = log_and_pass_on;
        spec.errors = log_bytes;
        spec.output_context = &reader;
    }
    spec.command = line;
    const cc_status status =
        line ? process_run(&spec, budget, &process->report, &error) : error_no_memory(&error);
    free(line);
    if (status != CC_OK)
        budget_fail(budget, status, "%s", error.message);
    else if (report->ending == PROCESS_STOPPED)
        return false;
    else if (report->ending == PROCESS_OUT_OF_MEMORY)
        budget_fail(budget, CC_LIMIT, "the solver passed the memory limit of %zu MB",
                    budget->limits.bytes / MEGABYTE);
    else if (report->ending != PROCESS_EXITED || process_never_ran(report))
        solver_blame_ending(process, "");
    return !budget_stopped(budget);
}
