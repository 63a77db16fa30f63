/* What a file of tool output says. Times are in seconds; counts and waits are the file's totals.
 *
 * A figure that the file does not give is NAN, or 0 where 0 could not be a reading. */
#ifndef EVIDENCE_READERS_EVIDENCE_H
#define EVIDENCE_READERS_EVIDENCE_H

#include "base/memory.h"
#include "base/notes.h"
#include "evidence/readers/contention/lock_use.h"
#include "evidence/readers/contention/seen_trace.h"
#include "evidence/readers/machines/topology.h"

#define NO_CALL UINT32_MAX

typedef struct {
    const char *name;
    double share;    /* self time, over all samples */
    double children; /* with all that it calls */
    double self;     /* in Evidence.sample_unit */
    double calls;
    const char *command; /* under which perf listed it; or NULL */
    uint32_t line;
    bool self_unlisted; /* a partial profile gave only its children: `share` is 0 for want of a figure */
} SeenFunction;

/* A node of a call graph. */
typedef struct {
    const char *name;
    uint32_t parent; /* an earlier node, or NO_CALL */
    float share;     /* of all samples, with the nodes below it */
} SeenCall;

/* A run of Evidence.calls. */
typedef struct {
    const char *function; /* the profile's entry that it stands under; NULL if it covers all samples */
    bool callee_first;    /* a node's children are its callers */
    uint32_t first_call, call_count;
    /* One chain, from `function` out through its callers, perhaps not to the root. Every node has the share
     * of that call path with all that `function` calls. So traces overlap, and must not be added up. */
    bool is_trace;
} SeenGraph;

/* Where a lock was waited for. */
typedef struct {
    const char *function;
    double contended;
} SeenSite;

typedef enum { ROW_IS_LOCK, ROW_IS_CALLER, ROW_IS_THREAD } LockRowKind;

typedef struct {
    const char *name; /* two rows may share one */
    const char *type; /* as perf names it, such as spinlock or rwsem:R; or NULL */
    uint64_t address; /* of one instance; 0 if the row sums a class. Of a thread, its id. */
    double acquisitions, contended;
    double wait_total, wait_mean, wait_max;
    double hold_total, hold_mean;
    SeenSite *sites;
    size_t site_count;
    double read_acquisitions, read_hold_total; /* parts of the totals, where one row has both modes */
    double hold_max;                           /* 0 if it is not given */
    SeenSite *holders; /* where it had been taken when others had to wait; most often first */
    size_t holder_count;
    uint32_t line;
    /* From `hotline record`; else NULL. The type is then one of those in lock_use.h, names are unique, and
     * a hold includes those inside it but not the waits for them. */
    const SeenLockUse *use;
} SeenLock;

typedef struct {
    const char *name; /* in capitals */
    double count;
    /* As a client times a call, on average: before it is sent, and until the reply. 0 if not given. */
    double queue_time, round_trip;
    double bytes; /* both ways */
} SeenRequest;

/* A member of a struct, or a symbol. */
typedef struct {
    const char *name;
    uint64_t offset; /* of a symbol, its address */
    double size;
    const char *type; /* as declared; of a symbol, nm's letter */
    uint32_t depth;   /* of the unions and structs around it, within the outermost */
} SeenData;

/* One instruction's part in the traffic of a line; each figure is a fraction of the line's own. */
typedef struct {
    const char *function;
    uint32_t offset;
    double local, remote, stores;
} SeenAccess;

typedef struct {
    uint64_t address;
    double local, remote; /* sampled loads that another cache answered */
    double stores;
    SeenAccess *accesses;
    size_t access_count;
} SeenLine;

/* A point of a curve of throughput against CPUs. */
typedef struct {
    const char *scenario;
    uint32_t cpus;
    double throughput;
    uint32_t line;
} SeenPoint;

/* A metric sampled over time. */
typedef struct {
    const char *name;
    double mean, low, high, last;
    size_t count, missing;
} SeenSeries;

/* A named figure of no other kind, such as an event's count. */
typedef struct {
    const char *name;
    double value;
} SeenMetric;

/* One table. Tables are never added together, since two in one file are often before and after. */
typedef struct {
    const char *kind;    /* the reader's */
    const char *title;   /* the table's own, or the caption above it; or NULL */
    const char *caution; /* why it may not mean what it seems to; or NULL */
    Place place;         /* of its first line */
    bool cut_short;      /* it says that rows were left out */
    bool secondary;      /* it details another table, or is not the server's own */
    bool
        partial; /* it lists only some functions: their shares need not add up, and one absent may be large */
    bool after_change; /* it is a later column of a comparison, whose first is the table before it */

    double throughput; /* calls a second */
    double seconds;    /* that its totals cover */
    uint32_t cpus, threads;
    double cpu_seconds;              /* that the server used in `seconds`, on `cpus` */
    const SeenThreads *thread_roles; /* from `hotline record`; else NULL */

    SeenFunction *functions;
    size_t function_count;
    const char *event;       /* that was sampled; or NULL */
    const char *sample_unit; /* "seconds" or "samples"; or NULL */
    double samples;          /* in all */
    SeenGraph *graphs;
    size_t graph_count;
    SeenCall *calls;
    size_t call_count;

    SeenLock *locks;
    size_t lock_count;
    LockRowKind lock_rows;
    bool rows_are_instances; /* each is one lock, though it has no address */
    bool waiters_sleep;      /* the waits are time off the CPUs */
    bool
        is_instant; /* it counts the threads that waited at one moment, each as a wait of one second in one */

    SeenRequest *requests;
    size_t request_count;
    double call_total;    /* behind the requests; fewer than their sum if they are operations */
    double calls_between; /* of every version, if the table is the difference of two readings */
    bool counts_operations, of_client;
    bool counts_rates;                   /* the requests are calls a second */
    const struct NfsdSnapshot *snapshot; /* if it is a single reading of the server's counters */

    SeenData *data;
    size_t data_count;
    const char *struct_name; /* NULL if the data are symbols */
    double struct_size;

    SeenLine *lines;
    size_t line_count;

    const SeenTrace *trace; /* from `hotline trace`; else NULL */

    const Topology *topology;
    const double *latencies; /* one way, between each two of `cpus`; symmetric */
    Sourced clock;
    SeenPoint *points;
    size_t point_count;
    SeenSeries *series;
    size_t series_count;

    SeenMetric *figures;
    size_t figure_count;
} Evidence;

/* The tables of one file, in its order. Starts zeroed; all that they point to lives in the arena. */
typedef struct {
    Arena arena;
    const char *name;
    Evidence **tables;
    size_t count;
} EvidenceFile;

/* `path` may be "-". The format is found from the content, and a file with no table is an error. */
bool evidence_load(const char *path, EvidenceFile *file, Notes *notes, Error *error);
bool evidence_parse(const char *name, const char *bytes, size_t length, EvidenceFile *file, Notes *notes,
                    Error *error);
void evidence_free(EvidenceFile *file);

/* The table that stands for the file: the first that is not secondary. */
const Evidence *evidence_main(const EvidenceFile *file);

/* Whether a table says anything about a machine's topology, latencies or clock. */
bool evidence_describes_machine(const Evidence *table);

/* Gives a rate to the counts of calls that had none: the differences of counters, or a server's totals, which
 * are then taken to have started from 0. `seconds` may be 0. */
void evidence_set_seconds(EvidenceFile *file, double seconds);

void seen_functions_sort(SeenFunction *functions, size_t count);          /* largest share first */
double seen_access_share(const SeenLine *line, const SeenAccess *access); /* of the line's transfers */

void seen_series_add(SeenSeries *series, double value);

/* A node's share, without the error of having been a float. */
double share_as_printed(double share);

/* A table's graphs are all traces, or none is. */
size_t evidence_trace_count(const Evidence *table);
double seen_trace_share(const Evidence *table, const SeenGraph *trace);

/* NAN if the table has no figure of that name. */
double evidence_metric(const Evidence *table, const char *name);

#endif
