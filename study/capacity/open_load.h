/* A scenario's load as an open loop of a chosen rate. */
#ifndef STUDY_CAPACITY_OPEN_LOAD_H
#define STUDY_CAPACITY_OPEN_LOAD_H

#include "base/notes.h"
#include "model/program/program.h"

/* A copy whose open groups together send `rate` calls a second, in the proportions that they had. If none is
 * open, all become so, in proportion to their outstanding calls. Without a load there is a client for each
 * CPU. `burst`, unless 0, is the mean number of calls that arrive together. */
Scenario *open_load_scenario(const Scenario *scenario, double rate, double burst, Notes *notes, Error *error);

/* Gives a program compiled from such a copy another rate. */
void open_load_set_rate(Program *program, double rate);

#endif
