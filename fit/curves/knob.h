/* What a curve fit may turn: a figure that the machine leaves out, or an unknown of a scenario. */
#ifndef FIT_CURVES_KNOB_H
#define FIT_CURVES_KNOB_H

#include "model/program/program.h"

typedef struct {
    const char *name;
    Unit unit;
    double start; /* a position, from 0 to 1 */

    const Scenario *scenario; /* the first that has the unknown; NULL for a figure of the machine */
    Unknown unknown;

    const char *key;  /* of the figure, in the machine's tree or in one of its levels */
    uint32_t level;   /* or NONE */
    size_t offset;    /* in a Machine */
    double low, high; /* the range searched */
    double bend;      /* above 0, small values take up more of the positions */
} Knob;

typedef struct {
    Knob *items;
    size_t count;
} Knobs;

/* `machine` is `base` as read, so it has the defaults. */
void knobs_add_machine(Knobs *knobs, Arena *arena, const Node *base, const Machine *machine);
/* Adds the scenario's own unknowns, less those that it shares with one already added. */
bool knobs_add_scenario(Knobs *knobs, Arena *arena, const Scenario *scenario, Error *error);

double knob_value(const Knob *knob, double position);

/* Whether the unknown `name` of `owner` is also one of `scenario`. */
bool knob_is_shared(const Scenario *owner, const Scenario *scenario, const char *name);

#endif
