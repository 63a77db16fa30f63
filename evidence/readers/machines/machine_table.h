/* What the readers of topologies and clocks share. */
#ifndef EVIDENCE_READERS_MACHINES_MACHINE_TABLE_H
#define EVIDENCE_READERS_MACHINES_MACHINE_TABLE_H

#include "evidence/readers/scan/reader.h"

/* Gives the table a copy of the topology, and the figures that `inspect` shows of it. */
void scan_add_topology(Scan *scan, Evidence *table, const Topology *topology);

/* Keeps it if it is one that a processor could have and the table has none yet. `how` follows the file's name
 * in its source. */
void scan_offer_clock(Scan *scan, Evidence *table, double hertz, Origin origin, const char *how);
/* The clock in a processor's name, as in "E5-2680 v4 @ 2.40GHz". `model` may be NULL. */
void scan_offer_rated_clock(Scan *scan, Evidence *table, const char *model);

/* The sizes of NUMA nodes, one after another. Starts zeroed. */
typedef struct {
    uint32_t count;       /* of those with CPUs */
    uint32_t first, cpus; /* in the first, and in all */
    bool differ;
} NodeSizes;

void node_sizes_add(NodeSizes *sizes, uint32_t cpus);

#endif
