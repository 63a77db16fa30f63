#include "infer/estimate/setting.h"

#include "infer/emit/values.h"
#include "infer/estimate/priors.h"
#include "infer/machines/machine_tree.h"

enum { LARGEST_PACKAGE = 64, ROOM_TO_GROW = 4 };

static const double telling_idle_share = 0.05, busy_agrees_within = 0.2;

/* In the steps that machines come in. */
static Inference assume_cpus(double needed, Caveats *caveats)
{
    uint32_t cpus = (uint32_t)prior(caveats->arena, "cpus").range.low;
    while (cpus < needed && cpus < LIMIT_CPUS / 2)
        cpus = cpus & (cpus - 1) ? cpus / 3 * 4 : cpus / 2 * 3;
    caveats_assume(
        caveats, "There are %u CPUs. Every figure rests on this: give --cpus, or the output of lscpu.", cpus);
    return inference(range_of(cpus), UNIT_NUMBER, NULL, NULL);
}

static Inference estimate_busy(const Givens *givens, double cpus, double idle, Caveats *caveats)
{
    const Evidence *profile = givens->tables.profile;
    bool shows_idle = idle >= telling_idle_share;
    if (inference_is_given(givens->busy)) {
        if (shows_idle && fabs(1 - idle - inference_middle(givens->busy)) > busy_agrees_within &&
            !givens->profile->is_partial)
            notes_add(caveats->warnings, profile->place,
                      "this profile is %.0f%% busy, which disagrees with %s; that is used", 100 * (1 - idle),
                      givens->busy.source);
        return givens->busy;
    }
    Inference busy = {.is_share = true};
    if (shows_idle) {
        busy.range = range_of(1 - idle);
        busy.source = source_at(givens->arena, profile->place);
        busy.reason = "what the profile does not spend idle";
        caveats_assume(
            caveats,
            "The CPUs were %.0f%% busy, as the profile's idle functions say. A halted CPU counts no "
            "cycles, so they may have been far less; --busy states it.",
            100 * (1 - idle));
        return busy;
    }
    busy.range =
        range_of(inference_is_given(givens->tasks) ? fmin(1, inference_middle(givens->tasks) / cpus) : 1);
    caveats_assume(caveats,
                   "The server was given all the calls that it could take; if it was not, give --busy.");
    return busy;
}

/* A plain one with room to grow. */
static Node *assume_machine(uint32_t cpus, Caveats *caveats)
{
    Arena *arena = caveats->arena;
    uint32_t packages = (cpus + LARGEST_PACKAGE - 1) / LARGEST_PACKAGE,
             cores = (cpus + packages - 1) / packages;
    cores = cores < 2 ? 2 : cores;
    packages = ROOM_TO_GROW * packages * cores <= LIMIT_CPUS ? ROOM_TO_GROW * packages : LIMIT_CPUS / cores;
    bool is_small = cpus <= LARGEST_PACKAGE;
    Node *tree = emit_plain_machine(
        arena, cores, packages,
        is_small ? prior(arena, "handoff_of_few_cpus") : prior(arena, "handoff_in_package"),
        is_small ? prior(arena, "handoff_beyond_few_cpus") : prior(arena, "handoff_across_packages"));
    tree->comment = "Assumed, with more CPUs than were in use so that --cpus can ask about them.";
    caveats_assume(
        caveats,
        "The machine has %u cores to a package and typical latencies; give --machine, or the output of "
        "lscpu.",
        cores);
    return tree;
}

bool setting_estimate(const Givens *givens, double needed_cpus, double idle, Setting *setting,
                      Caveats *caveats, Error *error)
{
    *setting = (Setting){.machine_tree = givens->machine_tree, .machine = givens->machine};
    setting->cpus = inference_is_given(givens->cpus) ? givens->cpus : assume_cpus(needed_cpus, caveats);
    if (!setting->machine_tree) {
        setting->machine_tree = assume_machine((uint32_t)setting->cpus.range.high, caveats);
        if (!machine_tree_read(setting->machine_tree, &setting->machine, error))
            return false;
        Range *cpus = &setting->cpus.range;
        cpus->high = fmin(cpus->high, machine_cpus(&setting->machine));
        cpus->low = fmin(cpus->low, cpus->high);
    }
    setting->busy = estimate_busy(givens, inference_middle(setting->cpus), idle, caveats);
    return true;
}

double setting_far_handoff(const Setting *setting)
{
    const Machine *machine = &setting->machine;
    uint32_t level = 0;
    while (level + 1 < machine->level_count && machine->levels[level].cores < inference_middle(setting->cpus))
        level++;
    return machine->levels[level].handoff;
}

void setting_put(const Setting *setting, Draft *draft)
{
    draft->machine = setting->machine_tree;
    draft->cpus = draft_figure(draft, "cpus_in_use", setting->cpus);
}
