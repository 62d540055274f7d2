/* Runs someone's solver on a batch of cases, and grades what it does. */
#include "lab/judge/attempt.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory_stream.h"
#include "lab/judge/grader.h"

/* The output may be this much longer than the true answers. */
enum { FLOOD_BYTES = MEGABYTE };

const char *failure_name(enum failure failure) {
    static const char *const names[] = {[FAILURE_NONE] = "passed",
                                        [FAILURE_WRONG] = "wrong answer",
                                        [FAILURE_UNREADABLE] = "unreadable output",
                                        [FAILURE_CRASH] = "crash",
                                        [FAILURE_SLOW] = "too slow",
                                        [FAILURE_HANG] = "hang",
                                        [FAILURE_FLOOD] = "flood of output",
                                        [FAILURE_MEMORY] = "out of memory"};
    return names[failure];
}

/* Judges forgive carriage returns and a missing last newline. */
static bool same_for_a_judge(const char *output, const char *expected) {
    for (; *output; output++)
        if (*output != '\r' && *output != *expected++)
            return false;
    return !*expected || strcmp(expected, "\n") == 0;
}

static cc_status run_solver(struct attempt *attempt, const struct setup *setup,
                            const struct batch *batch, const struct limits *limits,
                            cc_error *error) {
    struct process_spec spec = {.command = setup->command, .seconds = limits->seconds};
    char *input = NULL;
    char *expected = NULL;
    cc_status status =
        batch_text(batch_write_input, batch, setup->judge, &input, &spec.input_size, error);
    if (status == CC_OK)
        status = batch_text(batch_write_answers, batch, setup->judge, &expected, &spec.output_limit,
                            error);
    spec.input = input;
    spec.output_limit += FLOOD_BYTES;
    struct budget budget;
    budget_init(&budget, &(struct limits){.bytes = limits->bytes, .cancel = limits->cancel});
    if (status == CC_OK)
        status = process_capture(spec, &budget, &attempt->report, &attempt->output,
                                 &attempt->output_size, error);
    attempt->exact = status == CC_OK && same_for_a_judge(attempt->output, expected);
    free(input);
    free(expected);
    return status;
}

static cc_status grade_output(struct attempt *attempt, const struct batch *batch, FILE *findings,
                              cc_error *error) {
    struct grader *grader = malloc(sizeof *grader);
    FILE *stream = grader ? fmemopen(attempt->output, attempt->output_size, "r") : NULL;
    if (!stream) {
        free(grader);
        return error_no_memory(error);
    }
    cc_error cause;
    cc_status status = CC_OK;
    grader_open(grader, stream, "output", false, findings);
    for (int i = 0; status == CC_OK && i < batch->count; i++)
        status = grader_case(grader, batch->tests[i]->problem, &batch->tests[i]->reference, &cause);
    if (status == CC_OK)
        status = grader_finish(grader, &cause);
    fclose(stream);
    attempt->first_fault = (int)grader->first_fault;
    if (status != CC_OK) {
        attempt->failure = FAILURE_UNREADABLE;
        fprintf(findings, "%s\n", cause.message);
    } else if (grader_found_fault(grader))
        attempt->failure = FAILURE_WRONG;
    free(grader);
    return CC_OK;
}

static enum failure failure_of_ending(const struct process_report *report, double seconds) {
    if (report->ending == PROCESS_FLOODED)
        return FAILURE_FLOOD;
    if (report->ending == PROCESS_OUT_OF_MEMORY)
        return FAILURE_MEMORY;
    if (report->ending == PROCESS_OUT_OF_TIME ||
        (report->ending != PROCESS_KILLED && report->cpu_seconds > seconds))
        return FAILURE_SLOW;
    if (report->ending == PROCESS_IDLE)
        return FAILURE_HANG;
    return report->ending == PROCESS_KILLED || report->code != 0 ? FAILURE_CRASH : FAILURE_NONE;
}

static cc_status grade(struct attempt *attempt, const struct batch *batch,
                       const struct limits *limits, FILE *findings, cc_error *error) {
    char text[PROCESS_TEXT_SIZE];
    attempt->failure = failure_of_ending(&attempt->report, limits->seconds);
    if (attempt->failure == FAILURE_NONE)
        return grade_output(attempt, batch, findings, error);
    if (attempt->failure == FAILURE_SLOW)
        fprintf(findings, "it used up the limit of %g s of CPU time on %d case%s\n",
                limits->seconds, batch->count, batch->count == 1 ? "" : "s");
    else if (attempt->failure == FAILURE_HANG)
        fprintf(findings, "it was idle for the whole time limit of %g s\n", limits->seconds);
    else if (attempt->failure == FAILURE_FLOOD)
        fprintf(findings, "it printed more than %d MB\n", FLOOD_BYTES / MEGABYTE);
    else if (attempt->failure == FAILURE_MEMORY)
        fprintf(findings, "it passed the memory limit of %zu MB\n", limits->bytes / MEGABYTE);
    else
        fprintf(findings, "it %s\n", process_describe(&attempt->report, text));
    return CC_OK;
}

static cc_status write_findings(struct attempt *attempt, const struct batch *batch,
                                const struct limits *limits, cc_error *error) {
    size_t size;
    FILE *findings = memory_stream_open(&attempt->findings, &size);
    if (!findings)
        return error_no_memory(error);
    const cc_status status = grade(attempt, batch, limits, findings, error);
    return fclose(findings) != 0 && status == CC_OK ? error_no_memory(error) : status;
}

cc_status attempt_run(struct attempt *attempt, const struct setup *setup, const struct batch *batch,
                      const struct limits *limits, cc_error *error) {
    attempt_clear(attempt);
    cc_status status = run_solver(attempt, setup, batch, limits, error);
    char text[PROCESS_TEXT_SIZE];
    if (status == CC_OK && is_cancelled(&setup->settings))
        status = error_set(error, CC_LIMIT, "interrupted");
    if (status == CC_OK && process_never_ran(&attempt->report))
        status = error_set(error, CC_SYSTEM, "'%.300s' %s", setup->command,
                           process_describe(&attempt->report, text));
    if (status == CC_OK)
        status = write_findings(attempt, batch, limits, error);
    if (status != CC_OK)
        attempt_clear(attempt);
    return status;
}

void attempt_clear(struct attempt *attempt) {
    free(attempt->findings);
    free(attempt->output);
    memset(attempt, 0, sizeof *attempt);
}
