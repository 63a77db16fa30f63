/* The kinds of call, from NFS statistics. */
#include "infer/graph/gather.h"

static const double least_request_share = 0.005;
static const char in_every_compound[] = "SEQUENCE PUTFH PUTROOTFH GETFH SAVEFH RESTOREFH";

/* Every one of the server's kinds gets a share, which may be 0. */
static Portions onto_server(const Graph *graph, const Evidence *table, const Portions *mix)
{
    const Node *theirs = node_get(graph->server->root, "requests");
    Portions mapped = {0};
    for (size_t i = 0; theirs && i < theirs->count; i++)
        portions_add(graph->arena, &mapped, theirs->items[i]->key,
                     portions_share(mix, theirs->items[i]->key));
    portions_sort(&mapped);
    double covered = portions_sum(&mapped);
    if (covered < 1 - least_request_share)
        notes_add(graph->warnings, table->place,
                  "%.0f%% of these calls are of kinds that %s does not have, %s", 100 * (1 - covered),
                  graph->server_name, covered > 0 ? "and are left out of the mix" : "so its own mix stays");
    return covered > 0 ? mapped : (Portions){0};
}

void graph_add_mix(Graph *graph, const Evidence *table)
{
    Portions mix = {0};
    for (size_t i = 0; i < table->request_count; i++) {
        const SeenRequest *row = &table->requests[i];
        /* NFSv4.2's READ_PLUS is a READ that can also tell of holes. */
        const char *kind = patterns_match("READ_PLUS READPLUS", row->name) ? "READ" : row->name;
        if (row->count > 0 && !(table->counts_operations && patterns_match(in_every_compound, row->name)))
            portions_add(graph->arena, &mix, kind, row->count);
    }
    portions_sort(&mix);
    portions_scale(&mix, 1 / portions_sum(&mix));
    while (!graph->server && mix.count > 1 && mix.items[mix.count - 1].share < least_request_share)
        mix.count--;
    graph->mix = graph->server ? onto_server(graph, table, &mix) : mix;
    graph->mix_source = source_at(graph->arena, table->place);
    if (table->counts_operations)
        notes_add(graph->assumptions, NO_PLACE,
                  "Each NFSv4 operation that does work of its own stands for one call in the mix.");
    if (table->of_client)
        notes_add(graph->assumptions, NO_PLACE,
                  "The server's mix of calls is that of the one client whose statistics were given.");
    if (!graph->server && mix.count > 1)
        notes_add(graph->assumptions, NO_PLACE,
                  "Every kind of call does the same work; with --server they differ.");
}
