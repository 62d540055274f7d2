/* Writes how an exam has ended: the count of right answers, or the failure once it is shrunk. */
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/verdict.h"
#include "lab/judge/exam.h"
#include "lab/judge/shrink.h"

enum { LINES_SHOWN = BATCH_MAX + 10, COLUMNS_SHOWN = 400 };

/* Another program's text is cut to size, and cannot steer the terminal. */
static void write_excerpt(const char *text, size_t size, FILE *out) {
    size_t at = 0;
    for (int lines = 0; at < size && lines < LINES_SHOWN; lines++, at++) {
        int column = 0;
        for (; at < size && text[at] != '\n'; at++)
            if (text[at] != '\r' && column++ < COLUMNS_SHOWN)
                fputc((text[at] >= ' ' && text[at] <= '~') || text[at] == '\t' ? text[at] : '?',
                      out);
        fputs(column > COLUMNS_SHOWN ? "...\n" : "\n", out);
    }
    if (at < size)
        fputs("...\n", out);
}

static const char *origin_name(const cc_exam *exam) {
    return exam->given ? "case" : "generated board";
}

static void write_origin(const cc_exam *exam, FILE *out) {
    const struct batch *batch = &exam->batch;
    const int fault = exam->attempt.first_fault;
    const long long first = batch->tests[fault ? fault - 1 : 0]->number;
    const long long last = batch->tests[fault ? fault - 1 : batch->count - 1]->number;
    fprintf(out, "failed: %s on %s", failure_name(exam->attempt.failure), origin_name(exam));
    fprintf(out, first == last ? " %lld" : "s %lld to %lld", first, last);
    fprintf(out, exam->given ? "\n" : " (seed %lld)\n", exam->seed);
    fflush(out);
}

static void write_failure(const cc_exam *exam, const struct shrinking *shrinking, FILE *out) {
    static const char *const headings[] = {
        [SHRINKING_DONE] = "Shrunk input:",
        [SHRINKING_CUT_SHORT] = "Input (shrinking was cut short):",
        [SHRINKING_UNDONE] = "Input (not shrunk, because the failure did not come again):",
        [SHRINKING_TIMED] = "Slowest case:"};
    const struct attempt *attempt = &exam->attempt;
    fprintf(out, "\n%s\n", headings[shrinking->end]);
    batch_write_input(&exam->batch, exam->setup.judge, out);
    fputs("\nExpected output:\n", out);
    batch_write_answers(&exam->batch, exam->setup.judge, out);
    if (shrinking->end != SHRINKING_TIMED) {
        fputs(attempt->output_size ? "\nIts output:\n" : "\nIt printed nothing.\n", out);
        write_excerpt(attempt->output, attempt->output_size, out);
    }
    fputc('\n', out);
    write_excerpt(attempt->findings, strlen(attempt->findings), out);
    if (shrinking->timed)
        fprintf(out, "the slowest of the %d that %s timed alone is %s %lld, with %s%.2f s\n",
                shrinking->timed, shrinking->timed == 1 ? "was" : "were", origin_name(exam),
                shrinking->slowest, shrinking->stopped ? "over " : "", shrinking->seconds);
}

void exam_report_failure(cc_exam *exam, char **input, cc_error *error) {
    struct shrinking shrinking;
    size_t size;
    write_origin(exam, exam->out);
    shrink(&exam->batch, &exam->attempt, &exam->setup, &shrinking, error);
    write_failure(exam, &shrinking, exam->out);
    verdict_note(exam->verdict, "failure", json_string(failure_name(exam->attempt.failure)));
    if (batch_text(batch_write_input, &exam->batch, exam->setup.judge, input, &size, error) !=
        CC_OK) {
        free(*input);
        *input = NULL;
    }
    verdict_note(exam->verdict, "input", *input ? json_of_text(*input) : NULL);
}

cc_status exam_report_success(const cc_exam *exam, cc_error *error) {
    FILE *out = exam->out;
    const struct setup *setup = &exam->setup;
    if (exam->inexact)
        request_remark(&setup->settings,
                       "the values are right, but the judge wants lines like '%s' and nothing else",
                       setup->judge->numbered ? "Case 1: 5" : "5");
    fprintf(out, "%s: %lld of %lld right", exam->skipped ? "unknown" : "passed", exam->passed,
            exam->passed + exam->skipped);
    if (exam->skipped)
        fprintf(out, ", %lld left out", exam->skipped);
    if (!exam->given)
        fprintf(out, " (boards up to %dx%d, seed %lld)", setup->most.row, setup->most.col,
                exam->seed);
    fputc('\n', out);
    return exam->skipped ? error_set(error, CC_LIMIT, "%s", "") : CC_OK;
}
