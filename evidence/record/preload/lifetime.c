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
static __attribute__((noinline)) double time_pairs(MutexFunction *take, MutexFunction *release, bool is_own,
                                                   double *hold)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    ThreadBook *book = this_thread.book;
    LedgerEntry *entry = NULL;
    uint64_t start = ledger_ticks();
    for (int i = 0; i < PAIRS_IN_TRIAL; i++) {
        take(&mutex);
        entry = book->depth ? book->held[0].entry : NULL;
        release(&mutex);
        if (entry)
            entry->is_own = is_own;
    }
    double pair = (double)(ledger_ticks() - start) / PAIRS_IN_TRIAL;
    if (entry) {
        *hold = (double)entry->quick_total / PAIRS_IN_TRIAL;
        entry->acquisitions = entry->quick_total = entry->untimed = book->row->acquisitions = 0;
        book->unreported = book->unclocked = 0;
    }
    return pair;
}

/* The least of several trials is the one that nothing disturbed. */
static void measure_own_cost(ThreadBook *book)
{
    double bare = INFINITY, counted = INFINITY, unclocked = INFINITY, least_hold = INFINITY;
    book->ignores_pause = true;
    for (int trial = 0; trial < COST_TRIALS; trial++) {
        double hold = 0,
               pair = time_pairs(NEXT(pthread_mutex_lock), NEXT(pthread_mutex_unlock), false, &hold);
        bare = pair < bare ? pair : bare;
        pair = time_pairs(pthread_mutex_lock, pthread_mutex_unlock, true, &hold);
        unclocked = pair < unclocked ? pair : unclocked;
        pair = time_pairs(pthread_mutex_lock, pthread_mutex_unlock, false, &hold);
        counted = pair < counted ? pair : counted;
        least_hold = hold < least_hold ? hold : least_hold;
    }
    book->ignores_pause = false;
    ledger->hold_cost = least_hold;
    ledger->unclocked_cost = unclocked > bare ? unclocked - bare : 0;
    ledger->pair_cost = counted > bare ? counted - bare : 0;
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
    if (book && ledger->pair_cost == 0)
        measure_own_cost(book);
    errno = saved;
}
