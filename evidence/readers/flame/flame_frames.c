#include "evidence/readers/flame/flame_frames.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/profiles/stack_table.h"
#include "evidence/readers/scan/patterns.h"
#include "evidence/readers/waits/wait_table.h"

/* A box's place in the tree. */
typedef struct {
    uint32_t parent, call;
    double own; /* samples */
} FlameLink;

void flame_frames_add(FlameFrames *frames, FlameFrame frame)
{
    if (frames->count <= LIMIT_CALL_GRAPH_NODES)
        *ARRAY_PUSH(frames->items, frames->count) = frame;
}

static int by_place(const void *a, const void *b)
{
    const FlameFrame *first = a, *second = b;
    if (first->level != second->level)
        return first->level < second->level ? -1 : 1;
    return (first->left > second->left) - (first->left < second->left);
}

/* Edges are rounded, so a box stands on the one that is under its middle. */
static FlameLink *link_frames(const FlameFrames *frames)
{
    const FlameFrame *items = frames->items;
    FlameLink *links = NEW(FlameLink, frames->count);
    for (uint32_t i = 0, row = 0, under = NO_CALL; i < frames->count; i++) {
        if (items[i].level != items[row].level) {
            under = row;
            row = i;
        }
        while (under != NO_CALL && under + 1 < row &&
               items[under + 1].left <= items[i].left + items[i].width / 2)
            under++;
        links[i] = (FlameLink){under, NO_CALL, items[i].samples};
        if (under != NO_CALL)
            links[under].own -= items[i].samples;
    }
    return links;
}

/* The tools draw one box under all the stacks, which is no function. */
static bool is_base(const FlameFrames *frames, const FlameLink *links, uint32_t frame)
{
    return frame == 0 && (frames->count == 1 || links[1].parent == 0) &&
           patterns_match("all root total", frames->items->name);
}

/* Whether a function in which threads start is at the top of the stack, and not at its foot. A command's name
 * or an unknown frame may stand beyond it. */
static bool starts_on_top(const FlameFrames *frames, const FlameLink *links, uint32_t top)
{
    enum { REACH = 3, DEEPEST_LOOK = 64 };
    static const char outermost[] =
        "ret_from_fork* start_thread* __libc_start_* _start __clone* clone3 start_secondary* "
        "secondary_startup* runtime.goexit java?lang?Thread.run*";
    size_t above = SIZE_MAX, depth = 0;
    for (uint32_t at = top; at != NO_CALL && !is_base(frames, links, at) && depth < DEEPEST_LOOK;
         at = links[at].parent, depth++)
        if (depth < REACH && patterns_match(outermost, frames->items[at].name))
            above = depth;
    /* Upright, a thread's first function may have a command and two of libc's frames under it. */
    return above < REACH && depth - 1 - above > (above > 0 ? REACH : 0);
}

/* As --reverse draws it. */
static bool is_reversed(const FlameFrames *frames, const FlameLink *links)
{
    double on_top = 0, all = 0;
    for (uint32_t i = 0; i < frames->count; i++) {
        on_top += links[i].own > 0 && starts_on_top(frames, links, i) ? links[i].own : 0;
        all += fmax(links[i].own, 0);
    }
    return on_top > all / 3;
}

static void add_stacks(StackTable *stacks, const FlameFrames *frames, FlameLink *links)
{
    enum { DEEPEST_REVERSED = 1024 };
    bool reversed = is_reversed(frames, links);
    for (uint32_t i = 0; i < frames->count && !function_table_is_full(&stacks->profile); i++) {
        FlameLink *link = &links[i];
        if (is_base(frames, links, i)) {
            /* Stacks too narrow to draw. They count, so that the others keep their shares. */
            link->call = link->own > 0 ? stack_table_enter(stacks, NO_CALL, word_of("")) : NO_CALL;
        } else if (!reversed) {
            bool has_caller = link->parent != NO_CALL && !is_base(frames, links, link->parent);
            link->call = stack_table_enter(stacks, has_caller ? links[link->parent].call : NO_CALL,
                                           word_of(frames->items[i].name));
        } else if (link->own > 0) {
            for (uint32_t at = i, depth = 0;
                 at != NO_CALL && !is_base(frames, links, at) && depth < DEEPEST_REVERSED;
                 at = links[at].parent, depth++)
                link->call = stack_table_enter(stacks, link->call, word_of(frames->items[at].name));
        }
        if (link->own > 0)
            stack_table_count(stacks, link->call, link->own, link->own);
    }
}

static bool check_count(const FlameFrames *frames, const Evidence *table, Error *error)
{
    if (frames->count > LIMIT_CALL_GRAPH_NODES)
        return error_at(error, table->place,
                        "the flame graph passes the limit of %d call-graph nodes; draw it with --minwidth 1",
                        LIMIT_CALL_GRAPH_NODES);
    return frames->count || error_at(error, table->place, "the flame graph has no frames; was it cut short?");
}

bool flame_frames_finish(FlameFrames *frames, Scan *scan, Evidence *table, Error *error)
{
    bool read = check_count(frames, table, error);
    if (read) {
        qsort(frames->items, frames->count, sizeof *frames->items, by_place);
        FlameLink *links = link_frames(frames);
        StackTable stacks;
        stack_table_start(&stacks, scan, table);
        add_stacks(&stacks, frames, links);
        free(links);
        read = stack_table_finish(&stacks, error);
    }
    free(frames->items);
    if (!read || !(table->samples > 0))
        return read && error_at(error, table->place, "the flame graph has no samples; record for longer");
    if (frames->title && !patterns_match("Flame?Graph Icicle?Graph", frames->title))
        table->title = frames->title;
    for (size_t i = 0; i < table->function_count; i++)
        table->functions[i].line = table->place.line;
    wait_table_if_off_cpu(scan, table, frames->unit);
    return true;
}
