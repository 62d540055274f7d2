/* Keeps a closed descriptor or a full pipe from corrupting or blocking the program.
 *
 * A signal breaks only the write of the thread that it reaches, and stdio then tries again. So a
 * pipe is never written until poll has found room, and then gets no more than is sure to fit. */
#include "cli/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/interrupt.h"

/* After the end, a reader that is only slow has this many polls to take the last lines. */
enum { POLL_MILLISECONDS = 50, GRACE_POLLS = 8 };

static double time_limit;
static _Atomic double deadline; /* 0 for none */
static atomic_int late_polls;
static atomic_bool given_up;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Counts one more poll that found no room. If that was the last, it sets errno. */
static bool must_give_up(void) {
    const double end = atomic_load(&deadline);
    if (!interrupted() && (end == 0 || seconds_now() < end))
        return false;
    if (atomic_fetch_add(&late_polls, 1) < GRACE_POLLS)
        return false;
    atomic_store(&given_up, true);
    errno = interrupted() ? EINTR : ETIME;
    return true;
}

static ssize_t write_when_ready(void *cookie, const char *bytes, size_t size) {
    struct pollfd end = {.fd = (int)(intptr_t)cookie, .events = POLLOUT};
    size_t done = 0;
    while (done < size) {
        if (poll(&end, 1, atomic_load(&given_up) ? 0 : POLL_MILLISECONDS) <= 0) {
            if (must_give_up())
                break;
            continue;
        }
        const ssize_t written =
            write(end.fd, bytes + done, size - done < PIPE_BUF ? size - done : PIPE_BUF);
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            break;
        done += written > 0 ? (size_t)written : 0;
    }
    return (ssize_t)done;
}

static int close_descriptor(void *cookie) {
    return close((int)(intptr_t)cookie);
}

static FILE *stream_of(int descriptor) {
    const cookie_io_functions_t functions = {.write = write_when_ready, .close = close_descriptor};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return fopencookie((void *)(intptr_t)descriptor, "w", functions);
}

static bool replace_if_pipe(FILE **stream) {
    struct stat facts;
    if (fstat(fileno(*stream), &facts) != 0 ||
        !(S_ISFIFO(facts.st_mode) || S_ISSOCK(facts.st_mode)))
        return true;
    FILE *waiting = stream_of(fileno(*stream));
    if (waiting && *stream == console_err)
        setvbuf(waiting, NULL, _IONBF, 0);
    if (waiting)
        *stream = waiting;
    return waiting;
}

cc_status streams_install(cc_error *error) {
    /* open takes the lowest free descriptor, and one of O_PATH can be neither read nor written. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/", O_PATH) != descriptor)
            return error_set(error, CC_SYSTEM, "a standard stream is closed");
    return replace_if_pipe(&console_out) && replace_if_pipe(&console_err) ? CC_OK
                                                                          : error_no_memory(error);
}

static bool is_pipe(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode);
}

FILE *streams_open(const char *path) {
    if (!is_pipe(path))
        return fopen(path, "we");
    /* A pipe that nobody reads yet gives ENXIO. */
    int descriptor;
    while ((descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC)) < 0) {
        if (errno != ENXIO || must_give_up())
            return NULL;
        poll(NULL, 0, POLL_MILLISECONDS);
    }
    FILE *stream = stream_of(descriptor);
    if (!stream)
        close(descriptor);
    return stream;
}

void streams_set_time_limit(double seconds) {
    time_limit = seconds;
}

void streams_begin_board(void) {
    if (time_limit > 0 && !atomic_load(&given_up)) {
        atomic_store(&deadline, seconds_now() + time_limit);
        atomic_store(&late_polls, 0);
    }
}

cc_status streams_status(cc_error *error) {
    if (!atomic_load(&given_up))
        return CC_OK;
    return error_set(error, CC_LIMIT, "%s while nobody read the output, which is cut off",
                     interrupted() ? "interrupted" : "the time limit was reached");
}
