/* From a profile's sums to the rates and shares of a result. */
#include <stdlib.h>
#include <string.h>

#include "study/profile_sums.h"

static const double FALSE_SHARING = 0.1;

typedef struct {
    const Profile *profile;
    Result *result;
    Arena *arena;
    double completed;
} Reading;

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static double share_of(const Reading *reading, double seconds)
{
    return ratio(seconds, reading->profile->all.busy);
}

static double rate_of(const Reading *reading, double count)
{
    return ratio(count, reading->profile->duration);
}

static Estimate bare(double mean)
{
    return (Estimate){mean, NAN, NAN, NAN};
}

static Latency latency_of(const Histogram *histogram)
{
    if (histogram->count == 0)
        return (Latency){NO_ESTIMATE, NO_ESTIMATE, NO_ESTIMATE, NO_ESTIMATE};
    return (Latency){bare(histogram->total / (double)histogram->count),
                     bare(histogram_quantile(histogram, 0.5)), bare(histogram_quantile(histogram, 0.99)),
                     bare(histogram_quantile(histogram, 0.999))};
}

/* Larger first, and by name among equals, so that the order is total. */
static int order_by(double first, double second, const char *first_name, const char *second_name)
{
    if (first != second)
        return first > second ? -1 : 1;
    return strcmp(first_name, second_name);
}

static int order_functions(const void *left, const void *right)
{
    const FunctionResult *a = left, *b = right;
    return order_by(a->share, b->share, a->name, b->name);
}

static int order_locks(const void *left, const void *right)
{
    const LockResult *a = left, *b = right;
    return order_by(a->wait_total, b->wait_total, a->name, b->name);
}

static int order_callers(const void *left, const void *right)
{
    const LockCaller *a = left, *b = right;
    return order_by(a->wait_total, b->wait_total, a->name, b->name);
}

static int order_lines(const void *left, const void *right)
{
    const LineResult *a = left, *b = right;
    return order_by(a->stall_share, b->stall_share, a->name, b->name);
}

static int order_users(const void *left, const void *right)
{
    const LineUser *a = left, *b = right;
    int order = order_by(a->stall_share, b->stall_share, a->function, b->function);
    return order ? order : strcmp(a->object, b->object);
}

static void sort(void *items, size_t count, size_t size, int (*order)(const void *, const void *))
{
    if (count > 1)
        qsort(items, count, size, order);
}

static void read_requests(Reading *reading)
{
    const Rows *table = &reading->profile->tables[ROWS_REQUESTS];
    Result *result = reading->result;
    Histogram *all = NEW(Histogram, 1);
    result->requests = ARENA_NEW(reading->arena, RequestResult, table->count);
    result->request_count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const Histogram *own = table->rows[i].latencies;
        result->requests[i] = (RequestResult){arena_text(reading->arena, table->rows[i].name),
                                              bare(rate_of(reading, (double)own->count)), latency_of(own)};
        histogram_merge(all, own);
    }
    result->latency = latency_of(all);
    reading->completed = (double)all->count;
    free(all);
}

static void read_functions(const Reading *reading)
{
    const Rows *table = &reading->profile->tables[ROWS_FUNCTIONS];
    Result *result = reading->result;
    result->functions = ARENA_NEW(reading->arena, FunctionResult, table->count);
    result->function_count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const OpTally *sums = &table->rows[i].sums, *each = &table->rows[i].per_request;
        double runs = (double)reading->profile->runs;
        result->functions[i] = (FunctionResult){arena_text(reading->arena, table->rows[i].name),
                                                share_of(reading, sums->busy),
                                                share_of(reading, sums->stall),
                                                share_of(reading, sums->spin),
                                                each->busy / runs,
                                                each->stall / runs,
                                                each->spin / runs};
    }
    sort(result->functions, table->count, sizeof(FunctionResult), order_functions);
}

static void read_paths(const Reading *reading)
{
    const Rows *table = &reading->profile->tables[ROWS_PATHS];
    Result *result = reading->result;
    result->paths = ARENA_NEW(reading->arena, PathResult, table->count);
    result->path_count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        result->paths[i] = (PathResult){arena_text(reading->arena, row->name),
                                        row->parent == NAME_MISSING ? NONE : (uint32_t)row->parent,
                                        share_of(reading, row->sums.busy)};
    }
}

static LockCaller waits_of(const Reading *reading, const Row *row)
{
    const OpTally *sums = &row->sums;
    return (LockCaller){.name = arena_text(reading->arena, row->name),
                        .acquisitions = rate_of(reading, (double)sums->acquisitions),
                        .contended = rate_of(reading, (double)sums->contended),
                        .wait_total = rate_of(reading, sums->wait_total),
                        .wait_mean = ratio(sums->wait_total, (double)sums->contended),
                        .wait_max = sums->wait_max,
                        .hold_mean = ratio(sums->hold_total, (double)sums->acquisitions)};
}

static LockResult lock_of(const Reading *reading, const Row *row)
{
    LockCaller waits = waits_of(reading, row);
    return (LockResult){.name = waits.name,
                        .kind = row->kind,
                        .instances = row->instances,
                        .acquisitions = waits.acquisitions,
                        .contended = waits.contended,
                        .wait_total = waits.wait_total,
                        .contended_share = ratio(waits.contended, waits.acquisitions),
                        .wait_mean = waits.wait_mean,
                        .wait_max = waits.wait_max,
                        .hold_mean = waits.hold_mean,
                        .retries = rate_of(reading, (double)row->sums.retries),
                        .fallbacks = rate_of(reading, (double)row->sums.fallbacks),
                        .spin_share = share_of(reading, row->sums.spin),
                        .utilisation = rate_of(reading, row->weighted)};
}

static void read_locks(const Reading *reading)
{
    const Rows *table = &reading->profile->tables[ROWS_LOCKS];
    const Rows *callers = &reading->profile->tables[ROWS_LOCK_CALLERS];
    LockResult *locks = ARENA_NEW(reading->arena, LockResult, table->count);
    for (size_t i = 0; i < table->count; i++)
        locks[i] = lock_of(reading, &table->rows[i]);
    for (size_t i = 0; i < callers->count; i++) {
        LockResult *lock = &locks[callers->rows[i].parent];
        *ARENA_PUSH(reading->arena, lock->callers, lock->caller_count) = waits_of(reading, &callers->rows[i]);
    }
    for (size_t i = 0; i < table->count; i++)
        sort(locks[i].callers, locks[i].caller_count, sizeof(LockCaller), order_callers);
    sort(locks, table->count, sizeof *locks, order_locks);
    reading->result->locks = locks;
    reading->result->lock_count = table->count;
}

static void read_line_users(const Reading *reading, LineResult *lines)
{
    const Rows *objects = &reading->profile->tables[ROWS_LINE_OBJECTS];
    const Rows *users = &reading->profile->tables[ROWS_LINE_USERS];
    for (size_t i = 0; i < objects->count; i++) {
        LineResult *line = &lines[objects->rows[i].parent];
        *ARENA_PUSH(reading->arena, line->objects, line->object_count) =
            arena_text(reading->arena, objects->rows[i].name);
    }
    for (size_t i = 0; i < users->count; i++) {
        const Row *row = &users->rows[i];
        LineResult *line = &lines[row->parent];
        *ARENA_PUSH(reading->arena, line->users, line->user_count) =
            (LineUser){.function = arena_text(reading->arena, row->name),
                       .object = arena_text(reading->arena, row->object),
                       .writes = row->writes,
                       .transfers = rate_of(reading, (double)row->sums.transfers),
                       .false_transfers = rate_of(reading, (double)row->sums.false_transfers),
                       .stall_share = share_of(reading, row->sums.stall)};
    }
}

static void read_lines(const Reading *reading)
{
    const Rows *table = &reading->profile->tables[ROWS_LINES];
    LineResult *lines = ARENA_NEW(reading->arena, LineResult, table->count);
    for (size_t i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        double transfers = (double)row->sums.transfers, needless = (double)row->sums.false_transfers;
        lines[i] = (LineResult){.name = arena_text(reading->arena, row->name),
                                .line_count = row->instances,
                                .transfers = rate_of(reading, transfers),
                                .false_transfers = rate_of(reading, needless),
                                .stall_share = share_of(reading, row->sums.stall),
                                .false_sharing = ratio(needless, transfers) >= FALSE_SHARING,
                                .utilisation = rate_of(reading, row->weighted)};
    }
    read_line_users(reading, lines);
    for (size_t i = 0; i < table->count; i++)
        sort(lines[i].users, lines[i].user_count, sizeof(LineUser), order_users);
    sort(lines, table->count, sizeof *lines, order_lines);
    reading->result->lines = lines;
    reading->result->line_count = table->count;
}

static NamedFigure *read_figures(const Reading *reading, RowsKind kind, size_t *count)
{
    const Rows *table = &reading->profile->tables[kind];
    NamedFigure *figures = ARENA_NEW(reading->arena, NamedFigure, table->count);
    for (size_t i = 0; i < table->count; i++)
        figures[i] = (NamedFigure){arena_text(reading->arena, table->rows[i].name),
                                   rate_of(reading, table->rows[i].weighted)};
    *count = table->count;
    return figures;
}

static void read_totals(const Reading *reading)
{
    const Profile *profile = reading->profile;
    Result *result = reading->result;
    result->scenario = result->bottleneck.name = result->bottleneck.words = result->doubt.words = "";
    result->machine = arena_text(reading->arena, profile->machine);
    result->cpus = profile->cpus;
    result->threads = profile->threads;
    result->clock = rate_of(reading, profile->cycles);
    result->metric = profile->metric;
    result->throughput = bare(rate_of(reading, reading->completed));
    result->bytes = bare(rate_of(reading, profile->bytes));
    result->cpu_busy = bare(fmin(ratio(profile->all.busy, profile->cpu_time), 1));
    result->cpu_per_request = bare(ratio(profile->all.busy, reading->completed));
    result->cycles_per_request = bare(result->cpu_per_request.mean * result->clock);
    result->transfers_per_request = bare(ratio((double)profile->all.transfers, reading->completed));
    result->offered = rate_of(reading, profile->offered);
    result->stall_share = share_of(reading, profile->all.stall);
    result->spin_share = share_of(reading, profile->all.spin);
    result->busiest_cpu = rate_of(reading, profile->busiest_cpu);
    result->thread_utilisation = rate_of(reading, profile->thread_utilisation);
    result->link_utilisation = rate_of(reading, profile->link_utilisation);
    result->interconnect_utilisation = rate_of(reading, profile->interconnect_utilisation);
    result->queue_wait_mean = ratio(profile->queue_wait, reading->completed);
    result->mean_in_flight = rate_of(reading, profile->in_flight);
    result->round_trip = rate_of(reading, profile->round_trip);
    result->requests_simulated = profile->requests_simulated;
    result->events_simulated = profile->events;
}

Result *profile_result(const Profile *profile)
{
    Result *result = NEW(Result, 1);
    Reading reading = {.profile = profile, .result = result, .arena = &result->arena};
    read_requests(&reading);
    read_totals(&reading);
    read_functions(&reading);
    read_paths(&reading);
    read_locks(&reading);
    read_lines(&reading);
    result->disks = read_figures(&reading, ROWS_DISKS, &result->disk_count);
    result->backgrounds = read_figures(&reading, ROWS_BACKGROUNDS, &result->background_count);
    return result;
}
