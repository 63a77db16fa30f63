#include "sim/core/agenda.h"

#include <stdlib.h>
#include <string.h>

void agenda_init(Agenda *agenda, uint32_t cpus)
{
    *agenda = (Agenda){.leaves = 1, .timer_capacity = 64};
    while (agenda->leaves < cpus)
        agenda->leaves *= 2;
    agenda->keys = NEW(uint64_t, 2 * (size_t)agenda->leaves);
    memset(agenda->keys, 0xFF, 2 * (size_t)agenda->leaves * sizeof *agenda->keys);
    agenda->timers = NEW(Timer, agenda->timer_capacity);
    agenda->timers[1].time = NEVER;
}

void agenda_free(Agenda *agenda)
{
    free(agenda->keys);
    free(agenda->timers);
}

static bool precedes(Timer a, Timer b)
{
    return (a.time < b.time) | ((a.time == b.time) & (a.ticket < b.ticket));
}

static void sift_up(Timer *heap, size_t at, Timer timer)
{
    for (; at > 1 && precedes(timer, heap[at / 2]); at /= 2)
        heap[at] = heap[at / 2];
    heap[at] = timer;
}

void agenda_add_timer(Agenda *agenda, Picos time, uint32_t ticket)
{
    if (agenda->timer_count + 2 >= agenda->timer_capacity) {
        agenda->timer_capacity *= 2;
        agenda->timers = memory_resize(agenda->timers, agenda->timer_capacity, sizeof(Timer));
    }
    sift_up(agenda->timers, ++agenda->timer_count, (Timer){time, ticket});
}

/* The hole goes all the way down first, which needs no branch that depends on the times. */
uint32_t agenda_take_timer(Agenda *agenda)
{
    Timer *heap = agenda->timers;
    uint32_t ticket = heap[1].ticket;
    Timer last = heap[agenda->timer_count];
    heap[agenda->timer_count--] = (Timer){NEVER, UINT32_MAX};
    size_t at = 1;
    while (2 * at <= agenda->timer_count) {
        size_t child = 2 * at + precedes(heap[2 * at + 1], heap[2 * at]);
        heap[at] = heap[child];
        at = child;
    }
    if (agenda->timer_count)
        sift_up(heap, at, last);
    return ticket;
}
