/* The things that steps name, other than variables and functions. */
#include <math.h>

#include "model/compile/compiler.h"

enum { HTM_RETRIES = 3, HTM_LINES = 512, MOST_RETRIES = 1000, PAGE_BATCH = 63, BATCHES_TO_HIGH = 6 };

#define RCU_WRITER_SECONDS 100e-9

static bool read_lock_kinds(Compiler *compiler, const Node *node, Lock *lock)
{
    const Node *base = word_field(node, "base");
    lock->kind = lock->base = LOCK_DEFAULT;
    if (!word_lock_kind(word_field(node, "kind"), &lock->kind, compiler->error) ||
        !word_lock_kind(base, &lock->base, compiler->error))
        return false;
    if (base && lock_traits[lock->base].readers_share)
        return error_at(compiler->error, base->place,
                        "%s cannot be a `base`; writers need an exclusive kind, such as qspinlock or mutex",
                        base->text);
    if (!lock_traits[lock->kind].readers_share)
        lock->base = lock->kind;
    return true;
}

static uint32_t function_or_none(Compiler *compiler, const char *name)
{
    return name ? symbol_function(compiler, name) : NONE;
}

static bool compile_lock(Compiler *compiler, const Node *node, uint32_t index)
{
    Program *program = compiler->program;
    Lock *lock = ARRAY_PUSH(program->locks, program->lock_count);
    lock->object = compiler->sections[SYMBOLS_DATA].count + index;
    lock->name = program->objects[lock->object].name;
    program->objects[lock->object].lock = index;
    if (!read_lock_kinds(compiler, node, lock))
        return false;

    const Node *symbol = word_field(node, "symbol");
    if (symbol && !word_expect(symbol, "function", compiler->error))
        return false;
    const LockTraits *waiting = &lock_traits[lock_traits[lock->kind].has_base ? lock->base : lock->kind];
    lock->symbol = function_or_none(compiler, symbol ? symbol->text : waiting->queue_symbol);
    for (size_t shared = 0; shared < COUNT_OF(lock->head_symbols); shared++)
        lock->head_symbols[shared] =
            function_or_none(compiler, symbol ? symbol->text : waiting->head_symbols[shared]);
    lock->retries = lock_traits[lock->kind].transactional ? HTM_RETRIES : 1;
    lock->spin = waiting->spin;
    lock->capacity = HTM_LINES;
    lock->spinners = LIMIT_THREADS;
    lock->writer_cost = RCU_WRITER_SECONDS;
    return evaluate_flag(word_field(node, "preemptible"), &lock->preemptible, compiler->error) &&
           field_count(compiler, node, "retries", 0, MOST_RETRIES, &lock->retries) &&
           field_count(compiler, node, "spinners", 0, LIMIT_THREADS, &lock->spinners) &&
           field_count(compiler, node, "capacity", 1, LIMIT_INSTANCES, &lock->capacity) &&
           field_number(compiler, node, "spin", UNIT_TIME, &lock->spin) &&
           field_number(compiler, node, "nap", UNIT_TIME, &lock->nap) &&
           field_number(compiler, node, "handover", UNIT_TIME, &lock->handover) &&
           field_number(compiler, node, "writer_cost", UNIT_TIME, &lock->writer_cost) &&
           field_number(compiler, node, "grace", UNIT_TIME, &lock->grace);
}

static bool compile_table(Compiler *compiler, const Node *node, uint32_t index)
{
    Table *table = ARRAY_PUSH(compiler->program->tables, compiler->program->table_count);
    Keyed *keyed = &compiler->tables[index];
    table->name = symbol_name(compiler, node->key);
    if (!scope_read(compiler, word_field(node, "key"), &keyed->key))
        return false;
    table->entries = table->buckets = keyed->key.count;
    if (!field_count(compiler, node, "buckets", 1, LIMIT_INSTANCES, &table->buckets))
        return false;

    const Node *entry = word_field(node, "entry");
    if (!entry)
        return layout_add(compiler, node, (ObjectExtent){{keyed->key, SCOPE_GLOBAL}}, &keyed->object);
    if (!symbol_find(compiler, SYMBOLS_DATA, entry, &keyed->object))
        return false;
    if (!scope_equal(compiler->extents[keyed->object].axes[AXIS_INSTANCE], keyed->key))
        return error_at(compiler->error, entry->place,
                        "\"%s\" is the entry of table \"%s\", so its `per` must be the table's `key`",
                        entry->text, node->key);
    return true;
}

static bool compile_allocator(Compiler *compiler, const Node *node, uint32_t index)
{
    Allocator *allocator = ARRAY_PUSH(compiler->program->allocators, compiler->program->allocator_count);
    *allocator = (Allocator){.name = symbol_name(compiler, node->key), .batch = PAGE_BATCH};
    if (!field_count(compiler, node, "batch", 1, LIMIT_INSTANCES, &allocator->batch))
        return false;
    allocator->high = BATCHES_TO_HIGH * allocator->batch;
    if (!field_count(compiler, node, "high", 1, BATCHES_TO_HIGH * LIMIT_INSTANCES, &allocator->high))
        return false;
    if (allocator->high < allocator->batch)
        return error_at(compiler->error, node_get(node, "high")->place,
                        "`high` is under the batch of %u, which is what one drain takes off the list",
                        allocator->batch);
    Distribution per_item = {0};
    const Node *lock = word_field(node, "lock");
    return field_distribution(compiler, node, "per_item", UNIT_TIME, &per_item) &&
           (!lock || symbol_find(compiler, SYMBOLS_LOCKS, lock, &index));
}

static bool compile_queue(Compiler *compiler, const Node *node, uint32_t index)
{
    (void)index;
    Queue *queue = ARRAY_PUSH(compiler->program->queues, compiler->program->queue_count);
    *queue = (Queue){.name = symbol_name(compiler, node->key)};
    uint32_t cpus = compiler->program->cpu_count;
    const Node *per = word_field(node, "per");
    Scope shards;
    if (!evaluate_flag(word_field(node, "bound"), &queue->bound, compiler->error) ||
        !scope_read(compiler, per, &shards))
        return false;
    if (queue->bound && per)
        return error_at(compiler->error, per->key_place,
                        "a bound queue has a shard for each CPU already; leave out `per` or `bound`");
    queue->workers = (cpus + shards.count - 1) / shards.count;
    if (!field_count(compiler, node, "workers", 1, LIMIT_THREADS, &queue->workers))
        return false;
    if (queue->bound) {
        shards = (Scope){{PICK_CPU, 0}, cpus};
        queue->workers = 1;
    }
    queue->shard = shards.pick;
    queue->shards = shards.count;
    return (uint64_t)queue->shards * queue->workers <= LIMIT_THREADS ||
           error_at(compiler->error, node->key_place,
                    "queue \"%s\" has %u shards of %u, which is over the limit of %d workers", node->key,
                    queue->shards, queue->workers, LIMIT_THREADS);
}

/* `key` sets both, unless read_KEY or write_KEY does. */
static bool read_both_ways(Compiler *compiler, const Node *node, const char *key, Unit unit, double *reading,
                           double *writing)
{
    if (!field_number(compiler, node, key, unit, reading))
        return false;
    *writing = *reading;
    return field_number(compiler, node, arena_format(&compiler->arena, "read_%s", key), unit, reading) &&
           field_number(compiler, node, arena_format(&compiler->arena, "write_%s", key), unit, writing);
}

static bool compile_disk(Compiler *compiler, const Node *node, uint32_t index)
{
    (void)index;
    Disk *disk = ARRAY_PUSH(compiler->program->disks, compiler->program->disk_count);
    *disk = (Disk){.name = symbol_name(compiler, node->key),
                   .read_iops = INFINITY,
                   .depth = 1,
                   .devices = 1,
                   .first_device = compiler->program->device_count};
    if (!read_both_ways(compiler, node, "bandwidth", UNIT_BANDWIDTH, &disk->read_bandwidth,
                        &disk->write_bandwidth) ||
        !read_both_ways(compiler, node, "iops", UNIT_NUMBER, &disk->read_iops, &disk->write_iops) ||
        !field_distribution(compiler, node, "per_operation", UNIT_TIME, &disk->per_operation) ||
        !field_count(compiler, node, "depth", 1, LIMIT_THREADS, &disk->depth) ||
        !field_limited(compiler, node, "devices", LIMIT_DEVICES, "devices", &disk->devices))
        return false;
    compiler->program->device_count += disk->devices;
    if (compiler->program->device_count > LIMIT_DEVICES)
        return error_at(compiler->error, node->key_place,
                        "with this one, the disks are over the limit of %d devices", LIMIT_DEVICES);
    if (disk->read_iops < 1 || disk->write_iops < 1)
        return error_at(compiler->error, node->key_place,
                        "the `iops` of disk \"%s\" must be at least 1; leave it out for no limit", node->key);
    if (disk->read_bandwidth < 1 || disk->write_bandwidth < 1)
        return error_at(compiler->error, node->key_place,
                        "disk \"%s\" needs a `bandwidth` above 0, such as 200MB/s, or one for each direction",
                        node->key);
    return true;
}

static bool compile_cache(Compiler *compiler, const Node *node, uint32_t index)
{
    Cache *cache = ARRAY_PUSH(compiler->program->caches, compiler->program->cache_count);
    Keyed *keyed = &compiler->caches[index];
    Scope per;
    *cache = (Cache){.name = symbol_name(compiler, node->key), .entries = 1};
    if (!scope_read(compiler, word_field(node, "per"), &per) ||
        !scope_read(compiler, word_field(node, "key"), &keyed->key) ||
        !field_count(compiler, node, "entries", 1, LIMIT_INSTANCES, &cache->entries) ||
        !field_number(compiler, node, "lifetime", UNIT_TIME, &cache->lifetime))
        return false;
    if (cache->lifetime == 0 && word_field(node, "lifetime"))
        return error_at(
            compiler->error, node_get(node, "lifetime")->place,
            "an entry that lives for no time is never used; leave this out to keep entries for ever");
    cache->instances = per.count;
    if (cache->entries > keyed->key.count)
        cache->entries = keyed->key.count;
    return layout_add(compiler, node, (ObjectExtent){{per, {keyed->key.pick, cache->entries}}},
                      &keyed->object);
}

bool declarations_compile(Compiler *compiler)
{
    static bool (*const compile[SYMBOLS_COUNT])(Compiler *, const Node *, uint32_t) = {
        [SYMBOLS_LOCKS] = compile_lock,           [SYMBOLS_TABLES] = compile_table,
        [SYMBOLS_ALLOCATORS] = compile_allocator, [SYMBOLS_QUEUES] = compile_queue,
        [SYMBOLS_DISKS] = compile_disk,           [SYMBOLS_CACHES] = compile_cache,
    };
    compiler->tables = ARENA_NEW(&compiler->arena, Keyed, compiler->sections[SYMBOLS_TABLES].count);
    compiler->caches = ARENA_NEW(&compiler->arena, Keyed, compiler->sections[SYMBOLS_CACHES].count);
    for (SymbolKind kind = 0; kind < SYMBOLS_COUNT; kind++)
        for (uint32_t i = 0; compile[kind] && i < compiler->sections[kind].count; i++)
            if (!compile[kind](compiler, symbol_at(compiler, kind, i)->node, i))
                return false;
    return true;
}
