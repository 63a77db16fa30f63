/* /proc/fs/nfsd/pool_stats: for each pool of threads, how often work came and how often a thread was free. */
#include <string.h>

#include "evidence/readers/scan/reader.h"

static const struct {
    const char *heading, *figure;
} counters[] = {{"packets-arrived", "packets_arrived"},
                {"sockets-enqueued", "sockets_enqueued"},
                {"threads-woken", "threads_woken"},
                {"threads-timedout", "threads_timedout"}};

enum { MOST_COLUMNS = 8 };

static const char *after_comment_mark(const char *line)
{
    return line + strspn(line, "# \t");
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    return line_after(after_comment_mark(line), "pool ") && strstr(line, counters[0].heading);
}

static bool read_pool_stats(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    Word headings[MOST_COLUMNS], cells[MOST_COLUMNS];
    size_t columns = words_split(after_comment_mark(scan_line(scan)), headings, MOST_COLUMNS);
    double sums[MOST_COLUMNS] = {0}, pools = 0, value;
    if (columns > MOST_COLUMNS)
        return error_at(error, table->place,
                        "pool_stats has no more than %d columns; were its line breaks lost?", MOST_COLUMNS);
    for (scan->at = source_skip_empty(scan->source, scan->at + 1); scan_more(scan); scan->at++, pools++) {
        size_t count = words_split(scan_line(scan), cells, MOST_COLUMNS);
        if (count < 2 || !word_count(cells[0], &value) || !word_count(cells[1], &value))
            break;
        for (size_t i = 0; i < columns; i++) {
            if (count != columns || !word_count(cells[i], &value))
                return error_at(error, scan_place(scan), "the row is cut short: the heading names %zu counts",
                                columns);
            sums[i] += value;
        }
    }
    if (pools == 0)
        return error_at(error, table->place,
                        "pool_stats has no pool under its heading; was the server running?");
    scan_add_metric(scan, table, "pools", pools);
    for (size_t c = 0; c < COUNT_OF(counters); c++)
        for (size_t i = 0; i < columns; i++)
            if (word_is(headings[i], counters[c].heading))
                scan_add_metric(scan, table, counters[c].figure, sums[i]);
    return true;
}

const Reader pool_stats_reader = {"pool_stats", "nfsd's pool_stats", starts, read_pool_stats};
