#include "calibrate/native/trial.h"

#include <stdlib.h>

#include "calibrate/probes/probe.h"
#include "sim/core/run.h"
#include "study/statistics/median.h"

#define PROBE_SECONDS 0.5e-3
#define LATENCIES_AGREE 1.15

enum { PAIRS_AT_A_LEVEL = 4, EVENTS = 60000, EVENTS_PER_CPU = 4000, FEWEST_REQUESTS_PER_CPU = 50 };

bool casting_fits(uint32_t cpus, const Topology *host, Error *error)
{
    return cpus <= host->cpus ||
           error_input(error,
                       "the scenario asks for %u CPUs, but there %s only %u here; give --cpus %u or fewer",
                       cpus, host->cpus == 1 ? "is" : "are", host->cpus, host->cpus);
}

bool casting_make(Casting *casting, const Program *program, const Topology *host, Error *error)
{
    if (!casting_fits(program->cpu_count, host, error))
        return false;
    casting->program = program;
    uint32_t cores = topology_cores(host);
    bool fits = true;
    for (uint32_t cpu = 0, sibling = 0; fits && cpu < program->cpu_count; cpu++) {
        uint32_t core = program->cpus[cpu].core;
        sibling = cpu > 0 && program->cpus[cpu - 1].core == core ? sibling + 1 : 0;
        if ((fits = core < cores && sibling < topology_smt(host)))
            casting->cpus[cpu] = topology_system_cpu(host, core, sibling);
    }
    for (uint32_t cpu = 0; !fits && cpu < program->cpu_count; cpu++)
        casting->cpus[cpu] = topology_system_cpu(host, cpu % cores, cpu / cores);
    return true;
}

/* 0 for siblings, or one more than the level at which two cores meet. */
static uint32_t meeting_tier(const Machine *machine, uint32_t first, uint32_t second, double *handoff)
{
    *handoff = machine->smt_handoff;
    if (first == second)
        return 0;
    uint32_t index = 0, below = 1;
    while (first / machine->levels[index].cores != second / machine->levels[index].cores)
        below = machine->levels[index++].cores;
    const Level *level = &machine->levels[index];
    uint32_t from = first % level->cores / below, to = second % level->cores / below;
    *handoff = level->side ? machine->matrix[level->first_cell + from * level->side + to] : level->handoff;
    return index + 1;
}

typedef struct {
    double stretches[1 + LIMIT_LEVELS]; /* NaN where a probe failed */
    double handoff;
} Latencies;

static bool probe_tier(const Casting *casting, uint32_t tier, Latencies *latencies, Error *error)
{
    const Program *program = casting->program;
    uint32_t partners[LIMIT_CPUS];
    size_t count = 0, timed = 0;
    double modelled, stretches[PAIRS_AT_A_LEVEL], handoffs[PAIRS_AT_A_LEVEL];
    for (uint32_t cpu = 1; cpu < program->cpu_count; cpu++)
        if (meeting_tier(&program->machine, program->cpus[0].core, program->cpus[cpu].core, &modelled) ==
            tier)
            partners[count++] = cpu;
    size_t pairs = count < PAIRS_AT_A_LEVEL ? count : PAIRS_AT_A_LEVEL;
    for (size_t i = 0; i < pairs; i++) {
        uint32_t partner = partners[(2 * i + 1) * count / (2 * pairs)];
        ProbePlan plan = {{casting->cpus[0], casting->cpus[partner]}, PROBE_SECONDS, NULL};
        Reading reading;
        if (!probe_handoff(&plan, &reading, error))
            return false;
        meeting_tier(&program->machine, program->cpus[0].core, program->cpus[partner].core, &modelled);
        handoffs[timed] = reading.value;
        stretches[timed] = modelled > 0 ? reading.value / modelled : 1;
        timed += isnan(reading.value) ? 0 : 1;
    }
    latencies->stretches[tier] = pairs ? median_of(stretches, timed) : 1;
    latencies->handoff = pairs ? median_of(handoffs, timed) : latencies->handoff;
    return true;
}

static bool probe_latencies(const Casting *casting, Latencies *latencies, Error *error)
{
    latencies->handoff = NAN;
    for (uint32_t tier = 0; tier <= LIMIT_LEVELS; tier++)
        if (!probe_tier(casting, tier, latencies, error))
            return false;
    return true;
}

bool trial_make(const Casting *casting, TwinPlan plan, TrialPlan *trial, Error *error)
{
    plan.program = casting->program;
    plan.cpus = casting->cpus;
    TwinPlan rehearsal_plan = plan;
    rehearsal_plan.is_rehearsal = true;
    rehearsal_plan.duration /= 4;
    TwinRun rehearsal;
    Latencies before, after;
    *trial = (TrialPlan){0};
    if (!twin_run(&rehearsal_plan, &rehearsal, error) || !probe_latencies(casting, &before, error) ||
        !twin_run(&plan, &trial->run, error) || !probe_latencies(casting, &after, error))
        return false;
    /* Time for which the rehearsal was off its CPU is not the interpreter's. */
    double lost = (1 - rehearsal.outcome.cpu_share) * casting->program->cpu_count / rehearsal.throughput;
    trial->step_overhead = fmax(0, rehearsal.excess - lost) / rehearsal.steps;
    trial->was_disturbed = team_was_disturbed(&rehearsal.outcome) ||
                           (!trial->run.has_slept && team_was_disturbed(&trial->run.outcome));
    trial->handoff = (before.handoff + after.handoff) / 2;
    for (uint32_t tier = 0; tier <= LIMIT_LEVELS; tier++) {
        double first = before.stretches[tier], second = after.stretches[tier];
        trial->was_disturbed |= isnan(first + second);
        trial->has_moved |= fmax(first, second) > fmin(first, second) * LATENCIES_AGREE;
        trial->stretches[tier] = isnan(first + second) ? 1 : (first + second) / 2;
    }
    return true;
}

static void machine_stretch(Machine *machine, const double *stretches)
{
    machine->smt_handoff *= stretches[0];
    for (uint32_t i = 0; i < machine->level_count; i++) {
        Level *level = &machine->levels[i];
        level->handoff *= stretches[1 + i];
        for (uint32_t cell = 0; cell < level->side * level->side; cell++)
            machine->matrix[level->first_cell + cell] *= stretches[1 + i];
    }
}

/* Step i becomes step 2i + 1, after one of private work. The steps and requests are the copy's own. */
static void program_add_overhead(Program *copy, double step_overhead)
{
    Op *ops = NEW(Op, 2 * (size_t)copy->op_count);
    for (size_t i = 0; i < copy->op_count; i++) {
        const Op *op = &copy->ops[i];
        ops[2 * i] =
            (Op){.code = OP_COMPUTE, .frame = op->frame, .depth = op->depth, .amount.mean = step_overhead};
        ops[2 * i + 1] = *op;
        ops[2 * i + 1].jump = op->jump == NONE ? NONE : 2 * op->jump;
    }
    copy->ops = ops;
    copy->op_count *= 2;
    copy->requests = memory_copy(copy->requests, copy->request_count, sizeof *copy->requests);
    for (uint32_t i = 0; i < copy->request_count; i++)
        copy->requests[i].entry *= 2;
    copy->background_count = 0;
}

/* Runs grow until one holds enough events and requests, so their length owes nothing to the measurement. */
static bool simulate(const Program *program, uint64_t seed, Prediction *prediction, Error *error)
{
    double wanted_events = EVENTS + (double)EVENTS_PER_CPU * program->cpu_count + 4.0 * program->line_count;
    double wanted_requests = (double)FEWEST_REQUESTS_PER_CPU * program->cpu_count;
    for (RunPlan plan = {.seed = seed, .duration = 1e-6};; plan.warmup = plan.duration / 3) {
        Tally *tally = run_program(program, &plan, error);
        if (!tally)
            return false;
        double completed = (double)tally->completed, transfers = 0;
        for (uint32_t i = 0; i < tally->op_count; i++)
            transfers += (double)tally->ops[i].transfers;
        *prediction = (Prediction){completed / tally->duration, transfers / completed};
        double growth = fmax(wanted_events / fmax((double)tally->events, completed + 1),
                             wanted_requests / (completed + 1));
        tally_free(tally);
        if (growth <= 1 || plan.duration > LIMIT_SIMULATED_SECONDS / 100.0)
            return true;
        plan.duration *= fmin(1.2 * growth, 30);
    }
}

bool trial_predict(const Program *program, const Machine *machine, const TrialPlan *trial, uint64_t seed,
                   Prediction *prediction, Error *error)
{
    Program *copy = memory_copy(program, 1, sizeof *program);
    copy->machine = *machine;
    machine_stretch(&copy->machine, trial->stretches);
    /* The twin's private work is paced with its sibling already busy. */
    copy->machine.smt_slowdown = 1;
    program_add_overhead(copy, trial->step_overhead);
    bool simulated = simulate(copy, seed, prediction, error);
    free(copy->ops);
    free(copy->requests);
    free(copy);
    return simulated;
}
