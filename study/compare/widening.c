#include "study/compare/widening.h"

#include <string.h>

#include "model/values/phrase.h"

/* A change that is simulated to do next to nothing, as one that edits nothing does, is left at that. */
static const double NEXT_TO_NOTHING = 1e-3;
/* Of a call's CPU time: less than this is saved by noise alone. */
static const double LEAST_WORK_SAVED = 0.02, LEAST_STALLS_SAVED = 0.001;

static bool names(const Node *node, const char *name)
{
    bool is_named = node->kind == NODE_SCALAR && strcmp(node->text, name) == 0;
    for (size_t i = 0; i < node->count; i++)
        is_named |= names(node->items[i], name);
    return is_named;
}

/* The spinning on the locks that a change names, or takes less often. */
static double spinning_aimed_at(const Result *baseline, const ChangeResult *change)
{
    const double clearly_fewer = 0.75;
    double share = 0;
    for (const LockResult *lock = baseline->locks; lock < baseline->locks + baseline->lock_count; lock++) {
        const LockResult *after = result_lock(change->run, lock->name);
        bool is_rarer = !after || after->acquisitions / change->run->throughput.mean <
                                      clearly_fewer * lock->acquisitions / baseline->throughput.mean;
        share += is_rarer || (change->edits && names(change->edits, lock->name)) ? lock->spin_share : 0;
    }
    return share;
}

static SimulatedGains gather(Replicates gains, const Result *baseline, const ChangeResult *change,
                             Arena *arena)
{
    const double nearly_all = 0.995;
    SimulatedGains simulated = {.logs = ARENA_NEW(arena, double, gains.count), .cpus = baseline->cpus};
    /* A member's first run stands for it. */
    for (size_t i = 0; i < gains.count && (i < gains.members || !gains.members); i++)
        if (gains.values[i] > -1)
            simulated.logs[simulated.count++] = log1p(gains.values[i]);
    double stalls = 0, work = 0;
    for (const Saving *saving = change->savings; saving < change->savings + change->saving_count; saving++) {
        stalls += fmax(saving->stall_saved, 0) / baseline->cpu_per_request.mean;
        work += (saving->saved - saving->stall_saved - saving->spin_saved - saving->slowed_saved) /
                baseline->cpu_per_request.mean;
    }
    work = work > LEAST_WORK_SAVED ? work : 0;
    simulated.contention = -log1p(-fmin(baseline->spin_share + baseline->stall_share + work, nearly_all));
    simulated.line_part = stalls / (stalls + work + spinning_aimed_at(baseline, change) + LEAST_STALLS_SAVED);
    return simulated;
}

static bool does_something(const SimulatedGains *simulated)
{
    for (size_t i = 0; i < simulated->count; i++)
        if (fabs(simulated->logs[i]) > NEXT_TO_NOTHING)
            return true;
    return false;
}

static bool waits_for_locks(const Result *result)
{
    return result->spin_share > result->stall_share;
}

static void recommend(GainWidth *width, const Result *baseline, const char **advice)
{
    if (width->edit > width->inputs && width->edit > width->unseen) {
        *advice = "The size of the edit would narrow it most: see which instructions of the function the "
                  "patch takes away";
        width->command = "perf annotate --stdio";
    } else if (width->unseen > width->inputs) {
        *advice = "A look for the next limit would narrow it most: list every lock that is waited for at "
                  "all, and add the table";
        width->command = "perf lock contention -ab -E 50 -- sleep 5";
    } else if (waits_for_locks(baseline)) {
        *advice = "The rate and length of the waits would narrow it most: add a table of locks";
        width->command = "perf lock contention -ab -- sleep 5";
    } else {
        *advice = "Knowing who touches which line would narrow it most: add a table of them";
        width->command = "perf c2c record -a -- sleep 5 && perf c2c report --stdio";
    }
}

/* A saturated line is a hard limit in the model, and a softer one in the published patches. */
static void warn_of_rigid_line(const Result *baseline, const ChangeResult *change, Arena *arena)
{
    const double least_saved = 0.05, least_taken_up = 0.33;
    const Bottleneck *limit = &change->run->bottleneck;
    if (limit->kind != BOTTLENECK_LINE)
        return;
    double saved = 0, taken_up = 0;
    for (const Saving *saving = change->savings; saving < change->savings + change->saving_count; saving++)
        *(saving->stall_saved > 0 ? &saved : &taken_up) +=
            fabs(saving->stall_saved) / baseline->cpu_per_request.mean;
    if (saved < least_saved || taken_up < least_taken_up * saved)
        return;
    result_caution(
        change->run,
        arena_format(arena,
                     "The gain may be well above its interval, for %s of the waiting that the change "
                     "removes comes back at the saturated line %s. Real hot lines also slow one "
                     "another, which the model leaves out, and such changes have gained all that they "
                     "remove and more.",
                     phrase_brief_share(fmin(taken_up / saved, 1)).text, limit->name));
}

void widening_apply(const Allowances *allowances, const Ensemble *ensemble, Replicates gains,
                    const Result *baseline, ChangeResult *change, Arena *arena)
{
    bool is_speedup = baseline->metric == METRIC_THROUGHPUT || baseline->metric == METRIC_BYTES;
    if (is_speedup && allowances->spillover == 0)
        warn_of_rigid_line(baseline, change, arena);
    if (!is_speedup ||
        allowances->most_use + allowances->spillover + allowances->idle + allowances->error == 0)
        return;
    SimulatedGains simulated = gather(gains, baseline, change, arena);
    if (!does_something(&simulated))
        return;
    simulated.idle = allowances->idle;
    change->members = simulated;
    change->simulated_gain = change->gain;
    change->gain = allowances_apply(allowances, &simulated);
    change->gain.noise = change->simulated_gain.noise;
    GainWidth *width = &change->width;
    *width = allowances_width(allowances, &simulated, ensemble);
    const char *advice;
    recommend(width, baseline, &advice);
    width->words = arena_format(arena,
                                "Of the interval's width, %s comes from the inputs, %s from the size of the "
                                "edit, %s from limits that nobody saw and %s from the model's own error. The "
                                "tables show the simulation alone, which gains %s. %s, with `%s`.",
                                phrase_brief_share(width->inputs).text, phrase_brief_share(width->edit).text,
                                phrase_brief_share(width->unseen).text, phrase_brief_share(width->model).text,
                                phrase_gain(change->simulated_gain.mean).text, advice, width->command);
}
