/* Turns SIGINT, SIGTERM and SIGHUP into a flag that budgets watch. */
#include "cli/interrupt.h"

#include <signal.h>
#include <stddef.h>

static atomic_bool flag;

static void raise_flag(int signal_number) {
    (void)signal_number;
    atomic_store(&flag, true);
}

void interrupt_install(void) {
    struct sigaction action = {.sa_handler = raise_flag};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup a hang-up stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

const atomic_bool *interrupt_flag(void) {
    return &flag;
}

bool interrupted(void) {
    return atomic_load(&flag);
}
