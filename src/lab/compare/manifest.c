/* A family's folder. Rows are only appended, each after its file is whole, so a kill at any moment
 * leaves it fit to resume. No cell needs quotes. */
#include "lab/compare/manifest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "input/legend.h"
#include "lab/compare/checksum.h"
#include "model/naming.h"
#include "os/fresh_folder.h"

static const char HEADING[] =
    "file,k,variables,constraints,expected,sha256,case,problem,piece,rows,cols,format,cover,"
    "encoding,order,symmetry,board,fingerprint,optimum\n";

enum { AT_FILE, AT_SHA256 = 5, AT_BOARD = 16, AT_FINGERPRINT, AT_OPTIMUM, ROW_CELLS };

cc_status manifest_path(const struct manifest *manifest, const char *name, char path[PATH_MAX],
                        cc_error *error) {
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s/%s", manifest->folder, name) < PATH_MAX
               ? CC_OK
               : error_cannot_write(error, manifest->folder);
}

/* NULL with errno set, if it fails. */
static FILE *open_file(const struct manifest *manifest, const char *name, const char *mode) {
    char path[PATH_MAX];
    return manifest_path(manifest, name, path, NULL) == CC_OK ? fopen(path, mode) : NULL;
}

static cc_status close_file(FILE *file, const char *name, cc_error *error) {
    const bool lost = !file || ferror(file);
    return (file && fclose(file) != 0) || lost ? error_cannot_write(error, name) : CC_OK;
}

static cc_status remember(struct manifest *manifest, const char *file, const char *board,
                          const char *fingerprint, const char *optimum, cc_error *error) {
    const bool is_news = *optimum || !json_object_get(manifest->boards, board);
    if (json_object_set_new_nocheck(manifest->files, file, json_true()) != 0 ||
        (is_news && json_object_set_new_nocheck(
                        manifest->boards, board,
                        json_followed_by(json_followed_by(json_array(), json_of_text(fingerprint)),
                                         json_of_text(optimum))) != 0))
        return error_no_memory(error);
    return CC_OK;
}

/* Copies the row to the new manifest, if its file is still there. */
static cc_status keep_row(struct manifest *manifest, char *line, long long number,
                          cc_error *error) {
    char *cells[ROW_CELLS];
    int count = 0;
    line[strcspn(line, "\n")] = '\0';
    while (line && count < ROW_CELLS)
        cells[count++] = strsep(&line, ",");
    if (line || count < ROW_CELLS)
        return error_set(error, CC_BAD_INPUT,
                         "%s/manifest.csv:%lld:1: the row does not have %d cells", manifest->folder,
                         number, ROW_CELLS);
    char path[PATH_MAX];
    char sum[DIGEST_TEXT_SIZE];
    cc_status status = manifest_path(manifest, cells[AT_FILE], path, error);
    if (status != CC_OK || (access(path, F_OK) != 0 && errno == ENOENT))
        return status;
    status = checksum_file(path, sum, error);
    if (status != CC_OK)
        return status;
    if (strcmp(sum, cells[AT_SHA256]) != 0)
        return error_set(error, CC_BAD_INPUT,
                         "cannot resume: %s has changed; remove it, and it is written again", path);
    for (int i = 0; i < ROW_CELLS; i++)
        fprintf(manifest->stream, "%s%c", cells[i], i + 1 < ROW_CELLS ? ',' : '\n');
    return remember(manifest, cells[AT_FILE], cells[AT_BOARD], cells[AT_FINGERPRINT],
                    cells[AT_OPTIMUM], error);
}

/* A last line without its end was cut off, and its file is written again. */
static cc_status keep_rows(struct manifest *manifest, FILE *old, cc_error *error) {
    char *line = NULL;
    size_t size;
    cc_status status = CC_OK;
    for (long long number = 1; status == CC_OK && getline(&line, &size, old) > 0; number++)
        if (number == 1 && strncmp(line, HEADING, strlen(line)) != 0)
            status = error_set(error, CC_BAD_INPUT,
                               "cannot resume %s: its manifest is not as this release writes it",
                               manifest->folder);
        else if (number > 1 && strchr(line, '\n'))
            status = keep_row(manifest, line, number, error);
    free(line);
    return status == CC_OK && !feof(old)
               ? error_set(error, CC_SYSTEM, "cannot read the manifest: %s", strerror(errno))
               : status;
}

/* The old manifest, which may be NULL, stays until the new one is whole. */
static cc_status start_manifest(struct manifest *manifest, FILE *old, cc_error *error) {
    char partial[PATH_MAX];
    char path[PATH_MAX];
    cc_status status = manifest_path(manifest, "manifest.csv", path, error);
    if (status == CC_OK)
        status = manifest_path(manifest, old ? ".partial" : "manifest.csv", partial, error);
    if (status != CC_OK)
        return status;
    manifest->stream = fopen(partial, "we");
    if (!manifest->stream)
        return error_cannot_write(error, path);
    fputs(HEADING, manifest->stream);
    status = old ? keep_rows(manifest, old, error) : CC_OK;
    if (status == CC_OK)
        status = status_of_flush(manifest->stream, "the manifest", error);
    if (status == CC_OK && rename(partial, path) != 0)
        status = error_cannot_write(error, path);
    if (status != CC_OK) {
        unlink(partial);
        fclose(manifest->stream);
        manifest->stream = NULL;
    }
    return status;
}

/* Where a file system has no locks, the folder stays unlocked. */
static cc_status lock_folder(struct manifest *manifest, cc_error *error) {
    manifest->lock = manifest->lock ? manifest->lock : fopen(manifest->folder, "re");
    if (manifest->lock && flock(fileno(manifest->lock), LOCK_EX | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK)
        return error_set(error, CC_SYSTEM, "another export is writing %s", manifest->folder);
    return CC_OK;
}

cc_status manifest_open(struct manifest *manifest, bool resumes, const char *command,
                        cc_error *error) {
    FILE *old = resumes ? open_file(manifest, "manifest.csv", "re") : NULL;
    if (resumes && !old && errno != ENOENT && errno != ENOTDIR)
        return error_set(error, CC_SYSTEM, "cannot read the manifest: %s", strerror(errno));
    bool made;
    cc_status status =
        old ? CC_OK
            : fresh_folder_claim(manifest->folder,
                                 resumes ? "a new family" : "without --resume, a family", &made,
                                 error);
    json_decref(manifest->files);
    json_decref(manifest->boards);
    manifest->files = json_object();
    manifest->boards = json_object();
    if (status == CC_OK)
        status = manifest->files && manifest->boards ? lock_folder(manifest, error)
                                                     : error_no_memory(error);
    if (status == CC_OK)
        status = start_manifest(manifest, old, error);
    if (old)
        fclose(old);
    if (status != CC_OK || !command)
        return status;
    FILE *file = open_file(manifest, "command.txt", "ae");
    if (file)
        fprintf(file, "# chesscover " CC_VERSION "\n%s\n", command);
    return close_file(file, "command.txt", error);
}

void manifest_close(struct manifest *manifest) {
    if (manifest->stream)
        fclose(manifest->stream);
    if (manifest->lock)
        fclose(manifest->lock);
    json_decref(manifest->files);
    json_decref(manifest->boards);
}

static cc_status write_board(const struct manifest *manifest, const cc_board *board,
                             const char *name, cc_error *error) {
    static const char letters[] = {
        [CELL_MARKED] = '#', [CELL_UNMARKED] = '.', [CELL_WALL] = 'W', [CELL_FIXED] = 'F'};
    FILE *file = open_file(manifest, name, "we");
    for (int square = 0; file && square < board->rows * board->cols; square++)
        fprintf(file, "%c%s", letters[cell_at(board, square)],
                (square + 1) % board->cols ? "" : "\n");
    return close_file(file, name, error);
}

cc_status manifest_add_board(struct manifest *manifest, const cc_case *item,
                             struct optimum *optimum, char name[BOARD_FILE_SIZE], cc_error *error) {
    const cc_problem *problem = item->problem;
    char fingerprint[FINGERPRINT_SIZE];
    if (item->file)
        snprintf(name, BOARD_FILE_SIZE, "board-case%lld.txt", item->number);
    else
        snprintf(name, BOARD_FILE_SIZE, "board-%dx%d.txt", problem->rows, problem->cols);
    const json_t *known = json_object_get(manifest->boards, name);
    if (known && strcmp(json_string_value(json_array_get(known, 0)),
                        problem_fingerprint(problem, fingerprint)) != 0)
        return error_set(error, CC_BAD_INPUT,
                         "%s/%s is of another board, piece or rule; use another folder",
                         manifest->folder, name);
    const char *size = known ? json_string_value(json_array_get(known, 1)) : "";
    if (*size) {
        optimum->sought = optimum->known = true;
        optimum->size = strcmp(size, "none") == 0 ? CC_NONE : (int)strtol(size, NULL, 10);
    }
    return item->board ? write_board(manifest, item->board, name, error) : CC_OK;
}

bool manifest_has_file(const struct manifest *manifest, const char *name) {
    return json_object_get(manifest->files, name);
}

cc_status manifest_end_row(struct manifest *manifest, const char *name, const char *board,
                           const struct optimum *optimum, cc_error *error) {
    char fingerprint[FINGERPRINT_SIZE];
    char size[16] = "";
    if (optimum->known)
        snprintf(size, sizeof size, optimum->size == CC_NONE ? "none" : "%d", optimum->size);
    problem_fingerprint(optimum->request.problem, fingerprint);
    fprintf(manifest->stream, ",%s,%s,%s\n", board, fingerprint, size);
    const cc_status status = status_of_flush(manifest->stream, "the manifest", error);
    return status == CC_OK ? remember(manifest, name, board, fingerprint, size, error) : status;
}
