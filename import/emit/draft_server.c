#include "import/emit/draft_server.h"

#include <fnmatch.h>
#include <string.h>

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool draft_server_open(Draft *draft, Error *error)
{
    const char *name = draft->plan->stated->server;
    return !name || (draft->base.scenario = scenario_load(name, NULL, error)) != NULL;
}

bool draft_server_compile(Draft *draft, Error *error)
{
    BaseServer *base = &draft->base;
    if (!base->scenario)
        return true;
    Text yaml = {0};
    draft_write(draft, &yaml);
    Scenario *drafted = scenario_parse("imported.yaml", text_string(&yaml), yaml.length, NULL, error);
    text_free(&yaml);
    if (!drafted)
        return false;
    base->program = program_compile(drafted, NULL, NULL, error);
    scenario_free(drafted);
    base->resolved = base->program ? resolved_new(base->program) : NULL;
    return base->program != NULL;
}

static bool is_same_lock(Draft *draft, const PlannedLock *lock, const char *server_name)
{
    const char *member = lock_member(draft->arena, lock->name);
    if (same(lock->name, server_name) || same(lock->name + (*lock->name == '&'), server_name))
        return lock->class || !known_class(&draft->plan->known, server_name, NULL);
    /* Nearly every struct has a member called lock. */
    return !same(member, "lock") &&
           (same(member, server_name) || (lock->class && fnmatch(lock->class->name, server_name, 0) == 0));
}

static void adopt(PlannedLock *lock, const Node *declared)
{
    const char *per = node_get_text(declared, "per"), *kind = node_get_text(declared, "kind");
    lock->name = declared->key;
    lock->per = per ? per : "global";
    lock->kind = kind ? kind : "qspinlock";
    lock->is_in_server = true;
}

void draft_server_match_locks(Draft *draft)
{
    Plan *plan = draft->plan;
    const Node *declared = draft->base.scenario ? node_get(draft->base.scenario->root, "locks") : NULL;
    for (size_t i = 0; declared && i < declared->count; i++) {
        const Node *theirs = declared->items[i];
        const char *symbol = node_get_text(theirs, "symbol");
        if (symbol && draft->spin_symbol == plan->parts.spin.symbol)
            draft->spin_symbol = symbol;
        bool is_matched = false;
        for (size_t j = 0; j < plan->lock_count; j++) {
            PlannedLock *lock = &plan->locks[j];
            if (!is_matched && !lock->is_in_server && is_same_lock(draft, lock, theirs->key)) {
                adopt(lock, theirs);
                is_matched = true;
            } else if (!lock->is_in_server && same(lock->name, theirs->key)) {
                lock->name = arena_format(draft->arena, "%s (line %u)", lock->name, lock->place.line);
            }
        }
    }
}

/* Counts the sections below `node`, and lengthens them if there is a `time`. */
static size_t visit_sections(Draft *draft, const Node *node, const char *lock, const char *time)
{
    size_t found = 0;
    for (size_t i = 0; i < node->count; i++)
        found += visit_sections(draft, node->items[i], lock, time);
    Node *steps = node_get(node, "do");
    if (!same(node_get_text(node, "lock"), lock) || !steps || steps->kind != NODE_LIST)
        return found;
    if (time)
        draft_step(draft, steps, "compute", time);
    return found + 1;
}

void draft_server_lengthen_sections(Draft *draft, const char *lock, const char *time)
{
    const Node *functions = node_get(draft->base.scenario->root, "functions");
    for (size_t i = 0; functions && i < functions->count; i++) {
        const Node *function = functions->items[i];
        if (base_server_runs(&draft->base, function->key) && visit_sections(draft, function, lock, NULL))
            visit_sections(draft, draft_function(draft, function->key), lock, time);
    }
}
