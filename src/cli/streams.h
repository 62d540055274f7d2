/* Keeps a closed descriptor or a full pipe from corrupting or blocking the program. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include "cli/console.h"

/* Call it early. A standard descriptor that is closed stays unusable, but no file takes its place.
 * console_out and console_err become streams that wait for a full pipe only until an interrupt or
 * the deadline; a write fails then. */
cc_status streams_install(cc_error *error);

/* Opens a device or a pipe that way. NULL, with errno set, on failure. */
FILE *streams_open(const char *path);

/* From now on each streams_begin_board sets the deadline this far ahead. */
void streams_set_time_limit(double seconds);
void streams_begin_board(void);

/* CC_LIMIT, with the cause, if a wait has been given up; otherwise CC_OK. */
cc_status streams_status(cc_error *error);

#endif
