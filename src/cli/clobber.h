/* Keeps an output option from destroying a file that the user still needs. */
#ifndef CLI_CLOBBER_H
#define CLI_CLOBBER_H

#include "cli/arguments.h"

/* Refuses an output file that the command also reads or writes by another option, and a picture or
 * a table over a file of boards, which is what a forgotten file name asks for. */
cc_status clobber_refuse(const struct arguments *arguments, cc_error *error);

#endif
