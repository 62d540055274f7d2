/* The CSV file of a running comparison, which a kill at any moment leaves fit to resume. */
#include "lab/compare/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory_stream.h"
#include "lab/compare/runs.h"
#include "os/compressed.h"

static cc_status cannot_write(const struct journal *journal, cc_error *error) {
    return error_cannot_write(error, journal->path ? journal->path : "the runs");
}

static cc_status check_limits(const struct journal *journal, const struct run *run,
                              const struct request *settings, int repeats, cc_error *error) {
    if (!run->cells[COLUMN_FINGERPRINT])
        return error_set(
            error, CC_BAD_INPUT,
            "cannot resume %s: as in release 1.0, its runs have no fingerprint to know "
            "their boards by; report still reads it",
            journal->path);
    const size_t megabytes = settings->limits.bytes / MEGABYTE;
    const struct {
        const char *option;
        enum column column;
        double value;
    } limits[] = {{"--time-limit", COLUMN_TIME_LIMIT, settings->limits.seconds},
                  {"--memory-limit", COLUMN_MEMORY_LIMIT, (double)megabytes},
                  {"--threads", COLUMN_THREADS, settings->threads},
                  {"--repeat", COLUMN_REPEATS, repeats}};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        const double stored = run_number(run, limits[i].column);
        const bool tells = limits[i].column != COLUMN_REPEATS || run->own_status == RUN_SOLVED;
        if (tells && fabs(stored - limits[i].value) > 1e-6)
            return error_set(error, CC_BAD_INPUT,
                             "cannot resume %s: its runs had %s %.10g, not %.10g; give the same "
                             "limits, or another file",
                             journal->path, limits[i].option, stored, limits[i].value);
    }
    return CC_OK;
}

cc_status journal_read(struct journal *journal, struct study *study, const struct request *settings,
                       int repeats, cc_error *error) {
    struct stat facts;
    if (!journal->path || (stat(journal->path, &facts) == 0 && !S_ISREG(facts.st_mode)))
        return error_set(error, CC_BAD_INPUT, "--resume needs --csv with a regular file");
    FILE *stream = fopen(journal->path, "rbe");
    if (!stream)
        return errno == ENOENT ? CC_OK
                               : error_set(error, CC_SYSTEM, "cannot read %s: %s", journal->path,
                                           strerror(errno));
    struct runs_file file = {.name = journal->path};
    journal->resumed = true;
    cc_status status = runs_read(study, stream, &file, error);
    fclose(stream);
    if (status == CC_OK && *file.added_column)
        return error_set(
            error, CC_BAD_INPUT,
            "cannot resume %s: its added column '%s' would be lost; resume a copy without it",
            journal->path, file.added_column);
    if (status == CC_OK && file.title_line)
        return error_set(
            error, CC_BAD_INPUT,
            "cannot resume %s: the title in line %lld would be lost; resume a copy without it",
            journal->path, file.title_line);
    for (size_t i = 0; status == CC_OK && i < study->run_count; i++)
        status = check_limits(journal, study->runs[i], settings, repeats, error);
    return status;
}

cc_status journal_check_board(const struct journal *journal, const struct study *study,
                              const struct run *board, cc_error *error) {
    static const enum column content[] = {COLUMN_PROBLEM, COLUMN_PIECE,    COLUMN_ROWS,
                                          COLUMN_COLS,    COLUMN_QUESTION, COLUMN_FINGERPRINT};
    const struct run *stored = study_find_by_name(study, board);
    for (size_t i = 0; stored && i < sizeof content / sizeof *content; i++) {
        char name[RUN_NAME_SIZE];
        const char *was = run_text(stored, content[i]);
        if (strcmp(was, run_text(board, content[i])) == 0)
            continue;
        run_board_name(stored, false, name);
        if (content[i] == COLUMN_FINGERPRINT)
            return error_set(error, CC_BAD_INPUT,
                             "cannot resume %s: the squares or the rules of %s have changed",
                             journal->path, name);
        return error_set(error, CC_BAD_INPUT, "cannot resume %s: %s has changed: its %s was %s",
                         journal->path, name, column_name(content[i]), *was ? was : "not given");
    }
    return CC_OK;
}

/* A run without a checksum is from release 1.1, or of a solver that was not installed. */
cc_status journal_check_solver(const struct journal *journal, const struct study *study,
                               const char *label, const char *checksum, cc_error *error) {
    const struct run *sample =
        study_find_by_label(study, &(struct run){.cells[COLUMN_LABEL] = label});
    for (size_t i = 0; sample && i < study->run_count; i++) {
        const char *stored = study->runs[i]->cells[COLUMN_CHECKSUM];
        if (study->runs[i]->entrant == sample->entrant && stored && strcmp(stored, checksum) != 0)
            return error_set(error, CC_BAD_INPUT,
                             "cannot resume %s: the solver '%.200s' has changed: its checksum was "
                             "%.300s; restore it, or give the new one another name",
                             journal->path, label, stored);
    }
    return CC_OK;
}

static bool is_compressed(const struct journal *journal) {
    return journal->path && compressed_stem_length(journal->path) != strlen(journal->path);
}

/* Writes rows after a heading, or with no study the one run. In a compressed file they are a member
 * of their own, so that the file is whole after each call. */
static cc_status write_rows(struct journal *journal, FILE *stream, const struct study *study,
                            const struct run *run, cc_error *error) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *memory = is_compressed(journal) ? memory_stream_open(&bytes, &size) : NULL;
    FILE *out = is_compressed(journal) ? compressed_writer(memory, journal->path) : stream;
    if (out && study)
        runs_write_heading(out);
    for (size_t i = 0; out && i < (study ? study->run_count : 1); i++)
        runs_write_csv(study ? study->runs[i] : run, out);
    bool written = out && !ferror(out);
    if (out && out != stream)
        written = fclose(out) == 0 && written && bytes && fwrite(bytes, 1, size, stream) == size;
    written = written && fflush(stream) == 0;
    const cc_status status = written ? CC_OK : cannot_write(journal, error);
    free(bytes);
    return status;
}

/* The lock is of the kind that children do not inherit, so it ends with this process. Where a file
 * system has no locks, the file stays unlocked. */
static bool lock(FILE *stream) {
    return lockf(fileno(stream), F_TLOCK, 0) == 0 || (errno != EACCES && errno != EAGAIN);
}

static cc_status write_and_rename(struct journal *journal, const struct study *study,
                                  char *temporary, const char *target, cc_error *error) {
    struct stat facts;
    const int descriptor = mkostemp(temporary, O_CLOEXEC);
    if (descriptor < 0)
        return cannot_write(journal, error);
    if (fstat(fileno(journal->stream), &facts) == 0)
        fchmod(descriptor, facts.st_mode & 0777);
    FILE *stream = fdopen(descriptor, "w");
    cc_status status = stream && lock(stream) ? write_rows(journal, stream, study, NULL, error)
                                              : cannot_write(journal, error);
    if (status == CC_OK && (fsync(descriptor) != 0 || rename(temporary, target) != 0))
        status = cannot_write(journal, error);
    if (status != CC_OK)
        unlink(temporary);
    if (stream)
        fclose(status == CC_OK ? journal->stream : stream);
    else
        close(descriptor);
    if (status == CC_OK)
        journal->stream = stream;
    return status;
}

/* A link to the file stays a link. */
static cc_status write_anew(struct journal *journal, const struct study *study, cc_error *error) {
    char *target = realpath(journal->path, NULL);
    if (!target)
        return cannot_write(journal, error);
    char *temporary;
    const int folder = (int)(strrchr(target, '/') - target);
    cc_status status = CC_OK;
    if (asprintf(&temporary, "%.*s/.chesscover-XXXXXX", folder, target) < 0)
        status = error_no_memory(error);
    else {
        status = write_and_rename(journal, study, temporary, target, error);
        free(temporary);
    }
    free(target);
    return status;
}

static bool is_own_file(const struct journal *journal) {
    struct stat facts;
    return journal->path && fstat(fileno(journal->stream), &facts) == 0 && S_ISREG(facts.st_mode);
}

cc_status journal_begin(struct journal *journal, const struct study *study, cc_error *error) {
    if (journal->path && !(journal->stream = fopen(journal->path, "ae")))
        return cannot_write(journal, error);
    journal->begun = true;
    if (!is_own_file(journal))
        return write_rows(journal, journal->stream, study, NULL, error);
    rewind(journal->stream);
    if (!lock(journal->stream))
        return error_set(error, CC_SYSTEM, "another comparison is writing %s", journal->path);
    struct stat facts;
    if (fstat(fileno(journal->stream), &facts) != 0)
        return cannot_write(journal, error);
    if (facts.st_size && !journal->resumed)
        return error_set(error, CC_BAD_INPUT,
                         "%s is not empty; give --resume to keep its runs and add to them, or "
                         "name another file",
                         journal->path);
    return facts.st_size ? write_anew(journal, study, error)
                         : write_rows(journal, journal->stream, study, NULL, error);
}

cc_status journal_append(struct journal *journal, const struct run *run, cc_error *error) {
    journal->needs_rewrite |= is_compressed(journal);
    return write_rows(journal, journal->stream, NULL, run, error);
}

cc_status journal_end(struct journal *journal, const struct study *study, cc_error *error) {
    if (!journal->begun || !journal->path)
        return CC_OK;
    cc_status status =
        journal->needs_rewrite && is_own_file(journal) ? write_anew(journal, study, error) : CC_OK;
    if (fclose(journal->stream) != 0 && status == CC_OK)
        status = cannot_write(journal, error);
    journal->begun = false;
    return status;
}
