#include "calibrate/survey/survey.h"

#include "infer/machines/machine_tree.h"

static bool read_on_first_core(Survey *survey, Probe *probe, Reading *reading, Error *error)
{
    ProbePlan plan = survey_plan(survey, 0, topology_cores(&survey->host) > 1);
    return survey_read(survey, probe, &plan, 1, reading, error);
}

static void put(Survey *survey, const char *name, Sourced figure)
{
    machine_tree_put(survey->arena, survey->tree, name, figure);
}

static bool survey_clock(Survey *survey, Error *error)
{
    Reading cycle;
    if (!read_on_first_core(survey, probe_cycle, &cycle, error))
        return false;
    Sourced clock = {1 / cycle.value, ORIGIN_TIMED, "a chain of additions, at one a cycle"};
    const Counts *counts = &cycle.outcome.counts;
    if (counts->cycles > 0 && counts->cpu_seconds > 0)
        clock = (Sourced){counts->cycles / counts->cpu_seconds, ORIGIN_COUNTED, "cycles over CPU time"};
    survey->clock = clock.value;
    put(survey, "clock", clock);
    return true;
}

static bool survey_topology(Survey *survey, Error *error)
{
    if (!survey_levels(survey, probe_handoff, error))
        return false;
    machine_tree_put_topology(survey->arena, survey->tree, &survey->host,
                              "hotline calibrate; the topology is hwloc's");
    return true;
}

static bool survey_core(Survey *survey, Error *error)
{
    static const struct {
        const char *figure;
        Probe *probe;
        const char *what;
    } probes[] = {
        {"hit", probe_hit, "loads and stores on a line of the CPU's own"},
        {"atomic", probe_atomic, "fetch-and-add on a line of the CPU's own"},
        {"retry", probe_flush, "a branch that is guessed wrong"},
        {"memory", probe_memory, "a chain of loads from flushed lines"},
        {"overlap", probe_overlap, "fetch-and-add on flushed lines, amid private work"},
        {"store_overlap", probe_store_overlap, "plain stores to flushed lines, amid private work"},
    };
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        Reading reading;
        if (!read_on_first_core(survey, probes[i].probe, &reading, error))
            return false;
        put(survey, probes[i].figure, survey_parameter(survey, &reading, 0, probes[i].what));
    }
    return true;
}

static bool survey_siblings(Survey *survey, Error *error)
{
    if (topology_smt(&survey->host) < 2)
        return true;
    ProbePlan plan = survey_plan(survey, 0, 0);
    plan.cpus[1] = topology_system_cpu(&survey->host, 0, 1);
    Reading alone, paired;
    if (!survey_read(survey, probe_work_alone, &plan, 1, &alone, error) ||
        !survey_read(survey, probe_work_in_pair, &plan, 1, &paired, error))
        return false;
    put(survey, "smt_slowdown",
        (Sourced){paired.value / alone.value, ORIGIN_TIMED,
                  "hashing and table look-ups; other code will differ"});
    return true;
}

/* The model charges a context switch to the waker and another to the sleeper, with `wake` between them. */
static bool survey_scheduler(Survey *survey, Error *error)
{
    Reading turn, wake = {.value = NAN}, slice;
    ProbePlan plan = survey_plan(survey, 0, 0);
    if (!read_on_first_core(survey, probe_switch, &turn, error) || !probe_timeslice(&plan, &slice, error) ||
        (topology_cores(&survey->host) > 1 && !read_on_first_core(survey, probe_wake, &wake, error)))
        return false;
    put(survey, "context_switch",
        (Sourced){turn.value / 2, ORIGIN_TIMED, "two threads wake each other on one CPU"});
    put(survey, "wake",
        (Sourced){wake.value - turn.value, ORIGIN_TIMED,
                  "a futex wakes an idle CPU, less two context switches"});
    put(survey, "timeslice", (Sourced){slice.value, ORIGIN_TIMED, "two busy threads share one CPU"});
    return true;
}

static void add_warnings(Survey *survey)
{
    if (survey->host.is_irregular)
        notes_add(
            survey->notes, NO_PLACE,
            "the CPUs are in groups of unlike sizes, which a machine cannot have, so those groups are left "
            "out; run under taskset on cores of one kind");
    if (topology_cores(&survey->host) < 2)
        notes_add(survey->notes, NO_PLACE,
                  "there is only one core to run on, so every figure of contention is assumed");
    survey->host_was_busy |= survey->disturbed > survey->readings / 2;
    if (!survey->host_was_busy)
        return;
    notes_add(
        survey->notes, NO_PLACE,
        "the host is busy: other work took a CPU in %u of %u readings, so the figures are not to be trusted; "
        "calibrate when it is idle",
        survey->disturbed, survey->readings);
    const char *description = node_get_text(survey->tree, "description");
    node_put(survey->arena, survey->tree, "description",
             node_scalar(survey->arena, arena_format(survey->arena, "%s, while it was busy", description)));
}

bool survey_host(Survey *survey, Error *error)
{
    static bool (*const stages[])(Survey *, Error *) = {survey_clock,    survey_topology,  survey_core,
                                                        survey_siblings, survey_scheduler, survey_patterns};
    const Topology *host = &survey->host;
    survey->tree = machine_tree_new(
        survey->arena, machine_tree_name(survey->arena, host),
        arena_format(survey->arena, "%s, as calibrated", host->model ? host->model : "A host"));
    if (*survey->counters->limitation)
        notes_add(survey->notes, NO_PLACE, "%s", survey->counters->limitation);
    const size_t stage_count = COUNT_OF(stages);
    for (size_t i = 0; i < stage_count; i++) {
        options_report(survey->options, "probing", (double)i / (double)stage_count);
        if (!stages[i](survey, error))
            return false;
    }
    add_warnings(survey);
    return machine_tree_assume_rest(survey->arena, survey->tree, error);
}
