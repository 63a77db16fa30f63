/* Fixes for a hot line: part its tenants, or stop sharing its counters. What a lock guards goes with the
 * lock. */
#include "model/result/naming.h"
#include "study/advise/proposal.h"

enum { MOST_LINES = 64, MOST_SINGLES = 2, MOST_COPIES = 1 << 16 };

#define BATCH_SIZE "32" /* the least that Linux's percpu_counter uses */

typedef struct {
    Names all, quiet;           /* those that some step touches; those that are only read */
    uint32_t loose[MOST_NAMES]; /* variables that are updated without needing a lock, hottest first */
    size_t loose_count;
    bool straddles;
} Tenants;

static bool is_touched(const ProgramFacts *survey, uint32_t index)
{
    uint32_t lock = survey->program->objects[index].lock;
    if (lock != NONE)
        return survey->locks[lock].has_readers || survey->locks[lock].has_writers;
    return survey->objects[index].read || object_is_updated(&survey->objects[index]);
}

static void add_loose(const Proposer *proposer, Tenants *tenants, uint32_t object)
{
    size_t at = tenants->loose_count++;
    for (;
         at > 0 && proposer_stall_on(proposer, tenants->loose[at - 1]) < proposer_stall_on(proposer, object);
         at--)
        tenants->loose[at] = tenants->loose[at - 1];
    tenants->loose[at] = object;
}

static Tenants find_tenants(const Proposer *proposer, const LineResult *line)
{
    const ProgramFacts *survey = proposer->survey;
    const Program *program = survey->program;
    Tenants tenants = {0};
    for (size_t i = 0; i < line->object_count && tenants.all.count < MOST_NAMES; i++) {
        size_t index = name_map_get(&survey->indices, line->objects[i]);
        if (index == NAME_MISSING || !survey->objects[index].declaration ||
            !is_touched(survey, (uint32_t)index))
            continue;
        const ObjectFacts *facts = &survey->objects[index];
        const Object *object = &program->objects[index];
        names_add(&tenants.all, facts->name);
        tenants.straddles |= facts->per && object->stride[AXIS_INSTANCE] % program->machine.line_bytes != 0;
        if (object->lock == NONE && !object_is_updated(facts))
            names_add(&tenants.quiet, facts->name);
        else if (!name_is_models_own(facts->name) && (facts->updated_unlocked || object_is_counter(facts)) &&
                 object->count[AXIS_COPY] < program->cpu_count &&
                 (uint64_t)object->count[AXIS_INSTANCE] * program->cpu_count <= MOST_COPIES)
            add_loose(proposer, &tenants, (uint32_t)index);
    }
    return tenants;
}

static void propose_padding(Proposer *proposer, const Names *names)
{
    Arena *arena = proposer->arena;
    propose(
        proposer, "pad", names, NULL,
        arena_format(arena, "move %s to %s", names_words(arena, names),
                     names->count > 1 ? "cachelines of their own" : "a cacheline of its own"),
        "Nothing may depend on the layout: no ABI, on-disk format or hand-made offset. It costs up to a line "
        "of memory for each instance.");
}

static const char *split_safety(const ObjectFacts *all)
{
    if (all->stored)
        return "Each CPU must be content with its own last value, or readers must be able to pick the right "
               "one "
               "from all the copies. That suits a timestamp or a hint, not a pointer or a list.";
    if (all->atomic)
        return "No update may need the exact total. For a statistic, readers sum the copies. For a reference "
               "count, "
               "the last put can no longer see zero, so teardown must first switch back to one counter, as "
               "percpu_ref does.";
    return "Readers must sum the copies and accept a total that is not a snapshot. The increments must not "
           "migrate between CPUs half-way (this_cpu_inc).";
}

static void propose_for_variables(Proposer *proposer, const uint32_t *objects, size_t count, bool every_way)
{
    Arena *arena = proposer->arena;
    Names names = {0};
    ObjectFacts all = {0};
    for (size_t i = 0; i < count; i++) {
        const ObjectFacts *facts = &proposer->survey->objects[objects[i]];
        names_add(&names, facts->name);
        all.read |= facts->read;
        all.stored |= facts->stored;
        all.atomic |= facts->atomic;
        all.decides |=
            facts->decides || (facts->atomic && (facts->per || node_get(facts->declaration, "per")));
    }
    const char *words = names_words(arena, &names), *group = proposer_cpu_group(proposer);
    propose_split(proposer, &names, node_scalar(arena, "cpu"), split_safety(&all));
    if (!every_way)
        return;
    /* An atomic returns a value and a store may publish one, so only a plain count is surely unread. */
    if (!all.read && !all.stored && !all.atomic)
        propose(proposer, "remove", &names, NULL, arena_format(arena, "delete %s", words),
                arena_format(arena,
                             "Nothing may read %s. No step of the model does, but check /proc files, "
                             "debugging tools and other modules.",
                             words));
    if (!all.read)
        return;
    if (group)
        propose_split(proposer, &names, node_scalar(arena, group), split_safety(&all));
    /* An atomic that each object has is nearly always its reference count, which may not lag. */
    if (all.decides)
        return;
    Node *edit =
        propose(proposer, "batch", &names, NULL,
                arena_format(arena, "update %s on each CPU, and publish once in " BATCH_SIZE " times", words),
                "Readers must tolerate a value that lags by up to " BATCH_SIZE " updates for each CPU. That "
                "suits a statistic or a soft limit, and never a reference count.");
    proposer_put(proposer, edit, "every", BATCH_SIZE);
}

static void propose_for_line(Proposer *proposer, const LineResult *line)
{
    Tenants tenants = find_tenants(proposer, line);
    size_t updated = tenants.all.count + tenants.all.hidden - tenants.quiet.count - tenants.quiet.hidden;
    bool pads_quiet = tenants.quiet.count > 0 && updated > 0;
    if (pads_quiet)
        propose_padding(proposer, &tenants.quiet);
    /* What has no real name cannot be moved, but the rest can be moved away from it. */
    bool parts_more = updated > 1 || tenants.straddles || (updated > 0 && tenants.quiet.hidden > 0);
    if (parts_more && !(pads_quiet && tenants.all.count == tenants.quiet.count))
        propose_padding(proposer, &tenants.all);
    /* A line goes quiet only when all its writers do, so they are tried together before each alone. */
    if (tenants.loose_count > 0)
        propose_for_variables(proposer, tenants.loose, tenants.loose_count, true);
    for (size_t i = 0; tenants.loose_count > 1 && i < tenants.loose_count && i < MOST_SINGLES; i++)
        propose_for_variables(proposer, &tenants.loose[i], 1,
                              proposer->survey->objects[tenants.loose[i]].read);
}

void propose_for_lines(Proposer *proposer)
{
    const Result *result = proposer->result;
    for (size_t i = 0; i < result->line_count && i < MOST_LINES; i++)
        if (proposer_turn_to(proposer, "line", result->lines[i].name, result->lines[i].stall_share))
            propose_for_line(proposer, &result->lines[i]);
}
