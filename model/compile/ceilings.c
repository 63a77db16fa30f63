/* Rates that something outside the server allows. */
#include <math.h>
#include <stdlib.h>

#include "model/compile/compiler.h"
#include "model/program/expected.h"

/* What a call does on average, under the scenario's own mix. */
typedef struct {
    double work;
    double *own_work; /* for each function */
    double *passes;   /* for each ceiling */
} Demand;

static void add_entry(const Program *program, const Expected *expected, uint32_t entry, double weight,
                      Demand *demand)
{
    for (uint32_t i = entry, end = entry == NONE ? 0 : program_entry_end(program, entry); i < end; i++) {
        const Op *op = &program->ops[i];
        if (op->code == OP_COMPUTE) {
            double work = weight * expected[i].count * op->amount.mean;
            demand->work += work;
            demand->own_work[program->frames[op->frame].function] += work;
        } else if (op->code == OP_PASS) {
            demand->passes[op->target] += weight * expected[i].count;
        }
    }
}

static Demand demand_of_call(Compiler *compiler)
{
    const Program *program = compiler->program;
    Demand demand = {.own_work = ARENA_NEW(&compiler->arena, double, program->function_count),
                     .passes =
                         ARENA_NEW(&compiler->arena, double, compiler->sections[SYMBOLS_CEILINGS].count)};
    Expected *expected = expected_of_ops(program);
    const uint32_t hooks[] = {program->server.on_arrival, program->server.on_dequeue,
                              program->server.on_reply};
    for (size_t i = 0; program->group_count && i < COUNT_OF(hooks); i++)
        add_entry(program, expected, hooks[i], 1, &demand);
    for (uint32_t i = 0; i < program->request_count; i++)
        add_entry(program, expected, program->requests[i].entry, program->weights[i], &demand);
    free(expected);
    return demand;
}

static double work_of(Compiler *compiler, const Demand *demand, const Node *functions)
{
    double work = functions ? 0 : demand->work;
    for (size_t i = 0; i < word_item_count(functions); i++) {
        const Node *name = word_item(functions, i);
        size_t function = name_map_get(&compiler->functions, name->text);
        if (function != NAME_MISSING)
            work += demand->own_work[function];
        else if (!compiler->scenario->edited)
            notes_add(compiler->notes, name->place,
                      "no function is named \"%s\", so it adds no work to this ceiling", name->text);
    }
    return work;
}

static bool compile_ceiling(Compiler *compiler, const Demand *demand, uint32_t index)
{
    const Node *node = symbol_at(compiler, SYMBOLS_CEILINGS, index)->node;
    const Node *description = word_field(node, "description");
    Ceiling *ceiling = ARRAY_PUSH(compiler->program->ceilings, compiler->program->ceiling_count);
    *ceiling = (Ceiling){.name = symbol_name(compiler, node->key),
                         .description = symbol_name(compiler, description ? description->text : node->key)};
    double cpus = 0;
    if (!field_number(compiler, node, "rate", UNIT_NUMBER, &ceiling->rate) ||
        !field_number(compiler, node, "cpus", UNIT_NUMBER, &cpus))
        return false;
    if ((ceiling->rate > 0) == (cpus > 0))
        return error_at(compiler->error, node->key_place,
                        "ceiling \"%s\" needs either a `rate` or `cpus`, above 0", node->key);
    ceiling->is_known = cpus == 0 && node->key[0] != '[';
    const Node *functions = word_field(node, "functions");
    if (functions && cpus == 0)
        return error_at(compiler->error, functions->key_place,
                        "`functions` goes with `cpus`, and not with `rate`");
    double work = work_of(compiler, demand, functions);
    if (cpus > 0)
        ceiling->rate =
            work > 0 && demand->passes[index] > 0 ? cpus * demand->passes[index] / work : INFINITY;
    return true;
}

bool ceilings_compile(Compiler *compiler)
{
    uint32_t count = compiler->sections[SYMBOLS_CEILINGS].count;
    Demand demand = count ? demand_of_call(compiler) : (Demand){0};
    for (uint32_t i = 0; i < count; i++)
        if (!compile_ceiling(compiler, &demand, i))
            return false;
    return true;
}
