/* Threads that take a ticket lock and an MCS lock in each call, both made by hand and inlined. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum { THREADS = 4, CALLS = 400, ROUNDS = 200, HELD_ROUNDS = 20 };

typedef struct Waiter {
    _Alignas(64) _Atomic(struct Waiter *) next;
    atomic_bool waits;
} Waiter;

static struct {
    _Alignas(64) atomic_uint next;
    atomic_uint owner;
} ticket;
static struct {
    _Alignas(64) _Atomic(Waiter *) tail;
} queue;
static struct {
    _Alignas(64) volatile long count;
} under_ticket, under_queue;

static __attribute__((noinline)) void work(int rounds)
{
    for (volatile int round = 0; round < rounds;)
        round++;
}

static __attribute__((noinline)) void serve(Waiter *self)
{
    work(ROUNDS);
    unsigned turn = atomic_fetch_add(&ticket.next, 1);
    while (ticket.owner != turn)
        continue;
    under_ticket.count++;
    work(HELD_ROUNDS);
    atomic_store_explicit(&ticket.owner, turn + 1, memory_order_release);

    work(ROUNDS);
    atomic_store_explicit(&self->next, NULL, memory_order_relaxed);
    atomic_store_explicit(&self->waits, true, memory_order_relaxed);
    Waiter *ahead = atomic_exchange(&queue.tail, self), *last = self;
    if (ahead) {
        atomic_store_explicit(&ahead->next, self, memory_order_release);
        while (self->waits)
            continue;
    }
    under_queue.count++;
    work(HELD_ROUNDS);
    if (self->next || !atomic_compare_exchange_strong(&queue.tail, &last, NULL)) {
        while (!self->next)
            continue;
        atomic_store_explicit(&self->next->waits, false, memory_order_release);
    }
}

static void *run(void *self)
{
    for (int call = 0; call < CALLS; call++)
        serve(self);
    return NULL;
}

int main(void)
{
    static Waiter waiters[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, run, &waiters[i]);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
