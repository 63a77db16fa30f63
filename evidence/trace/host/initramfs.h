/* The guest's first files: init, its job, and the modules that it needs. */
#ifndef EVIDENCE_TRACE_HOST_INITRAMFS_H
#define EVIDENCE_TRACE_HOST_INITRAMFS_H

#include "evidence/trace/host/machine.h"

bool initramfs_write(Arena *arena, const GuestPlan *plan, const char *path, Error *error);

#endif
