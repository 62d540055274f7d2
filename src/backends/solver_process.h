/* Runs the command of an outside solver of any kind, and reports its failures in one way. */
#ifndef BACKENDS_SOLVER_PROCESS_H
#define BACKENDS_SOLVER_PROCESS_H

#include "os/process.h"
#include "os/scratch.h"

/* The SAT Competition's exit statuses. The third is for an optimum, or an exhausted search. */
enum { EXIT_SATISFIABLE = 10, EXIT_UNSATISFIABLE = 20, EXIT_EXHAUSTED = 30 };

/* clasp has a model, and was interrupted. */
enum { EXIT_INTERRUPTED = 11 };

#define SOLUTION_FILE "solution.txt"

struct solver_process {
    struct budget *budget;
    const char *command; /* as the user wrote it */
    const char *line;    /* what runs in its place, or NULL; without `{}` the files are appended */
    /* `{}` stands for the files, whose paths need no quotes. `{solution}` and `{proof}` stand for
     * files in the folder, and `{folder}` for that. */
    const char *files;
    const struct scratch *folder;
    bool joins_errors; /* standard error is part of the output */
    struct process_report report;
};

/* Closes the file to which a solver's input was written; NULL stands for one that did not open. A
 * lost write stops the budget, with a message that calls the input `what`. */
void solver_input_close(FILE *file, const char *what, struct budget *budget);

/* Runs it as `spec` says, but for the command. Returns whether it exited by itself. If not, the
 * budget has stopped or the run has become needless. */
bool solver_process_run(struct solver_process *process, struct process_spec spec);

enum { SOLVER_TAIL_SIZE = 2000 };

/* What a comparison keeps of the solvers that one run has called. */
struct solver_log {
    char tail[SOLVER_TAIL_SIZE]; /* of what the last one wrote to standard output and error */
    size_t length;
    const struct scratch *folder; /* gets the formula and the proof of each refutation */
    atomic_int refutations;
};

/* For a process that exists to make one run: keeps that log from now on. */
void solver_log_start(struct solver_log *log);

/* If there is a log and the command has a `{proof}`, moves that and the formula to its folder. */
void solver_log_refutation(const struct solver_process *process, const char *formula_path);

/* Where the "cnf" or the "proof" of a refutation is, counted from 0. Returns `path`. */
const char *solver_log_path(const struct solver_log *log, int number, const char *kind,
                            char path[SCRATCH_PATH_SIZE]);

/* Stops the budget with CC_SYSTEM and "solver 'CMD' ...". `stop` is CC_STOP_WRONG for a claim that
 * is false, and CC_STOP_FAILURE for a solver that is broken or cannot be understood. */
void solver_blame(const struct solver_process *process, cc_stop stop, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The same for a failure, with `what` before the phrase of process_describe. */
void solver_blame_ending(const struct solver_process *process, const char *what);

#endif
