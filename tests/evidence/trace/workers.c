/* A server of forked workers over shared memory, with a readers' lock and a count of references that are made
 * by hand; or, with an argument, its load. */
#include <arpa/inet.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    WORKERS = 4,
    BATCHES = 50,
    BATCH = 20,
    WRITES_EVERY = 4,
    WRITER = 1 << 24,
    PORT = 18232,
    ROUNDS = 300
};

typedef struct {
    _Alignas(64) atomic_uint latch;
    _Alignas(64) atomic_int users;
    _Alignas(64) atomic_int asked; /* by the load alone */
    _Alignas(64) volatile long value;
} Table;

static __attribute__((noinline)) void serve(Table *table, bool writes)
{
    unsigned step = writes ? WRITER : 1, seen = 0;
    atomic_fetch_add(&table->users, 1);
    while (!atomic_compare_exchange_weak(&table->latch, &seen, seen + step))
        seen = writes ? 0 : seen % WRITER;
    if (table->value >= 0 && writes)
        table->value++;
    atomic_fetch_sub(&table->latch, step);
    for (volatile int round = 0; round < ROUNDS;)
        round++;
    atomic_fetch_sub(&table->users, 1);
}

static void work(Table *table, int peer)
{
    for (char byte; read(peer, &byte, 1) == 1 && write(peer, &byte, 1) == 1;)
        for (int i = 0; i < BATCH; i++)
            serve(table, i % WRITES_EVERY == 0);
}

static void ask(Table *table, const struct sockaddr_in *server)
{
    char byte = 0;
    int peer = socket(AF_INET, SOCK_STREAM, 0);
    bool is_up = connect(peer, (const struct sockaddr *)server, sizeof *server) == 0;
    for (int i = 0; is_up && i < BATCHES && write(peer, &byte, 1) == 1 && read(peer, &byte, 1) == 1; i++)
        atomic_fetch_add(&table->asked, 1);
    shutdown(peer, SHUT_WR);
    _exit(read(peer, &byte, 1) != 0);
}

int main(int count, char **arguments)
{
    (void)arguments;
    Table *table = mmap(NULL, sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    struct sockaddr_in server = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (count == 1 &&
        (bind(listener, (struct sockaddr *)&server, sizeof server) || listen(listener, WORKERS)))
        return 1;
    for (int i = 0; i < WORKERS; i++)
        if (fork() == 0) {
            if (count > 1)
                ask(table, &server);
            work(table, accept(listener, NULL, NULL));
            _exit(0);
        }
    while (wait(NULL) > 0)
        continue;
}
