#include "evidence/record/preload/books.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/hash.h"
#include "evidence/record/preload/modules.h"

/* A server that starts a thread for each call would fill the ledger. */
enum { THREADS_BEFORE_REUSE = 1024, MOST_SPARE = 64 };

Ledger *ledger;
ProcessBook *process_book;
_Thread_local ThreadHandle this_thread;

static uint32_t image_number;
static pthread_key_t at_thread_exit;
static ThreadBook *_Atomic spare[MOST_SPARE];

void *books_map(size_t bytes)
{
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

static void forget_entries(ThreadBook *book)
{
    if (book->slots)
        munmap(book->slots, book->slot_count * sizeof *book->slots);
    memset(book->recent_sites, 0, sizeof book->recent_sites);
    memset(book->recent_instances, 0, sizeof book->recent_instances);
    book->slots = NULL;
    book->slot_count = book->entry_count = 0;
}

void books_discard(ThreadBook *book)
{
    for (size_t i = 0; i < MOST_SPARE && ledger && ledger->thread_count > THREADS_BEFORE_REUSE; i++) {
        ThreadBook *none = NULL;
        if (atomic_compare_exchange_strong(&spare[i], &none, book))
            return;
    }
    forget_entries(book);
    munmap(book, sizeof *book);
}

/* Other destructors take locks, so this one waits for their last round. The thread then stays busy. */
static void end_thread(void *own)
{
    ThreadBook *book = own;
    if (++book->exit_rounds < PTHREAD_DESTRUCTOR_ITERATIONS) {
        pthread_setspecific(at_thread_exit, book);
        return;
    }
    books_set_busy(true);
    struct timespec used;
    if (book->process == process_book->number && book->row) {
        book->row->last_seen = ledger_ticks();
        if (!ledger->is_paused && clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used) == 0)
            book->row->cpu_nanoseconds += (uint64_t)used.tv_sec * 1000000000 + (uint64_t)used.tv_nsec;
    }
    this_thread.book = NULL;
    books_discard(book);
}

static void leave_parent(void)
{
    process_book->number = 0;
}

void books_open(const char *path)
{
    int file = open(path, O_RDWR | O_CLOEXEC);
    if (file < 0)
        return;
    struct stat status;
    Ledger *shared = fstat(file, &status) == 0 && (size_t)status.st_size == sizeof *shared
                         ? mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                         : MAP_FAILED;
    close(file);
    if (shared == MAP_FAILED || shared->size != sizeof *shared ||
        !(process_book = books_map(sizeof *process_book)) ||
        pthread_key_create(&at_thread_exit, end_thread) != 0)
        return;
    madvise(shared, sizeof *shared, MADV_DONTDUMP);
    /* The kernel wipes it before any other library's handler can run. Ours is for kernels before 4.14. */
    madvise(process_book, sizeof *process_book, MADV_WIPEONFORK);
    pthread_atfork(NULL, NULL, leave_parent);
    image_number = ++shared->images;
    modules_open(shared, image_number);
    ledger = shared;
}

static void claim_row(ThreadBook *book)
{
    uint32_t none = 0;
    if (!process_book->number)
        atomic_compare_exchange_strong(&process_book->number, &none, ++ledger->processes);
    book->process = process_book->number;
    book->depth = book->built_count = book->next_entry = book->end_entry = 0;
    book->owed_condition = NULL;
    book->usage = (ThreadUsage){0};
    book->look_due = 0;
    uint32_t number = ledger->thread_count < LEDGER_THREADS ? ++ledger->thread_count : LEDGER_THREADS;
    book->row = number < LEDGER_THREADS ? &ledger->threads[number] : NULL;
    if (!book->row)
        return;
    book->draws = hash_scramble(number);
    *book->row = (LedgerThread){.process = book->process,
                                .image = image_number,
                                .id = (int32_t)syscall(SYS_gettid),
                                .routine = (uintptr_t)book->routine,
                                .routine_module = modules_number((uintptr_t)book->routine),
                                .first_seen = ledger_ticks()};
}

static void adopt(ThreadBook *book)
{
    this_thread.book = book;
    book->process = book->process ? book->process : UINT32_MAX;
    pthread_setspecific(at_thread_exit, book);
}

/* After a fork it needs a row of its own. After a library has gone, addresses mean other things. */
ThreadBook *books_renew(void)
{
    int saved = errno;
    ThreadBook *book = this_thread.book;
    if (!book && (book = books_map(sizeof *book)))
        adopt(book);
    if (book) {
        forget_entries(book);
        book->unloads = process_book->unloads;
        if (book->process != process_book->number)
            claim_row(book);
    } else {
        ledger->is_short_of_sites = true;
        books_leave();
    }
    errno = saved;
    return book;
}

static ThreadBook *take_spare(void *(*routine)(void *))
{
    for (size_t i = 0; i < MOST_SPARE; i++) {
        ThreadBook *book = spare[i] ? atomic_exchange(&spare[i], NULL) : NULL;
        if (book && book->routine == routine)
            return book;
        if (book)
            books_discard(book);
    }
    return NULL;
}

ThreadBook *books_prepare(void *(*routine)(void *), void *argument)
{
    ThreadBook *book = take_spare(routine);
    if (!book && !(book = books_map(sizeof *book)))
        return NULL;
    book->routine = routine;
    book->argument = argument;
    book->depth = book->built_count = book->exit_rounds = 0;
    book->usage = (ThreadUsage){0};
    book->look_due = 0;
    return book;
}

void *books_run_thread(void *prepared)
{
    ThreadBook *book = prepared;
    books_set_busy(true);
    adopt(book);
    books_leave();
    books_enter();
    if (book->row && book->row->last_seen) {
        book->row->is_reused = true;
        book->row->last_seen = 0;
        book->row->id = (int32_t)syscall(SYS_gettid);
    }
    books_leave();
    return book->routine(book->argument); /* a tail call, which leaves no frame */
}

void books_discount(ThreadBook *book, uint64_t start)
{
    uint64_t spent = ledger_ticks() - start;
    book->stopped += spent;
    book->discounted += spent;
    if (book->row && !ledger->is_paused) /* any more is likely another thread's turn on the CPU */
        book->row->own_ticks += (int64_t)(spent < ledger->slow_hold ? spent : ledger->slow_hold);
}
