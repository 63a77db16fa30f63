/* Go's mutex, block and goroutine profiles as text, which /debug/pprof/NAME?debug=1 gives.
 *
 *     --- mutex:
 *     cycles/second=2400000000
 *     96000000000 5000 @ 0x46f1a5 0x4a1b2c
 *     #	0x46f1a4	sync.(*Mutex).Unlock+0x64	/usr/lib/go/src/sync/mutex.go:212
 */
#include <math.h>
#include <string.h>

#include "evidence/readers/waits/wait_table.h"

enum { DEEPEST_STACK = 64 };

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    return line_after(line, "cycles/second=") || line_after(line, "goroutine profile: total");
}

/* "CYCLES COUNT @", or a goroutine profile's "COUNT @". */
static bool split_record(const char *line, bool is_timed, double *amount, double *waits)
{
    *waits = NAN;
    return word_count(word_next(&line), amount) && (!is_timed || word_count(word_next(&line), waits)) &&
           word_is(word_next(&line), "@");
}

static WaitStack read_frames(Scan *scan, const char **frames)
{
    WaitStack stack = {frames, 0};
    for (const char *rest; (rest = line_after(source_line(scan->source, scan->at + 1), "# ")); scan->at++) {
        if (line_after(rest, "labels:"))
            continue;
        if (!word_starts(word_next(&rest), "0x"))
            break;
        if (stack.count < DEEPEST_STACK)
            frames[stack.count++] = scan_keep(scan, word_before(word_next(&rest), "+0x"));
    }
    return stack;
}

static bool read_go_stacks(Scan *scan, Error *error)
{
    Evidence *rows = scan_add_table(scan);
    const char *rate = line_after(scan_line(scan), "cycles/second=");
    double per_second = 1, period = 1, amount, waits;
    if (rate && !(word_count(word_of(rate), &per_second) && per_second > 0))
        return error_at(error, rows->place, "cycles/second must be a whole number above 0");
    rows->is_instant = !rate;
    rows->seconds = rate ? 0 : 1;
    WaitTable table = wait_table_start(scan, rows);
    for (scan->at++; scan_more(scan); scan->at++) {
        const char *frames[DEEPEST_STACK], *stated = line_after(scan_line(scan), "sampling period=");
        if (split_record(scan_line(scan), rate != NULL, &amount, &waits))
            wait_table_add(&table, read_frames(scan, frames), amount / per_second, waits);
        else if (!(stated && word_count(word_of(stated), &period)) && !scan_passes_gap(scan, rows))
            break;
    }
    wait_table_finish(&table);
    if (period > 1)
        scan_caution(
            scan, rows,
            arena_format(scan->arena,
                         "one wait in %.0f was sampled, and older versions of Go do not scale this form "
                         "of the profile up; set the fraction to 1 to be sure of the totals",
                         period));
    return true;
}

const Reader go_stacks_reader = {"go_stacks", "Go's text profiles", starts, read_go_stacks};
