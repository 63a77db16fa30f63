/* From repeated readings to a figure with its origin. */
#include <stdlib.h>

#include "calibrate/survey/survey.h"

enum { READINGS = 9, READINGS_TO_JUDGE = 40 };

#define READING_SECONDS 2e-3

size_t survey_scaled(const Survey *survey, size_t count)
{
    double effort = survey->options->effort > 0 ? survey->options->effort : 1;
    return (size_t)fmax(1, round((double)count * effort));
}

size_t survey_tries(const Survey *survey, size_t wanted)
{
    bool is_hopeless = survey->readings >= READINGS_TO_JUDGE && survey->disturbed > survey->readings / 2;
    return is_hopeless ? wanted : SURVEY_MOST_TRIES * wanted;
}

ProbePlan survey_plan(const Survey *survey, uint32_t first_core, uint32_t second_core)
{
    uint32_t first = topology_system_cpu(&survey->host, first_core, 0);
    uint32_t second = topology_system_cpu(&survey->host, second_core, 0);
    return (ProbePlan){{first, second}, READING_SECONDS, survey->counters};
}

/* Undisturbed ones first. */
static int by_quality_then_value(const void *a, const void *b)
{
    const Reading *first = a, *second = b;
    int order = team_was_disturbed(&first->outcome) - team_was_disturbed(&second->outcome);
    return order ? order : (first->value > second->value) - (first->value < second->value);
}

bool survey_read(Survey *survey, Probe *probe, const ProbePlan *plans, size_t plan_count, Reading *reading,
                 Error *error)
{
    size_t wanted = survey_scaled(survey, READINGS), timed = 0, clean = 0;
    wanted = plan_count > wanted ? plan_count : wanted;
    Reading *readings = NEW(Reading, SURVEY_MOST_TRIES * wanted);
    bool ran = true;
    for (size_t try = 0; ran && clean < wanted && try < survey_tries(survey, wanted); try++) {
        Reading *next = &readings[timed];
        ran = options_proceed(survey->options, error) && probe(&plans[try % plan_count], next, error);
        if (!ran || isnan(next->value))
            continue;
        timed++;
        clean += team_was_disturbed(&next->outcome) ? 0 : 1;
    }
    survey->readings += (uint32_t)timed;
    survey->disturbed += (uint32_t)(timed - clean);
    survey->host_was_busy |= timed && !clean;
    qsort(readings, timed, sizeof *readings, by_quality_then_value);
    *reading =
        timed ? readings[(clean ? clean : timed) / 2] : (Reading){.value = NAN, .outcome.counts = NO_COUNTS};
    free(readings);
    return ran;
}

/* Events see loads better than stores and a proxy sees more than transfers, so only a gross gap counts. */
bool survey_confirms(Survey *survey, double counted, double expected, const char *what)
{
    if (isnan(counted + expected) || (counted >= expected / 3 && counted <= 3 * expected + 0.05))
        return true;
    notes_add(
        survey->notes, NO_PLACE,
        "the probe of %s should make %.2g transfers an operation, but %s shows %.2g; do not trust its figure",
        what, expected, survey->counters->events, counted);
    return false;
}

Sourced survey_parameter(Survey *survey, const Reading *reading, double transfers, const char *what)
{
    if (isnan(reading->value))
        return (Sourced){0};
    Sourced timed = {reading->value, ORIGIN_TIMED, what};
    if (reading->operations == 0)
        return timed;
    const Counts *counts = &reading->outcome.counts;
    double cycles = counts->cycles / reading->threads / reading->operations;
    double seen = counts->transfers / reading->operations;
    if (!survey_confirms(survey, seen, transfers, what)) {
        timed.source = arena_format(survey->arena, "%s; the counters did not confirm its transfers", what);
        return timed;
    }
    if (!(cycles > 0) || team_was_disturbed(&reading->outcome))
        return timed;
    const char *check =
        isnan(seen + transfers) ? "" : arena_format(survey->arena, " and %.2f transfers", seen);
    return (Sourced){cycles / survey->clock, ORIGIN_COUNTED,
                     arena_format(survey->arena, "%s: %.4g cycles%s", what, cycles, check)};
}
