/* The plots of a study's scores: cactus, scatter, and time against the size of the board. */
#ifndef LAB_COMPARE_PLOT_H
#define LAB_COMPARE_PLOT_H

#include "lab/compare/chart.h"
#include "lab/compare/score.h"

/* So many entrants have a pen of their own. With more lines than that, nobody can follow one. */
enum { PLOT_PENS = 7 };

/* What all plots of one study share. The caller sets the chart's stream and frame. */
struct plot {
    const struct scores *scores;
    struct chart chart;
    struct axis time, side;
    struct point *points;   /* room for one on each board */
    double *baseline_times; /* by board, for plot_scatter */
    const struct score *baseline;
};

/* For scores of at least one board. Its memory is the scores'. */
cc_status plot_init(struct plot *plot, struct scores *scores, cc_error *error);

/* An entrant's pen by its rank, or that of the virtual best solver. */
struct pen plot_pen(const struct scores *scores, const struct score *score);

/* A plot is its axes and then any number of lines. */
struct plot_kind {
    void (*draw_axes)(struct plot *plot);
    void (*draw_line)(const struct plot *plot, const struct score *score, struct pen pen);
};

/* A point at (x, y) says that the entrant solved x boards in at most y seconds each. */
extern const struct plot_kind CACTUS_PLOT;
/* The median time at each side, where an unsolved run counts as the slowest. */
extern const struct plot_kind SIZE_PLOT;

/* Adds a dot for each of the entrant's runs to a SIZE_PLOT. */
void plot_size_dots(const struct plot *plot, const struct score *score);

/* A whole plot, with a dot for each board that both have run. */
void plot_scatter(struct plot *plot, const struct score *score, const struct score *baseline,
                  const char *baseline_title);

/* Writes an SVG file: the cactus plot of all entrants, with its legend. */
cc_status plot_write_picture(struct scores *scores, FILE *out, cc_error *error);

#endif
