#include "evidence/record/locks/lock_sharing.h"

#include <stdlib.h>

#include "evidence/record/threads/parts.h"

/* Effective numbers of instances. Below the first, one has four fifths of the acquisitions. */
static const double one_instance = 1.5, many_instances = 16;
/* A thread's own lock is visited now and then by others, as for statistics. */
static const double visitors_share = 0.1;

/* The acquisitions of each thread. With `of_reused`, the sightings of instances that were seen more than
 * once, since one acquisition cannot show whose an instance is. */
static Parts thread_parts(const LockGroup *group, const bool *is_wanted, double *by_thread, bool of_reused)
{
    Parts parts = {0};
    const CountedInstance *end = group->instances + group->instance_count;
    for (const CountedInstance *each = group->instances; each < end; each++) {
        bool counts = !of_reused || instance_use(each, is_wanted).sightings > 1;
        for (const CountedEntry *row = each->entries; counts && row < each->entries + each->entry_count;
             row++)
            if (row->entry.act < ACT_MAKE && (!is_wanted || is_wanted[row->entry.thread]))
                by_thread[row->entry.thread] +=
                    (double)row->entry.acquisitions -
                    (of_reused ? (double)(row->entry.credited + row->entry.scattered) : 0);
    }
    for (const CountedInstance *each = group->instances; each < end; each++)
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++) {
            parts_add(&parts, by_thread[row->entry.thread]);
            by_thread[row->entry.thread] = 0;
        }
    return parts;
}

static int by_size(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The locks that had no entry are taken to be as busy as the median of those that had. */
static void add_scattered(Parts *instances, double scattered, double *acquisitions, size_t count)
{
    if (scattered == 0 || !count)
        return;
    qsort(acquisitions, count, sizeof *acquisitions, by_size);
    instances->sum += scattered;
    instances->squares += scattered * acquisitions[count / 2];
    instances->count += ceil(scattered / acquisitions[count / 2]);
}

/* It is the sharing among a pool's threads that grows with the CPUs, so where a pool takes the lock, other
 * threads are left out of it. Visits are set against what the threads other than the busiest did, or a global
 * lock that one thread takes most of the time would pass for that thread's own. */
void lock_sharing_find(const LockGroup *group, ThreadTable table, SeenLockUse *use)
{
    const bool *is_wanted =
        thread_parts(group, table.grows, table.scratch, false).count > 1 ? table.grows : NULL;
    Parts instances = {0}, threads = thread_parts(group, NULL, table.scratch, false);
    Parts reusing = thread_parts(group, is_wanted, table.scratch, true);
    double visits = 0, users = 0, scattered = 0, *acquisitions = NEW(double, group->instance_count);
    for (size_t i = 0; i < group->instance_count; i++) {
        InstanceUse each = instance_use(&group->instances[i], is_wanted);
        acquisitions[(size_t)instances.count] = each.acquisitions;
        parts_add(&instances, each.acquisitions);
        instances.squares -= each.noise;
        scattered += each.scattered;
        visits += each.sightings - each.by_chief;
        users += each.acquisitions * each.thread_count;
    }
    use->threads_per_instance = fmax(users / fmax(instances.sum, 1), 1);
    instances.squares = fmax(instances.squares, instances.sum);
    add_scattered(&instances, scattered, acquisitions, (size_t)instances.count);
    free(acquisitions);
    use->instances = fmax(instances.count, 1);
    use->effective_instances = parts_effective(&instances);
    use->threads = fmax(threads.count, 1);
    use->effective_threads = parts_effective(&threads);
    use->sharing = visits <= visitors_share * (reusing.sum - reusing.largest) ? SHARING_PER_THREAD
                   : use->effective_instances < one_instance                  ? SHARING_GLOBAL
                   : use->effective_instances < many_instances                ? SHARING_SEVERAL
                                                                              : SHARING_HASHED;
}
