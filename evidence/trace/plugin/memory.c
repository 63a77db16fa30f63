/* Finding a guest's address in the host's memory, and which lines are shared. */
#include <string.h>

#include "evidence/trace/plugin/tracer.h"

/* A line is shared once it has twice gone to another task on another CPU, with a write on one side. One
 * handing over is only a start: most memory is filled in by a thread that never uses it again. */
enum { CROSSINGS_OF_SHARED = 2 };
/* A loop that sweeps or watches a line repeats itself within so many events and instructions. */
enum { RECENT_EVENTS = 8, RECENT_INSTRUCTIONS = 48 };
/* At least; and it is aligned to that. */
enum { KERNEL_STACK_BYTES = 16384 };

typedef struct {
    uint16_t task; /* the last to touch it, plus 1, cut short; or 0 */
    uint8_t cpu;
    uint8_t crossings : 2, is_written : 1; /* the last since it crossed */
} LineState;

/* By the high bits of what QEMU calls a physical address, which its versions differ on. */
static struct {
    uint8_t *host;
    uint32_t first_place;
} regions[MOST_REGIONS];
static uint32_t region_count;
static LineState lines[(size_t)GUEST_NODES << (NODE_BYTES_SHIFT - LINE_SHIFT)];

static const uint64_t within_node = ((uint64_t)1 << NODE_BYTES_SHIFT) - 1;

void memory_learn_region(uint64_t physical, uint8_t *host)
{
    uint64_t region = physical >> NODE_BYTES_SHIFT;
    if (region >= MOST_REGIONS || regions[region].host || region_count == GUEST_NODES)
        return;
    regions[region].host = host - (physical & within_node);
    regions[region].first_place = region_count++ << NODE_BYTES_SHIFT;
}

void memory_forget_translations(GuestCpu *cpu)
{
    if (++cpu->generation < GUEST_PAGE_BYTES)
        return;
    cpu->generation = 1;
    memset(cpu->translations, 0, sizeof cpu->translations);
}

static Translation *slot_for(GuestCpu *cpu, uint64_t address)
{
    return &cpu->translations[address / GUEST_PAGE_BYTES % TRANSLATIONS];
}

static uint64_t tag_of(const GuestCpu *cpu, uint64_t address)
{
    return address - address % GUEST_PAGE_BYTES + cpu->generation;
}

const Translation *memory_translate_slowly(GuestCpu *cpu, MemoryInfo info, uint64_t address)
{
    const QemuAddress *found = qemu_plugin_get_hwaddr(info, address);
    if (!found || qemu_plugin_hwaddr_is_io(found))
        return NULL;
    uint64_t physical = qemu_plugin_hwaddr_phys_addr(found), region = physical >> NODE_BYTES_SHIFT;
    if (region >= MOST_REGIONS || !regions[region].host)
        return NULL;
    uint64_t page = (physical & within_node) - physical % GUEST_PAGE_BYTES;
    Translation *slot = slot_for(cpu, address);
    *slot = (Translation){tag_of(cpu, address), regions[region].host + page,
                          regions[region].first_place + (uint32_t)page};
    return slot;
}

/* Gives EVENT_SHARED and EVENT_CROSSES, where they hold. */
static uint8_t touch_line(LineState *line, const GuestTask *task, unsigned cpu, bool stores)
{
    uint16_t tag = (uint16_t)(task->number % UINT16_MAX + 1);
    bool crosses = line->task && line->task != tag && line->cpu != cpu && (stores || line->is_written);
    *line = (LineState){tag, (uint8_t)cpu,
                        (unsigned)(line->crossings + (crosses && line->crossings < CROSSINGS_OF_SHARED)) & 3U,
                        stores || (line->is_written && !crosses)};
    return (line->crossings == CROSSINGS_OF_SHARED ? EVENT_SHARED : 0) | (crosses ? EVENT_CROSSES : 0);
}

static bool repeats(const GuestTask *task, const GuestSite *site, uint32_t place, uint8_t flags)
{
    const Chunk *chunk = &task->chunk;
    uint64_t distance = task->gap;
    for (uint32_t back = 1;
         back <= MIN(RECENT_EVENTS, chunk->logged.event_count) && distance < RECENT_INSTRUCTIONS; back++) {
        const LoggedEvent *event = &chunk->events[chunk->logged.event_count - back];
        if (event->flags & (EVENT_CALL | EVENT_ATOMIC))
            return false;
        if (event->site + 1 == site->number && event->place >> LINE_SHIFT == place >> LINE_SHIFT &&
            (event->flags & flags))
            return true;
        distance += event->gap;
    }
    return false;
}

static bool follows_its_load(const GuestTask *task, const GuestSite *site, uint32_t place)
{
    const Chunk *chunk = &task->chunk;
    if (task->gap > 0 || chunk->logged.event_count == 0)
        return false;
    const LoggedEvent *last = &chunk->events[chunk->logged.event_count - 1];
    return last->site + 1 == site->number && last->place == place && !(last->flags & EVENT_STORES);
}

/* A short loop that does nothing but load one shared word is waiting for it, though no `pause` says so. Its
 * instructions are taken back. */
static bool was_polling(GuestTask *task, const GuestSite *site, uint32_t place, bool loads_shared)
{
    enum { LONGEST_POLL = 5 };
    uint64_t since = tracer.header.instructions - task->last_access;
    bool polls = loads_shared && site == task->last_site && place == task->last_place &&
                 since <= MIN(LONGEST_POLL, task->gap);
    if (polls) {
        task->gap -= (uint32_t)since;
        tracer.header.instructions -= since;
    }
    task->last_site = site;
    task->last_place = place;
    task->last_access = tracer.header.instructions;
    return polls;
}

static bool had_atomic_at(const GuestTask *task, uint32_t place)
{
    bool had = false;
    for (size_t i = 0; i < RECENT_ATOMICS; i++)
        had |= task->atomic_words[i] == place / sizeof(uint64_t);
    return had;
}

void memory_on_stack(unsigned told, MemoryInfo info, uint64_t address, void *block)
{
    (void)info;
    GuestTask *task = tracer.cpus[running_cpu(told)].task;
    if (task && task->block == block && task->stacks[0] != address / KERNEL_STACK_BYTES) {
        task->stacks[1] = task->stacks[0];
        task->stacks[0] = address / KERNEL_STACK_BYTES;
    }
}

/* A kernel's stack is shared only with a waker. Its words change their types from call to call, and would
 * lend their accesses to the structs that they have once been. */
static bool is_on_stack(const GuestTask *task, uint64_t address)
{
    return tracer.traces_kernel && (task->stacks[0] == address / KERNEL_STACK_BYTES ||
                                    task->stacks[1] == address / KERNEL_STACK_BYTES);
}

/* QEMU calls it after the access. An update comes as a load and then a store. */
void memory_on_access(unsigned told, MemoryInfo info, uint64_t address, void *context)
{
    unsigned number = running_cpu(told);
    GuestCpu *cpu = &tracer.cpus[number];
    GuestTask *task = cpu->task;
    GuestSite *site = context;
    /* QEMU 7.2 may leave a callback in place, and make it for an interrupt's or another instruction's access.
     */
    if (!task || task->block != site->block || !task->is_counted || !tracer.is_started ||
        address >> 63 != tracer.traces_kernel || is_on_stack(task, address))
        return;
    const Translation *page = slot_for(cpu, address);
    if (page->page != tag_of(cpu, address) && !(page = memory_translate_slowly(cpu, info, address)))
        return;
    uint32_t offset = address % GUEST_PAGE_BYTES, place = page->place + offset;
    bool stores = qemu_plugin_mem_is_store(info);
    uint8_t sharing = touch_line(&lines[place >> LINE_SHIFT], task, number, stores);
    bool is_shared = sharing & EVENT_SHARED;
    if (was_polling(task, site, place, is_shared && !stores && !site->is_atomic) ||
        (!is_shared && !site->is_atomic && !(stores && had_atomic_at(task, place))))
        return;
    if (site->is_atomic)
        task->atomic_words[task->atomic_count++ % RECENT_ATOMICS] = place / sizeof(uint64_t);
    if (is_shared && !tracer.header.first_sharing)
        tracer.header.first_sharing = tracer.header.instructions;
    size_t size = (size_t)1 << qemu_plugin_mem_size_shift(info);
    uint64_t value = 0;
    memcpy(&value, page->host + offset, MIN(MIN(size, sizeof value), GUEST_PAGE_BYTES - offset));

    Chunk *chunk = &task->chunk;
    uint8_t direction = stores ? EVENT_STORES : EVENT_LOADS;
    if (stores && follows_its_load(task, site, place)) {
        LoggedEvent *last = &chunk->events[chunk->logged.event_count - 1];
        last->flags |= EVENT_STORES | (sharing & EVENT_CROSSES);
        last->after = value;
    } else if (site->is_atomic || !repeats(task, site, place, direction)) {
        LoggedEvent *event =
            log_event(task, number, site, direction | sharing | (site->is_atomic ? EVENT_ATOMIC : 0));
        event->address = address;
        event->before = event->after = value;
        event->place = place;
        event->size = (uint8_t)size;
    }
}
