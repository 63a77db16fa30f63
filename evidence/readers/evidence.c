#include "evidence/readers/evidence.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const lock_sharing_names[SHARING_COUNT] = {"global", "per-thread", "several", "hashed"};

void evidence_free(EvidenceFile *file)
{
    arena_free(&file->arena);
    *file = (EvidenceFile){0};
}

const Evidence *evidence_main(const EvidenceFile *file)
{
    for (size_t i = 0; i < file->count; i++)
        if (!file->tables[i]->secondary)
            return file->tables[i];
    return file->tables[0];
}

static bool is_beside(const Evidence *table, const Evidence *main)
{
    return table->secondary && strcmp(table->kind, main->kind) == 0;
}

/* A report's tables stand together. Version 4's operations only detail its compounds. */
static double calls_of_every_version(const EvidenceFile *file, size_t main)
{
    const Evidence *chosen = file->tables[main];
    double calls = chosen->counts_operations ? 0 : chosen->call_total;
    size_t first = main, end = main + 1;
    while (first && is_beside(file->tables[first - 1], chosen))
        first--;
    while (end < file->count && is_beside(file->tables[end], chosen))
        end++;
    for (size_t i = first; i < end; i++)
        if (i != main && !file->tables[i]->of_client && !file->tables[i]->counts_operations)
            calls += file->tables[i]->call_total;
    return fmax(calls, chosen->call_total);
}

void evidence_set_seconds(EvidenceFile *file, double seconds)
{
    for (size_t i = 0; i < file->count && seconds > 0; i++) {
        Evidence *table = file->tables[i];
        /* The counters of /proc cannot be set to 0, so one reading of them never covers `seconds`. */
        bool is_total = !table->secondary && !table->of_client && !table->snapshot && !table->counts_rates &&
                        !(table->throughput > 0) && table->call_total > 0;
        if (table->calls_between > 0 || is_total) {
            table->caution = table->calls_between > 0 ? NULL : table->caution;
            table->seconds = seconds;
            table->throughput = (is_total ? calls_of_every_version(file, i) : table->calls_between) / seconds;
        }
    }
}

static int by_falling_share(const void *a, const void *b)
{
    const SeenFunction *first = a, *second = b;
    if (first->share != second->share)
        return first->share < second->share ? 1 : -1;
    return (first->line > second->line) - (first->line < second->line);
}

void seen_functions_sort(SeenFunction *functions, size_t count)
{
    if (count)
        qsort(functions, count, sizeof *functions, by_falling_share);
}

double seen_access_share(const SeenLine *line, const SeenAccess *access)
{
    double transfers = line->local + line->remote;
    return transfers > 0 ? (access->local * line->local + access->remote * line->remote) / transfers : 0;
}

void seen_series_add(SeenSeries *series, double value)
{
    series->mean =
        series->count ? series->mean + (value - series->mean) / (double)(series->count + 1) : value;
    series->low = fmin(series->low, value);
    series->high = fmax(series->high, value);
    series->last = value;
    series->count++;
}

size_t evidence_trace_count(const Evidence *table)
{
    return table->graph_count && table->graphs[0].is_trace ? table->graph_count : 0;
}

double share_as_printed(double share)
{
    return round(share * 1e6) / 1e6;
}

double seen_trace_share(const Evidence *table, const SeenGraph *trace)
{
    return share_as_printed(table->calls[trace->first_call].share);
}

double evidence_metric(const Evidence *table, const char *name)
{
    for (size_t i = 0; i < table->figure_count; i++)
        if (strcmp(table->figures[i].name, name) == 0)
            return table->figures[i].value;
    return NAN;
}

bool evidence_describes_machine(const Evidence *table)
{
    return table->topology || table->latencies || table->clock.origin != ORIGIN_NONE;
}
