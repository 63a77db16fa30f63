#include "tests/support/simulate.h"

#include <math.h>

#include "tests/support/check.h"

Simulation simulate_plan(Program *program, RunPlan plan)
{
    Error error;
    Tally *tally = run_program(program, &plan, &error);
    require_ok(tally, error);
    return (Simulation){program, tally};
}

Simulation simulate(Program *program, double duration)
{
    return simulate_plan(program, (RunPlan){.seed = 1, .warmup = duration / 10, .duration = duration});
}

void simulation_free(Simulation simulation)
{
    tally_free(simulation.tally);
    program_free(simulation.program);
}

double simulate_throughput(Program *program, double duration)
{
    Simulation simulation = simulate(program, duration);
    double throughput = simulation_throughput(simulation);
    simulation_free(simulation);
    return throughput;
}

double simulation_throughput(Simulation simulation)
{
    return (double)simulation.tally->completed / simulation.tally->duration;
}

double simulation_latency(Simulation simulation)
{
    double total = 0;
    for (uint32_t i = 0; i < simulation.tally->request_count; i++)
        total += simulation.tally->latencies[i].total;
    return total / (double)simulation.tally->completed;
}

OpTally simulation_sum(Simulation simulation, OpCode code)
{
    OpTally sum = {0};
    for (uint32_t i = 0; i < simulation.program->op_count; i++) {
        const OpTally *op = &simulation.tally->ops[i];
        if (simulation.program->ops[i].code != code)
            continue;
        sum.busy += op->busy;
        sum.stall += op->stall;
        sum.spin += op->spin;
        sum.transfers += op->transfers;
        sum.false_transfers += op->false_transfers;
        sum.acquisitions += op->acquisitions;
        sum.contended += op->contended;
        sum.retries += op->retries;
        sum.fallbacks += op->fallbacks;
        sum.wait_total += op->wait_total;
        sum.wait_max = fmax(sum.wait_max, op->wait_max);
        sum.hold_total += op->hold_total;
    }
    return sum;
}
