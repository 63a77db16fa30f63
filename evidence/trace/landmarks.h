/* Telling the plugin where calls start, and which of the kernel's work goes by the clock. */
#ifndef EVIDENCE_TRACE_LANDMARKS_H
#define EVIDENCE_TRACE_LANDMARKS_H

#include "evidence/trace/symbols/symbols.h"
#include "evidence/trace/trace.h"

/* The plugin's arguments, each after a comma; or NULL. `vmlinux` is NULL unless the kernel is traced. */
const char *landmarks_find(Arena *arena, Symbols *symbols, const TracePlan *plan, const char *vmlinux,
                           Error *error);

#endif
