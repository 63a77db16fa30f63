#include "evidence/record/locks/lock_ledger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "study/workers/worker_path.h"

/* A slow hold could hide another thread's turn on the CPU. After a very slow one, a look at the thread's
 * usage at the start of the next costs little beside it. Otherwise the looks take a thousandth of its time.
 */
static const double slow_hold = 20e-6, very_slow_hold = 100e-6, look_interval = 1e-3;
/* The clock's fence matters little to a longer one. */
static const double brief_hold = 1e-6;
/* Asking for a lock that is free takes less. */
static const double least_wait = 2e-6;
static const long first_tick_nanoseconds = 2000000;

double lock_ledger_tick(const LockLedger *ledger)
{
    return (wall_seconds() - ledger->start_seconds) / (double)(ledger_ticks() - ledger->start_ticks);
}

double lock_ledger_acquisitions(const LockLedger *ledger)
{
    double total = 0;
    for (uint32_t i = 1; ledger->ledger && i <= ledger->ledger->thread_count && i < LEDGER_THREADS; i++)
        total += (double)ledger->ledger->threads[i].acquisitions;
    return total;
}

double lock_ledger_own_seconds(const LockLedger *ledger)
{
    double ticks = 0;
    for (uint32_t i = 1; ledger->ledger && i <= ledger->ledger->thread_count && i < LEDGER_THREADS; i++)
        ticks += (double)ledger->ledger->threads[i].own_ticks;
    return ticks > 0 ? ticks * lock_ledger_tick(ledger) : 0;
}

static const char *path_of_descriptor(Arena *arena, int descriptor)
{
    return arena_format(arena, "/proc/%d/fd/%d", getpid(), descriptor);
}

/* LD_PRELOAD has no way to quote a blank or a colon. */
static const char *find_library(LockLedger *ledger, Arena *arena, Error *error)
{
    Text found = {0};
    const char *path = companion_path_find(LOCK_LIBRARY, &found) ? arena_text(arena, found.bytes) : NULL;
    text_free(&found);
    if (!path)
        error_set(error, ERROR_FAILED, NO_PLACE,
                  "cannot find " LOCK_LIBRARY "; it belongs beside hotline or in its libexec/hotline");
    else if (strpbrk(path, " :"))
        path = path_of_descriptor(arena, ledger->library = open(path, O_RDONLY | O_CLOEXEC));
    return path;
}

bool lock_ledger_open(LockLedger *ledger, Arena *arena, Error *error)
{
    *ledger = (LockLedger){
        .file = -1, .library = -1, .start_seconds = wall_seconds(), .start_ticks = ledger_ticks()};
    const char *library = find_library(ledger, arena, error), *others = getenv("LD_PRELOAD");
    if (!library)
        return false;
    ledger->file = memfd_create("hotline-ledger", MFD_CLOEXEC);
    void *shared = ledger->file >= 0 && ftruncate(ledger->file, sizeof(Ledger)) == 0
                       ? mmap(NULL, sizeof(Ledger), PROT_READ | PROT_WRITE, MAP_SHARED, ledger->file, 0)
                       : MAP_FAILED;
    if (shared == MAP_FAILED) {
        error_set(error, ERROR_FAILED, NO_PLACE, "cannot map %zu MiB for the counts: %s; see `ulimit -v -f`",
                  sizeof(Ledger) >> 20, strerror(errno));
        lock_ledger_close(ledger);
        return false;
    }
    ledger->ledger = shared;
    nanosleep(&(struct timespec){0, first_tick_nanoseconds}, NULL);
    double tick = lock_ledger_tick(ledger);
    ledger->ledger->size = sizeof(Ledger);
    ledger->ledger->brief_hold = (uint64_t)(brief_hold / tick);
    ledger->ledger->slow_hold = (uint64_t)(slow_hold / tick);
    ledger->ledger->very_slow_hold = (uint64_t)(very_slow_hold / tick);
    ledger->ledger->ticks_in_nanosecond = 1e-9 / tick;
    ledger->ledger->look_interval = (uint64_t)(look_interval / tick);
    ledger->ledger->least_wait = (uint64_t)(least_wait / tick);
    /* Last, since a sanitizer's runtime insists on being first. */
    ledger->environment[0] =
        arena_format(arena, "LD_PRELOAD=%s%s%s", others ? others : "", others ? ":" : "", library);
    ledger->environment[1] =
        arena_format(arena, LEDGER_VARIABLE "=%s", path_of_descriptor(arena, ledger->file));
    return true;
}

void lock_ledger_close(LockLedger *ledger)
{
    if (ledger->ledger)
        munmap(ledger->ledger, sizeof(Ledger));
    if (ledger->file >= 0)
        close(ledger->file);
    if (ledger->library >= 0)
        close(ledger->library);
    *ledger = (LockLedger){.file = -1, .library = -1};
}
