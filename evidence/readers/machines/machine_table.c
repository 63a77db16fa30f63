#include "evidence/readers/machines/machine_table.h"

#include <string.h>

#define SLOWEST_CLOCK 0.2e9
#define FASTEST_CLOCK 7e9

static void add_known(Scan *scan, Evidence *table, const char *name, uint32_t value)
{
    if (value)
        scan_add_metric(scan, table, name, value);
}

void scan_add_topology(Scan *scan, Evidence *table, const Topology *topology)
{
    table->topology = memcpy(ARENA_NEW(scan->arena, Topology, 1), topology, sizeof *topology);
    table->cpus = topology->cpus;
    add_known(scan, table, "threads_per_core", topology->smt);
    add_known(scan, table, "sockets",
              topology->package_cores ? topology_cores(topology) / topology->package_cores : 0);
    add_known(scan, table, "nodes", topology->node_count);
    add_known(scan, table, "line_bytes", topology->line_bytes);
    double farthest = 0;
    for (size_t cell = 0; topology->distances && cell < (size_t)topology->node_count * topology->node_count;
         cell++)
        farthest = topology->distances[cell] > farthest ? topology->distances[cell] : farthest;
    if (farthest > 0)
        scan_add_metric(scan, table, "largest_distance", farthest);
}

void scan_offer_clock(Scan *scan, Evidence *table, double hertz, Origin origin, const char *how)
{
    if (table->clock.origin != ORIGIN_NONE || !(hertz >= SLOWEST_CLOCK && hertz <= FASTEST_CLOCK))
        return;
    table->clock =
        (Sourced){hertz, origin, arena_format(scan->arena, "%s: %s", basename(table->place.file), how)};
    scan_add_metric(scan, table, "clock", hertz);
}

void scan_offer_rated_clock(Scan *scan, Evidence *table, const char *model)
{
    const char *rated = model ? strchr(model, '@') : NULL;
    const char *unit = rated ? strstr(rated, "GHz") : NULL;
    double gigahertz;
    if (unit && word_decimal(word_between(rated + 1, unit), &gigahertz))
        scan_offer_clock(scan, table, gigahertz * 1e9, ORIGIN_PUBLISHED, "the rated clock");
}

void node_sizes_add(NodeSizes *sizes, uint32_t cpus)
{
    if (cpus == 0)
        return;
    sizes->first = sizes->count++ ? sizes->first : cpus;
    sizes->differ |= cpus != sizes->first;
    sizes->cpus += sizes->cpus > LIMIT_CPUS ? 0 : cpus;
}
