/* Measures how far a run passes its time limit, on seeded pieces, rules and large boards. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "tests/bench/bench.h"

static const double LIMIT_SECONDS = 0.3;
static const double ALLOWED_SECONDS = 1;
static const double PATIENCE_SECONDS = 60;
enum { USUAL_DRAWS = 300, COMMAND_SIZE = 256 };

#define PICK(seed, choices) ((choices)[random_below(seed, sizeof(choices) / sizeof *(choices))])

struct drawn {
    char options[COMMAND_SIZE];
    char *board;
    int rows, cols, percent, walls;
};

static char *draw_board(uint64_t *seed, const struct drawn *drawn) {
    char *text = calloc((size_t)drawn->rows * (size_t)(drawn->cols + 1) + 1, 1);
    if (!text)
        bench_fail("out of memory");
    char *next = text;
    for (int row = 0; row < drawn->rows; row++, *next++ = '\n')
        for (int col = 0; col < drawn->cols; col++)
            *next++ = random_below(seed, 100) < drawn->walls     ? 'W'
                      : random_below(seed, 100) < drawn->percent ? '#'
                                                                 : '.';
    return text;
}

static struct drawn draw(uint64_t seed) {
    static const char *const pieces[] = {"queen",  "queen", "rook",   "bishop",    "king",
                                         "knight", "wazir", "amazon", "nightrider"};
    static const char *const guard_questions[] = {
        "", "", "", "-k 30", "-k 1000", "--count", "-k all --count", "-k 40 --count --unique"};
    static const char *const place_questions[] = {
        "--max", "--max", "--max --count", "-k 3", "-k 40", "-k 40 --exists", "--polynomial"};
    static const char *const guard_rules[] = {"", "", "--independent", "--total", "--connected"};
    static const char *const surfaces[] = {"plane", "plane", "plane", "cylinder", "torus"};
    static const int sides[] = {5, 30, 45, 64, 80, 120, 200, 400, 1024};
    static const int percents[] = {1, 5, 30, 60, 100, 100};
    static const int walls[] = {0, 0, 2, 20};
    struct drawn drawn = {.rows = PICK(&seed, sides)};
    drawn.cols = random_below(&seed, 3) ? drawn.rows : PICK(&seed, sides);
    drawn.percent = PICK(&seed, percents);
    drawn.walls = PICK(&seed, walls);
    const bool guard = random_below(&seed, 3);
    const char *piece = PICK(&seed, pieces);
    const char *surface = PICK(&seed, surfaces);
    const char *question = guard ? PICK(&seed, guard_questions) : PICK(&seed, place_questions);
    snprintf(drawn.options, sizeof drawn.options, "%s --piece %s --surface %s %s %s",
             guard ? "guard" : "place", piece, surface, question,
             guard ? PICK(&seed, guard_rules) : "");
    drawn.board = draw_board(&seed, &drawn);
    return drawn;
}

static struct process_report run_drawn(const struct drawn *drawn) {
    char command[2 * COMMAND_SIZE];
    snprintf(
        command, sizeof command,
        "exec \"$CHESSCOVER\" %s --legend marked=#,unmarked=.,wall=W --threads 1 --time-limit %g "
        "--memory-limit 2000",
        drawn->options, LIMIT_SECONDS);
    struct process_report report;
    char text[PROCESS_TEXT_SIZE];
    free(shell_run(command, drawn->board, PATIENCE_SECONDS, &report));
    const bool ended = report.ending == PROCESS_EXITED && (!report.code || report.code == CC_LIMIT);
    if (!ended && report.ending != PROCESS_OUT_OF_TIME)
        bench_fail("%s %s", command, process_describe(&report, text));
    return report;
}

/* SEED and BOARDS in the environment pick other seeds. */
void bench_limits(void) {
    const int first = setting("SEED", 0);
    const int draws = setting("BOARDS", USUAL_DRAWS);
    double longest = 0;
    double longest_wall = 0;
    printf("\nOverruns of a time limit of %g s, in %d draws\n", LIMIT_SECONDS, draws);
    for (int seed = first; seed < first + draws; seed++) {
        const struct drawn drawn = draw((uint64_t)seed);
        const struct process_report report = run_drawn(&drawn);
        const double overrun = report.cpu_seconds - LIMIT_SECONDS;
        if (overrun > longest || overrun >= ALLOWED_SECONDS)
            printf("  %5.2f s  draw %d: %s, %dx%d, %d%% marks, %d%% walls\n", overrun, seed,
                   drawn.options, drawn.rows, drawn.cols, drawn.percent, drawn.walls);
        fflush(stdout);
        longest = overrun > longest ? overrun : longest;
        if (report.wall_seconds - LIMIT_SECONDS > longest_wall)
            longest_wall = report.wall_seconds - LIMIT_SECONDS;
        free(drawn.board);
    }
    printf("The longest overrun is %.2f s of CPU time, and %.2f s of wall time.\n", longest,
           longest_wall);
    if (longest >= ALLOWED_SECONDS)
        bench_fail("a run passed its time limit by more than %g s", ALLOWED_SECONDS);
}
