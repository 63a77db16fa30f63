#include "evidence/readers/contention/recording_caution.h"

#include <math.h>

#include "model/values/phrase.h"

/* Generous for a futex, so that only a clear excess counts. */
static const double waking_seconds = 100e-6;
/* A waiter that loses the race at each release also waits through the gaps between holds. */
static const double hold_slack = 2;
/* Of the server's CPU time. */
static const double telling_wait = 0.1;
static const double least_overlap = 1.2, most_preempted = 0.25;

/* At the worst, every other thread waits through every hold. */
double recording_unexplained_wait(const SeenLock *lock)
{
    return fmax(lock->wait_total - fmax(lock->use->threads - 1, 1) *
                                       (hold_slack * lock->hold_total + lock->contended * waking_seconds),
                0);
}

bool recording_lacks_overlap(const Evidence *table)
{
    const SeenThreads *threads = table->thread_roles;
    for (size_t i = 0; threads && i < threads->role_count; i++)
        if (threads->roles[i].grows)
            return threads->overlap < least_overlap;
    return false;
}

const char *recording_caution(Arena *arena, const Evidence *table)
{
    const SeenThreads *threads = table->thread_roles;
    if (recording_lacks_overlap(table) && threads->preempted_share > most_preempted)
        return arena_format(
            arena,
            "the threads seldom ran together, and waited for a CPU for %s of their runnable time, "
            "so the recording shows little of their contention; record on a host with idle CPUs",
            phrase_share(threads->preempted_share).text);
    for (const SeenLock *lock = table->locks; lock < table->locks + table->lock_count; lock++)
        if (recording_unexplained_wait(lock) > telling_wait * table->cpu_seconds)
            return arena_format(
                arena,
                "threads waited %s for %s, which its holds of %s cannot explain; its holders were "
                "preempted, or waited for other locks, or were not seen",
                phrase_time(lock->wait_total).text, lock->name, phrase_time(lock->hold_total).text);
    return NULL;
}
