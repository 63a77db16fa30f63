/* Linux's rwlock_t, after kernel/locking/qrwlock.c. Whoever cannot get in at once queues on a spinlock, so
 * only one waiter watches the count, and they are served in order. */
#include "sim/locks/qspinlock.h"

typedef struct {
    bool locked, writer_waits;
    uint32_t readers;
    QspinWord wait_lock;
} QrwWord;

typedef struct {
    int point;
    QspinWaiter queued;
} QrwWaiter;

static bool is_free(const void *state)
{
    const QrwWord *word = state;
    return !word->locked && !word->writer_waits && !word->readers;
}

static bool join_queue(Cpu *cpu, Section *section, QrwWord *word, QrwWaiter *me)
{
    lock_wait_as(cpu, section, TIME_SPIN);
    if (!qspin_lock(cpu, section, section->ref, &word->wait_lock, &me->queued, NULL))
        return false;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    return true;
}

static bool read_lock(Cpu *cpu, Section *section, QrwWord *word, QrwWaiter *me)
{
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    word->readers++;
    if (!word->locked && !word->writer_waits)
        RETURN;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    /* An interrupt may have cut into a reader, and so must not wait behind a writer. */
    if (cpu->task->role == ROLE_INTERRUPT) {
        SPIN_UNTIL(section->ref, !word->locked);
        RETURN;
    }
    ATOMIC(section->ref);
    word->readers--;
    AWAIT(join_queue(cpu, section, word, me));
    ATOMIC(section->ref);
    word->readers++;
    SPIN_UNTIL(section->ref, !word->locked);
    AWAIT(qspin_unlock(cpu, section->ref, &word->wait_lock));
    FINISHED;
}

static bool write_lock(Cpu *cpu, Section *section, QrwWord *word, QrwWaiter *me)
{
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    if (is_free(word)) {
        word->locked = true;
        RETURN;
    }
    AWAIT(join_queue(cpu, section, word, me));
    ATOMIC(section->ref);
    word->writer_waits = true;
    /* A reader that is about to back out can make the swap fail. */
    while (word->locked || word->readers) {
        SPIN_UNTIL(section->ref, !word->locked && !word->readers);
        ATOMIC(section->ref);
    }
    word->writer_waits = false;
    word->locked = true;
    AWAIT(qspin_unlock(cpu, section->ref, &word->wait_lock));
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    return (section->shared ? read_lock : write_lock)(cpu, section, state.word, state.waiter);
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    QrwWord *word = state.word;
    QrwWaiter *me = state.waiter;
    RESUMABLE(me->point);
    if (section->shared) {
        ATOMIC(section->ref);
        word->readers--;
    } else {
        STORE(section->ref);
        word->locked = false;
    }
    FINISHED;
}

/* One reader keeps out another only through a writer that waits between them. */
static bool passes(const Section *section, const Section *holder, LockState state)
{
    return section->shared && holder->shared &&
           (!((const QrwWord *)state.word)->writer_waits || section->task->role == ROLE_INTERRUPT);
}

const LockAlgorithm qrwlock_algorithm = {acquire, release, is_free, passes, LOCK_STATE(QrwWord, QrwWaiter)};
