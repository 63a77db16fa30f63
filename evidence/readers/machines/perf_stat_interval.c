/* perf stat -I, as text or with -x: the rows of perf stat again and again, each after its time. */
#include <math.h>
#include <string.h>

#include "evidence/readers/machines/perf_counts.h"

static bool is_heading(const char *line)
{
    return line_after(line, "# time ") && strstr(line, "counts");
}

static bool split_row(const char *line, double *time, EventRow *row)
{
    const char *rest = line_after_interval(line, time);
    return rest && (event_row_from_cells(rest, row) || event_row_from_text(rest, row));
}

static bool starts(const Source *source, size_t at)
{
    double time;
    EventRow row;
    const char *line = source_line(source, at);
    /* The first row may be damaged, and to pass over it would leave a sum short. */
    return split_row(line, &time, &row) || ((is_heading(line) || line_after_interval(line, &time)) &&
                                            split_row(source_line(source, at + 1), &time, &row));
}

/* The ends of the intervals. */
typedef struct {
    double first, last, length; /* of the second */
    size_t count;
} Intervals;

static void add_time(Intervals *intervals, double time)
{
    if (intervals->count && time == intervals->last)
        return;
    if (intervals->count++)
        intervals->length = intervals->count == 2 ? time - intervals->last : intervals->length;
    else
        intervals->first = time;
    intervals->last = time;
}

/* A paste may begin in the middle of the run, or leave some of it out. Each row then still covers one
 * interval. */
static double seconds_covered(const Intervals *intervals, bool has_gap)
{
    if (intervals->count < 2)
        return 0;
    if (has_gap)
        return (double)intervals->count * intervals->length;
    bool from_the_start = intervals->first < 1.5 * intervals->length;
    return intervals->last - (from_the_start ? 0 : intervals->first - intervals->length);
}

static bool read_rows(PerfCounts *counts, Intervals *intervals, Error *error)
{
    Scan *scan = counts->scan;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        double time;
        EventRow row;
        const char *rest = line_after_interval(line, &time);
        if (rest && intervals->count && time < intervals->last)
            break;
        if (split_row(line, &time, &row)) {
            add_time(intervals, time);
            perf_counts_add(counts, &row);
        } else if (rest && *rest != '#' && !line_holds_only_a_metric(line)) {
            return error_at(error, scan_place(scan), "expected perf stat's count and event after the time");
        } else if (!rest && !is_heading(line) && !scan_passes_gap(scan, counts->table)) {
            break;
        }
    }
    return true;
}

static bool read_intervals(Scan *scan, Error *error)
{
    PerfCounts counts = {.scan = scan, .table = scan_add_table(scan)};
    Intervals intervals = {0};
    bool read = read_rows(&counts, &intervals, error);
    counts.table->seconds = seconds_covered(&intervals, counts.table->cut_short);
    if (counts.table->figure_count)
        scan_add_metric(scan, counts.table, "intervals", (double)intervals.count);
    return perf_counts_finish(&counts, read, error);
}

const Reader perf_stat_interval_reader = {"perf_stat", "perf stat -I", starts, read_intervals};
