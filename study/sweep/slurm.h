/* A sweep as a Slurm job array: each task runs one shard, and the folder is all that they share. */
#ifndef STUDY_SWEEP_SLURM_H
#define STUDY_SWEEP_SLURM_H

#include "base/notes.h"
#include "study/sweep/sweep.h"

typedef struct {
    /* The program and arguments that run this sweep into its folder. Each task adds --shard and --jobs. */
    const char *const *command;
    size_t command_length;
    const char *const *sbatch_options;
    size_t sbatch_option_count;
    uint32_t most_tasks;
} SlurmRequest;

typedef struct {
    char name[32];         /* follows from the sweep and its folder, so a rerun finds its job in the queue */
    unsigned long long id; /* 0 if every point was done */
    size_t tasks, points;  /* submitted now; 0 if the job was in the queue already */
} SlurmJob;

/* Submits the shards that lack points, unless an earlier job for this sweep is still in the queue. */
bool slurm_submit(const Sweep *sweep, const SlurmRequest *request, SlurmJob *job, Error *error);

/* Waits until the job has left the queue, then gathers. A point that it did not reach gets a failure. */
bool slurm_gather(Sweep *sweep, const SlurmJob *job, const StudyOptions *options, Notes *notes, Error *error);

/* The most tasks that an array may have, from what `scontrol show config` prints. */
uint32_t slurm_array_limit(const char *configuration);

#endif
