/* The line of the kernel test robot's mail that describes its machine:
 * "test machine: 64 threads 2 sockets Intel(R) Xeon(R) Gold 6346 CPU @ 3.10GHz (Ice Lake) with 256G memory".
 */
#ifndef EVIDENCE_READERS_MACHINES_ROBOT_MACHINE_H
#define EVIDENCE_READERS_MACHINES_ROBOT_MACHINE_H

#include "evidence/readers/scan/reader.h"

/* The description for the table that starts at the line in hand, or NULL. */
const char *robot_machine_above(const Scan *scan);

/* Gives the table a topology that holds what is stated, and no more. */
void robot_machine_read(Scan *scan, Evidence *table, const char *description);

#endif
