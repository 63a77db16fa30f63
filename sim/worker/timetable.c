#include "sim/worker/timetable.h"

typedef struct Departure {
    Cargo cargo;
    uint64_t order;
} Departure;

static bool is_before(const Departure *a, const Departure *b)
{
    return a->cargo.start != b->cargo.start ? a->cargo.start < b->cargo.start : a->order < b->order;
}

void timetable_add(Timetable *timetable, const Cargo *cargo)
{
    if (timetable->count == timetable->capacity) {
        timetable->capacity = 2 * timetable->capacity + 4;
        timetable->heap = memory_resize(timetable->heap, timetable->capacity, sizeof(Departure));
    }
    Departure *heap = timetable->heap;
    Departure added = {*cargo, timetable->added++};
    size_t hole = timetable->count++;
    for (; hole > 0 && is_before(&added, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = added;
}

Picos timetable_next_start(const Timetable *timetable)
{
    return timetable->count ? timetable->heap[0].cargo.start : INT64_MAX;
}

Cargo timetable_take(Timetable *timetable)
{
    Departure *heap = timetable->heap;
    Cargo first = heap[0].cargo;
    size_t last = --timetable->count;
    size_t hole = 0;
    for (size_t child = 1; child < last; hole = child, child = 2 * hole + 1) {
        child += child + 1 < last && is_before(&heap[child + 1], &heap[child]);
        if (!is_before(&heap[child], &heap[last]))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = heap[last];
    return first;
}
