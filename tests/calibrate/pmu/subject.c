/* A process to be counted.
 *
 * subject faults N    takes N page faults in a thread of its own, and ends
 * subject threads N   for a minute, has N idle threads, a busy one, and one that ends at SIGUSR1, whose id it
 *                     prints. Its first thread ends at once.
 * subject allowed     succeeds if software events may count here, in the kernel too */
#include <linux/perf_event.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { LIFE_SECONDS = 60, FAULTS_IN_BURST = 200, REST_MICROSECONDS = 1000, STACK_BYTES = 1 << 18 };

static sigset_t leaving;

static void *take_faults(void *count)
{
    size_t bytes = (size_t)sysconf(_SC_PAGESIZE);
    volatile char *page = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (long i = 0; i < *(const long *)count; i++) {
        *page = 1;
        madvise((void *)page, bytes, MADV_DONTNEED);
    }
    munmap((void *)page, bytes);
    return NULL;
}

static void *keep_busy(void *unused)
{
    while (usleep(REST_MICROSECONDS) == 0)
        take_faults(&(long){FAULTS_IN_BURST});
    return unused;
}

static void *stay_idle(void *unused)
{
    pause();
    return unused;
}

static void *leave_when_told(void *unused)
{
    int number;
    printf("%ld\n", syscall(SYS_gettid));
    fflush(stdout);
    sigwait(&leaving, &number);
    return unused;
}

static pthread_t start(void *(*function)(void *), void *argument)
{
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread, &attributes, function, argument) != 0)
        abort();
    return thread;
}

int main(int count, char **arguments)
{
    long number = count == 3 ? strtol(arguments[2], NULL, 10) : 0;
    struct perf_event_attr event = {.type = PERF_TYPE_SOFTWARE, .size = sizeof event};
    if (count < 3)
        return syscall(SYS_perf_event_open, &event, 0, -1, -1, 0) < 0;
    if (strcmp(arguments[1], "faults") == 0)
        return pthread_join(start(take_faults, &number), NULL);
    alarm(LIFE_SECONDS);
    sigemptyset(&leaving);
    sigaddset(&leaving, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &leaving, NULL);
    for (long i = 0; i < number; i++)
        start(stay_idle, NULL);
    start(keep_busy, NULL);
    start(leave_when_told, NULL);
    pthread_exit(NULL);
}
