/* A small RPC server with three faults, to try `hotline trace` on. Each worker answers the calls of one
 * client, over a socket, in batches. -DPATCHED gives each worker a count of its own.
 *
 * usage: server WORKERS BATCHES */
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define NOT_INLINED __attribute__((noinline))
#define OWN_LINE __attribute__((aligned(128)))

enum { MOST_WORKERS = 64, BATCH = 512, ROUNDS = 60, JOURNAL_EVERY = 16, JOURNAL_ENTRIES = 8 };

/* Written by all. */
#ifdef PATCHED
static _Thread_local atomic_long calls_served;
#else
static OWN_LINE atomic_long calls_served;
#endif

/* Each worker has its own, and eight of those are on one cacheline. */
static OWN_LINE struct {
    volatile long bytes;
} traffic[MOST_WORKERS];

/* A lock that is made by hand, on the heap. */
typedef struct {
    atomic_int busy;
    long length;
    uint32_t entries[JOURNAL_ENTRIES];
} Journal;

typedef struct {
    int number, ends[2];
    long batches;
    Journal *journal;
    pthread_t server, client;
} Connection;

static NOT_INLINED void note(Journal *journal, uint32_t entry)
{
    while (atomic_exchange_explicit(&journal->busy, 1, memory_order_acquire))
        while (atomic_load_explicit(&journal->busy, memory_order_relaxed))
            continue;
    journal->entries[journal->length++ % JOURNAL_ENTRIES] = entry;
    atomic_store_explicit(&journal->busy, 0, memory_order_release);
}

static NOT_INLINED uint32_t digest(uint32_t value)
{
    for (int round = 0; round < ROUNDS; round++)
        value = (value ^ value >> 15) * 0x2c1b3c6dU + 1;
    return value;
}

static NOT_INLINED uint32_t handle_call(const Connection *connection, int index, uint32_t argument)
{
    atomic_fetch_add(&calls_served, 1);
    uint32_t answer = digest(argument);
    if (index % JOURNAL_EVERY == 0)
        note(connection->journal, answer);
    traffic[connection->number].bytes += (long)sizeof answer;
    return answer;
}

static void *serve(void *context)
{
    const Connection *connection = context;
    uint32_t batch[BATCH];
    while (recv(connection->ends[0], batch, sizeof batch, MSG_WAITALL) > 0) {
        for (int i = 0; i < BATCH; i++)
            batch[i] = handle_call(connection, i, batch[i]);
        send(connection->ends[0], batch, sizeof batch, 0);
    }
    return NULL;
}

static void *ask(void *context)
{
    const Connection *connection = context;
    uint32_t batch[BATCH] = {0};
    for (long i = 0; i < connection->batches; i++) {
        send(connection->ends[1], batch, sizeof batch, 0);
        recv(connection->ends[1], batch, sizeof batch, MSG_WAITALL);
    }
    close(connection->ends[1]);
    return NULL;
}

int main(int count, char **arguments)
{
    static Connection connections[MOST_WORKERS];
    long workers = count == 3 ? strtol(arguments[1], NULL, 10) : 0;
    Journal *journal = workers > 0 && workers <= MOST_WORKERS ? aligned_alloc(128, 128) : NULL;
    if (!journal)
        return 2;
    *journal = (Journal){0};
    for (int i = 0; i < workers; i++) {
        Connection *connection = &connections[i];
        *connection = (Connection){i, .batches = strtol(arguments[2], NULL, 10), .journal = journal};
        socketpair(AF_UNIX, SOCK_STREAM, 0, connection->ends);
        pthread_create(&connection->server, NULL, serve, connection);
        pthread_create(&connection->client, NULL, ask, connection);
    }
    for (int i = 0; i < workers; i++) {
        pthread_join(connections[i].client, NULL);
        pthread_join(connections[i].server, NULL);
    }
    free(journal);
}
