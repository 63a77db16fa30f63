/* Debian's kernel packages, fetched with an apt of hotline's own, which needs no root. */
#ifndef EVIDENCE_TRACE_HOST_PACKAGE_H
#define EVIDENCE_TRACE_HOST_PACKAGE_H

#include "base/memory.h"
#include "study/runs/options.h"

typedef struct {
    const char *name;  /* of one version's image */
    const char *suite; /* of Debian; NULL for the host's own sources */
} Package;

/* `name` may be a metapackage's, and may end in /SUITE. The answer is cached. */
bool package_resolve(Arena *arena, const char *name, const StudyOptions *options, Package *package,
                     Error *error);

/* The folder in the cache that holds the image with its modules, or else their symbols. */
const char *package_fetch(Arena *arena, const Package *package, bool symbols, const StudyOptions *options,
                          Error *error);

#endif
