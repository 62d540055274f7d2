/* The plots of a study's scores. Time is on a logarithmic scale, because solvers differ by orders
 * of magnitude. A run that was not solved is drawn at the time limit. */
#include "lab/compare/plot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/svg.h"

static const double LEAST_SECONDS = 1e-4;
static const char SOLVED_COLOUR[] = "#0072b2", UNSOLVED_COLOUR[] = "#d55e00";

/* Okabe and Ito's palette, which people with any common colour blindness can tell apart. */
struct pen plot_pen(const struct scores *scores, const struct score *score) {
    static const char *const colours[PLOT_PENS] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                   "#e69f00", "#56b4e9", "#5c3a21"};
    if (score == &scores->best)
        return (struct pen){"#000", 1.5, "5 4"};
    const ptrdiff_t rank = score - scores->items;
    if (rank >= PLOT_PENS)
        return (struct pen){"#bbb", 1};
    return (struct pen){colours[rank], 2, NULL, MARKER_DISC + (int)(rank % MARKER_DOWN)};
}

static double time_of(const struct run *run) {
    return run->status == RUN_SOLVED ? run->cpu_seconds : INFINITY;
}

/* The scale reaches the time limit only if some run was not solved. */
static void choose_scales(struct plot *plot) {
    const struct scores *scores = plot->scores;
    struct point least = {INFINITY, scores->time_limit};
    struct point most = {0, 0};
    for (const struct score *score = scores->items; score < scores->items + scores->count; score++)
        for (size_t i = 0; i < score->run_count; i++) {
            const struct run *run = score->runs[i];
            const double side = run->side;
            const double time = run->status == RUN_SOLVED ? run->cpu_seconds : scores->time_limit;
            least = (struct point){fmin(least.x, side), fmin(least.y, time)};
            most = (struct point){fmax(most.x, side), fmax(most.y, time)};
        }
    const double low = pow(10, floor(log10(fmax(least.y, LEAST_SECONDS))));
    const double high = pow(10, ceil(log10(fmax(most.y, 2 * low))));
    plot->time = (struct axis){low, high, true, "CPU seconds"};
    plot->side = (struct axis){least.x - 0.5, most.x + 0.5, false, "side of the board"};
}

cc_status plot_init(struct plot *plot, struct scores *scores, cc_error *error) {
    *plot = (struct plot){.scores = scores};
    choose_scales(plot);
    plot->points = pool_alloc(&scores->pool, scores->boards, sizeof *plot->points);
    plot->baseline_times = pool_alloc(&scores->pool, scores->study->board_count, sizeof(double));
    return budget_status(scores->pool.budget, error);
}

static void draw_axes(struct plot *plot, struct axis across) {
    char words[64];
    snprintf(words, sizeof words, "time limit, %g s", plot->scores->time_limit);
    plot->chart.x = across;
    plot->chart.y = plot->time;
    chart_draw_axes(&plot->chart);
    chart_draw_rule(&plot->chart, plot->scores->time_limit, words);
}

static void draw_cactus_axes(struct plot *plot) {
    draw_axes(plot, (struct axis){0.5, (double)plot->scores->boards + 0.5, false,
                                  "boards solved, quickest first"});
}

static void draw_cactus_line(const struct plot *plot, const struct score *score, struct pen pen) {
    const size_t solved = score->counts[RUN_SOLVED];
    for (size_t i = 0; i < solved; i++)
        plot->points[i] = (struct point){(double)i + 1, score->runs[i]->cpu_seconds};
    chart_draw_line(&plot->chart, plot->points, solved, pen, score->label);
}

const struct plot_kind CACTUS_PLOT = {draw_cactus_axes, draw_cactus_line};

static void draw_size_axes(struct plot *plot) {
    draw_axes(plot, plot->side);
}

static int compare_points(const void *first, const void *second) {
    const struct point *one = first;
    const struct point *other = second;
    if (one->x != other->x)
        return one->x < other->x ? -1 : 1;
    return (one->y > other->y) - (one->y < other->y);
}

static void draw_size_line(const struct plot *plot, const struct score *score, struct pen pen) {
    struct point *points = plot->points;
    for (size_t i = 0; i < score->run_count; i++)
        points[i] = (struct point){score->runs[i]->side, time_of(score->runs[i])};
    qsort(points, score->run_count, sizeof *points, compare_points);
    size_t medians = 0;
    for (size_t first = 0, end = 0; first < score->run_count; first = end) {
        while (end < score->run_count && points[end].x == points[first].x)
            end++;
        const double median = (points[(first + end - 1) / 2].y + points[(first + end) / 2].y) / 2;
        points[medians++] =
            (struct point){points[first].x, isinf(median) ? plot->scores->time_limit : median};
    }
    chart_draw_line(&plot->chart, points, medians, pen, score->label);
}

const struct plot_kind SIZE_PLOT = {draw_size_axes, draw_size_line};

void plot_size_dots(const struct plot *plot, const struct score *score) {
    const size_t solved = score->counts[RUN_SOLVED];
    for (size_t i = 0; i < score->run_count; i++)
        plot->points[i] =
            (struct point){score->runs[i]->side,
                           i < solved ? score->runs[i]->cpu_seconds : plot->scores->time_limit};
    chart_draw_dots(&plot->chart, plot->points, solved, SOLVED_COLOUR);
    chart_draw_dots(&plot->chart, plot->points + solved, score->run_count - solved,
                    UNSOLVED_COLOUR);
}

static void take_baseline(struct plot *plot, const struct score *baseline) {
    if (plot->baseline == baseline)
        return;
    plot->baseline = baseline;
    for (size_t board = 0; board < plot->scores->study->board_count; board++)
        plot->baseline_times[board] = NAN;
    for (size_t i = 0; i < baseline->run_count; i++)
        plot->baseline_times[baseline->runs[i]->board] = time_of(baseline->runs[i]);
}

static void draw_scatter_dots(const struct plot *plot, const struct score *score, bool solved) {
    const double limit = plot->scores->time_limit;
    size_t count = 0;
    for (size_t i = 0; i < score->run_count; i++) {
        const struct point point = {plot->baseline_times[score->runs[i]->board],
                                    time_of(score->runs[i])};
        if (!isnan(point.x) && solved == (isfinite(point.x) && isfinite(point.y)))
            plot->points[count++] =
                (struct point){isinf(point.x) ? limit : point.x, isinf(point.y) ? limit : point.y};
    }
    chart_draw_dots(&plot->chart, plot->points, count, solved ? SOLVED_COLOUR : UNSOLVED_COLOUR);
}

void plot_scatter(struct plot *plot, const struct score *score, const struct score *baseline,
                  const char *baseline_title) {
    struct axis across = plot->time;
    across.title = baseline_title;
    draw_axes(plot, across);
    const struct point diagonal[] = {{across.low, across.low}, {across.high, across.high}};
    chart_draw_line(&plot->chart, diagonal, 2, (struct pen){"#888", 1}, NULL);
    take_baseline(plot, baseline);
    draw_scatter_dots(plot, score, true);
    draw_scatter_dots(plot, score, false);
}

enum {
    LEFT = 84,
    TOP = 64,
    WIDTH = 500,
    HEIGHT = 360,
    LEGEND_LEFT = LEFT + WIDTH + 24,
    LEGEND_TEXT = LEGEND_LEFT + CHART_SAMPLE_WIDTH + 8,
    LEGEND_STEP = 20,
    LETTER_WIDTH = 8,
    LABEL_MAX = 200, /* bytes */
    CAPTION_SIZE = LABEL_MAX + 48
};

/* A long label is cut between characters. Returns the length. */
static int write_caption(const struct score *score, char text[CAPTION_SIZE]) {
    const char *label = score->label;
    int length = (int)strnlen(label, LABEL_MAX);
    while (length && (label[length] & 0xc0) == 0x80)
        length--;
    return snprintf(text, CAPTION_SIZE, "%.*s%s: %zu solved%s", length, label,
                    label[length] ? "..." : "", score->counts[RUN_SOLVED],
                    score->counts[RUN_WRONG] ? ", some WRONG" : "");
}

static void draw_legend(const struct scores *scores, FILE *out) {
    for (size_t rank = 0; rank < scores->count; rank++) {
        const int y = TOP + 6 + (int)rank * LEGEND_STEP;
        char caption[CAPTION_SIZE];
        write_caption(&scores->items[rank], caption);
        chart_draw_sample(out, LEGEND_LEFT, y, plot_pen(scores, &scores->items[rank]));
        fprintf(out, "<text x=\"%d\" y=\"%d\">", LEGEND_TEXT, y + 5);
        svg_escape(out, caption);
        fputs("</text>\n", out);
    }
}

static void open_picture(const struct scores *scores, FILE *out) {
    int longest = 0;
    for (size_t rank = 0; rank < scores->count; rank++) {
        char caption[CAPTION_SIZE];
        const int length = write_caption(&scores->items[rank], caption);
        longest = length > longest ? length : longest;
    }
    const long long legend_height = (long long)scores->count * LEGEND_STEP;
    svg_open(out, LEGEND_TEXT + 16 + longest * LETTER_WIDTH,
             TOP + (legend_height > HEIGHT ? legend_height : HEIGHT) + CHART_MARGIN_BELOW + 14);
    fprintf(out,
            "<text x=\"%d\" y=\"30\" font-size=\"16\"><tspan font-weight=\"bold\">%zu "
            "board%s:</tspan> lower and further right is better</text>\n",
            LEFT, scores->boards, plural(scores->boards));
}

cc_status plot_write_picture(struct scores *scores, FILE *out, cc_error *error) {
    struct plot plot;
    const cc_status status = plot_init(&plot, scores, error);
    if (status != CC_OK)
        return status;
    plot.chart = (struct chart){out, LEFT, TOP, WIDTH, HEIGHT};
    open_picture(scores, out);
    draw_cactus_axes(&plot);
    for (size_t rank = scores->count; rank--;)
        draw_cactus_line(&plot, &scores->items[rank], plot_pen(scores, &scores->items[rank]));
    draw_legend(scores, out);
    svg_close(out);
    return CC_OK;
}
