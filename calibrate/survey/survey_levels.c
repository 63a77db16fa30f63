/* Hand-offs from a sample of pairs, so that the time taken grows with the levels and not with the CPUs. */
#include "base/hash.h"
#include "calibrate/survey/survey.h"
#include "infer/machines/machine_tree.h"

enum { PAIRS = 24, PAIRS_IN_A_CELL = 3 };

/* Groups whose hand-offs differ by more than this get a matrix. */
#define UNLIKE 1.25

static uint32_t pick(uint32_t count, uint64_t *draws)
{
    return (uint32_t)(hash_mix(0, ++*draws) % count);
}

static uint32_t cores_below(const Survey *survey, uint32_t tier)
{
    return tier ? survey->host.tiers[tier - 1].cores : 1;
}

/* Two cores of one group of the tier, in different groups of the tier below. */
static ProbePlan plan_across(const Survey *survey, uint32_t tier, uint64_t *draws)
{
    uint32_t size = survey->host.tiers[tier].cores, below = cores_below(survey, tier);
    uint32_t start = pick(topology_cores(&survey->host) / size, draws) * size, parts = size / below;
    uint32_t first = pick(parts, draws), second = (first + 1 + pick(parts - 1, draws)) % parts;
    uint32_t first_core = start + first * below + pick(below, draws);
    return survey_plan(survey, first_core, start + second * below + pick(below, draws));
}

static bool read_handoff(Survey *survey, Probe *handoff, const ProbePlan *plans, size_t count,
                         Reading *reading, Error *error)
{
    return survey_read(survey, handoff, plans, count, reading, error) &&
           (!isnan(reading->value) ||
            error_failed(error,
                         "CPUs %u and %u never ran at the same time; the host is too busy to be measured",
                         plans->cpus[0], plans->cpus[1]));
}

static bool read_tier(Survey *survey, Probe *handoff, uint32_t tier, Error *error)
{
    ProbePlan plans[PAIRS];
    uint64_t draws = 0;
    for (size_t i = 0; i < PAIRS; i++)
        plans[i] = plan_across(survey, tier, &draws);
    Reading reading;
    if (!read_handoff(survey, handoff, plans, PAIRS, &reading, error))
        return false;
    survey->host.tiers[tier].handoff = survey_parameter(survey, &reading, 1, "a line passed to and fro");
    return true;
}

/* Between sockets, some may be one hop apart and others two. */
static bool read_matrix(Survey *survey, Probe *handoff, Error *error)
{
    uint32_t last = survey->host.tier_count - 1, below = cores_below(survey, last);
    Tier *tier = &survey->host.tiers[last];
    uint32_t side = tier->cores / below;
    if (last == 0 || below < survey->host.package_cores || side < 3 || side > MACHINE_MATRIX_SIDE)
        return true;
    double *matrix = ARENA_NEW(survey->arena, double, (size_t)side *side), least = INFINITY, most = 0;
    uint64_t draws = 0;
    for (uint32_t from = 0; from < side; from++) {
        matrix[from * side + from] = tier[-1].handoff.value;
        for (uint32_t to = 0; to < from; to++) {
            ProbePlan plans[PAIRS_IN_A_CELL];
            for (size_t i = 0; i < PAIRS_IN_A_CELL; i++) {
                uint32_t first_core = from * below + pick(below, &draws);
                plans[i] = survey_plan(survey, first_core, to * below + pick(below, &draws));
            }
            Reading reading;
            if (!read_handoff(survey, handoff, plans, PAIRS_IN_A_CELL, &reading, error))
                return false;
            matrix[from * side + to] = matrix[to * side + from] = reading.value;
            least = fmin(least, reading.value);
            most = fmax(most, reading.value);
        }
    }
    if (most > least * UNLIKE)
        *tier = (Tier){tier->name,
                       tier->cores,
                       {tier->handoff.value, ORIGIN_TIMED, "a line passed to and fro"},
                       .matrix = matrix,
                       .side = side};
    return true;
}

static bool read_siblings(Survey *survey, Probe *handoff, Error *error)
{
    ProbePlan plan = survey_plan(survey, 0, 0);
    plan.cpus[1] = topology_system_cpu(&survey->host, 0, 1);
    Reading reading;
    if (!read_handoff(survey, handoff, &plan, 1, &reading, error))
        return false;
    /* Siblings share a cache, so no event sees this as a transfer. */
    survey->host.smt_handoff = survey_parameter(survey, &reading, NAN, "a line passed between siblings");
    return true;
}

bool survey_levels(Survey *survey, Probe *handoff, Error *error)
{
    Topology *host = &survey->host;
    if (topology_smt(host) > 1 && !read_siblings(survey, handoff, error))
        return false;
    for (uint32_t tier = 0; tier < host->tier_count; tier++) {
        if (host->tiers[tier].cores == 1)
            host->tiers[tier].handoff =
                (Sourced){45e-9, ORIGIN_ASSUMED, "there is no second core to pass a line to"};
        else if (!read_tier(survey, handoff, tier, error))
            return false;
    }
    topology_merge_tiers(host);
    return read_matrix(survey, handoff, error);
}
