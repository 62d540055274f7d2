/* Writes runs as other programs get them: in CSV and in JSON Lines. */
#include "lab/compare/runs.h"

#include <string.h>

#include "base/json.h"
#include "lab/compare/csv.h"

void runs_write_heading(FILE *out) {
    for (int column = 0; column < COLUMN_COUNT; column++)
        fprintf(out, "%s%c", column_name(column), column_name(column + 1) ? ',' : '\n');
}

/* Counters need no quotes, unless someone has edited them. */
static bool needs_quotes(enum column column, const char *cell) {
    if (column_type(column) == CELL_COUNTERS)
        return *cell < 'a' || strpbrk(cell, ",\"\n");
    return column_type(column) == CELL_TEXT || column_type(column) == CELL_FLAG;
}

void runs_write_csv(const struct run *run, FILE *out) {
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const char *cell = run_cell(run, column);
        if (cell && needs_quotes(column, cell))
            csv_write_text(cell, out);
        else if (cell)
            fputs(cell, out);
        fputc(column_name(column + 1) ? ',' : '\n', out);
    }
}

static json_t *counters_object(const char *stats) {
    json_t *object = json_object();
    for (struct run_counter counter; run_next_counter(&stats, &counter);)
        object = json_with(object, counter.name, json_integer((json_int_t)counter.value));
    return object;
}

static json_t *cell_value(const struct run *run, enum column column) {
    const char *cell = run_cell(run, column);
    if (column_type(column) == CELL_COUNTERS)
        return counters_object(run_text(run, column));
    if (!cell)
        return json_null();
    if (column_type(column) == CELL_FLAG)
        return json_boolean(strcmp(cell, "yes") == 0);
    if (column_type(column) == CELL_WHOLE)
        return json_integer((json_int_t)run_number(run, column));
    return column_type(column) == CELL_REAL ? json_real(run_number(run, column))
                                            : json_of_text(cell);
}

cc_status runs_write_json(const struct run *run, FILE *out, cc_error *error) {
    json_t *object = json_object();
    for (int column = 0; column < COLUMN_COUNT; column++)
        object = json_with(object, column_name(column), cell_value(run, column));
    return json_write_line(object, out, error);
}
