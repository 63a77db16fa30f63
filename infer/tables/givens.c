#include "infer/tables/givens.h"

#include <string.h>

#include "infer/tables/given_machine.h"

static const double figures_agree_within = 0.1;
/* A profile whose rows hold less of the busy time than this has lost its table, or was cut too short. */
static const double least_listed_share = 0.15;

static Inference exactly(double value, const char *source)
{
    return value > 0 ? inference(range_of(value), UNIT_NUMBER, source, NULL) : (Inference){0};
}

static Inference first_given(Inference first, Inference second)
{
    return inference_is_given(first) ? first : second;
}

static bool disagrees(double value, Inference figure, double within)
{
    return value > figure.range.high * (1 + within) || value < figure.range.low * (1 - within);
}

static Inference reconcile_throughput(const Givens *givens, Notes *notes)
{
    const Evidence *rate = givens->tables.rate;
    Inference stated =
        first_given(exactly(givens->stated->throughput, "--throughput"), givens->sketch->throughput);
    if (rate && inference_is_given(stated) && disagrees(rate->throughput, stated, figures_agree_within))
        notes_add(notes, rate->place, "this gives %.6g calls a second, which disagrees with %s; %.6g is used",
                  rate->throughput, stated.source, inference_middle(stated));
    return rate ? first_given(stated, exactly(rate->throughput, source_at(givens->arena, rate->place)))
                : stated;
}

static Inference reconcile_tasks(const Givens *givens, Notes *notes)
{
    uint32_t counted = givens->tables.threads;
    Inference stated = first_given(exactly(givens->stated->threads, "--threads"), givens->sketch->tasks);
    if (counted && inference_is_given(stated) && disagrees(counted, stated, 0))
        notes_add(notes, NO_PLACE,
                  "the server's counters give %u threads, which disagrees with %s; %.0f is used", counted,
                  stated.source, inference_middle(stated));
    return first_given(stated, exactly(counted, "the server's counters"));
}

/* A sketch's figure is of all the machine's CPUs. */
static Inference reconcile_busy(const Givens *givens)
{
    Inference busy = givens->sketch->busy;
    if (givens->machine_tree && inference_is_given(busy)) {
        double factor = machine_cpus(&givens->machine) / inference_middle(givens->cpus);
        busy.range = (Range){fmin(busy.range.low * factor, 1), fmin(busy.range.high * factor, 1)};
        busy.choices = NULL;
    }
    busy = first_given(exactly(givens->stated->busy, "--busy"), busy);
    const Evidence *usage = givens->tables.usage;
    if (usage) {
        double counted = fmin(usage->cpu_seconds / usage->seconds / inference_middle(givens->cpus), 1);
        busy = first_given(busy, exactly(counted, source_at(givens->arena, usage->place)));
    }
    busy.is_share = true;
    return busy;
}

/* A server may have been confined to some of its machine's CPUs. */
static Inference counted_cpus(const Givens *givens, Inference all)
{
    const Evidence *usage = givens->tables.usage;
    return usage && (!inference_is_given(all) || usage->cpus < all.range.low)
               ? exactly(usage->cpus, source_at(givens->arena, usage->place))
               : all;
}

static CallProfile *read_profile(const Givens *givens)
{
    const Sketch *sketch = givens->sketch;
    SketchNames names = {0};
    for (size_t i = 0; i < sketch->functions.count + sketch->edited.count; i++)
        *ARENA_PUSH(givens->arena, names.items, names.count) =
            i < sketch->functions.count ? sketch->functions.items[i]
                                        : sketch->edited.items[i - sketch->functions.count];
    return call_profile_new(givens->tables.profile, givens->tables.graphs, givens->known, names.items,
                            names.count);
}

static bool spins_in(const Givens *givens, const char *name)
{
    for (size_t i = 0; givens->profile && i < givens->profile->function_count; i++)
        if (symbol_is_meant(givens->arena, name, givens->profile->functions[i].name))
            return true;
    return false;
}

static void check_names(const Givens *givens, Notes *notes)
{
    const Sketch *sketch = givens->sketch;
    const CallProfile *profile = givens->profile;
    for (size_t i = 0; profile && i < sketch->functions.count; i++) {
        const char *name = sketch->functions.items[i];
        const char *near = call_profile_has(profile, name) ? NULL : call_profile_near(profile, name);
        if (near && !sketch_names_have(sketch->functions, near))
            notes_add(notes, sketch->function_places[i],
                      "the profile has no function \"%s\"; did you mean \"%s\"?", name, near);
    }
    for (size_t i = 0; i < givens->stated->spin_symbol_count; i++) {
        const char *name = givens->stated->spin_symbols[i];
        if (spins_in(givens, name))
            continue;
        const char *near = profile ? call_profile_near(profile, name) : NULL;
        notes_add(notes, NO_PLACE, "--spin %s does nothing: no profile has that function%s", name,
                  near ? arena_format(givens->arena, "; did you mean \"%s\"?", near) : "");
    }
}

static bool check_enough(const Givens *givens, Error *error)
{
    const Tables *tables = &givens->tables;
    const CallProfile *profile = givens->profile;
    bool has_more = tables->locks || tables->lines || givens->stated->server;
    if (!profile && !has_more && !tables->mix && !tables->rate && !tables->usage)
        return error_at(
            error, givens->sketch->place,
            "the files say nothing of what the server does; add a profile (perf report --stdio), a "
            "lock table with rows (/proc/lock_stat) or nfsstat, or start from a --server");
    if (!profile || has_more || givens->sketch->name || profile->listed >= least_listed_share)
        return true;
    error_set(
        error, ERROR_FAILED, tables->profile->place,
        "a model of this profile would explain only %.1f%% of it, since its rows hold no more self time "
        "than that; %s",
        100 * profile->listed,
        profile->is_partial ? "it lists only some functions, so give a sketch that says which matter"
                            : "give the whole table, from perf report --stdio --no-children");
    return false;
}

bool givens_gather(EvidenceFile *files, size_t count, const StatedFacts *stated, Givens *givens,
                   Caveats *caveats, Error *error)
{
    static const Sketch no_sketch;
    Arena *arena = caveats->arena;
    Known *known = ARENA_NEW(arena, Known, 1);
    *known = known_read(arena, stated->spin_symbols, stated->spin_symbol_count);
    *givens = (Givens){arena, stated, stated->sketch ? stated->sketch : &no_sketch, .known = known};
    givens->cpus = first_given(exactly(stated->cpus, "--cpus"), givens->sketch->cpus);
    GivenMachine machine;
    if (!tables_choose(arena, files, count, stated->seconds, &givens->tables, caveats->warnings, error) ||
        !given_machine_read(stated, &givens->tables, givens->cpus, &machine, caveats, error))
        return false;
    givens->machine_tree = machine.tree;
    givens->machine = machine.figures;
    givens->processor = machine.processor;
    givens->cpus = first_given(givens->cpus, counted_cpus(givens, machine.cpus));
    givens->throughput = reconcile_throughput(givens, caveats->warnings);
    givens->tasks = reconcile_tasks(givens, caveats->warnings);
    givens->busy = reconcile_busy(givens);
    givens->profile = givens->tables.profile ? read_profile(givens) : NULL;
    check_names(givens, caveats->warnings);
    if (check_enough(givens, error))
        return true;
    givens_free(givens);
    return false;
}

void givens_free(Givens *givens)
{
    call_profile_free(givens->profile);
    givens->profile = NULL;
}
