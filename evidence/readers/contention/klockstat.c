/* bcc's klockstat, in Python or on libbpf: the waits for sleeping locks by caller, and then the holds.
 * "CALLER MEAN COUNT LONGEST TOTAL". It counts every acquisition, and not how many of them had to wait. */
#include <math.h>
#include <string.h>

#include "evidence/readers/contention/lock_table.h"
#include "evidence/readers/scan/patterns.h"
#include "model/data_table.h"

typedef enum { SECTION_NONE, SECTION_WAITS, SECTION_HOLDS } KlockstatSection;

typedef struct {
    Word name;
    double count, longest, total;
} KlockstatRow;

static KlockstatSection section_of(const char *line)
{
    if (!(line_after(line, "Caller ") || line_after(line, "Tid Comm ")) || !strstr(line, "Count"))
        return SECTION_NONE;
    return strcasestr(line, "Total hold")                                     ? SECTION_HOLDS
           : strcasestr(line, "Total spin") || strcasestr(line, "Total wait") ? SECTION_WAITS
                                                                              : SECTION_NONE;
}

static bool starts(const Source *source, size_t at)
{
    return section_of(source_line(source, at)) != SECTION_NONE;
}

/* From the end of the line: whole nanoseconds, or a figure and its unit. */
static bool take_time(const char *line, const char **end, double *seconds)
{
    Word last = word_previous(line, end);
    double unit = word_unit_seconds(last);
    if (unit > 0 ? !word_decimal(word_previous(line, end), seconds) : !word_count(last, seconds))
        return false;
    *seconds *= unit > 0 ? unit : 1e-9;
    return *seconds >= 0;
}

static bool split_row(const char *line, KlockstatRow *row)
{
    Word text = word_without_remark(word_of(line));
    const char *end = text.text + text.length;
    double mean;
    if (!take_time(text.text, &end, &row->total) || !take_time(text.text, &end, &row->longest) ||
        !word_count(word_previous(text.text, &end), &row->count) || !take_time(text.text, &end, &mean))
        return false;
    row->name = word_between(text.text, end);
    if (word_starts(row->name, "b'") && row->name.length > 3) /* as Python 3 prints bytes */
        row->name = (Word){row->name.text + 2, row->name.length - 3};
    return row->name.length > 0;
}

/* The version on libbpf traces rwsems too, and does not say which a row is. */
static const char *type_taken_by(Word caller)
{
    enum { CELL_CALLERS = 1, CELL_KIND = 3 };
    Arena arena = {0};
    caller = symbol_without_suffix(caller);
    const char *name = arena_slice(&arena, caller.text, caller.length);
    bool is_rwsem = false;
    DataRow row;
    for (const char *at = data_table("lock-classes.tsv"); !is_rwsem && data_table_next(&arena, &at, &row);)
        is_rwsem = row.cells[CELL_CALLERS] && row.cells[CELL_KIND] && strstr(row.cells[CELL_KIND], "rwsem") &&
                   patterns_match(row.cells[CELL_CALLERS], name);
    arena_free(&arena);
    return is_rwsem ? "rwsem" : "mutex";
}

/* A caller has a row for each of its stacks. */
static void add_row(LockTable *locks, KlockstatSection section, const KlockstatRow *row)
{
    enum { MOST_LOOKED_UP = 1000 };
    SeenLock *lock = lock_table_find(locks, row->name);
    if (!lock->type)
        lock->type = locks->table->lock_count <= MOST_LOOKED_UP ? type_taken_by(row->name) : "mutex";
    if (!lock->site_count && locks->table->lock_rows == ROW_IS_CALLER)
        lock_add_site(locks->scan, lock, row->name, 0);
    if (section == SECTION_WAITS) {
        lock_total_add(&lock->acquisitions, row->count);
        lock_total_add(&lock->wait_total, row->total);
        lock->wait_max = fmax(lock->wait_max, row->longest);
        return;
    }
    double holds = lock->hold_mean > 0 ? lock->hold_total / lock->hold_mean : 0;
    lock->hold_max = fmax(lock->hold_max, row->longest);
    lock_total_add(&lock->hold_total, row->total);
    lock->hold_mean = lock->hold_total / (holds + row->count);
    if (isnan(lock->wait_total))
        lock->acquisitions = round(holds + row->count);
}

/* With -s, the rest of a caller's stack follows it, and then who waited longest. */
static bool is_detail(const char *line)
{
    Word only[1];
    return (words_split(line, only, 1) == 1 && strstr(line, "+0x")) || line_after(line, "Max PID");
}

static bool read_rows(LockTable *locks, Error *error)
{
    Scan *scan = locks->scan;
    KlockstatSection section = SECTION_NONE;
    bool has_stacks = false; /* then each row has a heading of its own */
    for (KlockstatRow row; scan_more(scan) && locks->table->lock_count < LIMIT_TABLE_ROWS; scan->at++) {
        const char *line = scan_line(scan), *cursor = line;
        double figure;
        has_stacks |= is_detail(line);
        if (section_of(line) > section || (has_stacks && section_of(line) == section))
            section = section_of(line);
        else if (split_row(line, &row))
            add_row(locks, section, &row);
        else if (word_next(&cursor).length && strstr(line, "+0x") &&
                 word_decimal(word_next(&cursor), &figure))
            return error_at(
                error, scan_place(scan),
                "the row is cut short: it needs a caller, a mean, a count, a longest and a total");
        else if (!scan_passes_gap(scan, locks->table) && !is_detail(line))
            break;
    }
    return true;
}

static bool read_klockstat(Scan *scan, Error *error)
{
    LockTable locks = {.scan = scan, .table = scan_add_table(scan)};
    locks.table->lock_rows = line_after(scan_line(scan), "Caller") ? ROW_IS_CALLER : ROW_IS_THREAD;
    return lock_table_finish(&locks, read_rows(&locks, error));
}

const Reader klockstat_reader = {"klockstat", "bcc's klockstat", starts, read_klockstat};
