/* The library's start, and the calls that change a process under it. */
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "evidence/record/preload/entries.h"
#include "evidence/record/preload/glibc.h"

enum { COST_TRIALS = 16, PAIRS_IN_TRIAL = 256 };

#if __GLIBC_PREREQ(2, 32)
#include <sys/single_threaded.h>
#define HAS_ONE_THREAD __libc_single_threaded
#else
#define HAS_ONE_THREAD false
#endif

EXPORTED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                            void *argument)
{
    int saved = errno;
    ThreadBook *book = ledger ? books_prepare(routine, argument) : NULL;
    errno = saved;
    if (!book)
        return NEXT(pthread_create)(thread, attributes, routine, argument);
    int result = NEXT(pthread_create)(thread, attributes, books_run_thread, book);
    if (result != 0)
        books_discard(book);
    return result;
}

EXPORTED int dlclose(void *handle)
{
    int result = NEXT(dlclose)(handle);
    if (ledger && modules_drop_unloaded())
        process_book->unloads++;
    return result;
}

/* The ledger must not be locked, nor count against RLIMIT_MEMLOCK. With no other thread to write there, it
 * shrinks to a page meanwhile. What an unlocked mapping grows by is not locked, even under MCL_FUTURE. */
EXPORTED int mlockall(int flags)
{
    Ledger *shared = ledger;
    if (!shared || !books_enter())
        return NEXT(mlockall)(flags);
    size_t page = (size_t)getpagesize();
    bool is_shrunk = HAS_ONE_THREAD && mremap(shared, sizeof *shared, page, 0) != MAP_FAILED;
    int result = NEXT(mlockall)(flags), saved = errno;
    munlock(shared, is_shrunk ? page : sizeof *shared);
    if (is_shrunk && mremap(shared, page, sizeof *shared, 0) == MAP_FAILED) {
        shared->is_short_of_sites = true;
        ledger = NULL;
        this_thread.book->row = NULL;
    }
    books_leave();
    errno = saved;
    return result;
}

typedef int MutexFunction(pthread_mutex_t *);

/* The mean ticks of a pair of calls. `hold` gets the mean of what was timed between them, if they count. */
static __attribute__((noinline)) double time_pairs(MutexFunction *take, MutexFunction *release,
                                                   HoldTiming timing, double *hold)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    ThreadBook *book = this_thread.book;
    LedgerEntry *entry = NULL;
    uint64_t start = ledger_ticks();
    for (int i = 0; i < PAIRS_IN_TRIAL; i++) {
        take(&mutex);
        entry = book->depth ? book->held[0].entry : NULL;
        release(&mutex);
        if (entry) {
            entry->is_own = timing == HOLD_UNTIMED;
            entry->acquisitions = timing == HOLD_FENCED ? 0 : LEDGER_FENCED_ACQUISITIONS;
        }
    }
    double pair = (double)(ledger_ticks() - start) / PAIRS_IN_TRIAL;
    if (entry) {
        *hold = (double)entry->quick_total / PAIRS_IN_TRIAL;
        entry->acquisitions = entry->quick_total = entry->untimed = book->row->acquisitions = 0;
        book->unreported = 0;
    }
    return pair;
}

typedef struct {
    double pair, hold;
} PairTicks;

/* The least of several trials is the one that nothing disturbed. */
static PairTicks least_ticks(MutexFunction *take, MutexFunction *release, HoldTiming timing)
{
    PairTicks least = {INFINITY, INFINITY};
    for (int trial = 0; trial < COST_TRIALS; trial++) {
        double hold = 0, pair = time_pairs(take, release, timing, &hold);
        least = (PairTicks){pair < least.pair ? pair : least.pair, hold < least.hold ? hold : least.hold};
    }
    return least;
}

static void measure_own_cost(ThreadBook *book)
{
    book->ignores_pause = true;
    double bare = least_ticks(NEXT(pthread_mutex_lock), NEXT(pthread_mutex_unlock), HOLD_UNTIMED).pair;
    for (HoldTiming timing = 0; timing <= HOLD_FENCED; timing++) {
        PairTicks counted = least_ticks(pthread_mutex_lock, pthread_mutex_unlock, timing);
        ledger->pair_costs[timing] = counted.pair > bare ? (uint32_t)(counted.pair - bare) : 0;
        if (timing == HOLD_FENCED)
            ledger->hold_cost = counted.hold;
    }
    ledger->pair_costs[HOLD_SAMPLE] = ledger->pair_costs[HOLD_FENCED];
    ledger->bare_pair = bare;
    book->ignores_pause = false;
    book->row->own_ticks = 0;
}

/* It is linked to run before every other constructor, glibc's too, so getenv() knows nothing yet. */
static __attribute__((constructor)) void start_counting(int count, char **arguments, char **environment)
{
    (void)count, (void)arguments;
    static const char key[] = LEDGER_VARIABLE "=";
    int saved = errno;
    if (!glibc.is_found)
        glibc_find();
    for (; environment && *environment && !ledger; environment++)
        if (strncmp(*environment, key, strlen(key)) == 0)
            books_open(*environment + strlen(key));
    ThreadBook *book = books_enter();
    books_leave();
    if (book && book->row && ledger->hold_cost == 0)
        measure_own_cost(book);
    errno = saved;
}
