/* The benchmark's settings, and its shell commands. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/machine.h"
#include "tests/bench/bench.h"

enum { MEGABYTES = 4096, UNTIMED_SECONDS = 120 };

int setting(const char *name, int usual) {
    const char *text = getenv(name);
    return text && *text ? (int)strtol(text, NULL, 10) : usual;
}

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

char *shell_run(const char *command, const char *input, double seconds,
                struct process_report *report) {
    const struct process_spec spec = {.command = command,
                                      .input = input,
                                      .input_size = input ? strlen(input) : 0,
                                      .seconds = seconds};
    struct budget budget;
    cc_error error;
    char *output;
    size_t size;
    budget_init(&budget, &(struct limits){.bytes = (size_t)MEGABYTES * MEGABYTE});
    fflush(stdout);
    if (process_capture(spec, &budget, report, &output, &size, &error) != CC_OK)
        bench_fail("%s", error.message);
    output = output ? output : strdup("");
    if (!output)
        bench_fail("out of memory");
    return output;
}

char *shell_output(const char *command, const char *input) {
    struct process_report report;
    char text[PROCESS_TEXT_SIZE];
    char *output = shell_run(command, input, UNTIMED_SECONDS, &report);
    if (report.ending != PROCESS_EXITED || report.code != 0)
        bench_fail("%s %s", command, process_describe(&report, text));
    return output;
}
