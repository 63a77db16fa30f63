#include "evidence/record/nfsd_readings.h"

#include <time.h>

#include "base/file.h"
#include "base/limits.h"

/* Gives why it cannot, or NULL. */
static const char *read_lock_stat(Arena *arena, const char *proc, EvidenceFile *file)
{
    Text setting = {0};
    Error error = {0};
    bool exists = file_read(arena_format(arena, "%s/sys/kernel/lock_stat", proc), LIMIT_DOCUMENT_BYTES,
                            &setting, &error);
    bool is_on = *text_string(&setting) == '1';
    text_free(&setting);
    if (!exists)
        return "the kernel was built without CONFIG_LOCK_STAT; a distribution's debug kernel has it";
    if (!is_on)
        return "it is switched off; run `sysctl kernel.lock_stat=1`";
    return evidence_load(arena_format(arena, "%s/lock_stat", proc), file, NULL, &error)
               ? NULL
               : arena_format(arena, "%s; it needs root", error.message);
}

void nfsd_readings_take(NfsdReadings *readings, Arena *arena, const char *proc)
{
    Error unused = {0}; /* the count reads the same file, and says what is wrong with it */
    if (!readings->why_no_lock_stat)
        readings->why_no_lock_stat = read_lock_stat(arena, proc, &readings->lock_stat[readings->count++]);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    text_format(&readings->counters, "%.3f\n", (double)now.tv_sec + (double)now.tv_nsec * 1e-9);
    file_read(arena_format(arena, "%s/net/rpc/nfsd", proc), LIMIT_DOCUMENT_BYTES, &readings->counters,
              &unused);
}

void nfsd_readings_free(NfsdReadings *readings)
{
    text_free(&readings->counters);
    for (size_t i = 0; i < readings->count; i++)
        evidence_free(&readings->lock_stat[i]);
}
