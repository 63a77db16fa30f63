/* One step towards the fixed point. Times are CPU seconds a request. */
#include <stdlib.h>

#include "fit/private_work.h"

static const double LARGEST_FACTOR = 30, LEAST_ELASTICITY = 0.1;
static const double EDGE = 1e-3; /* the quantile of a prior from 0 that stands for its lower end */
static const double MUCH_SPINNING = 0.15;

static int find_salt(const void *salt, const void *step)
{
    uint64_t wanted = *(const uint64_t *)salt, found = ((const DrivenStep *)step)->salt;
    return (wanted > found) - (wanted < found);
}

/* The time that goes with each solved unknown; free() it. */
static double *driven_times(const PrivateWork *work, const Run *run)
{
    double *times = NEW(double, work->solved_count);
    for (uint32_t i = 0; work->step_count && i < run->program->op_count; i++) {
        const Op *op = &run->program->ops[i];
        const DrivenStep *step = op->code == OP_COMPUTE ? bsearch(&op->salt, work->steps, work->step_count,
                                                                  sizeof *step, find_salt)
                                                        : NULL;
        if (step)
            times[step->solved] += step->elasticity * run->tally->ops[i].busy / (double)run->tally->completed;
    }
    return times;
}

static const Observation *observation_for(const PrivateWork *work, size_t solved)
{
    return &work->observed->observations[work->solved[solved].observation];
}

static double target_of(const PrivateWork *work, size_t solved, const double *errors)
{
    const Observation *observation = observation_for(work, solved);
    return observation->low * exp(errors[work->solved[solved].unknown] * observation_deviation(observation));
}

/* By how much the simulated throughput exceeds the observed one, if there is one. */
static double throughput_excess(const PrivateWork *work, const Result *result)
{
    const ObservedPoint *point = &work->observed->points[work->point];
    for (size_t i = point->first; i < point->first + point->count; i++) {
        const Observation *observation = &work->observed->observations[i];
        if (observation_is(observation, GROUP_WHOLE, "throughput"))
            return exp(observation_miss(observation, result->throughput.mean));
    }
    return 1;
}

static double anchored_total(const PrivateWork *work, const Result *result, const double *errors)
{
    const Observation *anchor = &work->observed->observations[work->anchor];
    double target = work->has_bulk ? target_of(work, work->solved_count - 1, errors) : anchor->low;
    double excess = observation_simulated(anchor, result) / target, total = result->cpu_per_request.mean;
    if (observation_is(anchor, GROUP_WHOLE, "throughput") || observation_is(anchor, GROUP_WHOLE, "bytes"))
        return total * excess;
    if (observation_is(anchor, GROUP_WHOLE, "cpu_busy"))
        return total * throughput_excess(work, result) / excess;
    return total / excess;
}

/* What a request should take once the solved functions have their shares. */
static double wanted_total(const PrivateWork *work, const Result *result, const double *errors)
{
    const double nearly_all = 0.98;
    if (work->anchor != NO_OBSERVATION)
        return anchored_total(work, result, errors);
    double wanted = 0, present = 0;
    for (size_t s = 0; s < work->solved_count; s++) {
        wanted += target_of(work, s, errors);
        present += observation_simulated(observation_for(work, s), result);
    }
    /* The rest of the time stays as it is, unless it is spinning, which gives way. */
    bool rest_holds = result->spin_share < MUCH_SPINNING && wanted < nearly_all;
    return result->cpu_per_request.mean * (rest_holds ? (1 - present) / (1 - wanted) : 1);
}

/* Changes the value so as to add `wanted` to the time that it drives. Gives what it could add. */
static double add_time(const Unknown *unknown, double *value, double driven, double wanted)
{
    if (!(driven > 0) || !isfinite(wanted))
        return 0;
    double factor = fmin(fmax(1 + wanted / driven, 1 / LARGEST_FACTOR), LARGEST_FACTOR);
    double least = unknown->low > 0 ? unknown->low : unknown_value(unknown, EDGE);
    double changed = fmin(fmax(*value * factor, least), unknown->high),
           added = driven * (changed / *value - 1);
    *value = changed;
    return added;
}

/* Where an unknown is a small part of its figure, more of its prior agrees with the figure. */
static double log_jacobian(const Unknown *unknown, double value, double driven, double figure)
{
    double density = unknown->low > 0 ? 1 : value / unknown->high; /* of the prior, in the logarithm */
    return log(density / fmin(fmax(driven / figure, LEAST_ELASTICITY), 1));
}

static bool is_settled(const PrivateWork *work, const Result *result, double net, double gross)
{
    const double most_gross = 0.1, most_with_bulk = 0.04, most_without = 0.01;
    bool bulk_is_sure = work->has_bulk && result->spin_share < MUCH_SPINNING;
    return gross < most_gross && fabs(net) < (bulk_is_sure ? most_with_bulk : most_without);
}

WorkStep private_work_step(const PrivateWork *work, const Run *run, const Result *result,
                           const double *errors, double *values, double *misses)
{
    double *driven = driven_times(work, run), *reached = NEW(double, work->solved_count);
    double present_total = result->cpu_per_request.mean, total = wanted_total(work, result, errors);
    double net = 0, gross = 0;
    WorkStep step = {0};
    for (size_t s = 0; s < work->solved_count; s++) {
        const Observation *observation = observation_for(work, s);
        size_t u = work->solved[s].unknown;
        bool is_bulk = work->has_bulk && s + 1 == work->solved_count;
        double present = is_bulk ? present_total : observation_simulated(observation, result) * present_total;
        double wanted = is_bulk ? total : target_of(work, s, errors) * total, others = is_bulk ? net : 0;
        double added = add_time(&work->unknowns[u], &values[u], driven[s], wanted - present - others);
        double small = is_bulk ? 0 : observation->figure->small * total;
        misses[work->solved[s].observation] = log((present + small) / (wanted + small));
        reached[s] = log((present + others + added + small) / (wanted + small));
        step.log_factor += log_jacobian(&work->unknowns[u], values[u], driven[s] + added, wanted);
        net += added;
        gross += fabs(added);
    }
    step.settled =
        !(present_total > 0) || is_settled(work, result, net / present_total, gross / present_total);
    for (size_t s = 0; step.settled && s < work->solved_count; s++)
        misses[work->solved[s].observation] = reached[s];
    free(driven);
    free(reached);
    return step;
}
