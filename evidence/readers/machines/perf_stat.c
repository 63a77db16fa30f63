/* perf stat, as text or with -x. */
#include <ctype.h>
#include <string.h>

#include "evidence/readers/machines/perf_counts.h"
#include "evidence/readers/scan/cells.h"

static bool has_heading(const char *line)
{
    return line_after(line, "Performance counter stats for") != NULL;
}

static bool starts(const Source *source, size_t at)
{
    EventRow row;
    double time;
    const char *line = source_line(source, at);
    return has_heading(line) || (event_row_from_cells(line, &row) && !line_after_interval(line, &time));
}

/* "10.39 seconds time elapsed", "10.38 seconds user", or "1.2 +- 0.1 seconds time elapsed". */
static bool read_time(PerfCounts *counts, const char *line)
{
    const char *cursor = line, *what = strstr(line, "seconds ");
    double seconds;
    if (!what || !word_decimal(word_next(&cursor), &seconds) || seconds < 0)
        return false;
    if (line_after(what, "seconds time elapsed"))
        counts->table->seconds = seconds;
    else
        counts->user_and_system += seconds;
    return true;
}

static void read_text(PerfCounts *counts)
{
    Scan *scan = counts->scan;
    counts->is_system_wide = strstr(scan_line(scan), "'system wide'") || strstr(scan_line(scan), "'CPU(s)");
    for (scan->at++; scan_more(scan); scan->at++) {
        const char *line = skip_blanks(scan_line(scan));
        EventRow row;
        if (!*line || read_time(counts, line) || (strchr("#(", *line) && !line_command(line)))
            continue;
        if (counts->table->seconds > 0 || has_heading(line) || line_command(line))
            break;
        if (event_row_from_text(line, &row))
            perf_counts_add(counts, &row);
        else if (line_is_elision(line))
            counts->table->cut_short = true;
        else if (counts->table->figure_count && !isdigit((unsigned char)*line) && !strchr(line, '#'))
            break;
    }
}

/* To pass over one would leave a sum short. */
static bool is_broken_row(const char *line)
{
    Word fields[FEWEST_EVENT_CELLS];
    EventRow row;
    return *line != '#' && strpbrk(line, "0123456789") && !line_holds_only_a_metric(line) &&
           !event_row_from_cells(line, &row) &&
           words_split_at(line, cells_separator(line), fields, FEWEST_EVENT_CELLS) >= FEWEST_EVENT_CELLS &&
           cells_separator(line) != ' ';
}

static bool read_separated(PerfCounts *counts, Error *error)
{
    Scan *scan = counts->scan;
    size_t above = scan->at - 1;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        EventRow row;
        if (event_row_from_cells(line, &row))
            perf_counts_add(counts, &row);
        else if (*line && !line_holds_only_a_metric(line))
            break;
    }
    size_t suspect = is_broken_row(source_line(scan->source, above)) ? above : scan->at;
    return !is_broken_row(source_line(scan->source, suspect)) ||
           error_at(error, source_place(scan->source, suspect),
                    "expected perf stat's count, unit, event, run time and percentage");
}

static bool read_perf_stat(Scan *scan, Error *error)
{
    PerfCounts counts = {.scan = scan, .table = scan_add_table(scan)};
    bool read = true;
    if (has_heading(scan_line(scan)))
        read_text(&counts);
    else
        read = read_separated(&counts, error);
    return perf_counts_finish(&counts, read, error);
}

const Reader perf_stat_reader = {"perf_stat", "perf stat", starts, read_perf_stat};
