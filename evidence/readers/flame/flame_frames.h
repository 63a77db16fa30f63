/* The boxes of a flame graph, from which its stacks follow. */
#ifndef EVIDENCE_READERS_FLAME_FLAME_FRAMES_H
#define EVIDENCE_READERS_FLAME_FLAME_FRAMES_H

#include "evidence/readers/scan/reader.h"

typedef struct {
    const char *name;
    double level; /* rises from the root outwards, in any steps */
    double left, width;
    double samples; /* with those of the boxes on it */
} FlameFrame;

/* Starts zeroed. */
typedef struct {
    FlameFrame *items;
    size_t count;
    const char *title; /* or NULL */
    double unit;       /* the seconds in a sample; 0 if they are only samples */
} FlameFrames;

/* Past the limit on a profile they are dropped, and flame_frames_finish() refuses the graph. */
void flame_frames_add(FlameFrames *frames, FlameFrame frame);

/* Makes `table` a profile with call graphs, or a table of waits. Releases the frames. */
bool flame_frames_finish(FlameFrames *frames, Scan *scan, Evidence *table, Error *error);

#endif
