/* --plot, --gnuplot, and the flags that say how their figure is to look. */
#ifndef CLI_CALL_FIGURE_H
#define CLI_CALL_FIGURE_H

#include "cli/call.h"

/* Before the work: all that can be told without the figure. */
bool call_check_figure(Call *call, Error *error);

/* Attaches the drawing and its script, if they were asked for. It renames series in the call's page. */
bool call_attach_figure(Call *call, Error *error);

#endif
