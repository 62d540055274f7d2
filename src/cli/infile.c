/* Opens the files that the user names for reading. */
#include "cli/infile.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/console.h"

cc_status infile_open(const char *path, FILE **stream, cc_error *error) {
    *stream = NULL;
    if (strcmp(path, "-") == 0) {
        if (isatty(STDIN_FILENO))
            console_say("reading from the terminal; end with Ctrl-D, or see --help");
        *stream = stdin;
        return CC_OK;
    }
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode))
        return error_set(error, CC_BAD_INPUT, "%s is a folder, not a file", path);
    *stream = fopen(path, "rbe");
    if (!*stream && errno == EINTR)
        return error_set(error, CC_LIMIT, "interrupted");
    if (!*stream)
        return error_set(error, CC_BAD_INPUT, "cannot open %s: %s", path, strerror(errno));
    return CC_OK;
}

void infile_close(FILE *stream) {
    if (stream && stream != stdin)
        fclose(stream);
}

const char *infile_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}
