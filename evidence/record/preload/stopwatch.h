/* The library times its own work, where it runs. A server comes to it with cold caches, and there it costs
 * twice what a loop would show.
 *
 * A lap is one stretch of a wrapper, before or after glibc's own call. Half of the laps are blanks, which
 * stop where the library's work would begin. They show what the stopwatch adds, and the miss on the lock,
 * which the program would have had anyway. */
#ifndef EVIDENCE_RECORD_PRELOAD_STOPWATCH_H
#define EVIDENCE_RECORD_PRELOAD_STOPWATCH_H

#include "evidence/record/preload/books.h"

/* When it started, with the lowest bit set for a blank; or 0 if this one is not timed. */
typedef uint64_t Lap;

Lap stopwatch_start_lap(void);
void stopwatch_end_lap(Lap lap);

static inline Lap stopwatch_start(void)
{
    return SELDOM(--this_thread.until_lap < 0) ? stopwatch_start_lap() : 0;
}

static inline void stopwatch_stop(Lap lap)
{
    if (SELDOM(lap))
        stopwatch_end_lap(lap);
}

static inline Lap stopwatch_stop_blank(Lap lap)
{
    if (!SELDOM(lap & 1))
        return lap;
    stopwatch_end_lap(lap);
    return 0;
}

/* For a stretch that is all the library's. */
static inline Lap stopwatch_start_own(void)
{
    return stopwatch_stop_blank(stopwatch_start());
}

#endif
