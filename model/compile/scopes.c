/* Keys and scopes: what `per`, `copies`, `key` and `at` may name. A declared key hides a scope of its name.
 */
#include <string.h>

#include "model/compile/compiler.h"

static const char *const cpu_scopes[] = {"global", "cpu", "core", "node", "package"};
static const char *const call_scopes[] = {"thread", "pool", "connection", "client"};

bool scopes_compile_keys(Compiler *compiler)
{
    Program *program = compiler->program;
    for (uint32_t i = 0; i < compiler->sections[SYMBOLS_KEYS].count; i++) {
        const Node *node = symbol_at(compiler, SYMBOLS_KEYS, i)->node;
        if (i == LIMIT_KEYS)
            return error_at(compiler->error, node->key_place, "this key is over the limit of %d keys",
                            LIMIT_KEYS);
        Key *key = ARRAY_PUSH(program->keys, program->key_count);
        key->name = symbol_name(compiler, node->key);
        if (!field_limited(compiler, node, "count", LIMIT_INSTANCES, "instances", &key->count) ||
            !field_number(compiler, node, "zipf", UNIT_NUMBER, &key->zipf))
            return false;
    }
    return true;
}

static Scope each_cpu(const Compiler *compiler)
{
    return (Scope){{PICK_CPU, 0}, compiler->program->cpu_count};
}

/* Groups of `size` cores, or of so many of the CPUs that run. Those with no CPU are not numbered. */
static Scope grouped(Compiler *compiler, uint32_t size, bool of_cores)
{
    Program *program = compiler->program;
    const char *label = arena_format(&compiler->arena, "%u %d", size, of_cores);
    size_t which = name_map_get(&compiler->groups, label);
    if (which == NAME_MISSING) {
        which = program->cpu_group_count / program->cpu_count;
        name_map_put(&compiler->groups, label, which);
        for (uint32_t cpu = 0, group = 0; cpu < program->cpu_count; cpu++) {
            if (cpu > 0)
                group += of_cores ? program->cpus[cpu].core / size != program->cpus[cpu - 1].core / size
                                  : cpu % size == 0;
            *ARRAY_PUSH(program->cpu_groups, program->cpu_group_count) = group;
        }
    }
    uint32_t count = program->cpu_groups[(which + 1) * program->cpu_count - 1] + 1;
    return count == program->cpu_count ? each_cpu(compiler) : (Scope){{PICK_GROUP, (uint32_t)which}, count};
}

/* 0 if the machine has no such scope. */
static uint32_t cores_in(const Machine *machine, const char *name)
{
    if (strcmp(name, "node") == 0)
        return machine->node_cores;
    if (strcmp(name, "package") == 0)
        return machine->package_cores;
    for (uint32_t i = 0; i < machine->level_count; i++)
        if (strcmp(name, machine->levels[i].name) == 0)
            return machine->levels[i].cores;
    return strcmp(name, "core") == 0;
}

static bool find_cpu_scope(Compiler *compiler, const Node *name, Scope *scope)
{
    uint32_t cores = cores_in(&compiler->program->machine, name->text);
    if (word_reads(name, "cpu"))
        *scope = each_cpu(compiler);
    else if (cores > 0)
        *scope = grouped(compiler, cores, true);
    else if (!word_reads(name, "global"))
        return false;
    return true;
}

static bool find_call_scope(const Compiler *compiler, const Node *name, Scope *scope)
{
    const Program *program = compiler->program;
    const Scope scopes[COUNT_OF(call_scopes)] = {{{PICK_THREAD, 0}, program->server.threads},
                                                 {{PICK_POOL, 0}, program->server.pool_count},
                                                 {{PICK_CONNECTION, 0}, compiler->connection_count},
                                                 {{PICK_CLIENT, 0}, compiler->client_count}};
    for (size_t i = 0; i < COUNT_OF(call_scopes); i++)
        if (word_reads(name, call_scopes[i])) {
            bool back_to_back = program->group_count == 0 && scopes[i].pick.kind != PICK_POOL;
            *scope = back_to_back ? each_cpu(compiler) : scopes[i];
            return true;
        }
    return false;
}

static bool read_cpu_count(Compiler *compiler, const Node *node, Scope *scope)
{
    uint32_t size = 0;
    if (!word_field(node, "cpus"))
        return error_at(compiler->error, node->place,
                        "expected a scope here, such as cpu, node or {cpus: 8}");
    if (!field_count(compiler, node, "cpus", 1, LIMIT_CPUS, &size))
        return false;
    *scope = grouped(compiler, size, false);
    return true;
}

static void offer_cpu_scopes(const Compiler *compiler, Nearest *nearest)
{
    const Machine *machine = &compiler->program->machine;
    for (size_t i = 0; i < COUNT_OF(cpu_scopes); i++)
        nearest_offer(nearest, cpu_scopes[i]);
    for (uint32_t i = 0; i < machine->level_count; i++)
        nearest_offer(nearest, machine->levels[i].name);
}

void scope_offer_names(const Compiler *compiler, Nearest *nearest)
{
    for (uint32_t i = 0; i < compiler->sections[SYMBOLS_KEYS].count; i++)
        nearest_offer(nearest, symbol_at(compiler, SYMBOLS_KEYS, i)->node->key);
    offer_cpu_scopes(compiler, nearest);
    for (size_t i = 0; i < COUNT_OF(call_scopes); i++)
        nearest_offer(nearest, call_scopes[i]);
}

bool scope_exists(const Compiler *compiler, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(call_scopes); i++)
        if (strcmp(name, call_scopes[i]) == 0)
            return true;
    return node_get(compiler->sections[SYMBOLS_KEYS].map, name) || strcmp(name, "cpu") == 0 ||
           cores_in(&compiler->program->machine, name) > 0;
}

bool scope_read_cpus(Compiler *compiler, const Node *node, Scope *scope)
{
    *scope = SCOPE_GLOBAL;
    if (node && node->kind != NODE_SCALAR)
        return read_cpu_count(compiler, node, scope);
    if (!node || find_cpu_scope(compiler, node, scope))
        return true;
    Nearest nearest = {.typed = node->text};
    offer_cpu_scopes(compiler, &nearest);
    error_set(compiler->error, ERROR_INPUT, node->place, "no level of the machine is named \"%s\"",
              node->text);
    return nearest_suggest(&nearest, compiler->error);
}

bool scope_read(Compiler *compiler, const Node *node, Scope *scope)
{
    if (!node || node->kind != NODE_SCALAR)
        return scope_read_cpus(compiler, node, scope);
    *scope = SCOPE_GLOBAL;
    size_t key = name_map_get(&compiler->sections[SYMBOLS_KEYS].indices, node->text);
    if (key != NAME_MISSING) {
        symbol_at(compiler, SYMBOLS_KEYS, (uint32_t)key)->used = true;
        *scope = (Scope){{PICK_KEY, (uint32_t)key}, compiler->program->keys[key].count};
        return true;
    }
    if (find_call_scope(compiler, node, scope) || find_cpu_scope(compiler, node, scope))
        return true;
    error_set(compiler->error, ERROR_INPUT, node->place, "no key or scope is named \"%s\"", node->text);
    if (word_reads(node, "socket")) {
        error_append(compiler->error,
                     "; write \"connection\" for a TCP socket or \"package\" for a CPU socket");
        return false;
    }
    Nearest nearest = {.typed = node->text};
    scope_offer_names(compiler, &nearest);
    return nearest_suggest(&nearest, compiler->error);
}

bool scope_equal(Scope a, Scope b)
{
    return a.count == b.count && a.pick.kind == b.pick.kind && a.pick.which == b.pick.which;
}
