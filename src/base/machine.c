/* How many cores and how much memory this process may use. */
#include "base/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

int machine_cores(void) {
    cpu_set_t allowed;
    const long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                           ? CPU_COUNT(&allowed)
                           : sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

static size_t least(size_t first, size_t second) {
    return first < second ? first : second;
}

static size_t resource_limit(int resource) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return SIZE_MAX;
    return (size_t)limit.rlim_cur;
}

/* The number in a control group's limit file; SIZE_MAX if it is missing or says "max". */
static size_t limit_in_file(const char *root, const char *group, const char *name) {
    char path[2 * PATH_MAX];
    char text[32] = "";
    snprintf(path, sizeof path, "%s%s/%s", root, group, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return SIZE_MAX;
    const size_t bytes = fgets(text, sizeof text, file) ? strtoull(text, NULL, 10) : 0;
    fclose(file);
    return bytes ? bytes : SIZE_MAX;
}

/* A limit on any enclosing group binds too, as it does under Slurm. Shortens `group`. */
static size_t limit_along_path(const char *root, char *group, const char *name) {
    size_t bytes = limit_in_file(root, group, name);
    for (char *slash; (slash = strrchr(group, '/'));) {
        *slash = '\0';
        bytes = least(bytes, limit_in_file(root, group, name));
    }
    return bytes;
}

static size_t control_group_limit(void) {
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups)
        return SIZE_MAX;
    size_t bytes = SIZE_MAX;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, groups)) {
        line[strcspn(line, "\n")] = '\0';
        char *version_one = strstr(line, ":memory:");
        if (version_one)
            bytes = least(bytes, limit_along_path("/sys/fs/cgroup/memory",
                                                  version_one + strlen(":memory:"),
                                                  "memory.limit_in_bytes"));
        else if (strncmp(line, "0::", 3) == 0)
            bytes = least(bytes, limit_along_path("/sys/fs/cgroup", line + 3, "memory.max"));
    }
    fclose(groups);
    return bytes;
}

size_t machine_memory(void) {
    const size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    return least(least(physical, control_group_limit()),
                 least(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA)));
}
