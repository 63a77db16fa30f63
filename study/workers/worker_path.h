/* Finding the program hotline-worker, and the other files that are installed with it. */
#ifndef STUDY_WORKERS_WORKER_PATH_H
#define STUDY_WORKERS_WORKER_PATH_H

#include "base/text.h"

/* The file of that name beside this code's library or program, or in their libexec. */
bool companion_path_find(const char *name, Text *path);

/* HOTLINE_WORKER if it is set; else as above. */
bool worker_path_find(Text *path, Error *error);

#endif
