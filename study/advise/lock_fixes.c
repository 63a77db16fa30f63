/* Fixes for a hot lock: let readers share or skip it, split it with its data, or change how it queues. */
#include <string.h>

#include "model/result/naming.h"
#include "model/scenario/word.h"
#include "study/advise/proposal.h"

enum { MOST_LOCKS = 64, MOST_COPIES = 1 << 20 };

typedef struct {
    const LockResult *result;
    const Lock *lock;
    const LockFacts *facts;
    const ObjectFacts *word;
} Subject;

static void propose_kind(Proposer *proposer, const Subject *subject, LockKind kind, const char *phrase,
                         const char *safety)
{
    if (subject->lock->kind == kind)
        return;
    const char *name = subject->word->name;
    Node *edit = propose(proposer, "lock", &(Names){.items = {name}, .count = 1}, lock_traits[kind].name,
                         arena_format(proposer->arena, "%s %s", phrase, name), safety);
    proposer_put(proposer, edit, "kind", lock_traits[kind].name);
}

static void propose_for_readers(Proposer *proposer, const Subject *subject)
{
    const LockFacts *facts = subject->facts;
    const LockTraits *traits = &lock_traits[subject->lock->kind];
    if (!traits->readers_share)
        propose_kind(
            proposer, subject, traits->for_readers ? lock_kind_named(traits->for_readers) : LOCK_RWLOCK,
            "let readers share",
            "The sections marked `mode: read` must change nothing that the lock protects, and writers must "
            "be able to wait for a crowd of readers.");
    propose_kind(
        proposer, subject, LOCK_RCU, "use RCU for the readers of",
        arena_format(proposer->arena,
                     "Readers must tolerate a stale version, and writers must publish a new copy and free "
                     "the old only after a grace period.%s%s",
                     facts->readers_update ? " Readers update shared data, which must be safe without the "
                                             "lock (take references with an increment-unless-zero)."
                                           : "",
                     facts->blocks ? " A section may sleep, so it takes SRCU." : ""));
    if (!facts->readers_update && !facts->blocks && !traits->readers_unseen)
        propose_kind(
            proposer, subject, LOCK_SEQLOCK, "use a sequence count for the readers of",
            "Readers must have no side effects, survive seeing a half-made update, and follow no pointer "
            "that a writer may free.");
}

static bool is_per_cpu(const ObjectFacts *data)
{
    return word_reads(data->per, "cpu") || word_reads(data->per, "thread");
}

/* A trace cannot tell that a client, its session and its slot go together, but it finds about as many of
 * each.
 */
static bool may_follow_parts(const Proposer *proposer, const Subject *subject, uint32_t object,
                             uint32_t parts)
{
    const double alike = 1.5;
    const ObjectFacts *data = &proposer->survey->objects[object];
    double instances = proposer->survey->program->objects[object].count[AXIS_INSTANCE];
    return !subject->word->per && data->per &&
           (is_per_cpu(data) || (instances < alike * parts && parts < alike * instances));
}

/* The lock and what is updated only under a lock, less what already has an instance for each `per`. */
static bool gather_partition(const Proposer *proposer, const Subject *subject, const Node *per,
                             uint32_t copies, Names *names)
{
    const ProgramFacts *survey = proposer->survey;
    names_add(names, subject->word->name);
    for (size_t i = 0; i < subject->facts->guarded_count; i++) {
        const Guarded *guarded = &subject->facts->guarded[i];
        const ObjectFacts *data = &survey->objects[guarded->object];
        if (!guarded->updated || (data->updated_unlocked && !data->stored) || word_same_scope(data->per, per))
            continue;
        if (word_reads(node_get(data->declaration, "guarded_by"), subject->word->name))
            continue; /* it moves with the lock */
        if (may_follow_parts(proposer, subject, guarded->object, copies) ||
            (key_is_made_up(data->per) && data->updated_unlocked))
            continue;
        bool is_alike = word_same_scope(data->per, subject->word->per);
        if (!is_alike && !data->stored && !data->incremented)
            continue; /* its atomics need no lock */
        if (!data->declaration || !is_alike)
            return false;
        names_add(names, data->name);
    }
    return (uint64_t)survey->program->objects[subject->lock->object].count[AXIS_INSTANCE] * copies <=
           MOST_COPIES;
}

static void propose_partition(Proposer *proposer, const Subject *subject, const Node *per, uint32_t copies,
                              const char *safety)
{
    Names names = {0};
    if (copies > proposer->survey->program->objects[subject->lock->object].count[AXIS_COPY] &&
        gather_partition(proposer, subject, per, copies, &names))
        propose_split(proposer, &names, per, safety);
}

/* Data that the sections touch and that comes in instances of its own kind, such as one for each file. */
static uint32_t finer_data(const Proposer *proposer, const Subject *subject)
{
    uint32_t found = NONE;
    for (size_t i = 0; i < subject->facts->guarded_count; i++) {
        const Guarded *guarded = &subject->facts->guarded[i];
        const ObjectFacts *data = &proposer->survey->objects[guarded->object];
        if (!data->per || is_per_cpu(data) || word_same_scope(data->per, subject->word->per))
            continue;
        /* What a section only comes across, such as the allocator's lists, does not part the lock's own data.
         */
        const Node *guard = node_get(data->declaration, "guarded_by");
        if ((guard && !word_reads(guard, subject->word->name)) ||
            (data->updated_unlocked && (data->stored || key_is_made_up(data->per))))
            continue;
        if (guarded->updated)
            return guarded->object;
        found = found == NONE ? guarded->object : found;
    }
    return found;
}

/* Few machines do, so theirs must say what one costs. */
static bool has_transactions(const Proposer *proposer)
{
    const Node *machine = node_get(proposer->survey->scenario->root, "machine");
    return node_get(machine, "htm_begin") || node_get(machine, "htm_abort");
}

static bool is_the_limit(const Proposer *proposer, const Subject *subject)
{
    const Bottleneck *limit = &proposer->result->bottleneck;
    return limit->kind == BOTTLENECK_LOCK && strcmp(limit->name, subject->word->name) == 0;
}

/* A lock that already has several instances may be the limit for some values of the unknowns and not for
 * others, so much spinning on it is reason enough. */
static bool is_worth_dividing(const Proposer *proposer, const Subject *subject)
{
    const double notable_spinning = 0.03;
    return !subject->word->per || is_the_limit(proposer, subject) ||
           subject->result->spin_share >= notable_spinning;
}

static void propose_splits(Proposer *proposer, const Subject *subject)
{
    const Program *program = proposer->survey->program;
    uint32_t finer = finer_data(proposer, subject);
    if (!subject->facts->has_writers) {
        if (!subject->word->per)
            propose_partition(
                proposer, subject, node_scalar(proposer->arena, "cpu"), program->cpu_count,
                "A writer, of which the model has none, must take every copy (as percpu_rwsem and "
                "brlock do), so writes must be rare.");
    } else if (finer != NONE) {
        propose_partition(
            proposer, subject, proposer->survey->objects[finer].per,
            program->objects[finer].count[AXIS_INSTANCE],
            "Each section must need the data of one part only. Whatever spans parts must take their "
            "locks in a fixed order, and no invariant may cover them all.");
    } else if (is_worth_dividing(proposer, subject) && !subject->facts->has_readers) {
        /* Readers would need the writers of every part to exclude them, which a split does not give. */
        const char *group = proposer_cpu_group(proposer);
        const char *safety =
            "What the lock guards must divide into independent parts, as a free list, an LRU or a "
            "statistic does. Whatever needs the whole, or an item that another part holds, must "
            "take the other locks too, and be rare.";
        propose_partition(proposer, subject, node_scalar(proposer->arena, "cpu"), program->cpu_count, safety);
        if (group && program->objects[subject->lock->object].count[AXIS_COPY] == 1)
            propose_partition(proposer, subject, node_scalar(proposer->arena, group), program->cpu_count,
                              safety);
    }
    if (finer != NONE && subject->facts->has_writers && !subject->facts->blocks && has_transactions(proposer))
        propose_kind(
            proposer, subject, LOCK_HTM, "use hardware transactions to elide",
            "The CPU must have transactional memory, and have it enabled. Sections must be short, and make "
            "no I/O or system call.");
}

static void propose_queueing(Proposer *proposer, const Subject *subject)
{
    const double often = 0.02;
    const LockTraits *traits = &lock_traits[subject->lock->kind];
    if (subject->result->contended < often * subject->result->acquisitions)
        return;
    if (traits->waiters_herd)
        propose_kind(
            proposer, subject, LOCK_QSPINLOCK, "use a queued spinlock for",
            "Its meaning is the same, but waiters are served in order, so none may be preempted while it "
            "waits. Take care on virtual CPUs.");
    const Program *program = proposer->survey->program;
    if (subject->lock->kind == LOCK_QSPINLOCK && !subject->word->per && is_the_limit(proposer, subject) &&
        program->cpu_count > program->machine.node_cores * program->machine.smt)
        propose_kind(proposer, subject, LOCK_CNA, "favour the holder's node for",
                     "This NUMA-aware qspinlock was proposed for Linux and is not in it. Waiters on other "
                     "nodes may wait a millisecond longer.");
    /* User space cannot keep a holder on its CPU, and Go and Java have no spinlock to offer. */
    if (traits->sleeps && !traits->readers_share && !subject->facts->blocks && !subject->lock->preemptible)
        propose_kind(proposer, subject, LOCK_QSPINLOCK, "spin instead of sleeping for",
                     "No section may sleep, allocate with reclaim or copy from user space.");
}

static void propose_larger_batches(Proposer *proposer, const Subject *subject)
{
    enum { GROWTH = 4 };
    const Program *program = proposer->survey->program;
    const Node *allocators = node_get(proposer->survey->scenario->root, "allocators");
    Arena *arena = proposer->arena;
    for (uint32_t i = 0; i < program->allocator_count; i++) {
        const char *name = allocators->items[i]->key;
        if (!word_reads(node_get(allocators->items[i], "lock"), subject->word->name))
            continue;
        Node *settings = propose_setting(
            proposer, proposer_path(proposer, "allocators", name, "batch"),
            arena_format(arena, "%u", GROWTH * program->allocators[i].batch),
            arena_format(arena, "make the per-CPU lists of %s and their batches %d times as long", name,
                         GROWTH),
            "More memory will sit unused on per-CPU lists, and each hold of the lock will be longer.");
        proposer_put(proposer, settings, proposer_path(proposer, "allocators", name, "high"),
                     arena_format(arena, "%u", GROWTH * program->allocators[i].high));
    }
}

/* These fit any lock, and say only what a rewrite of such a size would gain. */
static void propose_last_resorts(Proposer *proposer, const Subject *subject)
{
    const char *name = subject->word->name;
    size_t first = proposer->proposals->count;
    Node *edit =
        propose(proposer, "shorten", &(Names){.items = {name}, .count = 1}, "by half",
                arena_format(proposer->arena, "move half of the work under %s outside it", name),
                "That half must not need the lock: preparing, copying and freeing often do not. The half is "
                "an example, so put in what the code allows.");
    proposer_put(proposer, edit, "by", "50%");
    edit = propose(
        proposer, "skip", &(Names){.items = {name}, .count = 1}, "by merging",
        arena_format(proposer->arena, "take %s half as often, doing two sections in one hold", name),
        "The work must be able to wait for the next hold, as a batch does. The half is an example, so put "
        "in what the code allows.");
    proposer_put(proposer, edit, "share", "50%");
    proposer_put(proposer, edit, "body", "merged");
    for (size_t i = first; i < proposer->proposals->count; i++)
        proposer->proposals->items[i].last_resort = true;
}

void propose_for_locks(Proposer *proposer)
{
    const ProgramFacts *survey = proposer->survey;
    const Result *result = proposer->result;
    for (size_t i = 0; i < result->lock_count && i < MOST_LOCKS; i++) {
        size_t object = name_map_get(&survey->indices, result->locks[i].name);
        uint32_t lock = object == NAME_MISSING ? NONE : survey->program->objects[object].lock;
        if (lock == NONE || name_is_models_own(result->locks[i].name))
            continue;
        Subject subject = {&result->locks[i], &survey->program->locks[lock], &survey->locks[lock],
                           &survey->objects[object]};
        double waiting = fmax(subject.result->spin_share, fmin(1, subject.result->wait_total / result->cpus));
        if (!proposer_turn_to(proposer, "lock", subject.word->name,
                              waiting + proposer_stall_on(proposer, (uint32_t)object)))
            continue;
        if (subject.facts->has_readers)
            propose_for_readers(proposer, &subject);
        propose_queueing(proposer, &subject);
        propose_larger_batches(proposer, &subject);
        propose_splits(proposer, &subject);
        if (is_the_limit(proposer, &subject))
            propose_last_resorts(proposer, &subject);
    }
}
