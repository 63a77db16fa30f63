/* The state behind hash chains, per-CPU free lists, lookup caches and `every`. The accesses that these
 * make are ordinary steps, which the compiler puts round them. */
#ifndef SIM_SERVER_STRUCTURES_H
#define SIM_SERVER_STRUCTURES_H

#include "sim/core/engine.h"

void structures_init(Engine *engine);

/* The head of the chain that holds `entry`, and the entry after one. */
uint32_t table_first(const Engine *engine, uint32_t table, uint32_t entry);
uint32_t table_next(const Engine *engine, uint32_t table, uint32_t entry);

/* Each does what model/program/program.h says of its step. */
bool ticker_fires(Cpu *cpu, const Op *op);
bool allocator_take(Cpu *cpu, const Op *op);
void allocator_give(Cpu *cpu, const Op *op);
bool allocator_drain(Cpu *cpu, const Op *op);
bool cache_holds(Cpu *cpu, const Op *op);
void cache_invalidate(Cpu *cpu, const Op *op);

#endif
