/* Disks, each of one or more devices. A device serves `depth` operations at once, and the rest wait in order.
 * An operation waits for its turn under `iops`, takes its fixed cost, and then shares the bandwidth. */
#ifndef SIM_SERVER_DISKS_H
#define SIM_SERVER_DISKS_H

#include "sim/core/engine.h"

void disks_init(Engine *engine);

/* For the CPU's task, at its step; it must then block. It is woken when the operation is done. */
void disk_submit(Cpu *cpu, const Op *op, double bytes);

/* Timers. An operation is known by its task. */
void disk_moves_data(Engine *engine, uint32_t task);
void disk_done(Engine *engine, uint32_t task);
void disk_device_moved(Engine *engine, uint32_t number);

/* Since the last call, the time in use of whichever is fullest: a device's depth, its iops or its bandwidth.
 */
Picos disk_take_busy(Engine *engine, uint32_t disk);

#endif
