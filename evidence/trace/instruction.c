#include "evidence/trace/instruction.h"

#include <capstone/capstone.h>
#include <stdlib.h>
#include <string.h>

enum { X86_STACK = 7, ARM64_STACK = 31, ARM64_BYTES = 4 };

struct Decoder {
    Architecture architecture;
    csh handle;
    cs_insn *read;
};

Decoder *decoder_new(Architecture architecture)
{
    Decoder *decoder = calloc(1, sizeof *decoder);
    if (!decoder || cs_open(CS_ARCH_X86, CS_MODE_64, &decoder->handle) != CS_ERR_OK) {
        free(decoder);
        return NULL;
    }
    cs_option(decoder->handle, CS_OPT_DETAIL, CS_OPT_ON);
    decoder->architecture = architecture;
    decoder->read = cs_malloc(decoder->handle);
    return decoder;
}

Architecture decoder_architecture(const Decoder *decoder)
{
    return decoder->architecture;
}

void decoder_free(Decoder *decoder)
{
    if (!decoder)
        return;
    cs_free(decoder->read, 1);
    cs_close(&decoder->handle);
    free(decoder);
}

static int x86_number(x86_reg name)
{
    static const x86_reg names[][2] = {
        {X86_REG_RAX, X86_REG_EAX},  {X86_REG_RDX, X86_REG_EDX},  {X86_REG_RCX, X86_REG_ECX},
        {X86_REG_RBX, X86_REG_EBX},  {X86_REG_RSI, X86_REG_ESI},  {X86_REG_RDI, X86_REG_EDI},
        {X86_REG_RBP, X86_REG_EBP},  {X86_REG_RSP, X86_REG_ESP},  {X86_REG_R8, X86_REG_R8D},
        {X86_REG_R9, X86_REG_R9D},   {X86_REG_R10, X86_REG_R10D}, {X86_REG_R11, X86_REG_R11D},
        {X86_REG_R12, X86_REG_R12D}, {X86_REG_R13, X86_REG_R13D}, {X86_REG_R14, X86_REG_R14D},
        {X86_REG_R15, X86_REG_R15D}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (names[i][0] == name || names[i][1] == name)
            return (int)i;
    return NO_REGISTER;
}

static Flow x86_flow(const cs_insn *read)
{
    switch (read->id) {
    case X86_INS_CALL:
        return FLOW_CALL;
    case X86_INS_RET:
        return FLOW_RETURN;
    case X86_INS_SYSCALL:
        return FLOW_SYSTEM_CALL;
    case X86_INS_PAUSE:
        return FLOW_PAUSE;
    case X86_INS_JMP:
        return FLOW_JUMP;
    default:
        return FLOW_ON;
    }
}

static AtomicKind x86_atomic(const cs_insn *read)
{
    if (read->id == X86_INS_XCHG)
        return ATOMIC_SWAP;
    if (read->detail->x86.prefix[0] != X86_PREFIX_LOCK)
        return ATOMIC_NONE;
    switch (read->id) {
    case X86_INS_CMPXCHG:
    case X86_INS_CMPXCHG8B:
    case X86_INS_CMPXCHG16B:
        return ATOMIC_COMPARE_AND_SWAP;
    case X86_INS_ADD:
    case X86_INS_SUB:
    case X86_INS_XADD:
    case X86_INS_INC:
    case X86_INS_DEC:
        return ATOMIC_ADD;
    case X86_INS_BTS:
        return ATOMIC_TEST_AND_SET;
    default:
        return ATOMIC_BITS;
    }
}

static void x86_read_memory(const cs_insn *read, const x86_op_mem *memory, Instruction *found)
{
    bool is_relative = memory->base == X86_REG_RIP;
    found->base = is_relative || memory->base == X86_REG_INVALID ? ABSOLUTE : x86_number(memory->base);
    found->offset = memory->disp + (is_relative ? (int64_t)(read->address + read->size) : 0);
    found->is_indexed = memory->index != X86_REG_INVALID;
    found->is_per_cpu = memory->segment == X86_REG_GS;
    bool touches = read->id != X86_INS_LEA && read->id != X86_INS_NOP && memory->segment != X86_REG_FS;
    found->touches_stack = touches && found->base == X86_STACK;
    found->touches_memory = touches && !found->touches_stack;
    found->atomic = found->touches_memory ? x86_atomic(read) : ATOMIC_NONE;
}

static void x86_read_move(const cs_insn *read, Instruction *found)
{
    const cs_x86_op *to = &read->detail->x86.operands[0], *from = to + 1;
    /* What an epilogue restores is not what the code after it has. */
    if (read->id == X86_INS_POP || read->detail->x86.op_count == 0 || to->type != X86_OP_REG ||
        !(to->access & CS_AC_WRITE))
        return;
    found->destination = x86_number(to->reg);
    found->move = MOVE_OTHER;
    bool copies = read->id == X86_INS_MOV || read->id == X86_INS_MOVABS;
    if (read->id == X86_INS_LEA || (copies && from->type == X86_OP_MEM)) {
        found->move = copies ? MOVE_LOAD : MOVE_ADDRESS;
    } else if (copies || (read->id == X86_INS_ADD && from->type == X86_OP_IMM)) {
        found->move = MOVE_ADDRESS;
        found->base = !copies                    ? found->destination
                      : from->type == X86_OP_REG ? x86_number(from->reg)
                                                 : ABSOLUTE;
        found->offset = from->type == X86_OP_IMM ? from->imm : 0;
    } else if (read->id == X86_INS_ADD) {
        found->move = MOVE_ADDRESS;
        found->base = found->destination;
        found->offset = 0;
        found->is_indexed = true;
    }
}

static Instruction x86_read(Decoder *decoder, const uint8_t *bytes, size_t length, uint64_t address)
{
    Instruction found = {.base = NO_REGISTER, .destination = NO_REGISTER};
    const cs_insn *read = decoder->read;
    if (!cs_disasm_iter(decoder->handle, &bytes, &length, &address, decoder->read)) {
        found.touches_memory = true; /* most likely a new vector instruction */
        return found;
    }
    found.size = read->size;
    found.flow = x86_flow(read);
    if (cs_insn_group(decoder->handle, read, CS_GRP_JUMP) && read->detail->x86.operands->type == X86_OP_IMM)
        found.target = (uint64_t)read->detail->x86.operands->imm;
    for (size_t i = 0; i < read->detail->x86.op_count; i++)
        if (read->detail->x86.operands[i].type == X86_OP_MEM)
            x86_read_memory(read, &read->detail->x86.operands[i].mem, &found);
    x86_read_move(read, &found);
    return found;
}

/* Capstone 4 knows none of Armv8.1's atomics, and these few fields lie in fixed places. */
static bool is_like(uint32_t word, uint32_t mask, uint32_t pattern)
{
    return (word & mask) == pattern;
}

static int64_t signed_field(uint32_t word, unsigned first, unsigned bits)
{
    int64_t field = word >> first & ((1U << bits) - 1);
    return field >> (bits - 1) ? field - ((int64_t)1 << bits) : field;
}

static Flow arm64_flow(uint32_t word)
{
    return is_like(word, 0xfc000000, 0x94000000) || is_like(word, 0xfeff0000, 0xd63f0000) ? FLOW_CALL
           : is_like(word, 0xffff0000, 0xd65f0000)                                        ? FLOW_RETURN
           : is_like(word, 0xffe0001f, 0xd4000001)                                        ? FLOW_SYSTEM_CALL
           : word == 0xd503203f || word == 0xd503205f ? FLOW_PAUSE /* yield, wfe */
           : is_like(word, 0xfc000000, 0x14000000) || is_like(word, 0xffff0000, 0xd61f0000) ? FLOW_JUMP
                                                                                            : FLOW_ON;
}

static uint64_t arm64_target(uint32_t word, uint64_t address)
{
    int64_t words = is_like(word, 0xfc000000, 0x14000000) ? signed_field(word, 0, 26) /* b */
                    : is_like(word, 0xff000000, 0x54000000) || is_like(word, 0x7e000000, 0x34000000)
                        ? signed_field(word, 5, 19)                                     /* b.cond, cbz */
                    : is_like(word, 0x7e000000, 0x36000000) ? signed_field(word, 5, 14) /* tbz */
                                                            : 0;
    return words ? address + (uint64_t)(words * ARM64_BYTES) : 0;
}

static AtomicKind arm64_atomic(uint32_t word)
{
    if (is_like(word, 0x3fa07c00, 0x08a07c00) || is_like(word, 0xbfa07c00, 0x08207c00) || /* cas, casp */
        is_like(word, 0x3fc00000, 0x08000000))                                            /* stxr, stxp */
        return ATOMIC_COMPARE_AND_SWAP;
    unsigned operation = word >> 12 & 0xf;
    if (!is_like(word, 0x3f200c00, 0x38200000) || operation > 8)
        return ATOMIC_NONE;
    return operation == 0                        ? ATOMIC_ADD
           : operation == 8                      ? ATOMIC_SWAP
           : operation == 3 && (word & 31) != 31 ? ATOMIC_TEST_AND_SET
                                                 : ATOMIC_BITS;
}

static void arm64_read_memory(uint32_t word, Instruction *found)
{
    unsigned scale = word >> 30;
    found->touches_stack = found->base == ARM64_STACK;
    found->touches_memory = !found->touches_stack;
    found->atomic = found->touches_memory ? arm64_atomic(word) : ATOMIC_NONE;
    found->is_indexed = is_like(word, 0x3b200c00, 0x38200800);
    if (is_like(word, 0x3f000000, 0x39000000))
        found->offset = (int64_t)(word >> 10 & 0xfff) << scale;
    else if (is_like(word, 0x3b200400, 0x38000000))
        found->offset = signed_field(word, 12, 9);
    else if (is_like(word, 0x3f800000, 0x29000000)) /* a pair */
        found->offset = signed_field(word, 15, 7) * (scale >> 1 ? 8 : 4);
    if (is_like(word, 0x3e400000, 0x38400000) || is_like(word, 0x3e400000, 0x28400000))
        found->move = scale >> 1 ? MOVE_LOAD : MOVE_OTHER;
}

static Instruction arm64_read(const uint8_t *bytes, uint64_t address)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    Instruction found = {ARM64_BYTES, arm64_flow(word), arm64_target(word, address),
                         .base = (int)(word >> 5 & 31), .destination = (int)(word & 31)};
    if (is_like(word, 0x0a000000, 0x08000000) && !is_like(word, 0x3b000000, 0x18000000)) {
        arm64_read_memory(word, &found);
    } else if (is_like(word, 0xff800000, 0x91000000)) { /* add of a constant */
        found.move = MOVE_ADDRESS;
        found.offset = (int64_t)(word >> 10 & 0xfff) << (word >> 22 & 1 ? 12 : 0);
    } else if (is_like(word, 0xffe0ffe0, 0xaa0003e0)) { /* mov */
        found.move = MOVE_ADDRESS;
        found.base = (int)(word >> 16 & 31);
    } else if (is_like(word, 0x9f000000, 0x90000000)) { /* adrp */
        found.move = MOVE_ADDRESS;
        found.base = ABSOLUTE;
        found.offset =
            (int64_t)(address & ~(uint64_t)0xfff) + (signed_field(word, 5, 19) * 4 + (word >> 29 & 3)) * 4096;
    } else if (is_like(word, 0xff000000, 0x8b000000)) { /* add of a register */
        found.move = MOVE_ADDRESS;
        found.is_indexed = true;
    } else if (is_like(word, 0x1c000000, 0x10000000) || is_like(word, 0x0e000000, 0x0a000000)) {
        found.move = MOVE_OTHER;
    }
    return found;
}

Instruction decoder_read(Decoder *decoder, const uint8_t *bytes, size_t length, uint64_t address)
{
    if (decoder->architecture == ARCHITECTURE_X86_64)
        return x86_read(decoder, bytes, length, address);
    return length >= ARM64_BYTES ? arm64_read(bytes, address) : (Instruction){0};
}

bool instruction_switches_task(Architecture architecture, const uint8_t *bytes)
{
    static const uint8_t in_switch_to_asm[] = {0x48, 0x8b, 0xa6},              /* mov OFFSET(%rsi), %rsp */
        in_cpu_switch_to[] = {0x1e, 0x01, 0x40, 0xf9, 0x3f, 0x01, 0x00, 0x91}; /* ldr lr, [x8]; mov sp, x9 */
    return architecture == ARCHITECTURE_X86_64
               ? memcmp(bytes, in_switch_to_asm, sizeof in_switch_to_asm) == 0
               : memcmp(bytes, in_cpu_switch_to, sizeof in_cpu_switch_to) == 0;
}

int first_argument_register(Architecture architecture)
{
    return architecture == ARCHITECTURE_X86_64 ? x86_number(X86_REG_RDI) : 0;
}

bool register_survives_calls(Architecture architecture, int number)
{
    enum { FIRST_SAVED_OF_ARM64 = 19 };
    if (architecture == ARCHITECTURE_ARM64)
        return number >= FIRST_SAVED_OF_ARM64;
    return number == x86_number(X86_REG_RBX) || number == x86_number(X86_REG_RBP) || number == X86_STACK ||
           number >= x86_number(X86_REG_R12);
}
