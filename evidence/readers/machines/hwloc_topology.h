/* Topologies by way of hwloc. What they point to lives in `arena`. */
#ifndef EVIDENCE_READERS_MACHINES_HWLOC_TOPOLOGY_H
#define EVIDENCE_READERS_MACHINES_HWLOC_TOPOLOGY_H

#include "evidence/readers/machines/topology.h"

/* The CPUs of this host that the process may use. */
bool topology_of_host(Arena *arena, Topology *topology, Error *error);

/* What lstopo wrote. `place` is for errors. */
bool topology_from_xml(Arena *arena, const char *xml, Place place, Topology *topology, Error *error);

#endif
