#include "evidence/readers/waits/wait_frames.h"

#include <string.h>

#include "evidence/readers/scan/patterns.h"
#include "model/data_table.h"

WaitFrames wait_frames_open(Arena *arena)
{
    static const char *const names[] = {"code", "sleep", "through", "lock", "disk", "event", "outer"};
    WaitFrames frames = {.arena = arena};
    DataRow row;
    for (const char *at = data_table("wait-frames.tsv"); data_table_next(arena, &at, &row);) {
        WaitFrame *frame = ARENA_PUSH(arena, frames.rows, frames.count);
        *frame = (WaitFrame){row.cells[0], FRAME_CODE, row.cells[2]};
        for (size_t i = 0; i < COUNT_OF(names); i++)
            frame->role = strcmp(row.cells[1], names[i]) == 0 ? (FrameRole)i : frame->role;
    }
    *ARENA_PUSH(arena, frames.rows, frames.count) = (WaitFrame){"*", FRAME_CODE, NULL};
    return frames;
}

void wait_frames_close(WaitFrames *frames)
{
    name_map_free(&frames->found);
}

const WaitFrame *wait_frame(WaitFrames *frames, const char *name)
{
    size_t row = name_map_get(&frames->found, name);
    if (row == NAME_MISSING) {
        Word plain = symbol_without_suffix(word_of(name));
        const char *symbol = name[plain.length] ? arena_slice(frames->arena, plain.text, plain.length) : name;
        for (row = 0; row + 1 < frames->count && !patterns_match(frames->rows[row].patterns, symbol);)
            row++;
        name_map_put(&frames->found, name, row);
    }
    return &frames->rows[row];
}
