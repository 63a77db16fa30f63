/* The text of async-profiler. Its rows are methods in a CPU profile, and the classes of locks with -e lock.
 *
 *     --- 90000000000 ns (95.00%), 120000 samples
 *       [ 0] java.lang.Object
 *       [ 1] org.example.Shelf.find
 *
 *               ns  percent  samples  top
 *      90000000000   95.00%   120000  java.lang.Object
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/function_table.h"
#include "evidence/readers/scan/unread.h"
#include "evidence/readers/waits/wait_table.h"

typedef struct {
    double seconds, share, samples;
    Word name;
} AsyncRow;

static bool is_heading(const char *line)
{
    return line_after(line, "ns percent samples top") != NULL;
}

static bool starts(const Source *source, size_t at)
{
    return is_heading(source_line(source, at)) ||
           line_after(source_line(source, at), "--- Execution profile ---");
}

static bool split_figures(const char **cursor, AsyncRow *row)
{
    if (!word_count(word_next(cursor), &row->seconds) || !word_percent(word_next(cursor), &row->share))
        return false;
    row->seconds *= 1e-9;
    return row->share <= 1;
}

static bool split_row(const char *line, AsyncRow *row)
{
    if (!split_figures(&line, row) || !word_count(word_next(&line), &row->samples))
        return false;
    row->name = word_without_remark(word_of(skip_blanks(line)));
    return row->name.length > 0;
}

/* By Java's convention only a class has a capital, and a native function has no package. */
static bool is_class(Word name)
{
    const char *dot = memrchr(name.text, '.', name.length);
    return (dot && isupper((unsigned char)dot[1]) && !memchr(name.text, ':', name.length)) ||
           word_ends(name, "[]");
}

static bool lists_classes(const Scan *scan)
{
    size_t classes = 0, others = 0;
    AsyncRow row;
    for (size_t at = scan->at;; at++) {
        const char *line = source_line(scan->source, at);
        if (line_is_rule(line))
            continue;
        if (!split_row(line, &row))
            return classes > others;
        ++*(is_class(row.name) ? &classes : &others);
    }
}

static void add_lock(LockTable *locks, const AsyncRow *row)
{
    SeenLock *lock = lock_table_find(locks, row->name);
    lock->type = strstr(lock->name, "ReadWriteLock") ? "java_rwlock" : "java_lock";
    lock->contended = row->samples;
    lock->wait_total = row->seconds;
    lock->wait_mean = row->samples > 0 ? row->seconds / row->samples : NAN;
}

static void add_function(FunctionTable *profile, const AsyncRow *row)
{
    SeenFunction *function = function_table_add(profile, row->name);
    function->share = row->share;
    function->self = row->seconds;
    profile->table->sample_unit = "seconds";
}

/* The name in "[ 1] NAME"; or "". */
static const char *frame_at(const Source *source, size_t at)
{
    const char *line = skip_blanks(source_line(source, at)), *close = strchr(line, ']');
    return *line == '[' && close ? skip_blanks(close + 1) : "";
}

/* The stacks above the table say who waited. */
static void read_callers(LockTable *locks, size_t heading)
{
    const Source *source = locks->scan->source;
    WaitFrames frames = wait_frames_open(locks->scan->arena);
    size_t first = heading;
    while (first && !starts(source, first - 1))
        first--;
    for (size_t at = first; at < heading; at++) {
        const char *line = source_line(source, at), *counted = strstr(line, "%), ");
        size_t row = line_after(line, "--- ") && counted
                         ? name_map_get(&locks->rows, frame_at(source, at + 1))
                         : NAME_MISSING;
        double samples;
        if (row == NAME_MISSING || !word_count(word_before(word_of(counted + strlen("%), ")), " "), &samples))
            continue;
        size_t caller = at + 2;
        while (*frame_at(source, caller) && wait_frame(&frames, frame_at(source, caller))->role != FRAME_CODE)
            caller++;
        if (*frame_at(source, caller))
            lock_add_site(locks->scan, &locks->table->locks[row], word_of(frame_at(source, caller)), samples);
    }
    wait_frames_close(&frames);
}

static bool read_async_profiler(Scan *scan, Error *error)
{
    size_t start = scan->at;
    if (!is_heading(scan_line(scan)))
        for (scan->at++; scan_more(scan) && !starts(scan->source, scan->at);)
            scan->at++;
    if (!is_heading(scan_line(scan))) {
        scan->at = start;
        scan_pass_over(scan, "async-profiler's text with no table of time",
                       "run asprof -e cpu or -e lock, with -o traces,flat");
        return true;
    }
    Evidence *table = scan_add_table(scan);
    LockTable locks = {.scan = scan, .table = table};
    FunctionTable profile = {.scan = scan, .table = table};
    size_t heading = scan->at++;
    bool read = true;
    table->waiters_sleep = lists_classes(scan);
    for (AsyncRow row;
         read && scan_more(scan) && !function_table_is_full(&profile) && table->lock_count < LIMIT_TABLE_ROWS;
         scan->at++) {
        const char *cursor = scan_line(scan);
        if (split_row(cursor, &row) && table->waiters_sleep)
            add_lock(&locks, &row);
        else if (split_row(cursor, &row))
            add_function(&profile, &row);
        else if (split_figures(&cursor, &row))
            read = error_at(error, scan_place(scan),
                            "the row is cut short: it needs ns, percent, samples and a name");
        else if (!scan_passes_gap(scan, table))
            break;
    }
    if (!table->waiters_sleep)
        return function_table_finish_rows(&profile, read, error);
    read_callers(&locks, heading);
    return lock_table_finish(&locks, read);
}

const Reader async_profiler_reader = {"async_profiler", "async-profiler", starts, read_async_profiler};
