/* A real server's call has thousands of steps, most of them on lines that no crowd comes to. Those cost the
 * same on any number of CPUs, so they are simulated as work. */
#ifndef INFER_GRAPH_TRACE_FOLDING_H
#define INFER_GRAPH_TRACE_FOLDING_H

#include "evidence/readers/contention/seen_trace.h"
#include "evidence/sketch/sketch.h"

/* Whether it may be one for each connection or worker, of which a larger machine has more. */
bool trace_line_grows(const SeenTrace *trace, const SeenObject *line);

/* A short trace keeps all that threads may meet at, and any keeps what the sketch names. An object that was
 * folded away has no name. */
const SeenTrace *trace_fold(Arena *arena, const SeenTrace *trace, const Sketch *sketch);

#endif
