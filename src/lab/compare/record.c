/* Fills in the record of a run. */
#include "lab/compare/record.h"

#include <inttypes.h>
#include <string.h>
#include <sys/utsname.h>

#include "lab/compare/verdicts.h"

static void set_whole(struct record *record, enum column column, long long number) {
    snprintf(record->cells[column], RECORD_CELL_SIZE, "%lld", number);
    record->run.cells[column] = number < 0 ? NULL : record->cells[column];
}

static void set_real(struct record *record, enum column column, double number) {
    snprintf(record->cells[column], RECORD_CELL_SIZE, "%.6f", number);
    record->run.cells[column] = record->cells[column];
}

static void set_problem(struct record *record, const cc_problem *problem) {
    const char **cells = record->run.cells;
    cells[COLUMN_FINGERPRINT] = problem_fingerprint(problem, record->cells[COLUMN_FINGERPRINT]);
    for (int i = 0; i < SQUARE_COUNTS; i++)
        set_whole(record, COLUMN_SQUARES + i, square_count(problem, i));
    for (int i = 0; i < RULE_COUNT; i++)
        cells[COLUMN_RULES + i] = rule_text(&RULES[i], problem, record->cells[COLUMN_RULES + i]);
}

void record_board(struct record *record, const char *file, long long number,
                  const struct request *asked, int placed) {
    const cc_problem *problem = asked->problem;
    record->run = (struct run){
        .cells = {[COLUMN_FILE] = file,
                  [COLUMN_PROBLEM] = goal_name(problem->goal),
                  [COLUMN_PIECE] = problem->piece->name,
                  [COLUMN_QUESTION] = question_text(asked, record->cells[COLUMN_QUESTION]),
                  [COLUMN_UNIQUE] = asked->unique ? "yes" : "no",
                  [COLUMN_VERSION] = CC_VERSION}};
    set_whole(record, COLUMN_CASE, number);
    set_whole(record, COLUMN_ROWS, problem->rows);
    set_whole(record, COLUMN_COLS, problem->cols);
    set_whole(record, COLUMN_K, asked->k);
    set_whole(record, COLUMN_PLACED, placed);
    set_problem(record, problem);
    set_real(record, COLUMN_TIME_LIMIT, asked->limits.seconds);
    set_whole(record, COLUMN_MEMORY_LIMIT, (long long)(asked->limits.bytes / MEGABYTE));
    set_whole(record, COLUMN_THREADS, asked->threads);
}

void record_entrant(struct record *record, const struct entrant *entrant) {
    const char **cells = record->run.cells;
    cells[COLUMN_LABEL] = entrant->label;
    cells[COLUMN_ENGINE] = entrant->engine ? entrant->engine->name : "auto";
    cells[COLUMN_SOLVER] = entrant->solver;
    cells[COLUMN_CHECKSUM] = *entrant->checksum ? entrant->checksum : NULL;
}

/* The two measures of a formula, a 0/1 program or an exact cover; else COLUMN_STATS. */
static enum column column_of_counter(const char *name) {
    if (strcmp(name, "variables") == 0 || strcmp(name, "options") == 0)
        return COLUMN_VARIABLES;
    if (strcmp(name, "clauses") == 0 || strcmp(name, "constraints") == 0 ||
        strcmp(name, "items") == 0)
        return COLUMN_CONSTRAINTS;
    return COLUMN_STATS;
}

bool counter_tells_size(const char *name) {
    return column_of_counter(name) != COLUMN_STATS;
}

static void set_counters(struct record *record, const struct child_result *child) {
    record->stats[0] = '\0';
    record->run.cells[COLUMN_VARIABLES] = record->run.cells[COLUMN_CONSTRAINTS] = NULL;
    for (int i = 0; i < child->counter_count; i++) {
        const struct counter *counter = &child->counters[i];
        word_append(record->stats, sizeof record->stats, "%s%.40s=%" PRIu64, i ? "; " : "",
                    counter->name, counter->value);
        if (counter_tells_size(counter->name))
            set_whole(record, column_of_counter(counter->name), (long long)counter->value);
    }
    record->run.cells[COLUMN_STATS] = child->counter_count ? record->stats : NULL;
}

/* What the user left open, an engine that writes a model decides as a formula does, except that it
 * breaks symmetry if it can. Other engines have no default worth naming. */
static void set_choices(struct record *record, const struct entrant *entrant,
                        const struct engine *engine, const cc_problem *problem) {
    const unsigned uses = engine && engine->choices & CHOICE_COVER ? engine->choices : 0;
    struct encoding encoding = entrant->settings.encoding;
    if (encoding.symmetry == CC_NONE)
        encoding.symmetry = uses & CHOICE_SYMMETRY ? BREAKING_LEX : BREAKING_NONE;
    const char *used[FACTOR_COUNT];
    factors_resolve(&encoding, problem, uses ? uses | CHOICE_SYMMETRY : 0, used);
    for (int factor = 0; factor < FACTOR_COUNT; factor++)
        record->run.cells[factor_column(factor)] =
            entrant->values[factor] ? entrant->values[factor] : used[factor];
}

void record_measurement(struct record *record, const struct entrant *entrant,
                        const cc_problem *problem, const struct measurement *measurement,
                        const char *processor) {
    const struct child_result *child = &measurement->child;
    const double *figures = measurement->figures;
    const char **cells = record->run.cells;
    record->run.own_status = child->status;
    if (child->engine)
        cells[COLUMN_ENGINE] = child->engine->name;
    cells[COLUMN_ANSWER] = measurement->answer;
    cells[COLUMN_MESSAGE] = *child->cause.message ? child->cause.message : NULL;
    cells[COLUMN_PROCESSOR] = processor;
    set_whole(record, COLUMN_LOWER, child->lower);
    set_whole(record, COLUMN_UPPER, child->upper);
    set_real(record, COLUMN_CPU_SECONDS, figures[FIGURE_CPU]);
    set_real(record, COLUMN_SECONDS, figures[FIGURE_WALL]);
    set_real(record, COLUMN_MODEL_SECONDS, figures[FIGURE_MODEL]);
    set_real(record, COLUMN_SOLVE_SECONDS, figures[FIGURE_CPU] - figures[FIGURE_MODEL]);
    set_whole(record, COLUMN_PEAK_BYTES, (long long)figures[FIGURE_PEAK_BYTES]);
    set_whole(record, COLUMN_REPEATS, measurement->repeats);
    set_whole(record, COLUMN_PROOFS, measurement->proofs);
    cells[COLUMN_PROOF_SECONDS] = NULL;
    if (entrant_writes_proofs(entrant))
        set_real(record, COLUMN_PROOF_SECONDS, figures[FIGURE_PROOF]);
    cells[COLUMN_OUTPUT] = *measurement->output ? measurement->output : NULL;
    set_choices(record, entrant, child->engine ? child->engine : entrant->engine, problem);
    set_counters(record, child);
}

void processor_name(char name[RECORD_CELL_SIZE]) {
    struct utsname system;
    snprintf(name, RECORD_CELL_SIZE, "%s", uname(&system) == 0 ? system.machine : "unknown");
    FILE *facts = fopen("/proc/cpuinfo", "re");
    if (!facts)
        return;
    char line[256];
    while (fgets(line, sizeof line, facts) && sscanf(line, "model name : %95[^\n]", name) != 1)
        continue;
    fclose(facts);
}
