/* A figure of a machine, with where it came from. */
#ifndef EVIDENCE_READERS_MACHINES_ORIGIN_H
#define EVIDENCE_READERS_MACHINES_ORIGIN_H

/* From the least trusted to the most. */
typedef enum {
    ORIGIN_NONE,
    ORIGIN_ASSUMED,
    ORIGIN_FITTED,
    ORIGIN_PUBLISHED,
    ORIGIN_TIMED,
    ORIGIN_COUNTED
} Origin;

/* Zeroed, it is not known. */
typedef struct {
    double value;
    Origin origin;
    const char *source;
} Sourced;

#endif
