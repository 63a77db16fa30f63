/* Cargo in flight on SimGrid, each piece in the hands of an actor, its porter.
 *
 * A client's messages go one after another, as on a TCP connection. Clients share a trunk fairly, so many at
 * a time, and the rest take turns. That bounds the flows that SimGrid must solve for, however long the
 * backlog, and never leaves a link idle. */
#ifndef SIM_WORKER_FLOWS_H
#define SIM_WORKER_FLOWS_H

#include "sim/worker/platform.h"

typedef struct Flows Flows;

/* Called by a porter, at the moment that the last byte arrives. */
typedef void FlowEnded(void *context, const Cargo *cargo);

Flows *flows_new(const Platform *platform, FlowEnded *ended, void *context);

/* From an actor, no later than the cargo's start, and in order of start. */
void flows_carry(Flows *flows, const Cargo *cargo);

static inline bool cargo_is_message(const Cargo *cargo)
{
    return cargo->kind == CARGO_CALL || cargo->kind == CARGO_REPLY;
}

#endif
