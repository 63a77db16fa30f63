/* Makes every call that the library wraps, in every way that it can fail, and prints what comes of each. The
 * output must be the same with and without the library.
 * usage: manners calls | loader PLUGIN | memory | stack */
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define SHOW(call) (errno = EDOM, show(#call, call))
#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { SECONDS_TO_HANG = 60, STACK_BYTES = 1 << 18, PAINT = 0x5a, MOST_LOCKED = 8 << 20, TYPES = 4 };

static const struct timespec times[] = {{0, 0}, {-1, 0}, {0, -1}, {0, 2000000000}};
static const clockid_t clocks[] = {CLOCK_MONOTONIC, CLOCK_PROCESS_CPUTIME_ID};
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
static pthread_rwlock_t rwlock;
static sem_t has_begun;

static int show(const char *call, int result)
{
    printf("%s = %d, errno %d\n", call, result, errno);
    return result;
}

static void *in_thread(void *(*routine)(void *), const pthread_attr_t *attributes)
{
    pthread_t thread;
    void *result = NULL;
    if (pthread_create(&thread, attributes, routine, &mutex) != 0 || pthread_join(thread, &result) != 0)
        abort();
    return result;
}

static void release_mutex(int result)
{
    if (result == 0)
        SHOW(pthread_mutex_unlock(&mutex));
}

static void release_rwlock(int result)
{
    if (result == 0)
        SHOW(pthread_rwlock_unlock(&rwlock));
}

static void *time_mutex(void *unused)
{
    for (const struct timespec *until = times; until < times + COUNT(times); until++) {
        release_mutex(SHOW(pthread_mutex_timedlock(&mutex, until)));
        for (size_t i = 0; i < COUNT(clocks); i++)
            release_mutex(SHOW(pthread_mutex_clocklock(&mutex, clocks[i], until)));
    }
    return unused;
}

static void *try_mutex(void *unused)
{
    release_mutex(SHOW(pthread_mutex_trylock(&mutex)));
    return time_mutex(unused);
}

static void *try_rwlock(void *unused)
{
    release_rwlock(SHOW(pthread_rwlock_tryrdlock(&rwlock)));
    release_rwlock(SHOW(pthread_rwlock_trywrlock(&rwlock)));
    for (const struct timespec *until = times; until < times + COUNT(times); until++) {
        release_rwlock(SHOW(pthread_rwlock_timedrdlock(&rwlock, until)));
        release_rwlock(SHOW(pthread_rwlock_timedwrlock(&rwlock, until)));
        for (size_t i = 0; i < COUNT(clocks); i++) {
            release_rwlock(SHOW(pthread_rwlock_clockrdlock(&rwlock, clocks[i], until)));
            release_rwlock(SHOW(pthread_rwlock_clockwrlock(&rwlock, clocks[i], until)));
        }
    }
    return unused;
}

static void *die_holding(void *lock)
{
    SHOW(pthread_mutex_lock(lock));
    pthread_exit(lock);
}

static void use_mutex(int type, bool is_robust)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, type);
    pthread_mutexattr_setrobust(&attributes, is_robust);
    SHOW(pthread_mutex_init(&mutex, &attributes));
    try_mutex(NULL);
    SHOW(pthread_mutex_lock(&mutex));
    in_thread(try_mutex, NULL);
    for (const struct timespec *until = times; until < times + COUNT(times); until++) {
        SHOW(pthread_cond_timedwait(&condition, &mutex, until));
        for (size_t i = 0; i < COUNT(clocks); i++)
            SHOW(pthread_cond_clockwait(&condition, &mutex, clocks[i], until));
    }
    bool knows_owner = type == PTHREAD_MUTEX_RECURSIVE || type == PTHREAD_MUTEX_ERRORCHECK;
    if (knows_owner)
        release_mutex(SHOW(pthread_mutex_lock(&mutex)));
    release_mutex(0);
    if (knows_owner || is_robust) {
        release_mutex(0);
        SHOW(pthread_cond_wait(&condition, &mutex));
    }
    if (!is_robust)
        return;
    SHOW(in_thread(die_holding, NULL) == &mutex);
    SHOW(pthread_mutex_lock(&mutex));
    release_mutex(0);
    for (int again = 0; again < 2; again++)
        SHOW(pthread_mutex_lock(&mutex));
    time_mutex(NULL);
}

static void use_rwlock(int kind)
{
    pthread_rwlockattr_t attributes;
    pthread_rwlockattr_init(&attributes);
    pthread_rwlockattr_setkind_np(&attributes, kind);
    SHOW(pthread_rwlock_init(&rwlock, &attributes));
    try_rwlock(NULL);
    SHOW(pthread_rwlock_rdlock(&rwlock));
    in_thread(try_rwlock, NULL);
    release_rwlock(0);
    SHOW(pthread_rwlock_wrlock(&rwlock));
    SHOW(pthread_rwlock_wrlock(&rwlock));
    SHOW(pthread_rwlock_rdlock(&rwlock));
    try_rwlock(NULL);
    in_thread(try_rwlock, NULL);
    release_rwlock(0);
}

static void clean_up(void *lock)
{
    SHOW(pthread_mutex_unlock(lock));
}

static void *wait_for_ever(void *lock)
{
    pthread_mutex_lock(lock);
    sem_post(&has_begun);
    pthread_cleanup_push(clean_up, lock);
    while (pthread_cond_wait(&condition, lock) == 0)
        continue;
    pthread_cleanup_pop(0);
    return NULL;
}

static void calls(void)
{
    for (int type = 0; type < 2 * TYPES; type++)
        use_mutex(type % TYPES, type >= TYPES);
    use_rwlock(PTHREAD_RWLOCK_PREFER_READER_NP);
    use_rwlock(PTHREAD_RWLOCK_PREFER_WRITER_NONRECURSIVE_NP);
    pthread_spinlock_t spin;
    SHOW(pthread_spin_init(&spin, PTHREAD_PROCESS_SHARED));
    SHOW(pthread_spin_lock(&spin));
    SHOW(pthread_spin_trylock(&spin));
    SHOW(pthread_spin_unlock(&spin));
    SHOW(pthread_cond_signal(&condition));
    SHOW(pthread_cond_broadcast(&condition));
    SHOW(mlockall(0));

    pthread_t thread;
    void *result;
    SHOW(pthread_mutex_init(&mutex, NULL));
    SHOW(pthread_create(&thread, NULL, wait_for_ever, &mutex));
    sem_wait(&has_begun);
    pthread_cancel(thread);
    pthread_join(thread, &result);
    SHOW(result == PTHREAD_CANCELED);
    pthread_attr_t huge;
    pthread_attr_init(&huge);
    pthread_attr_setstacksize(&huge, (size_t)1 << 60);
    SHOW(pthread_create(&thread, &huge, wait_for_ever, &mutex));
}

static void *take_new_lock(void *unused)
{
    pthread_mutex_t *lock = &(pthread_mutex_t){0};
    pthread_mutex_init(lock, NULL);
    pthread_mutex_lock(lock);
    pthread_cond_timedwait(&condition, lock, times);
    pthread_mutex_unlock(lock);
    return unused;
}

static int while_loader_is_locked(struct dl_phdr_info *info, size_t size, void *unused)
{
    (void)info, (void)size, (void)unused;
    return in_thread(take_new_lock, NULL) != NULL;
}

static void loader(const char *plugin)
{
    SHOW(dlopen("./absent.so", RTLD_NOW) == NULL);
    release_rwlock(SHOW(pthread_rwlock_rdlock(&rwlock)));
    SHOW(dlerror() != NULL);
#if __GLIBC_PREREQ(2, 35)
    SHOW(dl_iterate_phdr(while_loader_is_locked, NULL));
#endif
    void *handle = dlopen(plugin, RTLD_NOW);
    if (!handle)
        abort();
    SHOW(dlclose(handle));
}

/* Under a limit that the ledger would pass, and without the right to pass it. */
static void memory(void)
{
    setrlimit(RLIMIT_MEMLOCK, &(struct rlimit){MOST_LOCKED, MOST_LOCKED});
    if (geteuid() == 0 && seteuid(1) != 0)
        puts("still root");
    SHOW(mlockall(MCL_CURRENT | MCL_FUTURE));
    take_new_lock(NULL);
    char line[256];
    FILE *status = fopen("/proc/self/status", "re");
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, "VmLck:", strlen("VmLck:")) == 0)
            fprintf(stderr, "locked %ld\n", strtol(line + strlen("VmLck:"), NULL, 10));
    if (status)
        fclose(status);
}

static void stack(void)
{
    static _Alignas(4096) char bytes[STACK_BYTES];
    memset(bytes, PAINT, sizeof bytes);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, bytes, sizeof bytes);
    in_thread(take_new_lock, &attributes);
    fprintf(stderr, "used %zu\n", sizeof bytes - strspn(bytes, (char[]){PAINT, 0}));
}

int main(int count, char **arguments)
{
    alarm(SECONDS_TO_HANG);
    sem_init(&has_begun, 0, 0);
    const char *name = count > 1 ? arguments[1] : "";
    if (strcmp(name, "calls") == 0)
        calls();
    else if (strcmp(name, "loader") == 0 && count == 3)
        loader(arguments[2]);
    else if (strcmp(name, "memory") == 0)
        memory();
    else if (strcmp(name, "stack") == 0)
        stack();
    else
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
