/* Linux's rw_semaphore since 5.11, after kernel/locking/rwsem.c. Writers spin as on a mutex, briefly if
 * readers hold it, and steal it from sleepers. Readers never spin, and all that sleep are woken together. A
 * sleeper that has waited too long stops the stealing. */
#include "sim/locks/wait_list.h"

enum { MOST_READERS_WOKEN = 256, MOST_READERS_COUNTED = 30 };

/* The kernel's: a hand-off after 4 ms, and spinning on readers for 10 us and half of one for each. */
static const Picos PATIENCE = 4000000000, READER_SPIN = 10000000, SPIN_PER_READER = 500000;

typedef struct {
    WaitList list;
    uint32_t readers;
    bool unspinnable; /* readers have outlasted a spinner */
} LinuxRwsemWord;

typedef struct {
    int point;
    bool taken;
    ListedWaiter listed;
} LinuxRwsemWaiter;

static bool is_free(const void *state)
{
    const LinuxRwsemWord *word = state;
    return !word->list.owner && !word->readers;
}

static bool is_overdue(const Cpu *cpu, const ListedWaiter *waiter)
{
    return cpu->now - waiter->section->contended_at > PATIENCE;
}

/* Wakes the first waiter if it is a writer, and otherwise lets in every reader on the list. */
static void wake(Cpu *cpu, LinuxRwsemWord *word)
{
    WaitList *list = &word->list;
    if (!list->first)
        return;
    if (!list->first->section->shared) {
        if (is_free(word))
            wait_list_wake(cpu, list->first);
        return;
    }
    list->handoff = list->owner && (list->handoff || is_overdue(cpu, list->first));
    uint32_t woken = 0;
    for (ListedWaiter *waiter = list->first; !list->owner && waiter && woken < MOST_READERS_WOKEN;
         waiter = waiter->next)
        if (waiter->section->shared) {
            wait_list_remove(list, waiter);
            waiter->granted = true;
            word->readers++;
            woken++;
            wait_list_wake(cpu, waiter);
        }
}

static bool down_read(Cpu *cpu, Section *section, LinuxRwsemWord *word, LinuxRwsemWaiter *waiter)
{
    WaitList *list = &word->list;
    ListedWaiter *me = &waiter->listed;
    RESUMABLE(waiter->point);
    ATOMIC(section->ref);
    /* A reader may steal a free lock, but not join other readers ahead of a waiter. */
    if (!list->owner && !list->handoff && (!list->first || !word->readers)) {
        word->readers++;
        wake(cpu, word);
        /* It notes itself as an owner, keeping a flag that it finds there. */
        LOAD(section->ref);
        STORE(section->ref);
        RETURN;
    }
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    AWAIT(wait_list_lock(cpu, section, list, me));
    wait_list_add(list, section, me);
    me->asleep = true;
    if (is_free(word) || list->first == me)
        wake(cpu, word);
    AWAIT(wait_list_unlock(cpu, section, list));
    AWAIT(wait_list_sleep(cpu, section, me));
    FINISHED;
}

/* Only the first on the list may take it once a hand-off has been asked for. */
static bool take(LinuxRwsemWord *word, const Section *section, LinuxRwsemWaiter *waiter)
{
    waiter->taken = is_free(word) && (!word->list.handoff || word->list.first == &waiter->listed);
    if (waiter->taken) {
        word->list.owner = section->task;
        word->list.handoff = word->unspinnable = false;
    }
    return waiter->taken;
}

static bool may_spin(const Cpu *cpu, const LinuxRwsemWord *word, const Section *section)
{
    return !word->unspinnable && !word->list.handoff && word->list.owner != section->task &&
           wait_list_may_spin(cpu, &word->list);
}

static bool spin(Cpu *cpu, Section *section, LinuxRwsemWord *word, LinuxRwsemWaiter *waiter)
{
    ListedWaiter *me = &waiter->listed;
    RESUMABLE(me->point);
    while (!waiter->taken && may_spin(cpu, word, section)) {
        if (word->readers) {
            me->deadline =
                cpu->now + READER_SPIN + SPIN_PER_READER * picos_min(word->readers, MOST_READERS_COUNTED);
            SPIN(section->ref, ACCESS_LOAD, !word->readers || cpu->now >= me->deadline, me->deadline);
            word->unspinnable = word->readers > 0;
        } else {
            AWAIT(wait_list_watch_owner(cpu, section, &word->list, me));
        }
        if (is_free(word)) {
            ATOMIC(section->ref);
            take(word, section, waiter);
        }
    }
    FINISHED;
}

static bool down_write(Cpu *cpu, Section *section, LinuxRwsemWord *word, LinuxRwsemWaiter *waiter)
{
    WaitList *list = &word->list;
    ListedWaiter *me = &waiter->listed;
    RESUMABLE(waiter->point);
    ATOMIC(section->ref);
    waiter->taken = false;
    if (!list->first && take(word, section, waiter))
        RETURN;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    if (may_spin(cpu, word, section) && wait_list_admits_spinner(section, &word->list)) {
        AWAIT(wait_list_join_spinners(cpu, section, list, me));
        AWAIT(spin(cpu, section, word, waiter));
        AWAIT(wait_list_leave_spinners(cpu, section, list, me));
        if (waiter->taken)
            RETURN;
    }
    AWAIT(wait_list_lock(cpu, section, list, me));
    wait_list_add(list, section, me);
    while (!take(word, section, waiter)) {
        list->handoff |= is_overdue(cpu, me);
        me->asleep = true;
        if (is_free(word))
            wake(cpu, word);
        AWAIT(wait_list_unlock(cpu, section, list));
        AWAIT(wait_list_sleep(cpu, section, me));
        AWAIT(wait_list_lock(cpu, section, list, me));
    }
    wait_list_remove(list, me);
    AWAIT(wait_list_unlock(cpu, section, list));
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    return (section->shared ? down_read : down_write)(cpu, section, state.word, state.waiter);
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    LinuxRwsemWord *word = state.word;
    LinuxRwsemWaiter *waiter = state.waiter;
    RESUMABLE(waiter->point);
    ATOMIC(section->ref);
    if (section->shared)
        word->readers--;
    else
        word->list.owner = NULL;
    if (word->readers)
        RETURN;
    word->unspinnable = false;
    if (word->list.first) {
        AWAIT(wait_list_lock(cpu, section, &word->list, &waiter->listed));
        AWAIT(wait_list_unlock(cpu, section, &word->list));
        wake(cpu, word);
    }
    FINISHED;
}

/* One reader keeps out another only through a writer that waits between them. */
static bool passes(const Section *section, const Section *holder, LockState state)
{
    const ListedWaiter *first = ((const LinuxRwsemWord *)state.word)->list.first;
    const ListedWaiter *me = &((const LinuxRwsemWaiter *)state.waiter)->listed;
    return section->shared && holder->shared && (!me->asleep || first->section->shared);
}

const LockAlgorithm linux_rwsem_algorithm = {acquire, release, is_free, passes,
                                             LOCK_STATE(LinuxRwsemWord, LinuxRwsemWaiter)};
