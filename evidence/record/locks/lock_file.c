#include "evidence/record/locks/lock_file.h"

#include "model/scenario/scenario.h"

enum { COUNT_DIGITS = 15, MEASURED_DIGITS = 5 };

static void put(Arena *arena, Node *map, const char *key, double value, Unit unit)
{
    Text text = {0};
    quantity_write((Quantity){value, unit}, value == floor(value) ? COUNT_DIGITS : MEASURED_DIGITS, &text);
    node_put(arena, map, key, node_scalar(arena, text_string(&text)));
    text_free(&text);
}

/* `sites` go with the takers, one for one; or are NULL. */
static Node *takers_list(Arena *arena, const char *key, const SeenTaker *takers, const SeenSite *sites,
                         size_t count)
{
    Node *list = node_list(arena);
    for (size_t i = 0; i < count; i++) {
        Node *row = node_append(arena, list, node_map(arena));
        node_put(arena, row, key, node_scalar(arena, takers[i].name));
        put(arena, row, "acquisitions", takers[i].acquisitions, UNIT_NUMBER);
        if (sites)
            put(arena, row, "contended", sites[i].contended, UNIT_NUMBER);
        put(arena, row, "hold_total", takers[i].hold_total, UNIT_TIME);
    }
    return list;
}

static void put_lock(Arena *arena, Node *row, const SeenLock *lock)
{
    const SeenLockUse *use = lock->use;
    node_put(arena, row, "name", node_scalar(arena, lock->name));
    node_put(arena, row, "kind", node_scalar(arena, lock->type));
    node_put(arena, row, "sharing", node_scalar(arena, lock_sharing_names[use->sharing]));
    put(arena, row, "instances", use->instances, UNIT_NUMBER);
    put(arena, row, "effective_instances", use->effective_instances, UNIT_NUMBER);
    put(arena, row, "threads", use->threads, UNIT_NUMBER);
    put(arena, row, "effective_threads", use->effective_threads, UNIT_NUMBER);
    put(arena, row, "threads_per_instance", use->threads_per_instance, UNIT_NUMBER);
    put(arena, row, "acquisitions", lock->acquisitions, UNIT_NUMBER);
    put(arena, row, "contended", lock->contended, UNIT_NUMBER);
    put(arena, row, "wait_total", lock->wait_total, UNIT_TIME);
    put(arena, row, "wait_max", lock->wait_max, UNIT_TIME);
    put(arena, row, "hold_total", lock->hold_total, UNIT_TIME);
    if (use->read_acquisitions > 0) {
        put(arena, row, "read_acquisitions", use->read_acquisitions, UNIT_NUMBER);
        put(arena, row, "read_hold_total", use->read_hold_total, UNIT_TIME);
    }
    node_put(arena, row, "takers",
             takers_list(arena, "function", use->takers, lock->sites, use->taker_count));
    if (use->inside_count)
        node_put(arena, row, "inside", takers_list(arena, "lock", use->inside, NULL, use->inside_count));
}

static void put_tally(Arena *arena, Node *map, const LockTally *tally)
{
    put(arena, map, "threads", tally->threads, UNIT_NUMBER);
    put(arena, map, "busy_threads", tally->busy_threads, UNIT_NUMBER);
    put(arena, map, "lock_count", (double)tally->lock_count, UNIT_NUMBER);
    Node *locks = node_put(arena, map, "locks", node_list(arena));
    for (size_t i = 0; i < tally->lock_count; i++)
        put_lock(arena, node_append(arena, locks, node_map(arena)), &tally->locks[i]);
}

void lock_file_write(const LockTotals *totals, const ServerCount *count, Text *yaml)
{
    Arena arena = {0};
    Node *tree = node_map(&arena);
    put(&arena, tree, "hotline", FORMAT_VERSION, UNIT_NUMBER);
    Node *recorded = node_put(&arena, tree, "recorded", node_map(&arena));
    put(&arena, recorded, "duration", count->seconds, UNIT_TIME);
    put(&arena, recorded, "cpu_time", count->counts.cpu_seconds, UNIT_TIME);
    put(&arena, recorded, "cpus", count->cpus, UNIT_NUMBER);
    put_tally(&arena, recorded, &totals->workers);
    if (totals->lone.lock_count) {
        Node *lone = node_put(&arena, recorded, "lone", node_map(&arena));
        lone->comment = "Threads with a job of their own. The locks above are as the workers took them.";
        put(&arena, lone, "cpu_time", totals->lone.cpu_seconds, UNIT_TIME);
        put_tally(&arena, lone, &totals->lone);
    }
    node_write(tree, yaml);
    arena_free(&arena);
}
