/* Measures how far `auto` is behind the best engine, on seeded boards of every kind. */
#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "base/random.h"
#include "chesscover.h"
#include "model/rules.h"
#include "os/machine.h"
#include "tests/bench/bench.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"

/* While a limit on CPU time is set, the clock may move only in such steps. */
static const double TICK_SECONDS = 0.004;
static const double ALLOWED_FACTOR = 3;
static const double ALLOWED_SECONDS = 0.05;
enum { USUAL_BOARDS = 200, USUAL_MILLISECONDS = 1000 };

static atomic_bool out_of_time;

static void end_run(int signal_number) {
    (void)signal_number;
    atomic_store(&out_of_time, true);
}

struct attempt {
    double seconds;
    char *answer; /* NULL if it was stopped */
    const struct engine *engine;
};

/* The limit is on CPU time, so that other work on the machine changes little. */
static struct attempt attempt(struct request request, const struct engine *engine, double limit) {
    const struct timeval span = {(time_t)limit, 1 + (suseconds_t)(1e6 * (limit - (int)limit))};
    cc_result result;
    result_init(&result);
    request.limits = (struct limits){.bytes = (size_t)2048 * MEGABYTE, .cancel = &out_of_time};
    atomic_store(&out_of_time, false);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = span}, NULL);
    const clock_t start = clock();
    const cc_status status = solve(&request, engine, &result, NULL);
    const struct attempt made = {(double)(clock() - start) / CLOCKS_PER_SEC,
                                 status == CC_OK ? result_text(&result) : NULL, result.engine};
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0}}, NULL);
    if (status == CC_DISAGREE || status == CC_SYSTEM)
        bench_fail("%s", result.cause.message);
    result_clear(&result);
    return made;
}

struct drawn {
    cc_problem *problem;
    struct request request;
    char text[160];
};

static int between(uint64_t *seed, int least, int most) {
    return least + random_below(seed, most - least + 1);
}

static bool one_in(uint64_t *seed, int count) {
    return random_below(seed, count) == 0;
}

static void say(struct drawn *drawn, const char *format, ...) PRINTF_LIKE(2, 3);

static void say(struct drawn *drawn, const char *format, ...) {
    const size_t length = strlen(drawn->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(drawn->text + length, sizeof drawn->text - length, format, arguments);
    va_end(arguments);
}

/* Square, oblong, thin, or a block of marks inside an empty margin; now and then with walls. */
static void draw_board(uint64_t *seed, cc_goal goal, const char *piece, struct drawn *drawn) {
    static const int percents[] = {100, 100, 90, 70, 50, 30, 15, 6};
    const int percent = percents[random_below(seed, 8)];
    const int shape = random_below(seed, 5);
    const int side = between(seed, 7, percent >= 70 ? 16 : percent >= 30 ? 24 : 40);
    const int rows = shape == 2 ? between(seed, 2, 6) : side;
    const int cols =
        shape == 2 ? between(seed, 16, 80) : side + (shape == 1) * between(seed, 2, 12);
    const int margin = shape == 3 ? between(seed, 2, 20) : 0;
    const int walls = one_in(seed, 5) ? between(seed, 3, 30) : 0;
    cc_problem *problem = full_problem(goal, piece, rows + 2 * margin, cols + 2 * margin);
    for (int square = 0; square < problem_squares(problem); square++) {
        const int row = problem_row(problem, square) - margin;
        const int col = problem_col(problem, square) - margin;
        if (row < 0 || row >= rows || col < 0 || col >= cols || random_below(seed, 100) >= percent)
            problem->flags[square] = goal == CC_GUARD ? SQUARE_USABLE : 0;
        if (random_below(seed, 100) < walls) {
            problem->flags[square] = SQUARE_WALL;
            problem->walled = true;
        }
    }
    drawn->problem = problem;
    say(drawn, "%s %s %dx%d+%d %d%%", goal_name(goal), piece, rows, cols, margin, percent);
    if (walls)
        say(drawn, " walls %d%%", walls);
}

/* Each with a chance of one in `odds`, unless the problem refuses it. */
static void draw_rules(uint64_t *seed, struct drawn *drawn) {
    static const struct {
        const char *name, *value;
        int odds;
    } drawable[] = {{"surface", "torus", 8}, {"surface", "cylinder", 16},
                    {"grid", "hex", 12},     {"shape", "triangle", 16},
                    {"stand", "marked", 12}, {"independent", "yes", 6},
                    {"total", "yes", 10},    {"connected", "yes", 10},
                    {"minimal", "yes", 16},  {"regions", "rows", 16}};
    for (size_t i = 0; i < sizeof drawable / sizeof *drawable; i++)
        if (one_in(seed, drawable[i].odds) &&
            problem_set(drawn->problem, drawable[i].name, drawable[i].value, NULL) == CC_OK)
            say(drawn, " %s",
                strcmp(drawable[i].value, "yes") == 0 ? drawable[i].name : drawable[i].value);
}

static struct drawn draw(uint64_t seed) {
    static const char *const pieces[] = {"queen", "rook",  "bishop",     "king",   "knight",
                                         "wazir", "camel", "nightrider", "amazon", "R[1,1]*"};
    const cc_goal goal = random_below(&seed, 5) < 3 ? CC_GUARD : CC_PLACE;
    struct drawn drawn = {0};
    const int fairy = one_in(&seed, 3);
    draw_board(&seed, goal, pieces[5 * fairy + random_below(&seed, 5)], &drawn);
    draw_rules(&seed, &drawn);
    const int kind = random_below(&seed, 4);
    const int k = goal == CC_PLACE && kind == 3 ? between(&seed, 2, drawn.problem->rows)
                  : one_in(&seed, 4)            ? CC_ALL
                                                : CC_BEST;
    if (kind >= 2 + (goal == CC_GUARD)) {
        drawn.request = request_of(drawn.problem, CC_COUNT, k);
        say(&drawn, k >= 0 ? " count %d" : k == CC_ALL ? " count all" : " count", k);
    } else if (goal == CC_PLACE && kind == 1) {
        drawn.request = request_of(drawn.problem, CC_POLYNOMIAL, CC_NONE);
        say(&drawn, " polynomial");
    } else {
        drawn.request =
            request_of(drawn.problem, goal == CC_GUARD ? CC_MINIMUM : CC_MAXIMUM, CC_NONE);
        say(&drawn, " best");
    }
    return drawn;
}

/* No engine runs for longer than the best so far, for only the best matters. */
static struct attempt fastest(const struct request *request, const struct attempt *chosen,
                              double limit) {
    struct attempt best = {chosen->seconds, NULL, NULL};
    const struct engine *engine;
    for (int i = 0; (engine = engine_at(&ENGINES, request->problem->goal, i)); i++) {
        if (engine_declines(engine, request))
            continue;
        const struct attempt other =
            attempt(*request, engine,
                    chosen->answer || best.engine ? best.seconds
                                                  : (limit - ALLOWED_SECONDS) / ALLOWED_FACTOR);
        if (other.answer && chosen->answer && strcmp(other.answer, chosen->answer) != 0)
            bench_fail("engines %s and %s disagree", engine->name, chosen->engine->name);
        if (other.answer && other.seconds < best.seconds)
            best = (struct attempt){other.seconds, NULL, engine};
        free(other.answer);
    }
    return best;
}

void bench_choice(void) {
    const int boards = setting("BOARDS", USUAL_BOARDS);
    const int seed = setting("SEED", 1);
    const double limit = setting("MILLISECONDS", USUAL_MILLISECONDS) / 1e3;
    int unsolved = 0;
    int behind = 0;
    double worst = 0;
    signal(SIGPROF, end_run);
    printf("\n`auto` against the best engine, on %d boards from seed %d, for %g s each\n", boards,
           seed, limit);
    for (int i = 0; i < boards; i++) {
        const struct drawn drawn = draw(random_mix((uint64_t)seed + (uint64_t)i));
        const struct attempt chosen = attempt(drawn.request, NULL, limit);
        /* Within the allowance it cannot be too far behind anything. */
        const struct attempt best = chosen.answer && chosen.seconds <= ALLOWED_SECONDS
                                        ? chosen
                                        : fastest(&drawn.request, &chosen, limit);
        const double factor =
            best.engine ? (chosen.seconds - ALLOWED_SECONDS) / fmax(best.seconds, TICK_SECONDS) : 0;
        const bool late =
            chosen.engine && best.engine && (factor > ALLOWED_FACTOR || !chosen.answer);
        if (late)
            printf("  seed %d, %-50s %s %s%.3f s, %s %.3f s\n", seed + i, drawn.text,
                   chosen.engine->name, chosen.answer ? "" : "over ", chosen.seconds,
                   best.engine->name, best.seconds);
        fflush(stdout);
        unsolved += !chosen.answer && !best.engine;
        behind += late;
        worst = factor > worst ? factor : worst;
        free(chosen.answer);
        problem_free(drawn.problem);
    }
    printf("  %d are more than %g times + %g s behind; the worst is %.1f times + %g s. No engine "
           "finished %d.\n",
           behind, ALLOWED_FACTOR, ALLOWED_SECONDS, worst, ALLOWED_SECONDS, unsolved);
}
