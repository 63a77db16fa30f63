/* Loops and branches. */
#include <math.h>

#include "model/compile/steps.h"

bool flow_enter_loop(Compiler *compiler, const Site *site, double turns, LoopName *name, Site *inner)
{
    *inner = *site;
    inner->depth++;
    inner->turns *= fmax(turns, 1);
    inner->never |= turns == 0;
    if (site->depth == LIMIT_LOOP_DEPTH)
        return error_at(compiler->error, site->step->place,
                        "repeats and lookups nest past the limit of %d loops", LIMIT_LOOP_DEPTH);
    if (inner->turns > LIMIT_REPEATS)
        return error_at(
            compiler->error, site->step->place,
            "with the loops around it, this would repeat %g times, over the limit of %d nested repeats",
            inner->turns, LIMIT_REPEATS);
    const Node *as = word_field(site->step, "as");
    if (!as || !name)
        return true;
    if (!word_expect(as, "loop index", compiler->error))
        return false;
    *name = (LoopName){as->text, site->depth, site->loops};
    inner->loops = name;
    return true;
}

void flow_close_loop(Compiler *compiler, const Site *site, OpCode code, uint32_t opening)
{
    steps_add(compiler, site, code, compiler->program->ops[opening].target)->jump = opening + 1;
    steps_land(compiler, opening);
}

bool step_repeat(Compiler *compiler, const Site *site, const Node *operand)
{
    Program *program = compiler->program;
    const Node *body = node_get(site->step, "do");
    Distribution turns = {0};
    if (!field_distribution(compiler, site->step, operand->key, UNIT_NUMBER, &turns))
        return false;
    if (turns.shape == SHAPE_FIXED && turns.mean == 1 && !word_field(site->step, "as"))
        return steps_write(compiler, site, body);

    LoopName name;
    Site inner;
    if (!flow_enter_loop(compiler, site, turns.mean, &name, &inner))
        return false;
    Held before = compiler->held;
    uint32_t loop = steps_add_fork(compiler, site, OP_LOOP, 0);
    program->ops[loop].amount = turns;
    if (!steps_write(compiler, &inner, body) || !held_repeat(compiler, site, &before, &turns))
        return false;
    if (program->op_count == loop + 1)
        program->op_count = loop;
    else
        flow_close_loop(compiler, site, OP_NEXT, loop);
    return true;
}

static bool write_branches(Compiler *compiler, const Site *taken, const Site *other, uint32_t test)
{
    const Node *otherwise = word_field(taken->step, "else");
    Held before = compiler->held;
    if (!steps_write(compiler, taken, node_get(taken->step, "do")))
        return false;
    Held after = compiler->held;
    compiler->held = before;
    uint32_t skip = otherwise ? steps_add_fork(compiler, taken, OP_JUMP, 0) : test;
    steps_land(compiler, test);
    if (!steps_write(compiler, other, otherwise))
        return false;
    steps_land(compiler, skip);
    return held_compare(compiler, &after, "is held after one side of a branch and not after the other");
}

bool flow_branch(Compiler *compiler, const Site *site, uint32_t test)
{
    return write_branches(compiler, site, site, test);
}

bool step_chance(Compiler *compiler, const Site *site, const Node *operand)
{
    double chance = 0;
    if (!evaluate_chance(compiler->evaluator, operand, &chance, compiler->error))
        return false;
    ChanceGroup group = {node_get_text(site->step, "group"), site->groups};
    for (const ChanceGroup *outer = site->groups; group.name && outer; outer = outer->outer)
        if (strcmp(outer->name, group.name) == 0)
            return steps_write(compiler, site, word_field(site->step, "else"));
    uint32_t test = steps_add_fork(compiler, site, OP_CHANCE, 0);
    compiler->program->ops[test].amount.mean = chance;
    Site taken = *site, other = *site;
    taken.never |= chance == 0;
    other.never |= chance == 1;
    other.groups = group.name ? &group : site->groups;
    return write_branches(compiler, &taken, &other, test);
}

/* A step has one ticker however many paths call it, as a static variable would; `ticker` shares one. */
static bool find_ticker(Compiler *compiler, const Site *site, OpCode code, uint32_t *ticker)
{
    const Node *name = word_field(site->step, "ticker");
    if (name && !word_expect(name, "ticker", compiler->error))
        return false;
    const char *label = name ? arena_format(&compiler->arena, "%d %s", code, name->text)
                             : arena_format(&compiler->arena, "@%p", (const void *)site->step);
    size_t known = name_map_get(&compiler->tickers, label);
    if (known == NAME_MISSING) {
        known = compiler->program->ticker_count++;
        name_map_put(&compiler->tickers, label, known);
    }
    *ticker = (uint32_t)known;
    return true;
}

bool step_every(Compiler *compiler, const Site *site, const Node *operand)
{
    Quantity typed;
    if (!evaluate_quantity(compiler->evaluator, operand, &typed, compiler->error))
        return false;
    OpCode code = typed.unit == UNIT_NUMBER ? OP_EVERY : OP_EVERY_TIME;
    uint32_t count = 1, ticker;
    double period = 0;
    if (!(code == OP_EVERY ? field_count(compiler, site->step, operand->key, 1, UINT32_MAX, &count)
                           : field_number(compiler, site->step, operand->key, UNIT_TIME, &period)) ||
        !find_ticker(compiler, site, code, &ticker))
        return false;
    uint32_t test = steps_add_fork(compiler, site, code, ticker);
    compiler->program->ops[test].amount.mean = code == OP_EVERY ? count : period;
    return flow_branch(compiler, site, test);
}

static bool is_on_call_path(const Compiler *compiler, const Site *site, const char *name)
{
    const Frame *frames = compiler->program->frames;
    size_t function = name_map_get(&compiler->functions, name);
    for (uint32_t frame = site->frame; frame != NONE; frame = frames[frame].caller)
        if (frames[frame].function == function)
            return true;
    return false;
}

bool step_inside(Compiler *compiler, const Site *site, const Node *operand)
{
    bool inside = false;
    for (size_t i = 0; i < word_item_count(operand); i++) {
        const Node *name = word_item(operand, i);
        uint32_t function;
        bool is_request =
            name->kind == NODE_SCALAR && node_get(compiler->sections[SYMBOLS_REQUESTS].map, name->text);
        if (!is_request && !symbol_find(compiler, SYMBOLS_FUNCTIONS, name, &function))
            return false;
        inside |= is_on_call_path(compiler, site, name->text);
    }
    compiler->skipped_steps = true;
    if (compiler->checking_only && !steps_write(compiler, site, node_get(site->step, inside ? "else" : "do")))
        return false;
    return steps_write(compiler, site, node_get(site->step, inside ? "do" : "else"));
}
