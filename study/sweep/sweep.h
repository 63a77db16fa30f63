/* How does it scale? A study of every point of a grid, which may be kept in a folder and shared out. */
#ifndef STUDY_SWEEP_SWEEP_H
#define STUDY_SWEEP_SWEEP_H

#include "base/notes.h"
#include "model/result/result.h"
#include "study/runs/options.h"
#include "study/sweep/grid.h"

/* With neither a run nor a failure, it is still to do. */
typedef struct {
    uint64_t key; /* of all that decides its result; 0 if its scenario could not be made */
    Result *run;
    Error *failure;
    Notes notes;
} SweepPoint;

/* Start it zeroed, fill in the grid and perhaps the folder, then call sweep_plan(). */
typedef struct {
    Grid grid;
    const char *folder; /* where points are kept; NULL: nowhere */
    const Scenario *scenario;
    const char *changes;        /* made at every point; may be NULL */
    const char *name, *version; /* of the scenario, and of the program that made the points */
    SweepPoint *points;
    size_t point_count;
} Sweep;

/* One of `count` parts. Indices count round, so 0 to count - 1 and 1 to count both cover the whole. */
typedef struct {
    uint32_t index, count;
} Shard;

#define WHOLE_SWEEP ((Shard){0, 1})

/* Runs nothing. Makes the folder, and takes from it the points that were finished before. */
bool sweep_plan(Sweep *sweep, const StudyOptions *options, Notes *notes, Error *error);

/* Runs the shard's points that have no result yet. One that fails gets a `failure` and the others go on; one
 * that cannot be stored ends the sweep. */
bool sweep_run(Sweep *sweep, Shard shard, const StudyOptions *options, Error *error);

/* Takes from the folder what others have finished, or failed at, since the plan. */
void sweep_gather(Sweep *sweep, Notes *notes);

/* In place of sweep_plan(): the last sweep that used `sweep->folder`, by this release or any earlier one. */
bool sweep_open(Sweep *sweep, Notes *notes, Error *error);

void sweep_free(Sweep *sweep);

/* Of all its points together. */
uint64_t sweep_key(const Sweep *sweep);

size_t sweep_count_pending(const Sweep *sweep, Shard shard);

/* Points are dealt like cards, since neighbours tend to cost alike. From 0 to `shard_count` - 1. */
static inline size_t shard_of(size_t point, uint32_t shard_count)
{
    return (point + 1) % shard_count;
}

static inline bool shard_holds(Shard shard, size_t point)
{
    return shard_of(point, shard.count) == shard.index % shard.count;
}

static inline bool sweep_point_is_pending(const SweepPoint *point)
{
    return !point->run && !point->failure;
}

#endif
