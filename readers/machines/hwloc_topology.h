/* Topologies by way of hwloc. What they point to lives in `arena`. */
#ifndef READERS_MACHINES_HWLOC_TOPOLOGY_H
#define READERS_MACHINES_HWLOC_TOPOLOGY_H

#include "readers/machines/topology.h"

/* The CPUs of this host that the process may use. */
bool topology_of_host(Arena *arena, Topology *topology, Error *error);

/* What lstopo wrote. `place` is for errors. */
bool topology_from_xml(Arena *arena, const char *xml, Place place, Topology *topology, Error *error);

#endif
