/* What the plugin hands to the analysis: a header, and then the arrays that it counts, in its order. It is a
 * passing file, read by the release that wrote it. */
#ifndef EVIDENCE_TRACE_LOG_FORMAT_H
#define EVIDENCE_TRACE_LOG_FORMAT_H

#include <stdint.h>

#include "base/limits.h"

enum { TASK_NAME_BYTES = 16, LONGEST_INSTRUCTION = 15, LINE_SHIFT = 6 };

/* What entering a function of the kernel does to the counting. The plugin is given entry=KIND:ADDRESS. */
typedef enum {
    ENTRY_PLAIN,
    ENTRY_CLOCK,         /* it and its callees go by the clock, and do not count */
    ENTRY_CAUSED,        /* but within those, this is the calls' doing */
    ENTRY_CAUSED_CALLER, /* and so is the rest of the function that calls this */
    ENTRY_RECEIVE,       /* over loopback, the sender runs this for the receiver */
    ENTRY_TURN,          /* a server's thread looks for its next call */
} EntryKind;

/* The name of every task of which only softirqs count. */
#define SOFTIRQ_TASK "softirq"

typedef struct {
    uint32_t pid, tgid;
    char name[TASK_NAME_BYTES];
    uint64_t calls;
} LoggedTask;

/* A run of instructions that ends in a branch. Block 0 stands for none. */
typedef struct {
    uint64_t start, last; /* the addresses of its first and last instructions */
    uint32_t task;        /* one that ran it, whose mappings name it */
} LoggedBlock;

/* An instruction that touches memory. */
typedef struct {
    uint64_t address;
    uint32_t block;
    uint8_t bytes[LONGEST_INSTRUCTION + 1];
} LoggedSite;

/* A call stack: `block` made the innermost call. Stack 0 is the empty one. */
typedef struct {
    uint32_t outer, block;
} LoggedStack;

typedef enum {
    EVENT_LOADS = 1,
    EVENT_STORES = 2,
    EVENT_ATOMIC = 4,
    EVENT_SHARED = 8,   /* its line had passed between CPUs by then */
    EVENT_CALL = 16,    /* no access, but the start of a call of the kind `site` */
    EVENT_WORK = 32,    /* no access, but the end of a chunk or of a long gap */
    EVENT_CROSSES = 64, /* it took its line from another task on another CPU */
} EventFlag;

typedef struct {
    uint64_t address;       /* virtual */
    uint64_t before, after; /* the value in memory; `before` only if it loads */
    uint32_t place;         /* in the guest's memory */
    uint32_t site, stack;
    uint32_t gap;    /* the instructions since the task's last event */
    uint32_t sample; /* the block of one of those, drawn at random */
    uint16_t cpu;
    uint8_t size, flags;
} LoggedEvent;

/* Some consecutive events of one task. Every chunk had the same chance to be kept. */
typedef struct {
    uint64_t began; /* in instructions of all tasks */
    uint32_t task, event_count;
    uint32_t call_kind; /* of the call that was under way as it began */
} LoggedChunk;

typedef struct {
    uint64_t instructions, calls, calls_of_kind[LIMIT_CALL_KINDS];
    uint64_t code_bytes; /* in the cachelines that most of the instructions come from */
    uint64_t first_sharing, first_call, last_call; /* in instructions */
    uint32_t task_count, block_count, site_count, stack_count, chunk_count, event_count;
    uint32_t is_calibrated, was_started;
} LogHeader;

#endif
