/* Starting SimGrid on a generated platform or the user's own, and finding the server and clients in it. */
#ifndef SIM_WORKER_PLATFORM_H
#define SIM_WORKER_PLATFORM_H

#include <simgrid/forward.h>

#include "sim/core/run.h"

/* The way between the server and a host of clients. Arrays of two are by CARGO_CALL and CARGO_REPLY. */
typedef struct {
    sg_host_t from[2];
    double window_bytes[2]; /* what keeps it full for a round trip; 0 if it has no latency */
    double carried_bytes[2];
} NetworkRoute;

typedef struct {
    sg_host_t server;
    NetworkRoute *routes; /* client i takes route i % route_count */
    uint32_t route_count, client_count;
    /* Client i takes trunk i % trunk_count: one of the server's links, or on a user's platform its route. */
    uint32_t trunk_count;
    uint32_t flows_at_once; /* on one trunk: more than enough to fill it */
    sg_disk_t *disks;       /* one for each device; on a user's platform the engine times them */
} Platform;

/* Once in a process. SimGrid dies on a file that it cannot read and on a client with no route, so `error` is
 * filled in before each such step, for whoever outlives it. */
bool platform_load(Platform *platform, const Program *program, Error *error);

/* How full the routes' `carried_bytes` made the fullest link, over so many seconds. */
double platform_link_utilisation(const Platform *platform, double seconds);

static inline sg_host_t route_end(const NetworkRoute *route, CargoKind kind)
{
    return route->from[kind == CARGO_CALL ? CARGO_REPLY : CARGO_CALL];
}

#endif
