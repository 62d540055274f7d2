/* Prints a table of the benchmark in Markdown, each row as soon as it is measured. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/measure.h"

/* Rounds to two digits, with `rounding`. */
static void print_figure(double figure, double (*rounding)(double)) {
    const int decimals = 1 - (int)floor(log10(figure));
    const double scale = pow(10, decimals);
    const double rounded = rounding(figure * scale) / scale;
    if (rounded >= 1000)
        printf("%d,%03d", (int)lround(rounded) / 1000, (int)lround(rounded) % 1000);
    else
        printf("%.*f", decimals > 0 ? decimals : 0, rounded);
}

static void print_timing(const struct timing *timing, enum measure measure, const char *failed) {
    putchar(' ');
    if (timing->outcome == OUTCOME_FAILED)
        fputs(failed, stdout);
    else if (timing->outcome == OUTCOME_LATE)
        printf("over %g s", timing->seconds);
    else if (timing->outcome == OUTCOME_ANSWERED && measure == MEASURE_SIZE)
        printf("%ld", timing->size);
    else if (timing->outcome == OUTCOME_ANSWERED)
        print_figure(timing->seconds, round);
    fputs(timing->outcome == OUTCOME_ABSENT ? "|" : " |", stdout);
}

/* A method that was late makes it a bound. With both, nothing is known. */
struct ratio {
    double value;
    bool at_least, at_most;
};

static struct ratio ratio_of(const struct timing *above, const struct timing *below) {
    const bool known = (above->outcome == OUTCOME_ANSWERED || above->outcome == OUTCOME_LATE) &&
                       (below->outcome == OUTCOME_ANSWERED || below->outcome == OUTCOME_LATE);
    return known ? (struct ratio){above->seconds / below->seconds, above->outcome == OUTCOME_LATE,
                                  below->outcome == OUTCOME_LATE}
                 : (struct ratio){1, true, true};
}

/* A loss is bold. */
static void print_ratio(struct ratio ratio, enum measure measure) {
    if (!ratio.at_least || !ratio.at_most) {
        const bool lost = ratio.value < 1 && !ratio.at_least && measure != MEASURE_COST;
        printf(" %s%s", lost ? "**" : "", ratio.at_least ? "over " : ratio.at_most ? "under " : "");
        print_figure(ratio.value, ratio.at_least ? floor : ratio.at_most ? ceil : round);
        fputs(lost ? "**" : "", stdout);
    }
    fputs(" |", stdout);
}

static bool has_peers(const struct table *table) {
    for (const struct row *row = table->rows; row->work; row++)
        if (row->peers[0])
            return true;
    return false;
}

static void print_heading(const struct table *table) {
    static const char *const HEADINGS[][2] = {
        [MEASURE_CPU] = {"seconds | peer | its seconds | times faster", "---: | --- | ---: | ---:"},
        [MEASURE_WALL] = {"two threads | one | times faster", "---: | ---: | ---:"},
        [MEASURE_COST] = {"checked | plain | times slower", "---: | ---: | ---:"},
        [MEASURE_SIZE] = {"ours | Root | known", "---: | ---: | ---:"}};
    const char *const *heading =
        has_peers(table) ? HEADINGS[table->measure] : (const char *const[]){"seconds", "---:"};
    const bool has_release = getenv("RELEASE");
    printf("\n## %s\n\n| work | %s |%s\n| --- | %s |%s\n", table->section, heading[0],
           has_release ? " release |" : "", heading[1], has_release ? " ---: |" : "");
}

static struct ratio print_row(const struct table *table, const struct row *row,
                              const struct measured *measured) {
    const enum measure measure = table->measure;
    const struct ratio ratio = measure == MEASURE_COST ? ratio_of(&measured->ours, &measured->peer)
                                                       : ratio_of(&measured->peer, &measured->ours);
    printf("| %s%s |", row->work, measured->unchecked ? " (unchecked)" : "");
    print_timing(&measured->ours, measure, "FAILED");
    if (has_peers(table)) {
        if (measure == MEASURE_CPU)
            printf(*measured->peers ? " %s |" : "%s |", measured->peers);
        print_timing(&measured->peer, measure, "FAILED");
        if (measure == MEASURE_SIZE)
            printf(*row->answer ? " %s |" : "%s |", row->answer);
        else
            print_ratio(ratio, measure);
    }
    if (getenv("RELEASE"))
        print_timing(&measured->release, measure, "cannot");
    putchar('\n');
    return ratio;
}

bool print_table(const struct table *table) {
    const char *wanted = getenv("ROWS");
    struct ratio mean = {1};
    int count = 0;
    bool passed = true;
    for (const struct row *row = table->rows; row->work; row++) {
        if (wanted && !strstr(row->work, wanted))
            continue;
        if (!count++)
            print_heading(table);
        const struct measured measured = measure_row(table, row);
        const struct ratio ratio = print_row(table, row, &measured);
        mean = (struct ratio){mean.value * ratio.value, mean.at_least || ratio.at_least,
                              mean.at_most || ratio.at_most};
        passed &=
            measured.ours.outcome != OUTCOME_FAILED && measured.peer.outcome != OUTCOME_FAILED;
    }
    if (table->has_mean && count > 1) {
        mean.value = pow(mean.value, 1.0 / count);
        fputs("| geometric mean | | | |", stdout);
        print_ratio(mean, table->measure);
        puts(getenv("RELEASE") ? " |" : "");
    }
    return passed;
}
