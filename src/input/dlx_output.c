/* Reads what Knuth's DLX programs print for our exact-cover export. */
#include "input/dlx_output.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "input/text.h"

static void end_solution(struct dlx_output *output) {
    if (output->in_solution && !output->unknown_line[0])
        output->receive(output->context, output->squares, output->found);
    output->in_solution = false;
    output->found = 0;
}

/* Each option has one item such as s12, which names its square. */
static void end_word(struct dlx_output *output) {
    const char *rest = output->word + 1;
    long long number;
    output->word[output->word_length] = '\0';
    const bool names_square = output->word[0] == 's' && word_scan_number(&rest, &number) && !*rest;
    output->line_has_square |= names_square;
    if (output->in_solution && output->line[0] == ' ' && names_square &&
        output->found < output->capacity)
        output->squares[output->found++] = number <= INT_MAX ? (int)number - 1 : -1;
    output->word_length = 0;
}

static bool begins(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

static void end_line(struct dlx_output *output) {
    const char *line = output->line;
    output->line[output->line_length] = '\0';
    output->line_length = 0;
    const size_t digits = strspn(line, DIGITS);
    if (*line && *line != ' ') {
        end_solution(output);
        output->in_solution = digits && strcmp(line + digits, ":") == 0;
        /* A panic ends with "!", and is followed by the line of the input that caused it. */
        if (!output->gave_up)
            snprintf(output->last_line, sizeof output->last_line, "%s", line);
        output->gave_up |= line[strlen(line) - 1] == '!';
    } else if (output->in_solution && line[strspn(line, " ")] && !output->line_has_square &&
               !begins(line, " pieces") && !begins(line, " null ") && !begins(line, " after "))
        snprintf(output->unknown_line, sizeof output->unknown_line, "%s", line);
    output->line_has_square = false;
    char count[DLX_WORD_SIZE];
    int matched = 0;
    if (sscanf(line, "Altogether %63[" DIGITS "] solution%n", count, &matched) == 1 && matched &&
        !strstr(line, " total)"))
        memcpy(output->count, count, sizeof count);
    if (output->gave_up)
        output->count[0] = '\0';
}

void dlx_output_feed(struct dlx_output *output, const char *bytes, size_t size) {
    for (const char *byte = bytes; byte < bytes + size; byte++) {
        const bool ends_line = *byte == '\n' || *byte == '\r';
        if (!ends_line && output->line_length < sizeof output->line - 1)
            output->line[output->line_length++] = *byte;
        if (ends_line || *byte == ' ')
            end_word(output);
        else if (output->word_length < sizeof output->word - 1)
            output->word[output->word_length++] = *byte;
        if (ends_line)
            end_line(output);
    }
}

void dlx_output_finish(struct dlx_output *output) {
    dlx_output_feed(output, "\n", 1);
    end_solution(output);
}
