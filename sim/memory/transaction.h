/* The read and write sets of hardware transactions. In a conflict the requester wins, as in Intel's TSX. */
#ifndef SIM_MEMORY_TRANSACTION_H
#define SIM_MEMORY_TRANSACTION_H

#include "sim/core/engine.h"

void transaction_begin(Cpu *cpu, Section *section);
void transaction_touch(Cpu *cpu, Line *line, bool writes);

/* `requester` is taking the line: dooms the transactions that this disturbs. */
void transaction_conflict(const Cpu *requester, const Line *line, bool writes);

/* The CPU finds out at its next event. */
void transaction_doom(Cpu *cpu, bool hopeless);

void transaction_end(Cpu *cpu);

#endif
