/* The guest's first files: init, and the modules that it needs. */
#ifndef EVIDENCE_TRACE_HOST_INITRAMFS_H
#define EVIDENCE_TRACE_HOST_INITRAMFS_H

#include "evidence/trace/host/guest.h"

/* It also finds out plan->sees_host. */
bool initramfs_make(Arena *arena, GuestPlan *plan, Text *archive, Error *error);

#endif
