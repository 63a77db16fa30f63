/* What the frames of a waiting thread's stack mean, by wait-frames.tsv. */
#ifndef EVIDENCE_READERS_WAITS_WAIT_FRAMES_H
#define EVIDENCE_READERS_WAITS_WAIT_FRAMES_H

#include "base/memory.h"
#include "base/names.h"

typedef enum {
    FRAME_CODE,
    FRAME_SLEEP,
    FRAME_THROUGH,
    FRAME_LOCK,
    FRAME_DISK,
    FRAME_EVENT,
    FRAME_OUTER
} FrameRole;

typedef struct {
    const char *patterns;
    FrameRole role;
    const char *type; /* of a lock */
} WaitFrame;

typedef struct {
    Arena *arena;
    WaitFrame *rows;
    size_t count;
    NameMap found; /* to a row */
} WaitFrames;

WaitFrames wait_frames_open(Arena *arena);
void wait_frames_close(WaitFrames *frames);

/* `name` must last as long as `frames`, and the result lasts as long as the arena. */
const WaitFrame *wait_frame(WaitFrames *frames, const char *name);

#endif
