/* A profile cannot tell work from waiting for a line, or for a lock that is inlined. So each large row that
 * nothing explains is a question, with what is at stake. */
#ifndef INFER_QUESTIONS_LARGE_ROWS_H
#define INFER_QUESTIONS_LARGE_ROWS_H

#include "infer/graph/graph.h"
#include "infer/graph/sources.h"

#define TRACE_COMMAND "hotline trace -o traced -- COMMAND"

enum { MOST_LARGE_ROWS = 4 };

typedef struct {
    const char *function;
    double share; /* of the busy time */
    double gain;  /* at most, if all of that is contention and is ended */
} LargeRow;

typedef struct {
    LargeRow items[MOST_LARGE_ROWS]; /* largest first */
    size_t count;
    LargeRow all;       /* of them together */
    const char *sketch; /* a whole one, which says that they update one variable; NULL if there are none */
} LargeRows;

/* The questions go before all others. There are none where the files show what is shared. */
LargeRows ask_about_large_rows(const Graph *graph, const Sources *sources);

#endif
