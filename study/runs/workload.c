#include "study/runs/workload.h"

#include <math.h>
#include <stdlib.h>

#include "model/program/expected.h"
#include "study/statistics/tails.h"

enum { BISECTIONS = 40 };

static const double UNLIKELY = 0.05;    /* the chance of a run holding something longer than its pause */
static const double CALLS_A_PAUSE = 20; /* no exponential time is likely to pass so many means */

static double closed_rates(const Program *program, double latency, double *rates)
{
    double total = 0;
    for (uint32_t g = 0; g < program->group_count; g++) {
        const LoadGroup *group = &program->groups[g];
        if (group->rate == 0)
            total += rates[g] = (double)group->clients * group->outstanding / (group->think.mean + latency);
    }
    return total;
}

/* Closed groups are taken to see one latency: that at which they make `rate` calls a second together. */
static void share_closed_rate(const Program *program, double rate, double *rates)
{
    double low = LIMIT_SHORTEST_SECONDS, high = LIMIT_SIMULATED_SECONDS;
    for (int i = 0; i < BISECTIONS; i++) {
        double latency = sqrt(low * high);
        *(closed_rates(program, latency, rates) > rate ? &low : &high) = latency;
    }
}

static void add_group(const Program *program, const LoadGroup *group, double rate, double *request_rates)
{
    const Phase *phases = program->phases + group->first_phase;
    double calls = 0;
    for (uint32_t p = 0; p < group->phase_count; p++)
        calls += phases[p].count;
    for (uint32_t p = 0; p < group->phase_count; p++)
        request_rates[phases[p].request] += rate * phases[p].count / calls;
    for (uint32_t r = 0; !group->phase_count && r < program->request_count; r++)
        request_rates[r] += rate * program->weights[group->first_weight + r];
}

static void find_rates(const Program *program, double call_rate, Workload *workload)
{
    for (uint32_t g = 0; g < program->group_count; g++)
        workload->open_rate += workload->group_rates[g] = program->groups[g].rate;
    if (call_rate > workload->open_rate)
        share_closed_rate(program, call_rate - workload->open_rate, workload->group_rates);
    for (uint32_t g = 0; g < program->group_count; g++)
        add_group(program, &program->groups[g], workload->group_rates[g], workload->request_rates);
    for (uint32_t r = 0; !program->group_count && r < program->request_count; r++)
        workload->request_rates[r] = call_rate * program->weights[r];
}

static void add(Workload *workload, Expense expense, ExpenseKind kind, const Distribution *amount,
                double unit)
{
    expense.kind = kind;
    expense.amount = amount;
    expense.seconds = amount->mean * unit;
    if (!(expense.rate * expense.seconds > 0 && isfinite(expense.seconds)))
        return;
    *ARRAY_PUSH(workload->expenses, workload->count) = expense;
    workload->seconds += kind == EXPENSE_LOOP ? 0 : expense.rate * expense.seconds;
}

/* The time that one turn of the loop at `index` takes. */
static double turn_seconds(const Program *program, const Expected *expected, uint32_t index)
{
    double seconds = 0;
    for (uint32_t i = index + 1; i < program->ops[index].jump; i++) {
        const Op *op = &program->ops[i];
        bool is_timed = op->code == OP_COMPUTE || op->code == OP_SLEEP;
        seconds += expected[i].count * (is_timed ? op->amount.mean : 0);
    }
    return seconds / expected[index + 1].count;
}

static void add_step(const Program *program, const Expected *expected, uint32_t index, Expense expense,
                     Workload *workload)
{
    const Op *op = &program->ops[index];
    expense.name = program_name(program, program->functions[program->frames[op->frame].function].name);
    if (op->code == OP_COMPUTE || op->code == OP_SLEEP) {
        add(workload, expense, op->code == OP_COMPUTE ? EXPENSE_CPU : EXPENSE_SLEEP, &op->amount, 1);
    } else if (op->code == OP_LOOP && op->amount.shape != SHAPE_FIXED) {
        add(workload, expense, EXPENSE_LOOP, &op->amount, turn_seconds(program, expected, index));
    } else if (op->code == OP_DISK) {
        const Disk *disk = &program->disks[op->target];
        add(workload, expense, EXPENSE_SERIAL, &op->amount,
            1 / (op->shared ? disk->read_bandwidth : disk->write_bandwidth));
        add(workload, expense, EXPENSE_SERIAL, &disk->per_operation, 1);
    }
}

static void add_entry(const Program *program, const Expected *expected, uint32_t entry, double rate,
                      bool certain, Workload *workload)
{
    if (entry == NONE || !(rate > 0))
        return;
    double repeats[LIMIT_LOOP_DEPTH + 1] = {1}, tick_rate = 0;
    uint32_t end = program_entry_end(program, entry), tick_end = 0;
    int locks = 0;
    for (uint32_t i = entry; i < end; i++) {
        const Op *op = &program->ops[i];
        /* Steps that go by the clock have no expected count. */
        double step_rate = i < tick_end ? tick_rate * repeats[op->depth] : rate * expected[i].count;
        if (op->code == OP_EVERY_TIME && i >= tick_end) {
            tick_rate = fmin(step_rate, program->cpu_count / op->amount.mean);
            tick_end = op->jump;
        }
        if (op->code == OP_LOOP || op->code == OP_WALK)
            repeats[op->depth + 1] = repeats[op->depth] * fmax(op->amount.mean, 1);
        locks += (op->code == OP_ACQUIRE) - (op->code == OP_RELEASE);
        if (op->frame < program->frame_count)
            add_step(program, expected, i,
                     (Expense){.rate = step_rate,
                               .repeats = repeats[op->depth],
                               .entry = entry,
                               .locked = locks > 0,
                               .certain = certain && !expected[i].approximate},
                     workload);
    }
}

static void add_messages(const Program *program, const Request *request, double rate, Workload *workload)
{
    if (program->network.kind != NETWORK_LINKS)
        return;
    Expense expense = {
        .name = program_name(program, request->name), .rate = rate, .repeats = 1, .entry = request->entry};
    add(workload, expense, EXPENSE_SERIAL, &request->call_bytes, 1 / program->network.bandwidth);
    add(workload, expense, EXPENSE_SERIAL, &request->reply_bytes, 1 / program->network.bandwidth);
}

Workload workload_of(const Program *program, double call_rate)
{
    Workload workload = {.request_rates = NEW(double, program->request_count),
                         .group_rates = NEW(double, program->group_count)};
    find_rates(program, call_rate, &workload);
    Expected *expected = expected_of_ops(program);
    for (uint32_t r = 0; r < program->request_count; r++) {
        add_messages(program, &program->requests[r], workload.request_rates[r], &workload);
        add_entry(program, expected, program->requests[r].entry, workload.request_rates[r], true, &workload);
    }
    const uint32_t hooks[] = {program->server.on_arrival, program->server.on_dequeue,
                              program->server.on_reply};
    for (size_t i = 0; program->group_count && i < COUNT_OF(hooks); i++)
        add_entry(program, expected, hooks[i], fmax(call_rate, workload.open_rate), true, &workload);
    for (uint32_t i = 0; i < program->background_count; i++)
        add_entry(program, expected, program->backgrounds[i].entry, program->backgrounds[i].rate, false,
                  &workload);
    free(expected);
    return workload;
}

void workload_free(Workload *workload)
{
    free(workload->expenses);
    free(workload->request_rates);
    free(workload->group_rates);
}

double workload_least_demand(const Program *program)
{
    Workload workload = workload_of(program, 0);
    double seconds = 0;
    for (const Expense *each = workload.expenses; each < workload.expenses + workload.count; each++)
        seconds += each->kind == EXPENSE_CPU && each->certain ? each->rate * each->seconds : 0;
    workload_free(&workload);
    return seconds / program->cpu_count;
}

double workload_pause(const Program *program, const Workload *workload, double duration)
{
    double calls = 0, longest = 0, of_entry = 0;
    for (uint32_t r = 0; r < program->request_count; r++)
        calls += workload->request_rates[r];
    double least = CALLS_A_PAUSE * workload->seconds / calls;
    for (size_t i = 0; i < workload->count; i++) {
        const Expense *each = &workload->expenses[i];
        if (i > 0 && each->entry != each[-1].entry)
            of_entry = 0;
        double chance = UNLIKELY / (each->rate * duration);
        if (chance >= each->repeats)
            continue;
        double extreme = tail_by_chance(program, each->amount, chance).edge;
        of_entry += each->kind == EXPENSE_LOOP ? 0 : each->seconds * each->repeats;
        longest = fmax(longest, fmax(of_entry, each->seconds * extreme));
    }
    return longest > least ? longest : 0;
}
