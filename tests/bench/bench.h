/* What the benchmark is made of: methods, rows that compare them, and tables of rows. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "os/process.h"

/* One way to answer a row, as shell commands. They see $CHESSCOVER, the row's $PROBLEM and
 * $QUESTION, and a folder $WORK that lasts as long as the row. */
struct method {
    const char *name;
    const char *command; /* the only part that is timed */
    const char *program; /* it takes part only if this is on the PATH; or NULL */
    const char *prepare; /* runs once before; or NULL */
    const char *read;    /* turns the output into the answer; NULL for its first line */
    bool times_itself;   /* its seconds stand on the line after its answer */
};

enum { PEERS_MAX = 4 };

struct row {
    const char *work;
    const char *problem;  /* what `export` takes too: the goal, the rules, --board and -k */
    const char *question; /* our other options */
    const char *board;    /* a command that prints the board, whose file then ends $PROBLEM */
    /* A pattern as for file names. Whatever it lets pass, all methods must agree on. */
    const char *answer;
    const struct method *peers[PEERS_MAX]; /* the fastest is shown, so put the likeliest first */
    const struct method *ours;             /* if it is not the table's */
    bool keeps_shape;                      /* its board is never shuffled */
};

enum measure {
    MEASURE_CPU,  /* CPU seconds, and how many times faster we are */
    MEASURE_WALL, /* the same in wall time */
    MEASURE_COST, /* CPU seconds, and how many times slower we are */
    MEASURE_SIZE  /* the answers of runs that stop themselves; a row's `answer` is only shown */
};

struct table {
    const char *section;
    const struct row *rows; /* the last has no `work` */
    const struct method *ours;
    enum measure measure;
    bool has_mean; /* it ends with the geometric mean of its ratios */
    bool shuffles; /* SEED shuffles the squares of its boards */
};

/* tables.c. The last has no `section`. */
extern const struct table TABLES[];

/* print.c. Measures the table and prints it in Markdown. False if a method failed. */
bool print_table(const struct table *table);

/* choice.c and limits.c: checks on drawn problems. */
void bench_choice(void);
void bench_limits(void);

/* shell.c */

/* A number from the environment, or `usual`. */
int setting(const char *name, int usual);

_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Runs a shell command on `input`, which may be NULL, for at most `seconds` of CPU time. Returns
 * its output, which the caller frees. */
char *shell_run(const char *command, const char *input, double seconds,
                struct process_report *report);

/* The same for a step that is not timed. Ends the benchmark unless it succeeds. */
char *shell_output(const char *command, const char *input);

#endif
