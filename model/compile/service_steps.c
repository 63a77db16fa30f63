/* Steps on tables, allocators, queues, disks, ceilings and caches. */
#include "model/compile/steps.h"

bool step_lookup(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t index;
    if (!symbol_find(compiler, SYMBOLS_TABLES, operand, &index))
        return false;
    const Table *table = &compiler->program->tables[index];
    const Keyed *keyed = &compiler->tables[index];
    Pick sought = keyed->key.pick;
    LoopName name;
    Site inner;
    if (!access_read_at(compiler, site, &sought) ||
        !flow_enter_loop(compiler, site, table_mean_visits(table), &name, &inner))
        return false;
    uint32_t walk = steps_add_fork(compiler, site, OP_WALK, index);
    compiler->program->ops[walk].pick[AXIS_INSTANCE] = sought;
    access_add(compiler, &inner, OP_READ, keyed->object)->pick[AXIS_INSTANCE] =
        (Pick){PICK_LOOP, site->depth};
    Held before = compiler->held;
    if (!steps_write(compiler, &inner, node_get(site->step, "do")))
        return false;
    flow_close_loop(compiler, site, OP_WALK_NEXT, walk);
    return held_compare(compiler, &before, "is taken or released once for each entry of a chain");
}

/* A trip to the shared pool: the allocator's hook, or else work on a batch under its lock. */
static bool write_trip(Compiler *compiler, const Site *site, uint32_t index, const char *hook, uint32_t test)
{
    const Node *allocator = symbol_at(compiler, SYMBOLS_ALLOCATORS, index)->node;
    const Node *steps = word_field(allocator, hook), *name = word_field(allocator, "lock");
    Held before = compiler->held;
    uint32_t lock = NONE;
    if (steps && !steps_expand(compiler, site, SYMBOLS_ALLOCATORS, index, steps))
        return false;
    if (!steps &&
        ((name && !lock_acquire(compiler, site, name, false, &lock)) ||
         !steps_add_work(compiler, site, allocator, "per_item", compiler->program->allocators[index].batch) ||
         (name && !lock_release(compiler, site, lock))))
        return false;
    steps_add(compiler, site, OP_JUMP, 0)->jump = test;
    steps_land(compiler, test);
    return held_compare(compiler, &before, "is taken or released only when an allocator refills or drains");
}

static bool add_list_op(Compiler *compiler, const Site *site, const Node *operand, OpCode code,
                        uint32_t *index)
{
    Distribution items = {.mean = 1};
    if (!symbol_find(compiler, SYMBOLS_ALLOCATORS, operand, index) ||
        !field_distribution(compiler, site->step, "count", UNIT_NUMBER, &items))
        return false;
    if (items.shape == SHAPE_FIXED) {
        uint32_t count = 1;
        if (!field_count(compiler, site->step, "count", 0, LIMIT_INSTANCES, &count))
            return false;
        items.mean = count;
    }
    steps_add(compiler, site, code, *index)->amount = items;
    return items.mean <= LIMIT_INSTANCES ||
           error_at(compiler->error, node_get(site->step, "count")->place,
                    "count is %.15g on average, above the limit of %d", items.mean, LIMIT_INSTANCES);
}

bool step_allocate(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t index, test = compiler->program->op_count;
    return add_list_op(compiler, site, operand, OP_ALLOCATE, &index) &&
           write_trip(compiler, site, index, "on_refill", test);
}

bool step_free(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t index;
    return add_list_op(compiler, site, operand, OP_FREE, &index) &&
           write_trip(compiler, site, index, "on_drain", steps_add_fork(compiler, site, OP_DRAIN, index));
}

/* The worker starts with no locks and outside the deferring thread's loops. */
static bool write_deferred(Compiler *compiler, const Site *site, uint32_t index)
{
    const Node *queue = symbol_at(compiler, SYMBOLS_QUEUES, index)->node;
    Site worker = *site;
    worker.depth = 0;
    worker.loops = NULL;
    worker.queue = queue;
    worker.role = site->role == ROLE_INTERRUPT ? ROLE_CALL : site->role;
    Site hook = worker;
    if (word_field(queue, "on_work"))
        hook.frame = steps_frame(compiler, symbol_function(compiler, queue->key), site->frame);
    if (!steps_expand(compiler, &hook, SYMBOLS_QUEUES, index, node_get(queue, "on_work")) ||
        !steps_write(compiler, &worker, node_get(site->step, "do")))
        return false;
    steps_add(compiler, &worker, OP_END, 0);
    return held_compare(compiler, &(Held){0}, "is still held when the deferred work ends");
}

static bool read_wait(Compiler *compiler, const Site *site, Op *defer)
{
    const Node *queue = symbol_at(compiler, SYMBOLS_QUEUES, defer->target)->node;
    if (!evaluate_flag(word_field(site->step, "wait"), &defer->waits, compiler->error))
        return false;
    if (defer->waits && site->queue == queue)
        return error_at(compiler->error, site->step->place,
                        "a worker of \"%s\" waits for its own queue, which stops once all its workers do so; "
                        "use another queue",
                        queue->key);
    return !defer->waits || steps_may_block(compiler, site, "`wait`");
}

bool step_defer(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t index;
    if (!symbol_find(compiler, SYMBOLS_QUEUES, operand, &index) ||
        !steps_expand(compiler, site, SYMBOLS_QUEUES, index,
                      node_get(symbol_at(compiler, SYMBOLS_QUEUES, index)->node, "on_queue")))
        return false;
    uint32_t defer = steps_add_fork(compiler, site, OP_DEFER, index);
    Held held = compiler->held;
    bool took_time = compiler->takes_time;
    compiler->held.count = 0;
    if (!read_wait(compiler, site, &compiler->program->ops[defer]) || !write_deferred(compiler, site, index))
        return false;
    compiler->held = held;
    compiler->takes_time = compiler->program->ops[defer].waits ? compiler->takes_time : took_time;
    steps_land(compiler, defer);
    return true;
}

bool step_disk(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t index;
    if (!symbol_find(compiler, SYMBOLS_DISKS, operand, &index) || !steps_may_block(compiler, site, "`disk`"))
        return false;
    Op *op = steps_add(compiler, site, OP_DISK, index);
    op->scatters = !word_field(site->step, "at");
    return access_read_at(compiler, site, &op->pick[0]) && field_mode(compiler, site->step, &op->shared) &&
           field_distribution(compiler, site->step, "bytes", UNIT_BYTES, &op->amount);
}

bool step_pass(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t index;
    return symbol_find(compiler, SYMBOLS_CEILINGS, operand, &index) &&
           steps_add(compiler, site, OP_PASS, index);
}

static uint32_t add_slot_op(Compiler *compiler, const Site *site, OpCode code, uint32_t cache, Pick key)
{
    Op *op = access_add(compiler, site, code, compiler->caches[cache].object);
    op->pick[AXIS_COPY] = key;
    if (code == OP_CACHED || code == OP_INVALIDATE)
        op->target = cache;
    return compiler->program->op_count - 1;
}

bool step_cached(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t cache;
    if (!symbol_find(compiler, SYMBOLS_CACHES, operand, &cache))
        return false;
    Pick key = compiler->caches[cache].key.pick;
    if (!access_read_at(compiler, site, &key))
        return false;
    add_slot_op(compiler, site, OP_READ, cache, key);
    uint32_t test = add_slot_op(compiler, site, OP_CACHED, cache, key);
    Held before = compiler->held;
    if (!steps_write(compiler, site, node_get(site->step, "do")))
        return false;
    add_slot_op(compiler, site, OP_WRITE, cache, key);
    uint32_t skip = steps_add_fork(compiler, site, OP_JUMP, 0);
    steps_land(compiler, test);
    Held missed = compiler->held;
    compiler->held = before;
    if (!steps_write(compiler, site, node_get(site->step, "on_hit")))
        return false;
    steps_land(compiler, skip);
    return held_compare(compiler, &missed, "is held after only one of a cache's hit and miss");
}

bool step_invalidate(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t cache;
    if (!symbol_find(compiler, SYMBOLS_CACHES, operand, &cache))
        return false;
    Pick key = compiler->caches[cache].key.pick;
    /* Background work draws keys, but it has no client or connection of its own to forget. */
    if (site->role == ROLE_BACKGROUND && key.kind != PICK_KEY)
        key = (Pick){PICK_CONSTANT, 0};
    if (word_reads(node_get(site->step, "at"), "all"))
        key = (Pick){PICK_CONSTANT, 0};
    else if (!access_read_at(compiler, site, &key))
        return false;
    add_slot_op(compiler, site, OP_INVALIDATE, cache, key);
    return true;
}
