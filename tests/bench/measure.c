/* Times the methods of one row side by side, and checks their answers. */
#include "tests/bench/measure.h"

#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/words.h"
#include "os/scratch.h"

enum { RUNS_MAX = 5, USUAL_LIMIT = 15, PATIENCE_SECONDS = 60, COMMAND_SIZE = 1024 };

/* What a method that times itself may spend before its clock starts. */
static const double START_SECONDS = 2;

struct series {
    const struct method *method;
    bool is_release;
    double limit;
    struct timing timing;
    double samples[RUNS_MAX];
    int runs;
};

struct task {
    const char *work;
    enum measure measure;
    double limit;
    const char *pattern;
    char *answer; /* the first that was given */
};

static void shuffle_squares(char *board, uint64_t seed) {
    for (int i = 1; board[i]; i++) {
        const int other = random_below(&seed, i + 1);
        const char sign = board[i];
        if (strchr("#X.W", sign) && strchr("#X.W", board[other])) {
            board[i] = board[other];
            board[other] = sign;
        }
    }
}

static void pose(const struct row *row, const struct scratch *scratch, int seed) {
    char problem[COMMAND_SIZE];
    char path[SCRATCH_PATH_SIZE];
    snprintf(problem, sizeof problem, "%s %s", row->problem,
             row->board ? scratch_path(scratch, "board", path) : "");
    setenv("WORK", scratch->name, 1);
    setenv("PROBLEM", problem, 1);
    setenv("QUESTION", row->question ? row->question : "", 1);
    if (!row->board)
        return;
    char *board = shell_output(row->board, NULL);
    if (seed)
        shuffle_squares(board, (uint64_t)seed);
    free(shell_output("cat >$WORK/board", board));
    free(board);
}

static bool is_installed(const struct method *method) {
    char command[COMMAND_SIZE];
    snprintf(command, sizeof command, "command -v %s || true",
             method->program ? method->program : "sh");
    char *path = shell_output(command, NULL);
    const bool found = *path;
    free(path);
    return found;
}

static bool accept_answer(struct task *task, const char *answer, struct timing *timing) {
    if (task->measure == MEASURE_SIZE)
        return (timing->size = strtol(answer, NULL, 10)) > 0;
    if (task->answer)
        return strcmp(answer, task->answer) == 0;
    return fnmatch(task->pattern, answer, 0) == 0 && (task->answer = strdup(answer));
}

/* The answer decides, and not the exit status, which is 10 or 20 for a SAT solver. */
static void run_once(struct task *task, struct series *series) {
    const struct method *method = series->method;
    struct process_report report;
    char text[PROCESS_TEXT_SIZE];
    char command[COMMAND_SIZE];
    snprintf(command, sizeof command, "%s%s", series->is_release ? "CHESSCOVER=$RELEASE; " : "",
             method->command);
    char *answer =
        shell_run(command, NULL, series->limit + method->times_itself * START_SECONDS, &report);
    if (report.ending == PROCESS_OUT_OF_TIME || report.ending == PROCESS_IDLE) {
        series->timing = (struct timing){OUTCOME_LATE, series->limit};
        free(answer);
        return;
    }
    if (method->read) {
        char *output = answer;
        answer = shell_run(method->read, output, PATIENCE_SECONDS, &(struct process_report){0});
        free(output);
    }
    char *rest = strchrnul(answer, '\n');
    series->samples[series->runs++] = method->times_itself            ? strtod(rest, NULL)
                                      : task->measure == MEASURE_WALL ? report.wall_seconds
                                                                      : report.cpu_seconds;
    *rest = '\0';
    const bool right =
        report.ending == PROCESS_EXITED && accept_answer(task, answer, &series->timing);
    series->timing.outcome = right ? OUTCOME_ANSWERED : OUTCOME_FAILED;
    series->timing.seconds = series->samples[0];
    if (!right && !series->is_release)
        fprintf(stderr, "%s: %s answered '%.80s' for '%.80s', and %s\n", task->work, method->name,
                answer, task->answer ? task->answer : task->pattern,
                process_describe(&report, text));
    free(answer);
}

static struct series start(struct task *task, const struct method *method, double limit) {
    struct series series = {method, false, limit};
    if (!is_installed(method))
        return series;
    if (method->prepare)
        free(shell_output(method->prepare, NULL));
    run_once(task, &series);
    return series;
}

/* No peer runs for longer than the fastest so far, for only that one is shown. */
static struct series fastest_peer(struct task *task, const struct row *row,
                                  struct measured *measured) {
    struct series best = {0};
    for (int i = 0; i < PEERS_MAX && row->peers[i] && best.timing.outcome != OUTCOME_FAILED; i++) {
        const bool answered = best.timing.outcome == OUTCOME_ANSWERED;
        const struct series next =
            start(task, row->peers[i], answered ? fmax(best.timing.seconds, 0.1) : task->limit);
        const enum outcome outcome = next.timing.outcome;
        if (outcome == OUTCOME_ABSENT ||
            (answered && outcome != OUTCOME_FAILED && next.timing.seconds >= best.timing.seconds))
            continue;
        if (outcome != OUTCOME_LATE)
            *measured->peers = '\0';
        word_append(measured->peers, sizeof measured->peers, "%s%s", *measured->peers ? ", " : "",
                    next.method->name);
        best = next;
    }
    return best;
}

/* It need only show whether it is faster, so it gets little more time than we took. A method with
 * a program of its own has no release. */
static struct series start_release(struct task *task, const struct series *ours) {
    struct series release = {ours->method, true, ceil(2 * ours->timing.seconds)};
    if (task->measure == MEASURE_SIZE)
        release.limit = task->limit;
    if (getenv("RELEASE") && ours->timing.outcome == OUTCOME_ANSWERED && !ours->method->program)
        run_once(task, &release);
    return release;
}

static bool runs_again(const struct task *task, const struct series *series) {
    const double first = series->samples[0];
    const int wanted = task->measure == MEASURE_SIZE || first > 3 ? 1 : first > 0.5 ? 3 : RUNS_MAX;
    return series->timing.outcome == OUTCOME_ANSWERED && series->runs < wanted &&
           series->runs < setting("RUNS", RUNS_MAX);
}

static int compare_seconds(const void *first, const void *second) {
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static struct timing median_of(struct series *series) {
    qsort(series->samples, (size_t)series->runs, sizeof *series->samples, compare_seconds);
    if (series->timing.outcome == OUTCOME_ANSWERED)
        series->timing.seconds = series->samples[series->runs / 2];
    return series->timing;
}

struct measured measure_row(const struct table *table, const struct row *row) {
    const int seed = table->shuffles && !row->keeps_shape ? setting("SEED", 0) : 0;
    const int limit =
        table->measure == MEASURE_SIZE ? PATIENCE_SECONDS : setting("LIMIT", USUAL_LIMIT);
    struct task task = {row->work, table->measure, limit, seed ? "[0-9]*" : row->answer};
    struct measured measured = {0};
    struct scratch scratch;
    cc_error error;
    if (scratch_make(&scratch, &error) != CC_OK)
        bench_fail("%s", error.message);
    pose(row, &scratch, seed);
    struct series ours = start(&task, row->ours ? row->ours : table->ours, task.limit);
    struct series peer =
        ours.timing.outcome == OUTCOME_ABSENT ? ours : fastest_peer(&task, row, &measured);
    struct series release = start_release(&task, &ours);
    struct series *const all[] = {&ours, &peer, &release};
    for (int round = 1; round < RUNS_MAX; round++)
        for (int i = 0; i < 3; i++)
            if (runs_again(&task, all[i])) {
                all[i]->limit = PATIENCE_SECONDS;
                run_once(&task, all[i]);
            }
    measured.ours = median_of(&ours);
    measured.peer = median_of(&peer);
    measured.release = median_of(&release);
    measured.unchecked = seed && measured.peer.outcome != OUTCOME_ANSWERED;
    free(task.answer);
    scratch_remove(&scratch);
    return measured;
}
