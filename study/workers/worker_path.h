/* Finding the program hotline-worker. */
#ifndef STUDY_WORKERS_WORKER_PATH_H
#define STUDY_WORKERS_WORKER_PATH_H

#include "base/text.h"

/* HOTLINE_WORKER if it is set; else the one beside this code's library or program, or in their libexec. */
bool worker_path_find(Text *path, Error *error);

#endif
