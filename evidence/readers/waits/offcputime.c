/* offcputime of bcc and of bpftrace, unfolded: the frames of a stack, innermost first, and then its time.
 *
 *         finish_task_switch              @[
 *         schedule                            finish_task_switch+1
 *         -                nfsd (812)         schedule+70
 *             9100000                     , , nfsd]: 9100000000
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/waits/wait_table.h"

enum { DEEPEST_STACK = 256 };

static const double bcc_unit = 1e-6, bpftrace_unit = 1e-9;

static bool is_heading(const char *line)
{
    return line_after(line, "Tracing off-CPU time") != NULL;
}

static bool is_scheduler(const char *line)
{
    return *line == ' ' && !strchr(line, '/') &&
           (line_after(line, "finish_task_switch") || line_after(line, "__schedule") ||
            line_after(line, "bpf_prog_") || line_after(line, "schedule"));
}

/* The seconds on the line that ends a stack; else NAN. */
static double closing_time(const Source *source, size_t at)
{
    const char *line = source_line(source, at), *close = strstr(line, "]: ");
    double time;
    if (close && word_count(word_of(skip_blanks(close + 2)), &time))
        return time * bpftrace_unit;
    return line_after(source_line(source, at - 1), "- ") && word_count(word_of(skip_blanks(line)), &time)
               ? time * bcc_unit
               : NAN;
}

/* The line that ends the stack which starts at `at`; or 0. */
static size_t stack_end(const Source *source, size_t at)
{
    for (size_t end = at + 1; end < at + DEEPEST_STACK && *source_line(source, end); end++)
        if (!isnan(closing_time(source, end)))
            return end;
    return 0;
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    size_t first = at + (*line == '@' && word_ends(word_of(line), "["));
    return is_heading(line) || (is_scheduler(source_line(source, first)) && stack_end(source, first));
}

static const char *frame_name(Scan *scan, const char *line)
{
    Word name = word_of(skip_blanks(line));
    if (word_starts(name, "b'") && name.length > 3) /* as Python 3 prints bytes */
        name = (Word){name.text + 2, name.length - 3};
    const char *plus = memrchr(name.text, '+', name.length);
    if (plus && isdigit((unsigned char)plus[1]))
        name = word_between(name.text, plus);
    return scan_keep(scan, name);
}

static bool read_stacks(WaitTable *table, Error *error)
{
    Scan *scan = table->locks.scan;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan), *frames[DEEPEST_STACK];
        if (scan_passes_gap(scan, table->locks.table) || strcmp(line, "^C") == 0)
            continue;
        size_t end = strchr(" \t@", *line) ? stack_end(scan->source, scan->at) : 0;
        if (!end)
            return !is_scheduler(line) ||
                   error_at(error, scan_place(scan), "the stack has no time at its end; was it cut short?");
        WaitStack stack = {frames, 0};
        for (; scan->at < end; scan->at++)
            if (!strchr("@,-", *skip_blanks(scan_line(scan))))
                frames[stack.count++] = frame_name(scan, scan_line(scan));
        wait_table_add(table, stack, closing_time(scan->source, end), NAN);
    }
    return true;
}

static bool read_offcputime(Scan *scan, Error *error)
{
    Evidence *rows = scan_add_table(scan);
    if (is_heading(scan_line(scan))) {
        const char *length = strstr(scan_line(scan), "stack for ");
        if (length && (length += strlen("stack for ")))
            word_count(word_next(&length), &rows->seconds);
        scan->at++;
    }
    WaitTable table = wait_table_start(scan, rows);
    bool read = read_stacks(&table, error);
    wait_table_finish(&table);
    return read;
}

const Reader offcputime_reader = {"offcputime", "offcputime", starts, read_offcputime};
