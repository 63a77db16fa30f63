/* What a trace found, as the file that `inspect` and `predict` read. */
#ifndef EVIDENCE_TRACE_ANALYSIS_FINDINGS_H
#define EVIDENCE_TRACE_ANALYSIS_FINDINGS_H

#include "evidence/trace/log_format.h"
#include "evidence/trace/symbols/symbols.h"
#include "model/yaml/node.h"

typedef struct {
    LogHeader header;
    const LoggedTask *tasks;
    const LoggedBlock *blocks;
    const LoggedSite *sites;
    const LoggedStack *stacks;
    const LoggedChunk *chunks;
    const LoggedEvent *events;
} TraceLog;

/* False if the bytes are not a whole log. It borrows from the arena alone. */
bool trace_log_read(Arena *arena, const char *bytes, size_t length, TraceLog *log);

typedef struct {
    const char *command, *kernel; /* the second only if it is what was traced */
    Architecture architecture;
    uint32_t cpus;
    const char *const *call_names;
    size_t call_name_count;
    double calls;        /* in all, if the user gave that; else 0 */
    const char *caution; /* or NULL */
} TraceFacts;

/* NULL if the log holds no work. */
Node *trace_findings(Arena *arena, const TraceLog *log, Symbols *symbols, const TraceFacts *facts);

#endif
