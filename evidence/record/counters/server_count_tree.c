#include <stdlib.h>

#include "evidence/record/counters/process.h"
#include "model/scenario/scenario.h"

static void observe(Arena *arena, Node *observed, const char *name, double value, Unit unit)
{
    if (!(value > 0))
        return;
    Text text = {0};
    quantity_write((Quantity){value, unit}, 4, &text);
    node_put(arena, observed, name, node_scalar(arena, text_string(&text)));
    text_free(&text);
}

Node *server_count_tree(Arena *arena, const ServerCount *count, const char *extends)
{
    Node *tree = node_map(arena);
    node_put(arena, tree, "hotline", node_scalar(arena, arena_format(arena, "%d", FORMAT_VERSION)));
    if (extends) {
        /* The file may be written anywhere. A bundled name is no path, and stays as it is. */
        char *path = realpath(extends, NULL);
        node_put(arena, tree, "extends", node_scalar(arena, path ? path : extends));
        free(path);
    }
    Node *observed = node_put(arena, tree, "observed", node_map(arena));
    const Counts *counts = &count->counts;
    const char *source =
        arena_format(arena, "hotline measure: %s for %.3g s, on %u CPUs",
                     isnan(counts->cycles) ? "CPU time" : "PAPI's counters", count->seconds, count->cpus);
    node_put(arena, observed, "source", node_scalar(arena, source));
    observe(arena, observed, "throughput", count->calls / count->seconds, UNIT_NUMBER);
    observe(arena, observed, "cpu_busy", server_count_busy(count), UNIT_NUMBER);
    observe(arena, observed, "cpu_per_request", counts->cpu_seconds / count->calls, UNIT_TIME);
    observe(arena, observed, "cycles_per_request", counts->cycles / count->calls, UNIT_NUMBER);
    observe(arena, observed, "transfers_per_request", counts->transfers / count->calls, UNIT_NUMBER);
    return tree;
}
