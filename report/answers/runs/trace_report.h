/* The events of one run: for Perfetto, and told one by one. */
#ifndef REPORT_ANSWERS_RUNS_TRACE_REPORT_H
#define REPORT_ANSWERS_RUNS_TRACE_REPORT_H

#include "report/render/output.h"
#include "study/runs/study_run.h"

/* The Chrome trace format: a track for each CPU, spans for locks, and an arrow for each transfer. */
void trace_write(const TracedRun *run, Text *json);

/* Tells the first `count` accesses and lock operations. */
void trace_explain(const TracedRun *run, size_t count, Output *output);

/* Each is told when it ends, which is when the state that it leaves comes to hold. */
Picos event_moment(const TraceEvent *event);
const TraceEvent **trace_by_moment(const Tally *tally); /* all its events; release the list with free() */
bool event_is_access(const TraceEvent *event);
bool event_is_told(const TraceEvent *event); /* an access or a lock operation */
const char *event_words(const Program *program, const TraceEvent *event, Arena *arena);

const Object *event_find_object(const Program *program, const TraceEvent *event); /* or NULL */

/* What an event's step names. Texts that are not the program's are put in `arena`. */
const char *event_function(const Program *program, const TraceEvent *event);
const char *event_object(const Program *program, const TraceEvent *event); /* the variable or lock, or "" */
const char *event_line(const Program *program, const TraceEvent *event, Arena *arena);
const LockTraits *event_lock_traits(const Program *program, const TraceEvent *event);
/* False for a transaction, or a reader that keeps nobody out. */
bool event_holds_lock(const Program *program, const TraceEvent *event);
const char *event_lock(const Program *program, const TraceEvent *event, Arena *arena);

#endif
