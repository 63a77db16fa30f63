#include "study/runs/options.h"

#include <sched.h>
#include <unistd.h>

StudyOptions options_for_task(const StudyOptions *options)
{
    StudyOptions inner = *options;
    inner.jobs = 1;
    inner.progress = NULL;
    return inner;
}

uint32_t options_jobs(const StudyOptions *options)
{
    if (options->jobs)
        return options->jobs;
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                     : sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint32_t)count : 1;
}

void options_report(const StudyOptions *options, const char *stage, double fraction)
{
    if (options->progress)
        options->progress(options->progress_context, stage, fraction < 1 ? fraction : 1);
}

bool options_proceed(const StudyOptions *options, Error *error)
{
    if (options->cancelled && atomic_load(options->cancelled))
        return error_failed(error, "interrupted");
    return true;
}
