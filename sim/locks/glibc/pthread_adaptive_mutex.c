/* PTHREAD_MUTEX_ADAPTIVE_NP, after nptl/pthread_mutex_lock.c of glibc 2.36 on x86-64. A waiter spins for
 * twice as many pauses as waiters have lately spent, whether or not the owner runs, and then sleeps as at the
 * default mutex. */
#include "sim/locks/glibc/pthread_mutex.h"

enum { LEAST_PAUSES = 10, LONGEST_BACKOFF = 16, SMOOTHING = 8 };

typedef struct {
    Futex futex;
    int usual_pauses;
} AdaptiveWord;

typedef struct {
    PthreadWaiter slow;
    int point;
    int16_t pauses, most_pauses;
    uint8_t backoff, jitter;
} AdaptiveWaiter;

static void start_spinning(Cpu *cpu, const AdaptiveWord *word, AdaptiveWaiter *me)
{
    int most = 2 * word->usual_pauses + LEAST_PAUSES;
    me->most_pauses = (int16_t)(most < LOCK_ADAPTIVE_PAUSES ? most : LOCK_ADAPTIVE_PAUSES);
    me->pauses = 0;
    me->backoff = 1;
    me->jitter = (uint8_t)draw_below(LONGEST_BACKOFF, coherence_random(cpu->engine));
}

/* False, with no pause, if it would be one too many. */
static bool pause_again(Cpu *cpu, Section *section, AdaptiveWaiter *me)
{
    int pauses = me->backoff + me->jitter % me->backoff;
    me->pauses = (int16_t)(me->pauses + pauses);
    if (me->pauses >= me->most_pauses)
        return false;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    cpu_spend(cpu, TIME_HEAD_SPIN, section->plan->spin * pauses / LOCK_ADAPTIVE_PAUSES);
    me->backoff = (uint8_t)(me->backoff < LONGEST_BACKOFF ? 2 * me->backoff : me->backoff);
    return true;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    AdaptiveWord *word = state.word;
    AdaptiveWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref); /* its type */
    ATOMIC(section->ref);
    if (pthread_is_free(word)) {
        word->futex.value = MUTEX_LOCKED;
        STORE(section->ref); /* its owner, and its count of users */
        RETURN;
    }
    start_spinning(cpu, word, me);
    while (!pthread_is_free(word) && pause_again(cpu, section, me)) {
        TO(SPIN, LOAD(section->ref));
        if (pthread_is_free(word))
            ATOMIC(section->ref);
    }
    if (!pthread_is_free(word))
        ATOMIC(section->ref);
    if (pthread_is_free(word))
        word->futex.value = MUTEX_LOCKED;
    else
        AWAIT(pthread_wait_for_lock(cpu, section, state));
    word->usual_pauses += (me->pauses - word->usual_pauses) / SMOOTHING;
    STORE(section->ref);
    FINISHED;
}

const LockAlgorithm pthread_adaptive_mutex_algorithm = {acquire, pthread_release, pthread_is_free,
                                                        LOCK_STATE(AdaptiveWord, AdaptiveWaiter)};
