/* What init is asked to do, and how it answers. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <termios.h>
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

FILE *result_open(const char *name)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "/" RESULTS_TAG "/%s", name);
    FILE *file = fopen(path, "we");
    return file ? file : stdout;
}

void guest_end(const char *ending, long number)
{
    FILE *file = result_open(ENDING_FILE);
    fprintf(file, "%s %ld\n", ending, number);
    fflush(NULL);
    power_off();
}

long require(long result, const char *action, const char *subject)
{
    if (result >= 0)
        return result;
    const char *reason = strerror(errno);
    fprintf(result_open(ENDING_FILE), ENDED_FAILURE " cannot %s %s: %s\n", action, subject, reason);
    fflush(NULL);
    if (getpid() != 1)
        _exit(EXIT_FAILURE);
    power_off();
}

void job_read(void)
{
    struct stat status;
    int file = (int)require(open("/" JOB_FILE, O_RDONLY | O_CLOEXEC), "open", JOB_FILE);
    require(fstat(file, &status), "read", JOB_FILE);
    texts = calloc((size_t)status.st_size + 1, 1);
    length = (size_t)require(texts ? read(file, texts, (size_t)status.st_size) : -1, "read", JOB_FILE);
}

char **job_values(const char *key)
{
    size_t count = 0;
    char **values = calloc(length / strlen(key) + 1, sizeof *values);
    require(values ? 0 : -1, "hold", JOB_FILE);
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
