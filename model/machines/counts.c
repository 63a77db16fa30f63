#include "model/machines/counts.h"

#include "base/limits.h"

enum { USUAL_SOCKETS = 2, MOST_THREADS_A_CORE = 8 };

uint32_t largest_divisor(uint32_t number, uint32_t most)
{
    uint32_t divisor = most < number ? most : number;
    while (divisor > 1 && number % divisor)
        divisor--;
    return divisor ? divisor : 1;
}

static const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

static bool check_given(const MachineDescription *given, Error *error)
{
    uint32_t sockets = given->sockets, cores = given->cores, threads = given->threads;
    if (sockets > LIMIT_CPUS || cores > LIMIT_CPUS || threads > LIMIT_CPUS)
        return error_input(error, "the machine is above the limit of %d CPUs", LIMIT_CPUS);
    if (cores && threads && (threads % cores || threads / cores > MOST_THREADS_A_CORE))
        return error_input(error,
                           "%u cores cannot have %u threads: both count the whole machine, and each core has "
                           "the same number, from 1 to %d",
                           cores, threads, MOST_THREADS_A_CORE);
    return true;
}

static uint32_t choose_smt(const MachineDescription *given, const ProcessorModel *model, uint32_t usual)
{
    if (!given->threads)
        return usual;
    if (given->cores)
        return given->threads / given->cores;
    uint32_t sockets = given->sockets ? given->sockets : 1;
    bool counts_cores = given->threads == (uint64_t)sockets * model->socket_cores;
    return counts_cores || given->threads % (sockets * usual) ? 1 : usual;
}

/* The fewest sockets that hold the cores, but two where they are more than a usual socket has. */
static uint32_t choose_sockets(uint32_t cores, const ProcessorModel *model, uint32_t usual_cores)
{
    uint32_t own = model->socket_cores;
    if (own && cores % own == 0)
        return cores / own;
    /* Of an unknown processor, only the usual count can be guessed. */
    bool is_large = !model->generation || cores > (own ? own : usual_cores);
    uint32_t sockets = is_large && model->most_sockets > 1 && cores % USUAL_SOCKETS == 0 ? USUAL_SOCKETS : 1;
    while (cores / sockets > model->most_cores && cores % (2 * sockets) == 0)
        sockets *= 2;
    return sockets;
}

/* Firmware can split a socket into NUMA nodes, which some reports count as sockets. */
static uint32_t real_sockets(const MachineDescription *given, uint32_t cores, const ProcessorModel *model)
{
    if (given->sockets <= model->most_sockets)
        return given->sockets;
    uint32_t own = model->socket_cores, filled = own && cores % own == 0 ? cores / own : 0;
    if (filled && filled <= model->most_sockets && given->sockets % filled == 0)
        return filled;
    uint32_t sockets = largest_divisor(given->sockets, model->most_sockets);
    /* With more cores than so few sockets hold, the count can only be meant as it stands. */
    return cores / sockets > model->most_cores ? given->sockets : sockets;
}

static void state_assumptions(const MachineDescription *given, const ProcessorModel *model,
                              const MachineCounts *counts, Notes *assumptions)
{
    uint32_t sockets = counts->sockets, each = counts->socket_cores;
    if (!given->sockets && !given->cores && !given->threads)
        notes_add(assumptions, NO_PLACE,
                  "No counts are given, so the machine is a typical one: %u socket%s of %u cores.", sockets,
                  plural(sockets), each);
    else if (!given->sockets)
        notes_add(assumptions, NO_PLACE, "The machine has %u socket%s of %u core%s; give its sockets if not.",
                  sockets, plural(sockets), each, plural(each));
    else if (!given->cores && !given->threads)
        notes_add(assumptions, NO_PLACE, "Each socket has %u cores; give the machine's cores if not.", each);
    if (given->sockets > sockets)
        notes_add(assumptions, NO_PLACE,
                  "This %s has at most %u socket%s, so the %u given are NUMA nodes, in %u socket%s.",
                  model->generation ? model->generation : "processor", model->most_sockets,
                  plural(model->most_sockets), given->sockets, sockets, plural(sockets));
    else if (sockets > model->most_sockets)
        notes_add(assumptions, NO_PLACE,
                  "The machine has %u sockets, though none of this processor is known with more than %u.",
                  sockets, model->most_sockets);
    if (!given->cores || !given->threads)
        notes_add(assumptions, NO_PLACE, "Each core has %u thread%s; give both cores and threads if not.",
                  counts->smt, plural(counts->smt));
}

bool machine_counts_complete(const MachineDescription *given, const ProcessorModel *model,
                             MachineCounts usual, MachineCounts *counts, Notes *assumptions, Error *error)
{
    if (!check_given(given, error))
        return false;
    uint32_t smt = choose_smt(given, model, usual.smt);
    uint32_t cores = given->cores ? given->cores : given->threads / smt, sockets;
    if (given->sockets)
        sockets = real_sockets(given, cores, model);
    else if (cores)
        sockets = choose_sockets(cores, model, usual.socket_cores);
    else
        sockets = model->most_sockets < USUAL_SOCKETS ? 1 : USUAL_SOCKETS;
    uint64_t all =
        cores ? cores : (uint64_t)sockets * (model->socket_cores ? model->socket_cores : usual.socket_cores);
    if (all * smt > LIMIT_CPUS)
        return error_input(error, "the machine would have %llu CPUs, above the limit of %d",
                           (unsigned long long)all * smt, LIMIT_CPUS);
    cores = (uint32_t)all;
    if (cores % sockets)
        return error_input(error, "%u %s do not divide among %u sockets; count those of the whole machine",
                           given->cores ? cores : given->threads, given->cores ? "cores" : "threads",
                           sockets);
    bool has_nodes = given->sockets > sockets && cores % given->sockets == 0;
    *counts = (MachineCounts){sockets, cores / sockets, smt, has_nodes ? cores / given->sockets : 0};
    state_assumptions(given, model, counts, assumptions);
    return true;
}
