/* The machines, servers, studies and benchmarks that are compiled into the program. */
#ifndef MODEL_BUNDLED_H
#define MODEL_BUNDLED_H

#include "base/memory.h"

/* Bits, so that several can be asked for. */
typedef enum {
    BUNDLED_MACHINE = 1,   /* model/machines/ */
    BUNDLED_SERVER = 2,    /* model/servers/ */
    BUNDLED_STUDY = 4,     /* experiments/ */
    BUNDLED_BENCHMARK = 8, /* experiments/validation/ */
    BUNDLED_PART = 16,     /* YAML in a parts/ folder of any of those: for `extends`, and not listed */
    BUNDLED_DATA = 32,     /* .csv, .tsv, .txt and .xml files in any of those or import/, and all of
                              experiments/patches/ and traces/ */
    BUNDLED_SCENARIOS = BUNDLED_SERVER | BUNDLED_STUDY | BUNDLED_BENCHMARK,
    BUNDLED_LISTED = BUNDLED_MACHINE | BUNDLED_SCENARIOS,
} BundledKind;

typedef struct {
    BundledKind kind;
    const char *name; /* the file's name, less the folder and any .yaml; of a patch, its path from patches/ */
    const char *path; /* in the source tree */
    const char *bytes; /* followed by a NUL */
    size_t length;
} Bundled;

/* In order of kind, then of path. */
extern const Bundled bundled_files[];
extern const size_t bundled_count;

const Bundled *bundled_find(const char *name, unsigned kinds); /* or NULL */
/* Appends the nearest name of those kinds to the error. Always false. */
bool bundled_suggest(const char *name, unsigned kinds, Error *error);

const char *bundled_kind_name(BundledKind kind);
/* The first line of the file's `description`, or "". */
const char *bundled_description(const Bundled *file, Arena *arena);

#endif
