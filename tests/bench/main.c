/* The benchmark: runs the sections that its arguments name, or all the tables. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/bench.h"

static void find_peers(void) {
    char *path = shell_output("printf %s \"${PEERS:+$(realpath -e \"$PEERS\"):}$PATH\"", NULL);
    setenv("PATH", path, 1);
    free(path);
}

static void print_machine(void) {
    char *processor = shell_output(
        "awk -F '[ \t]*: ' '{ fact[$1] = $2 } END { printf \"%s, family %s, model %s\", "
        "fact[\"model name\"], fact[\"cpu family\"], fact[\"model\"] }' /proc/cpuinfo; "
        "printf '; %s cores' \"$(nproc)\"",
        NULL);
#ifdef __clang__
    printf("%s; %s\n", processor, __VERSION__);
#else
    printf("%s; GCC %s\n", processor, __VERSION__);
#endif
    free(processor);
}

static bool run_section(const char *name) {
    for (const struct table *table = TABLES; table->section; table++)
        if (strcmp(name, table->section) == 0)
            return print_table(table);
    if (strcmp(name, "choice") == 0)
        bench_choice();
    else if (strcmp(name, "limits") == 0)
        bench_limits();
    else
        bench_fail("there is no section '%s'; docs/performance.md names them", name);
    return true;
}

int main(int count, char **words) {
    bool passed = true;
    find_peers();
    print_machine();
    for (const struct table *table = TABLES; count == 1 && table->section; table++)
        passed &= print_table(table);
    for (int i = 1; i < count; i++)
        passed &= run_section(words[i]);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
