/* The load: clients in closed and open loops, and their messages. */
#ifndef SIM_SERVER_CLIENTS_H
#define SIM_SERVER_CLIENTS_H

#include "sim/core/engine.h"
#include "sim/server/state.h"

void clients_init(Engine *engine);

/* Timers. */
void clients_ready(Engine *engine, uint32_t job);
void clients_open_arrival(Engine *engine, uint32_t group);
void clients_reply_arrives(Engine *engine, uint32_t job);

void clients_send_reply(Engine *engine, uint32_t job);

/* The most bytes that one link has carried one way since the last call. */
double clients_take_fullest_link(Engine *engine);

/* These serve requests that have no client too. */
uint32_t request_choose(const Engine *engine, uint32_t first_weight, uint64_t seed);
void request_draw_bytes(const Engine *engine, Job *job);
void request_issued(Engine *engine);
void request_completed(Engine *engine, const Job *job);

#endif
