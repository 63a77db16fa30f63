#include "evidence/record/locks/lock_file.h"

#include "base/limits.h"
#include "model/scenario/scenario.h"

enum { COUNT_DIGITS = 15, MEASURED_DIGITS = 5 };

static void put(Arena *arena, Node *map, const char *key, double value, Unit unit)
{
    Text text = {0};
    quantity_write((Quantity){value, unit}, value == floor(value) ? COUNT_DIGITS : MEASURED_DIGITS, &text);
    node_put(arena, map, key, node_scalar(arena, text_string(&text)));
    text_free(&text);
}

static void put_if_any(Arena *arena, Node *map, const char *key, double value, Unit unit)
{
    if (value > 0)
        put(arena, map, key, value, unit);
}

static void put_parts(Arena *arena, Node *row, const SeenTaker *parts)
{
    put_if_any(arena, row, "in_background", parts->in_background, UNIT_NUMBER);
    put_if_any(arena, row, "apart_share", parts->apart_share, UNIT_NUMBER);
    put_if_any(arena, row, "sleep_total", parts->sleep_total, UNIT_TIME);
    put_if_any(arena, row, "long_holds", parts->long_holds, UNIT_NUMBER);
    put_if_any(arena, row, "long_hold_total", parts->long_hold_total, UNIT_TIME);
    put_if_any(arena, row, "read_acquisitions", parts->read_acquisitions, UNIT_NUMBER);
    put_if_any(arena, row, "read_hold_total", parts->read_hold_total, UNIT_TIME);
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
        put_parts(arena, row, &takers[i]);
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
    put(arena, row, "busiest_share", use->busiest_share, UNIT_NUMBER);
    SeenTaker all = lock_use_totals(use, lock->acquisitions, lock->hold_total);
    put_parts(arena, row, &all);
    node_put(arena, row, "takers",
             takers_list(arena, "function", use->takers, lock->sites, use->taker_count));
    node_put(arena, row, "roles", takers_list(arena, "role", use->roles, NULL, use->role_count));
    if (use->inside_count)
        node_put(arena, row, "inside", takers_list(arena, "lock", use->inside, NULL, use->inside_count));
}

static void put_roles(Arena *arena, Node *map, const SeenThreads *threads)
{
    double growing = 0, fixed = 0;
    Node *list = node_list(arena);
    for (const SeenRole *role = threads->roles; role < threads->roles + threads->role_count; role++) {
        Node *row = node_append(arena, list, node_map(arena));
        node_put(arena, row, "name", node_scalar(arena, role->name));
        node_put(arena, row, "kind", node_scalar(arena, role_kind_names[role->kind]));
        put(arena, row, "threads", role->threads, UNIT_NUMBER);
        put(arena, row, "effective_threads", role->effective_threads, UNIT_NUMBER);
        put(arena, row, "cpu_time", role->cpu_seconds, UNIT_TIME);
        node_put(arena, row, "grows", node_scalar(arena, role->grows ? "true" : "false"));
        growing += role->grows ? role->effective_threads : 0;
        fixed += role->cpu_seconds / threads->roles->cpu_seconds;
    }
    put(arena, map, "busy_threads", round(fmin(fmax(growing > 0 ? growing : fixed, 1), LIMIT_THREADS)),
        UNIT_NUMBER);
    put(arena, map, "overlap", threads->overlap, UNIT_NUMBER);
    put(arena, map, "preempted_share", threads->preempted_share, UNIT_NUMBER);
    node_put(arena, map, "roles", list);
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
    put(&arena, recorded, "threads", totals->threads, UNIT_NUMBER);
    put_roles(&arena, recorded, &totals->roles);
    put(&arena, recorded, "lock_count", (double)totals->lock_count, UNIT_NUMBER);
    Node *locks = node_put(&arena, recorded, "locks", node_list(&arena));
    for (size_t i = 0; i < totals->lock_count; i++)
        put_lock(&arena, node_append(&arena, locks, node_map(&arena)), &totals->locks[i]);
    node_write(tree, yaml);
    arena_free(&arena);
}
