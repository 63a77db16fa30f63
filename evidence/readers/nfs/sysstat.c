/* The reports of sysstat that say what an NFS server is short of: sar -n NFSD, sar -n DEV, and sar -d or
 * iostat -x. Each column becomes a series, and with devices there is one for each device's use. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/names.h"
#include "evidence/readers/nfs/nfs_calls.h"

enum { MOST_COLUMNS = 32, LONGEST_HEADING = 400, LONGEST_GAP = 8 };

typedef struct {
    const char *mark;   /* the heading that tells the report */
    const char *figure; /* for the busiest device's use; NULL if its rows are not devices */
} SysstatReport;

static const SysstatReport reports[] = {{"scall/s", NULL}, {"%ifutil", "network_use"}, {"%util", "disk_use"}};

typedef struct {
    Word cells[MOST_COLUMNS];
    size_t count;
    bool is_timed, is_average;
} SysstatLine;

typedef struct {
    Scan *scan;
    Evidence *table;
    const SysstatReport *report;
    SysstatLine heading;
    size_t marked, device; /* columns */
    NameMap series;
} Sysstat;

/* Without the time, or the word for an average, that sar starts a line with. */
static bool split_line(const char *line, SysstatLine *split)
{
    const char *cursor = line;
    Word first = word_next(&cursor);
    double seconds;
    split->is_timed = clock_time_find(first, &seconds) != NULL;
    split->is_average = !split->is_timed && word_ends(first, ":") && !word_is(first, "Device:");
    const char *rest = split->is_timed || split->is_average ? cursor : line;
    Word half = word_next(&cursor);
    if (split->is_timed && (word_is(half, "AM") || word_is(half, "PM")))
        rest = cursor;
    split->count = words_split(rest, split->cells, MOST_COLUMNS);
    return split->count > 1 && split->count <= MOST_COLUMNS;
}

static size_t column_of(const SysstatLine *heading, const char *name)
{
    size_t column = 0;
    while (column < heading->count && !word_is(word_before(heading->cells[column], ":"), name))
        column++;
    return column;
}

static size_t device_column(const SysstatLine *heading)
{
    size_t column = column_of(heading, "DEV");
    column = column < heading->count ? column : column_of(heading, "IFACE");
    return column < heading->count ? column : column_of(heading, "Device");
}

static const SysstatReport *split_heading(const char *line, SysstatLine *heading)
{
    if (strnlen(line, LONGEST_HEADING) == LONGEST_HEADING || !strstr(line, "/s") ||
        !split_line(line, heading))
        return NULL;
    for (const SysstatReport *report = reports; report < reports + COUNT_OF(reports); report++)
        if (column_of(heading, report->mark) < heading->count &&
            (report->figure ? device_column(heading) : column_of(heading, "badcall/s")) < heading->count)
            return report;
    return NULL;
}

static bool starts(const Source *source, size_t at)
{
    SysstatLine heading;
    return split_heading(source_line(source, at), &heading) != NULL;
}

static void add_sample(Sysstat *sysstat, Word name, double value)
{
    Evidence *table = sysstat->table;
    const char *kept = scan_keep(sysstat->scan, name);
    size_t row = name_map_get(&sysstat->series, kept);
    if (row == NAME_MISSING) {
        name_map_put(&sysstat->series, kept, row = table->series_count);
        *ARENA_PUSH(sysstat->scan->arena, table->series, table->series_count) =
            (SeenSeries){.name = kept, .low = value, .high = value};
    }
    seen_series_add(&table->series[row], value);
}

static bool is_row(const Sysstat *sysstat, const SysstatLine *row)
{
    double value;
    return (row->is_average || row->is_timed == sysstat->heading.is_timed) &&
           word_decimal(row->cells[sysstat->device == 0], &value);
}

static bool add_row(Sysstat *sysstat, const SysstatLine *row)
{
    for (size_t i = 0; i < row->count && row->count == sysstat->heading.count; i++) {
        double value;
        if (i == sysstat->device)
            continue;
        if (!word_decimal(row->cells[i], &value) || value < 0)
            return false;
        if (!sysstat->report->figure)
            add_sample(sysstat, sysstat->heading.cells[i], value);
        else if (i == sysstat->marked)
            add_sample(sysstat, row->cells[sysstat->device], value);
    }
    return row->count == sysstat->heading.count;
}

/* The heading comes again for each interval, and iostat puts the CPUs' figures and a date between. */
static bool skip_to_heading(Sysstat *sysstat)
{
    Scan *scan = sysstat->scan;
    SysstatLine heading;
    for (size_t at = scan->at; at < scan->at + LONGEST_GAP && !line_command(source_line(scan->source, at));
         at++) {
        const SysstatReport *report = split_heading(source_line(scan->source, at), &heading);
        const char *line = source_line(scan->source, at);
        if (report) {
            scan->at = report == sysstat->report ? at : scan->at;
            return report == sysstat->report;
        }
        if (isalpha((unsigned char)*skip_blanks(line)) && !line_after(line, "avg-cpu:"))
            break;
    }
    return false;
}

static bool read_rows(Sysstat *sysstat, Error *error)
{
    Scan *scan = sysstat->scan;
    bool has_samples = false;
    for (scan->at++; scan_more(scan) && sysstat->table->series_count < LIMIT_TABLE_ROWS; scan->at++) {
        SysstatLine row;
        if (split_line(scan_line(scan), &row) && is_row(sysstat, &row)) {
            if (!(row.is_average && has_samples) && !add_row(sysstat, &row))
                return error_at(error, scan_place(scan),
                                "the row is cut short or does not match the heading, which has %zu columns",
                                sysstat->heading.count);
            has_samples |= !row.is_average;
        } else if (!skip_to_heading(sysstat) && !scan_passes_gap(scan, sysstat->table)) {
            break;
        }
    }
    return sysstat->table->series_count ||
           error_at(error, sysstat->table->place,
                    "there are no rows under this heading; were its line breaks lost?");
}

static double mean_of(const Sysstat *sysstat, const char *name)
{
    size_t row = name_map_get(&sysstat->series, name);
    return row == NAME_MISSING ? 0 : sysstat->table->series[row].mean;
}

/* sar counts only four procedures. */
static void find_calls(Sysstat *sysstat)
{
    static const char *const calls[][2] = {
        {"sread/s", "READ"}, {"swrite/s", "WRITE"}, {"saccess/s", "ACCESS"}, {"sgetatt/s", "GETATTR"}};
    const double least_other = 0.005;
    Scan *scan = sysstat->scan;
    Evidence *table = sysstat->table;
    table->throughput = mean_of(sysstat, "scall/s");
    table->counts_rates = true;
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        nfs_calls_add(scan->arena, table, word_of(calls[i][1]), mean_of(sysstat, calls[i][0]));
    if (table->throughput - nfs_calls_sum(table) > least_other * table->throughput)
        nfs_calls_add(scan->arena, table, word_of("OTHER"), table->throughput - nfs_calls_sum(table));
    if (table->throughput > 0) /* the reply cache is hit only by a call that came twice */
        scan_add_metric(scan, table, "answered_again", mean_of(sysstat, "hit/s") / table->throughput);
    const SeenSeries *rate = &table->series[name_map_get(
        &sysstat->series, scan_keep(scan, sysstat->heading.cells[sysstat->marked]))];
    if (rate->high > 2 * rate->low)
        notes_add(scan->notes, table->place,
                  "the rate ranges from %.6g to %.6g and its mean is taken; keep only the steady rows",
                  rate->low, rate->high);
}

/* iostat's first report is since boot, so there the last counts. */
static void find_busiest(Sysstat *sysstat)
{
    Evidence *table = sysstat->table;
    double most = -1;
    for (const SeenSeries *series = table->series; series < table->series + table->series_count; series++) {
        double use = sysstat->heading.is_timed ? series->mean : series->last;
        table->title = use > most ? series->name : table->title;
        most = fmax(most, use);
    }
    scan_add_metric(sysstat->scan, table, sysstat->report->figure, fmin(most / 100, 1));
}

static bool read_sysstat(Scan *scan, Error *error)
{
    Sysstat sysstat = {.scan = scan, .table = scan_add_table(scan)};
    sysstat.report = split_heading(scan_line(scan), &sysstat.heading);
    sysstat.marked = column_of(&sysstat.heading, sysstat.report->mark);
    sysstat.device = sysstat.report->figure ? device_column(&sysstat.heading) : MOST_COLUMNS;
    bool read = read_rows(&sysstat, error);
    if (read)
        (sysstat.report->figure ? find_busiest : find_calls)(&sysstat);
    name_map_free(&sysstat.series);
    return read;
}

const Reader sysstat_reader = {"sysstat", "sar -n NFSD", starts, read_sysstat};
