/* Draws a comparison as a cactus plot. */
#ifndef CLI_COMPARE_PLOT_H
#define CLI_COMPARE_PLOT_H

#include <stdio.h>

#include "cli/compare/score.h"

/* Writes SVG for ranked scores that have kept their times, and have at least one board. */
void plot_write(const struct scores *scores, FILE *out);

#endif
