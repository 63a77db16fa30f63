/* A client's nfsiostat: a report for each mount and interval, of which the first is since the mount.
 *
 *     read:   ops/s     kB/s   kB/op   retrans   avg RTT (ms)   avg exe (ms)   [avg queue (ms)   errors]
 *           900.000  3800.00   4.222  0 (0.0%)          0.520          0.550
 */
#include <math.h>
#include <string.h>

#include "evidence/readers/nfs/client_times.h"
#include "evidence/readers/nfs/nfs_calls.h"

enum { RATE, KILOBYTES, SIZE, RESENT, RESENT_SHARE, ROUND_TRIP, EXECUTE, QUEUE, MOST_CELLS };
enum { TITLE_REACH = 3 };

static const double millisecond = 1e-3, kilobyte = 1024;

static bool opens_report(const char *line)
{
    return line_after(line, "ops/s rpc bklog") || line_after(line, "op/s rpc bklog");
}

static bool opens_call(const char *line, Word *name)
{
    *name = word_next(&line);
    return word_ends(*name, ":") && name->length-- > 1 && line_after(line, "ops/s kB/s");
}

static bool starts(const Source *source, size_t at)
{
    Word name;
    return opens_report(source_line(source, at)) || opens_call(source_line(source, at), &name);
}

/* "server:/export mounted on /mnt:" */
static const char *find_export(Scan *scan)
{
    for (size_t back = 1; back <= TITLE_REACH && back <= scan->at; back++) {
        const char *line = source_line(scan->source, scan->at - back);
        if (strstr(line, " mounted on "))
            return scan_keep(scan, word_next(&line));
    }
    return NULL;
}

/* A mailer may have wrapped the heading and the row, so the figures are the first that follow. */
static bool read_call(Scan *scan, Evidence *table, Word name, double *resent)
{
    enum { MOST_LINES = 4 };
    double cells[MOST_CELLS] = {[QUEUE] = NAN};
    size_t count = 0;
    bool has_queue = false;
    for (size_t lines = 0; lines < MOST_LINES && count < (has_queue ? MOST_CELLS : QUEUE); lines++) {
        has_queue |= strstr(scan_line(scan), "queue") != NULL;
        const char *cursor = source_line(scan->source, ++scan->at);
        for (Word cell; count < MOST_CELLS && (cell = word_next(&cursor)).length; count++) {
            bool is_share = word_starts(cell, "(") && word_ends(cell, "%)");
            if (is_share != (count == RESENT_SHARE) ||
                !(is_share ? word_percent((Word){cell.text + 1, cell.length - 2}, &cells[count])
                           : word_decimal(cell, &cells[count])))
                break;
        }
    }
    if (count < (has_queue ? MOST_CELLS : QUEUE))
        return false;
    double queue = has_queue ? cells[QUEUE] : cells[EXECUTE] - cells[ROUND_TRIP];
    *resent += cells[RATE] * cells[RESENT_SHARE];
    client_times_add(scan, table, name,
                     (SeenRequest){NULL, cells[RATE], fmax(queue, 0) * millisecond,
                                   fmax(cells[ROUND_TRIP], 0) * millisecond,
                                   fmax(cells[SIZE], 0) * kilobyte});
    return true;
}

/* The first report of a mount averages over its idle time too, so a later one stands for it. */
static void supersede_first_report(const EvidenceFile *file, const Evidence *table)
{
    for (size_t i = 0; table->title && !table->secondary && file->tables[i] != table; i++)
        if (file->tables[i]->kind == table->kind && file->tables[i]->title &&
            strcmp(file->tables[i]->title, table->title) == 0) {
            file->tables[i]->secondary = true;
            return;
        }
}

static bool read_nfsiostat(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    table->title = find_export(scan);
    table->counts_rates = true;
    double resent = 0, rate;
    if (opens_report(scan_line(scan))) {
        const char *cursor = source_line(scan->source, ++scan->at);
        if (word_decimal(word_next(&cursor), &rate)) {
            scan_add_metric(scan, table, "client_calls_per_second", rate);
            scan->at++;
        }
    }
    for (Word name; scan_more(scan); scan->at++) {
        Place place = scan_place(scan);
        if (!opens_call(scan_line(scan), &name)) {
            if (scan_passes_gap(scan, table))
                continue;
            break;
        }
        if (!read_call(scan, table, name, &resent))
            return error_at(error, place, "the figures of %.*s are cut short before its times",
                            WORD_SHOWN(name));
    }
    client_times_finish(scan, table, resent / nfs_calls_sum(table));
    supersede_first_report(scan->file, table);
    return true;
}

const Reader nfsiostat_reader = {"nfsiostat", "nfsiostat", starts, read_nfsiostat};
