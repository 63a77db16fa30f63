#include "study/sweep/slurm.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/process.h"
#include "study/sweep/sweep_store.h"

enum {
    USUAL_ARRAY_LIMIT = 1001,
    LONGEST_PAUSE_SECONDS = 30,
    UNANSWERED_POLLS = 10, /* a controller may be busy, or restarting */
};

/* It holds none of the user's text, which reaches it as arguments. */
static const char task_script[] =
    "#!/bin/sh\n"
    "shards=$1\n"
    "shift\n"
    "exec \"$@\" --shard \"$SLURM_ARRAY_TASK_ID/$shards\" --jobs \"${SLURM_CPUS_PER_TASK:-1}\" >/dev/null\n";

/* `process` is the caller's to free either way. */
static bool call_slurm(Process *process, const char *const *arguments, Error *error)
{
    int failure = process_run(process, arguments);
    if (failure == ENOENT)
        return error_failed(error,
                            "--slurm needs Slurm's %s, which is not on PATH; without Slurm, --shard I/N "
                            "shares out a sweep",
                            arguments[0]);
    if (failure)
        return error_failed(error, "cannot start %s: %s", arguments[0], strerror(failure));
    if (process->succeeded)
        return true;
    for (char *line_end = process->complaints.bytes; line_end && (line_end = strchr(line_end, '\n'));)
        *line_end = ' ';
    return error_failed(error, "%s failed: %s", arguments[0], process_last_complaint(process));
}

/* The id is 0 if there is none. */
static bool find_in_queue(const char *name, unsigned long long *id, Error *error)
{
    char user[32];
    snprintf(user, sizeof user, "--user=%u", getuid());
    const char *arguments[] = {"squeue", "--noheader", "--all", "--format=%F", user, "--name", name, NULL};
    Process squeue = {0};
    bool answered = call_slurm(&squeue, arguments, error);
    *id = strtoull(text_string(&squeue.output), NULL, 10);
    process_free(&squeue);
    return answered;
}

static uint32_t setting(const char *configuration, const char *name, uint32_t fallback)
{
    const char *found = strstr(configuration, name);
    if (!found)
        return fallback;
    found += strlen(name);
    return (uint32_t)strtoul(found + strspn(found, " ="), NULL, 10);
}

uint32_t slurm_array_limit(const char *configuration)
{
    uint32_t size = setting(configuration, "MaxArraySize", USUAL_ARRAY_LIMIT);
    uint32_t tasks = setting(configuration, "max_array_tasks", size);
    return tasks < size ? tasks : size;
}

static bool count_shards(const Sweep *sweep, const SlurmRequest *request, uint32_t *count, Error *error)
{
    Process scontrol = {0};
    bool answered = call_slurm(&scontrol, (const char *[]){"scontrol", "show", "config", NULL}, error);
    uint32_t limit = slurm_array_limit(text_string(&scontrol.output));
    process_free(&scontrol);
    *count = (uint32_t)fmin(fmin(limit, request->most_tasks), (double)sweep->point_count);
    return answered &&
           (limit > 0 || error_failed(error, "this cluster allows no job arrays (MaxArraySize is 0); "
                                             "submit shards yourself, with --shard I/N"));
}

/* As in --array=0-3,7. Tasks count from 0, because the highest must be under MaxArraySize. */
static void write_array(const Sweep *sweep, uint32_t shard_count, SlurmJob *job, Text *option)
{
    bool *is_needed = NEW(bool, shard_count + 1);
    for (size_t i = 0; i < sweep->point_count; i++) {
        if (!sweep_point_is_pending(&sweep->points[i]))
            continue;
        is_needed[shard_of(i, shard_count)] = true;
        job->points++;
    }
    for (uint32_t task = 0, first = 0; task < shard_count; task++) {
        job->tasks += is_needed[task];
        if (!is_needed[task])
            first = task + 1;
        else if (!is_needed[task + 1])
            text_format(option, "%s%u-%u", option->length ? "," : "--array=", first, task);
    }
    free(is_needed);
}

/* Slurm expands % in the name, and after a backslash expands nothing, so such a folder gets no logs. */
static void write_log_option(const char *folder, Text *option)
{
    if (strchr(folder, '\\')) {
        text_add(option, "--output=/dev/null");
        return;
    }
    text_add(option, "--output=");
    for (const char *letter = folder; *letter; letter++)
        text_format(option, *letter == '%' ? "%c%%" : "%c", *letter);
    text_add(option, "/slurm/%A_%a.log");
}

static bool call_sbatch(const Sweep *sweep, const SlurmRequest *request, uint32_t shard_count, SlurmJob *job,
                        Error *error)
{
    Text array = {0}, log = {0}, script = {0};
    char shards[16];
    write_array(sweep, shard_count, job, &array);
    write_log_option(sweep->folder, &log);
    text_add(&script, task_script);
    snprintf(shards, sizeof shards, "%u", shard_count);

    /* The user's options may move the logs, and cannot undo the rest. */
    const char *first[] = {"sbatch", log.bytes};
    const char *ours[] = {"--parsable", "--job-name", job->name, array.bytes, "/dev/stdin", shards};
    const char **arguments = NEW(const char *, COUNT_OF(first) + request->sbatch_option_count +
                                                   COUNT_OF(ours) + request->command_length + 1);
    const char **end = mempcpy(arguments, first, sizeof first);
    end = mempcpy(end, request->sbatch_options, request->sbatch_option_count * sizeof *end);
    end = mempcpy(end, ours, sizeof ours);
    memcpy(end, request->command, request->command_length * sizeof *end);

    Process sbatch = {.input = &script};
    bool submitted = call_slurm(&sbatch, arguments, error);
    job->id = strtoull(text_string(&sbatch.output), NULL, 10);
    process_free(&sbatch);
    free(arguments);
    text_free(&array);
    text_free(&log);
    text_free(&script);
    return submitted &&
           (job->id > 0 || error_failed(error, "sbatch submitted no job; check the options for it"));
}

static void name_job(const Sweep *sweep, SlurmJob *job)
{
    char *folder = realpath(sweep->folder, NULL);
    snprintf(job->name, sizeof job->name, "hotline-%016" PRIx64,
             hash_text(sweep_key(sweep), folder ? folder : sweep->folder));
    free(folder);
}

bool slurm_submit(const Sweep *sweep, const SlurmRequest *request, SlurmJob *job, Error *error)
{
    *job = (SlurmJob){0};
    if (sweep_count_pending(sweep, WHOLE_SWEEP) == 0)
        return true;
    name_job(sweep, job);
    if (!find_in_queue(job->name, &job->id, error))
        return false;
    if (job->id > 0)
        return true;
    for (size_t i = 0; i < sweep->point_count; i++)
        if (sweep_point_is_pending(&sweep->points[i]))
            sweep_store_forget_failure(sweep->folder, &sweep->points[i]);
    uint32_t shard_count = 0;
    return count_shards(sweep, request, &shard_count, error) &&
           sweep_store_make_folder(sweep->folder, "slurm", error) &&
           call_sbatch(sweep, request, shard_count, job, error);
}

static double fraction_stored(const Sweep *sweep)
{
    double pending = 0, stored = 0;
    for (size_t i = 0; i < sweep->point_count; i++) {
        if (!sweep_point_is_pending(&sweep->points[i]))
            continue;
        pending++;
        stored += sweep_store_has(sweep->folder, &sweep->points[i]);
    }
    return pending > 0 ? stored / pending : 1;
}

/* Asks less and less often, as the controller serves the whole cluster. */
static bool await_job(const Sweep *sweep, const SlurmJob *job, const StudyOptions *options, Error *error)
{
    unsigned waited = 0, unanswered = 0;
    for (unsigned long long id = job->id; id > 0 || unanswered > 0;) {
        options_report(options, "Slurm", fraction_stored(sweep));
        unsigned pause = (unsigned)fmin(1 + waited / 10.0, LONGEST_PAUSE_SECONDS);
        sleep(pause);
        waited += pause;
        if (!options_proceed(options, error))
            return false;
        unanswered = find_in_queue(job->name, &id, error) ? 0 : unanswered + 1;
        if (unanswered == UNANSWERED_POLLS) {
            error_append(error, "; job %llu may still be running, and the same command gathers it", job->id);
            return false;
        }
    }
    return true;
}

bool slurm_gather(Sweep *sweep, const SlurmJob *job, const StudyOptions *options, Notes *notes, Error *error)
{
    if (!await_job(sweep, job, options, error))
        return false;
    sweep_gather(sweep, notes);
    for (SweepPoint *point = sweep->points; point < sweep->points + sweep->point_count; point++) {
        if (!sweep_point_is_pending(point))
            continue;
        point->failure = NEW(Error, 1);
        error_set(point->failure, ERROR_FAILED, NO_PLACE,
                  "job %llu ended without it; see the logs in %s/slurm. The same command submits it again",
                  job->id, sweep->folder);
    }
    return true;
}
