/* The plugin that QEMU loads. One host thread runs all the guest's CPUs, so nothing here needs a lock.
 *
 * It follows each task's calls and counts its instructions. It logs the atomics, and the accesses to lines
 * that have passed between CPUs, in chunks; whenever the log is full, every other chunk goes. */
#ifndef EVIDENCE_TRACE_PLUGIN_TRACER_H
#define EVIDENCE_TRACE_PLUGIN_TRACER_H

#include <glib.h>

#include "base/limits.h"
#include "evidence/trace/instruction.h"
#include "evidence/trace/log_format.h"
#include "evidence/trace/plugin/qemu_api.h"

enum {
    RECENT_ATOMICS = 16,
    MOST_FRAMES = 192,
    TRANSLATIONS = 256,
    MOST_REGIONS = 16,
    LONGEST_GAP = 20000,
    NO_CALL_KIND = -1
};

typedef struct {
    uint64_t start, last, end;
    uint32_t number; /* in the log; 0 until it is needed there */
    uint32_t instructions;
    uint64_t runs;       /* that counted */
    uint8_t flow, entry; /* a Flow and an EntryKind */
    int8_t call_kind;
    bool in_kernel;
} GuestBlock;

typedef struct {
    GuestBlock *block;
    uint64_t address;
    uint32_t number; /* in the log, plus 1; or 0 */
    bool is_atomic;
    uint8_t bytes[LONGEST_INSTRUCTION + 1];
} GuestSite;

typedef struct {
    GuestBlock *caller;
    uint32_t stack; /* 0 until it is needed in the log */
    bool was_counted;
} GuestFrame;

typedef struct {
    LoggedChunk logged;
    LoggedEvent *events;
    uint32_t level; /* it is kept for so many halvings of the log */
} Chunk;

typedef struct {
    GuestBlock *block;      /* that it runs; or NULL */
    GuestBlock *user_block; /* that it ran last in user space, while it is in the kernel */
    bool is_traced, has_own_work, is_counted, serves_calls;
    uint32_t depth, user_depth;
    uint32_t gap;
    GuestBlock *sample;
    /* Of its last access: the instruction, the place, and the count of all instructions until then. */
    const GuestSite *last_site;
    uint32_t last_place;
    uint64_t last_access;
    uint32_t number, pid;
    /* The words of its last atomics. A store there may release a lock that nobody else has taken. */
    uint32_t atomic_words[RECENT_ATOMICS], atomic_count;
    uint32_t turn;      /* the event in its chunk with which its turn began, plus 1; or 0 */
    uint32_t call_kind; /* of its last call */
    uint64_t stacks[2]; /* in the kernel, the last that it ran on: its own, and an interrupt's */
    uint64_t chunk_number;
    Chunk chunk;
    GuestFrame frames[MOST_FRAMES];
} GuestTask;

typedef struct {
    uint64_t page; /* virtual, plus the generation in its low bits */
    uint8_t *host;
    uint32_t place;
} Translation;

typedef struct {
    GuestTask *task;
    const uint8_t *task_field; /* within the kernel's record of it */
    uint64_t identity;
    uint32_t generation;
    Translation translations[TRANSLATIONS];
} GuestCpu;

/* The start of a function, by its offset in its page and its first bytes; or in the kernel by its address. */
typedef struct {
    uint64_t address;
    GByteArray *bytes;
    EntryKind entry;
    int8_t call_kind;
} Landmark;

typedef struct {
    PluginId id;
    Architecture architecture;
    bool traces_kernel, is_started;
    const char *folder;
    bool has_turns; /* so that a call begins with its turn, and its kind is told later */
    GArray *landmarks;
    GuestCpu *cpus;
    unsigned running;             /* the CPU that entered the last block */
    uint64_t executed, slice_end; /* in instructions of all tasks, counted or not */
    uint64_t random;
    LogHeader header;
    GPtrArray *code; /* every GuestBlock */
    GArray *tasks, *blocks, *sites, *stacks, *chunks;
} Tracer;

extern Tracer tracer;

static inline uint64_t tracer_random(void)
{
    tracer.random = tracer.random * 6364136223846793005U + 1442695040888963407U;
    return tracer.random >> 32;
}

/* cpus.c */
int cpus_callback_flags(void);    /* for a callback that uses these */
void cpus_learn(uint32_t number); /* of the one that runs */
unsigned cpus_enter(unsigned told, bool in_kernel);
void cpus_end_slice(void); /* so that the next CPU runs */

/* In a callback for an access. */
static inline unsigned running_cpu(unsigned told)
{
    return qemu_plugin_read_register ? tracer.running : told;
}

/* memory.c */
void memory_learn_region(uint64_t physical, uint8_t *host);
const Translation *memory_translate_slowly(GuestCpu *cpu, MemoryInfo info,
                                           uint64_t address); /* NULL for a device */
void memory_forget_translations(GuestCpu *cpu);
MemoryCallback memory_on_access, memory_on_stack;

/* tasks.c */
void tasks_calibrate(const GuestCpu *cpu);
MemoryCallback tasks_on_switch;
void tasks_on_block(unsigned cpu, void *block);
void tasks_close_chunks(void);

/* parcels.c */
void parcel_take(const Parcel *parcel);
void parcel_fill(Parcel *parcel);

/* log.c */
uint32_t log_block(GuestBlock *block, const GuestTask *task);
LoggedEvent *log_event(GuestTask *task, unsigned cpu, GuestSite *site, uint8_t flags);
void log_call(GuestTask *task, unsigned cpu, int kind);
void log_turn(GuestTask *task, unsigned cpu);
void log_work(GuestTask *task, unsigned cpu);
void log_close_chunk(GuestTask *task);
void log_write(void);

#endif
