/* A client's /proc/self/mountstats, and what the mountstats command makes of it. A table for each mount.
 *
 *     READ: CALLS SENDS TIMEOUTS BYTES-OUT BYTES-IN QUEUE-MS RTT-MS EXECUTE-MS [ERRORS]
 *
 *     READ:
 *         1200 ops (40%)    3 retrans (0%)
 *         avg bytes sent per op: 140    avg bytes received per op: 4224
 *         backlog wait: 0.01    RTT: 0.52    total execute time: 0.55 (milliseconds)
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/nfs/client_times.h"
#include "evidence/readers/nfs/nfs_calls.h"

enum { CALLS, SENDS, TIMEOUTS, BYTES_OUT, BYTES_IN, QUEUED, ROUND_TRIPS, EXECUTED, COUNTERS };
enum { LONGEST_PREAMBLE = 80, PRINTED_LINES = 3 };

static const double millisecond = 1e-3;

static bool opens_mount(const char *line)
{
    return (line_after(line, "device ") && strstr(line, "statvers=")) ||
           (line_after(line, "Stats for ") && strstr(line, " mounted on "));
}

/* "READ:" */
static bool take_name(const char **cursor, Word *name)
{
    *name = word_next(cursor);
    if (name->length < 2 || !word_ends(*name, ":"))
        return false;
    name->length--;
    return strspn(name->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == name->length &&
           isupper((unsigned char)*name->text);
}

static size_t split_counters(const char *line, Word *name, double *counters)
{
    size_t count = 0;
    if (take_name(&line, name))
        while (count < COUNTERS && word_count(word_next(&line), &counters[count]))
            count++;
    return count;
}

static bool opens_printed(const Source *source, size_t at, Word *name)
{
    const char *line = source_line(source, at);
    return take_name(&line, name) && !*line && strstr(source_line(source, at + 1), " ops (");
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    double counters[COUNTERS];
    Word name;
    return opens_mount(line) || line_after(line, "per-op statistics") || opens_printed(source, at, &name) ||
           (split_counters(line, &name, counters) == COUNTERS && nfs_is_procedure(name));
}

static double number_after(const char *line, const char *label)
{
    const char *cursor = strstr(line, label);
    double number;
    return cursor && (cursor += strlen(label)) && word_decimal(word_next(&cursor), &number) && number >= 0
               ? number
               : NAN;
}

/* Into the totals that it was printed from. */
static bool read_printed(Scan *scan, double *counters)
{
    const char *calls = source_line(scan->source, scan->at + 1),
               *sizes = source_line(scan->source, scan->at + 2),
               *times = source_line(scan->source, scan->at + 3), *again = strstr(calls, " retrans");
    double resent = 0;
    if (again)
        word_count(word_previous(calls, &again), &resent);
    if (!word_count(word_next(&calls), &counters[CALLS]))
        return false;
    counters[SENDS] = counters[CALLS] + resent;
    counters[BYTES_OUT] = counters[CALLS] * number_after(sizes, "sent per op:");
    counters[BYTES_IN] = counters[CALLS] * number_after(sizes, "received per op:");
    counters[QUEUED] = counters[CALLS] * number_after(times, "backlog wait:");
    counters[ROUND_TRIPS] = counters[CALLS] * number_after(times, "RTT:");
    if (isnan(counters[BYTES_OUT] + counters[BYTES_IN] + counters[QUEUED] + counters[ROUND_TRIPS]))
        return false;
    scan->at += PRINTED_LINES;
    return true;
}

static bool read_calls(Scan *scan, Evidence *table, Error *error)
{
    double resent = 0;
    for (; scan_more(scan); scan->at++) {
        double counters[COUNTERS];
        Word name;
        size_t count = split_counters(scan_line(scan), &name, counters);
        if (!count && !opens_printed(scan->source, scan->at, &name)) {
            if (scan_passes_gap(scan, table) || line_after(scan_line(scan), "per-op statistics"))
                continue;
            break;
        }
        if (count ? count < COUNTERS : !read_printed(scan, counters))
            return error_at(error, scan_place(scan), "the counts of %.*s are cut short before its times",
                            WORD_SHOWN(name));
        double calls = counters[CALLS];
        resent += fmax(counters[SENDS] - calls, 0);
        client_times_add(scan, table, name,
                         (SeenRequest){NULL, calls, counters[QUEUED] * millisecond / calls,
                                       counters[ROUND_TRIPS] * millisecond / calls,
                                       (counters[BYTES_OUT] + counters[BYTES_IN]) / calls});
    }
    client_times_finish(scan, table, resent / nfs_calls_sum(table));
    return true;
}

static bool read_mountstats(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    const char *line = scan_line(scan);
    if (!opens_mount(line))
        return read_calls(scan, table, error);
    const char *export = line_after(line, line_after(line, "device ") ? "device " : "Stats for ");
    table->title = scan_keep(scan, word_next(&export));
    size_t end = scan->at + LONGEST_PREAMBLE;
    for (scan->at++; scan_more(scan) && scan->at < end && !starts(scan->source, scan->at); scan->at++) {
        const char *age = line_after(scan_line(scan), "age:");
        if (age)
            word_count(word_of(age), &table->seconds);
    }
    return read_calls(scan, table, error);
}

const Reader mountstats_reader = {"mountstats", "mountstats", starts, read_mountstats};
