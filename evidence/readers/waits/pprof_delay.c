#include "evidence/readers/waits/pprof_delay.h"

#include <math.h>
#include <string.h>

#include "evidence/readers/waits/wait_table.h"

/* Such a profile has self time only where it was recorded: in a lock's or a channel's own function. */
bool pprof_is_of_delay(Scan *scan, const Evidence *profile)
{
    const double most = 0.5;
    WaitFrames frames = wait_frames_open(scan->arena);
    double waiting = 0;
    bool works = !profile->sample_unit || strcmp(profile->sample_unit, "seconds") != 0;
    for (size_t i = 0; i < profile->function_count && !works; i++) {
        const SeenFunction *function = &profile->functions[i];
        FrameRole role = wait_frame(&frames, function->name)->role;
        works = function->share > 0 && role != FRAME_LOCK && role != FRAME_EVENT;
        waiting += function->share;
    }
    wait_frames_close(&frames);
    return !works && waiting > most;
}

/* A lock is as a rule a member of a struct, and taken by one of its methods. */
static bool is_method(const SeenFunction *function)
{
    return strstr(function->name, ".(*") != NULL;
}

/* The functions that have most of the waiting under them lie on one chain, and the innermost has the least.
 * Failing those, the one with the most. Any with more than the locks' share is above other waits too. */
static const SeenFunction *likely_taker(WaitTable *table, const Evidence *profile, double lock_share)
{
    const double rounding = 1e-3;
    const SeenFunction *best = NULL;
    double best_rank = 0;
    for (size_t i = 0; i < profile->function_count; i++) {
        const SeenFunction *function = &profile->functions[i];
        if (wait_frame(&table->frames, function->name)->role != FRAME_CODE ||
            function->children > lock_share + rounding)
            continue;
        double part = function->children / lock_share, rank = part > 0.5 ? 2 - part : part;
        if (rank > best_rank || (best && rank == best_rank && is_method(function) && !is_method(best))) {
            best = function;
            best_rank = rank;
        }
    }
    return best;
}

void pprof_delay_to_locks(Scan *scan, Evidence *profile)
{
    const double least_rest = 0.005;
    WaitTable table = wait_table_start(scan, profile);
    const SeenFunction *chief = NULL;
    double share = 0, seconds = 0;
    for (size_t i = 0; i < profile->function_count; i++) {
        const SeenFunction *function = &profile->functions[i];
        if (wait_frame(&table.frames, function->name)->role != FRAME_LOCK) {
            table.otherwise += function->self;
            continue;
        }
        share += function->share;
        seconds += function->self;
        chief = !chief || function->self > chief->self ? function : chief;
    }
    const SeenFunction *taker = share > 0 ? likely_taker(&table, profile, share) : NULL;
    double part = taker ? fmin(taker->children / share, 1) : 0;
    const char *type = chief ? wait_frame(&table.frames, chief->name)->type : NULL;
    if (taker)
        wait_table_add_lock(&table, type, taker->name, part * seconds, NAN);
    if (chief && seconds > 0 && 1 - part >= least_rest)
        wait_table_add_lock(&table, type, chief->name, (1 - part) * seconds, NAN);
    for (size_t i = 0; i < profile->lock_count; i++)
        profile->locks[i].line = taker && i == 0 ? taker->line : profile->place.line;
    profile->function_count = 0;
    profile->sample_unit = NULL;
    wait_table_finish(&table);
    if (taker)
        scan_caution(
            scan, profile,
            arena_format(scan->arena,
                         "this is time spent waiting, and %.0f%% of that for locks is under %.200s. top "
                         "does not say which function takes the lock; the profile's ?debug=1 form does",
                         100 * part, taker->name));
}
