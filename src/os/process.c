/* Runs a child process within a budget, and leaves none of its descendants behind. */
#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory_stream.h"
#include "os/supervisor.h"

enum { POLL_MILLISECONDS = 20, PIPE_SIZE = 1 << 16, LAST_READS = 64 };

/* A shell exits with these when its command cannot start, and with 128 + n after signal n. */
enum { SHELL_CANNOT_EXECUTE = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL_BASE = 128 };

struct process_run {
    const struct process_spec *spec;
    struct budget *budget;
    struct process_report *report;
    pid_t supervisor;
    struct pollfd pipes[SUPERVISOR_DESCRIPTORS]; /* our ends; -1 when closed, and for the input */
    bool stopping;                               /* the report's ending says why */
    size_t output_size;
    size_t words_length; /* of the line being read from standard error */
    double next_sample, cpu_seconds, idle_seconds;
    size_t last_sample, taken;
    bool recorded;
    struct supervisor_record record;
};

static void close_descriptor(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* A file, unlike a pipe, needs no feeding and cannot raise SIGPIPE here. */
static bool open_input(const struct process_spec *spec, int *file) {
    *file = memfd_create("input", MFD_CLOEXEC);
    for (size_t done = 0; *file >= 0 && done < spec->input_size;) {
        const ssize_t size = pwrite(*file, spec->input + done, spec->input_size - done, done);
        if (size < 0)
            return false;
        done += (size_t)size;
    }
    return *file >= 0;
}

static cc_status cannot_start(int cause, cc_error *error) {
    return error_set(error, CC_SYSTEM, "cannot start a process: %s", strerror(cause));
}

static cc_status start(struct process_run *run, cc_error *error) {
    int theirs[SUPERVISOR_DESCRIPTORS];
    bool ready = open_input(run->spec, &theirs[SUPERVISOR_INPUT]);
    run->pipes[SUPERVISOR_INPUT].fd = -1;
    for (int i = SUPERVISOR_OUTPUT; i < SUPERVISOR_DESCRIPTORS; i++) {
        int ends[2] = {-1, -1};
        ready = ready && pipe2(ends, O_CLOEXEC) == 0;
        run->pipes[i] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        theirs[i] = ends[1];
    }
    run->supervisor = ready ? supervisor_start(run->spec, theirs) : -1;
    const int cause = errno;
    for (int i = 0; i < SUPERVISOR_DESCRIPTORS; i++)
        close_descriptor(&theirs[i]);
    return run->supervisor < 0 ? cannot_start(cause, error) : CC_OK;
}

static void stop(struct process_run *run, enum process_ending ending) {
    if (run->stopping)
        return;
    run->stopping = true;
    run->report->ending = ending;
    if (!run->recorded)
        kill(run->supervisor, SIGTERM);
}

static void take_output(struct process_run *run, const char *bytes, size_t size) {
    const struct process_spec *spec = run->spec;
    if (spec->output_limit && size > spec->output_limit - run->output_size) {
        size = spec->output_limit - run->output_size;
        stop(run, PROCESS_FLOODED);
    }
    run->output_size += size;
    spec->output(spec->output_context, bytes, size);
}

/* Keeps the start of the last line that is not blank. */
static void take_errors(struct process_run *run, const char *bytes, size_t size) {
    char *words = run->report->last_line;
    if (run->spec->errors)
        run->spec->errors(run->spec->output_context, bytes, size);
    for (size_t i = 0; i < size && !run->stopping; i++) {
        const unsigned char byte = bytes[i] == '\t' ? ' ' : bytes[i];
        if (byte == '\n' || byte == '\r')
            run->words_length = 0;
        else if (run->words_length < PROCESS_TAIL_SIZE - 1 && (byte != ' ' || run->words_length)) {
            words[run->words_length++] = byte >= ' ' && byte <= '~' ? byte : '?';
            words[run->words_length] = '\0';
        }
    }
}

static void read_pipe(struct process_run *run, int which) {
    char bytes[PIPE_SIZE];
    const ssize_t size = read(run->pipes[which].fd, bytes, sizeof bytes);
    if (size < 0 && errno == EINTR)
        return;
    if (size <= 0 || which == SUPERVISOR_RECORD)
        close_descriptor(&run->pipes[which].fd);
    if (which == SUPERVISOR_RECORD && size == sizeof run->record) {
        memcpy(&run->record, bytes, sizeof run->record);
        run->recorded = true;
    } else if (which == SUPERVISOR_OUTPUT && size > 0)
        take_output(run, bytes, (size_t)size);
    else if (which == SUPERVISOR_ERRORS && size > 0)
        take_errors(run, bytes, (size_t)size);
}

/* Reads once from each pipe that is ready. Returns false if none was. */
static bool read_pipes(struct process_run *run, int milliseconds) {
    const int ready = poll(run->pipes, SUPERVISOR_DESCRIPTORS, milliseconds);
    for (int i = 0; ready > 0 && i < SUPERVISOR_DESCRIPTORS; i++)
        if (run->pipes[i].revents)
            read_pipe(run, i);
    return ready != 0;
}

/* Memory is sampled rather than capped, because a cap on address space breaks programs that
 * reserve more than they use, and makes a limit look like a crash. Until its exec a child shows its
 * parent's pages, so a size counts once two samples in a row have reached it. */
static void sample_memory(struct process_run *run) {
    const size_t sample = supervisor_resident_bytes(run->supervisor);
    const size_t held = sample < run->last_sample ? sample : run->last_sample;
    run->last_sample = sample;
    if (held <= run->taken)
        return;
    run->report->peak_bytes = held;
    if (budget_take(run->budget, held - run->taken))
        run->taken = held;
    else
        stop(run, PROCESS_OUT_OF_MEMORY);
}

/* A sample stands for one period, however late it comes: nothing is known of the rest. */
static void sample_time(struct process_run *run) {
    bool runnable;
    const double used = supervisor_cpu_seconds(run->supervisor, &runnable);
    if (!runnable && used <= run->cpu_seconds)
        run->idle_seconds += POLL_MILLISECONDS / 1e3;
    run->cpu_seconds = used;
    if (run->spec->on_time)
        run->spec->on_time(run->spec->function_context, used, run->idle_seconds);
    if (used >= run->spec->seconds)
        stop(run, PROCESS_OUT_OF_TIME);
    else if (run->idle_seconds >= run->spec->seconds)
        stop(run, PROCESS_IDLE);
}

static bool must_stop(const struct process_spec *spec, struct budget *budget) {
    return budget_expired(budget) || (spec->needless && atomic_load(spec->needless));
}

static void watch(struct process_run *run) {
    run->next_sample = clock_seconds() + POLL_MILLISECONDS / 1e3;
    for (read_pipes(run, 0); run->pipes[SUPERVISOR_RECORD].fd >= 0;
         read_pipes(run, POLL_MILLISECONDS)) {
        if (must_stop(run->spec, run->budget))
            stop(run, PROCESS_STOPPED);
        if (run->stopping || clock_seconds() < run->next_sample)
            continue;
        run->next_sample = clock_seconds() + POLL_MILLISECONDS / 1e3;
        sample_memory(run);
        if (run->spec->seconds > 0)
            sample_time(run);
    }
    for (int reads = 0; reads < LAST_READS && read_pipes(run, 0);)
        reads++;
    while (waitpid(run->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    budget_give_back(run->budget, run->taken);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

static cc_status fill_report(const struct process_run *run, cc_error *error) {
    const struct supervisor_record *record = &run->record;
    struct process_report *report = run->report;
    if (!run->recorded)
        return error_set(error, CC_SYSTEM, "lost track of a child process");
    if (record->start_errno)
        return cannot_start(record->start_errno, error);
    report->wall_seconds = record->seconds;
    report->cpu_seconds = seconds_of(record->usage.ru_utime) + seconds_of(record->usage.ru_stime);
    const size_t largest = (size_t)record->usage.ru_maxrss * 1024;
    if (largest > report->peak_bytes)
        report->peak_bytes = largest;
    if (run->stopping)
        return CC_OK;
    const int status = record->wait_status;
    report->ending = WIFSIGNALED(status) ? PROCESS_KILLED : PROCESS_EXITED;
    report->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (run->spec->command && report->code > SHELL_SIGNAL_BASE &&
        report->code <= SHELL_SIGNAL_BASE + SIGSYS) {
        report->ending = PROCESS_KILLED;
        report->code -= SHELL_SIGNAL_BASE;
    }
    return CC_OK;
}

cc_status process_run(const struct process_spec *spec, struct budget *budget,
                      struct process_report *report, cc_error *error) {
    *report = (struct process_report){.ending = PROCESS_STOPPED};
    if (must_stop(spec, budget))
        return CC_OK;
    struct process_run run = {.spec = spec, .budget = budget, .report = report};
    cc_status status = start(&run, error);
    if (status == CC_OK) {
        watch(&run);
        status = fill_report(&run, error);
    }
    for (int i = 0; i < SUPERVISOR_DESCRIPTORS; i++)
        close_descriptor(&run.pipes[i].fd);
    return status;
}

static void keep_output(void *stream, const char *bytes, size_t size) {
    fwrite(bytes, 1, size, stream);
}

cc_status process_capture(struct process_spec spec, struct budget *budget,
                          struct process_report *report, char **output, size_t *size,
                          cc_error *error) {
    FILE *stream = memory_stream_open(output, size);
    if (!stream)
        return error_no_memory(error);
    spec.output = keep_output;
    spec.output_context = stream;
    const cc_status status = process_run(&spec, budget, report, error);
    const bool kept = fclose(stream) == 0;
    return status == CC_OK && !kept ? error_no_memory(error) : status;
}

bool process_never_ran(const struct process_report *report) {
    return report->ending == PROCESS_EXITED &&
           (report->code == SHELL_CANNOT_EXECUTE || report->code == SHELL_NOT_FOUND);
}

const char *process_describe(const struct process_report *report, char text[PROCESS_TEXT_SIZE]) {
    static const char *const phrases[] = {[PROCESS_EXITED] = "could not be started",
                                          [PROCESS_STOPPED] = "was stopped",
                                          [PROCESS_OUT_OF_MEMORY] = "passed the memory limit",
                                          [PROCESS_OUT_OF_TIME] = "used up its CPU time",
                                          [PROCESS_IDLE] = "was idle for too long",
                                          [PROCESS_FLOODED] = "printed too much"};
    int length;
    if (report->ending == PROCESS_KILLED)
        length = snprintf(text, PROCESS_TEXT_SIZE, "was killed by signal %d (%.40s)", report->code,
                          strsignal(report->code));
    else if (report->ending == PROCESS_EXITED && !process_never_ran(report))
        length = snprintf(text, PROCESS_TEXT_SIZE, "exited with status %d", report->code);
    else
        length = snprintf(text, PROCESS_TEXT_SIZE, "%s", phrases[report->ending]);
    /* The shell's own remark on a signal only names it again. */
    if (report->last_line[0] && !strstr(text, report->last_line))
        snprintf(text + length, PROCESS_TEXT_SIZE - (size_t)length, ", saying \"%s\"",
                 report->last_line);
    return text;
}
