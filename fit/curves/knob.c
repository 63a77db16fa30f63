#include "fit/curves/knob.h"

#include <math.h>
#include <string.h>

#define SEARCH_WIDTH 8 /* how many times its default a figure may become */
#define OPEN_BEND 3.5  /* for a range with no natural top: its first thirtieth is a fifth of the positions */

static double knob_position(const Knob *knob, double value)
{
    double part = fmin(1, (value - knob->low) / (knob->high - knob->low));
    return knob->bend > 0 ? log1p(part * expm1(knob->bend)) / knob->bend : part;
}

double knob_value(const Knob *knob, double position)
{
    if (knob->scenario)
        return unknown_value(&knob->unknown, position);
    double part = knob->bend > 0 ? expm1(position * knob->bend) / expm1(knob->bend) : position;
    return knob->low + part * (knob->high - knob->low);
}

static void add_figure(Knobs *knobs, Arena *arena, Knob knob, const Machine *machine)
{
    double value;
    memcpy(&value, (const char *)machine + knob.offset, sizeof value);
    if (knob.high <= knob.low)
        return;
    knob.start = knob_position(&knob, value);
    *ARENA_PUSH(arena, knobs->items, knobs->count) = knob;
}

static Knob knob_of_figure(const MachineFigure *figure, const Machine *machine)
{
    double value;
    memcpy(&value, (const char *)machine + figure->offset, sizeof value);
    double top = SEARCH_WIDTH * value;
    if (figure->unit == UNIT_NUMBER)
        top = fmax(top, SEARCH_WIDTH / 2.0);
    else if (value == 0)
        top = machine->levels[machine->level_count - 1].handoff;
    return (Knob){.name = figure->name,
                  .key = figure->name,
                  .unit = figure->unit,
                  .level = NONE,
                  .offset = figure->offset,
                  .low = figure->least,
                  .high = fmin(top, figure->most),
                  .bend = top < figure->most ? OPEN_BEND : 0};
}

void knobs_add_machine(Knobs *knobs, Arena *arena, const Node *base, const Machine *machine)
{
    for (size_t i = 0; i < machine_figure_count; i++) {
        const MachineFigure *figure = &machine_figures[i];
        /* Migration takes a probe: in curves it only stands in for the intervals and cas_transfers. */
        if (figure->offset == offsetof(Machine, migration))
            continue;
        /* The clock is spent when a scenario is compiled, and curves cannot tell it from the other times. */
        if (!node_get(base, figure->name) && (figure->unit == UNIT_TIME || figure->unit == UNIT_NUMBER))
            add_figure(knobs, arena, knob_of_figure(figure, machine), machine);
    }
}

bool knob_is_shared(const Scenario *owner, const Scenario *scenario, const char *name)
{
    if (owner == scenario)
        return true;
    const Node *theirs = node_get(node_get(owner->root, "parameters"), name);
    const Node *ours = node_get(node_get(scenario->root, "parameters"), name);
    return theirs && ours && theirs->place.file && ours->place.file &&
           strcmp(theirs->place.file, ours->place.file) == 0;
}

static bool has_unknown(const Knobs *knobs, const Scenario *scenario, const char *name)
{
    for (size_t i = 0; i < knobs->count; i++) {
        const Knob *knob = &knobs->items[i];
        if (knob->scenario && strcmp(knob->name, name) == 0 && knob_is_shared(knob->scenario, scenario, name))
            return true;
    }
    return false;
}

bool knobs_add_scenario(Knobs *knobs, Arena *arena, const Scenario *scenario, Error *error)
{
    Unknown *unknowns;
    size_t count;
    if (!scenario_unknowns(scenario, arena, &unknowns, &count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const char *name = unknowns[i].name;
        if (strncmp(name, "machine.", strlen("machine.")) == 0 || has_unknown(knobs, scenario, name))
            continue;
        *ARENA_PUSH(arena, knobs->items, knobs->count) = (Knob){.name = name,
                                                                .unit = unknowns[i].unit,
                                                                .start = 0.5,
                                                                .scenario = scenario,
                                                                .unknown = unknowns[i]};
    }
    return true;
}
