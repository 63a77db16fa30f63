/* Who holds a line when a run first uses it.
 *
 * In a long run, a line that is mostly read is with every CPU that has read it since it was last written or
 * left the caches. A short run starts each line in that state, so a rare write costs only what it takes away.
 */
#ifndef SIM_MEMORY_HISTORY_H
#define SIM_MEMORY_HISTORY_H

#include "sim/core/engine.h"

void history_init(Engine *engine);

/* The line has been given to one CPU, or to memory. `mean_gap` is the time between uses of such a line. */
void history_choose_holders(Cpu *cpu, Line *line, double mean_gap);

#endif
