/* The places where the engine starts on steps: hooks, requests and background work. */
#include "base/hash.h"
#include "model/compile/steps.h"

static Site entry_site(Compiler *compiler, const char *name, const Node *node, StepContext role)
{
    uint64_t path = hash_text(role, name);
    return (Site){.step = node,
                  .frame = steps_frame(compiler, symbol_function(compiler, name), NONE),
                  .path = path,
                  .salt = path,
                  .turns = 1,
                  .role = role};
}

static bool write_entry(Compiler *compiler, const char *name, const Node *steps, StepContext role,
                        uint32_t *entry)
{
    Site site = entry_site(compiler, name, steps, role);
    *entry = compiler->program->op_count;
    if (!steps_write(compiler, &site, steps))
        return false;
    steps_add(compiler, &site, OP_END, 0);
    return true;
}

static bool holds_nothing(Compiler *compiler, const char *what, const char *name)
{
    return compiler->held.count == 0 ||
           held_compare(compiler, &(Held){0},
                        arena_format(&compiler->arena, "is still held when %s \"%s\" ends", what, name));
}

static const Node *hook_steps(const Compiler *compiler, const char *name)
{
    return word_field(node_get(compiler->root, "server"), name);
}

static bool write_hook(Compiler *compiler, const char *name, StepContext role, uint32_t *entry)
{
    const Node *steps = hook_steps(compiler, name);
    *entry = NONE;
    return !steps || compiler->program->group_count == 0 || write_entry(compiler, name, steps, role, entry);
}

static bool is_sent(const Program *program, uint32_t request)
{
    for (uint32_t i = 0; i < program->group_count; i++)
        if (program->weights[program->groups[i].first_weight + request] > 0)
            return true;
    return program->group_count == 0 && program->weights[request] > 0;
}

/* An edit may empty one request of several: the others still move the clock. */
static bool check_time(Compiler *compiler, const bool *takes_time)
{
    const Node *idle = NULL;
    bool any = false;
    for (uint32_t i = compiler->program->request_count; i-- > 0;)
        if (takes_time[i])
            any = any || is_sent(compiler->program, i);
        else
            idle = symbol_at(compiler, SYMBOLS_REQUESTS, i)->node;
    if (!idle || (any && compiler->scenario->edited))
        return true;
    return error_at(compiler->error, idle->key_place,
                    "request \"%s\" takes no time at all%s; give it a step that does, such as {compute: 1us}",
                    idle->key, compiler->scenario->edited ? " once changed" : "");
}

/* on_dequeue may take a lock that on_reply releases, so the three parts of a call are checked as one. */
static bool write_calls(Compiler *compiler)
{
    Program *program = compiler->program;
    if (!write_hook(compiler, "on_dequeue", ROLE_CALL, &program->server.on_dequeue))
        return false;
    const Held dequeued = compiler->held;
    bool hooks_take_time = compiler->takes_time;
    bool *takes_time = ARENA_NEW(&compiler->arena, bool, program->request_count);
    for (uint32_t i = 0; i < program->request_count; i++) {
        const Node *node = symbol_at(compiler, SYMBOLS_REQUESTS, i)->node;
        compiler->takes_time = false;
        if (!write_entry(compiler, node->key, node, ROLE_CALL, &program->requests[i].entry) ||
            !held_compare(
                compiler, &dequeued,
                arena_format(&compiler->arena, "is %s when request \"%s\" ends",
                             compiler->held.count < dequeued.count ? "no longer held" : "still held",
                             node->key)))
            return false;
        takes_time[i] = compiler->takes_time;
    }
    compiler->takes_time = hooks_take_time;
    if (!write_hook(compiler, "on_reply", ROLE_CALL, &program->server.on_reply) ||
        !holds_nothing(compiler, "hook", "on_reply") ||
        !write_hook(compiler, "on_arrival", ROLE_INTERRUPT, &program->server.on_arrival) ||
        !holds_nothing(compiler, "hook", "on_arrival"))
        return false;
    for (uint32_t i = 0; i < program->request_count; i++)
        takes_time[i] |= compiler->takes_time;
    return check_time(compiler, takes_time) &&
           write_hook(compiler, "on_idle", ROLE_BACKGROUND, &program->server.on_idle) &&
           holds_nothing(compiler, "hook", "on_idle");
}

static bool write_background(Compiler *compiler, const Node *node)
{
    Program *program = compiler->program;
    const Node *request = word_field(node, "request"), *steps = word_field(node, "do");
    const char *name = node->key ? node->key : node_get_text(node, "name");
    if (request && steps)
        return error_at(compiler->error, request->key_place,
                        "background work has `request` or `do`, not both");
    if (request) {
        uint32_t index;
        if (!symbol_find(compiler, SYMBOLS_REQUESTS, request, &index))
            return false;
        steps = symbol_at(compiler, SYMBOLS_REQUESTS, index)->node;
        name = name ? name : request->text;
    }
    name = name ? name : "background";
    Background work = {.name = symbol_name(compiler, name)};
    if ((!request && !field_require(compiler, node, "do", "[{compute: 1us}]")) ||

        !field_number(compiler, node, "rate", UNIT_NUMBER, &work.rate) ||
        !field_count(compiler, node, "burst", 1, LIMIT_THREADS, &work.burst))
        return false;
    if (work.rate > LIMIT_RATE)
        return error_at(compiler->error, node_get(node, "rate")->place,
                        "this is over the limit of %g a second for a rate", LIMIT_RATE);
    if (!write_entry(compiler, name, steps, ROLE_BACKGROUND, &work.entry))
        return false;
    *ARRAY_PUSH(program->backgrounds, program->background_count) = work;
    return holds_nothing(compiler, "background work", name);
}

static bool write_backgrounds_of(Compiler *compiler, const Node *parent)
{
    const Node *all = word_field(parent, "background");
    for (size_t i = 0; all && i < all->count; i++)
        if (all->items[i]->kind == NODE_MAP && !write_background(compiler, all->items[i]))
            return false;
    return true;
}

static bool write_backgrounds(Compiler *compiler)
{
    const Node *load = word_field(compiler->root, "load");
    if (!write_backgrounds_of(compiler, compiler->root))
        return false;
    for (size_t i = 0; i < word_item_count(load); i++)
        if (!write_backgrounds_of(compiler, word_item(load, i)))
            return false;
    return true;
}

static void gather_loop_names(Compiler *compiler, const Node *node)
{
    const char *name = node_get_text(node, "as");
    if (name)
        name_map_put(&compiler->loop_names, name, 0);
    for (size_t i = 0; i < node->count; i++)
        gather_loop_names(compiler, node->items[i]);
}

static bool check_steps(Compiler *compiler, SymbolKind kind, uint32_t index, const Node *steps)
{
    if (!steps)
        return true;
    Site site = entry_site(compiler, symbol_at(compiler, kind, index)->node->key, steps, ROLE_CALL);
    return steps_expand(compiler, &site, kind, index, steps);
}

static bool check_unreached(Compiler *compiler)
{
    static const struct {
        SymbolKind kind;
        const char *key;
    } hooks[] = {{SYMBOLS_ALLOCATORS, "on_refill"},
                 {SYMBOLS_ALLOCATORS, "on_drain"},
                 {SYMBOLS_QUEUES, "on_queue"},
                 {SYMBOLS_QUEUES, "on_work"}};
    static const char *const server_hooks[] = {"on_arrival", "on_dequeue", "on_reply", "on_idle"};
    const SymbolTable *functions = &compiler->sections[SYMBOLS_FUNCTIONS];
    gather_loop_names(compiler, compiler->root);
    for (uint32_t i = 0; compiler->skipped_steps && i < functions->count; i++)
        functions->symbols[i].expanded = false;
    for (uint32_t i = 0; i < functions->count; i++)
        if (!functions->symbols[i].expanded &&
            !check_steps(compiler, SYMBOLS_FUNCTIONS, i, functions->symbols[i].node))
            return false;
    for (size_t row = 0; row < COUNT_OF(hooks); row++)
        for (uint32_t i = 0; i < compiler->sections[hooks[row].kind].count; i++)
            if (!check_steps(compiler, hooks[row].kind, i,
                             word_field(symbol_at(compiler, hooks[row].kind, i)->node, hooks[row].key)))
                return false;
    for (size_t i = 0; compiler->program->group_count == 0 && i < COUNT_OF(server_hooks); i++) {
        const Node *steps = hook_steps(compiler, server_hooks[i]);
        uint32_t entry;
        if (steps && !write_entry(compiler, server_hooks[i], steps, ROLE_CALL, &entry))
            return false;
    }
    return true;
}

bool entries_compile(Compiler *compiler)
{
    Program *program = compiler->program;
    if (!write_calls(compiler) || !write_backgrounds(compiler))
        return false;
    uint32_t ops = program->op_count, frames = program->frame_count, functions = program->function_count;
    uint32_t tickers = program->ticker_count;
    compiler->checking_only = true;
    compiler->steps_seen = 0;
    bool ok = check_unreached(compiler);
    program->op_count = ops;
    program->frame_count = frames;
    program->function_count = functions;
    program->ticker_count = tickers;
    return ok;
}
