/* Prints a comparison for people to read: a table of the runs, and then the scores. */
#include "lab/compare/table.h"

#include <string.h>

#include "base/minmax.h"
#include "base/words.h"
#include "lab/compare/record.h"

enum field {
    FIELD_BOARD,
    FIELD_ENTRANT,
    FIELD_STATUS,
    FIELD_ANSWER,
    FIELD_CPU,
    FIELD_WALL,
    FIELD_MEMORY,
    FIELD_VARIABLES,
    FIELD_CONSTRAINTS,
    FIELD_WORK
};

enum { TEXT_SIZE = RUN_NAME_SIZE, ANSWER_WIDTH_MAX = 40, COUNTERS_SHOWN = 2 };

/* `least` is room for the usual values, so that a column seldom has to widen. */
static const struct {
    const char *heading;
    int least;
} FIELDS[TABLE_FIELDS] = {{"board", 5},        {"solver", 6}, {"result", 9},  {"answer", 6},
                          {"CPU s", 6},        {"wall s", 6}, {"peak MB", 7}, {"variables", 9},
                          {"constraints", 11}, {"work", 0}};

struct table_row {
    const char *fields[TABLE_FIELDS];
    char texts[TABLE_FIELDS][TEXT_SIZE];
};

/* In characters, for UTF-8. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++)
        width += (*text & 0xc0) != 0x80;
    return width;
}

/* A label that was read from a file may hold anything. */
static void print_left(FILE *out, const char *text, int width) {
    for (const char *byte = text; *byte;) {
        const int control = word_control_length(byte);
        fputc(control ? ' ' : *byte, out);
        byte += control ? control : 1;
    }
    fprintf(out, "%*s  ", width - width_of(text), "");
}

static void print_question(FILE *out, const struct request *request, const char *k) {
    char pieces[PROBLEM_PHRASE_SIZE];
    problem_phrase(request->problem, 0, pieces);
    const char *orbits = request->unique ? ", up to symmetry" : "";
    const bool place = request->problem->goal == CC_PLACE;
    if (request->question == CC_MINIMUM)
        fprintf(out, "How few %s guard the board?", pieces);
    else if (request->question == CC_DECIDE)
        fprintf(out, "Can the board be guarded by %s, at most %s?", pieces, k);
    else if (request->question == CC_MAXIMUM && !place)
        fprintf(out, "How many %s can guard the board?", pieces);
    else if (request->question == CC_MAXIMUM)
        fprintf(out, "How many non-attacking %s fit?", pieces);
    else if (request->question == CC_EXISTS)
        fprintf(out, "Do %s non-attacking %s fit?", k, pieces);
    else if (place)
        fprintf(out, "In how many ways do %s non-attacking %s fit%s?",
                request_counts_best(request) ? "the most" : k, pieces, orbits);
    else if (request_counts_best(request))
        fprintf(out, "How many %s sets of %s guard the board%s?",
                request->k == CC_LARGEST ? "largest" : "smallest", pieces, orbits);
    else
        fprintf(out, "How many sets of %s, %s in each, guard the board%s?", pieces, k, orbits);
}

void table_begin(struct table *table, const struct request *request, int repeats) {
    FILE *out = table->out;
    table->shows_bounds = request->question == CC_MINIMUM || request->question == CC_MAXIMUM;
    char number[16];
    snprintf(number, sizeof number, "%d", request->k);
    print_question(out, request,
                   request->question == CC_POLYNOMIAL ? "0, 1, 2, ..."
                   : request->k == CC_ALL             ? "0 or more"
                   : table->own_k || table->shows_k   ? "k"
                                                      : number);
    fprintf(out, " Each run has %d thread%s, %g s of CPU time and %zu MB.\n", request->threads,
            plural((size_t)request->threads), request->limits.seconds,
            request->limits.bytes / MEGABYTE);
    if (repeats > 1)
        fprintf(out, "Times and memory are medians of %d repeats.\n", repeats);
}

/* Without an answer, the bounds that the run proved on a minimum or a maximum. */
static void write_answer(const struct run *run, bool shows_bounds, char text[TEXT_SIZE]) {
    const char *answer = run->cells[COLUMN_ANSWER];
    if (answer && strlen(answer) > ANSWER_WIDTH_MAX)
        snprintf(text, TEXT_SIZE, "%.*s...", ANSWER_WIDTH_MAX - 3, answer);
    else if (answer)
        snprintf(text, TEXT_SIZE, "%s", answer);
    else if (shows_bounds && (run->cells[COLUMN_LOWER] || run->cells[COLUMN_UPPER]))
        run_bounds(run, text);
}

/* Such as "nodes 812" and "nodes 23.4M". Returns the length. */
static int write_counter(const char *before, const char *name, unsigned long long count, char *text,
                         size_t size) {
    if (count < 10000)
        return snprintf(text, size, "%s%s %llu", before, name, count);
    const char *unit = "kMGTPE";
    double value = (double)count / 1000;
    for (; value >= 999.5; unit++)
        value /= 1000;
    return snprintf(text, size, "%s%s %.3g%c", before, name, value, *unit);
}

/* The driver's own counters would crowd out the engine's. */
static bool tells_search(const char *name) {
    return !counter_tells_size(name) && strcmp(name, "heuristic steps") != 0 &&
           strcmp(name, "orbits") != 0;
}

static void write_work(const struct run *run, char text[TEXT_SIZE]) {
    const char *stats = run_text(run, COLUMN_STATS);
    struct run_counter counter;
    int length = 0;
    for (int shown = 0; shown < COUNTERS_SHOWN && run_next_counter(&stats, &counter);)
        if (counter.value && tells_search(counter.name))
            length += write_counter(shown++ ? ", " : "", counter.name, counter.value, text + length,
                                    TEXT_SIZE - (size_t)length);
    const double model = run_number(run, COLUMN_MODEL_SECONDS);
    if (model > 0)
        snprintf(text + length, TEXT_SIZE - (size_t)length, "%smodel %.3f s", length ? "; " : "",
                 model);
}

static void fill_row(struct table_row *row, const struct table *table, const struct run *run) {
    for (int field = 0; field < TABLE_FIELDS; field++) {
        memcpy(row->texts[field], "-", sizeof "-");
        row->fields[field] = row->texts[field];
    }
    run_board_name(run, table->shows_k, row->texts[FIELD_BOARD]);
    row->fields[FIELD_ENTRANT] = run->cells[COLUMN_LABEL];
    row->fields[FIELD_STATUS] = run_status_phrase(run->status);
    if (run->status == RUN_DECLINED)
        return;
    write_answer(run, table->shows_bounds, row->texts[FIELD_ANSWER]);
    snprintf(row->texts[FIELD_CPU], TEXT_SIZE, "%.3f", run->cpu_seconds);
    snprintf(row->texts[FIELD_WALL], TEXT_SIZE, "%.3f", run_number(run, COLUMN_SECONDS));
    snprintf(row->texts[FIELD_MEMORY], TEXT_SIZE, "%.1f",
             run_number(run, COLUMN_PEAK_BYTES) / MEGABYTE);
    if (run->cells[COLUMN_VARIABLES])
        row->fields[FIELD_VARIABLES] = run->cells[COLUMN_VARIABLES];
    if (run->cells[COLUMN_CONSTRAINTS])
        row->fields[FIELD_CONSTRAINTS] = run->cells[COLUMN_CONSTRAINTS];
    write_work(run, row->texts[FIELD_WORK]);
}

/* Words stand to the left and numbers to the right; the last column runs on. */
static void print_row(const struct table *table, const struct table_row *row) {
    for (int field = 0; field < FIELD_ANSWER; field++)
        print_left(table->out, row->fields[field], table->widths[field]);
    for (int field = FIELD_ANSWER; field < FIELD_WORK; field++)
        fprintf(table->out, "%*s  ", table->widths[field], row->fields[field]);
    fprintf(table->out, "%s\n", row->fields[FIELD_WORK]);
}

/* Returns whether any column had to widen. */
static bool fit_row(struct table *table, const struct table_row *row) {
    bool widened = false;
    for (int field = 0; field < FIELD_WORK; field++) {
        const int width = larger(width_of(row->fields[field]), FIELDS[field].least);
        if (width > table->widths[field]) {
            table->widths[field] = width;
            widened = true;
        }
    }
    return widened;
}

void table_print_runs(struct table *table, struct run *const *runs, size_t count) {
    struct table_row row;
    bool widened = false;
    for (size_t i = 0; i < count; i++) {
        fill_row(&row, table, runs[i]);
        widened |= fit_row(table, &row);
    }
    fputc('\n', table->out);
    for (int field = 0; field < TABLE_FIELDS; field++)
        row.fields[field] = FIELDS[field].heading;
    if (widened)
        print_row(table, &row);
    for (size_t i = 0; i < count; i++) {
        fill_row(&row, table, runs[i]);
        print_row(table, &row);
    }
}

static int solved_width(const struct scores *scores) {
    return snprintf(NULL, 0, "%zu of %zu", scores->boards, scores->boards);
}

static void print_score(const struct scores *scores, const struct score *score, int width,
                        FILE *out) {
    char solved[TEXT_SIZE];
    char failures[FAILURES_SIZE];
    snprintf(solved, sizeof solved, "%zu of %zu", score->counts[RUN_SOLVED], scores->boards);
    score_failures(scores, score, failures);
    print_left(out, score->label, width);
    fprintf(out, "%*s  %9.3f%s%s\n", solved_width(scores), solved, score->par2,
            *failures ? "  " : "", failures);
}

void table_print_scores(const struct scores *scores, bool with_best, FILE *out) {
    int width = with_best ? width_of(scores->best.label) : FIELDS[FIELD_ENTRANT].least;
    bool all_solved = true;
    for (const struct score *score = scores->items; score < scores->items + scores->count;
         score++) {
        width = larger(width, width_of(score->label));
        all_solved &= score->counts[RUN_SOLVED] == scores->boards;
    }
    print_left(out, FIELDS[FIELD_ENTRANT].heading, width);
    fprintf(out, "%*s  %9s%s\n", solved_width(scores), "solved", "PAR-2 s",
            all_solved ? "" : "  not solved");
    if (with_best)
        print_score(scores, &scores->best, width, out);
    for (size_t i = 0; i < scores->count; i++)
        print_score(scores, &scores->items[i], width, out);
    fprintf(out,
            "\nPAR-2 is the mean CPU time, with %g s for each board not solved. Lower is better.\n",
            2 * scores->time_limit);
    scores_write_agreement(scores, out);
}
