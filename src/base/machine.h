/* How many cores and how much memory this process may use. */
#ifndef BASE_MACHINE_H
#define BASE_MACHINE_H

#include <stddef.h>

enum { MEGABYTE = 1 << 20 };

/* The cores in the process's affinity mask; at least 1. */
int machine_cores(void);

/* The least of physical memory, the control groups' limits and the resource limits, in bytes. */
size_t machine_memory(void);

#endif
