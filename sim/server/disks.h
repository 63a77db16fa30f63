/* Disks. Each does one operation at a time: a fixed cost, then the data. */
#ifndef SIM_SERVER_DISKS_H
#define SIM_SERVER_DISKS_H

#include "sim/core/engine.h"

void disks_init(Engine *engine);

/* For the CPU's task, which must then block. It is woken when the operation is done. */
void disk_submit(Cpu *cpu, const Op *op, double bytes);

/* Timers. */
void disk_moves_data(Engine *engine, uint32_t disk);
void disk_done(Engine *engine, uint32_t disk);

/* Its time in use since the last call. */
Picos disk_take_busy(Engine *engine, uint32_t disk);

#endif
