/* How the guest's init speaks to the plugin: it calls a stub that loads from its own page, and the offset
 * that it loads from is the message. The plugin knows the stub by its bytes. The guest has no other way to
 * write to the host. */
#ifndef EVIDENCE_TRACE_MARKER_H
#define EVIDENCE_TRACE_MARKER_H

#include <stdint.h>

typedef enum { ARCHITECTURE_X86_64, ARCHITECTURE_ARM64, ARCHITECTURE_COUNT } Architecture;

#ifdef __aarch64__
#define OWN_ARCHITECTURE ARCHITECTURE_ARM64
#else
#define OWN_ARCHITECTURE ARCHITECTURE_X86_64
#endif

typedef enum {
    MARK_MEMORY, /* sent from a page of each node, which shows where QEMU keeps that node's memory */
    MARK_CPU,    /* sent from each CPU, with its number in the parcel */
    MARK_ARM,    /* the guest is up: follow its tasks from now on */
    MARK_PROBE,  /* sent by a task with PROBE_NAME and PROBE_SLACK, which shows where a task keeps those */
    MARK_START,
    MARK_STOP,
    MARK_SEND,  /* append the parcel to the result of its number */
    MARK_FETCH, /* fill it from the input of its number, at its offset */
} Mark;

enum {
    MARKER_BYTES = 12,
    MARK_STRIDE = 64,
    GUEST_PAGE_BYTES = 4096,
    PARCEL_START = 1024,
    PARCEL_BYTES = 3056
};

/* It lies in the stub's page. */
typedef struct {
    uint32_t number, length;
    uint64_t offset;
    char bytes[PARCEL_BYTES];
} Parcel;

static const uint8_t marker_stubs[ARCHITECTURE_COUNT][MARKER_BYTES] = {
    {0x81, 0x3f, 'H', 'O', 'T', 'L', 0xc3, 0xcc, 0xcc, 0xcc, 0xcc, 0xcc}, /* cmpl $"HOTL", (%rdi); ret */
    {0x1f, 0x00, 0x40, 0xb9, 0x9f, 0x09, 0x89, 0xd2, 0xc0, 0x03, 0x5f,
     0xd6}, /* ldr wzr, [x0]; mov xzr, #0x484c; ret */
};

/* The probe's pid follows its name. */
#define PROBE_NAME "hl-probe-"

/* A task's timer slack, in nanoseconds, is inherited and does next to nothing. So it tags init and the load.
 */
enum { PROBE_SLACK = 0x5a17c3, UNTRACED_SLACK = 50002, USUAL_SLACK = 50000 };

/* Each node of the guest has this much memory. */
enum { NODE_BYTES_SHIFT = 30, GUEST_NODES = 2 };

/* Linux lets two threads share a CPU before it moves one to another node, so a node has two CPUs or none. */
static inline uint32_t cpus_of_first_node(uint32_t cpus)
{
    return cpus < 2 * GUEST_NODES ? cpus : cpus / GUEST_NODES;
}

#endif
