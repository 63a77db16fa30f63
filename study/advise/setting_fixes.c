/* Fixes to how work is handed about: pools, threads and workqueues. */
#include "model/scenario/word.h"
#include "study/advise/proposal.h"

/* The time that goes on locks and variables of which each pool has one. */
static double heat_of_pools(const Proposer *proposer)
{
    const ProgramFacts *survey = proposer->survey;
    double heat = 0;
    for (uint32_t i = 0; i < survey->program->object_count; i++) {
        const Node *declaration = survey->objects[i].declaration;
        if (!word_reads(node_get(declaration, "per"), "pool") && !word_reads(survey->objects[i].per, "pool"))
            continue;
        const LockResult *lock = result_lock(proposer->result, survey->objects[i].name);
        heat += proposer_stall_on(proposer, i) + (lock ? lock->spin_share : 0);
    }
    return heat;
}

static void propose_pools(Proposer *proposer)
{
    const Program *program = proposer->survey->program;
    const char *safety =
        "Connections, and their interrupts, must be spread evenly over the pools: a busy pool cannot "
        "borrow the threads of an idle one.";
    const char *group = proposer_cpu_group(proposer);
    if (program->server.pool_count == program->cpu_count ||
        !proposer_turn_to(proposer, "server", "pools", heat_of_pools(proposer)))
        return;
    if (group && program->server.pool_count == 1)
        propose_setting(proposer, "server.pools", group,
                        arena_format(proposer->arena, "run a pool of threads on each %s", group), safety);
    propose_setting(proposer, "server.pools", "cpu", "run a pool of threads on each CPU", safety);
}

static void propose_threads(Proposer *proposer)
{
    enum { GROWTH = 4 };
    const Result *result = proposer->result;
    uint32_t threads = GROWTH * proposer->survey->program->server.threads;
    if (result->bottleneck.kind == BOTTLENECK_THREADS && proposer_turn_to(proposer, "server", "threads", 1))
        propose_setting(proposer, "server.threads", arena_format(proposer->arena, "%u", threads),
                        arena_format(proposer->arena, "run %u threads", threads),
                        "There must be memory for each thread's stack and buffers.");
}

static void propose_inlining(Proposer *proposer, uint32_t queue)
{
    const Program *program = proposer->survey->program;
    const char *name = program_name(program, program->queues[queue].name);
    /* A hand-over costs a wake-up, and moves every line that the work touches. No profile shows that apart.
     */
    const FunctionResult *scheduler = result_function(proposer->result, SCHEDULER_FUNCTION);
    double heat = (scheduler ? scheduler->share : 0) + proposer->result->spin_share;
    if (proposer_turn_to(proposer, "queue", name, heat))
        propose(proposer, "inline", &(Names){.items = {name}, .count = 1}, NULL,
                arena_format(proposer->arena, "do the work of %s in the thread that defers it", name),
                "The work must be allowed where it is deferred from: it may not sleep in an interrupt, or "
                "take a lock "
                "that is held there. The reply then waits for it.");
}

void propose_for_settings(Proposer *proposer)
{
    const Program *program = proposer->survey->program;
    if (program->group_count > 0) {
        propose_pools(proposer);
        propose_threads(proposer);
    }
    for (uint32_t i = 0; i < program->queue_count; i++)
        if (proposer->survey->queue_used[i])
            propose_inlining(proposer, i);
}
