/* The kinds of thread: by their names, and by whether they serve calls. */
#include <math.h>
#include <string.h>

#include "evidence/trace/analysis/analysis.h"

/* Of the instructions: a lesser role is not worth a name. */
static const double least_share = 0.01;

typedef struct {
    const char *name;
    bool serves_calls;
    double instructions, squares;
} Role;

typedef struct {
    double instructions;
    bool serves_calls;
    Role *role;
} TaskWork;

/* Without the number that tells the members of a pool apart. */
static const char *name_of_pool(Arena *arena, const char *task)
{
    size_t length = strcspn(task, "/");
    while (length > 1 && (g_ascii_isdigit(task[length - 1]) || strchr("-_:. #", task[length - 1])))
        length--;
    char *valid = g_utf8_make_valid(task, (gssize)length);
    const char *name = arena_text(arena, *valid ? valid : "thread");
    g_free(valid);
    return name;
}

static TaskWork *weigh_tasks(const Analysis *analysis)
{
    TaskWork *tasks = ARENA_NEW(analysis->arena, TaskWork, analysis->log->header.task_count);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (const LoggedEvent *event = chunk->events; event < chunk->events + chunk->count; event++) {
            tasks[chunk->task_number].instructions += event->gap;
            tasks[chunk->task_number].serves_calls = chunk->task->calls > 0;
        }
    return tasks;
}

/* A pool that serves calls is taken to be sized for the machine, as is any that has a thread for most CPUs.
 */
static void write_role(const Analysis *analysis, const Role *role, Node *roles)
{
    const double several = 1.5;
    Arena *arena = analysis->arena;
    double threads = role->instructions * role->instructions / role->squares;
    Node *entry = node_put(arena, roles, role->name, node_map(arena));
    put_number(arena, entry, "threads", fmax(round(threads), 1));
    put_number(arena, entry, "share", role->instructions / analysis->instructions);
    bool grows = threads >= several && (role->serves_calls || analysis->log->header.calls == 0 ||
                                        2 * threads >= analysis->facts->cpus);
    grows |= analysis->facts->kernel &&
             (strcmp(role->name, SOFTIRQ_TASK) == 0 || strcmp(role->name, "kworker") == 0);
    put_text(arena, entry, "grows", grows ? "true" : "false");
}

const char **write_roles(const Analysis *analysis, Node *roles)
{
    Arena *arena = analysis->arena;
    uint32_t count = analysis->log->header.task_count;
    TaskWork *tasks = weigh_tasks(analysis);
    GHashTable *by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (int serves = 1; serves >= 0; serves--)
        for (uint32_t i = 0; i < count; i++) {
            if (tasks[i].serves_calls != serves || tasks[i].instructions == 0)
                continue;
            const char *name = name_of_pool(arena, analysis->log->tasks[i].name);
            Role *role = g_hash_table_lookup(by_name, name);
            if (role && role->serves_calls != serves)
                role = g_hash_table_lookup(by_name, name = arena_format(arena, "%s, other threads", name));
            if (!role) {
                *(role = ARENA_NEW(arena, Role, 1)) = (Role){name, serves, 0, 0};
                g_hash_table_insert(by_name, (gpointer)name, role);
            }
            role->instructions += tasks[i].instructions;
            role->squares += tasks[i].instructions * tasks[i].instructions;
            tasks[i].role = role;
        }
    g_hash_table_destroy(by_name);
    const char **names = ARENA_NEW(arena, const char *, count);
    for (uint32_t i = 0; i < count; i++) {
        const Role *role = tasks[i].role;
        bool is_named = role && role->instructions >= least_share * analysis->instructions;
        names[i] = role && role->serves_calls ? NULL : is_named ? role->name : "other threads";
        if (is_named && !node_get(roles, role->name))
            write_role(analysis, role, roles);
    }
    return names;
}
