/* Threads that move money between two of many accounts, with both locked. */
#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 4, CALLS = 2000, ACCOUNTS = 32, ROUNDS = 200 };

static struct {
    _Alignas(64) pthread_mutex_t lock;
    volatile long balance;
} accounts[ACCOUNTS];

static __attribute__((noinline)) void transfer(int first, int second)
{
    for (volatile int round = 0; round < ROUNDS;)
        round++;
    pthread_mutex_lock(&accounts[first].lock);
    pthread_mutex_lock(&accounts[second].lock);
    accounts[first].balance--;
    accounts[second].balance++;
    pthread_mutex_unlock(&accounts[second].lock);
    pthread_mutex_unlock(&accounts[first].lock);
}

static void *run(void *seed)
{
    for (int call = 0; call < CALLS; call++)
        transfer(rand_r(seed) % (ACCOUNTS / 2), ACCOUNTS / 2 + rand_r(seed) % (ACCOUNTS / 2));
    return NULL;
}

int main(void)
{
    static struct {
        _Alignas(64) unsigned seed;
    } own[THREADS];
    pthread_t threads[THREADS];
    for (unsigned i = 0; i < THREADS; i++) {
        own[i].seed = i;
        pthread_create(&threads[i], NULL, run, &own[i].seed);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
