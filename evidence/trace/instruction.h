/* What tracing needs to know of one machine instruction. */
#ifndef EVIDENCE_TRACE_INSTRUCTION_H
#define EVIDENCE_TRACE_INSTRUCTION_H

#include <stdbool.h>
#include <stddef.h>

#include "evidence/trace/marker.h"

typedef enum { FLOW_ON, FLOW_CALL, FLOW_RETURN, FLOW_SYSTEM_CALL, FLOW_PAUSE, FLOW_JUMP } Flow;

typedef enum {
    ATOMIC_NONE,
    ATOMIC_ADD,
    ATOMIC_SWAP,
    ATOMIC_COMPARE_AND_SWAP, /* or a store that is conditional */
    ATOMIC_TEST_AND_SET,
    ATOMIC_BITS, /* set or cleared, whatever they were */
} AtomicKind;

/* How a register gets its value. */
typedef enum { MOVE_NONE, MOVE_OTHER, MOVE_ADDRESS, MOVE_LOAD } MoveKind;

/* Registers go by their DWARF numbers. */
enum { NO_REGISTER = -1, ABSOLUTE = -2 };

typedef struct {
    size_t size; /* 0 if it cannot be read */
    Flow flow;
    uint64_t target; /* of a jump or a branch, if the instruction tells it; or 0 */
    AtomicKind atomic;
    bool touches_memory; /* other than through the stack pointer */
    bool touches_stack;  /* through it, by an operand */
    bool is_per_cpu;     /* its address is relative to the CPU's own data */
    /* Its operand in memory, or the value that a MOVE_ADDRESS gives: a register and an offset. */
    int base;
    int64_t offset;
    bool is_indexed;
    MoveKind move;
    int destination;
} Instruction;

typedef struct Decoder Decoder;

Decoder *decoder_new(Architecture architecture); /* NULL if memory ran out */
Architecture decoder_architecture(const Decoder *decoder);
void decoder_free(Decoder *decoder);
Instruction decoder_read(Decoder *decoder, const uint8_t *bytes, size_t length, uint64_t address);

/* Whether these bytes start the load with which the kernel takes up the next task's stack. */
bool instruction_switches_task(Architecture architecture, const uint8_t *bytes);

int first_argument_register(Architecture architecture);
bool register_survives_calls(Architecture architecture, int number);

#endif
