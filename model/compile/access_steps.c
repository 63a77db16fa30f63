/* Loads, stores and atomics, and the instance that each goes to. */
#include <ctype.h>
#include <string.h>

#include "model/compile/steps.h"

static bool looks_numeric(const Node *node)
{
    if (node->kind != NODE_SCALAR)
        return !node_get(node, "cpus");
    return isdigit((unsigned char)node->text[0]) || (node->text[0] && strchr("$(-+.", node->text[0]));
}

static bool refuse_at(Compiler *compiler, const Site *site, const Node *at)
{
    Nearest nearest = {.typed = at->text};
    for (const LoopName *loop = site->loops; loop; loop = loop->outer)
        nearest_offer(&nearest, loop->name);
    scope_offer_names(compiler, &nearest);
    error_set(compiler->error, ERROR_INPUT, at->place,
              "no key, scope or enclosing loop index is named \"%s\"", at->text);
    return nearest_suggest(&nearest, compiler->error);
}

bool access_read_at(Compiler *compiler, const Site *site, Pick *pick)
{
    const Node *at = word_field(site->step, "at");
    if (!at)
        return true;
    for (const LoopName *loop = site->loops; loop; loop = loop->outer)
        if (word_reads(at, loop->name)) {
            *pick = (Pick){PICK_LOOP, loop->depth};
            return true;
        }
    bool is_scope = at->kind == NODE_SCALAR && scope_exists(compiler, at->text);
    if (!is_scope && looks_numeric(at)) {
        *pick = (Pick){PICK_CONSTANT, 0};
        return field_count(compiler, site->step, "at", 0, LIMIT_INSTANCES, &pick->which);
    }
    if (!is_scope && at->kind == NODE_SCALAR) {
        /* A function that nothing calls may mean the index of a loop in a caller yet to be written. */
        bool callers_loop =
            compiler->checking_only && name_map_get(&compiler->loop_names, at->text) != NAME_MISSING;
        return callers_loop || refuse_at(compiler, site, at);
    }
    Scope scope;
    if (!scope_read(compiler, at, &scope))
        return false;
    *pick = scope.pick;
    return true;
}

Op *access_add(Compiler *compiler, const Site *site, OpCode code, uint32_t object)
{
    uint32_t lock = compiler->program->objects[object].lock;
    Op *op = steps_add(compiler, site, code, lock == NONE ? object : lock);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        op->pick[axis] = compiler->extents[object].axes[axis].pick;
    return op;
}

static bool is_global(const Compiler *compiler, uint32_t object, int axis)
{
    return scope_equal(compiler->extents[object].axes[axis], SCOPE_GLOBAL);
}

bool access_add_at(Compiler *compiler, const Site *site, OpCode code, uint32_t object)
{
    const Node *at = word_field(site->step, "at");
    bool only_copies = is_global(compiler, object, AXIS_INSTANCE);
    if (at && only_copies && is_global(compiler, object, AXIS_COPY))
        notes_add(compiler->notes, at->key_place,
                  "`at` does nothing here: \"%s\" has no `per`, so there is only one",
                  compiler->names.bytes + compiler->program->objects[object].name);
    Op *op = access_add(compiler, site, code, object);
    return access_read_at(compiler, site, &op->pick[only_copies ? AXIS_COPY : AXIS_INSTANCE]);
}

static bool add_every_copy(Compiler *compiler, const Site *site, OpCode code, uint32_t object)
{
    uint32_t copies = compiler->program->objects[object].count[AXIS_COPY];
    Site inner;
    if (!flow_enter_loop(compiler, site, copies, NULL, &inner))
        return false;
    uint32_t loop = steps_add_fork(compiler, site, OP_LOOP, 0);
    compiler->program->ops[loop].amount.mean = copies;
    if (!access_add_at(compiler, &inner, code, object))
        return false;
    compiler->program->ops[loop + 1].pick[AXIS_COPY] = (Pick){PICK_LOOP, site->depth};
    flow_close_loop(compiler, site, OP_NEXT, loop);
    return true;
}

static bool write_access(Compiler *compiler, const Site *site, const Node *operand, OpCode code)
{
    enum { COPIES_OWN, COPIES_FIRST, COPIES_ALL, COPIES_NEEDED };
    static const char *const choices[] = {"own", "first", "all", "needed"};
    size_t which = COPIES_OWN;
    uint32_t object;
    if (!symbol_find(compiler, SYMBOLS_DATA, operand, &object) ||
        !word_choose(word_field(site->step, "copies"), "choice of copies", choices, COUNT_OF(choices), &which,
                     compiler->error))
        return false;
    Scope copies = compiler->extents[object].axes[AXIS_COPY];
    if (copies.count > 1 &&
        (which == COPIES_ALL || (which == COPIES_NEEDED && !held_includes_copy(compiler, copies))))
        return add_every_copy(compiler, site, code, object);
    if (!access_add_at(compiler, site, code, object))
        return false;
    if (which == COPIES_FIRST)
        compiler->program->ops[compiler->program->op_count - 1].pick[AXIS_COPY] = (Pick){PICK_CONSTANT, 0};
    return true;
}

bool step_read(Compiler *compiler, const Site *site, const Node *operand)
{
    return write_access(compiler, site, operand, OP_READ);
}

bool step_write(Compiler *compiler, const Site *site, const Node *operand)
{
    return write_access(compiler, site, operand, OP_WRITE);
}

bool step_increment(Compiler *compiler, const Site *site, const Node *operand)
{
    return write_access(compiler, site, operand, OP_INCREMENT);
}

bool step_atomic(Compiler *compiler, const Site *site, const Node *operand)
{
    return write_access(compiler, site, operand, OP_ATOMIC);
}

bool step_cas(Compiler *compiler, const Site *site, const Node *operand)
{
    return write_access(compiler, site, operand, OP_CAS);
}
