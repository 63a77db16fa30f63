/* A profile of an ensemble, whose members may differ a hundredfold in pace.
 *
 * Each run counts alike: its private work as parts of all of that, its waits as parts of its duration, and
 * its counts for each call. The whole is then given the pace of the ensemble's centre, so that every row
 * multiplies out against the headline. */
#include <stdlib.h>

#include "study/profile/profile_sums.h"

/* What each run stands for. Both are large, so that a count is not rounded away. */
static const double NOMINAL_SECONDS = 1e4, NOMINAL_CALLS = 1e9;

static void scale_counts(OpTally *sums, double factor)
{
    uint64_t *const counts[] = {&sums->transfers, &sums->false_transfers, &sums->acquisitions,
                                &sums->contended, &sums->retries,         &sums->fallbacks};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        *counts[i] = (uint64_t)round((double)*counts[i] * factor);
}

static void scale_cpu_time(OpTally *sums, double work_factor, double waiting_factor)
{
    double waiting = sums->stall + sums->spin;
    sums->busy = fmax(sums->busy - waiting, 0) * work_factor + waiting * waiting_factor;
    sums->slowed *= work_factor;
    sums->stall *= waiting_factor;
    sums->spin *= waiting_factor;
    sums->head_spin *= waiting_factor;
}

static double private_work_of(const Tally *tally)
{
    double work = tally->scheduler_busy;
    for (const OpTally *sums = tally->ops; sums < tally->ops + tally->op_count; sums++)
        work += fmax(sums->busy - sums->stall - sums->spin, 0);
    return work;
}

void profile_add_member(Profile *profile, const Program *program, const Tally *tally)
{
    double stretch = NOMINAL_SECONDS / tally->duration;
    double calls = fmax((double)tally->completed, 1) * program->counts_as;
    double work = private_work_of(tally), work_stretch = work > 0 ? NOMINAL_SECONDS / work : 0;
    Tally *nominal = memory_copy(tally, 1, sizeof *tally);
    nominal->duration = NOMINAL_SECONDS;
    nominal->scheduler_busy *= work_stretch;
    nominal->offered = (uint64_t)round((double)tally->offered * stretch);
    nominal->ops = memory_copy(tally->ops, tally->op_count, sizeof *tally->ops);
    nominal->cpus = memory_copy(tally->cpus, tally->cpu_count, sizeof *tally->cpus);
    for (OpTally *sums = nominal->ops; sums < nominal->ops + tally->op_count; sums++) {
        scale_cpu_time(sums, work_stretch, stretch);
        sums->wait_total *= stretch;
        sums->hold_total *= stretch;
        scale_counts(sums, NOMINAL_CALLS / calls);
        sums->wait_max *= calls / tally->duration; /* in the times between calls */
    }
    for (uint32_t i = 0; i < tally->cpu_count; i++)
        nominal->cpus[i].busy *= stretch;
    profile_add_run(profile, program, nominal);
    free(nominal->ops);
    free(nominal->cpus);
    free(nominal);
}

typedef struct {
    double work, waiting, counts, longest_wait;
} RowFactors;

static void centre_sums(OpTally *sums, RowFactors factors)
{
    sums->wait_total = fmax(sums->wait_total + sums->spin * (factors.waiting - 1), 0);
    scale_cpu_time(sums, factors.work, factors.waiting);
    sums->wait_max *= factors.longest_wait;
    scale_counts(sums, factors.counts);
}

void profile_centre(Profile *profile, ProfileCentre centre)
{
    double calls = centre.throughput * profile->duration, busy = calls * centre.cpu_per_request;
    double waiting = profile->all.stall + profile->all.spin, work = profile->all.busy - waiting;
    /* Private work has a geometric mean of its own, so a change that leaves it alone seems to. */
    RowFactors factors = {.work = work > 0 ? busy * centre.private_part / work : 0,
                          .waiting = waiting > 0 ? busy * fmax(1 - centre.private_part, 0) / waiting : 0,
                          .counts = centre.throughput * NOMINAL_SECONDS / NOMINAL_CALLS,
                          .longest_wait = 1 / centre.throughput};
    centre_sums(&profile->all, factors);
    for (ProfileTable *table = profile->tables; table < profile->tables + ROWS_KINDS; table++)
        for (size_t i = 0; i < table->count; i++)
            centre_sums(&table->rows[i].sums, factors);
    profile->queue_wait *= calls / profile->calls;
    profile->calls = calls;
    /* The number of CPUs may be an unknown too. */
    if (centre.cpu_busy > 0 && profile->cpu_time != profile->cpus * profile->duration) {
        uint32_t cpus = (uint32_t)round(centre.throughput * centre.cpu_per_request / centre.cpu_busy);
        profile->threads = profile->threads == profile->cpus ? cpus : profile->threads;
        profile->cpus = cpus;
    }
}
