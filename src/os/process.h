/* Runs a child process within a budget, and leaves none of its descendants behind. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include "base/budget.h"

typedef void process_output_fn(void *context, const char *bytes, size_t size);

struct process_spec {
    /* A command for /bin/sh. If it is NULL, a copy of this process calls `function` and exits with
     * its value, flushing no stream; only a program with one thread may ask for that. */
    const char *command;
    int (*function)(void *context);
    void *function_context;

    const char *input; /* the child's standard input, which is a file, as on a judge */
    size_t input_size;

    process_output_fn *output; /* receives its standard output, piece by piece */
    process_output_fn *errors; /* and its standard error; may be NULL */
    void *output_context;
    size_t output_limit; /* the most that `output` receives, or 0 for no limit */

    /* The most CPU time that it may use, and the longest that it may be idle in all; or 0. Waiting
     * for a core is neither, so this limit does not depend on the machine's load. */
    double seconds;
    /* Hears those two times as they grow, if `seconds` is set. It may be NULL. */
    void (*on_time)(void *function_context, double cpu_seconds, double idle_seconds);

    const atomic_bool *needless; /* stops the child, but not the budget, when true; may be NULL */
};

enum process_ending {
    PROCESS_EXITED,        /* `code` is its exit status */
    PROCESS_KILLED,        /* `code` is the signal, which did not come from here */
    PROCESS_STOPPED,       /* the budget expired, or the child became needless */
    PROCESS_OUT_OF_MEMORY, /* it and its descendants held more than the budget had left */
    PROCESS_OUT_OF_TIME,   /* it used up its CPU time */
    PROCESS_IDLE,          /* it was idle for too long */
    PROCESS_FLOODED        /* it passed the output limit */
};

enum { PROCESS_TAIL_SIZE = 200, PROCESS_TEXT_SIZE = PROCESS_TAIL_SIZE + 100 };

struct process_report {
    enum process_ending ending;
    int code;
    double wall_seconds;
    double cpu_seconds;                /* user and system time, with that of its descendants */
    size_t peak_bytes;                 /* resident, likewise */
    char last_line[PROCESS_TAIL_SIZE]; /* the last line on its standard error, in plain ASCII */
};

/* Runs the child in a process group of its own, with default signal dispositions, no core file and
 * no descriptors but the standard three. Its resident memory counts against the budget while it
 * runs. When this returns, the child and all its descendants are gone, even those that left the
 * group; they also go if this process is killed. Fails, with CC_SYSTEM, only if the child could
 * not be started or watched. Commands may be run from several threads at once. */
cc_status process_run(const struct process_spec *spec, struct budget *budget,
                      struct process_report *report, cc_error *error);

/* Like process_run, but keeps the output in memory, followed by a zero byte. The caller frees
 * `*output`, whatever the status. */
cc_status process_capture(struct process_spec spec, struct budget *budget,
                          struct process_report *report, char **output, size_t *size,
                          cc_error *error);

/* Whether the shell reported that it could not find or execute the command. */
bool process_never_ran(const struct process_report *report);

/* Writes how the child ended, with its `last_line`, as a phrase such as "exited with status 1" or
 * "was killed by signal 11 (Segmentation fault)". Returns `text`. */
const char *process_describe(const struct process_report *report, char text[PROCESS_TEXT_SIZE]);

#endif
