/* A sweep's folder. Each file is written whole or not at all, so any number of processes may share one
 * without locks, and any of them may be killed.
 *
 *     sweep.json         the last plan: its axes, and the key of each point
 *     points/KEY.json    a finished point, with a checksum
 *     points/KEY.failed  why the last try at a point failed */
#ifndef STUDY_SWEEP_SWEEP_STORE_H
#define STUDY_SWEEP_SWEEP_STORE_H

#include "base/notes.h"
#include "study/sweep/sweep.h"

/* Makes the folder and writes the plan. */
bool sweep_store_begin(const Sweep *sweep, Error *error);

/* Whether `path` is a folder with a plan in it. */
bool sweep_store_exists(const char *path);
/* Fills in the grid, the names and the points' keys. */
bool sweep_store_read_plan(Sweep *sweep, Error *error);

bool sweep_store_save(const char *folder, const SweepPoint *point, Error *error);
/* Leaves the point pending if it is not there. So it does if the file is damaged, with a note. */
void sweep_store_load(const char *folder, SweepPoint *point, bool with_failure, Notes *notes);

/* Call it before looking for what other hosts have stored. */
void sweep_store_refresh(const char *folder);

/* Whether the point has finished or failed, without reading it. */
bool sweep_store_has(const char *folder, const SweepPoint *point);
void sweep_store_forget_failure(const char *folder, const SweepPoint *point);

/* Makes folder/name, and the folders above it. */
bool sweep_store_make_folder(const char *folder, const char *name, Error *error);

#endif
