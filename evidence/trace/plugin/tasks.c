/* Which task each CPU runs, and that task's calls. */
#include <stdlib.h>
#include <string.h>

#include "evidence/trace/plugin/tracer.h"

/* The field that a switch reads is at the end of a task_struct, and no further than this from its start. */
enum { TASK_STRUCT_BYTES = 12288, RETURNS_SEARCHED = 24 };

/* From that field. */
static struct {
    ptrdiff_t name, ids, slack;
} offsets;
static GHashTable *tasks; /* by that field */

/* The nearest before `from`; or 0. */
static ptrdiff_t search_back(const uint8_t *field, ptrdiff_t from, const void *bytes, size_t length)
{
    for (ptrdiff_t at = from - (ptrdiff_t)sizeof(uint32_t); at > -TASK_STRUCT_BYTES;
         at -= (ptrdiff_t)sizeof(uint32_t))
        if (memcmp(field + at, bytes, length) == 0)
            return at;
    return 0;
}

void tasks_calibrate(const GuestCpu *cpu)
{
    const uint8_t *field = cpu->task_field;
    if (!field || tracer.header.is_calibrated ||
        !(offsets.name = search_back(field, 0, PROBE_NAME, strlen(PROBE_NAME))))
        return;
    uint32_t pid = (uint32_t)strtoul((const char *)field + offsets.name + strlen(PROBE_NAME), NULL, 10),
             ids[] = {pid, pid};
    offsets.ids = search_back(field, offsets.name, ids, sizeof ids);
    offsets.slack = search_back(field, 0, &(uint64_t){PROBE_SLACK}, sizeof(uint64_t));
    tracer.header.is_calibrated = offsets.ids && offsets.slack;
    tasks = g_hash_table_new(NULL, NULL);
}

/* The kernel's threads that wake by the clock, or only to run what has a landmark. */
static bool only_wakes(const char *name)
{
    static const char *const starts[] = {"swapper",    "ksoftirqd/", "rcu_",   "rcuc/",
                                         "migration/", "kcompactd",  "kdamond"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (g_str_has_prefix(name, starts[i]))
            return true;
    return false;
}

static void read_identity(GuestTask *task, const uint8_t *field)
{
    uint64_t slack;
    memcpy(&slack, field + offsets.slack, sizeof slack);
    task->is_traced = slack != UNTRACED_SLACK;
    task->has_own_work =
        task->is_traced && !(tracer.traces_kernel && only_wakes((const char *)field + offsets.name));
    strncpy(g_array_index(tracer.tasks, LoggedTask, task->number).name,
            task->has_own_work ? (const char *)field + offsets.name : SOFTIRQ_TASK, TASK_NAME_BYTES - 1);
}

/* What is counted of a task in the kernel, outside any landmark. */
static bool counts_in_kernel(const GuestTask *task, bool is_system_call)
{
    return task->has_own_work && (tracer.traces_kernel || is_system_call);
}

static GuestTask *task_at(const uint8_t *field)
{
    uint32_t ids[2];
    memcpy(ids, field + offsets.ids, sizeof ids);
    GuestTask *task = g_hash_table_lookup(tasks, field);
    if (task && task->pid == ids[0])
        return task;
    if (task)
        log_close_chunk(task);
    else
        g_hash_table_insert(tasks, (gpointer)field, task = g_new0(GuestTask, 1));
    if (tracer.tasks->len < LIMIT_TRACED_TASKS)
        g_array_append_val(tracer.tasks, ((LoggedTask){ids[0], ids[1], "", 0}));
    *task = (GuestTask){.number = tracer.tasks->len - 1, .pid = ids[0], .chunk.events = task->chunk.events};
    read_identity(task, field);
    task->is_counted = counts_in_kernel(task, false);
    return task;
}

void tasks_on_switch(unsigned number, MemoryInfo info, uint64_t address, void *block)
{
    GuestCpu *cpu = &tracer.cpus[running_cpu(number)];
    if (cpu->task && cpu->task->block != block)
        return;
    if (cpu->task) /* it may have a new name, or have been tagged */
        read_identity(cpu->task, cpu->task_field);
    memory_forget_translations(cpu);
    const Translation *page = memory_translate_slowly(cpu, info, address);
    cpu->task_field = page && page->place % (1U << NODE_BYTES_SHIFT) >= TASK_STRUCT_BYTES
                          ? page->host + address % GUEST_PAGE_BYTES
                          : NULL;
    cpu->task = cpu->task_field && tracer.header.is_calibrated ? task_at(cpu->task_field) : NULL;
}

static void push(GuestTask *task, GuestBlock *caller)
{
    if (task->depth == MOST_FRAMES) { /* as when a runtime switches stacks, and so never returns */
        uint32_t dropped = MOST_FRAMES / 2;
        memmove(task->frames, task->frames + dropped, (MOST_FRAMES - dropped) * sizeof(GuestFrame));
        task->depth -= dropped;
        task->user_depth -= MIN(task->user_depth, dropped);
    }
    task->frames[task->depth++] = (GuestFrame){caller, 0, task->is_counted};
}

static void pop_to(GuestTask *task, uint64_t address)
{
    for (uint32_t depth = task->depth; depth > 0 && task->depth - depth < RETURNS_SEARCHED; depth--)
        if (task->frames[depth - 1].caller->end == address) {
            task->depth = depth - 1;
            task->is_counted = task->frames[depth - 1].was_counted;
            return;
        }
    if (!task->block->in_kernel) /* a runtime has switched stacks, and no caller is better than a wrong one */
        task->depth = 0;
}

/* Gives the block that the task comes from, in the same mode; or NULL. */
static GuestBlock *change_mode(GuestCpu *cpu, GuestTask *task, const GuestBlock *block)
{
    if (block->in_kernel) {
        task->user_block = task->block;
        task->user_depth = task->depth;
        task->is_counted = counts_in_kernel(task, task->block->flow == FLOW_SYSTEM_CALL);
        return NULL;
    }
    memory_forget_translations(cpu);
    read_identity(task, cpu->task_field);
    task->depth = MIN(task->depth, task->user_depth);
    task->is_counted = task->is_traced;
    return task->user_block;
}

void tasks_on_block(unsigned told, void *context)
{
    GuestBlock *block = context;
    unsigned number = cpus_enter(told, block->in_kernel);
    GuestCpu *cpu = &tracer.cpus[number];
    GuestTask *task = cpu->task;
    if (!task)
        return;
    if (tracer.is_started && (tracer.executed += block->instructions) > tracer.slice_end)
        cpus_end_slice();
    GuestBlock *last = task->block && task->block->in_kernel != block->in_kernel
                           ? change_mode(cpu, task, block)
                           : task->block;
    task->block = block;
    /* After a page fault, a block goes on from within itself, and has yet to make its call. */
    if (last && last->flow == FLOW_CALL && (block->start < last->start || block->start > last->last))
        push(task, last);
    else if (last && last->flow == FLOW_RETURN)
        pop_to(task, block->start);
    if (block->entry && block->entry != ENTRY_TURN)
        task->is_counted =
            block->entry == ENTRY_RECEIVE ? !task->is_traced : block->entry != ENTRY_CLOCK && task->is_traced;
    if (block->entry == ENTRY_CAUSED_CALLER && task->depth > 0)
        task->frames[task->depth - 1].was_counted = task->is_counted;
    if (!task->is_counted || !tracer.is_started)
        return;
    if (block->entry == ENTRY_TURN)
        log_turn(task, number);
    if (block->call_kind != NO_CALL_KIND)
        log_call(task, number, block->call_kind);
    tracer.header.instructions += block->instructions;
    block->runs++;
    task->gap += block->instructions;
    if ((tracer_random() * task->gap) >> 32 < block->instructions)
        task->sample = block;
    if (task->gap > LONGEST_GAP)
        log_work(task, number);
}

static void close_chunk(gpointer field, gpointer task, gpointer context)
{
    (void)field, (void)context;
    log_close_chunk(task);
}

void tasks_close_chunks(void)
{
    if (tasks)
        g_hash_table_foreach(tasks, close_chunk, NULL);
}
