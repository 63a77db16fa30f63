/* Finding levels in a matrix of latencies or distances, whatever the order of its rows. */
#ifndef INFER_MACHINES_CLUSTERS_H
#define INFER_MACHINES_CLUSTERS_H

#include "base/limits.h"
#include "base/memory.h"

typedef struct {
    uint32_t size;   /* rows in one group */
    double distance; /* the median over pairs that share this group and none inside it */
} Cluster;

typedef struct {
    Cluster levels[LIMIT_LEVELS]; /* innermost first; the last holds every row */
    uint32_t count;
    /* If the groups just inside the last level are at unlike distances: the median for each pair of them.
     * The diagonal is 0. */
    double *matrix;
    uint32_t side;
    double misfit; /* the part of all pairs that lie more than 30% from what the above gives them */
} Clusters;

/* `cells` is symmetric, with `side` of at least 2. The matrix lives in `arena`. */
Clusters clusters_find(Arena *arena, const double *cells, uint32_t side);

#endif
