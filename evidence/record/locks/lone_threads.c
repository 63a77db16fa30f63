/* A thread is lone if it takes most of its locks in places where other threads hardly ever do. */
#include "evidence/record/locks/lone_threads.h"

#include <stdlib.h>

static const double own_site_share = 0.95;
/* Fewer may be those of setting something up. */
static const double telling_acquisitions = 100;

typedef struct {
    size_t site;
    uint32_t thread;
    double acquisitions;
} SiteVisit;

typedef struct {
    double all, alone;
} ThreadVisits;

static int by_site_and_thread(const void *a, const void *b)
{
    const SiteVisit *first = a, *second = b;
    return first->site != second->site ? (first->site > second->site) - (first->site < second->site)
                                       : (first->thread > second->thread) - (first->thread < second->thread);
}

static void add_site(ThreadVisits *threads, const SiteVisit *first, const SiteVisit *end)
{
    double all = 0, own = 0;
    for (const SiteVisit *each = first; each < end; each++)
        all += each->acquisitions;
    for (const SiteVisit *each = first; each < end; each++) {
        own += each->acquisitions;
        if (each + 1 < end && each[1].thread == each->thread)
            continue;
        threads[each->thread].all += own;
        threads[each->thread].alone += own >= own_site_share * all ? own : 0;
        own = 0;
    }
}

static void add_sites(ThreadVisits *threads, LedgerPlaces *places, const LockGroups *groups)
{
    SiteVisit *visits = NEW(SiteVisit, groups->entry_count);
    size_t count = 0;
    for (const CountedEntry *row = groups->entries; row < groups->entries + groups->entry_count; row++)
        if (row->entry.act < ACT_MAKE)
            visits[count++] = (SiteVisit){places_site(places, &row->entry).number, row->entry.thread,
                                          (double)row->entry.acquisitions};
    qsort(visits, count, sizeof *visits, by_site_and_thread);
    for (size_t first = 0, end = 1; first < count; end++)
        if (end == count || visits[end].site != visits[first].site) {
            add_site(threads, visits + first, visits + end);
            first = end;
        }
    free(visits);
}

const bool *lone_threads_find(LedgerPlaces *places, const LockGroups *groups)
{
    bool *is_lone = ARENA_NEW(places->arena, bool, LEDGER_THREADS);
    ThreadVisits *threads = NEW(ThreadVisits, LEDGER_THREADS);
    add_sites(threads, places, groups);
    for (size_t i = 0; i < LEDGER_THREADS; i++)
        is_lone[i] = threads[i].all >= telling_acquisitions && threads[i].alone > threads[i].all / 2;
    free(threads);
    return is_lone;
}
