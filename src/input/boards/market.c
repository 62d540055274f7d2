/* Reads a matrix in the Matrix Market format: listed entries, or all of them column by column. */
#include "input/boards/notation.h"

enum { MOST_COMMENTS = 100000 };

/* Once `status` is a failure, the steps below do nothing. */
struct market {
    struct parser *parser;
    cc_error *error;
    cc_status status;
    struct text_line line;
    struct span word; /* the last one taken from the line */
    bool listed, pattern, symmetric;
    int comments;
};

bool market_opens(const struct text_line *line) {
    const struct span word = line_word(line, 0);
    return span_is(line, word, "%%matrixmarket") || span_is(line, word, "%matrixmarket");
}

/* Refuses the latest word unless `sound`. Returns whether the status is CC_OK. */
static bool demand(struct market *market, bool sound, const char *cause) {
    if (market->status == CC_OK && !sound)
        market->status = line_refuse(&market->line, market->word.start, market->error, "%s", cause);
    return market->status == CC_OK;
}

static struct span next_word(struct market *market) {
    if (market->status == CC_OK)
        market->word = line_word(&market->line, market->word.end);
    return market->status == CC_OK ? market->word : (struct span){0};
}

static void read_banner(struct market *market) {
    const struct text_line *line = &market->line;
    market->word = line_word(line, 0);
    demand(market, market_opens(line), "this follows the last entry of the matrix");
    const struct span object = next_word(market);
    const struct span layout = next_word(market);
    const struct span field = next_word(market);
    market->listed = span_is(line, layout, "coordinate");
    market->pattern = market->listed && span_is(line, field, "pattern");
    market->symmetric = span_is(line, next_word(market), "symmetric");
    demand(market,
           span_is(line, object, "matrix") && (market->listed || span_is(line, layout, "array")) &&
               !span_is(line, field, "complex") &&
               (market->symmetric || span_is(line, market->word, "general")),
           "a board is a general or symmetric matrix of 0 and 1, as coordinates or an array");
    demand(market, legend_cell(line->lines->legend, '0') && legend_cell(line->lines->legend, '1'),
           "for this format the legend must name 0 and 1");
}

static void next_line(struct market *market) {
    struct text_line *line = &market->line;
    market->word = (struct span){0};
    do
        *line = lines_next_filled(&market->parser->lines);
    while (line->at && line->at[line->indent] == '%' && !market_opens(line) &&
           demand(market, ++market->comments <= MOST_COMMENTS, "too many lines are comments"));
    demand(market, line->at, "the matrix is cut off before its last entry");
}

static int read_number(struct market *market, const char *what, int least, int most) {
    const int number = span_number(&market->line, next_word(market));
    if (market->status == CC_OK && (number < least || number > most))
        market->status = line_refuse(&market->line, market->word.start, market->error,
                                     "expected %s, from %d to %d", what, least, most);
    return market->status == CC_OK ? number : 0;
}

static void end_line(struct market *market) {
    const struct span word = next_word(market);
    demand(market, word.start == word.end, "this line has a number too many");
}

static void put(struct market *market, int row, int col, enum cell cell) {
    if (market->status == CC_OK)
        market->status =
            parser_put(market->parser, row, col, cell, &market->line, 0, market->error);
}

/* A listed entry brings its own row and column. */
static void read_entry(struct market *market, int row, int col) {
    const struct parser *parser = market->parser;
    next_line(market);
    if (market->listed) {
        row = read_number(market, "a row", 1, parser->rows) - 1;
        col = read_number(market, "a column", 1, parser->cols) - 1;
        if (market->status == CC_OK &&
            parser_cell(parser, row, col) != legend_cell(parser->lines.legend, '0'))
            market->status =
                line_refuse(&market->line, 0, market->error, "this entry is given twice");
    }
    const enum cell cell = market->pattern ? legend_cell(parser->lines.legend, '1')
                                           : row_value(&market->line, next_word(market));
    demand(market, cell != CELL_NONE, "expected an entry of 0 or 1");
    put(market, row, col, cell);
    if (market->symmetric)
        put(market, col, row, cell);
    end_line(market);
}

/* A matrix with more entries than it says must give no board, so what follows is looked at. */
cc_status market_read(struct parser *parser, cc_error *error) {
    struct market market = {parser, error, .line = lines_next_filled(&parser->lines)};
    if (!market.line.at)
        return CC_OK;
    read_banner(&market);
    next_line(&market);
    const int rows = read_number(&market, "the number of rows", 1, BOARD_MAX_SIDE);
    const int cols = read_number(&market, "the number of columns", market.symmetric ? rows : 1,
                                 market.symmetric ? rows : BOARD_MAX_SIDE);
    const int entries =
        market.listed ? read_number(&market, "the number of entries", 0, rows * cols) : rows * cols;
    end_line(&market);
    for (int square = 0; square < rows * cols; square++)
        put(&market, square / cols, square % cols, legend_cell(parser->lines.legend, '0'));
    for (int i = 0; market.status == CC_OK && rows && i < entries; i++)
        if (market.listed || !market.symmetric || i % rows >= i / rows)
            read_entry(&market, i % rows, i / rows);
    if (market.status == CC_OK && (market.line = lines_foresee(&parser->lines, 0)).at)
        read_banner(&market);
    return market.status;
}
