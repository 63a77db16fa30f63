/* Writing a tree as steps: in their usual order, with those that go together in one run. */
#include "evidence/trace/analysis/step_tree.h"

#include <fnmatch.h>
#include <math.h>
#include <stdlib.h>

#include "evidence/trace/symbols/scopes.h"

/* A step goes with the one before it if it follows that so often; and a count this near to 1 is 1. */
static const double usually = 0.7, nearly_once = 0.02;
/* A step is left out if a call takes it less often than this, unless it writes a line or holds a lock for
 * long. */
static const double rarest_read = 5e-3, rarest = 1e-4;
/* Of a call's instructions: less is put off, outside a hold, until so much has gathered; and less is not
 * named after its function. */
static const double least_gap = 0.006, most_carried = 0.02, least_named = 0.02;

typedef struct {
    const Analysis *analysis;
    Gap carried;               /* from steps and gaps that were too small to write */
    const char *holder;        /* the function of the hold that it is in; or NULL */
    double usual_instructions; /* of as many calls as there were passes */
} StepWriter;

void gap_add(Arena *arena, Gap *gap, const char *function, double instructions)
{
    size_t i = 0;
    while (i < gap->share_count && gap->shares[i].function != function)
        i++;
    if (i == gap->share_count)
        ARENA_PUSH(arena, gap->shares, gap->share_count)->function = function;
    gap->shares[i].instructions += instructions;
    gap->instructions += instructions;
}

static void carry(StepWriter *writer, const Gap *gap)
{
    for (size_t i = 0; i < gap->share_count; i++)
        gap_add(writer->analysis->arena, &writer->carried, gap->shares[i].function,
                gap->shares[i].instructions);
}

static void carry_all(StepWriter *writer, const StepNode *step)
{
    carry(writer, &step->before);
    carry(writer, &step->tail);
    for (size_t i = 0; i < step->child_count; i++)
        carry_all(writer, step->children[i]);
}

static void add_work(Arena *arena, Node *steps, double instructions, const char *function)
{
    if (instructions < 1)
        return;
    Node *step = node_append(arena, steps, node_map(arena));
    put_number(arena, step, "work", round(instructions));
    put_text(arena, step, "in", function);
}

static void write_gap(const Analysis *analysis, const Gap *gap, double passes, Node *steps)
{
    double unnamed = gap->instructions;
    for (const WorkShare *share = gap->shares; share < gap->shares + gap->share_count; share++)
        if (share->function &&
            (share->instructions >= least_named * analysis->instructions ||
             share->instructions >= fmax(usually * gap->instructions, least_gap * analysis->instructions))) {
            add_work(analysis->arena, steps, share->instructions / passes, share->function);
            unnamed -= share->instructions;
        }
    add_work(analysis->arena, steps, unnamed / passes, NULL);
}

static void write_or_carry(StepWriter *writer, const Gap *gap, double passes, Node *steps)
{
    if (writer->holder || gap->instructions >= least_gap * writer->usual_instructions)
        write_gap(writer->analysis, gap, passes, steps);
    else
        carry(writer, gap);
}

static bool is_once(double count)
{
    return fabs(count - 1) <= nearly_once;
}

static Node *repeated(Arena *arena, Node *steps, double count)
{
    if (is_once(count))
        return steps;
    Node *step = node_append(arena, steps, node_map(arena));
    put_number(arena, step, "repeat", count);
    return node_put(arena, step, "do", node_list(arena));
}

void step_uses_object(const Analysis *analysis, const StepNode *step)
{
    FileAddress code = symbols_locate(analysis->symbols, step->context->code[step->depth]);
    double merit = step->count * (step->kind == USE_READ ? rarest_read : 1);
    if (code.file && merit > step->object->source_merit) {
        step->object->source = scopes_source(code.file, code.address);
        step->object->source_merit = merit;
    }
    step->object->is_used = step->object->line->is_used = true;
}

/* Those of the hold that it is in go without saying, and so does the way into a thread or the kernel. */
static void write_callers(const StepWriter *writer, const StepNode *step, Node *entry)
{
    static const char mute[] =
        "@([[]*|ret_from_fork*|kthread|do_syscall_64|x64_sys_call|start_thread|?(__)clone?(3)|"
        "_start|__libc_start_*)";
    const Context *context = step->context;
    const char *callers[MOST_CALLERS];
    size_t count = 0;
    for (size_t i = step->depth; i < context->depth && context->functions[i] != writer->holder; i++)
        if (i > step->depth && fnmatch(mute, context->functions[i], FNM_EXTMATCH) != 0)
            callers[count++] = context->functions[i];
    put_functions(writer->analysis->arena, entry, "under", callers, count);
}

static void write_step(StepWriter *writer, StepNode *step, double repeats, Node *steps)
{
    const Analysis *analysis = writer->analysis;
    Arena *arena = analysis->arena;
    Node *work = node_list(arena);
    write_or_carry(writer, &step->before, step->count, work);
    /* The work that has no name goes on the step's own line. */
    const char *after = work->count && work->items[work->count - 1]->count == 1
                            ? work->items[--work->count]->items[0]->text
                            : NULL;
    if (work->count) {
        steps = repeated(arena, steps, repeats);
        repeats = 1;
    }
    for (size_t i = 0; i < work->count; i++)
        node_append(arena, steps, work->items[i]);
    Node *entry = node_append(arena, steps, node_map(arena));
    put_text(arena, entry, use_kind_name(step->kind), step->object->name);
    put_text(arena, entry, "in", step->function);
    if (!is_once(repeats))
        put_number(arena, entry, "repeat", repeats);
    put_text(arena, entry, "after", after);
    write_callers(writer, step, entry);
    step_uses_object(analysis, step);
    Node *inside = use_is_hold(step->kind) ? node_put(arena, entry, "do", node_list(arena)) : NULL;
    if (inside)
        step_tree_write(analysis, step, step->count, inside);
    entry->is_one_line = step->child_count == 0;
}

bool step_is_worth_writing(const Analysis *analysis, const StepNode *step)
{
    return step->count >= (step->kind == USE_READ ? rarest_read : rarest) * analysis->calls ||
           (step->kind == USE_HOLD && step->tail.instructions >= rarest * analysis->instructions);
}

static void sort_by_position(StepNode **steps, size_t count)
{
    for (size_t i = 1; i < count; i++)
        for (size_t k = i;
             k > 0 && steps[k - 1]->positions / steps[k - 1]->count > steps[k]->positions / steps[k]->count;
             k--) {
            StepNode *earlier = steps[k];
            steps[k] = steps[k - 1];
            steps[k - 1] = earlier;
        }
}

static void find_runs(StepWriter *writer, StepNode *parent, double passes)
{
    size_t kept = 0;
    for (size_t i = 0; i < parent->child_count; i++)
        if (!parent->children[i]->is_minor && step_is_worth_writing(writer->analysis, parent->children[i]))
            parent->children[kept++] = parent->children[i];
        else
            carry_all(writer, parent->children[i]);
    parent->child_count = kept;
    sort_by_position(parent->children, kept);
    for (size_t i = 0; i < kept; i++) {
        StepNode *step = parent->children[i];
        const StepNode *previous = step->previous.pointer;
        bool follows = previous && previous->head && step->follows_previous >= usually * step->count &&
                       step->count <= previous->head->count * (1 + nearly_once) &&
                       is_once(step->count / passes) <= is_once(previous->head->count / passes);
        step->head = follows ? previous->head : step;
    }
}

static void write_stalls(Arena *arena, const StepNode *parent, double passes, Node *steps)
{
    const double least = 0.05;
    Node *step = node_map(arena);
    if (parent->atomics >= least * passes)
        put_number(arena, step, "atomics", parent->atomics / passes);
    if (parent->misses >= least * passes)
        put_number(arena, step, "misses", parent->misses / passes);
    if (step->count)
        node_append(arena, steps, step);
}

void step_tree_write(const Analysis *analysis, StepNode *parent, double passes, Node *steps)
{
    StepWriter writer = {analysis, .holder = parent->object ? parent->function : NULL,
                         .usual_instructions = analysis->instructions * passes / analysis->calls};
    find_runs(&writer, parent, passes);
    for (size_t first = 0; first < parent->child_count; first++) {
        const StepNode *head = parent->children[first];
        if (head->head != head)
            continue;
        size_t length = 0;
        for (size_t i = first; i < parent->child_count; i++)
            length += parent->children[i]->head == head;
        Node *run = length > 1 ? repeated(analysis->arena, steps, head->count / passes) : steps;
        for (size_t i = first; i < parent->child_count; i++)
            if (parent->children[i]->head == head)
                write_step(&writer, parent->children[i],
                           parent->children[i]->count / (length > 1 ? head->count : passes), run);
        if (!writer.holder && writer.carried.instructions >= most_carried * writer.usual_instructions) {
            write_gap(analysis, &writer.carried, passes, steps);
            writer.carried = (Gap){0};
        }
    }
    carry(&writer, &parent->tail);
    write_gap(analysis, &writer.carried, passes, steps);
    write_stalls(analysis->arena, parent, passes, steps);
}
