#include "evidence/tables.h"

#include <math.h>
#include <string.h>

#include "evidence/readers/nfs/nfs_calls.h"
#include "evidence/readers/profiles/profile_change.h"

static const double rates_agree_within = 0.1;
/* Of the samples, in the rows of a table that is more than an excerpt. */
static const double telling_profile = 0.25;

/* As in "cycles:P", "cpu-clock" and Intel's "CPU_CLK_UNHALTED". */
static bool measures_time(const char *event)
{
    return strcasestr(event, "cycles") || strcasestr(event, "clock") || strcasestr(event, "unhalted");
}

/* Each of these ranks a table for one use; 0 is of no use. */

/* First by how much of the time its rows hold, so that a tree of one row does not pass for the profile. */
static int rank_profile(const Evidence *table)
{
    bool samples_time = !table->event || measures_time(table->event);
    if ((!table->function_count && !table->call_count) || !samples_time)
        return 0;
    double listed = 0;
    for (size_t i = 0; i < table->function_count; i++)
        listed += table->functions[i].share;
    return 1 + 2 * (listed >= telling_profile) + (table->call_count > 0);
}

static int rank_locks(const Evidence *table)
{
    if (!table->lock_count || table->lock_rows == ROW_IS_THREAD || table->locks[0].use ||
        (isnan(table->locks[0].wait_total) && isnan(table->locks[0].hold_total)))
        return 0;
    return !isnan(table->locks[0].hold_total) ? 3 : table->lock_rows == ROW_IS_CALLER ? 2 : 1;
}

static int rank_recorded(const Evidence *table)
{
    return table->lock_count && table->locks[0].use;
}

static int rank_trace(const Evidence *table)
{
    return table->trace != NULL;
}

static int rank_mix(const Evidence *table)
{
    /* sar and nfsiostat tell only a few kinds of call apart. */
    return nfs_calls_sum(table) > 0
               ? 1 + !table->counts_rates + 2 * !table->of_client + 4 * (table->calls_between > 0)
               : 0;
}

static int rank_lines(const Evidence *table)
{
    return table->line_count && table->lines[0].access_count;
}

static int rank_rate(const Evidence *table)
{
    return table->throughput > 0 ? 1 + (table->cpu_seconds > 0) : 0; /* counted with the CPU time, at best */
}

static int rank_symbols(const Evidence *table)
{
    return table->data_count && !table->struct_name;
}

static const char *largest_function(const Evidence *table)
{
    const SeenFunction *largest = table->functions;
    for (size_t i = 1; i < table->function_count; i++)
        largest = table->functions[i].share > largest->share ? &table->functions[i] : largest;
    return largest->name;
}

typedef struct {
    Arena *arena;
    Notes *notes;
    const Evidence **items;
    bool *is_of_use;
    size_t count;
} Candidates;

const char *source_at(Arena *arena, Place place)
{
    return arena_format(arena, "%s:%u", basename(place.file), place.line);
}

static void note_passed_over(const Candidates *candidates, const Evidence *used, const Evidence *other,
                             const char *sort)
{
    const char *source = source_at(candidates->arena, used->place);
    if (used->throughput > 0 && other->throughput > 0 &&
        fabs(other->throughput / used->throughput - 1) > rates_agree_within)
        notes_add(candidates->notes, other->place,
                  "this disagrees with %s: %.6g calls a second against %.6g; %s is used", source,
                  other->throughput, used->throughput, source);
    else if (used->function_count && other->function_count &&
             strcmp(largest_function(used), largest_function(other)) != 0)
        notes_add(candidates->notes, other->place,
                  "this profile disagrees with %s: its largest function is %s, not %s; %s is used", source,
                  largest_function(other), largest_function(used), source);
    else
        notes_add(candidates->notes, other->place,
                  "this %s is passed over for that at %s, since tables are never added together; to use it, "
                  "give it alone",
                  sort, source);
}

/* A tree pasted beside a flat table says who called what the table lists. */
static bool lends_graphs(const Evidence *table, const Evidence *profile)
{
    return table->call_count && profile->function_count && !profile->call_count && rank_profile(table);
}

/* The first of the best rank, so that of before and after it is before. */
static const Evidence *choose(const Candidates *candidates, int (*rank)(const Evidence *), const char *sort)
{
    const Evidence *best = NULL;
    for (size_t i = 0; i < candidates->count; i++)
        if (rank(candidates->items[i]) > (best ? rank(best) : 0))
            best = candidates->items[i];
    for (size_t i = 0; best && i < candidates->count; i++) {
        const Evidence *table = candidates->items[i];
        if (!rank(table))
            continue;
        candidates->is_of_use[i] = true;
        /* A recording of nfsd has its one rate in two files. */
        bool confirms = rank == rank_rate && best->cpu_seconds > 0 &&
                        fabs(table->throughput / best->throughput - 1) <= rates_agree_within;
        if (table != best && !confirms && !lends_graphs(table, best) &&
            !(table->snapshot && best->calls_between > 0))
            note_passed_over(candidates, best, table, sort);
    }
    return best;
}

/* Two files with a reading each give the calls between them. */
static bool subtract_snapshots(EvidenceFile *files, size_t count, Notes *notes, Error *error)
{
    const NfsdSnapshot *first = NULL, *last = NULL;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < files[i].count; j++)
            if (files[i].tables[j]->snapshot) {
                last = files[i].tables[j]->snapshot;
                first = first ? first : last;
            }
    return first == last || nfsd_snapshots_subtract(&files[count - 1], first, last, notes, error);
}

/* The operator's statistics are read together, by nfs_limits_find(). */
static bool tells_nfs_limit(const Evidence *table)
{
    return strcmp(table->kind, "pool_stats") == 0 || strcmp(table->kind, "sysstat") == 0;
}

const Evidence *tables_find_after(const EvidenceFile *files, size_t count)
{
    const Evidence *after = NULL;
    bool has_before = false;
    for (const EvidenceFile *file = files; file < files + count; file++)
        for (size_t i = 0; i < file->count; i++) {
            const Evidence *table = file->tables[i];
            if (table->secondary || !table->function_count || !rank_profile(table))
                continue;
            has_before |= !profile_is_from_after(table);
            after = !after && profile_is_from_after(table) ? table : after;
        }
    return has_before ? after : NULL;
}

static const char *why_useless(const Evidence *table)
{
    if (table->waiters_sleep)
        return "none of its waiting is for a lock";
    if (table->lock_count && table->lock_rows == ROW_IS_THREAD)
        return "its rows are threads, not locks; run perf lock contention without -t";
    if (table->lock_count)
        return "it counts waits and does not time them";
    if (table->function_count)
        return "its event does not measure time; record cycles or cpu-clock";
    if (table->line_count)
        return "it lacks the Pareto table, which says who touches each line";
    return table->caution ? "it has no rows" : "it holds nothing that a scenario needs";
}

static void list_by_use(Tables *tables, const Candidates *candidates)
{
    for (size_t i = 0; i < candidates->count; i++) {
        const Evidence *table = candidates->items[i];
        if (table->struct_name)
            *ARENA_PUSH(candidates->arena, tables->structs, tables->struct_count) = table;
        else if (evidence_describes_machine(table) && !table->partial)
            *ARENA_PUSH(candidates->arena, tables->machine, tables->machine_count) = table;
        else if (!candidates->is_of_use[i] && !tells_nfs_limit(table) && !table->threads &&
                 !(table->cpu_seconds > 0))
            notes_add(candidates->notes, table->place, "this table of %s is not used: %s", table->kind,
                      why_useless(table));
        if (tables->profile && !tables->graphs && lends_graphs(table, tables->profile))
            tables->graphs = table;
        if (table->thread_roles && (table == tables->recorded || !tables->roles))
            tables->roles = table;
        if (!tables->usage && table->cpu_seconds > 0)
            tables->usage = table;
        tables->threads = tables->threads ? tables->threads : table->threads;
    }
    tables->graphs = tables->graphs ? tables->graphs : tables->profile;
}

bool tables_choose(Arena *arena, EvidenceFile *files, size_t count, double seconds, Tables *tables,
                   Notes *notes, Error *error)
{
    if (!subtract_snapshots(files, count, notes, error))
        return false;
    Candidates candidates = {.arena = arena, .notes = notes};
    const Evidence *after = tables_find_after(files, count);
    for (size_t i = 0; i < count; i++) {
        evidence_set_seconds(&files[i], seconds);
        for (size_t j = 0; j < files[i].count; j++)
            if (!files[i].tables[j]->secondary && !files[i].tables[j]->after_change &&
                files[i].tables[j] != after)
                *ARENA_PUSH(arena, candidates.items, candidates.count) = files[i].tables[j];
    }
    candidates.is_of_use = ARENA_NEW(arena, bool, candidates.count);
    *tables = (Tables){.after = after};
    tables->profile = choose(&candidates, rank_profile, "profile");
    tables->locks = choose(&candidates, rank_locks, "lock table");
    tables->recorded = choose(&candidates, rank_recorded, "recording");
    tables->trace = choose(&candidates, rank_trace, "trace");
    tables->mix = choose(&candidates, rank_mix, "mix of calls");
    tables->lines = choose(&candidates, rank_lines, "table of cachelines");
    tables->rate = choose(&candidates, rank_rate, "call rate");
    tables->symbols = choose(&candidates, rank_symbols, "table of symbols");
    list_by_use(tables, &candidates);
    if (!tables->rate && tables->mix && tables->mix->calls_between > 0 && tables->mix->caution)
        notes_add(notes, tables->mix->place, "%s", tables->mix->caution);
    return true;
}
