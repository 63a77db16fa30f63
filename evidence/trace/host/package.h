/* Debian's kernel packages, fetched with an apt of hotline's own, which needs no root. */
#ifndef EVIDENCE_TRACE_HOST_PACKAGE_H
#define EVIDENCE_TRACE_HOST_PACKAGE_H

#include "base/memory.h"
#include "study/runs/options.h"

/* The package that holds the image, for a name that may be a metapackage's. The answer is cached. */
const char *package_resolve(Arena *arena, const char *name, const StudyOptions *options, Error *error);

/* The folder in the cache that holds the package's files. */
const char *package_fetch(Arena *arena, const char *name, const StudyOptions *options, Error *error);

#endif
