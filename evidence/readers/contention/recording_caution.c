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
/* Of the time: a lock that is held for more is why its takers do not run together. */
static const double separating_use = 0.5;

/* At the worst, every other thread waits through every hold. */
bool recording_has_unexplained_wait(const Evidence *table, const SeenLock *lock)
{
    double explained =
        fmax(lock->use->threads - 1, 1) * (hold_slack * lock->hold_total + lock->contended * waking_seconds);
    return lock->wait_total - explained > telling_wait * table->cpu_seconds;
}

double recording_lock_use(const Evidence *table, const SeenLock *lock)
{
    return (lock->hold_total - lock->use->read_hold_total) / table->seconds *
           fmax(lock->use->busiest_share, 1 / lock->use->effective_instances);
}

bool recording_lacks_overlap(const Evidence *table)
{
    const SeenThreads *threads = table->thread_roles;
    bool has_pool = false, is_kept_apart = false;
    for (size_t i = 0; threads && i < threads->role_count; i++)
        has_pool |= threads->roles[i].grows;
    for (const SeenLock *lock = table->locks; lock < table->locks + table->lock_count; lock++)
        is_kept_apart |=
            lock->use->sharing != SHARING_PER_THREAD && recording_lock_use(table, lock) > separating_use;
    return has_pool && threads->overlap < least_overlap &&
           (!is_kept_apart || threads->preempted_share > most_preempted);
}

const char *recording_caution(Arena *arena, const Evidence *table)
{
    const SeenThreads *threads = table->thread_roles;
    bool lacks_overlap = recording_lacks_overlap(table);
    if (lacks_overlap && threads->preempted_share > most_preempted)
        return arena_format(
            arena,
            "the threads seldom ran together, and waited for a CPU for %s of their runnable time, "
            "so the recording shows little of their contention; record on a host with idle CPUs",
            phrase_share(threads->preempted_share).text);
    for (const SeenLock *lock = table->locks; lock < table->locks + table->lock_count; lock++)
        if (recording_has_unexplained_wait(table, lock))
            return arena_format(
                arena,
                "threads waited %s for %s, which its holds of %s cannot explain; its holders were "
                "preempted, or waited for other locks, or were not seen",
                phrase_time(lock->wait_total).text, lock->name, phrase_time(lock->hold_total).text);
    return lacks_overlap
               ? "the threads seldom ran together, so the recording shows little of their contention; "
                 "record under a load that keeps two or more of them busy"
               : NULL;
}
