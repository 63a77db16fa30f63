/* Lists of steps, calls and private work. */
#include "model/compile/steps.h"

#include <string.h>

#include "base/hash.h"

static bool costs_time(OpCode code)
{
    return code <= OP_ACQUIRE || code == OP_IF_FREE || code == OP_DISK || code == OP_SLEEP;
}

Op *steps_add(Compiler *compiler, const Site *site, OpCode code, uint32_t target)
{
    Op *op = ARRAY_PUSH(compiler->program->ops, compiler->program->op_count);
    op->code = code;
    op->target = target;
    op->jump = NONE;
    op->frame = site->frame;
    op->depth = site->depth;
    op->salt = hash_mix(site->salt, code);
    compiler->takes_time |= costs_time(code) && !site->never;
    return op;
}

uint32_t steps_add_fork(Compiler *compiler, const Site *site, OpCode code, uint32_t target)
{
    steps_add(compiler, site, code, target);
    return compiler->program->op_count - 1;
}

void steps_land(Compiler *compiler, uint32_t from)
{
    compiler->program->ops[from].jump = compiler->program->op_count;
}

uint32_t steps_frame(Compiler *compiler, uint32_t function, uint32_t caller)
{
    Program *program = compiler->program;
    const char *label = arena_format(&compiler->arena, "%x %x", function, caller);
    size_t known = name_map_get(&compiler->frames, label);
    if (known != NAME_MISSING)
        return (uint32_t)known;
    name_map_put(&compiler->frames, label, program->frame_count);
    *ARRAY_PUSH(program->frames, program->frame_count) = (Frame){function, caller};
    return program->frame_count - 1;
}

bool steps_may_block(Compiler *compiler, const Site *site, const char *what)
{
    return site->role != ROLE_INTERRUPT || error_at(compiler->error, site->step->place,
                                                    "%s blocks, but this step runs in the receive interrupt "
                                                    "(on_arrival); move it to on_dequeue or "
                                                    "defer it",
                                                    what);
}

bool steps_add_work(Compiler *compiler, const Site *site, const Node *map, const char *key, double times)
{
    Distribution work = {0};
    if (!field_distribution(compiler, map, key, UNIT_TIME, &work))
        return false;
    work.mean *= times * (work.in_cycles ? 1 : compiler->work_scale);
    if (work.mean > LIMIT_SIMULATED_SECONDS)
        return error_at(compiler->error, node_get(map, key)->place,
                        "this comes to %g s of work, over the limit of %d simulated seconds", work.mean,
                        LIMIT_SIMULATED_SECONDS);
    if (work.mean >= LIMIT_SHORTEST_SECONDS)
        steps_add(compiler, site, OP_COMPUTE, 0)->amount = work;
    return true;
}

static double part_done_here(const Site *site)
{
    return 1 - site->done_before - site->done_after;
}

bool step_compute(Compiler *compiler, const Site *site, const Node *operand)
{
    return steps_add_work(compiler, site, site->step, operand->key, part_done_here(site));
}

bool step_sleep(Compiler *compiler, const Site *site, const Node *operand)
{
    Distribution time = {0};
    if (!field_distribution(compiler, site->step, operand->key, UNIT_TIME, &time))
        return false;
    time.mean *= part_done_here(site);
    if (time.mean < LIMIT_SHORTEST_SECONDS)
        return true;
    steps_add(compiler, site, OP_SLEEP, 0)->amount = time;
    return steps_may_block(compiler, site, "`sleep`");
}

static void append_cycle(Compiler *compiler, uint32_t frame, uint32_t function)
{
    const Frame *at = &compiler->program->frames[frame];
    if (at->function != function && at->caller != NONE)
        append_cycle(compiler, at->caller, function);
    error_append(compiler->error, "%s -> ",
                 compiler->names.bytes + compiler->program->functions[at->function].name);
}

static bool refuse_recursion(Compiler *compiler, const Site *site, SymbolKind kind, uint32_t index)
{
    const char *name = symbol_at(compiler, kind, index)->node->key;
    error_set(compiler->error, ERROR_INPUT, site->step->place,
              "%s \"%s\" is recursive, which is not allowed; use `repeat` for a bounded depth",
              symbol_noun(kind), name);
    if (kind == SYMBOLS_FUNCTIONS) {
        error_append(compiler->error, " (");
        append_cycle(compiler, compiler->program->frames[site->frame].caller, index);
        error_append(compiler->error, "%s)", name);
    }
    return false;
}

bool steps_expand(Compiler *compiler, const Site *site, SymbolKind kind, uint32_t index, const Node *steps)
{
    Symbol *symbol = symbol_at(compiler, kind, index);
    if (symbol->expanding)
        return refuse_recursion(compiler, site, kind, index);
    if (compiler->checking_only && symbol->expanded && kind == SYMBOLS_FUNCTIONS)
        return true;
    Site inner = *site;
    inner.path = site->salt;
    symbol->expanding = true;
    bool ok = steps_write(compiler, &inner, steps);
    symbol->expanding = false;
    symbol->expanded = true;
    return ok;
}

bool step_call(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t function;
    if (!symbol_find(compiler, SYMBOLS_FUNCTIONS, operand, &function))
        return false;
    Site inner = *site;
    inner.frame = steps_frame(compiler, function, site->frame);
    return steps_expand(compiler, &inner, SYMBOLS_FUNCTIONS, function,
                        symbol_at(compiler, SYMBOLS_FUNCTIONS, function)->node) &&
           steps_write(compiler, &inner, node_get(site->step, "do"));
}

/* One draw, the same at each place, says where the step is done; so it is done just once. */
static bool write_by_chance(Compiler *compiler, const Site *site, const StepVerb *row, const Node *operand)
{
    Site draw = *site, whole = *site;
    draw.salt = hash_text(site->salt, "outside");
    whole.done_before = whole.done_after = 0;
    bool is_first = site->done_before == 0;
    uint32_t test = steps_add_fork(compiler, &draw, OP_CHANCE, 0);
    compiler->program->ops[test].amount.mean = is_first ? 1 - site->done_after : site->done_before;
    uint32_t past = test;
    if (!is_first) {
        past = steps_add_fork(compiler, &draw, OP_JUMP, 0);
        steps_land(compiler, test);
    }
    if (!row->write(compiler, &whole, operand))
        return false;
    steps_land(compiler, past);
    return true;
}

static bool write_part(Compiler *compiler, const Site *site, const StepVerb *row, const Node *operand)
{
    if (row->parting == PARTING_DIVIDED || part_done_here(site) == 1)
        return row->write(compiler, site, operand);
    if (row->parting == PARTING_FIRST)
        return site->done_before > 0 || row->write(compiler, site, operand);
    return write_by_chance(compiler, site, row, operand);
}

static bool write_step(Compiler *compiler, const Site *site)
{
    const Node *step = site->step;
    if (++compiler->steps_seen > LIMIT_STEPS)
        return error_at(compiler->error, step->place,
                        "with every call written out, the scenario is over the limit of %d steps",
                        LIMIT_STEPS);
    for (size_t i = 0; step->kind == NODE_MAP && i < step->count; i++)
        for (const StepVerb *row = compiler->verbs; row->verb; row++) {
            const Node *operand = step->items[i];
            if (strcmp(operand->key, row->verb) != 0)
                continue;
            if (operand->kind == NODE_NULL)
                return error_at(compiler->error, operand->key_place, "`%s` needs a value", operand->key);
            return write_part(compiler, site, row, operand);
        }
    return error_at(compiler->error, step->place,
                    "expected a step here, such as {compute: 1us} or {read: NAME}");
}

bool steps_write(Compiler *compiler, const Site *parent, const Node *steps)
{
    if (steps && steps->kind == NODE_MAP)
        steps = node_get(steps, "do");
    if (!steps || steps->kind == NODE_NULL)
        return true;
    if (steps->kind != NODE_LIST)
        return error_at(compiler->error, steps->place,
                        "expected a list of steps here, such as [{compute: 1us}]");
    if (parent->nesting == LIMIT_STEP_DEPTH)
        return error_at(compiler->error, steps->place, "calls and blocks nest past the limit of %d levels",
                        LIMIT_STEP_DEPTH);
    Site site = *parent;
    site.nesting++;
    site.list = ++compiler->lists_seen;
    for (size_t i = 0; i < steps->count; i++) {
        site.step = steps->items[i];
        site.salt = site.step->id ? hash_mix(site.path, site.step->id) : hash_mix(~parent->salt, i);
        if (!write_step(compiler, &site))
            return false;
    }
    return true;
}
