/* A ceiling lets passes through at its rate. A CPU that comes too soon stands idle, and keeps its task: the
 * wait stands for a call that has yet to arrive, and so costs no switch. */
#ifndef SIM_SERVER_CEILINGS_H
#define SIM_SERVER_CEILINGS_H

#include "sim/core/engine.h"

void ceilings_init(Engine *engine);

/* At an OP_PASS. Whether the CPU goes on. */
bool ceiling_pass(Cpu *cpu, Step *step);

/* The part of its rate that has been used since the last call, times the picoseconds gone by. */
Picos ceiling_take_busy(Engine *engine, uint32_t ceiling);

#endif
