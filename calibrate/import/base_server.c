#include "calibrate/import/base_server.h"

#include <fnmatch.h>
#include <string.h>

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool base_server_open(Draft *draft, Error *error)
{
    const char *name = draft->plan->stated->server;
    return !name || (draft->base.scenario = scenario_load(name, NULL, error)) != NULL;
}

bool base_server_compile(Draft *draft, Error *error)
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

void base_server_free(BaseServer *base)
{
    if (base->resolved)
        resolved_free(base->resolved);
    if (base->program)
        program_free(base->program);
    if (base->scenario)
        scenario_free(base->scenario);
    *base = (BaseServer){0};
}

const Node *base_server_item(const BaseServer *base, const char *section, const char *name)
{
    return base->scenario ? node_get(node_get(base->scenario->root, section), name) : NULL;
}

static size_t request_count(const BaseServer *base)
{
    size_t count = 0;
    while (base->resolved && count < base->resolved->request_count &&
           !base->resolved->requests[count].background)
        count++;
    return count;
}

/* A function that only calls others has no step of its own, but it has a frame. */
bool base_server_runs(const BaseServer *base, const char *function)
{
    for (uint32_t i = 0; base->program && i < base->program->frame_count; i++)
        if (same(
                program_name(base->program, base->program->functions[base->program->frames[i].function].name),
                function))
            return true;
    return false;
}

double base_server_work(const BaseServer *base, const char *function)
{
    double seconds = 0;
    for (size_t i = 0; i < request_count(base); i++) {
        const ResolvedRequest *request = &base->resolved->requests[i];
        for (size_t j = 0; j < request->work_rows; j++)
            if (!function || same(request->work[j].function, function))
                seconds += request->share * request->work[j].seconds;
    }
    return seconds;
}

double base_server_accesses(const BaseServer *base, const char *function, const char *object)
{
    double count = 0;
    for (size_t i = 0; i < request_count(base); i++) {
        const ResolvedRequest *request = &base->resolved->requests[i];
        for (size_t j = 0; j < request->access_rows; j++)
            if (same(request->accesses[j].function, function) || same(request->accesses[j].object, object))
                count += request->share * request->accesses[j].count;
    }
    return count;
}

double base_server_hold(const BaseServer *base, const char *lock, double miss)
{
    const Program *program = base->program;
    double seconds = 0, sections = 0;
    bool held = false;
    for (uint32_t i = 0; program && i < program->op_count; i++) {
        const Op *op = &program->ops[i];
        bool is_lock = op->code == OP_ACQUIRE || op->code == OP_RELEASE;
        if (is_lock && same(program_name(program, program->locks[op->target].name), lock)) {
            held = op->code == OP_ACQUIRE;
            sections += held;
        } else if (held) {
            seconds += op->code == OP_COMPUTE ? op->amount.mean : op->code <= OP_ACQUIRE ? miss : 0;
        }
    }
    return sections > 0 ? seconds / sections : 0;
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

void base_server_match_locks(Draft *draft)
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

void base_server_lengthen_sections(Draft *draft, const char *lock, const char *time)
{
    const Node *functions = node_get(draft->base.scenario->root, "functions");
    for (size_t i = 0; functions && i < functions->count; i++) {
        const Node *function = functions->items[i];
        if (base_server_runs(&draft->base, function->key) && visit_sections(draft, function, lock, NULL))
            visit_sections(draft, draft_function(draft, function->key), lock, time);
    }
}
