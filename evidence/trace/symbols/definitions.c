#include "evidence/trace/symbols/definitions.h"

#include <stdlib.h>

enum {
    LANDING_PAD_BYTES = 4, /* after which a kernel has its call of __fentry__ */
    LONGEST_FUNCTION = 1 << 16
};

typedef struct FlowNode {
    uint64_t address;
    Instruction read;
    const struct FlowNode *source; /* one that leads here; NULL for the first */
} FlowNode;

typedef struct {
    FlowNode *nodes;
    size_t count;
} FunctionFlow;

static int holds_address(const void *address, const void *element)
{
    const FlowNode *node = element;
    uint64_t at = *(const uint64_t *)address;
    return (at >= node->address + MAX(node->read.size, 1)) - (at < node->address);
}

static FlowNode *node_at(const FunctionFlow *flow, uint64_t address)
{
    return flow->count ? bsearch(&address, flow->nodes, flow->count, sizeof *flow->nodes, holds_address)
                       : NULL;
}

/* A jump from before is a sure way in, and leads out of a loop. What nothing is seen to lead to, such as a
 * case of a switch, is taken to follow what lies before it. */
static void find_sources(const FunctionFlow *flow)
{
    for (size_t i = flow->count; i-- > 0;) {
        FlowNode *target = node_at(flow, flow->nodes[i].read.target);
        if (target && target != flow->nodes)
            target->source = &flow->nodes[i];
    }
    bool is_reached = true;
    for (size_t i = 1; i < flow->count; i++) {
        FlowNode *node = &flow->nodes[i];
        bool falls = is_reached && node[-1].read.flow != FLOW_JUMP && node[-1].read.flow != FLOW_RETURN;
        is_reached = falls || node->source;
        if (!node->source || (falls && node->source >= node))
            node->source = node - 1;
    }
}

static const FunctionFlow *flow_of(Decoder *decoder, ElfFile *file, const ElfSymbol *function)
{
    FunctionFlow *flow = g_hash_table_lookup(file->flows, function);
    if (flow)
        return flow;
    g_hash_table_insert(file->flows, (gpointer)function, flow = ARENA_NEW(file->arena, FunctionFlow, 1));
    size_t length = 0;
    const uint8_t *bytes = elf_bytes_at(file, function->start, &length);
    for (uint64_t at = 0; bytes && at < MIN(MIN(function->size, length), LONGEST_FUNCTION);) {
        FlowNode node = {function->start + at,
                         .read = decoder_read(decoder, bytes + at, length - at, function->start + at)};
        *ARENA_PUSH(file->arena, flow->nodes, flow->count) = node;
        at += MAX(node.read.size, 1);
    }
    find_sources(flow);
    return flow;
}

Instruction definition_before(Decoder *decoder, FileAddress *code, int number)
{
    const ElfSymbol *function = elf_symbol_at(code->file, code->address);
    const FunctionFlow *flow = function ? flow_of(decoder, code->file, function) : NULL;
    const FlowNode *node = flow ? node_at(flow, code->address) : NULL;
    for (size_t steps = 0; node && steps < flow->count; steps++) {
        if (!(node = node->source))
            return (Instruction){.move = MOVE_NONE};
        if (node->read.flow == FLOW_CALL && node->address - function->start > LANDING_PAD_BYTES &&
            !register_survives_calls(decoder_architecture(decoder), number))
            break;
        if (node->read.move != MOVE_NONE && node->read.destination == number) {
            code->address = node->address;
            return node->read;
        }
    }
    return (Instruction){.move = MOVE_OTHER};
}
