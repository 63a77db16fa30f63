#include "evidence/readers/waits/wait_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/scan/patterns.h"

WaitTable wait_table_start(Scan *scan, Evidence *table)
{
    table->lock_rows = ROW_IS_CALLER;
    table->waiters_sleep = true;
    return (WaitTable){.locks = {.scan = scan, .table = table}, .frames = wait_frames_open(scan->arena)};
}

void wait_table_add_lock(WaitTable *table, const char *type, const char *caller, double seconds, double waits)
{
    Word name = symbol_without_suffix(word_of(caller));
    table->for_locks += seconds;
    if (table->locks.table->lock_count >= LIMIT_TABLE_ROWS) {
        table->locks.table->cut_short = true;
        return;
    }
    SeenLock *lock = lock_table_find(&table->locks, name);
    if (lock->type && strcmp(lock->type, type) != 0)
        lock = lock_table_find(&table->locks, word_of(arena_format(table->frames.arena, "%.*s (%s)",
                                                                   (int)name.length, name.text, type)));
    lock->type = type;
    lock_total_add(&lock->wait_total, seconds);
    if (!isnan(waits))
        lock_total_add(&lock->contended, waits);
    lock->wait_mean = lock->contended > 0 ? lock->wait_total / lock->contended : NAN;
    /* A stack that is cut short ends in the lock's own function, which is no caller. */
    if (wait_frame(&table->frames, caller)->role == FRAME_LOCK)
        return;
    if (!lock->site_count)
        lock_add_site(table->locks.scan, lock, name, NAN);
    lock->sites->contended = lock->contended;
}

/* The frames up to the program's own code tell the cause. A condition's wait takes its mutex again, so the
 * innermost cause counts. */
void wait_table_add(WaitTable *table, WaitStack stack, double seconds, double waits)
{
    const WaitFrame *cause = NULL;
    size_t at = 0;
    for (; at < stack.count; at++) {
        const WaitFrame *frame = wait_frame(&table->frames, stack.frames[at]);
        if (frame->role == FRAME_CODE || frame->role == FRAME_OUTER)
            break;
        if (frame->role != FRAME_SLEEP && frame->role != FRAME_THROUGH &&
            (!cause || (cause->role == FRAME_LOCK && frame->role == FRAME_LOCK)))
            cause = frame;
    }
    if (!cause && table->lacks_sleeping_frames && stack.count && at == 0) {
        table->guessed = table->guessed ? table->guessed : stack.frames[0];
        wait_table_add_lock(table, "mutex", stack.frames[0], seconds, waits);
    } else if (cause && cause->role == FRAME_LOCK) {
        wait_table_add_lock(table, cause->type, stack.frames[at < stack.count ? at : at - 1], seconds, waits);
    } else {
        *(cause && cause->role == FRAME_DISK ? &table->for_disks : &table->otherwise) += seconds;
    }
}

static int by_falling_wait(const void *a, const void *b)
{
    const SeenLock *first = a, *second = b;
    return first->wait_total == second->wait_total  ? strcmp(first->name, second->name)
           : first->wait_total < second->wait_total ? 1
                                                    : -1;
}

void wait_table_finish(WaitTable *table)
{
    Scan *scan = table->locks.scan;
    Evidence *rows = table->locks.table;
    name_map_free(&table->locks.rows);
    wait_frames_close(&table->frames);
    if (rows->lock_count)
        qsort(rows->locks, rows->lock_count, sizeof *rows->locks, by_falling_wait);
    double all = table->for_locks + table->for_disks + table->otherwise;
    if (all > 0) {
        scan_add_metric(scan, rows, "waiting_for_locks", table->for_locks / all);
        scan_add_metric(scan, rows, "waiting_for_disks", table->for_disks / all);
        scan_add_metric(scan, rows, "waiting_otherwise", table->otherwise / all);
    }
    if (table->guessed)
        scan_caution(scan, rows,
                     arena_format(scan->arena,
                                  "the kernel leaves a mutex's own frames out of these stacks, so those that "
                                  "end in %.*s or other such code are taken to wait for one",
                                  WORD_SHOWN(symbol_without_suffix(word_of(table->guessed)))));
    else if (!rows->lock_count)
        scan_caution(scan, rows, "this is time spent waiting, and none of it is for a lock");
}

static bool says_off_cpu(const char *text)
{
    return text && (strcasestr(text, "offcpu") || strcasestr(text, "off-cpu") || strcasestr(text, "off_cpu"));
}

/* Of the samples, those in the scheduler, and those in any function that only waits. */
typedef struct {
    double sleeping, waiting;
} WaitingShares;

static WaitingShares waiting_shares(Scan *scan, const Evidence *profile)
{
    enum { LARGEST_ROWS = 256 }; /* sleeping threads end in few functions */
    WaitFrames frames = wait_frames_open(scan->arena);
    WaitingShares shares = {0};
    for (size_t i = 0; i < profile->function_count && i < LARGEST_ROWS; i++) {
        const SeenFunction *function = &profile->functions[i];
        FrameRole role = wait_frame(&frames, function->name)->role;
        shares.sleeping += role == FRAME_SLEEP ? function->share : 0;
        shares.waiting += role == FRAME_SLEEP || role == FRAME_EVENT ? function->share : 0;
    }
    wait_frames_close(&frames);
    return shares;
}

static void add_profile(WaitTable *table, const Evidence *profile, double seconds)
{
    enum { DEEPEST_LOOK = 64 };
    /* Shares are floats, so less than this of a node is what rounding left of it. */
    const double rounding = 1e-6;
    double *own = NEW(double, profile->call_count);
    for (size_t i = 0; i < profile->call_count; i++) {
        own[i] += profile->calls[i].share;
        if (profile->calls[i].parent != NO_CALL)
            own[profile->calls[i].parent] -= profile->calls[i].share;
    }
    for (uint32_t i = 0; i < profile->call_count; i++) {
        const char *frames[DEEPEST_LOOK];
        WaitStack stack = {frames, 0};
        if (own[i] <= rounding * profile->calls[i].share)
            continue;
        for (uint32_t call = i; call != NO_CALL && stack.count < DEEPEST_LOOK;
             call = profile->calls[call].parent)
            frames[stack.count++] = profile->calls[call].name;
        wait_table_add(table, stack, own[i] * seconds, NAN);
    }
    free(own);
}

void wait_table_if_off_cpu(Scan *scan, Evidence *profile, double unit)
{
    /* A guest's CPU profile may have a third of its samples where the scheduler turns interrupts on again. */
    const double mostly = 0.75, doubtful = 0.4, microsecond = 1e-6;
    WaitingShares shares = waiting_shares(scan, profile);
    bool is_named = says_off_cpu(profile->title) || says_off_cpu(basename(profile->place.file)) ||
                    says_off_cpu(line_command(source_line(scan->source, profile->place.line - 2)));
    if (shares.sleeping < mostly && !is_named) {
        if (shares.waiting >= doubtful)
            scan_caution(
                scan, profile,
                arena_format(scan->arena,
                             "%.0f%% of these stacks end where a thread sleeps. They are read as CPU "
                             "time; if they are of wall-clock time, give a CPU profile instead",
                             100 * shares.waiting));
        return;
    }
    WaitTable table = wait_table_start(scan, profile);
    add_profile(&table, profile, profile->samples * (unit > 0 ? unit : microsecond));
    profile->function_count = profile->graph_count = profile->call_count = 0;
    profile->samples = 0;
    profile->sample_unit = NULL;
    for (size_t i = 0; i < profile->lock_count; i++)
        profile->locks[i].line = profile->place.line;
    wait_table_finish(&table);
    if (unit == 0 && profile->lock_count)
        scan_caution(scan, profile,
                     "these stacks are of time spent waiting, not of CPU time; their counts are taken to be "
                     "microseconds, as offcputime's are");
}
