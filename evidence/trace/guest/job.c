/* What init is asked to do, and how it answers. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/reboot.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "evidence/trace/guest/guest.h"

static char *texts;
static size_t length;

static _Noreturn void power_off(void)
{
    FILE *level = fopen("/proc/sys/kernel/printk", "we"); /* or the kernel would announce it */
    if (level && fputs("0", level) >= 0)
        fclose(level);
    tcdrain(STDOUT_FILENO);
    reboot(RB_POWER_OFF);
    _exit(1);
}

void guest_end(const char *ending, long number)
{
    FILE *file = result_open(RESULT_ENDING);
    fprintf(file, "%s %ld\n", ending, number);
    fflush(NULL);
    power_off();
}

long require(long result, const char *action, const char *subject)
{
    if (result >= 0)
        return result;
    const char *reason = strerror(errno);
    fprintf(result_open(RESULT_ENDING), ENDED_FAILURE " cannot %s %s: %s\n", action, subject, reason);
    fflush(NULL);
    if (getpid() != 1)
        _exit(EXIT_FAILURE);
    power_off();
}

/* The guest is saved as it waits here, and each trace goes on from that. */
void job_read(void)
{
    enum { POLL_MICROSECONDS = 20000 };
    FILE *job = open_memstream(&texts, &length);
    fclose(result_open(RESULT_BOOTED));
    while (input_copy(0, job) == 0)
        usleep(POLL_MICROSECONDS);
    fclose(job);
    clock_settime(CLOCK_REALTIME, &(struct timespec){job_number(JOB_TIME), 0});
}

char **job_values(const char *key)
{
    size_t count = 0;
    char **values = calloc(length / strlen(key) + 1, sizeof *values);
    require(values ? 0 : -1, "hold", "its job");
    for (char *text = texts; text < texts + length; text += strlen(text) + 1)
        if (strncmp(text, key, strlen(key)) == 0)
            values[count++] = text + strlen(key);
    return values;
}

const char *job_value(const char *key)
{
    char **values = job_values(key), *first = values[0];
    free(values);
    return first;
}

long job_number(const char *key)
{
    return strtol(job_value(key), NULL, 10);
}
