/* Passes the titles that open a file, and finds out whether its boards have headers. */
#ifndef BOARD_READING_OPENING_H
#define BOARD_READING_OPENING_H

#include "board/reader.h"
#include "board/reading/lines.h"

/* Leaves the first board unread. `format` is the one that the user named, or INPUT_DETECT. */
cc_status opening_pass(struct lines *lines, enum input_format format, bool *headed,
                       cc_error *error);

#endif
