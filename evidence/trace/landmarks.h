/* Telling the plugin where calls start, and which of the kernel's work goes by the clock. */
#ifndef EVIDENCE_TRACE_LANDMARKS_H
#define EVIDENCE_TRACE_LANDMARKS_H

#include "evidence/trace/host/guest.h"
#include "evidence/trace/symbols/symbols.h"

/* The plugin's arguments, each after a comma; or NULL. Each entry to one of `functions` is a call. */
const char *landmarks_find(Arena *arena, Symbols *symbols, const GuestPlan *plan,
                           const char *const *functions, size_t count, Error *error);

#endif
