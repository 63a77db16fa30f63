/* From a profile's sums to the rates and shares of a result. */
#include <stdlib.h>
#include <string.h>

#include "study/profile/profile_sums.h"

static const double FALSE_SHARING = 0.1;

typedef struct {
    const Profile *profile;
    Result *result;
    Arena *arena;
    double completed;
} ResultBuilder;

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

static double share_of(const ResultBuilder *builder, double seconds)
{
    return ratio(seconds, builder->profile->all.busy);
}

static double rate_of(const ResultBuilder *builder, double count)
{
    return ratio(count, builder->profile->duration);
}

/* The terms in which model/result/metrics.h gives its formulas. */
#define RATE(count) rate_of(builder, (double)(count))
#define SHARE(seconds) share_of(builder, seconds)
#define PER_CALL(total) ratio((double)(total), builder->completed)
#define PER_RUN(total) ((total) / (double)builder->profile->runs)
#define AS_double(value) (value)
#define AS_Estimate(value) ((Estimate){value, NAN, NAN, NAN})
#define WORK_OUT(Type, name, listed, unit, tolerance, small, formula) own->name = AS_##Type(formula);

static double calls_a_request(const ResultBuilder *builder)
{
    return builder->profile->requests > 0 ? builder->profile->calls / builder->profile->requests : 1;
}

static Latency latency_of(const ResultBuilder *builder, const Histogram *histogram)
{
    Latency latency = {NO_ESTIMATE, NO_ESTIMATE, NO_ESTIMATE, NO_ESTIMATE}, *own = &latency;
    if (histogram->count > 0) {
        LATENCY_METRICS(WORK_OUT)
#define OF_ONE_CALL(Type, name, ...) own->name.mean /= calls_a_request(builder);
        LATENCY_METRICS(OF_ONE_CALL)
    }
    return latency;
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

static void read_requests(ResultBuilder *builder)
{
    const ProfileTable *table = &builder->profile->tables[ROWS_REQUESTS];
    Result *result = builder->result;
    Histogram *all = NEW(Histogram, 1);
    result->requests = ARENA_NEW(builder->arena, RequestResult, table->count);
    result->request_count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const ProfileRow *row = &table->rows[i];
        RequestResult *own = &result->requests[i];
        own->name = arena_text(builder->arena, row->name);
        own->latency = latency_of(builder, row->latencies);
        REQUEST_METRICS(WORK_OUT)
        histogram_merge(all, row->latencies);
    }
    result->latency = latency_of(builder, all);
    builder->completed = (double)all->count * calls_a_request(builder);
    free(all);
}

/* For each row of the functions; free() it. */
static double *time_with_callees(const Profile *profile)
{
    const ProfileTable *functions = &profile->tables[ROWS_FUNCTIONS], *paths = &profile->tables[ROWS_PATHS];
    double *of_path = NEW(double, paths->count), *of_function = NEW(double, functions->count);
    NameMap numbers = {0};
    for (size_t i = 0; i < functions->count; i++)
        name_map_put(&numbers, functions->rows[i].name, i);
    for (size_t i = paths->count; i-- > 0;) { /* callers come first, and nothing is recursive */
        const ProfileRow *path = &paths->rows[i];
        size_t function = name_map_get(&numbers, path->name);
        of_path[i] += path->sums.busy;
        if (path->parent != NAME_MISSING)
            of_path[path->parent] += of_path[i];
        if (function != NAME_MISSING)
            of_function[function] += of_path[i];
    }
    name_map_free(&numbers);
    free(of_path);
    return of_function;
}

static void read_functions(const ResultBuilder *builder)
{
    const ProfileTable *table = &builder->profile->tables[ROWS_FUNCTIONS];
    Result *result = builder->result;
    result->functions = ARENA_NEW(builder->arena, FunctionResult, table->count);
    result->function_count = table->count;
    double *with_callees = time_with_callees(builder->profile);
    for (size_t i = 0; i < table->count; i++) {
        const ProfileRow *row = &table->rows[i];
        const OpTally *sums = &row->sums;
        FunctionResult *own = &result->functions[i];
        own->name = arena_text(builder->arena, row->name);
        FUNCTION_METRICS(WORK_OUT)
    }
    free(with_callees);
    sort(result->functions, table->count, sizeof(FunctionResult), order_functions);
}

static void read_paths(const ResultBuilder *builder)
{
    const ProfileTable *table = &builder->profile->tables[ROWS_PATHS];
    Result *result = builder->result;
    result->paths = ARENA_NEW(builder->arena, PathResult, table->count);
    result->path_count = table->count;
    for (size_t i = 0; i < table->count; i++) {
        const ProfileRow *row = &table->rows[i];
        result->paths[i] = (PathResult){arena_text(builder->arena, row->name),
                                        row->parent == NAME_MISSING ? NONE : (uint32_t)row->parent,
                                        share_of(builder, row->sums.busy)};
    }
}

static LockCaller waits_of(const ResultBuilder *builder, const ProfileRow *row)
{
    const OpTally *sums = &row->sums;
    LockCaller caller = {.name = arena_text(builder->arena, row->name)}, *own = &caller;
    CALLER_METRICS(WORK_OUT)
    return caller;
}

static LockResult lock_of(const ResultBuilder *builder, const ProfileRow *row)
{
    const OpTally *sums = &row->sums;
    LockResult lock = {.name = arena_text(builder->arena, row->name),
                       .kind = row->kind,
                       .instances = row->instances},
               *own = &lock;
    LOCK_METRICS(WORK_OUT)
    return lock;
}

static void read_locks(const ResultBuilder *builder)
{
    const ProfileTable *table = &builder->profile->tables[ROWS_LOCKS];
    const ProfileTable *callers = &builder->profile->tables[ROWS_LOCK_CALLERS];
    LockResult *locks = ARENA_NEW(builder->arena, LockResult, table->count);
    for (size_t i = 0; i < table->count; i++)
        locks[i] = lock_of(builder, &table->rows[i]);
    for (size_t i = 0; i < callers->count; i++) {
        LockResult *lock = &locks[callers->rows[i].parent];
        *ARENA_PUSH(builder->arena, lock->callers, lock->caller_count) = waits_of(builder, &callers->rows[i]);
    }
    for (size_t i = 0; i < table->count; i++)
        sort(locks[i].callers, locks[i].caller_count, sizeof(LockCaller), order_callers);
    sort(locks, table->count, sizeof *locks, order_locks);
    builder->result->locks = locks;
    builder->result->lock_count = table->count;
}

static void read_line_users(const ResultBuilder *builder, LineResult *lines)
{
    const ProfileTable *objects = &builder->profile->tables[ROWS_LINE_OBJECTS];
    const ProfileTable *users = &builder->profile->tables[ROWS_LINE_USERS];
    for (size_t i = 0; i < objects->count; i++) {
        LineResult *line = &lines[objects->rows[i].parent];
        *ARENA_PUSH(builder->arena, line->objects, line->object_count) =
            arena_text(builder->arena, objects->rows[i].name);
    }
    for (size_t i = 0; i < users->count; i++) {
        const ProfileRow *row = &users->rows[i];
        LineResult *line = &lines[row->parent];
        const OpTally *sums = &row->sums;
        LineUser *own = ARENA_PUSH(builder->arena, line->users, line->user_count);
        *own = (LineUser){.function = arena_text(builder->arena, row->name),
                          .object = arena_text(builder->arena, row->object),
                          .writes = row->writes};
        USER_METRICS(WORK_OUT)
    }
}

static void read_lines(const ResultBuilder *builder)
{
    const ProfileTable *table = &builder->profile->tables[ROWS_LINES];
    LineResult *lines = ARENA_NEW(builder->arena, LineResult, table->count);
    for (size_t i = 0; i < table->count; i++) {
        const ProfileRow *row = &table->rows[i];
        const OpTally *sums = &row->sums;
        LineResult *own = &lines[i];
        *own = (LineResult){.name = arena_text(builder->arena, row->name),
                            .line_count = row->instances,
                            .false_sharing = ratio((double)sums->false_transfers, (double)sums->transfers) >=
                                             FALSE_SHARING};
        LINE_METRICS(WORK_OUT)
    }
    read_line_users(builder, lines);
    for (size_t i = 0; i < table->count; i++)
        sort(lines[i].users, lines[i].user_count, sizeof(LineUser), order_users);
    sort(lines, table->count, sizeof *lines, order_lines);
    builder->result->lines = lines;
    builder->result->line_count = table->count;
}

static NamedValue *read_figures(const ResultBuilder *builder, ProfileTableKind kind, size_t *count)
{
    const ProfileTable *table = &builder->profile->tables[kind];
    NamedValue *figures = ARENA_NEW(builder->arena, NamedValue, table->count);
    for (size_t i = 0; i < table->count; i++)
        figures[i] = (NamedValue){arena_text(builder->arena, table->rows[i].name),
                                  rate_of(builder, table->rows[i].weighted)};
    *count = table->count;
    return figures;
}

static void read_totals(const ResultBuilder *builder)
{
    const Profile *profile = builder->profile;
    Result *result = builder->result;
    result->scenario = result->bottleneck.name = result->bottleneck.words = result->doubt.words = "";
    result->machine = arena_text(builder->arena, profile->machine);
    result->cpus = profile->cpus;
    if (profile->fewest_cpus < profile->most_cpus) {
        result->fewest_cpus = profile->fewest_cpus;
        result->most_cpus = profile->most_cpus;
    }
    result->threads = profile->threads;
    result->clock = rate_of(builder, profile->cycles);
    result->metric = profile->metric;
    const OpTally *sums = &profile->all;
    Result *own = result;
    WHOLE_METRICS(WORK_OUT)
    result->requests_simulated = profile->requests_simulated;
    result->events_simulated = profile->events;
}

Result *profile_result(const Profile *profile)
{
    Result *result = NEW(Result, 1);
    ResultBuilder builder = {.profile = profile, .result = result, .arena = &result->arena};
    read_requests(&builder);
    read_totals(&builder);
    read_functions(&builder);
    read_paths(&builder);
    read_locks(&builder);
    read_lines(&builder);
    result->disks = read_figures(&builder, ROWS_DISKS, &result->disk_count);
    result->ceilings = read_figures(&builder, ROWS_CEILINGS, &result->ceiling_count);
    result->backgrounds = read_figures(&builder, ROWS_BACKGROUNDS, &result->background_count);
    return result;
}
