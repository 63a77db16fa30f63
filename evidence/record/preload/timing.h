/* Timing a hold, less the time for which its thread was preempted. */
#ifndef EVIDENCE_RECORD_PRELOAD_TIMING_H
#define EVIDENCE_RECORD_PRELOAD_TIMING_H

#include "evidence/record/preload/entries.h"

void timing_start(ThreadBook *book, HeldLock *held, uint64_t now);
void timing_stop(ThreadBook *book, HeldLock *held);

#endif
