/* The server's threads and pools, and the network in front of it. */
#include "model/compile/compiler.h"

#define LINK_LATENCY_SECONDS 20e-6
#define PLATFORM_LATENCY_SECONDS 10e-6

static void warn_without_load(Compiler *compiler, const char *key)
{
    const Node *own = word_field(compiler->scenario->own, key);
    if (own && compiler->program->group_count == 0)
        notes_add(compiler->notes, own->key_place,
                  "`%s` is not used: without `load`, every CPU runs requests back to back", key);
}

static bool read_tasks(Compiler *compiler)
{
    Program *program = compiler->program;
    const Node *tasks = word_field(compiler->root, "tasks");
    if (program->group_count > 0)
        return !tasks || error_at(compiler->error, tasks->key_place,
                                  "`tasks` is for a scenario without `load`; a server has `server.threads`");
    program->server.threads = program->cpu_count;
    return field_limited(compiler, compiler->root, "tasks", LIMIT_THREADS, "tasks", &program->server.threads);
}

bool server_compile(Compiler *compiler)
{
    Program *program = compiler->program;
    const Node *node = word_field(compiler->root, "server");
    Server *server = &program->server;
    Scope pools;
    *server =
        (Server){.threads = program->cpu_count, .interrupt_cpus = program->cpu_count, .wake_preempts = true};
    if (!scope_read_cpus(compiler, word_field(node, "pools"), &pools) ||
        !field_limited(compiler, node, "threads", LIMIT_THREADS, "threads", &server->threads) ||
        !evaluate_flag(node_get(node, "wake_preempts"), &server->wake_preempts, compiler->error) ||
        !field_count(compiler, node, "max_waking", 0, LIMIT_THREADS, &server->max_waking) ||
        (!word_reads(node_get(node, "interrupt_cpus"), "all") &&
         !field_count(compiler, node, "interrupt_cpus", 1, LIMIT_CPUS, &server->interrupt_cpus)))
        return false;
    if (server->interrupt_cpus > program->cpu_count)
        server->interrupt_cpus = program->cpu_count;
    warn_without_load(compiler, "server");
    if (!read_tasks(compiler))
        return false;
    if (program->group_count > 0 && server->threads < pools.count)
        return error_at(compiler->error, node_get(node, "threads")->place,
                        "%u threads cannot serve %u pools; `threads` counts those of all pools together",
                        server->threads, pools.count);

    if (program->group_count == 0 && server->threads != program->cpu_count)
        pools = SCOPE_GLOBAL;
    server->pool_count = pools.count;
    for (uint32_t cpu = 0; cpu < program->cpu_count; cpu++)
        if (pools.pick.kind == PICK_GROUP)
            program->cpus[cpu].pool = program->cpu_groups[pools.pick.which * program->cpu_count + cpu];
        else if (pools.pick.kind == PICK_CPU)
            program->cpus[cpu].pool = cpu;
    return true;
}

/* Refuses the keys that belong to the other kinds of network. */
static bool refuse_keys(Compiler *compiler, const Node *node, const char *kind, const char *const *keys)
{
    for (; *keys; keys++)
        if (word_field(node, *keys))
            return error_at(compiler->error, node_get(node, *keys)->key_place,
                            "`%s` does not go with `%s`; a network is a fixed delay, links or a platform",
                            *keys, kind);
    return true;
}

static bool read_delay(Compiler *compiler, const Node *node, Network *network)
{
    static const char *const others[] = {"platform",         "server",  "links", "bandwidth",
                                         "client_bandwidth", "latency", NULL};
    return refuse_keys(compiler, node, "delay", others) &&
           field_number(compiler, node, "delay", UNIT_TIME, &network->delay);
}

static bool read_platform(Compiler *compiler, const Node *node, Network *network)
{
    static const char *const others[] = {"links", "bandwidth", "client_bandwidth", NULL};
    const Node *file = node_get(node, "platform"), *host = word_field(node, "server");
    if (!refuse_keys(compiler, node, "platform", others) || !word_expect(file, "file", compiler->error) ||
        (host && !word_expect(host, "host", compiler->error)))
        return false;
    const char *folder = compiler->scenario->folder, *path = file->text;
    if (path[0] != '/' && folder && folder[0])
        path = arena_format(&compiler->arena, "%s/%s", folder, path);
    *network = (Network){.kind = NETWORK_PLATFORM, .latency = PLATFORM_LATENCY_SECONDS};
    network->platform = symbol_name(compiler, path);
    network->server_host = host ? symbol_name(compiler, host->text) : 0;
    return field_number(compiler, node, "latency", UNIT_TIME, &network->latency);
}

static bool read_links(Compiler *compiler, const Node *node, Network *network)
{
    static const char *const others[] = {"server", NULL};
    *network = (Network){.kind = NETWORK_LINKS, .links = 1, .latency = LINK_LATENCY_SECONDS};
    if (!field_require(compiler, node, "bandwidth", "10Gbps") ||
        !refuse_keys(compiler, node, "bandwidth", others) ||
        !field_count(compiler, node, "links", 1, LIMIT_CPUS, &network->links) ||
        !field_number(compiler, node, "bandwidth", UNIT_BANDWIDTH, &network->bandwidth) ||
        !field_number(compiler, node, "client_bandwidth", UNIT_BANDWIDTH, &network->client_bandwidth) ||
        !field_number(compiler, node, "latency", UNIT_TIME, &network->latency))
        return false;
    return network->bandwidth >= 1 || error_at(compiler->error, node_get(node, "bandwidth")->place,
                                               "a link needs a `bandwidth` above 0");
}

bool network_compile(Compiler *compiler)
{
    const Node *node = word_field(compiler->root, "network");
    Network network = {0};
    bool ok = true;
    if (word_field(node, "delay"))
        ok = read_delay(compiler, node, &network);
    else if (word_field(node, "platform"))
        ok = read_platform(compiler, node, &network);
    else if (node && node->count > 0)
        ok = read_links(compiler, node, &network);
    warn_without_load(compiler, "network");
    if (compiler->program->group_count > 0)
        compiler->program->network = network;
    return ok;
}
