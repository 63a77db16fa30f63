/* Running the programs that tracing leans on. */
#ifndef EVIDENCE_TRACE_HOST_TOOL_H
#define EVIDENCE_TRACE_HOST_TOOL_H

#include "base/memory.h"

/* Its output, in the arena; or NULL, with its last complaint. `arguments` end in NULL. */
const char *tool_run(Arena *arena, const char *const *arguments, Error *error);

/* With all that is in it. */
void folder_remove(const char *path);

#endif
